"""Lessons that keep coming back, as candidate patterns."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rhymebook.i18n import _, language, language_of_text, listed
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.journal.calls import by_call
from rhymebook.journal.edit import add
from rhymebook.journal.lessons import alike
from rhymebook.journal.patterns import cite
from rhymebook.model.episode import Episode
from rhymebook.model.pattern import Pattern
from rhymebook.storage.records import Stored
from rhymebook.text import first_line

MIN_CALLS = 3
MAX_CALLS = 2_000  # the newest; clustering compares all pairs
MOST_LESSONS = 4  # of one call

Told = tuple[Episode, list[Row]]  # a call's first decision with a reflection, and all such records of it


@dataclass(frozen=True)
class Suggestion:
    name: str
    trigger: str
    steps: list[str]
    tags: list[str]
    calls: int
    episodes: list[str]

    def as_fields(self) -> dict[str, Any]:
        source = _("Suggested from {count} decisions in the journal", count=self.calls)
        return {"name": self.name, "trigger": self.trigger, "steps": self.steps, "tags": self.tags, "source": source}


def suggest(book: Book) -> list[Suggestion]:
    """Candidates, the best supported first. What was accepted or dismissed does not come back."""
    with book.steady():
        told: dict[str, list[Told]] = {}
        for episode, rows in _reflected_calls(book):
            for lesson in _lessons(episode):
                told.setdefault(lesson, []).append((episode, rows))
        if sum(map(len, told.values())) < MIN_CALLS:
            return []
        lessons, found = list(told), []
        for group in alike(lessons):
            # The user's own language first; within it, the most typical.
            said = sorted((lessons[place] for place in group), key=lambda text: language_of_text(text) != language())
            members = {episode.id: (episode, rows) for lesson in said for episode, rows in told[lesson]}
            if len(members) >= MIN_CALLS:
                found.append(_suggestion(book, said, list(members.values())))
        patterns = book.records(Pattern, book.catalog.of_kind(Pattern.kind, restricted=True))
    answered = [set(pattern.suggested_from) for pattern in patterns if pattern.suggested_from and not pattern.habit]
    fresh = []
    for suggestion in sorted(found, key=lambda suggestion: (-suggestion.calls, suggestion.episodes)):
        if not any(2 * len(earlier.intersection(suggestion.episodes)) > len(earlier) for earlier in answered):
            fresh.append(suggestion)
            answered.append(set(suggestion.episodes))
    return fresh


def accept(book: Book, suggestion: Suggestion, changes: Mapping[str, Any] | None = None) -> Stored[Pattern]:
    """Keep it as a candidate, with the user's `changes`; its decisions become its first evidence."""
    with book.store.locked():
        stored = add(
            book, Pattern, {**suggestion.as_fields(), **(changes or {}), "suggested_from": suggestion.episodes}
        )
        for episode_id in suggestion.episodes:
            cite(book, episode_id, stored.record.id, "supports")
        return stored


def dismiss(book: Book, suggestion: Suggestion) -> Stored[Pattern]:
    """The dismissal is a record like any other, so it is shared, exported and can be deleted."""
    return add(book, Pattern, {**suggestion.as_fields(), "status": "dismissed", "suggested_from": suggestion.episodes})


def _reflected_calls(book: Book) -> list[Told]:
    """The newest calls with a reflection that supports no pattern yet."""
    decisions = book.facts(book.catalog.of_kind(Episode.kind))
    rows = [row for row, facts in decisions if facts.reflected and not facts.links_in("reflection.supports")]
    by_first = {call[0].id: call for call in by_call(book, rows)[:MAX_CALLS]}
    firsts = book.records(Episode, [call[0] for call in by_first.values()])
    return [(episode, by_first[episode.id]) for episode in firsts if episode.id in by_first]


def _lessons(episode: Episode) -> list[str]:
    part = episode.reflection
    return list(dict.fromkeys(filter(None, [part.pattern, *part.lessons, part.strategy_validated])))[:MOST_LESSONS]


def _suggestion(book: Book, said: list[str], members: list[Told]) -> Suggestion:
    reflections = [episode.reflection for episode, _rows in members]
    names = [
        part.pattern
        for part in reflections
        if part.pattern and language_of_text(part.pattern) == language_of_text(said[0])
    ]
    tags = _common_tags(book, [rows[0] for _episode, rows in members])
    conditions = next(filter(None, (part.applicable_conditions for part in reflections)), None)
    return Suggestion(
        first_line(next(iter(names), said[0])),
        conditions or listed(book.vocabulary.label(tag, language()) for tag in tags) or said[0],
        [lesson for lesson in said if lesson not in names][:5],
        tags,
        len(members),
        sorted(row.id for _episode, rows in members for row in rows),
    )


def _common_tags(book: Book, rows: list[Row]) -> list[str]:
    """Those that most of the decisions have, in their narrowest form."""
    vocabulary = book.vocabulary
    held = [sorted({name for tag in row.tags for name in (tag, *vocabulary.ancestors(tag))}) for row in rows]
    counts = Counter(tag for own in held for tag in own if not vocabulary.is_setting(tag))
    common = [tag for tag, count in counts.most_common() if 2 * count > len(rows)]
    common = [tag for tag in common if not any(tag in vocabulary.ancestors(other) for other in common)]
    return [tag for tag in common if not any(vocabulary.opposed(tag, other) for other in common)][:5]
