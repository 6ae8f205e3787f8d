"""A row's quantity, price and amount."""

import re
from itertools import product
from math import isclose, prod
from typing import NamedTuple

from rhymebook.exchange.brokers.comments import Comment
from rhymebook.exchange.brokers.layouts import FILLED, Layout
from rhymebook.tables import Row, Table, is_missing, read_numbers

COSTS = 0.02  # how far fees may take an amount from quantity times price

_AT_PRICE = re.compile(r"([-+]?\d[\d.,]*) ?@ ?(\d[\d.,]*)")
_UNIT = re.compile(r"^@ ?| ?(股|份|张|株|口|shares?|shs|stk\.?)$", re.IGNORECASE)


class Figures(NamedTuple):
    quantity: float | None
    price: float | None
    amount: float | None
    gross: float | None  # the amount before fees, where a column gives it
    fees: float | None  # None if one of them is no number
    ordered: float
    is_filled: bool  # the quantity is what was filled, and not what was ordered
    fault: str  # a quantity or a price that is no number


class _Texts(NamedTuple):
    quantity: str
    price: str
    is_filled: bool


def read_figures(
    table: Table, layout: Layout, rows: list[Row], comments: list[Comment | None], decimal_comma: bool | None
) -> list[Figures]:
    texts = [_texts(layout, row, comment) for row, comment in zip(rows, comments, strict=True)]
    traded = [cell for text in texts for cell in (text.quantity, text.price)]
    readings = _readings(traded, table, decimal_comma)

    def column(places: list[int]) -> list[float | None]:
        """Only where it gives the price does a doubtful amount call for a question."""
        if not places:
            return [None] * len(rows)
        cells = [row.cell(places[0]) for row in rows]
        likely = table.decimal_comma_in(cells, decimal_comma)
        return read_numbers(cells, bool(likely) if layout.has("price") else likely)

    amounts, grosses, debits, credits = (column(layout.places[role]) for role in ("amount", "gross", "debit", "credit"))
    fees = {place: column([place]) for place in layout.places["fees"]}
    ordered = column(layout.ordered_places)
    figures = []
    for number, text in enumerate(texts):
        amount = amounts[number] or grosses[number] or abs(credits[number] or 0) - abs(debits[number] or 0) or None
        quantity, price = _agreed(readings[2 * number], readings[2 * number + 1], amount)
        cells = ((text.quantity, quantity), (text.price, price))
        fault = next((cell for cell, value in cells if value is None and not is_missing(cell)), "")
        given = [fee[number] for place, fee in fees.items() if not is_missing(rows[number].cell(place))]
        costs = None if None in given else sum(abs(fee or 0) for fee in given)
        is_filled, size = text.is_filled and bool(quantity), abs(ordered[number] or 0)
        figures.append(Figures(quantity, price, amount, grosses[number], costs, size, is_filled, fault))
    return figures


def price_from_amount(figures: Figures, *, is_purchase: bool, is_net: bool) -> float | None:
    """The amount before fees, over the quantity.

    >>> price_from_amount(Figures(5, None, -691, None, 1, 0, True, ""), is_purchase=True, is_net=True)
    138.0
    """
    if not (figures.quantity and figures.amount) or figures.fees is None:
        return None
    fees = figures.fees * is_net * (-1 if is_purchase else 1)
    value = abs(figures.gross) if figures.gross else abs(figures.amount) + fees
    return float(f"{value / abs(figures.quantity):.8g}") if value > 0 else None


def _readings(cells: list[str], table: Table, decimal_comma: bool | None) -> list[list[float]]:
    """What each cell could be, likeliest first. A spreadsheet may rewrite some cells' marks and leave the rest."""
    if decimal_comma is not None:
        columns = [read_numbers(cells, decimal_comma)]
    else:
        likely = table.decimal_comma_in(cells)
        columns = [read_numbers(cells, likely), read_numbers(cells, not likely)]
    return [[number for number in numbers if number is not None] for numbers in zip(*columns, strict=True)]


def _agreed(quantities: list[float], prices: list[float], amount: float | None) -> tuple[float | None, float | None]:
    """Where 2,000 could be two or two thousand, the row's amount has the last word."""
    pairs = product(quantities, prices)
    agreed = (pair for pair in pairs if amount and isclose(abs(prod(pair)), abs(amount), rel_tol=COSTS))
    return next(agreed, (next(iter(quantities), None), next(iter(prices), None)))


def _texts(layout: Layout, row: Row, comment: Comment | None) -> _Texts:
    """From their own columns, else from one cell such as 300@365.80, else from a comment."""
    quantity, price = (_UNIT.sub("", layout.cell(row, role)) for role in ("quantity", "price"))
    if is_missing(quantity) and (both := _AT_PRICE.search(layout.cell(row, "at_price")[:200])):
        return _Texts(both[1], both[2], True)
    if comment:
        quantity = comment.quantity if is_missing(quantity) else quantity
        price = comment.price if is_missing(price) else price
    return _Texts(quantity, price, not FILLED.isdisjoint(layout.heading("quantity")))
