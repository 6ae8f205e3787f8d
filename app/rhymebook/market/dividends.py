"""The dividends that came with fetched closes, kept by series, and what a holder's stake is worth with them."""

from collections.abc import Mapping
from datetime import date

from rhymebook.index.book import Book
from rhymebook.market.known_splits import write_ratios
from rhymebook.market.series import FOLDER, Points, SeriesFolder
from rhymebook.market.splits import adjusted

Dividends = Mapping[date, float]  # by the first day without it: the shares that one becomes, where it is reinvested

SMALLEST_DIVIDEND = 1.0001  # a smaller step may be rounding


def _folder(book: Book) -> SeriesFolder:
    return SeriesFolder(book.root / FOLDER / "dividends")


def kept_dividends(book: Book, name: str) -> dict[date, float]:
    points = _folder(book).points(name)
    return {day: ratio for day, ratio in points.as_dict().items() if ratio > 0} if points else {}


def keep_dividends(book: Book, name: str, dividends: Dividends) -> None:
    """In place of those that the series `name` had."""
    if dividends != kept_dividends(book, name):
        write_ratios(book, f"dividends.{name}", _folder(book).folder / f"{name}.csv", dividends)


def with_dividends(book: Book, name: str, closes: Points) -> Points:
    """The closes of the series `name`, restated so that their changes are a holder's returns."""
    dividends = kept_dividends(book, name)
    return Points(closes.days, list(adjusted(closes.as_dict(), dividends).values())) if dividends else closes
