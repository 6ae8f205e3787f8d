"""Calls: one author's decision of one day, however many clients or records carry it, and how it has turned out."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from operator import attrgetter
from typing import Any, TypeVar

from rhymebook.index.book import Book
from rhymebook.index.facts import Facts, facts_of
from rhymebook.index.rows import Row
from rhymebook.index.selection import Selection, select
from rhymebook.journal.value_added import Mark, Obstacle, Prices, present_prices
from rhymebook.model.episode import Episode
from rhymebook.model.outcomes import box_for, went_well

T = TypeVar("T")


@dataclass(slots=True)
class Call:
    rows: list[Row]  # the one that is marked comes first
    facts: Facts  # that one's, with what the others add to its outcome
    day: date
    mark: Mark | Obstacle
    value_added: float | None = field(init=False)  # in points
    confidence: float | None = field(init=False)  # the probability given to the likelier side
    forecast: tuple[float, bool] | None = field(init=False)  # once settled: its probability, and whether it came true
    went_well: bool | None = field(init=False)

    def __post_init__(self) -> None:
        facts = self.facts
        probability, came_true = facts.probability, facts.forecast_correct
        self.value_added = self.mark.value_added if isinstance(self.mark, Mark) else None
        self.confidence = None if probability is None else round(max(probability, 1 - probability), 9)
        self.forecast = (
            None if not facts.settled or probability is None or came_true is None else (probability, came_true)
        )
        self.went_well = went_well(facts.rating, self.value_added, facts.excess_return, probability, came_true)

    @property
    def id(self) -> str:
        return self.rows[0].id

    @property
    def ids(self) -> list[str]:
        return sorted(row.id for row in self.rows)

    @property
    def weighted(self) -> float | None:
        """In points of the whole portfolio, where the size is a share of it."""
        return None if self.value_added is None or not self.facts.share else self.value_added * self.facts.share

    @property
    def box(self) -> str | None:
        return box_for(self.facts.process_grade, self.went_well) if self.facts.settled else None

    @property
    def is_open(self) -> bool:
        return any(row.state == "open" for row in self.rows) and not self.facts.settled

    @property
    def fell_due(self) -> str:
        """The ISO day on which it was to be judged, or else was; empty where there is neither."""
        return self.facts.due or (self.facts.settled_on or self.rows[0].date if self.facts.settled else "")

    def as_json(self) -> dict[str, Any]:
        facts, mark = self.facts, self.mark if isinstance(self.mark, Mark) else None
        return {
            "episodes": self.ids,
            "date": self.day,
            "title": self.rows[0].title,
            "author": facts.author or None,
            "action": facts.action or None,
            "instruments": facts.instruments,
            "due": facts.due or None,
            "settled": facts.settled,
            "value_added": self.value_added,
            "weighted": self.weighted,
            "return": mark and mark.chosen,
            "alternative": mark and mark.alternative,
            "marked_to": mark and mark.end,
            "final": bool(mark and mark.is_final),
            "unmarked": self.mark.code if isinstance(self.mark, Obstacle) else None,
        }


class Ledger:
    """The journal's calls at the present prices. It is kept, with what is worked out from it, until either changes."""

    def __init__(self, book: Book, prices: Prices) -> None:
        self.book, self.prices = book, prices
        self.rows = [row for row in book.catalog.of_kind(Episode.kind) if row.state != "draft"]
        self._kept: dict[Hashable, Any] = {}

    @property
    def calls(self) -> list[Call]:
        """Newest first."""
        return self.kept("calls", lambda: self.calls_of(self.rows))

    def calls_of(self, rows: Sequence[Row]) -> list[Call]:
        return [self._call(members) for members in _grouped(self.book.facts(rows))]

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._kept:
            self._kept[key] = make()
        result: T = self._kept[key]
        return result

    def _call(self, members: list[tuple[Row, Facts]]) -> Call:
        row, facts = members[0]
        day = date.fromisoformat(row.date)
        if len(members) == 1:
            return Call([row], facts, day, self.prices.mark(facts, day, row.tags))
        marks = [self.prices.mark(facts, day, row.tags) for row, facts in members]
        first = next((place for place, mark in enumerate(marks) if isinstance(mark, Mark)), 0)
        members.insert(0, members.pop(first))
        return Call([row for row, _facts in members], _merged([facts for _row, facts in members]), day, marks[first])


