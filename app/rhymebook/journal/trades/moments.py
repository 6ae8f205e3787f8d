"""When each row of a table of trades took place, as printed: a time zone is dropped, never applied."""

import re
from dataclasses import dataclass
from datetime import date, time

from rhymebook.i18n import _
from rhymebook.journal.trades.layout import Layout
from rhymebook.journal.trades.synonyms import DAY_FIRST, MONTH_FIRST
from rhymebook.model.problem import RhymebookError
from rhymebook.storage.tables import Row, is_date, read_dates

_CLOCK = re.compile(
    r"(?:^|[\s,;T]+|(?<=日)|(?<=\d{8})-)(?P<half>上午|下午)? ?(?P<h>\d\d?)[:：](?P<m>\d\d)([:：](?P<s>\d\d))?([.,]\d+)?"
    r" ?(?P<ampm>[ap](?=\.?m\b))?.*",
    re.IGNORECASE | re.DOTALL,
)
_DIGITS = re.compile(r"(?:^|(?<=^\d{8})[;, ]*)(?P<h>\d\d?)(?P<m>\d\d)(?P<s>\d\d)(?: \D*)?$")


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
    """Midnight is what brokers print when they know no time."""
    for place in (date_place, *layout.places["time"]):
        cell = "" if place is None else row.cell(place)
        if place == date_place and re.fullmatch(r"\d{5}", cell):
            continue  # Excel's count of days
        if found := _CLOCK.search(cell) or _DIGITS.search(cell):
            parts = found.groupdict()
            hour, minute, second = (int(parts[name] or 0) for name in "hms")
            if half := (parts.get("ampm") or parts.get("half") or "").lower():
                hour = hour % 12 + 12 * (half in ("p", "下午"))
            if hour < 24 and minute < 60 and second < 60 and hour + minute + second:
                return time(hour, minute, second)
    return None


def _date_text(cell: str) -> str:
    """
    >>> [_date_text(c) for c in ("06/18/2024 as of 06/14/2024", "2024/08/20 10:02:15 (美东)", "20250103;150000")]
    ['06/14/2024', '2024/08/20', '20250103']
    """
    text = re.split(r"(?i) as of ", cell[:100])[-1]
    text = re.sub(r"^(\d{8})[;, ]*\d{6}\b.*", r"\1", _CLOCK.sub("", text))
    return re.sub(r"\s*[(（].*| [A-Z]{1,2}T$", "", text)


def _holds_dates(cells: list[str], may_be_times: bool) -> bool:
    """Under "Time", 93105 is half past nine; under "Date", 45383 is Excel's count of days."""
    return any(
        not may_be_times and len(cell) == 5 if re.fullmatch(r"\d{1,6}", cell) else is_date(cell) or _is_count(cell)
        for cell in cells
    )


def _is_count(cell: str) -> bool:
    return bool(re.fullmatch(r"\d{5}[.,]\d+|\d{10}(000)?", cell))


def _usual_order(layout: Layout, cells: list[str]) -> bool | None:
    """Whether this broker puts the day first. Nobody writes 03.04.2024 with the month first."""
    if any(re.fullmatch(r"\d\d?\.\d\d?\.\d{4}", cell) for cell in cells) or layout.words & DAY_FIRST:
        return True
    return False if layout.words & MONTH_FIRST else None
