"""What the settled decisions say, overall and by group, and how well probabilities matched what happened."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

from rhymebook.errors import not_a_choice
from rhymebook.index.book import Book
from rhymebook.index.facts import Facts, facts_of
from rhymebook.index.rows import Row
from rhymebook.index.selection import Selection, select
from rhymebook.journal.patterns import call_numbers
from rhymebook.model.as_of import original
from rhymebook.model.episode import BOXES, Episode, box_for
from rhymebook.recall.query import Query
from rhymebook.recall.rank import like

Forecasts = Sequence[tuple[float, bool]]  # a probability, and whether the claim came true

FINE_BINS_FROM = 100  # forecasts; with fewer, ten bins would be mostly empty
_Z = 1.96  # 95%

LIKE_CASES = 50
ENOUGH = 10  # cases; with fewer, a figure is shown but said to be too few to tell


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


GROUPINGS: dict[str, Callable[[Row, Facts], Sequence[str]]] = {
    "regime": lambda row, _facts: [row.type],
    "tag": lambda row, _facts: row.tags,
    "author": lambda _row, facts: [facts.author],
    "action": lambda _row, facts: [facts.action],
    "quarter": lambda row, _facts: [f"{row.date[:4]} Q{(int(row.date[5:7]) + 2) // 3}"],
    "year": lambda row, _facts: [row.date[:4]],
}


@dataclass(frozen=True)
class Results:
    """How a set of settled decisions turned out."""

    settled: int
    went_well: Share
    mean_excess_return: float | None
    forecasts: int
    brier: float | None
    too_few: bool


@dataclass(frozen=True)
class Insights:
    decisions: int
    overall: Results
    base_rate_brier: float | None
    calibration: list[Bin]
    boxes: dict[str, int]
    by_client_action: dict[str, Results]
    groups: dict[str, Results]
    unreadable: int

    def as_json(self) -> dict[str, Any]:
        parts = asdict(self)
        return {"decisions": parts.pop("decisions"), **parts.pop("overall"), **parts}


def insights(book: Book, selection: Selection, by: str | None = None) -> Insights:
    if by and by not in GROUPINGS:
        raise not_a_choice(by, GROUPINGS, field="by")
    with book.steady():
        catalog = book.catalog
        rows = [row for row in select(book, catalog.of_kind(Episode.kind), selection) if row.state != "draft"]
        pairs = [pair for pair in book.facts(rows) if pair[1].settled]
    settled, groups, advice = [facts for _row, facts in pairs], defaultdict(list), defaultdict(list)
    for row, facts in pairs:
        advice[facts.client_action].append(facts)
        for name in GROUPINGS[by](row, facts) if by else ():
            groups[name].append(facts)
    boxes, forecasts = Counter(box_for(facts.process_grade, facts.went_well) for facts in settled), _forecasts(settled)
    in_order = sorted(
        filter(None, groups), key=lambda name: name if by in ("quarter", "year") else (-len(groups[name]), name)
    )
    return Insights(
        len(rows),
        results(settled),
        brier_of_base_rate(forecasts),
        calibration(forecasts),
        {box: boxes[box] for box in BOXES},
        {action: results(advice[action]) for action in ("followed", "partly", "declined") if action in advice},
        {name: results(groups[name]) for name in in_order},
        len(catalog.unreadable),
    )


def results(settled: Sequence[Facts]) -> Results:
    forecasts = _forecasts(settled)
    excess = [facts.excess_return for facts in settled if facts.excess_return is not None]
    judged = (facts for facts in settled if facts.went_well is not None)
    return Results(
        len(settled),
        share([facts.went_well for facts in settled if facts.went_well is not None]),
        fmean(excess) if excess else None,
        len(forecasts),
        brier(forecasts),
        ENOUGH not in call_numbers(judged),
    )


def _forecasts(settled: Sequence[Facts]) -> list[tuple[float, bool]]:
    return [
        (facts.probability, facts.forecast_correct)
        for facts in settled
        if facts.probability is not None and facts.forecast_correct is not None
    ]


def in_like_conditions(book: Book, description: str) -> tuple[list[Episode], dict[str, Results]]:
    """The settled decisions nearest to a description, and how they turned out by the action taken."""
    nearest = like(book, Query(description, top=LIKE_CASES, among="episodes")).analogues
    settled = [original(a.record) for a in nearest if isinstance(a.record, Episode) and a.record.settled and a.shared]
    by_action = defaultdict(list)
    for facts in map(facts_of, settled):
        by_action[facts.action].append(facts)
    return settled, {
        action: results(group) for action, group in sorted(by_action.items(), key=lambda pair: -len(pair[1]))
    }
