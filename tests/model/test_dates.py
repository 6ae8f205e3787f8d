from datetime import date

import pytest

from making import codes
from rhymebook import RhymebookError
from rhymebook.model.dates import add_months, parse_moment, range_end


@pytest.mark.parametrize(
    "text",
    [
        *("2021-07-19", "2021/7/19", "2021.07.19", "2021-7-19", "20210719", "2021 07 19", "19/07/2021", "7/19/2021"),
        *("19.7.2021", "19 Jul 2021", "19-JUL-2021", "July 19, 2021", "Jul. 19th 2021", "19th of July, 2021"),
        *("Monday, July 19, 2021", "2021-Jul-19", "2021年7月19日", "2021 年 07 月 19 号", "2021年7月19日（周一）"),
        *("２０２１－０７－１９", "二〇二一年七月十九日", "2021年7月19日 星期一"),
    ],
)
def test_a_day_however_it_is_written(text):
    assert parse_moment(text) == date(2021, 7, 19)


@pytest.mark.parametrize(
    ("text", "iso"),
    [
        ("2021-07-19T23:30:00-05:00", "2021-07-19T23:30:00-05:00"),
        ("2021-07-19 00:10:00 +0800", "2021-07-19T00:10:00+08:00"),
        ("2021-07-19T09:00Z", "2021-07-19T09:00:00+00:00"),
        ("2021/7/19 9:05", "2021-07-19T09:05:00"),
        ("2021年7月19日 下午2点30分", "2021-07-19T14:30:00"),
        ("July 19, 2021 at 12:15 a.m.", "2021-07-19T00:15:00"),
        ("19 July 2021 4pm GMT+8", "2021-07-19T16:00:00+08:00"),
        ("2021-07-19 14:30 CST", "2021-07-19T14:30:00"),
        ("2021年7月19日 下午2点半 北京时间", "2021-07-19T14:30:00+08:00"),
        ("1907-10-22", "1907-10-22"),
        ("05/05/2021", "2021-05-05"),
    ],
)
def test_a_time_stays_as_written(text, iso):
    assert parse_moment(text).isoformat() == iso


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("07/08/2021", "ambiguous-date"),
        ("7.8.2021 10:00", "ambiguous-date"),
        ("2021-02-29", "impossible-date"),
        ("2021-13-01", "impossible-date"),
        ("2021-07-19 25:00", "impossible-date"),
        ("2021-07-19 25:00 pm", "impossible-date"),
        ("2021年7月19日 晚上12点", "impossible-date"),
        ("31 June 2021", "impossible-date"),
        ("2021-07", "bad-date"),
        ("19/07/21", "bad-date"),
        ("19 Julember 2021", "bad-date"),
        ("2021-07-19 or so", "bad-date"),
    ],
)
def test_a_doubtful_date_is_refused_by_name(text, code):
    with pytest.raises(RhymebookError) as error:
        parse_moment(text)
    assert codes(error) == [code]
    assert text in str(error.value)


@pytest.mark.parametrize(
    ("text", "end"),
    [
        ("2021-03 至 2022-02", date(2022, 2, 28)),
        ("2007年8月-2009年3月", date(2009, 3, 31)),
        ("2007–09", date(2009, 12, 31)),
        ("1999-00", date(2000, 12, 31)),
        ("2021年11月至2月", date(2022, 2, 28)),
        ("2021-09 至今", date.max),
        ("a while", None),
    ],
)
def test_the_end_of_a_range(text, end):
    assert range_end(text) == end


def test_months_beyond_the_calendar_stop_at_its_ends():
    assert add_months(date(2020, 1, 1), -(10**6)) == date.min
