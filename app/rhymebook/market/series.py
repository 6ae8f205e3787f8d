"""A folder of series, one `NAME.csv` each with the columns date and value, and which describe each market."""

import csv
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from rhymebook.errors import RhymebookError, placed, refusal
from rhymebook.i18n import _
from rhymebook.model.values import parse_day, parse_number
from rhymebook.storage.encoding import BOM, decode, with_lf
from rhymebook.tables.files import read_whole, stamp_of
from rhymebook.tables.table import check_counts

if TYPE_CHECKING:
    import pandas as pd

    from rhymebook.index.book import Book

FOLDER = "market_data"


@dataclass(frozen=True)
class Points:
    """A series as two plain lists, by ascending day, for commands that cannot wait for pandas to load."""

    days: list[date]
    values: list[float]

    def last_on_or_before(self, day: date) -> tuple[date, float] | None:
        position = bisect_right(self.days, day) - 1
        return (self.days[position], self.values[position]) if position >= 0 else None

    def change(self, start: date, end: date) -> float | None:
        """In percent, from the last value on or before each day."""
        first, last = self.last_on_or_before(start), self.last_on_or_before(end)
        return 100 * (last[1] / first[1] - 1) if first and last and first[1] > 0 else None

    def as_dict(self) -> dict[date, float]:
        return dict(zip(self.days, self.values, strict=True))

    @cached_property
    def series(self) -> "pd.Series[float]":
        import pandas as pd

        return pd.Series(self.values, index=pd.DatetimeIndex(self.days), dtype=float)


class SeriesFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("*.csv") if not path.name.startswith("."))

    def points(self, name: str | None) -> Points | None:
        """The series of that name, or None where the folder has none."""
        return read_series(self.folder / f"{name}.csv") if name in self.names() else None

    def get(self, name: str | None) -> "pd.Series[float] | None":
        """As `points`, for pandas."""
        points = self.points(name)
        return None if points is None else points.series


def folder_of(book: "Book") -> SeriesFolder:
    """The workspace's own series."""
    return SeriesFolder(book.root / FOLDER)


def last_on_or_before(series: "pd.Series[float]", day: date) -> tuple[date, float] | None:
    import pandas as pd

    position = int(series.index.searchsorted(pd.Timestamp(day), side="right")) - 1
    return (series.index[position].date(), float(series.iloc[position])) if position >= 0 else None


def as_file(values: Mapping[date, float]) -> bytes:
    rows = (f"{day},{value!r}\n" for day, value in sorted(values.items()))
    return "".join(("date,value\n", *rows)).encode()


def read_series(path: Path) -> Points:
    """The values in one file. It is read again only when it has changed."""
    return _read(path, stamp_of(path))


@lru_cache(maxsize=64)
def _read(path: Path, _stamp: tuple[int, ...]) -> Points:
    remedy = _("A series has the columns date and value. Bring other files in with “rhymebook data import”.")
    values: dict[date, float] = {}
    line = 1
    try:
        text = with_lf(decode(read_whole(path))[0].removeprefix(BOM))
        check_counts(lines=text.count("\n"))
        rows = csv.reader(text.split("\n"))
        if [cell.strip().lower() for cell in next(rows, [])] != ["date", "value"]:
            raise refusal("bad-series", _("This is not a series."), remedy)
        for line, row in enumerate(rows, 2):  # noqa: B007 - the line is for the error
            if len(row) > 2:
                raise refusal("bad-series", _("This is not a series."), remedy)
            if len(row) == 2 and row[1].strip():
                values[_day(row[0])] = parse_number(row[1])
    except csv.Error:
        raise refusal("bad-series", _("This is not a series."), remedy, path=path, line=line) from None
    except RhymebookError as error:
        raise placed(error, path=path, line=line) from None
    days = sorted(values)
    return Points(days, [values[day] for day in days])


def _day(cell: str) -> date:
    """Nearly every day is as we wrote it, and a century of closes has 25,000."""
    try:
        return date.fromisoformat(cell)
    except ValueError:
        return parse_day(cell)


@dataclass(frozen=True)
class Source:
    name: str
    yearly_change: bool = False  # the series holds a level, and the figure is its change on a year before
    published: int = 1  # for a monthly series: the day of the next month by which the figure is surely out


@dataclass(frozen=True)
class Market:
    indices: tuple[str, ...]  # the best first, as are the sources
    sources: dict[str, tuple[Source, ...]] = field(default_factory=dict)


_US = Market(
    ("sp500", "dow", "nasdaq"),
    {
        "inflation": (Source("us_cpi", yearly_change=True, published=25),),
        # The daily funds rate jumps by points at some year ends, so the month's average comes first.
        "policy_rate": (Source("us_policy_rate"), Source("us_policy_rate_daily")),
        "ten_year_yield": (Source("us_10y"), Source("us_10y_monthly")),
        "unemployment": (Source("us_unemployment", published=10),),
        "valuation": (Source("us_cape"),),
    },
)
_CHINA = Market(
    ("sse_composite", "csi300"),
    {
        "inflation": (Source("cn_cpi_yoy", published=20),),
        "policy_rate": (Source("cn_lpr_1y"),),
        "ten_year_yield": (Source("cn_10y"),),
        "valuation": (Source("sse_pe"),),
    },
)

MARKETS = {
    "US": _US,
    "GLOBAL": _US,  # A global event is measured where its longest records are.
    "CN": _CHINA,
    "HK": Market(("hang_seng",)),
    "JP": Market(("nikkei225",)),
    "EU": Market(("dax",)),
    "UK": Market(("ftse100",)),
}


def curve(figures: Mapping[str, float], market: str) -> float | None:
    """The ten-year yield less the policy rate. China's is the loan prime rate, a lending rate, which gives no curve."""
    if market == "CN" or not {"ten_year_yield", "policy_rate"} <= figures.keys():
        return None
    return figures["ten_year_yield"] - figures["policy_rate"]
