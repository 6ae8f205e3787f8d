"""Which prices to ask for. Of the journal only symbols leave the desk, and only those that the user has confirmed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from rhymebook.errors import refusal
from rhymebook.i18n import N_, _
from rhymebook.index.book import Book
from rhymebook.market.highs import home_index
from rhymebook.market.instruments import identify, series_of
from rhymebook.market.series import folder_of
from rhymebook.model.episode import Episode

MAX_SYMBOLS = 200  # from the journal in one fetch, the most recently named first

SERVICES = {"yahoo": N_("Yahoo Finance"), "eastmoney": N_("East Money")}
INDEX_SYMBOLS = {
    "sp500": "^GSPC",
    "dow": "^DJI",
    "nasdaq": "^IXIC",
    "sse_composite": "000001.SH",
    "csi300": "000300.SH",
    "hang_seng": "^HSI",
    "nikkei225": "^N225",
    "dax": "^GDAXI",
    "ftse100": "^FTSE",
}
_MAINLAND = (".SH", ".SZ", ".BJ", ".OF")


@dataclass(frozen=True)
class Listing:
    symbol: str  # all that is sent
    series: str  # where its closes are stored
    named: str  # as the journal or the user wrote it

    @property
    def service(self) -> str:
        return "eastmoney" if self.symbol.endswith(_MAINLAND) else "yahoo"

    def as_json(self) -> dict[str, Any]:
        return {"symbol": self.symbol, "service": self.service, "series": self.series}


@dataclass(frozen=True)
class Wanted:
    listings: list[Listing]
    unlisted: list[str]  # instruments whose names hold no symbol
    beyond_limit: int


def wanted(book: Book) -> Wanted:
    """The home index, the indices that are stored, and the instruments of the decisions that are not restricted."""
    stored = folder_of(book).names()
    indices = [home_index(book), *(index for index in INDEX_SYMBOLS if series_of(index, stored))]
    found = {name: _listing(name, stored) for name in dict.fromkeys([*indices, *_instruments(book)])}
    listings = _distinct(filter(None, found.values()))
    unlisted = [name for name, listing in found.items() if not listing and not series_of(name, stored)]
    return Wanted(listings[:MAX_SYMBOLS], unlisted, len(listings[MAX_SYMBOLS:]))


def chosen(book: Book, names: Sequence[str]) -> list[Listing]:
    """The listings of indices or symbols that the user has named, in any case."""
    stored, listings = folder_of(book).names(), []
    shown = {identify(name).symbol for name in _instruments(book)}
    withheld = {identify(name).symbol for name in _instruments(book, restricted=True)} - shown
    for name in names:
        listing = _listing(name, stored) or _listing(name.upper(), stored)
        if not listing:
            cause = _("“{name}” is not a symbol or an index that can be fetched.", name=name[:60])
            raise refusal("bad-symbol", cause, _("Write it as in AAPL, 600519, 0700.HK, 110011.OF or sp500."))
        if listing.symbol in withheld:
            cause = _("Only a restricted client's records name {symbol}, so it is not sent.", symbol=listing.symbol)
            raise refusal("restricted", cause, _("Download its prices yourself and import them."))
        listings.append(listing)
    return _distinct(listings)


def _instruments(book: Book, *, restricted: bool = False) -> Iterable[str]:
    rows = book.catalog.of_kind(Episode.kind, restricted=restricted)
    return dict.fromkeys(name for _row, facts in book.facts(rows) for name in facts.instruments)


def _listing(name: str, stored: list[str]) -> Listing | None:
    """A fund that only tracks an index may have a series of its own, which the index's closes must not overwrite."""
    meant = identify(name)
    symbol = INDEX_SYMBOLS.get(meant.series) or meant.symbol
    if not symbol:
        return None
    if meant.series in INDEX_SYMBOLS:
        return Listing(symbol, meant.series, name)
    return Listing(symbol, series_of(name, stored) or meant.series, name)


def _distinct(listings: Iterable[Listing]) -> list[Listing]:
    first: dict[str, Listing] = {}
    for listing in listings:
        first.setdefault(listing.symbol, listing)
    return list(first.values())
