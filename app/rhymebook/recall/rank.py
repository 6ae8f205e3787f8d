"""“What period is this like?”: from a method's matches to a varied list, its verdict and a counter-example.

The order never looks at outcomes.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from rhymebook.index.book import Book
from rhymebook.index.catalog import Catalog
from rhymebook.index.rows import Row
from rhymebook.model.as_of import record_as_of
from rhymebook.model.dates import add_months
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.recall.classic import Classic
from rhymebook.recall.query import Analogue, Query, Recall, Verdict
from rhymebook.recall.scope import Match, Scope
from rhymebook.recall.score import costs
from rhymebook.recall.situation import Situation, distances
from rhymebook.tags import Vocabulary
from rhymebook.tags.axes import side_of

if TYPE_CHECKING:
    from rhymebook.recall.weighted import Weighted

MAX_PHASES = 2  # of one crisis, in one list
CRISIS_MONTHS = 36  # an event that starts later than this after its cause is a new story
ENDING_MONTH = 12

CLOSE_SIMILARITY = 0.25  # the tag similarity of a close analogue...
CLOSE_SHARED = 2  # ...which also shares this many tags that say what is happening
LISTED_SHARE = 0.4  # of the best tag similarity, below which an event would only pad the list...
ALWAYS_LISTED = 0.15  # ...unless it has this much in its own right
COUNTER_SIMILARITY = 0.1  # the tag similarity that a counter-example needs to have begun like today


def ended_higher(event: Event) -> bool | None:
    """Whether its index stood higher a year on; None when that is not known."""
    path = event.aftermath.path
    return path[ENDING_MONTH] > 0 if len(path) > ENDING_MONTH else None


def crises(events: Sequence[Event], catalog: Catalog) -> dict[str, set[str]]:
    """For each event's id, the ids of its other phases: its causes and effects, direct or not, within three years."""
    by_id = {event.id: event for event in events}
    phases: dict[str, set[str]] = {event.id: set() for event in events}
    for event in events:
        waiting, since, causes = [event], add_months(event.day, -CRISIS_MONTHS), {event.id}
        while waiting:
            for row in filter(None, map(catalog.find, waiting.pop().caused_by)):
                if row.id in by_id and row.id not in causes and by_id[row.id].day >= since:
                    causes.add(row.id)
                    phases[event.id].add(row.id)
                    phases[row.id].add(event.id)
                    waiting.append(by_id[row.id])
    return phases


def _phases(book: Book, rows: list[Row]) -> dict[str, set[str]]:
    return crises(book.records(Event, rows), book.catalog)


def varied(ranked: Iterable[str], phases: dict[str, set[str]]) -> Iterator[str]:
    """The ids in order, less any that would be a third phase of one crisis."""
    taken: set[str] = set()
    for event_id in ranked:
        same = phases.get(event_id, set()) & taken
        if len(same.union(*(phases[other] & taken for other in same))) < MAX_PHASES:
            taken.add(event_id)
            yield event_id


class Comparison(NamedTuple):
    shared: list[str]
    only_then: list[str]
    only_now: list[str]
    contrary: list[str]


def compare_exactly(now: Situation, then: Sequence[str], vocabulary: Vocabulary) -> Comparison:
    """The plain overlap of two sets of tags, as `classic` scores it."""
    only_then = [tag for tag in then if tag not in now.tags]
    shared, only_now = [tag for tag in now.tags if tag in then], [tag for tag in now.tags if tag not in then]
    return Comparison(shared, only_then, only_now, _contrary(now, only_then, vocabulary))


def compare(now: Situation, then: Sequence[str], later: Sequence[str], vocabulary: Vocabulary) -> Comparison:
    """A tag also meets a narrower or sibling tag, and they share their nearest common one.

    A tag is no difference if the other side has it in a broader or narrower form, or came to have it `later`.
    """
    held_then, held_now = vocabulary.with_broader(then), vocabulary.with_broader(now.tags)
    meetings = (_meeting(tag, held_then, vocabulary) for tag in now.tags)
    # High inflation that is falling does not share "rising inflation", though that is its broader tag.
    against = costs(now.weights, now.denied, vocabulary)
    shared = list(dict.fromkeys(tag for tag in meetings if tag and tag not in against))
    contrary = _contrary(now, [tag for tag in then if tag not in held_now], vocabulary)

    def lacking(tags: Sequence[str], others: Sequence[str]) -> list[str]:
        held = vocabulary.with_broader(others)
        return [tag for tag in tags if tag not in held and set(others).isdisjoint(vocabulary.ancestors(tag))]

    only_then = list(dict.fromkeys([*contrary, *lacking(then, now.tags)]))
    lists = shared, only_then, lacking(now.tags, [*then, *later]), contrary
    return Comparison(*(sorted(tags, key=vocabulary.is_setting) for tags in lists))  # what happened, before where


def _meeting(tag: str, held: set[str], vocabulary: Vocabulary) -> str | None:
    """The tag, or its nearest broader one that is held and is also true: fears of a recession are no slowdown."""
    side = side_of(tag, vocabulary)
    line = (name for name in (tag, *vocabulary.ancestors(tag)) if side_of(name, vocabulary) in (side, None))
    return next((name for name in line if name in held), None)


def _contrary(now: Situation, tags: Sequence[str], vocabulary: Vocabulary) -> list[str]:
    against = costs(now.weights, now.denied, vocabulary)
    return sorted((tag for tag in tags if tag in against), key=lambda tag: -against[tag])


