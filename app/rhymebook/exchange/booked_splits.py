"""The splits in a broker's file, each with its ratio: as stated, or from the shares that went out and came in."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress

from rhymebook.errors import RhymebookError
from rhymebook.exchange.accounts import Account, account_key, fingerprint
from rhymebook.exchange.brokers.split_rows import SplitRow
from rhymebook.index.book import Book
from rhymebook.journal.realised_returns import Holding, Shares, Trade, on_file
from rhymebook.market.instruments import identify
from rhymebook.market.known_splits import COUNTED, STATED, Split, keep_splits, known_splits, once_each, usual_ratio
from rhymebook.market.stored_series import series_name
from rhymebook.model.fills import other_accounts
from rhymebook.text import fold, letters_of


class BookedSplits:
    def __init__(self, book: Book, rows: Iterable[SplitRow], accounts: Mapping[str, Account]) -> None:
        self._book = book
        self._rows: dict[Holding, dict[object, list[SplitRow]]] = defaultdict(lambda: defaultdict(list))
        self._new: dict[str, list[Split]] = defaultdict(list)
        for row in sorted(rows):
            holding = fold(row.symbol), frozenset(accounts[account_key(row.account)].clients)
            self._rows[holding][row.day, row.account].append(row)

    @property
    def holdings(self) -> set[Holding]:
        return set(self._rows)

    @property
    def has_news(self) -> bool:
        return any(self._new.values())

    def count(self, trades: Iterable[Trade]) -> None:
        """Work out each ratio, given all the trades of the `holdings`."""
        by_holding = defaultdict(list)
        for trade in trades:
            by_holding[trade.holding].append(trade)
        for holding, booked in self._rows.items():
            symbol = holding[0]
            for rows in booked.values():
                known = self._known(symbol)
                split = _split(rows, by_holding[holding], Shares(symbol, known, {}))
                if once_each([*known, split]) != known:
                    self._new[symbol].append(split)

    def shares_of(self, symbol: str) -> Shares:
        return Shares(symbol, self._known(symbol), on_file(self._book, symbol)[1])

    def write(self) -> None:
        for symbol, splits in self._new.items():
            with suppress(RhymebookError):  # No file can have its name, so its prices alone must raise the doubt.
                name = series_name(self._book, identify(symbol.upper()).series or letters_of(symbol))
                for split in splits:
                    keep_splits(self._book, name, {split.day: split.ratio}, STATED if split.is_stated else COUNTED)

    def _known(self, symbol: str) -> list[Split]:
        return once_each([*known_splits(self._book, symbol.upper()), *self._new[symbol]])


def _split(rows: list[SplitRow], trades: list[Trade], shares: Shares) -> Split:
    """Of one account's rows of one day."""
    first = rows[0]
    came = sum(row.quantity for row in rows if row.quantity > 0)
    went = -sum(row.quantity for row in rows if row.quantity < 0)
    if stated := max(row.ratio for row in rows) or (went and usual_ratio(came / went)):
        return Split(first.day, stated, is_stated=True)
    account = fingerprint(first.account)[:8]
    held = sum(
        trade.quantity * shares.ratio(trade.day, first.day) * (-1 if trade.is_sale else 1)
        for trade in trades
        if trade.day < first.day and not other_accounts(trade.account, account)
    )
    after = came if first.is_reverse and came else held + came - went
    return Split(first.day, usual_ratio(after / held) if held > 0 else 0, is_stated=False)
