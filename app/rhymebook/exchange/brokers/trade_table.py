"""One table of trades, row by row: the fill that each row is, or why it is none."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import chain
from math import isclose
from typing import NamedTuple

from rhymebook.exchange.brokers import words
from rhymebook.exchange.brokers.amounts import Figures, price_from_amount, read_figures
from rhymebook.exchange.brokers.comments import Comment, read_comment
from rhymebook.exchange.brokers.days import clock_of, read_days
from rhymebook.exchange.brokers.fills import NOT_DATA, OTHER, UNREADABLE, Fill, Order, Side, Skipped
from rhymebook.exchange.brokers.layouts import SIGNED, Layout, Section
from rhymebook.exchange.brokers.securities import Security, currency_of, security_of
from rhymebook.exchange.brokers.split_rows import SplitRow, split_row
from rhymebook.exchange.brokers.words import meaning
from rhymebook.i18n import _
from rhymebook.progress import Progress, tracked
from rhymebook.tables import Row, is_date
from rhymebook.tables.headers import Answers, labels
from rhymebook.text import first_line

_LEVELS = ("execution", "trade", "order")  # finest first
_NET = re.compile("net|total|cash|booked|发生|清算|变动|净|确认|受渡")
_AVERAGE = re.compile("avg|average|均价")
_OPENS_OR_CLOSES = re.compile(r"\b[bs]t[oc]\b|to[ _](open|close)", re.IGNORECASE)
_OF_OPTIONS = re.compile(rf"{_OPENS_OR_CLOSES.pattern}|\b(call|put|option)s?\b", re.IGNORECASE)
_CONTRACT_SIZE = 100
_FAR = 300  # times an amount: more than pence, a contract's size or the yen would explain


class _Line(NamedTuple):
    row: Row
    day: date | None
    figures: Figures
    comment: Comment | None
    said: Side | None  # the side, where words give it


class TradeTable:
    def __init__(self, section: Section, layout: Layout, answers: Answers) -> None:
        self.section = section
        self.rows = rows = section.rows
        self.layout = layout = _with_side_by_content(layout, rows)
        self.days = read_days(layout, rows, answers.get("day_first"))
        comments = [comment_of(layout, row) for row in rows]
        figures = read_figures(section.table, layout, rows, comments, answers.get("decimal_comma"))
        sides = [said_side(layout, row, comment) for row, comment in zip(rows, comments, strict=True)]
        self._lines = list(map(_Line, rows, self.days.days, figures, comments, sides))
        self.notes = [self.days.note] if self.days.note else []

    @property
    def lists_orders(self) -> bool:
        return self.days.place in self.layout.places["placed"]

    @property
    def lacks_sides(self) -> bool:
        return not any(line.said or self._signed_side(line) for line in self._lines)

    @cached_property
    def says_sides(self) -> bool:
        return any(line.said for line in self._lines)

    @property
    def columns(self) -> dict[str, str]:
        """The header that served each role."""
        used = {} if self.days.place is None else {"date": labels(self.layout.header)[self.days.place]}
        return self.layout.columns | used

    def read(self, progress: Progress) -> Iterator[Fill | Skipped]:
        above: Fill | Skipped | None = None
        for line in tracked(progress, self._lines, _("Reading trades")):
            parent = above if isinstance(above, Fill) and self._continues(line.row) else None
            security, cancels = security_of(self.layout, line.row, line.comment), self._cancels(line)
            above = self._not_a_trade(line, security, cancels=cancels) or self._fill(
                line, security, parent, cancels=cancels
            )
            yield above

    def splits(self) -> Iterator[SplitRow]:
        layout = self.layout
        for row, day, figures, comment, said in self._lines:
            if day and not (said and figures.price):
                # Where money moved, "split" in a description is more likely part of a name.
                roles = ("side",) if figures.amount else ("side", "description", "remark")
                texts = [cell for role in roles for cell in layout.cells(row, role)]
                if figures.amount and any(map(words.is_income, texts)):
                    continue
                symbol = security_of(layout, row, comment).symbol
                if symbol and (split := split_row(texts, day, symbol, figures.quantity or 0, self._account(row))):
                    yield split

    def _account(self, row: Row) -> str:
        return self.layout.cell(row, "account") or self.section.account

    def _not_a_trade(self, line: _Line, security: Security, *, cancels: bool) -> Skipped | None:
        layout, row, figures = self.layout, line.row, line.figures
        if layout.places["level"] and layout.cell(row, "level").lower() != self._level:
            return self._skip(row, NOT_DATA, _("A total or a detail of trades that are listed elsewhere."))
        if not line.day and not (figures.quantity and figures.price) and not line.said:
            return self._skip(row, NOT_DATA, _("A title, a total or a note."))
        others = [cell for cell in layout.cells(row, "side") if meaning(cell) == "other"]
        others += filter(words.is_other_business, layout.cells(row, "remark"))
        if not cancels:
            others += filter(words.is_void, layout.cells(row, "status") + layout.cells(row, "remark"))
            voided = layout.cell(row, "voided")
            if words.is_yes(voided) or is_date(voided):
                others.append(layout.cell(layout.header, "voided"))
        if not line.said and (figures.amount or 0) >= 0:
            others += filter(words.is_income, layout.cells(row, "description") + layout.cells(row, "remark"))
        if others:
            return self._other(row, others[0])
        if self._is_reinvested(row, security):
            return self._skip(row, OTHER, _("A reinvested dividend, which is no decision."))
        status = "" if cancels else self._open_status(row)
        has_a_fill = figures.is_filled and (figures.price or (figures.amount and not layout.has("price")))
        if status and (not has_a_fill or words.has_no_fill(status)):
            return self._skip(row, OTHER, _("An order that was not filled, or not in full: {status}.", status=status))
        if self._is_cash(row, security.symbol):
            return self._skip(row, OTHER, _("A repo or a change of currency."))
        return None

    def _fill(self, line: _Line, security: Security, parent: Fill | None, *, cancels: bool) -> Fill | Skipped:
        layout, (row, day, figures, comment, _said) = self.layout, line
        if parent:
            security = Security(parent.symbol, parent.name, other_symbols=parent.other_symbols)
        side = parent.side if parent else line.said or self._signed_side(line, cancels=cancels)
        if not side and (unknown := [cell for cell in layout.cells(row, "side") if meaning(cell) == "unknown"]):
            if not (security.symbol and figures.quantity and (figures.price or figures.amount)):
                return self._other(row, unknown[0])
            return self._skip(row, UNREADABLE, _("“{value}” is neither a purchase nor a sale.", value=unknown[0][:40]))
        if figures.fault:
            return self._skip(row, UNREADABLE, _("“{value}” is not a number.", value=figures.fault[:40]))
        price = self._worked_out(line, security, side) if figures.price is None else figures.price
        if not figures.quantity or not (price or cancels):
            is_traded = (side or (figures.quantity and figures.amount)) and figures.quantity != 0 and price != 0
            return self._skip(row, UNREADABLE if is_traded else OTHER, _("It has no quantity or no price."))
        if (
            comment
            and figures.amount
            and price
            and not 1 / _FAR < abs(figures.quantity * price / figures.amount) < _FAR
        ):
            return self._skip(row, UNREADABLE, _("Its quantity and price do not fit its amount."))
        if not security.symbol:
            return self._skip(row, UNREADABLE if line.said else OTHER, _("It names no security."))
        if security._replace(is_option=security.is_option or self._is_in_contracts(line)).lacks_contract:
            return self._skip(row, UNREADABLE, _("It is an option, but gives no strike or expiry."))
        if not day:
            return self._skip(row, UNREADABLE, _("It has no date that can be read."))
        if not side:
            return self._skip(row, UNREADABLE, _("It does not say whether it is a purchase or a sale."))
        printed = (figures.amount if self._signs_amounts else figures.quantity) or 0
        return Fill(
            row.line,
            day,
            security.symbol,
            side,
            abs(figures.quantity),
            abs(price or 0),
            clock_of(layout, row, self.days.place),
            security.name,
            (comment and comment.currency) or currency_of(layout, row) or (parent.currency if parent else ""),
            parent.order if parent else self._order(line, day),
            parent.account if parent else self._account(row),
            self.section.table.name,
            security.other_symbols,
            (printed > 0) - (printed < 0),
            cancels,
        )

    def _continues(self, row: Row) -> bool:
        """In a list of orders, an order's further fills stand below it, with its own columns left empty."""
        layout = self.layout
        return layout.has("placed") and not any(layout.cells(row, role) for role in ("symbol", "side", "placed"))

    def _open_status(self, row: Row) -> str:
        """The status of an order that has not been filled in full."""
        status = self.layout.cell(row, "status")
        remarked = filter(words.is_withdrawal, self.layout.cells(row, "remark"))
        return status if words.is_unfilled(status) else next(remarked, "")

    def _flags(self, row: Row) -> list[str]:
        """Interactive Brokers' codes, as in O;P."""
        return self.layout.cell(row, "flags").split(";")

    def _is_reinvested(self, row: Row, security: Security) -> bool:
        texts = (cell for role in ("side", "description", "remark") for cell in self.layout.cells(row, role))
        return "R" in self._flags(row) or (security.symbol != "DRIP" and any(map(words.is_reinvestment, texts)))

    def _cancels(self, line: _Line) -> bool:
        """Whether the row undoes another: by its words, by a flag, or by turning a trade's signs."""
        layout, row = self.layout, line.row
        quantity, amount, status = line.figures.quantity or 0, line.figures.amount or 0, layout.cell(row, "status")
        is_turned = quantity < 0 if line.said == "buy" else line.said == "sell" and amount < 0 < quantity
        return (
            any(map(words.cancels, layout.cells(row, "side")))
            or any(map(words.tells_of_cancelling, layout.cells(row, "description") + layout.cells(row, "remark")))
            or words.is_reversal(status)
            or words.is_yes(layout.cell(row, "cancelling"))
            or "Ca" in self._flags(row)
            or (is_turned and words.cancels(status))
            or (is_turned and line.said == "buy" and amount > 0 and self._pays_for_shares)
        )

    def _signed_side(self, line: _Line, *, cancels: bool = False) -> Side | None:
        """A plus sign means a purchase only in a table that would show a sale otherwise. A cancellation turns it."""
        quantity, amount = line.figures.quantity, line.figures.amount or 0
        if not quantity or any(meaning(cell) != "neutral" for cell in self.layout.cells(line.row, "side")):
            return None
        if cancels:
            return "sell" if quantity > 0 and (amount < 0 or self._signs_quantities) else "buy"
        if quantity < 0:
            return "sell"
        if amount > 0 and self._signs_quantities and self._pays_for_shares:
            return None  # Shares and money both come in, as with a dividend.
        if self._signs_quantities or amount < 0:
            return "buy"
        return "sell" if amount and self._signs_amounts else None

    def _worked_out(self, line: _Line, security: Security, side: Side | None) -> float | None:
        """The price that an amount gives. That of an option or a CFD is not its quantity times its price."""
        is_geared = security.is_option or self.layout.cell(line.row, "asset").upper() == "CFD"
        if is_geared or _OPENS_OR_CLOSES.search(self.layout.cell(line.row, "side")):
            return None
        if not line.said and (self.layout.has("price") or self.says_sides):
            return None
        is_net = self._signs_amounts or any(map(_NET.search, self.layout.heading("amount")))
        price = price_from_amount(line.figures, is_purchase=side == "buy", is_net=is_net)
        note = _("Where the file gives no price, it is the amount before fees over the quantity.")
        if price and side and note not in self.notes:
            self.notes.append(note)
        return price

    def _is_in_contracts(self, line: _Line) -> bool:
        quantity, price, amount = (abs(figure or 0) for figure in line.figures[:3])
        is_hundredfold = isclose(amount, _CONTRACT_SIZE * quantity * price, rel_tol=0.3)
        return bool(amount) and is_hundredfold and any(map(_OF_OPTIONS.search, line.row.cells))

    def _order(self, line: _Line, day: date) -> Order:
        layout, figures = self.layout, line.figures
        printed = layout.cell(line.row, "order")
        # Mainland brokers number their orders afresh each day.
        is_daily = printed.strip("0- ").isdigit() and not layout.cell(layout.header, "order").isascii()
        number = printed.strip("0- ") and f"{day if is_daily else ''} {printed.lstrip('0')}"
        is_total = figures.ordered == abs(figures.quantity or 0) or any(map(_AVERAGE.search, layout.heading("price")))
        has_state = figures.is_filled and bool(layout.cell(line.row, "status"))
        return Order(number, figures.ordered, bool(self._open_status(line.row)), is_total, has_state)

    def _is_cash(self, row: Row, symbol: str) -> bool:
        """Under Security Type, Cash is a kind of account."""
        is_class = "securitytype" not in self.layout.heading("asset")
        return words.is_cash(symbol, self.layout.cell(row, "asset") if is_class else "")

    @cached_property
    def _level(self) -> str | None:
        """Interactive Brokers may list a trade as an order, as its executions and as tax lots."""
        present = {self.layout.cell(row, "level").lower() for row in self.rows}
        return next((level for level in _LEVELS if level in present), None)

    @cached_property
    def _signs_quantities(self) -> bool:
        shown = any((line.figures.quantity or 0) < 0 for line in self._lines)
        return shown or bool(self.layout.words & SIGNED)

    @cached_property
    def _signs_amounts(self) -> bool:
        traded = (line.figures for line in self._lines if line.figures.price or not self.layout.has("price"))
        return any((figures.amount or 0) < 0 and figures.quantity for figures in traded)

    @cached_property
    def _pays_for_shares(self) -> bool:
        """Whether a purchase shows shares coming in and money going out."""
        traded = (line for line in self._lines if not self._is_cash(line.row, self.layout.cell(line.row, "symbol")))
        paid = [line.figures.quantity for line in traded if line.figures.quantity and (line.figures.amount or 0) < 0]
        return bool(paid) and min(paid) > 0

    def _other(self, row: Row, said: str) -> Skipped:
        return self._skip(row, OTHER, _("Not a purchase or a sale: {words}.", words=first_line(said, 40)))

    def _skip(self, row: Row, code: str, reason: str) -> Skipped:
        return Skipped(row.line, code, reason, self.section.table.name)


