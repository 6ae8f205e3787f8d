"""Splits: finding them in a file's own columns, and putting closes on the footing of the latest.

A jump in the close is never enough, since it may be a crash. Some other column must tell what the close before was
worth in today's shares.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from datetime import date
from itertools import accumulate, pairwise
from operator import mul
from types import MappingProxyType

from rhymebook.market.highs import FRESH

Values = Mapping[date, float]
Splits = Mapping[date, float]  # by the first day on the new footing: new shares for each old one

NO_SPLITS: Splits = MappingProxyType({})
SMALLEST_SPLIT = 1.09  # as a ratio; a smaller step is taken for a dividend


def adjusted(closes: Values, splits: Splits) -> dict[date, float]:
    """Each close divided by all later splits.

    >>> list(adjusted({date(2024, 6, 7): 1200, date(2024, 6, 10): 121}, {date(2024, 6, 10): 10}).values())
    [120.0, 121.0]
    """
    days, products = sorted(splits), _products(splits)
    return {day: _divided(close, products[bisect_right(days, day)]) for day, close in closes.items()}


def still_to_apply(closes: Values, declared: Splits) -> dict[date, float]:
    """Those of the declared splits across which the closes step. Yahoo Finance declares them, but has applied them."""
    days, found = sorted(closes), {}
    for day, ratio in declared.items():
        place = bisect_left(days, day)
        if 0 < place < len(days):
            step = closes[days[place - 1]] / closes[days[place]]
            if _apart(step, ratio) < _apart(step, 1):
                found[day] = ratio
    return found


def by_factor(closes: Values, factors: Values, smallest: float = SMALLEST_SPLIT) -> dict[date, float]:
    """Where a running factor of adjustment steps. An adjusted close gives one, when divided by the close."""
    days = [day for day in sorted(closes) if factors.get(day, 0) > 0]
    steps = {day: factors[day] / factors[before] for before, day in pairwise(days)}
    if 2 * sum(_apart(step, 1) < 0.01 for step in steps.values()) < len(steps) - 1:
        return {}  # It hardly ever holds still, so it is no such factor.
    return {day: step for day, step in steps.items() if is_beyond(step, smallest)}


def by_previous_close(closes: Values, previous: Values, smallest: float = SMALLEST_SPLIT) -> dict[date, float]:
    """Where the close before, as a day's own row gives it, is not the close of the row before.

    On nearly all other days the two must agree: that shows that the column is understood and that no rows are missing.
    """
    pairs = [(a, b) for a, b in pairwise(sorted(closes)) if previous.get(b, 0) > 0 and b - a <= FRESH]
    steps = {day: closes[before] / previous[day] for before, day in pairs}
    agreeing = sum(_apart(steps[b], 1) <= 1e-4 + 0.05 * _apart(closes[a], closes[b]) for a, b in pairs)
    if agreeing < max(1, 0.8 * len(pairs) - 1):
        return {}
    return {day: step for day, step in steps.items() if is_beyond(step, smallest)}


def before_change(closes: Values, changes: Values) -> dict[date, float]:
    """The close before each day, from its change in money."""
    return _each(closes, changes, lambda close, change: close - change)


def before_return(closes: Values, returns: Values, unit: float = 100) -> dict[date, float]:
    """The close before each day, from its change in percent, or with a `unit` of 1 as a fraction."""
    return _each(closes, returns, lambda close, change: close / (1 + change / unit) if change > -unit else 0)


def restated(stored: Values, new: Values, splits: Splits) -> dict[date, float]:
    """Stored closes on the footing of `new`, which allows for `splits`.

    The stored ones may allow for none of them, or for the earlier ones, or for all: whichever brings them nearest to
    the new. Those from before `new` begins go with the last of them.
    """
    if not (stored and splits):
        return dict(stored)
    split_days, products, days = sorted(splits), _products(splits), sorted(new)
    anchor = max((day for day in stored if day <= days[0]), default=days[0])

    def factor(day: date) -> float:
        near = new[days[min(bisect_left(days, day), len(days) - 1)]]
        possible = products[bisect_right(split_days, day) :]
        return min(possible, key=lambda product: abs(stored[day] / product - near))

    return {day: _divided(close, factor(max(day, anchor))) for day, close in stored.items()}


def is_beyond(ratio: float, limit: float) -> bool:
    """Whether a ratio, up or down, is larger than the limit."""
    return max(ratio, 1 / ratio) > limit


def _products(splits: Splits) -> list[float]:
    """For each split in order of date, the product of it and all later ones; then 1."""
    latest_first = (splits[day] for day in sorted(splits, reverse=True))
    return list(accumulate(latest_first, mul, initial=1.0))[::-1]


def _divided(close: float, factor: float) -> float:
    return float(close) if factor == 1 else float(f"{close / factor:.8g}")


def _each(closes: Values, others: Values, combine: Callable[[float, float], float]) -> dict[date, float]:
    return {day: combine(close, others[day]) for day, close in closes.items() if day in others}


def _apart(one: float, other: float) -> float:
    return abs(math.log(one / other))
