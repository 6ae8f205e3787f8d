"""Which imported purchases a sale closed, first in and first out, and the return between their prices."""

import re
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time
from itertools import pairwise
from math import prod
from pathlib import Path
from typing import Literal, NamedTuple

from rhymebook.errors import RhymebookError
from rhymebook.i18n import N_, _
from rhymebook.index.book import Book
from rhymebook.market.highs import FRESH
from rhymebook.market.instruments import series_of
from rhymebook.market.known_splits import Split, known_splits
from rhymebook.market.series import folder_of
from rhymebook.market.splits import adjusted, is_beyond, still_to_apply
from rhymebook.market.stored_series import stored_values
from rhymebook.model.actions import action_of
from rhymebook.model.episode import Episode
from rhymebook.model.fills import average_price, executions_in, fingerprints, other_accounts, total
from rhymebook.text import fold

LIKE_A_SPLIT = 1.4  # as a ratio: a price that falls so far may have been split
LIKE_A_MERGING = 3.0  # and one that rises so far may have been split in reverse

_OFF_THE_CLOSE = 1.19  # how far trading within the day may take a return from that of the closes
_CRUMB = 1e-9  # what is left of a quantity by rounding
_OPTION = re.compile(r"\b(?:call|put)\b|\d{6} ?[cp]\d|[购沽]")

Doubt = Literal["currency", "ratio", "oversold", "split"]

DOUBTS: dict[Doubt, str] = {
    "currency": N_("No return is given: it was bought and sold in different currencies."),
    "ratio": N_(
        "No return is given: there was a split between, of unknown ratio. A price file that shows it would tell."
    ),
    "oversold": N_("No return is given: more was sold than the journal has bought."),
    "split": N_("No return is given: the prices suggest a split, and nothing confirms one. A price file could tell."),
}


Holding = tuple[str, frozenset[str]]  # a symbol, folded, and its clients


class Trade(NamedTuple):
    """An imported decision, as its fills give it."""

    day: date
    clock: time
    is_sale: bool
    id: str
    symbol: str
    clients: frozenset[str]
    account: str
    quantity: float
    price: float
    currency: str

    @property
    def holding(self) -> Holding:
        return self.symbol, self.clients


class Closing(NamedTuple):
    purchase: Trade
    sale: Trade
    quantity: float  # in shares as they were sold
    ratio: float  # of the splits between
    doubt: Doubt | None


@dataclass(frozen=True)
class Realised:
    """All the closings of one purchase, or of one sale."""

    closings: list[Closing]

    @property
    def quantity(self) -> float:
        return sum(closing.quantity for closing in self.closings)

    @property
    def bought_at(self) -> float:
        return (
            sum(closing.quantity * closing.purchase.price / closing.ratio for closing in self.closings) / self.quantity
        )

    @property
    def sold_at(self) -> float:
        return sum(closing.quantity * closing.sale.price for closing in self.closings) / self.quantity

    @property
    def doubt(self) -> Doubt | None:
        return next((closing.doubt for closing in self.closings if closing.doubt), None)

    @property
    def percent(self) -> float | None:
        """Before fees and dividends. None where the prices cannot be compared."""
        return None if self.doubt else round(100 * (self.sold_at / self.bought_at - 1), 2)

    @property
    def remark(self) -> str:
        """Why there is no return, or that the prices are not as they were paid."""
        if self.doubt:
            return _(DOUBTS[self.doubt])
        is_split = any(closing.ratio != 1 for closing in self.closings)
        return _("The quantity and the purchase price allow for a split.") if is_split else ""


class Shares:
    """What the workspace knows of an instrument's splits, and the closes against which a return can be checked."""

    def __init__(self, symbol: str, splits: list[Split], closes: dict[date, float]) -> None:
        self._is_option = bool(_OPTION.search(symbol))
        self._splits = splits
        closes = {day: close for day, close in closes.items() if close > 0}
        ratios = {split.day: split.ratio for split in self._splits if split.ratio}
        self._closes = adjusted(closes, still_to_apply(closes, ratios))
        self._days = sorted(closes)
        steps = ((day, self._closes[day] / self._closes[before]) for before, day in pairwise(self._days))
        self._jumps = [day for day, step in steps if _is_like_a_split(step)]

    def ratio(self, since: date, until: date) -> float:
        """The shares that one of `since` had become by `until`."""
        return prod(split.ratio or 1 for split in self._splits if since < split.day <= until)

    def doubt(self, purchase: Trade, sale: Trade) -> Doubt | None:
        """Why the two prices cannot be compared. Closes that moved as they did show that a large move was real."""
        between = [split for split in self._splits if purchase.day < split.day <= sale.day]
        if len({purchase.currency, sale.currency} - {""}) > 1:
            return "currency"
        if not all(split.ratio for split in between):
            return "ratio"
        if self._is_option or purchase.day == sale.day:
            return None
        change = sale.price / purchase.price * self.ratio(purchase.day, sale.day)
        first, last = self._close(purchase.day), self._close(sale.day)
        if first and last and not any(purchase.day < day <= sale.day for day in self._jumps):
            return "split" if is_beyond(change * first / last, _OFF_THE_CLOSE) else None
        if not all(split.is_stated for split in between):  # More may have been held than the journal knows.
            return "ratio" if is_beyond(change, LIKE_A_SPLIT) else None
        return "split" if _is_like_a_split(change) else None

    def _close(self, day: date) -> float | None:
        place = bisect_right(self._days, day)
        return self._closes[self._days[place - 1]] if place and day - self._days[place - 1] <= FRESH else None


