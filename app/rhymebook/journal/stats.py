"""What the calls say, overall and by group, and how well probabilities matched what happened."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from itertools import product
from statistics import NormalDist, fmean
from typing import Any

from rhymebook.errors import not_a_choice
from rhymebook.index.book import Book
from rhymebook.index.selection import Selection
from rhymebook.journal.calls import Call, calls, ledger, ranked
from rhymebook.journal.value_added import Mark
from rhymebook.model.as_of import original
from rhymebook.model.episode import RESPONSES, Episode
from rhymebook.model.outcomes import BOXES
from rhymebook.model.values import link_key
from rhymebook.recall.query import Query
from rhymebook.recall.rank import like
from rhymebook.text import fold_name

Forecasts = Sequence[tuple[float, bool]]  # a probability, and whether the claim came true

FINE_BINS_FROM = 100  # forecasts; with fewer, ten bins would be mostly empty
_Z = 1.96  # 95%

LIKE_CASES = 50
ENOUGH = 10  # calls; with fewer, a figure is shown but said to be too few to tell
SPELL = 1.5  # times the calls' usual length, so that few reach far into the next
FEWEST_SPELLS = 3  # with fewer, one market move could explain them all
SURE = 0.7  # the confidence from which a call counts among the surer
EXTREMES = 3  # best calls, and worst
CROSSED = " · "  # between the parts of a group's name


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


GROUPINGS: dict[str, Callable[[Call], Sequence[str]]] = {
    "author": lambda call: [call.facts.author],
    "action": lambda call: [call.facts.action],
    "quarter": lambda call: [f"{call.day.year:04} Q{(call.day.month + 2) // 3}"],
    "year": lambda call: [f"{call.day.year:04}"],
    "regime": lambda call: [call.rows[0].type],
    "tag": lambda call: call.rows[0].tags,
}


@dataclass(frozen=True)
class Results:
    """How some calls turned out. Value added counts those that are marked, and the rest those that are settled."""

    calls: int
    marked: int
    value_added: float | None  # the mean, in points
    margin: float | None  # half the width of its 95% interval
    hit_rate: Share  # of calls that added value
    payoff_ratio: float | None  # the mean gain over the mean loss
    sized: int  # marked calls whose size is a share of the portfolio
    mean_size: float | None
    weighted: float | None  # their sum, in points of a portfolio
    settled: int
    went_well: Share
    benchmarked: int
    mean_excess_return: float | None
    forecasts: int
    brier: float | None
    late_forecasts: int  # written down after their review date
    brier_in_time: float | None  # without those
    too_few: bool  # of calls that went well or badly


@dataclass(frozen=True)
class Insights:
    decisions: int
    overall: Results
    base_rate_brier: float | None
    calibration: list[Bin]
    boxes: dict[str, int]
    by_client_action: dict[str, Results]
    by_confidence: dict[str, Results]  # "surer" and "less_sure"
    by_year_due: dict[str, Results]  # last year and this
    groups: dict[str, Results]
    unreadable: int
    calls: list[Call]

    def as_json(self) -> dict[str, Any]:
        tables = ("by_client_action", "by_confidence", "by_year_due", "groups")
        best, worst = extremes(self.calls)
        return {
            "decisions": self.decisions,
            **asdict(self.overall),
            "base_rate_brier": self.base_rate_brier,
            "calibration": list(map(asdict, self.calibration)),
            "boxes": self.boxes,
            **{table: {name: asdict(found) for name, found in getattr(self, table).items()} for table in tables},
            "best": [call.id for call in best],
            "worst": [call.id for call in worst],
            "unreadable": self.unreadable,
        }


def insights(book: Book, selection: Selection, *by: str) -> Insights:
    """The figures of the selected calls, with `groups` for each mix of the groupings `by`."""
    for name in by:
        if name not in GROUPINGS:
            raise not_a_choice(name, GROUPINGS, field="by")
    with book.steady():
        return insights_of(book, calls(book, selection), *by, client=selection.client)


def insights_of(book: Book, found: list[Call], *by: str, client: str | None = None) -> Insights:
    """With a `client`, only their own responses count."""
    with book.steady():
        today, unreadable = book.today(), len(book.catalog.unreadable)
        roster = book.catalog.roster
        names = roster.own_names(roster.client_called(client) or client) if client else None

    def responses(call: Call) -> set[str]:
        return {given for name, given in call.facts.responses if not names or link_key(name) in names}

    def confidence(call: Call) -> list[str]:
        return [] if call.confidence is None else ["surer" if call.confidence >= SURE else "less_sure"]

    def year_due(call: Call) -> list[str]:
        return [call.fell_due[:4]] if call.fell_due <= today.isoformat() else []

    boxes, forecasts = Counter(call.box for call in found), forecasts_of(found)
    return Insights(
        sum(len(call.rows) for call in found),
        results(found),
        brier_of_base_rate(forecasts),
        calibration(forecasts),
        {box: boxes[box] for box in BOXES},
        _among(found, responses, RESPONSES),
        _among(found, confidence, ("surer", "less_sure")),
        _among(found, year_due, (str(today.year - 1), str(today.year))),
        grouped(found, *by),
        unreadable,
        found,
    )


def grouped(found: Sequence[Call], *by: str) -> dict[str, Results]:
    """Authors and actions with the best first, regimes and tags the commonest. A call that has none is left out."""
    by = tuple(dict.fromkeys(by))
    groups: dict[str, list[Call]] = defaultdict(list)
    spellings: dict[str, str] = {}
    for call, names in zip(found, _crossed(found, by), strict=False):
        for name in filter(None, names):
            groups[spellings.setdefault(fold_name(name), name)].append(call)
    in_order = sorted((name, results(members)) for name, members in groups.items())
    if by in (("author",), ("action",)):
        in_order.sort(key=lambda pair: (pair[1].value_added is None, -(pair[1].value_added or 0), -pair[1].calls))
    elif by in (("regime",), ("tag",)):
        in_order.sort(key=lambda pair: -pair[1].calls)
    return dict(in_order)


def _crossed(found: Sequence[Call], by: Sequence[str]) -> Iterable[Iterable[str]]:
    """The names of each call's groups."""
    columns = [map(GROUPINGS[name], found) for name in by]
    if len(columns) == 1:
        return columns[0]
    return ([CROSSED.join(parts) for parts in product(*row) if all(parts)] for row in zip(*columns, strict=True))


