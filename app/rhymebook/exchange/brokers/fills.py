"""What a row of a broker's file turns out to be: a fill, or something else."""

from dataclasses import dataclass, field
from datetime import date, time
from typing import Any, Literal

Side = Literal["buy", "sell"]

NOT_DATA = "not-data"  # a title, a total, a footer or a holding
OTHER = "other"  # a dividend, a transfer, an order that was not filled, a cancelled trade
UNREADABLE = "unreadable"  # may be a trade


@dataclass(frozen=True)
class Skipped:
    line: int
    code: str
    reason: str
    sheet: str = ""

    def as_json(self) -> dict[str, Any]:
        return {"line": self.line, "reason": self.reason, "code": self.code, "sheet": self.sheet}


@dataclass(frozen=True)
class Order:
    """What a row says of the order that it belongs to."""

    number: str = ""  # tells one order from another, and is never stored
    size: float = 0  # what was ordered, where the file says
    is_open: bool = False  # part-filled
    is_total: bool = False  # the row gives all that the order has filled so far
    has_state: bool = False  # the row gives a status and what was filled, so an earlier file may have given less


@dataclass(frozen=True)
class Fill:
    line: int
    day: date
    symbol: str
    side: Side
    quantity: float
    price: float  # 0 only in a cancellation that gives none
    clock: time | None = None
    name: str = ""
    currency: str = ""
    order: Order = field(default_factory=Order)
    account: str = ""  # as printed, and never stored
    sheet: str = ""
    other_symbols: tuple[str, ...] = ()  # under which it may have been imported before
    sign: int = 0  # of its amount or quantity as printed
    cancels: bool = False  # the row undoes the fill that it describes
    clients: tuple[str, ...] = ()

    def skipped(self, reason: str) -> Skipped:
        return Skipped(self.line, OTHER, reason, self.sheet)

    def as_json(self) -> dict[str, Any]:
        return {
            "date": self.day.isoformat(),
            "symbol": self.symbol,
            "side": self.side,
            "quantity": self.quantity,
            "price": self.price,
        }
