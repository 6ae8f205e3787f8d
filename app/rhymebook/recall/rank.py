"""“What period is this like?”: the candidates, their order, a varied list and the verdict.

It never looks at outcomes.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import islice, takewhile
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rhymebook.i18n import language_of_text
from rhymebook.index.book import Book
from rhymebook.index.catalog import Catalog
from rhymebook.index.rows_as_of import known_by
from rhymebook.model.as_of import hindsight_from, record_as_of
from rhymebook.model.dates import add_months
from rhymebook.model.episode import Episode, regime_of
from rhymebook.model.event import Event
from rhymebook.recall.query import MIN_AGE, Analogue, Query, Recall, Verdict
from rhymebook.recall.score import (
    SLUMPS,
    Floats,
    Mask,
    TagTable,
    Wording,
    costs,
    main_sides,
    market_share,
    story_share,
    time_decay,
)
from rhymebook.recall.situation import Situation, distances, read_situation
from rhymebook.tags import Vocabulary, terms
from rhymebook.tags.axes import opposing, side_of

MAX_PHASES = 2  # of one crisis, in one list
CRISIS_MONTHS = 36  # an event that starts later than this after its cause is a new story
ENDING_MONTH = 12

CLASSIC_WEIGHTS = (0.7, 0.0, 0.3)

CLOSE_SIMILARITY = 0.25  # the tag similarity of a close analogue...
CLOSE_SHARED = 2  # ...which also shares this many tags that say what is happening
FULL_WORDING = 0.6  # the tag similarity from which wording counts in full
LISTED_SHARE = 0.4  # of the best tag similarity, below which an event would only pad the list...
ALWAYS_LISTED = 0.15  # ...unless it has this much in its own right
COUNTER_SIMILARITY = 0.1  # the tag similarity that a counter-example needs to have begun like today
BARE_FALL = 3  # times that the market counts, where a text says no more than that shares fell
SHORT_QUERY = 3  # terms; in no more than these, a place or a sector is enough to ask by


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


def varied(ranked: Iterable[str], phases: dict[str, set[str]]) -> Iterator[str]:
    """The ids in order, less any that would be a third phase of one crisis."""
    taken: set[str] = set()
    for event_id in ranked:
        same = phases.get(event_id, set()) & taken
        if len(same.union(*(phases[other] & taken for other in same))) < MAX_PHASES:
            taken.add(event_id)
            yield event_id


class Corpus:
    """Rows are in the order that breaks ties: newer first, then the smaller id."""

    def __init__(self, book: Book, catalog: Catalog, kind: str, day: date | None = None) -> None:
        self._book, self._catalog = book, catalog
        rows = known_by(book, catalog.of_kind(kind), day) if day else catalog.of_kind(kind)
        by_id = sorted([row for row in rows if row.state != "draft"], key=attrgetter("id"))
        self.rows = sorted(by_id, key=attrgetter("date"), reverse=True)
        self.days = np.array([row.date for row in self.rows], dtype="datetime64[D]")
        self.years = self.days.astype("datetime64[Y]").astype(np.int64) + 1970
        self.tags = TagTable(self.rows, book.vocabulary)
        self._wordings: dict[str, Wording] = {}

    @cached_property
    def positions(self) -> dict[str, int]:
        return {row.id: position for position, row in enumerate(self.rows)}

    @cached_property
    def types(self) -> NDArray[np.str_]:
        return np.array([row.type for row in self.rows], dtype=str)

    @cached_property
    def regions(self) -> NDArray[np.str_]:
        return np.array([row.region for row in self.rows], dtype=str)

    @cached_property
    def phases(self) -> dict[str, set[str]]:
        return crises(self._book.records(Event, self.rows), self._catalog)

    def wording(self, language: str) -> Wording:
        if language not in self._wordings:
            events = {event.id: event for event in self._book.events(self.rows, language)}
            self._wordings[language] = Wording([events.get(row.id) for row in self.rows])
        return self._wordings[language]


def corpus_of(book: Book, among: str, past_day: date | None = None) -> Corpus:
    catalog, kind = book.catalog, Event.kind if among == "events" else Episode.kind
    if past_day and kind == Episode.kind:  # They are matched by the tags that they had then.
        return Corpus(book, catalog, kind, past_day)
    return catalog.derived((Corpus, kind), lambda: Corpus(book, catalog, kind))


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
        search = _Search(book, query)
        recall, now = search.answer(), search.now
        wants_numbers = query.from_data or query.has_numbers or query.mix or query.client or query.amount
        if not (search.of_events and (now.falls or wants_numbers)):
            return recall
        from rhymebook.recall.odds import odds_for  # Most questions need none of it, and start sooner without.

        return replace(recall, odds=odds_for(book, query, now, recall))


class _Search:
    def __init__(self, book: Book, query: Query) -> None:
        self.book, self.query = book, query
        self.now = read_situation(book, query)
        self.as_of = query.as_of or book.today()
        self.is_past = self.as_of < book.today()
        self.corpus = corpus_of(book, query.among, self.as_of if self.is_past else None)
        self.weighted = query.method == "weighted"
        self.of_events = query.among == "events"

        self.known = self.corpus.days <= np.datetime64(self.as_of)
        if self.now.record and self.now.record in self.corpus.positions:
            self.known[self.corpus.positions[self.now.record]] = False
        months = MIN_AGE[query.among] if query.min_age is None else query.min_age
        self.old_enough = self.corpus.days <= np.datetime64(add_months(self.as_of, -months))
        self.eligible = self.known & self._passes_filters() & ~self._moved_the_other_way()

        weights = book.settings.weights
        self.by_tags = self._tag_similarity()
        self.by_text = self._text_similarity()
        self.by_time = time_decay(self.as_of.year - self.corpus.years)
        a, b, c = (weights.tags, weights.text, weights.time) if self.weighted else CLASSIC_WEIGHTS
        self.scores = a * self.by_tags + b * self.by_text + c * self.by_time
        self.distances = self._distances()

    def answer(self) -> Recall:
        candidates = self._candidates()
        analogues = self._best(candidates & self.old_enough)
        widened = False
        if self.weighted and _verdict(analogues) != "good":
            candidates |= self._sharing_a_broader_tag()
            first_found, analogues = {analogue.id for analogue in analogues}, self._best(candidates & self.old_enough)
            widened = any(analogue.id not in first_found for analogue in analogues)
        verdict = _verdict(analogues)
        endings = {ended_higher(a.record) for a in analogues if isinstance(a.record, Event)} - {None}
        counter_example = self._counter_example(candidates, analogues[0], endings) if len(endings) == 1 else None
        if self.query.sort == "distance":
            analogues.sort(key=lambda analogue: np.inf if analogue.distance is None else analogue.distance)
        return Recall(
            self.now.text,
            self.as_of,
            self.is_past,
            self.query.method,
            self.now.reading,
            self.now.conditions,
            self.query.market,
            verdict,
            len(self.book.catalog.unreadable),
            widened,
            analogues,
            self._recent(candidates, analogues),
            counter_example,
            one_sided=len(endings) == 1,
        )

    def _passes_filters(self) -> Mask:
        query, passes = self.query, np.ones(len(self.corpus.rows), dtype=bool)
        if query.type:
            passes &= self.corpus.types == (query.type.lower() if self.of_events else regime_of(query.type))
        if query.type and self.of_events and self.is_past:  # An event's type tells how it ended.
            events = self.book.records(Event, self.corpus.rows)
            judged = {event.id for event in events if hindsight_from(event) <= self.as_of}
            passes &= np.array([row.id in judged for row in self.corpus.rows], dtype=bool)
        if query.region and self.of_events:
            passes &= self.corpus.regions == query.region.upper()
        return passes

    def _moved_the_other_way(self) -> Mask:
        """The records that took only the opposite side of an axis that the text makes most of."""
        vocabulary, table = self.book.vocabulary, self.corpus.tags
        found = np.zeros(len(self.corpus.rows), dtype=bool)
        for side in main_sides(self.now.weights, vocabulary) if self.weighted else ():
            same, opposite = opposing(side, vocabulary)
            found |= table.tagged(opposite) & ~table.tagged(same)
        return found

    def _tag_similarity(self) -> Floats:
        table, now = self.corpus.tags, self.now
        if not self.weighted:
            return table.jaccard(now.tags)
        similarity = table.weighted_jaccard(now.weights, now.denied, self.known)
        if self.of_events:
            vocabulary, rows = self.book.vocabulary, self.corpus.rows
            held = vocabulary.with_broader(now.tags)
            similarity *= [story_share(row.tags, held, vocabulary) for row in rows]
            if now.region and not self.query.region:
                is_bare = SLUMPS.issuperset(self._telling_tags())
                similarity *= [market_share(now.region, row.region) ** (BARE_FALL if is_bare else 1) for row in rows]
        return similarity

    def _text_similarity(self) -> Floats:
        """BM25 over the best such score, scaled by the tag similarity: wording refines a match, and makes none."""
        text, rivals = self.now.affirmed, self.eligible & self.old_enough
        if not (self.weighted and self.of_events and text.strip()):
            return np.zeros(len(self.corpus.rows))
        scores = self.corpus.wording(language_of_text(text)).bm25(text, self.known)
        best = scores[rivals].max(initial=0) or 1
        return np.asarray(np.minimum(scores / best, 1) * np.minimum(self.by_tags / FULL_WORDING, 1))

    def _distances(self) -> dict[str, float]:
        if not (self.of_events and self.now.conditions.as_json()):
            return {}
        known = [self.corpus.rows[position] for position in np.flatnonzero(self.known)]
        return distances(self.now.conditions, self.query.market, self.book.records(Event, known))

    def _telling_tags(self) -> list[str]:
        """The tags that can make a record a candidate. A place or a sector can only if it is all that is asked."""
        telling = [tag for tag in self.now.tags if not self.book.vocabulary.is_setting(tag)]
        is_short = len(terms(self.query.text)) <= SHORT_QUERY
        return telling or [claim.tag for claim in self.now.reading if is_short or not claim.sentence]

    def _candidates(self) -> Mask:
        shares_a_tag = self.corpus.tags.holding(self._telling_tags()) if self.weighted else True
        return self.eligible & shares_a_tag & (self.by_tags > 0)

    def _sharing_a_broader_tag(self) -> Mask:
        broader = self.book.vocabulary.with_broader(self._telling_tags())
        return self.eligible & self.corpus.tags.holding(broader) & (self.by_tags > 0)

    def _ranked(self, mask: Mask) -> Iterator[int]:
        positions = np.flatnonzero(mask)
        # Rounding keeps the last bit of a sum from deciding a tie; the corpus's own order does that.
        keys = -self.scores[positions].round(12)
        return map(int, positions[np.argsort(keys, kind="stable")])

    def _best(self, mask: Mask) -> list[Analogue]:
        if not (self.weighted and self.of_events):
            ranked = self._ranked(mask)
        else:
            least = min(LISTED_SHARE * self.by_tags[mask].max(initial=0), ALWAYS_LISTED)
            ranked = self._ranked(mask & (self.by_tags >= least))
            ids = varied((self.corpus.rows[position].id for position in ranked), self.corpus.phases)
            ranked = map(self.corpus.positions.__getitem__, ids)
        found = list(islice(filter(None, map(self._analogue, ranked)), self.query.top))
        # What ranks below a distant match is not called close.
        close = len(list(takewhile(lambda analogue: analogue.is_close, found)))
        return [*found[:close], *(replace(analogue, is_close=False) for analogue in found[close:])]

    def _recent(self, candidates: Mask, analogues: list[Analogue]) -> list[Analogue]:
        """Those too young to be analogues that would otherwise have made the list."""
        is_full = self.weighted and len(analogues) == self.query.top
        least = min(analogue.score for analogue in analogues) if is_full else 0
        return self._best(candidates & ~self.old_enough & (self.scores >= least))

    def _counter_example(self, candidates: Mask, best: Analogue, endings: set[bool | None]) -> Analogue | None:
        """The nearest event that began like today and ended otherwise than all those listed."""
        near = candidates & self.old_enough & (self.by_tags >= COUNTER_SIMILARITY)
        needed = min(CLOSE_SHARED, self._count_telling(best.shared))
        for analogue in filter(None, map(self._analogue, self._ranked(near))):
            ending = ended_higher(analogue.record) if isinstance(analogue.record, Event) else None
            if ending is not None and ending not in endings and self._count_telling(analogue.shared) >= needed:
                return analogue
        return None

    def _count_telling(self, tags: list[str]) -> int:
        return sum(not self.book.vocabulary.is_setting(tag) for tag in tags)

    def _analogue(self, position: int) -> Analogue | None:
        row, vocabulary = self.corpus.rows[position], self.book.vocabulary
        record = self._as_known(self.book.events([row]) if self.of_events else self.book.records(Episode, [row]))
        if record is None:
            return None
        if self.weighted:
            later = [vocabulary.resolve(tag) for tag in record.hindsight_tags] if isinstance(record, Event) else []
            comparison = compare(self.now, row.tags, later, vocabulary)
        else:
            comparison = compare_exactly(self.now, row.tags, vocabulary)
        similarity = float(self.by_tags[position])
        return Analogue(
            record,
            row.region or None,
            float(self.scores[position]),
            similarity,
            float(self.by_text[position]),
            float(self.by_time[position]),
            *comparison,
            is_close=similarity >= CLOSE_SIMILARITY and self._count_telling(comparison.shared) >= CLOSE_SHARED,
            distance=self.distances.get(row.id),
        )

    def _as_known(self, found: list[Event] | list[Episode]) -> Event | Episode | None:
        if not found or not self.is_past:
            return found[0] if found else None
        return record_as_of(found[0], self.as_of)


def _verdict(analogues: list[Analogue]) -> Verdict:
    """The verdict on the best match, which comes first."""
    if not analogues:
        return "none"
    return "good" if analogues[0].is_close else "partial"