def _among(
    found: Sequence[Call], names_of: Callable[[Call], Iterable[str]], names: Sequence[str]
) -> dict[str, Results]:
    groups = defaultdict(list)
    for call in found:
        for name in names_of(call):
            groups[name].append(call)
    return {name: results(groups[name]) for name in names if name in groups}


def results(found: Sequence[Call]) -> Results:
    values = [call.value_added for call in found if call.value_added is not None]
    gains, losses = [value for value in values if value > 0], [-value for value in values if value < 0]
    sized = [call for call in found if call.facts.share and call.value_added is not None]
    settled = [call for call in found if call.facts.settled]
    excess = [call.facts.excess_return for call in settled if call.facts.excess_return is not None]
    judged = [call.went_well for call in settled if call.went_well is not None]
    forecasts, in_time = forecasts_of(settled), forecasts_of([call for call in settled if not call.facts.is_late])
    return Results(
        calls=len(found),
        marked=len(values),
        value_added=_mean(values),
        margin=margin([call.mark for call in found if isinstance(call.mark, Mark)]),
        hit_rate=share([value > 0 for value in values]),
        payoff_ratio=fmean(gains) / fmean(losses) if gains and losses else None,
        sized=len(sized),
        mean_size=_mean([call.facts.share or 0 for call in sized]),
        weighted=sum(call.weighted or 0 for call in sized) if sized else None,
        settled=len(settled),
        went_well=share(judged),
        benchmarked=len(excess),
        mean_excess_return=_mean(excess),
        forecasts=len(forecasts),
        brier=brier(forecasts),
        late_forecasts=len(forecasts) - len(in_time),
        brier_in_time=brier(in_time),
        too_few=len(judged) < ENOUGH,
    )


def margin(marks: Sequence[Mark]) -> float | None:
    """Half the width of the mean value added's 95% interval, by Student's t.

    Calls that ran at the same time met the same market, so they are also taken in spells, each spell as one
    observation (cluster-robust errors: Cameron and Miller, 2015). The wider interval counts.
    """
    if len(marks) < ENOUGH:
        return None
    values = [mark.value_added for mark in marks]
    mean, first = fmean(values), min(mark.start for mark in marks)
    days = [(mark.end - mark.start).days for mark in marks]
    length = SPELL * fmean(days, weights=days)  # Longer calls move more, and overlap more.
    spells: dict[float, float] = defaultdict(float)
    for mark, value in zip(marks, values, strict=True):
        spells[(mark.start - first).days // length] += value - mean
    if len(spells) < FEWEST_SPELLS:
        return None
    return max(_spread([value - mean for value in values]), _spread(list(spells.values()))) / len(marks)


def _spread(deviations: Sequence[float]) -> float:
    """The margin of their sum, with t by the first terms of its expansion.

    >>> round(_spread([1, -1] * 5) / 10, 2)
    0.75
    """
    freedom = len(deviations) - 1
    t = _Z + 2.37 / freedom + 2.82 / freedom**2 + 2.56 / freedom**3
    return t * math.hypot(*deviations) * math.sqrt(len(deviations) / freedom)


def differ(one: Results, other: Results, among: int = 2) -> bool:
    """Whether two groups' value added is further apart than luck would easily put it, for the pairs `among` so many."""
    if one.margin is None or other.margin is None:
        return False
    widening = NormalDist().inv_cdf(1 - 0.025 / math.comb(among, 2)) / _Z
    return abs((one.value_added or 0) - (other.value_added or 0)) > widening * math.hypot(one.margin, other.margin)


def extremes(found: Iterable[Call]) -> tuple[list[Call], list[Call]]:
    """The calls that added most, and those that lost most."""
    in_order = ranked(found)
    best = [call for call in in_order[:EXTREMES] if (call.value_added or 0) > 0]
    return best, [call for call in in_order[::-1][:EXTREMES] if (call.value_added or 0) < 0]


def forecasts_of(found: Iterable[Call]) -> list[tuple[float, bool]]:
    return [call.forecast for call in found if call.forecast]


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None


def in_like_conditions(book: Book, description: str) -> tuple[list[Episode], dict[str, Results]]:
    """The settled decisions nearest to a description, and how their calls turned out by the action taken."""
    with book.steady():
        nearest = like(book, Query(description, top=LIKE_CASES, among="episodes")).analogues
        settled = [
            original(a.record) for a in nearest if isinstance(a.record, Episode) and a.record.settled and a.shared
        ]
        found = ledger(book).calls_of([book.catalog.by_id[episode.id] for episode in settled])
    actions = [action for action, _count in Counter(call.facts.action for call in found).most_common()]
    return settled, _among(found, lambda call: [call.facts.action], actions)
