"""What a decision keeps of a broker's fills: their fingerprints in `trade_ids`, and a table of them in its body."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, time
from decimal import Decimal
from typing import NamedTuple, Self

from rhymebook.i18n import _

NO_TIME = "x"
FINGERPRINT = re.compile(
    r"\b([0-9a-f]{10})-(\d{4}|x)-(\d{1,9})(?:-([0-9a-f]{8}|[0-9a-f]{5}))?(?:-([op])([0-9a-f]{6}))?(-void)?\b"
)

_FIGURE = r"\d{1,30}(?:\.\d{1,30})?"
_ROW = re.compile(
    rf"^\| *(\d{{4}}-\d\d-\d\d)(?: (\d\d:\d\d:\d\d))? *\| *({_FIGURE}) *\| *({_FIGURE})(?: (\w+))? *\|$", re.MULTILINE
)
_TABLE = re.compile(rf"(?:^\|.*\|$\n?)+(?P<average>\n[^\n|]{{1,30}}[:：] ?{_FIGURE}(?: \w+)?$)?", re.MULTILINE)


class Fingerprint(NamedTuple):
    """As in `3fa9c2d1e0-0945-1-7be04c21-o5d10aa`."""

    terms: str  # a hash of the day, symbol, side, quantity and price
    minute: str
    number: int  # so that identical fills each have their own
    account: str = ""  # eight digits of its fingerprint; in older records, five of a quick hash
    order: str = ""  # a hash of its number
    is_open: bool = False  # the order was part-filled
    is_void: bool = False  # a later file cancelled the fill

    @classmethod
    def read(cls, text: str) -> Self | None:
        if not (found := FINGERPRINT.fullmatch(text)):
            return None
        terms, minute, number, account, state, order, void = found.groups("")
        return cls(terms, minute, int(number), account, order, state == "p", bool(void))

    def __str__(self) -> str:
        order = self.order and ("p" if self.is_open else "o") + self.order
        return "-".join(filter(None, [*map(str, self[:4]), order, "void" if self.is_void else ""]))


def fingerprints(trade_ids: Sequence[str]) -> list[Fingerprint]:
    return list(filter(None, map(Fingerprint.read, trade_ids)))


def other_accounts(one: str, other: str) -> bool:
    """Whether two fingerprints' accounts are known to differ. Marks of two kinds tell nothing."""
    return len(one) == len(other) and one != other


class Execution(NamedTuple):
    """A row of the table."""

    day: date
    clock: time | None
    quantity: float
    price: float
    currency: str


def figure(number: float) -> str:
    """
    >>> figure(1200.0), figure(0.1 + 0.2)
    ('1200', '0.3')
    """
    return format(Decimal(f"{number:.12g}"), "f")


def total(rows: Sequence[Execution]) -> float:
    return sum(row.quantity for row in rows)


def worth(rows: Sequence[Execution]) -> float:
    return sum(row.quantity * row.price for row in rows)


def average_price(rows: Sequence[Execution]) -> float:
    return worth(rows) / total(rows)


def price_in_words(price: float, currency: str) -> str:
    """An average, without the digits that division adds."""
    return f"{figure(float(f'{price:.7g}'))} {currency}".strip()


def as_table(rows: Sequence[Execution]) -> str:
    lines = [f"| {_('Date')} | {_('Quantity')} | {_('Price')} |", "|---|--:|--:|"]
    for row in rows:
        when, price = f"{row.day} {row.clock or ''}".strip(), f"{figure(row.price)} {row.currency}".strip()
        lines.append(f"| {when} | {figure(row.quantity)} | {price} |")
    if len(rows) > 1:
        lines += ["", _("Average price: {price}", price=price_in_words(average_price(rows), rows[0].currency))]
    return "\n".join(lines)


def executions_in(body: str) -> list[Execution]:
    """The rows of `as_table`, in whichever language it was written."""
    rows = []
    for day, clock, quantity, price, currency in _ROW.findall(body):
        with suppress(ValueError):
            moment = date.fromisoformat(day), time.fromisoformat(clock) if clock else None
            rows.append(Execution(*moment, float(quantity), float(price), currency))
    return [row for row in rows if row.quantity and row.price]


def with_executions(body: str, rows: Sequence[Execution]) -> str:
    """The body with these rows in its table, and the user's notes as they were."""
    old = next(table for table in _TABLE.finditer(body) if _ROW.search(table[0]))
    has_average = old["average"] and len(executions_in(old[0])) > 1
    end = old.end() if has_average else old.start() + old[0].rindex("|") + 1
    return body[: old.start()] + as_table(rows) + body[end:]
