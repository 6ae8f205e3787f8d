"""The months of history whose figures were nearest to today's, and a test of whether such months foretell anything."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import date
from statistics import fmean, median
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rhymebook.index.book import Book
from rhymebook.market import shipped
from rhymebook.market.highs import own_closes
from rhymebook.market.monthly_returns import (
    HORIZONS,
    Spread,
    base_rate,
    change_after,
    index_returns,
    last_whole_month,
    month_end,
    month_of,
    month_start,
)
from rhymebook.market.monthly_states import RANKED, State, completed, monthly_states, unasked_figures
from rhymebook.market.series import MARKETS
from rhymebook.market.stories import Stories
from rhymebook.model.event import Event

Floats = NDArray[np.float64]

# With the weight of each. Figures that move together share one, or interest rates would count three times.
COMPARED = {
    "inflation": 1,
    **dict.fromkeys(("policy_rate", "ten_year_yield", "curve"), 1 / 3),
    **dict.fromkeys(("unemployment", "valuation_rank"), 1 / 2),
    **dict.fromkeys(("trailing_return", "drawdown"), 1 / 2),
}
CHANGE_WEIGHT = 1 / 2  # of a figure's change over a year, against its level
CLOSE = 1  # standard deviations
PLACED = ("valuation", "earnings_gap", "inflation", "policy_rate", "ten_year_yield", "unemployment")
YEAR = 12  # months: the least distance between two months of an answer, and the span of a change and of the test
LEAST_FIGURES = 2
LEAST_SHARE = 0.5  # of earlier months, that must have a figure for it to be compared
LEAST_MONTHS = 60  # of history, for a comparison or a percentile
LEAST_TRAINING = 120  # months before the first year that is tested
LEAST_TRIALS = 5  # years
MOST_EVENTS = 3


@dataclass(frozen=True)
class Month:
    start: date
    distance: float  # in standard deviations
    figures: State
    after: dict[int, float | None]  # the index's change from the month's end, by months
    events: list[Event]  # under way

    def as_json(self) -> dict[str, Any]:
        return {
            "month": f"{self.start:%Y-%m}",
            "distance": self.distance,
            "figures": {name: round(value, 2) for name, value in self.figures.items()},
            "after": {str(months): change and round(change, 1) for months, change in self.after.items()},
            "events": [event.id for event in self.events],
        }


@dataclass(frozen=True)
class Standing:
    """Where one of today's figures stands against its own history."""

    figure: str
    value: float | None  # None where only its percentile ships
    percentile: float  # the share of earlier months in which it was lower
    since: int  # the first year of those


@dataclass(frozen=True)
class Trial:
    """Each December, the next year's return was guessed from earlier data alone, in two ways. Errors are in points."""

    years: int
    first_year: int
    closer: int  # years in which the nearest months' median came closer than the median of all months
    error: float
    base_error: float

    @property
    def shows_skill(self) -> bool:
        """Whether they missed by less, and came closer more often than a coin would one time in twenty."""
        chance = sum(math.comb(self.years, wins) for wins in range(self.closer, self.years + 1)) / (1 << self.years)
        return self.error < self.base_error and chance < 0.05


@dataclass(frozen=True)
class Nearest:
    market: str
    index: str
    compared: list[str]  # a name that ends in _change is that figure's change over a year
    today: State
    months: list[Month]  # the nearest first
    standings: list[Standing]
    base_rate: Spread | None  # of a year, after all months
    trial: Trial | None

    def as_json(self) -> dict[str, Any]:
        trial = self.trial and asdict(self.trial) | {"shows_skill": self.trial.shows_skill}
        return {
            "index": self.index,
            "compared": self.compared,
            "percentiles": [asdict(standing) for standing in self.standings],
            "base_rate": self.base_rate and self.base_rate.as_json(),
            "test": trial,
        }


def nearest_months(
    book: Book, market: str, figures: Mapping[str, float], as_of: date, *, from_data: bool, top: int = 5
) -> Nearest | None:
    """The months nearest to `figures`, and with `from_data` to all else that the series say of the day.

    None for a market with no monthly history, or where there is nothing to compare or to place.
    """
    if market not in shipped.STATE_FILES:
        return None
    states, this_month = monthly_states(book, market, as_of), month_of(as_of)
    today = completed({**(unasked_figures(book, market, as_of) if from_data else {}), **figures}, market)
    if from_data:
        today |= _changes(today, states.get(this_month - YEAR, {}))
    earlier = {m: state | _changes(state, states.get(m - YEAR, {})) for m, state in states.items() if m < this_month}

    index = MARKETS[market].indices[0]
    returns = index_returns(index, own_closes(book, index), as_of)
    table = _Table(earlier, today)
    stories = Stories(book, "US" if market == "GLOBAL" else market, as_of)
    months = [
        Month(
            month_start(month),
            distance,
            states[month],
            {span: change_after(returns, month, span) for span in HORIZONS},
            stories.under_way(month_start(month), month_end(month))[:MOST_EVENTS],
        )
        for month, distance in table.nearest(table.today, as_of, top)
    ]
    standings = [found for figure in PLACED if (found := _standing(figure, today, earlier))]
    if not (months or standings):
        return None
    trial = _trial(table, {month: change_after(returns, month, YEAR) for month in earlier}, top) if months else None
    return Nearest(
        market, index, table.names if months else [], today, months, standings, base_rate(returns, YEAR), trial
    )


