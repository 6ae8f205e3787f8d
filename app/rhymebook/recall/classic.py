"""The classic method: 0.7 × the Jaccard similarity of the tags + 0.3 × time decay."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from operator import attrgetter

from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.recall.scope import TIE_DIGITS, Match, Scope
from rhymebook.recall.score import jaccard, time_decay

TAGS_WEIGHT, TIME_WEIGHT = 0.7, 0.3

Group = tuple[str, int]  # a year, and a number of tags


class Classic:
    """Records of one year with as many tags score alike if they share as many.

    So the possible scores are gone through from the highest, and most of a large journal is never looked at.
    """

    def __init__(self, scope: Scope) -> None:
        self._scope, self._asked = scope, set(scope.now.tags)
        self._groups = scope.prepared(_grouped)
        self._sharing = cache(self._by_tags_shared)

    def matches(self, *, young: bool = False) -> Iterator[Match]:
        """Best first, then newer, then by id: those that are old enough to be analogues, or else the `young`."""
        scope, old_by = self._scope, self._scope.old_by.isoformat()
        groups = [group for group in self._groups if not young or group[0] >= old_by[:4]]
        for tied in self._scores(groups):
            found = [Match(row, *terms) for group, shared, terms in tied for row in self._sharing(group)[shared]]
            found.sort(key=attrgetter("row.id"))
            for match in sorted(found, key=attrgetter("row.date"), reverse=True):
                if (match.row.date > old_by) == young and scope.is_known(match.row) and scope.passes_filters(match.row):
                    yield match

    def _scores(self, groups: list[Group]) -> list[list[tuple[Group, int, tuple[float, float, float, float]]]]:
        """From the highest score down, the ways to get it: a group, the tags shared, and the terms of a `Match`."""
        ways = defaultdict(list)
        for year, size in groups:
            by_time = time_decay(self._scope.as_of.year - int(year))
            for shared in range(1, min(size, len(self._asked)) + 1):
                by_tags = jaccard(shared, size, len(self._asked))
                score = TAGS_WEIGHT * by_tags + TIME_WEIGHT * by_time
                ways[round(score, TIE_DIGITS)].append(((year, size), shared, (score, by_tags, 0.0, by_time)))
        return [ways[score] for score in sorted(ways, reverse=True)]

    def _by_tags_shared(self, group: Group) -> dict[int, list[Row]]:
        rows = defaultdict(list)
        for row in self._groups[group]:
            rows[len(self._asked.intersection(row.tags))].append(row)
        return rows


def _grouped(_book: Book, rows: list[Row]) -> dict[Group, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row.date[:4], len(row.tags)].append(row)
    return groups
