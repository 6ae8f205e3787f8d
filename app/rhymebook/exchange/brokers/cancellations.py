"""Rows that take back other rows: cancellations, reversals, and the earlier states of an order."""

from collections import defaultdict
from dataclasses import replace
from datetime import timedelta
from math import isclose
from typing import Literal, NamedTuple

from rhymebook.exchange.brokers.fills import Fill, Skipped
from rhymebook.i18n import _
from rhymebook.text import letters_of

_LOOK_BACK = 200  # fills of one security and quantity
_SOON = timedelta(days=7)


class Cancelled(NamedTuple):
    """A trade that did not stand, and that an earlier import may have taken.

    It is `above` its cancellation in time; or `below` it, and so perhaps the rebooked one; or `absent` from the file.
    """

    fill: Fill
    line: int  # of the cancellation
    place: Literal["above", "below", "absent"]


class Standing(NamedTuple):
    fills: list[Fill]
    skipped: list[Skipped]
    cancelled: list[Cancelled]


def standing(rows: list[Fill]) -> Standing:
    """The fills that stand, in the file's order. Each cancellation takes one trade with it."""
    direction = -1 if rows and rows[0].day > rows[-1].day else 1
    in_time = sorted(range(len(rows)), key=lambda n: (rows[n].day, rows[n].cancels, direction * n))
    signs = {(row.side, row.sign) for row in rows if not row.cancels}
    turning = {side for side, sign in signs if sign and (side, -sign) in signs}
    booked: dict[tuple[str, float, str], list[int]] = defaultdict(list)
    reasons: dict[int, str] = {}
    cancelled = []
    for number in in_time:
        row = rows[number]
        earlier = booked[letters_of(row.symbol), row.quantity, row.account]
        alike = (
            [n for n in earlier[-_LOOK_BACK:] if _undoes(row, rows[n])] if row.cancels or row.side in turning else []
        )
        if alike:
            later = {n: rows[n].day == row.day and direction * (n - number) > 0 for n in alike}
            original = max(reversed(alike), key=lambda n: _likeness(row, rows[n], is_later=later[n]))
            earlier.remove(original)
            reasons[original] = _("Cancelled on line {line}.", line=row.line)
            reasons[number] = _("It cancels the trade on line {line}.", line=rows[original].line)
            cancelled.append(Cancelled(rows[original], row.line, "below" if later[original] else "above"))
        elif row.cancels:
            reasons[number] = _("It cancels a trade that is not in this file.")
            cancelled.append(Cancelled(replace(row, cancels=False), row.line, "absent"))
        else:
            earlier.append(number)
    reasons |= _earlier_states({number: row for number, row in enumerate(rows) if number not in reasons})
    fills = [row for number, row in enumerate(rows) if number not in reasons]
    return Standing(fills, [rows[number].skipped(reason) for number, reason in reasons.items()], cancelled)


def _undoes(row: Fill, trade: Fill) -> bool:
    """Some brokers have no word for it, and repeat the row with its signs turned."""
    is_turned = row.side == trade.side and row.sign * trade.sign < 0
    return (row.cancels or is_turned) and (not row.price or isclose(row.price, trade.price, rel_tol=1e-6))


def _likeness(row: Fill, trade: Fill, *, is_later: bool) -> tuple[bool, ...]:
    same_order = bool(row.order.number) and row.order.number == trade.order.number
    same_moment = bool(row.clock) and (row.day, row.clock) == (trade.day, trade.clock)
    return row.side == trade.side, same_order, same_moment, row.day - trade.day <= _SOON, not is_later


def _earlier_states(rows: dict[int, Fill]) -> dict[int, str]:
    """An order may stand twice: part-filled, and then with all that it has filled."""
    orders = defaultdict(list)
    for number, row in rows.items():
        if row.order.number:
            orders[row.order.number, row.symbol, row.side, row.account].append(number)
    reasons: dict[int, str] = {}
    for numbers in orders.values():
        last = max((rows[n] for n in numbers), key=lambda row: (row.quantity, not row.order.is_open))
        size, filled = max(rows[n].order.size for n in numbers), sum(rows[n].quantity for n in numbers)
        if filled > size * (1 + 1e-9) if size else not last.order.is_open:
            reason = _("An earlier state of the order on line {line}.", line=last.line)
            earlier = (n for n in numbers if rows[n].quantity < last.quantity)
            reasons |= {n: reason for n in earlier if rows[n].order.is_open or last.quantity == size}
    return reasons
