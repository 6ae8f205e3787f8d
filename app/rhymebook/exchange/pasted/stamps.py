"""The day of each message. What one stamp leaves open, the others, its weekday or the calendar may settle."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from rhymebook.errors import BadValueError
from rhymebook.exchange.pasted.when import day_before, full_date
from rhymebook.model.dates import WEEKDAYS
from rhymebook.tables import read_dates

_YEAR_LAST = re.compile(r"(?<![\d:./-])\d\d?([-/.]) ?\d\d?\1 ?(?:\d{4}|\d\d)(?![\d:])")
_FOREIGN = re.compile(r"\d\d?\.? (?:de )?[^\W\d]{3,10}\.? (?:de )?\d{4}")
_NO_YEAR = re.compile(r"(?<![\d:./-])(\d\d?)(?:[-/]|\.(?=\d\d?$))(\d\d?)(?![\d:./-])")


def days_of(stamps: Sequence[str], today: date, day_first: bool | None, *, is_chinese: bool) -> list[date | None]:
    """None for a stamp that gives no day. Where nothing tells 3 April from 4 March, a `Question` is raised."""
    written = {stamp: found[0] for stamp in stamps if (found := _YEAR_LAST.search(stamp))}
    order = _order(written, today) if day_first is None else day_first
    days = dict(zip(written, read_dates(list(written.values()), order), strict=True))
    days |= {stamp: _day(stamp, today, order, is_chinese) for stamp in set(stamps) - days.keys()}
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


def _day(stamp: str, today: date, day_first: bool | None, is_chinese: bool) -> date | None:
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
