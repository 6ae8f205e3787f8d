"""Days as prose and messages' stamps give them: in full, without their year, or counted from another day."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from rhymebook.errors import BadValueError
from rhymebook.model.actions import horizon_end
from rhymebook.model.counts import ENGLISH, count_of
from rhymebook.model.dates import MONTH, WEEKDAY, WEEKDAYS, add_months, day_of, parse_moment
from rhymebook.tables import read_dates
from rhymebook.tables.cells import month_number
from rhymebook.text import simplified

_MONTH = rf"{MONTH}\b\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_HAN = "[一二三四五六七八九十]{1,3}"
_NAMED = rf"\b{_DAY}(?: of)?[ -]?{_MONTH}|\b{_MONTH} {_DAY}(?![\d%:a-z]|\.\d)"
_CHINESE = rf"(?:\d\d?|{_HAN}) ?月 ?(?:\d\d?|{_HAN}) ?[日号號]"

# Patterns for others to build on. They are matched without regard to case.
FULL_DATE = (
    r"(?<![\d.])(?:(?:19|20)\d\d ?[-/._年] ?\d\d? ?[-/._月] ?\d\d?(?: ?[日号號])?"
    r"|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d"
    rf"|(?:{_NAMED}),?[ -](?:19|20)\d\d)(?!\d)"
)
YEARLESS_DATE = rf"(?<![\d.])(?:{_NAMED}|{_CHINESE})"
COMPACT_DATE = re.compile(r"(?<!\d)((?:19|20)\d\d)(0[1-9]|1[0-2])([0-3]\d)(?:\d{4}|\d{6})?(?!\d)")

_FULL = re.compile(FULL_DATE, re.IGNORECASE)
_YEARLESS = re.compile(rf"(?P<next>明年)?(?P<day>{YEARLESS_DATE})", re.IGNORECASE)
_COUNT = rf"(?:\d{{1,3}} ?|(?:half a|a|{'|'.join(ENGLISH)}) )"
_UNIT = r"(?:d|days?|w|wks?|weeks?|m|mos?|mths?|months?|quarters?|y|yrs?|years?)\b"
_SPANS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b(?:in|after) (?:about |around |roughly |another |~)?{_COUNT}{_UNIT}(?! and a| or )",
        rf"(?<!\bto )(?<!\bor )(?<![\w.–-]){_COUNT}{_UNIT} (?:from (?:now|today)|later)\b",
        rf"(?:^|\b(?:review|revisit|check|f/u|up|back|in|again|reassess):? ){_COUNT}{_UNIT}(?=\W*$)",
        r"(?<![\d一二两三四五六七八九十到至个.~-])(?:\d{1,3}|十[二八]|[一二两三四五六七八九十半]) ?"
        r"(?:个?(?:星期|季度)|个月|[周年天])(?:左右)?(?:[以之]?后|(?=再)|$)",
    )
]
_SYNONYMS = {  # for the spans that `horizon_end` knows by other words
    r"\beighteen\b": "18",
    r"\b(?:a )?fortnight\b": "2 weeks",
    r"\bnext (week|month|quarter)\b(?!['’]s)": r"in a \1",
    r"下个?(周|月|季度)(?![\d一二三四五六七八九十日天初中底末])": r"一个\1后",
    r"[过隔]个?(\d{1,3}|[一二两三四五六七八九十半])(个?(?:月|星期|礼拜)|[周天年])": r"\1\2后",
    "一个半月": "45天",
    "个?(?:礼拜|周)": "周",
}
_HAN_WEEKDAYS = "一二三四五六日"
_NEXT_WEEKDAY = re.compile(rf"下个?(?:周|星期|礼拜)([{_HAN_WEEKDAYS}])")
_COMING_WEEKDAY = re.compile(
    rf"(?<![上下每个])(?:周|星期|礼拜)([{_HAN_WEEKDAYS}])(?![下次起])"
    rf"|\b(?:on|this) ({WEEKDAY})[a-z]*day\b(?!,? (?:\d|the|week))",
    re.IGNORECASE,
)
_END = re.compile(
    r"(?<![\d一二三四五六七八九十明后下个])(?:(?P<year>年[底末])|月[底末])"
    r"|\b(?:(?P<years>year[- ]end|end of (?:the |this )?year)|month[- ]end|end of (?:the |this )?month)\b",
    re.IGNORECASE,
)
_END_OF = re.compile(
    rf"\bend(?: of|-)? ?(?:(?P<name>{_MONTH})|q(?P<quarter>[1-4])\b)(?!,? \d)"
    rf"|(?<![\d年])(?P<number>(?:\d\d?|{_HAN})月)份?[底末]|(?<![\d年])(?P<season>[一二三四])季度[底末]",
    re.IGNORECASE,
)
_NUMERIC = re.compile(r"(?<![\d/.-])(?![1-4]/[2-5](?!\d))(\d\d?)/(\d\d?)(?![\d/%-])(?=\W*$|再|复|回)")  # 1/3 is a third
_OF_NEXT_MONTH = re.compile(r"下个?月的?(\d\d?)[日号]")
_TOMORROW = re.compile(r"\btomorrow\b|明天", re.IGNORECASE)
_DAYS_AGO = {"today": 0, "今天": 0, "今日": 0, "yesterday": 1, "昨天": 1, "昨日": 1, "昨晚": 1, "前天": 2}
_RECENT = re.compile("|".join(_DAYS_AGO), re.IGNORECASE)
_YEAR_LAST = re.compile(r"(?<![\d:./-])\d\d?([-/.]) ?\d\d?\1 ?(?:\d{4}|\d\d)(?![\d:])")
_FOREIGN = re.compile(r"\d\d?\.? (?:de )?[^\W\d]{3,10}\.? (?:de )?\d{4}")
_NO_YEAR = re.compile(r"(?<![\d:./-])(\d\d?)(?:[-/]|\.(?=\d\d?$))(\d\d?)(?![\d:./-])")
_LEAP_YEARS = 4  # within so many, any day of the calendar comes round


class Dated(NamedTuple):
    day: date
    words: str


def full_date(text: str, day_first: bool | None = None) -> Dated | None:
    """The first date in the text that has its year. One that is ambiguous, or does not exist, raises.

    >>> full_date("Minutes of 6 Nov 2024, second draft")
    Dated(day=datetime.date(2024, 11, 6), words='6 Nov 2024')
    """
    found = _FULL.search(text)
    return found and Dated(day_of(parse_moment(found[0].replace("_", "-").rstrip("號"), day_first=day_first)), found[0])


def day_before(text: str, today: date) -> Dated | None:
    """The latest day up to `today` that the text names without a year.

    >>> [str(day_before(text, date(2025, 3, 1)).day) for text in ("on 24 Dec", "昨天来电")]
    ['2024-12-24', '2025-02-28']
    """
    if found := _YEARLESS.search(text):
        days = _in_years(found["day"], range(today.year, today.year - _LEAP_YEARS - 1, -1))
        return next((Dated(day, found[0]) for day in days if day <= today), None)
    found = _RECENT.search(text)
    return found and Dated(today - timedelta(days=_DAYS_AGO[found[0].lower()]), found[0])


def day_after(text: str, start: date, day_first: bool | None = None) -> Dated | None:
    """The day after `start` that the text names, if it names one plainly. "In two or three weeks" is none.

    >>> [str(day_after(text, date(2025, 11, 30)).day) for text in ("in three months", "半年后", "on 5 Jan")]
    ['2026-02-28', '2026-05-30', '2026-01-05']
    """
    plain = simplified(text).replace("週", "周")  # 週 is never the surname, so names leave it.
    try:
        found = full_date(text, day_first) or next(_counted_from(plain, start), None)
    except (BadValueError, OverflowError):
        return None
    return found if found and found.day > start else None


def _counted_from(text: str, start: date) -> Iterator[Dated]:
    if found := _YEARLESS.search(text):
        first = start.year + bool(found["next"])
        days = _in_years(found["day"], range(first, first + _LEAP_YEARS + 1))
        yield from (Dated(day, found[0]) for day in days if day > start)
    if (found := _NUMERIC.search(text)) and (max(map(int, found.groups())) > 12 or not text.isascii()):
        words = f"{found[2]}月{found[1]}日" if int(found[1]) > 12 else f"{found[1]}月{found[2]}日"
        yield from (Dated(day, found[0]) for day in _in_years(words, (start.year, start.year + 1)) if day > start)
    if found := _NEXT_WEEKDAY.search(text):
        yield Dated(start + timedelta(days=7 - start.weekday() + _HAN_WEEKDAYS.index(found[1])), found[0])
    if found := _OF_NEXT_MONTH.search(text):
        following = add_months(start, 1)
        yield from (Dated(day, found[0]) for day in _in_years(f"{following.month}月{found[1]}日", [following.year]))
    if found := _END_OF.search(text):
        quarter = found["quarter"] or found["season"]
        month = 3 * int(count_of(quarter)) if quarter else month_number(found["name"] or found["number"])
        ends = (_month_end(year, month) for year in (start.year, start.year + 1) if month)
        yield from (Dated(day, found[0]) for day in ends if day > start)
    plain = text
    for pattern, words in _SYNONYMS.items():
        plain = re.sub(pattern, words, plain, flags=re.IGNORECASE)
    for found in filter(None, (span.search(plain) for span in _SPANS)):
        if day := horizon_end(start, found[0]):
            yield Dated(day, found[0])
    if found := _END.search(text):
        month = 12 if found["year"] or found["years"] else start.month
        yield Dated(_month_end(start.year, month), found[0])
    if found := _COMING_WEEKDAY.search(text):
        weekday = _HAN_WEEKDAYS.index(found[1]) if found[1] else WEEKDAYS.index(found[2].lower())
        yield Dated(start + timedelta(days=(weekday - start.weekday()) % 7), found[0])
    if found := _TOMORROW.search(text):
        yield Dated(start + timedelta(days=1), found[0])


def _month_end(year: int, month: int) -> date:
    return add_months(date(year, 1, 31), month - 1)


def _in_years(text: str, years: Iterable[int]) -> Iterator[date]:
    for year in years:
        with suppress(BadValueError):
            yield day_of(parse_moment(f"{year}年{text.rstrip('號')}" if "月" in text else f"{text} {year}"))


def days_of(stamps: Sequence[str], today: date, day_first: bool | None, *, is_chinese: bool) -> list[date | None]:
    """The day of each message, or None. What one stamp leaves open, the others, its weekday or the calendar may settle.

    Where nothing tells 3 April from 4 March, a `Question` is raised.
    """
    written = {stamp: found[0] for stamp in stamps if (found := _YEAR_LAST.search(stamp))}
    order = _order(written, today) if day_first is None else day_first
    days = dict(zip(written, read_dates(list(written.values()), order), strict=True))
    days |= {stamp: _stamped_day(stamp, today, order, is_chinese) for stamp in set(stamps) - days.keys()}
    return [days[stamp] for stamp in stamps]


def _order(written: dict[str, str], today: date) -> bool | None:
    """No country puts the month first and points between."""
    if written and all("." in text for text in written.values()):
        return True
    possible = [
        order
        for order in (True, False)
        if all(
            _fits(day, stamp, today) for stamp, day in zip(written, read_dates([*written.values()], order), strict=True)
        )
    ]
    return possible[0] if len(possible) == 1 else None


def _fits(day: date | None, stamp: str, today: date) -> bool:
    named = [number for number, name in enumerate(WEEKDAYS) if stamp.lower().startswith(name)]
    return day is not None and (day - today).days <= 1 and named in ([], [day.weekday()])


def _stamped_day(stamp: str, today: date, day_first: bool | None, is_chinese: bool) -> date | None:
    with suppress(BadValueError):
        if found := full_date(stamp):
            return found.day
        if stamp.isdigit():
            return read_dates([stamp[:8]])[0]
        if foreign := _FOREIGN.search(stamp):
            return read_dates([foreign[0]])[0]
        if parts := _NO_YEAR.search(stamp):
            first, second = map(int, parts.groups())
            if day_first is None and not is_chinese and first != second and max(first, second) <= 12:
                return None
            stamp = f"{second}月{first}日" if day_first or first > 12 else f"{first}月{second}日"
        found = day_before(stamp, today)
        return found and found.day
    return None
