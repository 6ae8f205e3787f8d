"""The records as arrays, which give the weighted method's tag and text similarity for all of them at once."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.model.event import Dimensions, Event
from rhymebook.recall.scope import places_by_tag
from rhymebook.recall.score import BROADER_SHARE, FACET_WORTH, UNASKED_SHARE, costs, emphases, strengths, time_decay
from rhymebook.tags import Vocabulary, terms

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Numbers = NDArray[np.int64]

K1, B = 1.2, 0.75  # BM25's usual saturation and length correction

_FIGURE = re.compile(r"[A-Za-z]*\d[\dA-Za-z]*|[两二三四五六七八九十百千万亿]+")


def rarity(holders: Floats, records: int) -> Floats:
    """A tag's weight: ln(1 + (N + 1) / (n + 1)) when n of N records hold it. Always positive.

    >>> rarity(np.array([1.0, 49.0]), 99).round(2)
    array([3.93, 1.1 ])
    """
    return np.log1p((records + 1) / (holders + 1))


class _Holders(NamedTuple):
    """The records that hold a tag or a narrower one, by position, and how strongly each does."""

    positions: Numbers
    strengths: Floats


_NOBODY = _Holders(np.zeros(0, np.int64), np.zeros(0))


class _Weights(NamedTuple):
    known: Mask  # the records among which rarity was counted
    of_tags: dict[str, float]
    of_records: Floats


class TagTable:
    def __init__(self, records: Sequence[Row], vocabulary: Vocabulary) -> None:
        self._vocabulary, self._size = vocabulary, len(records)
        self._tagged = places_by_tag(records)
        self._weights: _Weights | None = None

    def weighted_jaccard(self, asked: Mapping[str, float], denied: Collection[str], known: Mask) -> Floats:
        """(Σ w·e·min − contrary tags) / Σ w·e·max, of the strengths with which the two sides hold each tag.

        A tag's weight w is its rarity among the `known` records. Its emphasis e is how much the text makes of it, as
        given in `asked`; what a record holds beyond what was asked has `UNASKED_SHARE` instead.
        """
        weights, unseen = self._weights_among(known), float(rarity(np.zeros(1), int(known.sum()))[0])
        shared, against, total = np.zeros(self._size), np.zeros(self._size), 0.0
        unasked, emphasis = weights.of_records.copy(), emphases(asked, self._vocabulary)
        for tag, wanted in strengths(asked, self._vocabulary).items():
            weight = weights.of_tags.get(tag, unseen * self._worth(tag))
            holders, held = self._holders.get(tag, _NOBODY)
            common = weight * np.minimum(held, wanted)
            shared[holders] += emphasis[tag] * common
            unasked[holders] -= common
            total += emphasis[tag] * weight * wanted
        for tag, share in sorted(costs(asked, denied, self._vocabulary).items()):
            if tag in self._tagged:
                against[self._tagged[tag]] += share * weights.of_tags[tag]
        return np.maximum(shared - against, 0) / np.maximum(total + UNASKED_SHARE * unasked, 1e-9)

    def holding(self, tags: Iterable[str]) -> Mask:
        """Which records hold one of the tags, or a narrower one."""
        found = np.zeros(self._size, dtype=bool)
        for tag in tags:
            found[self._holders.get(tag, _NOBODY).positions] = True
        return found

    def tagged(self, tags: Iterable[str]) -> Mask:
        """Which records hold one of these very tags."""
        found = np.zeros(self._size, dtype=bool)
        for tag in tags:
            found[self._tagged.get(tag, [])] = True
        return found

    @cached_property
    def _holders(self) -> dict[str, _Holders]:
        held: dict[str, dict[int, float]] = defaultdict(dict)
        lines = {tag: (tag, *self._vocabulary.ancestors(tag)) for tag in self._tagged}
        steps_up = [(steps, name, tag) for tag, line in lines.items() for steps, name in enumerate(line)]
        for steps, name, tag in sorted(steps_up, reverse=True):  # The nearest comes last, and so counts.
            held[name].update(dict.fromkeys(self._tagged[tag], BROADER_SHARE**steps))
        return {tag: _Holders(np.array(list(found)), np.array(list(found.values()))) for tag, found in held.items()}

    def _weights_among(self, known: Mask) -> _Weights:
        """The last are kept, since most questions are asked as of today."""
        weights = self._weights
        if not (weights and np.array_equal(weights.known, known)):
            counts = np.array([np.count_nonzero(known[holders.positions]) for holders in self._holders.values()])
            rarities = zip(self._holders, rarity(counts.astype(np.float64), int(known.sum())), strict=True)
            of_tags = {tag: float(rare) * self._worth(tag) for tag, rare in rarities}
            of_records = np.zeros(self._size)
            for tag, (holders, held) in self._holders.items():
                of_records[holders] += of_tags[tag] * held
            weights = self._weights = _Weights(known, of_tags, of_records)
        return weights

    def _worth(self, tag: str) -> float:
        return FACET_WORTH.get(self._vocabulary.facet(tag) or "", 1.0)


class Wording:
    def __init__(self, events: Sequence[Event | None]) -> None:
        counts = [Counter(terms(_contemporary_text(event)) if event else ()) for event in events]
        self._lengths = np.array([count.total() for count in counts], dtype=np.float64)
        self._postings: dict[str, dict[int, int]] = defaultdict(dict)
        for number, of_event in enumerate(counts):
            for term, times in of_event.items():
                self._postings[term][number] = times

    def bm25(self, text: str, known: Mask) -> Floats:
        """Each event's score, with rarity counted among the `known` events alone. Figures are not wording."""
        scores = np.zeros(len(self._lengths))
        if not self._lengths[known].sum():
            return scores
        damping = K1 * (1 - B + B * self._lengths / self._lengths[known].mean())
        for term in sorted(set(terms(_FIGURE.sub(" ", text)))):
            times = np.zeros(len(scores))
            posting = self._postings.get(term, {})
            times[list(posting)] = list(posting.values())
            holders = np.count_nonzero(times[known])
            weight = np.log1p((known.sum() - holders + 0.5) / (holders + 0.5))
            scores += weight * times * (K1 + 1) / (times + damping)
        return scores * known


def _contemporary_text(event: Event) -> str:
    dimensions = (getattr(event.dimensions, name) for name in Dimensions.model_fields)
    return "\n".join(filter(None, [event.headline, event.at_the_time, *dimensions]))


class Corpus:
    """Rows are in the order that breaks ties: newer first, then the smaller id."""

    def __init__(self, book: Book, rows: Sequence[Row]) -> None:
        self._book = book
        self.rows = sorted(sorted(rows, key=attrgetter("id")), key=attrgetter("date"), reverse=True)
        self.days = np.array([row.date for row in self.rows], dtype="datetime64[D]")
        self._years, self._year_of = np.unique(
            self.days.astype("datetime64[Y]").astype(np.int64) + 1970, return_inverse=True
        )
        self.tags = TagTable(self.rows, book.vocabulary)
        self._wordings: dict[str, Wording] = {}

    @cached_property
    def positions(self) -> dict[str, int]:
        return {row.id: position for position, row in enumerate(self.rows)}

    def time_decay(self, year: int) -> Floats:
        return np.array([time_decay(year - then) for then in self._years.tolist()], dtype=np.float64)[self._year_of]

    def wording(self, language: str) -> Wording:
        if language not in self._wordings:
            events = {event.id: event for event in self._book.events(self.rows, language)}
            self._wordings[language] = Wording([events.get(row.id) for row in self.rows])
        return self._wordings[language]
