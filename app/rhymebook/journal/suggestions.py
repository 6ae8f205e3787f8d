"""Find lessons that keep coming back: cluster reflections into candidate patterns."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from rhymebook.i18n import _, language, language_of_text, listed
from rhymebook.index.book import Book
from rhymebook.index.facts import reflection_of
from rhymebook.journal.edit import add
from rhymebook.journal.patterns import Call, calls, cite
from rhymebook.model.episode import Episode
from rhymebook.model.pattern import Pattern
from rhymebook.recall.score import Floats
from rhymebook.storage.records import Stored
from rhymebook.tags import terms
from rhymebook.text import first_line

MIN_CALLS = 3
MAX_CALLS = 2_000  # the newest; clustering compares all pairs
TAG_SHARE = 0.6  # of the similarity. Tags are what an English and a Chinese reflection can have in common.
MIN_SIMILARITY = 0.25  # on average, between any two groups that are joined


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
        reflected = _reflected_calls(book)
        if len(reflected) < MIN_CALLS:
            return []
        tags = [_tags(book, episode) for episode, _call in reflected]
        words = [terms(reflection_of(episode)) for episode, _call in reflected]
        similarity = TAG_SHARE * _cosines(tags) + (1 - TAG_SHARE) * _cosines(words)
        answered = [set(pattern.suggested_from) for pattern in book.records(Pattern) if pattern.suggested_from]
        found = []
        for members in _clusters(similarity):
            members.sort(key=lambda member: -similarity[member, members].sum())  # the most typical first
            suggestion = _suggestion(book, [reflected[n] for n in members], [tags[n] for n in members])
            if not any(2 * len(earlier.intersection(suggestion.episodes)) > len(earlier) for earlier in answered):
                found.append(suggestion)
    return sorted(found, key=lambda suggestion: -suggestion.calls)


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


def _reflected_calls(book: Book) -> list[tuple[Episode, Call]]:
    """The newest calls with a reflection that supports no pattern yet, each with its first decision."""
    decisions = book.facts(book.catalog.of_kind(Episode.kind))
    rows = [row for row, facts in decisions if facts.reflected and not facts.links_in("reflection.supports")]
    by_first = {call[0].id: call for call in calls(book, rows)[:MAX_CALLS]}
    firsts = book.records(Episode, [call[0] for call in by_first.values()])
    return [(episode, by_first[episode.id]) for episode in firsts if episode.id in by_first]


def _tags(book: Book, episode: Episode) -> list[str]:
    tags = {*book.catalog.by_id[episode.id].tags, *book.vocabulary.read(reflection_of(episode)).topics}
    with_broader = {name for tag in tags for name in (tag, *book.vocabulary.ancestors(tag))}
    return sorted(tag for tag in with_broader if not book.vocabulary.is_setting(tag))


def _cosines(documents: Sequence[list[str]]) -> Floats:
    from sklearn.feature_extraction.text import TfidfVectorizer

    if not any(documents):
        return np.zeros((len(documents), len(documents)))
    vectors = TfidfVectorizer(analyzer=list, sublinear_tf=True).fit_transform(documents)
    return np.asarray((vectors @ vectors.T).toarray())


def _clusters(similarity: Floats) -> list[list[int]]:
    from sklearn.cluster import AgglomerativeClustering

    model = AgglomerativeClustering(
        None, metric="precomputed", linkage="average", distance_threshold=1 - MIN_SIMILARITY
    )
    groups = defaultdict(list)
    for member, label in enumerate(model.fit_predict(np.clip(1 - similarity, 0, 1))):
        groups[label].append(member)
    return [members for members in groups.values() if len(members) >= MIN_CALLS]


def _suggestion(book: Book, members: list[tuple[Episode, Call]], tags: list[list[str]]) -> Suggestion:
    vocabulary = book.vocabulary
    common = [
        tag for tag, count in Counter(tag for held in tags for tag in held).most_common() if 2 * count > len(tags)
    ]
    common = [tag for tag in common if not any(tag in vocabulary.ancestors(other) for other in common)]
    common = [tag for tag in common if not any(vocabulary.opposed(tag, other) for other in common)][:5]
    episodes = sorted(
        (first for first, _call in members), key=lambda e: language_of_text(reflection_of(e)) != language()
    )
    lessons = list(dict.fromkeys(lesson for e in episodes for lesson in e.reflection.lessons))
    typical = episodes[0]
    conditions = listed(vocabulary.label(tag, language()) for tag in common)
    return Suggestion(
        first_line(typical.reflection.pattern or reflection_of(typical)),
        typical.reflection.applicable_conditions or conditions or typical.heading,
        lessons[:5],
        common,
        len(members),
        sorted(row.id for _first, call in members for row in call),
    )
