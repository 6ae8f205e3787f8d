"""The classic method: 0.7 × the Jaccard similarity of the tags + 0.3 × time decay."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from operator import attrgetter

from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.recall.scope import TIE_DIGITS, Match, Scope, places_by_tag
from rhymebook.recall.score import jaccard, time_decay

TAGS_WEIGHT, TIME_WEIGHT = 0.7, 0.3

Terms = tuple[float, float, float, float]  # a `Match` less its row


class Classic:
    """Records of one year, with as many tags and as many shared, score alike. So each score is worked out once."""

    def __init__(self, scope: Scope) -> None:
        self._scope, asked = scope, set(scope.now.tags)
        tagged, alike = scope.prepared(_Tagged), defaultdict(list)
        for place, shared in Counter(tagged.places_of(asked)).items():
            row = tagged.rows[place]
            alike[row.date[:4], len(row.tags), shared].append(row)
        self._by_score: dict[float, list[tuple[Terms, list[Row]]]] = defaultdict(list)
        for (year, size, shared), group in alike.items():
            by_tags, by_time = jaccard(shared, size, len(asked)), time_decay(scope.as_of.year - int(year))
            score = TAGS_WEIGHT * by_tags + TIME_WEIGHT * by_time
            self._by_score[round(score, TIE_DIGITS)].append(((score, by_tags, 0.0, by_time), group))

    def matches(self, *, young: bool = False) -> Iterator[Match]:
        """Best first, then newer, then by id: those that are old enough to be analogues, or else the `young`."""
        scope, old_by = self._scope, self._scope.old_by.isoformat()
        for score in sorted(self._by_score, reverse=True):
            tied = self._by_score[score]
            found = [Match(row, *terms) for terms, rows in tied for row in rows if (row.date > old_by) == young]
            found.sort(key=attrgetter("row.id"))
            for match in sorted(found, key=attrgetter("row.date"), reverse=True):
                if scope.is_known(match.row) and scope.passes_filters(match.row):
                    yield match


class _Tagged:
    """Which rows have which tag. A tag is looked for when it is first asked about, since a command asks about few."""

    def __init__(self, _book: Book, rows: list[Row]) -> None:
        self.rows = rows
        self._places: dict[str, list[int]] = {}

    def places_of(self, tags: set[str]) -> Iterator[int]:
        """A row's place, once for each of the tags that it has."""
        if new := tags.difference(self._places):
            self._places |= {tag: [] for tag in new} | places_by_tag(self.rows, new)
        return chain.from_iterable(self._places[tag] for tag in tags)
