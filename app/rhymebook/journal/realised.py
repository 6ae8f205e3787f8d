"""Which imported purchases a sale closed, first in and first out, and the return between their prices."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time
from pathlib import Path
from typing import NamedTuple

from rhymebook.errors import RhymebookError
from rhymebook.index.book import Book
from rhymebook.model.actions import action_of
from rhymebook.model.episode import Episode
from rhymebook.model.fills import average_price, executions_in, fingerprints, other_accounts, total

_CRUMB = 1e-9  # what is left of a quantity by rounding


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


class Closing(NamedTuple):
    purchase: Trade
    sale: Trade
    quantity: float
    is_sound: bool  # A sale of more than was bought may follow a split, which makes the two prices unlike.


@dataclass(frozen=True)
class Realised:
    """All the closings of one purchase, or of one sale."""

    closings: list[Closing]

    @property
    def quantity(self) -> float:
        return sum(closing.quantity for closing in self.closings)

    @property
    def bought_at(self) -> float:
        return sum(closing.quantity * closing.purchase.price for closing in self.closings) / self.quantity

    @property
    def sold_at(self) -> float:
        return sum(closing.quantity * closing.sale.price for closing in self.closings) / self.quantity

    @property
    def percent(self) -> float | None:
        """Before fees and dividends. None where the prices cannot be compared."""
        currencies = {trade.currency for closing in self.closings for trade in closing[:2]} - {""}
        is_sound = len(currencies) < 2 and all(closing.is_sound for closing in self.closings)
        return round(100 * (self.sold_at / self.bought_at - 1), 2) if is_sound else None


def trade_of(episode: Episode, body: str) -> Trade | None:
    """None unless it is a purchase or a sale of one instrument, with imported fills."""
    rows, marks, action = executions_in(body), fingerprints(episode.trade_ids), action_of(episode.action)
    if not (rows and marks and action in ("buy", "sell") and len(episode.instruments) == 1):
        return None
    when = rows[0].day, rows[0].clock or time(), action == "sell"
    whose = episode.instruments[0].casefold(), frozenset(episode.clients), marks[0].account
    return Trade(*when, episode.id, *whose, total(rows), average_price(rows), rows[0].currency)


def trades_like(book: Book, trades: Collection[Trade]) -> Iterator[Trade]:
    """The journal's imported trades in the same instruments, for the same clients."""
    wanted = {(trade.symbol, trade.clients) for trade in trades}
    for row, facts in book.facts(book.catalog.of_kind(Episode.kind, restricted=True) if wanted else []):
        if facts.trade_ids and any((name.casefold(), frozenset(facts.clients)) in wanted for name in facts.instruments):
            with suppress(RhymebookError):
                stored = book.reader(Path(row.path))
                if isinstance(stored.record, Episode) and (trade := trade_of(stored.record, stored.body)):
                    yield trade


def realised_by_id(trades: Iterable[Trade]) -> dict[str, Realised]:
    """For each purchase that has been sold, in whole or part, and each sale of such a purchase."""
    holdings = defaultdict(list)
    for trade in sorted(trades, key=lambda trade: trade[:4]):
        holdings[trade.symbol, trade.clients].append(trade)
    found: dict[str, Realised] = defaultdict(lambda: Realised([]))
    for closing in (closing for holding in holdings.values() for closing in _closings(holding)):
        found[closing.purchase.id].closings.append(closing)
        found[closing.sale.id].closings.append(closing)
    return dict(found)


def realised(book: Book, episode: Episode, body: str) -> Realised | None:
    """What has come of an imported purchase, or what an imported sale closed."""
    trade = trade_of(episode, body)
    return realised_by_id(trades_like(book, [trade])).get(episode.id) if trade else None


def _closings(trades: Sequence[Trade]) -> Iterator[Closing]:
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
            quantity = min(left[purchase.id], left[trade.id])
            left[purchase.id] -= quantity
            left[trade.id] -= quantity
            taken.append((purchase, quantity))
            if left[purchase.id] <= _CRUMB:
                queue.popleft()
        yield from (Closing(purchase, trade, quantity, left[trade.id] <= _CRUMB) for purchase, quantity in taken)
