"""Every fall of a given depth, found by a rule and not by hindsight, and what followed it.

A fall is reached at the first close that is so many percent below the highest of the 365 days up to it. No other begins
until the index makes a new 365-day high. All is measured from the close at which it was reached, where a client stands.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from rhymebook.market.highs import YEAR, highs
from rhymebook.market.monthly_returns import HORIZONS
from rhymebook.market.series import Points
from rhymebook.market.shipped import shipped
from rhymebook.model.dates import add_months

SHIPPED_DEPTHS = range(5, 51)  # percent
LONGEST = HORIZONS[-1]  # months


@dataclass(frozen=True)
class Case:
    """One fall. Changes are in percent, and what is not yet known is None."""

    peak: date
    reached: date
    fall: float  # from the peak, on the day that it was reached
    low: date | None
    further_fall: float | None  # to the low; so far, in a fall that has not ended
    ended: date | None  # the next 365-day high
    recovered: date | None  # the first close back at the peak's
    path: Sequence[float]  # by months from 0, as far as they are known

    @property
    def days(self) -> int:
        """How long it took to come."""
        return (self.reached - self.peak).days

    def after(self, months: int) -> float | None:
        return self.path[months] if months < len(self.path) else None

    def as_of(self, day: date) -> "Case":
        """The case less every figure that needed a later close."""
        path = [change for months, change in enumerate(self.path) if add_months(self.reached, months) <= day]
        known = replace(self, path=path, recovered=self.recovered if (self.recovered or day) <= day else None)
        return known if self.ended and self.ended <= day else replace(known, low=None, further_fall=None, ended=None)

    def as_json(self) -> dict[str, Any]:
        days = {name: getattr(self, name) for name in ("peak", "reached", "low", "ended", "recovered")}
        return {name: day and day.isoformat() for name, day in days.items()} | {
            "fall": self.fall,
            "further_fall": self.further_fall,
            "after": {str(months): self.after(months) for months in HORIZONS},
        }


class Falls:
    """The falls in a series of closes."""

    def __init__(self, closes: Points) -> None:
        self.days, self.closes = closes.days, closes.values
        self.highs = highs(closes)

    def of_depth(self, depth: float) -> list[Case]:
        """Oldest first."""
        return [self.case(self.days[self.highs[place]], self.days[place]) for place in self._reached(depth)]

    def case(self, peak: date, reached: date) -> Case:
        """The fall between two of the series' days, with what followed."""
        days, closes = self.days, self.closes
        top, start = bisect_left(days, peak), bisect_left(days, reached)
        later = range(start + 1, len(days))
        end = next((place for place in later if self.highs[place] == place), None)
        back = next((place for place in later if closes[place] >= closes[top]), None)
        low = min(range(start, end or len(days)), key=closes.__getitem__)
        marks = (add_months(reached, months) for months in range(LONGEST + 1))
        return Case(
            peak,
            reached,
            _change(closes[top], closes[start]),
            days[low],
            _change(closes[start], closes[low]),
            days[end] if end else None,
            days[back] if back else None,
            [_change(closes[start], closes[bisect_right(days, day) - 1]) for day in marks if day <= days[-1]],
        )

    def _reached(self, depth: float) -> Iterator[int]:
        is_falling = False
        for place, high in enumerate(self.highs):
            if high == place:
                is_falling = False
            elif not is_falling and self.closes[place] <= self.closes[high] * (1 - depth / 100):
                is_falling = True
                yield place


def _change(before: float, after: float) -> float:
    return round(100 * (after / before - 1), 1) + 0.0  # + 0.0 turns -0.0 into 0.0


@dataclass(frozen=True)
class History:
    """The falls of one depth, and the span of the closes in which they were looked for."""

    cases: list[Case]
    first: date
    last: date
    unstudied: tuple[date, date] | None = None  # between the shipped closes and the user's own

    def as_of(self, day: date) -> "History":
        if day >= self.last:
            return self
        cases = [case.as_of(day) for case in self.cases if case.reached <= day]
        gap = self.unstudied if self.unstudied and self.unstudied[0] < day else None
        return History(cases, self.first, day, gap)


def own_history(closes: Points, depth: float) -> History:
    return History(Falls(closes).of_depth(depth), closes.days[0], closes.days[-1])


def shipped_history(index: str, depth: int) -> History:
    figures = shipped(index)
    cases = [_unpacked(case) for case in figures["cases"] if case["depths"][0] <= depth <= case["depths"][1]]
    return History(cases, date.fromisoformat(figures["first"]), date.fromisoformat(figures["last"]))


def _unpacked(case: dict[str, Any]) -> Case:
    days: dict[str, Any] = {name: date.fromisoformat(text) for name, text in case.items() if isinstance(text, str)}
    return Case(**{name: value for name, value in case.items() if name != "depths"} | days)


def joined_history(index: str, depth: int, closes: Points) -> History:
    """The shipped falls, with the user's own closes in their place for as long as those go.

    Closes that begin later count once their 365-day high is sure: after a year, or as soon as the shipped ones end, if
    they reach back to the high of that day.
    """
    ours, theirs = shipped_history(index, depth), Falls(closes)
    first, last = closes.days[0], closes.days[-1]
    sure_from = first if first <= ours.first else first + YEAR
    if first <= date.fromisoformat(shipped(index)["last_peak"]):
        sure_from = min(sure_from, ours.last)

    def extended(case: Case) -> Case:
        return theirs.case(case.peak, case.reached) if first <= case.peak and ours.last <= last else case

    earlier = [extended(case) for case in ours.cases if case.reached < sure_from or case.reached > last]
    begun = [case for case in earlier if case.reached < sure_from]
    free_from = (begun[-1].ended or sure_from) if begun else first
    # Closes that stop sooner than ours know less of what followed the same fall.
    longer = {(case.peak, case.reached): case for case in ours.cases if last < ours.last}
    found = [case for case in theirs.of_depth(depth) if case.reached >= sure_from and case.peak >= free_from]
    cases = [*earlier, *(longer.get((case.peak, case.reached), case) for case in found)]
    gap = (ours.last, min(sure_from, last)) if ours.last < min(sure_from, last) else None
    return History(sorted(cases, key=lambda case: case.reached), min(first, ours.first), max(last, ours.last), gap)
