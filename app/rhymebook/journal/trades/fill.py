"""What is read from a broker's file. None of it names an account or its holder."""

from dataclasses import dataclass, field
from datetime import date, time
from decimal import Decimal
from typing import Any, Literal

Side = Literal["buy", "sell"]

NOT_DATA = "not-data"  # a title, a total, a footer or a holding
OTHER = "other"  # a dividend, a transfer, an order that was not filled
UNREADABLE = "unreadable"  # may be a trade


@dataclass(frozen=True)
class Fill:
    line: int
    day: date
    symbol: str
    side: Side
    quantity: float
    price: float
    clock: time | None = None
    name: str = ""
    currency: str = ""
    order: str = ""  # tells one order from another within the file, and is never stored
    account: str = ""  # its mark, never its number

    def as_json(self) -> dict[str, Any]:
        return {
            "date": self.day.isoformat(),
            "symbol": self.symbol,
            "side": self.side,
            "quantity": self.quantity,
            "price": self.price,
        }


@dataclass(frozen=True)
class Skipped:
    line: int
    code: str
    reason: str
    sheet: str = ""

    def as_json(self) -> dict[str, Any]:
        return {"line": self.line, "reason": self.reason, "code": self.code, "sheet": self.sheet}


@dataclass(frozen=True)
class Statement:
    """Each row that is not blank is a fill, is skipped, or is the header of a table of trades."""

    fills: list[Fill]
    skipped: list[Skipped]
    headers: list[str]
    columns: dict[str, str]
    notes: list[str] = field(default_factory=list)


def figure(number: float) -> str:
    """
    >>> figure(1200.0), figure(0.1 + 0.2)
    ('1200', '0.3')
    """
    return format(Decimal(f"{number:.12g}"), "f")
