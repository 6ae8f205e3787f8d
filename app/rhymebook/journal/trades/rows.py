"""Each row of a table of trades: the fill that it is, or why it is none."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import chain

from rhymebook.i18n import _
from rhymebook.journal.trades.accounts import account_mark
from rhymebook.journal.trades.figures import Figures, read_figures
from rhymebook.journal.trades.fill import NOT_DATA, OTHER, UNREADABLE, Fill, Side, Skipped
from rhymebook.journal.trades.layout import Layout, Section
from rhymebook.journal.trades.moments import clock_of, read_days
from rhymebook.journal.trades.securities import currency_of, security_of
from rhymebook.journal.trades.synonyms import SIGNED
from rhymebook.journal.trades.words import (
    is_cash,
    is_other_business,
    is_unfilled,
    is_void,
    is_withdrawal,
    meaning,
    opening_side,
)
from rhymebook.journal.transfer.headers import labels
from rhymebook.model.base import first_line
from rhymebook.storage.tables import Row

_LEVELS = ("execution", "trade", "order")  # finest first


class TradeTable:
    def __init__(self, section: Section, layout: Layout, day_first: bool | None, decimal_comma: bool | None) -> None:
        self.table = table = section.table
        self.rows = rows = section.rows
        self.account = section.account
        self.layout = _with_side_by_content(layout, rows)
        self.days = read_days(layout, rows, day_first)
        self.figures = read_figures(table, layout, rows, decimal_comma)

    @property
    def lists_orders(self) -> bool:
        return self.days.place in self.layout.places["placed"]

    @property
    def lacks_sides(self) -> bool:
        return not any(map(self._said_side, self.rows)) and not any(map(self._signed_side, self.rows, self.figures))

    @property
    def columns(self) -> dict[str, str]:
        """The header that served each role."""
        used = {} if self.days.place is None else {"date": labels(self.layout.header)[self.days.place]}
        return self.layout.columns | used

    def read(self) -> Iterator[Fill | Skipped]:
        above: Fill | Skipped | None = None
        for row, day, figures in zip(self.rows, self.days.days, self.figures, strict=True):
            parent = above if isinstance(above, Fill) and self._continues(row) else None
            above = self._not_a_trade(row, day, figures) or self._fill(row, day, figures, parent)
            yield above

    def _not_a_trade(self, row: Row, day: date | None, figures: Figures) -> Skipped | None:
        layout = self.layout
        if layout.places["level"] and layout.cell(row, "level").lower() != self._level:
            return self._skip(row, NOT_DATA, _("A total or a detail of trades that are listed elsewhere."))
        if not day and not (figures.quantity and figures.price) and not self._said_side(row):
            return self._skip(row, NOT_DATA, _("A title, a total or a note."))
        others = [cell for cell in layout.cells(row, "side") if meaning(cell) == "other"]
        others += filter(is_other_business, layout.cells(row, "remark"))
        others += filter(is_void, layout.cells(row, "status") + layout.cells(row, "remark"))
        if others:
            return self._other(row, others[0])
        status = layout.cell(row, "status") if is_unfilled(layout.cell(row, "status")) else ""
        status = status or next(filter(is_withdrawal, layout.cells(row, "remark")), "")
        if status and not (figures.is_filled and figures.price):
            return self._skip(row, OTHER, _("An order that was not filled, or not in full: {status}.", status=status))
        if is_cash(security_of(layout, row)[0], layout.cell(row, "asset")):
            return self._skip(row, OTHER, _("A repo or a change of currency."))
        return None

    def _fill(self, row: Row, day: date | None, figures: Figures, parent: Fill | None) -> Fill | Skipped:
        layout = self.layout
        symbol, name = (parent.symbol, parent.name) if parent else security_of(layout, row)
        side = parent.side if parent else self._said_side(row) or self._signed_side(row, figures)
        if not side and (words := [cell for cell in layout.cells(row, "side") if meaning(cell) == "unknown"]):
            if not (symbol and figures.quantity and figures.price):
                return self._other(row, words[0])
            return self._skip(row, UNREADABLE, _("“{value}” is neither a purchase nor a sale.", value=words[0][:40]))
        if figures.fault:
            return self._skip(row, UNREADABLE, _("“{value}” is not a number.", value=figures.fault[:40]))
        if not figures.quantity or not figures.price:
            code = UNREADABLE if side and figures.quantity != 0 and figures.price != 0 else OTHER
            return self._skip(row, code, _("It has no quantity or no price."))
        if not symbol:
            return self._skip(row, OTHER, _("It names no security."))
        if not day:
            return self._skip(row, UNREADABLE, _("It has no date that can be read."))
        if not side:
            return self._skip(row, UNREADABLE, _("It does not say whether it is a purchase or a sale."))
        return Fill(
            row.line,
            day,
            symbol,
            side,
            abs(figures.quantity),
            abs(figures.price),
            clock_of(layout, row, self.days.place),
            name,
            currency_of(layout, row) or (parent.currency if parent else ""),
            parent.order if parent else self._order(row, day),
            parent.account if parent else account_mark(layout.cell(row, "account") or self.account),
        )

    def _continues(self, row: Row) -> bool:
        """In a list of orders, an order's further fills stand below it, with its own columns left empty."""
        layout = self.layout
        return bool(layout.places["placed"]) and not any(layout.cells(row, r) for r in ("symbol", "side", "placed"))

    def _said_side(self, row: Row) -> Side | None:
        cells = self.layout.cells
        said = chain(map(meaning, cells(row, "side")), map(opening_side, cells(row, "description")))
        return next((word for word in said if word in ("buy", "sell")), None)

    def _signed_side(self, row: Row, figures: Figures) -> Side | None:
        """A plus sign means a purchase only in a table that would show a sale otherwise."""
        if not figures.quantity or any(meaning(cell) != "neutral" for cell in self.layout.cells(row, "side")):
            return None
        if figures.quantity < 0:
            return "sell"
        if self._signs_quantities or (figures.amount or 0) < 0:
            return "buy"
        return "sell" if figures.amount and self._signs_amounts else None

    def _order(self, row: Row, day: date) -> str:
        number = self.layout.cell(row, "order").strip("0- ")
        # Mainland brokers number their orders afresh each day.
        is_daily = number.isdigit() and not self.layout.cell(self.layout.header, "order").isascii()
        return number and f"{day if is_daily else ''} {self.layout.cell(row, 'order')}"

    @cached_property
    def _level(self) -> str | None:
        """Interactive Brokers may list a trade as an order, as its executions and as tax lots."""
        present = {self.layout.cell(row, "level").lower() for row in self.rows}
        return next((level for level in _LEVELS if level in present), None)

    @cached_property
    def _signs_quantities(self) -> bool:
        shown = any((figures.quantity or 0) < 0 for figures in self.figures)
        return shown or bool(self.layout.words & SIGNED)

    @cached_property
    def _signs_amounts(self) -> bool:
        return any((figures.amount or 0) < 0 and figures.quantity and figures.price for figures in self.figures)

    def _other(self, row: Row, words: str) -> Skipped:
        return self._skip(row, OTHER, _("Not a purchase or a sale: {words}.", words=first_line(words, 40)))

    def _skip(self, row: Row, code: str, reason: str) -> Skipped:
        return Skipped(row.line, code, reason, self.table.name)


def _with_side_by_content(layout: Layout, rows: list[Row]) -> Layout:
    """Whatever its header, a column that says buy or sell in most rows is the side."""
    if any(meaning(cell) in ("buy", "sell") for row in rows for cell in layout.cells(row, "side")):
        return layout
    taken = {place for role in ("symbol", "name", "description") for place in layout.places[role]}
    for place in sorted(set(range(len(layout.header.cells))) - taken):
        cells = [cell for row in rows if len(cell := row.cell(place)) > 1 or not cell.isascii()]
        if 2 * sum(len(cell) < 20 and meaning(cell) in ("buy", "sell") for cell in cells) > len(cells):
            return replace(layout, places=layout.places | {"side": [place, *layout.places["side"]]})
    return layout