def like(book: Book, query: Query) -> Recall:
    """The records that a situation is like, with the verdict on the match."""
    with book.steady():
        scope = Scope(book, query)
        recall, now = _Answer(scope).recall(), scope.now
        wants_numbers = query.from_data or query.has_numbers or query.mix or query.client or query.amount
        if not (scope.of_events and (now.falls or wants_numbers)):
            return recall
        from rhymebook.recall.odds import odds_for  # Most questions need none of it, and start sooner without.

        return replace(recall, odds=odds_for(book, query, now, recall))


def _weighted(scope: Scope) -> "Weighted":
    from rhymebook.recall.weighted import Weighted  # It needs NumPy, which is slow to load.

    return Weighted(scope)


class _Answer:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.book, self.query, self.now = scope, scope.book, scope.query, scope.now
        self.weighted = _weighted(scope) if self.query.method == "weighted" else None
        self.method = self.weighted or Classic(scope)
        self.distances = self._distances()

    def recall(self) -> Recall:
        analogues, widened = self._best(self.method.matches()), False
        if self.weighted and _verdict(analogues) != "good":
            self.weighted.widen()
            first_found, analogues = {analogue.id for analogue in analogues}, self._best(self.method.matches())
            widened = any(analogue.id not in first_found for analogue in analogues)
        verdict = _verdict(analogues)
        endings = {ended_higher(a.record) for a in analogues if isinstance(a.record, Event)} - {None}
        counter_example = self._counter_example(analogues[0], endings) if len(endings) == 1 else None
        if self.query.sort == "distance":
            analogues.sort(key=lambda analogue: inf if analogue.distance is None else analogue.distance)
        return Recall(
            self.now.text,
            self.scope.as_of,
            self.scope.is_past,
            self.query.method,
            self.now.reading,
            self.now.conditions,
            self.query.market,
            verdict,
            len(self.book.catalog.unreadable),
            widened,
            analogues,
            self._recent(analogues),
            counter_example,
            one_sided=len(endings) == 1,
        )

    def _distances(self) -> dict[str, float]:
        if not (self.scope.of_events and self.now.conditions.as_json()):
            return {}
        known = list(filter(self.scope.is_known, self.book.catalog.of_kind(Event.kind)))
        return distances(self.now.conditions, self.query.market, self.book.records(Event, known))

    def _best(self, matches: Iterable[Match]) -> list[Analogue]:
        if self.weighted and self.scope.of_events:
            matches = self._without_padding(list(matches))
        found = list(islice(filter(None, map(self._analogue, matches)), self.query.top))
        # What ranks below a distant match is not called close.
        close = len(list(takewhile(lambda analogue: analogue.is_close, found)))
        return [*found[:close], *(replace(analogue, is_close=False) for analogue in found[close:])]

    def _without_padding(self, matches: list[Match]) -> Iterator[Match]:
        """Less the events that are far behind the best, and further phases of one crisis."""
        least = min(LISTED_SHARE * max((match.by_tags for match in matches), default=0), ALWAYS_LISTED)
        by_id = {match.row.id: match for match in matches if match.by_tags >= least}
        return (by_id[event_id] for event_id in varied(by_id, self.scope.prepared(_phases)))

    def _recent(self, analogues: list[Analogue]) -> list[Analogue]:
        """Those too young to be analogues that would otherwise have made the list."""
        is_full = self.weighted and len(analogues) == self.query.top
        least = min(analogue.score for analogue in analogues) if is_full else 0
        return self._best(takewhile(lambda match: match.score >= least, self.method.matches(young=True)))

    def _counter_example(self, best: Analogue, endings: set[bool | None]) -> Analogue | None:
        """The nearest event that began like today and ended otherwise than all those listed."""
        near = (match for match in self.method.matches() if match.by_tags >= COUNTER_SIMILARITY)
        needed = min(CLOSE_SHARED, self._count_telling(best.shared))
        for analogue in filter(None, map(self._analogue, near)):
            ending = ended_higher(analogue.record) if isinstance(analogue.record, Event) else None
            if ending is not None and ending not in endings and self._count_telling(analogue.shared) >= needed:
                return analogue
        return None

    def _count_telling(self, tags: list[str]) -> int:
        return sum(not self.book.vocabulary.is_setting(tag) for tag in tags)

    def _analogue(self, match: Match) -> Analogue | None:
        row, vocabulary = match.row, self.book.vocabulary
        record = self._as_known(self.book.events([row]) if self.scope.of_events else self.book.records(Episode, [row]))
        if record is None:
            return None
        if self.weighted:
            later = [vocabulary.resolve(tag) for tag in record.hindsight_tags] if isinstance(record, Event) else []
            comparison = compare(self.now, row.tags, later, vocabulary)
        else:
            comparison = compare_exactly(self.now, row.tags, vocabulary)
        return Analogue(
            record,
            row.region or None,
            match.score,
            match.by_tags,
            match.by_text,
            match.by_time,
            *comparison,
            is_close=match.by_tags >= CLOSE_SIMILARITY and self._count_telling(comparison.shared) >= CLOSE_SHARED,
            distance=self.distances.get(row.id),
        )

    def _as_known(self, found: list[Event] | list[Episode]) -> Event | Episode | None:
        if not found or not self.scope.is_past:
            return found[0] if found else None
        return record_as_of(found[0], self.scope.as_of)


def _verdict(analogues: list[Analogue]) -> Verdict:
    """The verdict on the best match, which comes first."""
    if not analogues:
        return "none"
    return "good" if analogues[0].is_close else "partial"
