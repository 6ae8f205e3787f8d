"""Habits: what an author does more often than chance would have it, found from the calls themselves."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean
from typing import Any, NamedTuple

from rhymebook.errors import RhymebookError
from rhymebook.index.book import Book
from rhymebook.journal.calls import Call, Ledger, ledger
from rhymebook.journal.value_added import Mark
from rhymebook.market.swings import RARITIES, Swings
from rhymebook.model.actions import action_of
from rhymebook.model.episode import Forecast
from rhymebook.model.fields import pruned, validated
from rhymebook.model.values import parse_day, split_labels
from rhymebook.text import fold_name

FALSE_ALARMS = 0.01  # the share of journals of pure chance that show any habit
FEWEST_CASES = 4
LEAST_GAP = 0.1  # between how often it happens and how often it should, however many calls there are
APART = timedelta(days=7)  # trades nearer than this answer one market move, and count once in the test
NEAR = 0.05  # a probability that is as good as the same

_TOLD_BY = {-1: ("sell_off", "panic"), 1: ("rally", "euphoria")}  # tags, with all that are narrower
_TESTS = 2  # of each habit at most: two rarities, or two bands


class Reflex(NamedTuple):
    """A trade that follows a move."""

    action: str
    direction: int
    is_a_vice: bool  # Otherwise it is what rebalancing does too, and is only told where it has cost.


REFLEXES = {
    "sells_after_falls": Reflex("sell", -1, True),
    "buys_after_rises": Reflex("buy", 1, True),
    "sells_after_rises": Reflex("sell", 1, False),
    "buys_after_falls": Reflex("buy", -1, False),
}
BANDS = {"overconfident": ((0.6, 1), (0.8, 1)), "underconfident": ((0.51, 0.7), (0.51, 0.9))}  # of confidence
HABITS = (*REFLEXES, *BANDS, "costly_switches")


@dataclass(frozen=True)
class Habit:
    id: str
    author: str
    cases: list[Call]  # newest first
    among: int  # the calls that could have been cases
    expected: float  # the share of them that chance would make cases; of forecasts, the mean confidence
    chance: float  # that a journal of pure chance shows something as strong, in any author or habit

    @property
    def values(self) -> list[float]:
        return [call.value_added for call in self.cases if call.value_added is not None]

    @property
    def cost(self) -> float | None:
        """The points that a case lost on average. Below zero, the habit has paid."""
        return -fmean(self.values) if self.values else None

    def is_shown_by(self, case: Call) -> bool | None:
        """Whether a case went as the habit warns; None while that is not known."""
        if self.id in BANDS:
            return was_right(case) == (self.id == "underconfident")
        return case.mark.value_added < 0 if isinstance(case.mark, Mark) and case.mark.is_final else None

    def as_json(self) -> dict[str, Any]:
        episodes = sorted(name for call in self.cases for name in call.ids)
        figures = {"cost": self.cost, "calls": len(self.cases), "among": self.among, "chance": self.chance}
        return {"id": self.id, "author": self.author or None, "episodes": episodes, **figures}


@dataclass(frozen=True)
class Intent:
    """A decision that is being made."""

    author: str
    day: date
    action: str = ""
    instruments: Sequence[str] = ()
    probability: float | None = None
    direction: int = 0  # of the market, as the decision's words tell it; for where there are no prices


def intent_of(book: Book, fields: Mapping[str, Any], tags: Sequence[str]) -> Intent:
    """Of the present user, from a decision's dotted fields as they are typed. What cannot be read yet is left out."""
    probability, day = None, book.today()
    with suppress(RhymebookError):
        probability = validated(Forecast, {"probability": pruned(fields.get("forecast.probability"))}).probability
    with suppress(RhymebookError):
        day = parse_day(fields.get("timestamp") or day)
    present = {name for tag in tags for name in (tag, *book.vocabulary.ancestors(tag))}
    direction = sum(way for way, told in _TOLD_BY.items() if present.intersection(told))
    action, instruments = action_of(fields.get("action")), split_labels(fields.get("instruments"))
    return Intent(book.signature().by, day, action, instruments, probability, direction)


