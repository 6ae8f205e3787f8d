"""A row's day and time, from whichever of a broker's columns hold them."""

import re
from dataclasses import dataclass
from datetime import date, time

from rhymebook.errors import RhymebookError
from rhymebook.exchange.brokers.layouts import DAY_FIRST, MONTH_FIRST, Layout
from rhymebook.i18n import _
from rhymebook.tables import Row, is_date, read_dates
from rhymebook.tables.cells import CLOCK, read_clock


@dataclass(frozen=True)
class Days:
    days: list[date | None]
    place: int | None  # the column that gave them
    note: str = ""


def read_days(layout: Layout, rows: list[Row], day_first: bool | None) -> Days:
    """From the best column that holds dates, else from the day of the order. All columns help to settle the order."""
    texts = {p: [_date_text(row.cell(p)) for row in rows] for p in layout.places["date"] + layout.places["placed"]}
    dated = [place for place, cells in texts.items() if _holds_dates(cells, place in layout.places["time"])]
    if not dated:
        return Days([None] * len(rows), None)
    pooled, note = [cell for place in dated for cell in texts[place]], ""
    try:
        days = read_dates(pooled, day_first)
    except RhymebookError as error:
        usual = _usual_order(layout, pooled)
        if usual is None or error.problems[0].code == "mixed-dates":
            raise
        days = read_dates(pooled, usual)
        note = _("The dates were read day first.") if usual else _("The dates were read month first.")
    by_place = {place: days[n * len(rows) : (n + 1) * len(rows)] for n, place in enumerate(dated)}
    best = dated[0]
    spare = next((by_place[place] for place in dated if place in layout.places["placed"]), by_place[best])
    merged = [
        day if cell.strip("-") else other for day, cell, other in zip(by_place[best], texts[best], spare, strict=True)
    ]
    return Days(merged, best, note)


def clock_of(layout: Layout, row: Row, date_place: int | None) -> time | None:
    for place in (date_place, *layout.places["time"]):
        cell = "" if place is None else row.cell(place)
        if place == date_place and re.fullmatch(r"\d{5}", cell):
            continue  # Excel's count of days
        if clock := read_clock(cell):
            return clock
    return None


def _date_text(cell: str) -> str:
    """
    >>> [_date_text(c) for c in ("06/18/2024 as of 06/14/2024", "2024/08/20 10:02:15 (美东)", "20250103;150000")]
    ['06/14/2024', '2024/08/20', '20250103']
    """
    text = re.split(r"(?i) as of ", cell[:100])[-1]
    text = re.sub(r"^(\d{8})[;, ]*\d{6}\b.*", r"\1", CLOCK.sub("", text))
    return re.sub(r"\s*[(（].*| [A-Z]{1,2}T$", "", text)


def _holds_dates(cells: list[str], may_be_times: bool) -> bool:
    """Under "Time", 93105 is half past nine; under "Date", 45383 is Excel's count of days."""
    return any(
        not may_be_times and len(cell) == 5 if re.fullmatch(r"\d{1,6}", cell) else is_date(cell) or _is_count(cell)
        for cell in cells
    )


def _is_count(cell: str) -> bool:
    return bool(re.fullmatch(r"\d{5}[.,]\d+|\d{10}(000)?|1[01]\d[01]\d[0-3]\d", cell))


def _usual_order(layout: Layout, cells: list[str]) -> bool | None:
    """Whether this broker puts the day first. Nobody writes 03.04.2024 with the month first."""
    if any(re.fullmatch(r"\d\d?\.\d\d?\.\d{4}", cell) for cell in cells) or layout.words & DAY_FIRST:
        return True
    return False if layout.words & MONTH_FIRST else None
