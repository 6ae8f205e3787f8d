"""How well probabilities matched what happened."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

Forecasts = Sequence[tuple[float, bool]]  # a probability, and whether the claim came true

FINE_BINS_FROM = 100  # forecasts; with fewer, ten bins would be mostly empty
_Z = 1.96  # 95%


@dataclass(frozen=True)
class Share:
    """`hits` of `count`, with its 95% interval."""

    count: int
    hits: int
    rate: float | None
    low: float
    high: float


@dataclass(frozen=True)
class Bin:
    start: float  # inclusive; the last bin holds 1 too
    end: float
    mean_probability: float
    came_true: Share


def share(results: Sequence[bool]) -> Share:
    """With Wilson's interval, which stays honest for a handful of cases.

    >>> found = share([True] * 8 + [False] * 2)
    >>> found.rate, round(found.low, 3), round(found.high, 3)
    (0.8, 0.49, 0.943)
    """
    count, hits = len(results), sum(results)
    if not count:
        return Share(0, 0, None, 0.0, 1.0)
    middle = (hits + _Z**2 / 2) / (count + _Z**2)
    half = _Z * math.sqrt(hits * (count - hits) / count + _Z**2 / 4) / (count + _Z**2)
    return Share(count, hits, hits / count, max(0.0, middle - half), min(1.0, middle + half))


def brier(forecasts: Forecasts) -> float | None:
    """The mean of (p − outcome)². 0 is perfect; always saying 50% scores 0.25.

    >>> round(brier([(0.9, True), (0.7, False)]), 2)
    0.25
    """
    return fmean([(probability - happened) ** 2 for probability, happened in forecasts]) if forecasts else None


def brier_of_base_rate(forecasts: Forecasts) -> float | None:
    """The score of always stating the share of claims that came true: the one to beat."""
    rate = share([happened for _probability, happened in forecasts]).rate
    return None if rate is None else rate * (1 - rate)


def calibration(forecasts: Forecasts) -> list[Bin]:
    """The bins that hold a forecast."""
    count = 10 if len(forecasts) >= FINE_BINS_FROM else 5
    members: dict[int, list[tuple[float, bool]]] = {}
    for forecast in forecasts:
        # The hair more keeps 0.6 · 5 = 2.9999… out of the bin below.
        members.setdefault(min(int(forecast[0] * count + 1e-9), count - 1), []).append(forecast)
    return [
        Bin(number / count, (number + 1) / count, fmean([p for p, _hit in held]), share([hit for _p, hit in held]))
        for number, held in sorted(members.items())
    ]