def habits(book: Book) -> list[Habit]:
    """Every author's, the costliest in all first."""
    with book.steady():
        whole = ledger(book)
        return whole.kept(habits, lambda: habits_in(whole, whole.calls))


def habits_in(whole: Ledger, calls: Sequence[Call]) -> list[Habit]:
    by_author: dict[str, list[Call]] = {}
    for call in calls:
        by_author.setdefault(call.facts.author_key, []).append(call)
    found = [habit for own in by_author.values() for habit in _habits_of(whole, own)]
    return sorted(found, key=lambda habit: (sum(habit.values), habit.chance))


def reminders(book: Book, intent: Intent) -> list[tuple[Habit, list[Call]]]:
    """The author's habits that this decision would repeat, each with the like cases, where those bear it out."""
    if intent.action not in ("buy", "sell", "switch") and intent.probability is None:
        return []
    with book.steady():
        whole, author = ledger(book), fold_name(intent.author)

        def own() -> list[Habit]:
            rows = [row for row, facts in book.facts(whole.rows) if facts.author_key == author]
            return _habits_of(whole, whole.calls_of(rows))

        found = [(habit, _cases_like(whole, habit, intent)) for habit in whole.kept((reminders, author), own)]
    return [(habit, cases) for habit, cases in found if len(cases) >= FEWEST_CASES]


def was_right(call: Call) -> bool:
    """Whether the side given more than 50% happened."""
    return ((call.facts.probability or 0) > 0.5) == call.facts.forecast_correct


def at_least(hits: int, count: int, rate: float) -> float:
    """The chance of so many hits or more: the binomial tail.

    Where the rate differs from trial to trial, the tail at the mean rate is the larger (Hoeffding, 1956).

    >>> round(at_least(8, 10, 0.5), 4)
    0.0547
    """
    if hits <= 0 or rate >= 1:
        return 1.0
    rate = max(rate, 1e-9)
    ways = math.lgamma(count + 1)
    logs = (
        ways - math.lgamma(k + 1) - math.lgamma(count - k + 1) + k * math.log(rate) + (count - k) * math.log1p(-rate)
        for k in range(hits, count + 1)
    )
    return min(1.0, sum(map(math.exp, logs)))


def _habits_of(whole: Ledger, calls: Sequence[Call]) -> list[Habit]:
    """One author's. Each test is held to its share of `FALSE_ALARMS` (Bonferroni's correction)."""
    if len(calls) < FEWEST_CASES:
        return []
    tries = whole.kept(_authors, lambda: _authors(whole)) * len(HABITS) * _TESTS
    strongest: dict[str, Habit] = {}
    for name, cases, among, expected, chance in (*_reflexes(whole, calls), *_confidence(calls), *_switches(calls)):
        habit = Habit(name, calls[0].facts.author, cases, among, expected, chance * tries)
        is_harmless = name in REFLEXES and not REFLEXES[name].is_a_vice and (habit.cost or 0) <= 0
        if len(cases) >= FEWEST_CASES and habit.chance <= FALSE_ALARMS and not is_harmless:
            strongest[name] = min(habit, strongest.get(name, habit), key=lambda found: found.chance)
    return list(strongest.values())


def _authors(whole: Ledger) -> int:
    counts = Counter(facts.author_key for _row, facts in whole.book.facts(whole.rows))
    return sum(count >= FEWEST_CASES for count in counts.values())


_Test = tuple[str, list[Call], int, float, float]  # a habit's id, cases, among and expected, and its own chance


def _chance(results: Sequence[tuple[bool, float]]) -> float:
    """Of as many hits, from each trial's result and rate. It is 1 where they are hardly more than expected."""
    hits, rate = sum(hit for hit, _rate in results), fmean(rate for _hit, rate in results)
    return at_least(hits, len(results), rate) if hits / len(results) - rate >= LEAST_GAP else 1.0