def _changes(state: State, year_before: State) -> State:
    return {
        f"{name}_change": state[name] - year_before[name] for name in COMPARED if name in state.keys() & year_before
    }


class _Table:
    """The months that have all the figures which today has and most months have, oldest first."""

    def __init__(self, states: Mapping[int, State], today: State) -> None:
        def is_usual(name: str) -> bool:
            return sum(name in state for state in states.values()) >= max(LEAST_SHARE * len(states), LEAST_MONTHS)

        weights = COMPARED | {f"{name}_change": CHANGE_WEIGHT * weight for name, weight in COMPARED.items()}
        self.names = [name for name in weights if name in today and is_usual(name)]
        self.weights = np.array([weights[name] for name in self.names])
        whole = {month: state for month, state in states.items() if all(name in state for name in self.names)}
        self.months = np.array(list(whole), dtype=int)
        self.rows = np.array([[state[name] for name in self.names] for state in whole.values()], dtype=float)
        self.today = np.array([today[name] for name in self.names], dtype=float)

    def nearest(self, figures: Floats, day: date, top: int) -> list[tuple[int, float]]:
        """Months, with their distances, that ended a year or more before `day` and lie a year or more apart."""
        known = int(np.searchsorted(self.months, month_of(day)))
        if known < LEAST_MONTHS or sum(name in COMPARED for name in self.names) < LEAST_FIGURES:
            return []
        rows = self._as_ranked_then(np.vstack([self.rows[:known], figures]))
        spreads = rows[:-1].std(axis=0)
        gaps = (rows[:-1] - rows[-1]) / np.where(spreads > 0, spreads, 1)
        distances = np.hypot.reduce(gaps * np.sqrt(self.weights / self.weights.sum()), axis=1)
        latest = last_whole_month(day) - YEAR
        found: list[tuple[int, float]] = []
        for place in np.argsort(distances, kind="stable"):
            month = int(self.months[place])
            if month <= latest and all(abs(month - other) >= YEAR for other, _distance in found):
                found.append((month, float(distances[place])))
            if len(found) == top:
                break
        return found

    def _as_ranked_then(self, rows: Floats) -> Floats:
        """Valuation is ranked anew among these rows, since its shipped percentile knows of later months."""
        if "valuation_rank" in self.names:
            level = self.names.index("valuation_rank")
            order = np.sort(rows[:, level])
            ranks = np.searchsorted(order, rows[:, level])
            if "valuation_rank_change" in self.names:
                change = self.names.index("valuation_rank_change")
                rows[:, change] = ranks - np.searchsorted(order, rows[:, level] - rows[:, change] - 1e-9)
            rows[:, level] = ranks
        return rows


def _trial(table: _Table, outcomes: Mapping[int, float | None], top: int) -> Trial | None:
    """Decembers lie a year apart, so no two trials share an outcome."""
    known = {month: change for month, change in outcomes.items() if change is not None}
    errors: dict[int, tuple[float, float]] = {}
    for place, month in enumerate(map(int, table.months)):
        if month % YEAR != YEAR - 1 or place < LEAST_TRAINING or month not in known:
            continue
        near = table.nearest(table.rows[place], month_end(month), top)
        guesses = [known[other] for other, _distance in near if other in known]
        usual = [change for other, change in known.items() if other <= month - YEAR]
        if guesses:
            errors[month] = _miss(guesses, known[month]), _miss(usual, known[month])
    if len(errors) < LEAST_TRIALS:
        return None
    own, base = zip(*errors.values(), strict=True)
    closer = sum(error < base_error for error, base_error in errors.values())
    return Trial(len(errors), month_start(min(errors)).year, closer, fmean(own), fmean(base))


def _miss(guesses: Sequence[float], outcome: float) -> float:
    return abs(median(guesses) - outcome)


def _standing(figure: str, today: State, earlier: Mapping[int, State]) -> Standing | None:
    name = RANKED.get(figure, figure)
    values = {month: state[name] for month, state in earlier.items() if name in state}
    if name not in today or len(values) < LEAST_MONTHS:
        return None
    lower = sum(value < today[name] for value in values.values())
    return Standing(figure, today.get(figure), 100 * lower / len(values), month_start(min(values)).year)
