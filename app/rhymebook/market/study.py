"""“We are down 17%. What happened the other times?”: the cases, their odds, and the base rate beside them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from statistics import median_high
from typing import Any

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.market import falls
from rhymebook.market.base_rates import INDEX_NAMES, index_name
from rhymebook.market.falls import SHIPPED_DEPTHS, Case, History
from rhymebook.market.highs import home_index, own_closes, present_fall
from rhymebook.market.instruments import identify, is_price, market_of
from rhymebook.market.monthly_returns import HORIZONS, Returns, Spread, base_rate, index_returns, spread
from rhymebook.market.series import Points, folder_of
from rhymebook.market.stories import Stories
from rhymebook.model.event import Event

LEAST_DEPTH, GREATEST_DEPTH = 1, 99  # percent
USUAL_DEPTH = 20  # to begin with, where the present fall is not known


@dataclass(frozen=True)
class Study:
    index: str
    market: str  # whose bonds and cash go with the index
    depth: float
    within: int | None  # days from the peak
    as_of: date
    is_past: bool
    history: History
    events: dict[date, list[Event]]  # by the day on which a case was reached
    returns: Returns  # of all months, for the base rate
    has_own_closes: bool

    @property
    def past_day(self) -> date | None:
        return self.as_of if self.is_past else None

    @property
    def cases(self) -> list[Case]:
        return self.history.cases

    def faster_than(self, days: int) -> "Study":
        """Of the falls that came within so many days of their peak."""
        cases = [case for case in self.cases if case.days <= days]
        return replace(self, within=days, history=replace(self.history, cases=cases))

    def after(self, months: int) -> Spread | None:
        return spread(case.after(months) for case in self.cases)

    @cached_property
    def base_rates(self) -> dict[int, Spread | None]:
        return {months: base_rate(self.returns, months) for months in HORIZONS}

    @property
    def further_fall(self) -> Spread | None:
        """Of the falls that have ended."""
        return spread(case.further_fall for case in self.cases if case.ended)

    @property
    def recovery_days(self) -> list[int | None]:
        """For each case, from the day that it was reached until its peak was regained."""
        return [(case.recovered - case.reached).days if case.recovered else None for case in self.cases]

    def as_json(self) -> dict[str, Any]:
        further = self.further_fall
        return {
            "index": self.index,
            "depth": self.depth,
            "within": self.within,
            "as_of": self.as_of.isoformat(),
            "first": self.history.first.isoformat(),
            "last": self.history.last.isoformat(),
            "cases": [case.as_json() | {"events": [e.id for e in self.events[case.reached]]} for case in self.cases],
            "further_fall": further and further.as_json(),
            "recovery_days": half_within(self.recovery_days),
            "after": _by_horizon({months: self.after(months) for months in HORIZONS}),
            "base_rate": _by_horizon(self.base_rates),
        }


def _by_horizon(spreads: dict[int, Spread | None]) -> dict[str, Any]:
    return {str(months): found and found.as_json() for months, found in spreads.items()}


def half_within(waits: Sequence[int | None]) -> int | None:
    """The median wait, where one that is not over counts as the longest; None unless most are over.

    >>> half_within([3, None, 9]), half_within([3, None])
    (9, None)
    """
    middle = median_high([math.inf if wait is None else wait for wait in waits] or [math.inf])
    return None if middle == math.inf else int(middle)


def study(
    book: Book, depth: float, index: str | None = None, *, within: int | None = None, as_of: date | None = None
) -> Study:
    """The falls of an index, by default the home one, that reached `depth` percent; its sign does not matter."""
    depth, day = abs(depth), as_of or book.today()
    if not LEAST_DEPTH <= depth <= GREATEST_DEPTH:
        cause = _("“{value}” is not the depth of a fall.", value=f"{depth:g}")
        remedy = _("Give it in percent, from {least} to {most}, as in 17.", least=LEAST_DEPTH, most=GREATEST_DEPTH)
        raise refusal("bad-depth", cause, remedy, field="depth")
    with book.steady():
        name = series_named(index or home_index(book))
        closes = own_closes(book, name) if is_price(name) else None
        history = _history(name, depth, closes).as_of(day)
        stories = Stories(book, market_of(name), day)
        events = {case.reached: stories.of_fall(case) for case in history.cases}
        market = market_of(name) or market_of(home_index(book)) or "US"
        returns = index_returns(name, closes, day)
        found = Study(name, market, depth, None, day, day < book.today(), history, events, returns, bool(closes))
    return found if within is None else found.faster_than(within)


def series_named(index: str) -> str:
    """The series that an index's name stands for, in either language."""
    meant = identify(index).series
    return meant if meant in INDEX_NAMES else index.strip()


def _history(index: str, depth: float, closes: Points | None) -> History:
    if index in INDEX_NAMES and depth in SHIPPED_DEPTHS:
        return falls.joined_history(index, int(depth), closes) if closes else falls.shipped_history(index, int(depth))
    if closes:
        return falls.own_history(closes, depth)
    raise _no_closes(index)


def _no_closes(index: str) -> RhymebookError:
    if index in INDEX_NAMES:
        cause = _(
            "The bundled falls of the {index} are for whole depths from {least} to {most}.",
            index=index_name(index),
            least=SHIPPED_DEPTHS[0],
            most=SHIPPED_DEPTHS[-1],
        )
        remedy = _("Choose one of those, or import the index's daily closes as {name}.", name=index)
        return refusal("bad-depth", cause, remedy, field="depth")
    cause = _("There are no daily prices of “{name}”.", name=index[:60])
    remedy = _("Import them, or choose one of: {names}.", names=listed(INDEX_NAMES))
    return refusal("no-closes", cause, remedy, field="index")


def offered_indices(book: Book) -> list[str]:
    """The standard indices, then the user's other series of prices."""
    own = [name for name in folder_of(book).names() if is_price(name)]
    return list(dict.fromkeys([*INDEX_NAMES, *map(series_named, own)]))


def nearest_depth(index: str, depth: float) -> int:
    """The whole depth nearest to this one at which all of an index's history can be studied."""
    least, most = (SHIPPED_DEPTHS[0], SHIPPED_DEPTHS[-1]) if index in INDEX_NAMES else (LEAST_DEPTH, GREATEST_DEPTH)
    return min(max(math.floor(abs(depth) + 0.5), least), most)


def opening_depth(book: Book, index: str, as_of: date | None = None) -> int:
    """The depth to begin with: that of the present fall, where there is one."""
    now = present_fall(book, index, as_of)
    return nearest_depth(index, now.depth) if now and now.depth >= SHIPPED_DEPTHS[0] else USUAL_DEPTH
