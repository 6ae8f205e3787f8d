"""An index's returns month by month, what followed any month's end, and the spread of such figures."""

import math
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from itertools import pairwise
from statistics import median
from typing import Any

from rhymebook.market.base_rates import INDEX_NAMES
from rhymebook.market.series import Points
from rhymebook.market.shipped import shipped
from rhymebook.model.event import HORIZON

HORIZONS = (3, 6, 12, 24, 60)  # months

Returns = dict[int, float]  # in percent, by the number of the month


@dataclass(frozen=True)
class Spread:
    """Some changes in percent: how many, how many were gains, the middle one and the extremes."""

    count: int
    higher: int
    median: float
    low: float
    high: float

    def as_json(self) -> dict[str, Any]:
        return {name: round(value, 2) for name, value in asdict(self).items()}


def spread(changes: Iterable[float | None]) -> Spread | None:
    """Of those that are known; None where none is.

    >>> spread([4, None, -2, 10])
    Spread(count=3, higher=2, median=4, low=-2, high=10)
    """
    known = [change for change in changes if change is not None]
    return Spread(len(known), sum(x > 0 for x in known), median(known), min(known), max(known)) if known else None


def month_of(day: date) -> int:
    """Months are numbered in one run, so that the next is one more."""
    return 12 * day.year + day.month - 1


def month_start(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)


def month_end(month: int) -> date:
    return month_start(month + 1) - timedelta(days=1)


def last_whole_month(day: date) -> int:
    """The latest month that was over by the end of `day`."""
    return month_of(day) - (day.day < 28 or day != month_end(month_of(day)))


def month_ends(points: Points) -> dict[int, float]:
    """The last value of each month that the series sees to its end."""
    last = last_whole_month(points.days[-1])
    return {month_of(day): value for day, value in points.as_dict().items() if month_of(day) <= last}


def returns_of(closes: Points) -> Returns:
    """A month with no close, as when an exchange was shut, has no change."""
    ends = month_ends(closes)
    found = dict.fromkeys(range(min(ends, default=0) + 1, max(ends, default=0)), 0.0)
    return found | {month: 100 * (close / before) - 100 for (_, before), (month, close) in pairwise(ends.items())}


def unpacked(packed: dict[str, Any]) -> Returns:
    """Returns as they are shipped: the first month, and a figure for each from there on."""
    return dict(enumerate(packed["returns"], month_of(date.fromisoformat(packed["first"]))))


def index_returns(index: str, own: Points | None, as_of: date) -> Returns:
    """The shipped returns under those of the user's `own` closes, up to a day."""
    found = unpacked(shipped(index)["months"]) if index in INDEX_NAMES else {}
    return known_by(found | (returns_of(own) if own else {}), as_of)


def known_by(returns: Returns, as_of: date) -> Returns:
    last = last_whole_month(as_of)
    return {month: change for month, change in returns.items() if month <= last}


def change_after(returns: Returns, month: int, months: int) -> float | None:
    """In percent, from the end of a month to so many later; None where one of them is not known."""
    try:
        return 100 * math.prod([1 + returns[later] / 100 for later in range(month + 1, month + months + 1)]) - 100
    except KeyError:
        return None


def base_rate(returns: Returns, months: int) -> Spread | None:
    """What followed every month's end that has two years after it, as in the base rates beside the events."""
    return spread(change_after(returns, month - 1, months) for month in returns if month - 1 + HORIZON in returns)
