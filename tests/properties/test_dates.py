"""A date reads as it was written or is refused, and never becomes another."""

import calendar
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from properties.saving import DAY_FORMATS, SCRAPS, formatted
from rhymebook import RhymebookError
from rhymebook.model.dates import parse_moment, range_end
from rhymebook.tables import read_moments

days = st.dates(date(1700, 1, 1), date(2099, 12, 31))
layouts = st.sampled_from(
    [*(form for form in DAY_FORMATS if "%Y" in form and ":" not in form), "%A, %B %d, %Y", "%a %d %b %Y", "%Y %b %d"]
)
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
PIECES = "2024 1999 0001 12 31 03 0 7 24 60 - / . : + T Z am pm 年 月 日 点 半 下午 晚上 Mar May Mon th of 至 –"


def clocks(at):
    """The ways to write a time, each of which means that time alone."""
    half = "凌晨" if at.hour < 6 else "上午" if at.hour < 12 else "中午" if at.hour < 13 else "下午"
    twelve, minute = at.hour % 12 or 12, f"{at.minute:02}"
    in_english = (f" {at:%H:%M}", f"T{at:%H:%M:%S}", f", {twelve}:{minute} {at:%p}", f" at {twelve}:{minute}{at:%p}")
    return [*in_english, f" {half}{twelve}点{at.minute}分", f" {at.hour}时{minute}分"]


@given(days, layouts, st.none() | st.times(), st.none() | st.integers(-24, 28), st.data())
def test_a_moment_reads_as_written(day, layout, at, half_hours, data):
    text, moment = formatted(day, layout), day
    if at is not None:
        zone = None if half_hours is None else timezone(timedelta(minutes=30 * half_hours))
        moment = datetime.combine(day, time(at.hour, at.minute), zone)
        text += data.draw(st.sampled_from(clocks(moment))) + moment.strftime(" %z").rstrip()
    text = data.draw(st.sampled_from([text, text.upper(), text.lower(), text.translate(WIDE)]))
    assert parse_moment(text, day_first=layout.startswith("%d")).isoformat() == moment.isoformat()
    with suppress(RhymebookError):
        assert parse_moment(text).isoformat() == moment.isoformat()


@given(
    st.integers(0, 99),
    st.sampled_from(["{}:30", "{}:30 am", "{}:30 pm", "上午{}点30分", "下午{}点半", "晚上{}点半", "凌晨{}:30"]),
)
def test_an_hour_is_read_only_within_its_part_of_the_day(hour, form):
    spans = {"am": (0, 12), "pm": (12, 24), "上午": (0, 13), "下午": (12, 24), "晚上": (17, 24), "凌晨": (0, 12)}
    possible = range(*next((span for word, span in spans.items() if word in form), (0, 24)))
    with suppress(RhymebookError):
        read = parse_moment("2024-08-15 " + form.format(hour))
        assert hour < 24
        assert (read.day, read.hour % 12, read.hour in possible) == (15, hour % 12, True)


@given(st.integers(13, 22), st.integers(1, 2))
def test_a_span_of_hours_is_no_time_zone(start, length):
    with pytest.raises(RhymebookError):
        parse_moment(f"2024-08-15 {start}:00-{min(start + length, 23)}:00")


@given(days, st.integers(0, 4000), st.data())
def test_a_range_ends_no_sooner_than_it_says(start, length, data):
    end = start + timedelta(days=length)
    forms = [f"{start:%Y-%m} to {end:%Y-%m}", f"{start:%Y}-{end:%Y}", f"{start:%b %Y} – {end:%b %Y}"]
    forms.append(f"{start.year}年{start.month}月至{f'{end.year}年' * (end.year != start.year)}{end.month}月")
    forms += [f"{start:%Y}–{end.year % 100:02}"] * (end.year != start.year)
    last = end.replace(day=calendar.monthrange(end.year, end.month)[1])
    assert last <= range_end(data.draw(st.sampled_from(forms))) <= date(end.year, 12, 31)


scraps = st.lists(st.sampled_from([*PIECES.split(), *SCRAPS]), max_size=9).map("".join)


@given(st.lists(scraps | st.tuples(st.builds(formatted, days, layouts), scraps).map("".join), max_size=4))
def test_any_text_is_a_date_that_reads_back_or_is_refused(texts):
    for text in texts:
        range_end(text)
        try:
            moment = parse_moment(text)
        except RhymebookError:
            continue
        assert parse_moment(moment.isoformat()).isoformat() == moment.isoformat()
    with suppress(RhymebookError):
        assert len(read_moments(texts)) == len(texts)