def ledger(book: Book) -> Ledger:
    with book.steady():
        held: dict[Prices, Ledger] = book.catalog.derived(ledger, dict)
        prices = present_prices(book)
        found = held.get(prices) or Ledger(book, prices)
        if prices not in held:
            held.clear()
            held[prices] = found
        return found


def calls(book: Book, selection: Selection | None = None) -> list[Call]:
    """Every call, open or settled, of which the selection holds a record. Newest first."""
    with book.steady():
        whole = ledger(book)
        rows = select(book, whole.rows, selection or Selection())
        if len(rows) == len(whole.rows):
            return whole.calls
        ids = {row.id for row in rows}
        return [call for call in whole.calls if any(row.id in ids for row in call.rows)]


def call_of(book: Book, episode: Episode, as_of: date | None = None) -> Call:
    """One decision taken alone, at the prices known on `as_of`."""
    with book.steady():
        prices, facts = Prices(book, as_of) if as_of else present_prices(book), facts_of(episode)
        row = book.catalog.by_id.get(episode.id) or Row("", "", Episode.kind, episode.id, episode.day.isoformat())
    return Call([row], facts, episode.day, prices.mark(facts, episode.day, row.tags))


def ranked(found: Iterable[Call]) -> list[Call]:
    """Those that are marked, the best first."""
    return sorted((call for call in found if call.value_added is not None), key=attrgetter("value_added"), reverse=True)


def by_call(book: Book, rows: Sequence[Row]) -> list[list[Row]]:
    """The rows of each call, where no figure is needed."""
    return [[row for row, _facts in members] for members in _grouped(book.facts(rows))]


def _grouped(decisions: Iterable[tuple[Row, Facts]]) -> list[list[tuple[Row, Facts]]]:
    """Records that share a key are one call, also through a third. Within a call, they are in order of id."""
    pairs, leaders = list(decisions), dict[int, int]()

    def leader(key: int) -> int:
        while leaders.setdefault(key, key) != key:
            key = leaders[key]
        return key

    for _row, facts in pairs:
        for key in facts.call_keys[1:]:
            leaders[leader(facts.call_keys[0])] = leader(key)
    groups: dict[int, list[tuple[Row, Facts]]] = {}
    for row, facts in pairs:
        groups.setdefault(leader(facts.call_keys[0]), []).append((row, facts))
    return [sorted(group, key=lambda pair: pair[0].id) if len(group) > 1 else group for group in groups.values()]


def _merged(members: list[Facts]) -> Facts:
    """The first record's facts, with each part of the outcome as first given, and the rating that most give."""
    told = [facts for facts in members if facts.settled] or members
    forecast = next((facts for facts in told if None not in (facts.probability, facts.forecast_correct)), members[0])
    figures = next((facts for facts in told if facts.excess_return is not None), told[0])
    ratings = Counter(facts.rating for facts in told)
    lead = ratings["good"] - ratings["bad"]
    return members[0]._replace(
        links=[link for facts in members for link in facts.links],
        references=[name for facts in members for name in facts.references],
        responses=[response for facts in members for response in facts.responses],
        amendments=max(facts.amendments for facts in members),
        settled=told[0].settled,
        settled_on=told[0].settled_on,
        rating="good" if lead > 0 else "bad" if lead < 0 else None,
        probability=forecast.probability,
        forecast_correct=forecast.forecast_correct,
        is_late=forecast.is_late,
        return_pct=figures.return_pct,
        excess_return=figures.excess_return,
        process_grade=next(filter(None, (facts.process_grade for facts in members)), None),
    )