def _spaced(calls: Sequence[Call], apart: timedelta) -> list[Call]:
    """From calls that are newest first: the first of each run, chosen by date alone."""
    kept: list[Call] = []
    for call in reversed(calls):
        if not kept or call.day - kept[-1].day >= apart:
            kept.append(call)
    return kept


def _confidence(calls: Sequence[Call]) -> Iterator[_Test]:
    forecasts = [call for call in calls if call.forecast and not call.facts.is_late]
    for name, bands in BANDS.items():
        for low, high in bands:
            if cases := [call for call in forecasts if low <= (call.confidence or 0) <= high]:
                # A forecast of 100% is read as 99%, or one miss would prove a habit.
                right = [(was_right(call), min(call.confidence or 0, 0.99)) for call in _spaced(cases, timedelta(1))]
                results = [(not hit, 1 - rate) for hit, rate in right] if name == "overconfident" else right
                yield name, cases, len(forecasts), fmean(call.confidence or 0 for call in cases), _chance(results)


def _switches(calls: Sequence[Call]) -> Iterator[_Test]:
    """A switch made blindly would win half the time."""
    switches = [call for call in calls if call.facts.action == "switch" and call.value_added]
    if switches and sum(call.value_added or 0 for call in switches) < 0:
        results = [((call.value_added or 0) < 0, 0.5) for call in _spaced(switches, APART)]
        yield "costly_switches", switches, len(switches), 0.5, _chance(results)


def _swings(whole: Ledger, action: str, of: str, instruments: Sequence[str], day: date) -> Swings | None:
    """Of what a call of this action buys or sells, where there is a year of prices that reaches the day."""
    is_a_pair = action == "switch" and len(instruments) == 2
    if not (instruments and (action == of or is_a_pair)):
        return None
    return whole.prices.swings(instruments[is_a_pair and of == "buy"], day)


def _reflexes(whole: Ledger, calls: Sequence[Call]) -> Iterator[_Test]:
    first, last = calls[-1].day, calls[0].day
    for action in ("sell", "buy"):
        trades = (call for call in calls if call.facts.action in (action, "switch"))
        pairs = ((call, _swings(whole, call.facts.action, action, call.facts.instruments, call.day)) for call in trades)
        known = [(call, swings, swings.moves(call.day)) for call, swings in pairs if swings]
        counted = {call.id for call in _spaced([call for call, _swings, _moves in known], APART)}
        for name in (name for name, reflex in REFLEXES.items() if reflex.action == action):
            direction = REFLEXES[name].direction
            sized = [(call, swings, swings.size(moves, direction)) for call, swings, moves in known]
            cases = [call for call, _swings, size in sized if size]
            if len(cases) < FEWEST_CASES:
                continue
            trials = [(swings, size) for call, swings, size in sized if call.id in counted]
            rates = {swings: swings.rates(direction, first, last) for swings in dict(trials)}
            expected = fmean(rates[swings][0] for swings, _size in trials)
            for rarity in range(len(RARITIES)):
                results = [(size > rarity, rates[swings][rarity]) for swings, size in trials]
                yield name, cases, len(known), expected, _chance(results)


def _cases_like(whole: Ledger, habit: Habit, intent: Intent) -> list[Call]:
    if habit.id in BANDS:
        confidence = 0 if intent.probability is None else max(intent.probability, 1 - intent.probability)
        cases = [call for call in habit.cases if abs((call.confidence or 0) - confidence) <= NEAR + 1e-9]
        gap = confidence - fmean(map(was_right, cases)) if cases else 0
        return cases if (gap if habit.id == "overconfident" else -gap) >= LEAST_GAP else []
    applies = intent.action == "switch"
    if habit.id in REFLEXES:
        action, direction, _is_a_vice = REFLEXES[habit.id]
        swings = _swings(whole, intent.action, action, intent.instruments, intent.day)
        as_told = intent.action == action and intent.direction == direction
        applies = bool(swings.size(swings.moves(intent.day), direction)) if swings else as_told
    cases = [call for call in habit.cases if call.value_added is not None and call.day < intent.day]
    lost = sum((call.value_added or 0) < 0 for call in cases)
    return cases if applies and 2 * lost > len(cases) else []
