"""A pattern's record of decisions for and against it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.journal.calls import by_call
from rhymebook.journal.edit import add, edit
from rhymebook.journal.habits import Habit
from rhymebook.model.episode import Episode
from rhymebook.model.pattern import STATUSES, Pattern
from rhymebook.model.values import link_key
from rhymebook.recall.score import strengths
from rhymebook.tags import terms
from rhymebook.text import fold_name

SIDES = ("supports", "contradicts")
ESTABLISHED_FROM = 3  # supporting calls
MOST_CITED = 20  # cases of a habit
CHALLENGED_FROM = 2  # contradicting calls, when they are also a third of all

Cases = list[list[Row]]  # the records of each call


@dataclass(frozen=True)
class Evidence:
    pattern: Pattern
    in_force: bool  # neither retired nor expired
    supporting: Cases = field(default_factory=list)
    contradicting: Cases = field(default_factory=list)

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


def _citations(book: Book) -> dict[tuple[str, str], Cases]:
    """By the pattern's id and the side."""
    catalog, cited = book.catalog, defaultdict(list)
    for row, facts in book.facts(catalog.of_kind(Episode.kind)):
        for holder, link in facts.links:
            if (side := holder.removeprefix("reflection.")) in SIDES and (pattern := catalog.find(link)):
                cited[pattern.id, side].append(row)
    return {key: by_call(book, rows) for key, rows in cited.items()}


def applying(book: Book, tags: Sequence[str], text: str = "") -> list[Evidence]:
    """The patterns in force of which a situation has two tags, or half; the closest first.

    One with no tags also applies when the `text` has two words, and a third, of its name or of its trigger.
    """
    with book.steady():
        if not (book.catalog.of_kind(Pattern.kind) and (tags or text.strip())):
            return []
        vocabulary = book.vocabulary
        present, words = strengths(tags, vocabulary), set(terms(text))

        def by_tags(own: Sequence[str]) -> int:
            telling = [tag for tag in own if not vocabulary.is_setting(tag)] or own
            shared = sum(tag in present for tag in telling)
            return shared if shared >= min(2, len(telling) / 2) else 0

        def by_words(phrase: str) -> int:
            own = set(terms(phrase))
            shared = len(own & words)
            return shared if shared >= max(min(2, len(own)), len(own) / 3) else 0

        def overlap(found: Evidence) -> int:
            pattern = found.pattern
            if own := book.catalog.by_id[pattern.id].tags:
                return by_tags(own)
            return max(
                by_tags(vocabulary.read(pattern.trigger).topics), *map(by_words, (pattern.trigger, pattern.name))
            )

        overlaps = [(overlap(found), found) for found in evidence(book) if found.in_force]
    return [found for shared, found in sorted(overlaps, key=lambda pair: -pair[0]) if shared]


def cite(book: Book, episode_id: str, pattern_id: str, side: str) -> None:
    """Record that a decision `supports` or `contradicts` a pattern, and no longer the opposite."""

    def is_it(link: str) -> bool:
        return link_key(link) == fold_name(pattern_id)

    with book.store.locked():
        reflection = book.load_as(Episode, episode_id).record.reflection
        sides = {name: [link for link in getattr(reflection, name) if not is_it(link)] for name in SIDES}
        sides[side].append(pattern_id)
        edit(book, episode_id, {f"reflection.{name}": links for name, links in sides.items()})


def pattern_for(book: Book, habit: Habit) -> Pattern | None:
    """The pattern that was made from this habit, whichever author had it."""
    return next((pattern for pattern in book.records(Pattern) if pattern.habit == habit.id), None)


def adopt(book: Book, habit: Habit, fields: Mapping[str, Any]) -> Pattern:
    """Make a habit a pattern with these fields, once. Its latest cases support it where they went as it warns."""
    with book.store.locked():
        if pattern := pattern_for(book, habit):
            return pattern
        verdicts = [(call, habit.is_shown_by(call)) for call in habit.cases]
        sides = {call.id: SIDES[not shown] for call, shown in verdicts if shown is not None}
        cited = dict(list(sides.items())[:MOST_CITED])
        pattern = add(book, Pattern, {**fields, "habit": habit.id, "suggested_from": list(cited)}).record
        for episode_id, side in cited.items():
            cite(book, episode_id, pattern.id, side)
        return pattern
