"""A pattern's record of decisions for and against it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from rhymebook.index.book import Book
from rhymebook.index.facts import Facts
from rhymebook.index.rows import Row
from rhymebook.journal.edit import edit
from rhymebook.model.episode import Episode
from rhymebook.model.pattern import STATUSES, Pattern
from rhymebook.recall.score import strengths

SIDES = ("supports", "contradicts")
ESTABLISHED_FROM = 3  # supporting calls
CHALLENGED_FROM = 2  # contradicting calls, when they are also a third of all

Call = list[Row]  # one decision, however many clients it was logged for


def calls(book: Book, rows: Sequence[Row]) -> list[Call]:
    """Decisions of one day are one call when they share their wording, or their action and instruments."""
    found: dict[int, Call] = defaultdict(list)
    for row, number in zip(rows, call_numbers(facts for _row, facts in book.facts(rows)), strict=True):
        found[number].append(row)
    return list(found.values())


def call_numbers(decisions: Iterable[Facts]) -> Iterator[int]:
    """The call that each belongs to, counting from 1."""
    by_key: dict[int, int] = {}
    unused = count(1)
    for facts in decisions:
        number = next(filter(None, map(by_key.get, facts.call_keys)), None) or next(unused)
        for key in facts.call_keys:
            by_key[key] = number
        yield number


@dataclass(frozen=True)
class Evidence:
    pattern: Pattern
    in_force: bool  # neither retired nor expired
    supporting: list[Call] = field(default_factory=list)
    contradicting: list[Call] = field(default_factory=list)

    @property
    def by_regime(self) -> dict[str | None, tuple[int, int]]:
        """Calls for and against in each regime; None stands for no known regime."""
        sides = [[call[0].type or None for call in side] for side in (self.supporting, self.contradicting)]
        return {
            regime: (sides[0].count(regime), sides[1].count(regime)) for regime in dict.fromkeys(sides[0] + sides[1])
        }

    @property
    def suggested_status(self) -> str | None:
        """The status that the evidence points to, where that is not the present one. The user decides."""
        pro, contra = len(self.supporting), len(self.contradicting)
        challenged = contra >= CHALLENGED_FROM and 3 * contra >= pro + contra
        status = "challenged" if challenged else "established" if pro >= ESTABLISHED_FROM else None
        return status if self.in_force and status != self.pattern.status else None


def evidence(book: Book) -> list[Evidence]:
    """Every pattern that was not dismissed, the established ones first."""
    with book.steady():
        today, patterns = book.today(), [p for p in book.records(Pattern) if p.status != "dismissed"]
        cited = book.catalog.derived(_citations, lambda: _citations(book)) if patterns else {}
    return [
        Evidence(
            pattern,
            pattern.status != "retired" and (pattern.valid_until or today) >= today,
            *(cited.get((pattern.id, side), []) for side in SIDES),
        )
        for pattern in sorted(patterns, key=lambda pattern: (list(STATUSES).index(pattern.status), pattern.id))
    ]


def _citations(book: Book) -> dict[tuple[str, str], list[Call]]:
    """By the pattern's id and the side."""
    catalog, cited = book.catalog, defaultdict(list)
    for row, facts in book.facts(catalog.of_kind(Episode.kind)):
        for holder, link in facts.links:
            if (side := holder.removeprefix("reflection.")) in SIDES and (pattern := catalog.find(link)):
                cited[pattern.id, side].append(row)
    return {key: calls(book, rows) for key, rows in cited.items()}


def applying(book: Book, tags: Sequence[str]) -> list[Evidence]:
    """The patterns in force of which a situation has two tags, or half; the closest first."""
    with book.steady():
        vocabulary = book.vocabulary
        present = strengths(tags, vocabulary)

        def overlap(found: Evidence) -> int:
            own = book.catalog.by_id[found.pattern.id].tags or vocabulary.read(found.pattern.trigger).topics
            telling = [tag for tag in own if not vocabulary.is_setting(tag)] or own
            shared = sum(tag in present for tag in telling)
            return shared if shared >= min(2, len(telling) / 2) else 0

        return sorted(
            (found for found in evidence(book) if found.in_force and overlap(found)), key=overlap, reverse=True
        )


def cite(book: Book, episode_id: str, pattern_id: str, side: str) -> None:
    """Record that a decision `supports` or `contradicts` a pattern, and no longer the opposite."""
    with book.store.locked():
        reflection = book.load_as(Episode, episode_id).record.reflection
        sides = {name: [link for link in getattr(reflection, name) if link != pattern_id] for name in SIDES}
        sides[side].append(pattern_id)
        edit(book, episode_id, {f"reflection.{name}": links for name, links in sides.items()})
