"""The splits that price files and brokers' files have shown, kept by instrument as a series of ratios."""

from collections.abc import Iterable
from datetime import date, timedelta
from fractions import Fraction
from math import isclose
from pathlib import Path
from typing import NamedTuple

from rhymebook.index.book import Book
from rhymebook.market.instruments import series_of
from rhymebook.market.series import FOLDER, SeriesFolder, as_file
from rhymebook.market.splits import SMALLEST_SPLIT, Splits, is_beyond
from rhymebook.storage.store import Change, file_hash

STATED = "splits"
COUNTED = "splits/counted"  # worked out from the shares that came in, and those that the journal knew of

_BOOKED_WITHIN = timedelta(days=7)  # Brokers book a split a few days from the exchange's own day.


class Split(NamedTuple):
    day: date
    ratio: float  # new shares for each old one; 0 where nothing tells
    is_stated: bool


def known_splits(book: Book, instrument: str) -> list[Split]:
    """Each split once, oldest first."""
    return once_each(
        Split(day, usual_ratio(ratio) or ratio, kind == STATED)
        for kind in (STATED, COUNTED)
        for day, ratio in kept_splits(book, instrument, kind).items()
    )


def once_each(splits: Iterable[Split]) -> list[Split]:
    """Oldest first. Of one split, a stated ratio comes before a counted one, and that before none."""
    found: list[Split] = []
    for split in sorted(splits, key=lambda split: (not split.is_stated, not split.ratio)):
        if all(abs(split.day - other.day) > _BOOKED_WITHIN for other in found):
            found.append(split)
    return sorted(found)


def kept_splits(book: Book, instrument: str, kind: str = STATED) -> dict[date, float]:
    folder = SeriesFolder(book.root / FOLDER / kind)
    points = folder.points(series_of(instrument, folder.names()))
    return {day: ratio for day, ratio in points.as_dict().items() if ratio >= 0} if points else {}


def keep_splits(book: Book, name: str, splits: Splits, kind: str = STATED, *, replace: bool = False) -> None:
    """Add to those of the series `name`. A smaller step than a split's is a payout, and is left out."""
    folder = SeriesFolder(book.root / FOLDER / kind)
    name = series_of(name, folder.names()) or name
    old = kept_splits(book, name, kind)
    new = {day: ratio for day, ratio in splits.items() if not ratio or is_beyond(ratio, SMALLEST_SPLIT)}
    merged = new if replace else old | {day: ratio or old.get(day, 0) for day, ratio in new.items()}
    if merged != old:
        write_ratios(book, f"splits.{name}", folder.folder / f"{name}.csv", merged)


def write_ratios(book: Book, log_id: str, path: Path, ratios: Splits) -> None:
    """The change is logged, but no earlier version is kept."""
    before = file_hash(path)
    change = Change("edit" if before else "create", log_id, path, before, as_file(ratios), keep=False)
    book.store.commit(change, book.signature().by)


def usual_ratio(ratio: float) -> float:
    """The ratio of small whole numbers that this one stands for, or 0.

    >>> usual_ratio(1.2497), usual_ratio(0.05), usual_ratio(1.37), usual_ratio(-1)
    (1.25, 0.05, 0, 0)
    """
    if ratio <= 0:
        return 0
    plain = Fraction(max(ratio, 1 / ratio)).limit_denominator(10 if 0.5 < ratio < 2 else 5)
    nearest = float(plain if ratio > 1 else 1 / plain)
    return nearest if isclose(nearest, ratio, rel_tol=0.003) else 0