def _is_like_a_split(change: float) -> bool:
    return not 1 / LIKE_A_SPLIT < change < LIKE_A_MERGING


def trade_of(episode: Episode, body: str) -> Trade | None:
    """None unless it is a purchase or a sale of one instrument, with imported fills."""
    rows, marks, action = executions_in(body), fingerprints(episode.trade_ids), action_of(episode.action)
    if not (rows and marks and action in ("buy", "sell") and len(episode.instruments) == 1):
        return None
    when = rows[0].day, rows[0].clock or time(), action == "sell"
    whose = fold(episode.instruments[0]), frozenset(episode.clients), marks[0].account
    return Trade(*when, episode.id, *whose, total(rows), average_price(rows), rows[0].currency)


def trades_in(book: Book, holdings: Collection[Holding]) -> Iterator[Trade]:
    """The journal's imported trades of these holdings."""
    for row, facts in book.facts(book.catalog.of_kind(Episode.kind, restricted=True) if holdings else []):
        if facts.trade_ids and any((fold(name), frozenset(facts.clients)) in holdings for name in facts.instruments):
            with suppress(RhymebookError):
                stored = book.read(Path(row.path))
                if isinstance(stored.record, Episode) and (trade := trade_of(stored.record, stored.body)):
                    yield trade


def realised_by_id(trades: Iterable[Trade], shares_of: Callable[[str], Shares]) -> dict[str, Realised]:
    """For each purchase that has been sold, in whole or part, and each sale of such a purchase."""
    holdings = defaultdict(list)
    for trade in sorted(trades, key=lambda trade: trade[:4]):
        holdings[trade.holding].append(trade)
    found: dict[str, Realised] = defaultdict(lambda: Realised([]))
    for (symbol, _clients), held in holdings.items():
        for closing in _closings(held, shares_of(symbol)) if any(trade.is_sale for trade in held) else ():
            found[closing.purchase.id].closings.append(closing)
            found[closing.sale.id].closings.append(closing)
    return dict(found)


def realised(book: Book, episode: Episode, body: str) -> Realised | None:
    """What has come of an imported purchase, or what an imported sale closed."""
    trade = trade_of(episode, body)
    if not trade:
        return None
    return realised_by_id(trades_in(book, {trade.holding}), lambda symbol: Shares(symbol, *on_file(book, symbol))).get(
        episode.id
    )


def on_file(book: Book, symbol: str) -> tuple[list[Split], dict[date, float]]:
    """An instrument's known splits and stored closes. A series that cannot be read tells nothing."""
    closes: dict[date, float] = {}
    with suppress(RhymebookError):
        closes = stored_values(book, series_of(symbol.upper(), folder_of(book).names()) or "")
    return known_splits(book, symbol.upper()), closes


def _closings(trades: Sequence[Trade], shares: Shares) -> Iterator[Closing]:
    """Of one instrument and the same clients, in order of time. A sale never closes another account's purchase."""
    lots: dict[str, deque[Trade]] = defaultdict(deque)
    left = {trade.id: trade.quantity for trade in trades}
    for trade in trades:
        if not trade.is_sale:
            lots[trade.account].append(trade)
            continue
        queues = [queue for account, queue in lots.items() if not other_accounts(account, trade.account)]
        taken = []
        while left[trade.id] > _CRUMB and any(queues):
            queue = min(filter(None, queues), key=lambda queue: queue[0][:4])
            purchase = queue[0]
            ratio = shares.ratio(purchase.day, trade.day)
            quantity = min(left[purchase.id] * ratio, left[trade.id])
            left[purchase.id] -= quantity / ratio
            left[trade.id] -= quantity
            taken.append(Closing(purchase, trade, quantity, ratio, shares.doubt(purchase, trade)))
            if left[purchase.id] <= _CRUMB:
                queue.popleft()
        is_oversold = left[trade.id] > _CRUMB
        yield from (each._replace(doubt=each.doubt or "oversold") if is_oversold else each for each in taken)