def comment_of(layout: Layout, row: Row) -> Comment | None:
    """The trade that a row tells in words, where its columns leave something out."""
    if all(layout.cell(row, role).strip("-") for role in ("quantity", "price", "symbol")) and layout.cells(row, "side"):
        return None
    cells = (cell for role in ("description", "remark", "side") for cell in layout.cells(row, role))
    return next(filter(None, map(read_comment, cells)), None)


def said_side(layout: Layout, row: Row, comment: Comment | None) -> Side | None:
    told = [comment.side] if comment else map(words.opening_side, layout.cells(row, "description"))
    said = chain(map(meaning, layout.cells(row, "side")), told)
    return next((word for word in said if word in ("buy", "sell")), None)


def _with_side_by_content(layout: Layout, rows: list[Row]) -> Layout:
    """Whatever its header, a column that says buy, sell or dividend in most rows is the side."""
    if any(meaning(cell) in ("buy", "sell") for row in rows for cell in layout.cells(row, "side")):
        return layout
    taken = {place for role in ("symbol", "name", "description", "remark") for place in layout.places[role]}
    traded = [row for row in rows if re.search("[1-9]", layout.cell(row, "quantity"))] or rows
    for place in sorted(set(range(len(layout.header.cells))) - taken):
        cells = [cell for row in traded if len(cell := row.cell(place)) > 1 or not cell.isascii()]
        meant = [meaning(cell) for cell in cells if len(cell) < 30]
        sides = meant.count("buy") + meant.count("sell")
        if sides and 2 * (sides + meant.count("other")) > len(cells):
            return replace(layout, places=layout.places | {"side": [place, *layout.places["side"]]})
    return layout
