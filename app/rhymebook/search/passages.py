"""A record's text in pieces, each with the days on which it was known."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from rhymebook.index.rows import tags_of
from rhymebook.model.as_of import TIMELESS_KIND, is_unfolding, record_as_of, turning_days
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.model.review import Review
from rhymebook.model.shape import Shape, shape_of
from rhymebook.model.values import Form, Mark
from rhymebook.storage.encoding import with_lf
from rhymebook.tags import Vocabulary

PRESENT = date.max  # the day from which all is known, stamped or not

Role = Literal["title", "labels", "prose", "id"]

_ROLES: dict[Form, Role] = {
    Form.ID: "id",
    Form.LABELS: "labels",
    **dict.fromkeys((Form.TEXT, Form.PROSE, Form.TEXTS, Form.ANY), "prose"),
}
_TITLES = {("title",), ("headline",), ("name",)}


class Passage(NamedTuple):
    role: Role
    text: str


class Edition(NamedTuple):
    """What a record said from a day on. Each passage comes with the id of the record that it is about."""

    since: date
    passages: list[tuple[str, Passage]]


class Version(NamedTuple):
    until: date  # the day on which it was replaced, or `PRESENT`
    record: Record
    body: str
    tags: Sequence[str]  # as ids


def editions(versions: Sequence[Version], vocabulary: Vocabulary) -> Iterator[Edition]:
    """A record from each day on which it changed, or more of it became known."""
    since = date.min
    for version in map(_with_story_as_lessons, versions):
        record, shown = version.record, None
        days = {since, *(day for day in turning_days(record) if since < day < version.until)}
        for day in sorted(days) if record.kind != TIMELESS_KIND else ():
            shown = record_as_of(record, day)
            yield Edition(day, _passages(shown, version, vocabulary))
        if version.until == PRESENT and shown != record:
            yield Edition(PRESENT, _passages(record, version, vocabulary))
        since = version.until


def _with_story_as_lessons(version: Version) -> Version:
    """An event's body tells the whole story, so it is withheld as its lessons are."""
    if not isinstance(version.record, Event):
        return version
    lessons = [*version.record.lessons_learned, *_paragraphs(version.body)]
    return version._replace(record=version.record.model_copy(update={"lessons_learned": lessons}), body="")


def _paragraphs(body: str) -> list[str]:
    return re.split(r"\n\s*\n", with_lf(body).strip())


def _passages(then: Record, version: Version, vocabulary: Vocabulary) -> list[tuple[str, Passage]]:
    is_amended = isinstance(version.record, Episode) and version.record.amendments
    tags = tags_of(then, vocabulary) if is_amended else version.tags
    own = [*_own_passages(then, tags, vocabulary), *(Passage("prose", text) for text in _paragraphs(version.body))]
    found = [*((then.id, passage) for passage in own), *_cases(then)]
    return [(about, passage) for about, passage in dict.fromkeys(found) if passage.text]


def _own_passages(record: Record, tags: Sequence[str], vocabulary: Vocabulary) -> Iterator[Passage]:
    fields = record.as_json()
    if isinstance(record, Review):
        fields.pop("cases", None)
    if is_unfolding(record):  # Its id may tell the ending, and a stand-in for a headline is none of its words.
        fields |= {"event_id": None, "headline": fields.get("early_headline")}
    if isinstance(record, Episode) and not record.title:
        fields["title"] = fields.get("narrative", {}).pop("trigger", None)
    yield from _walk(fields, shape_of(type(record)), ())
    # Tags in the user's own words, and those read from an untagged episode, are found by their usual names too.
    written = getattr(record, "tags", [])
    yield Passage("labels", ", ".join(vocabulary.label(tag, "en") for tag in tags if tag not in written))


def _cases(record: Record) -> Iterator[tuple[str, Passage]]:
    """What a meeting said of each decision, which is hidden whenever that decision is."""
    for case in record.cases if isinstance(record, Review) else ():
        found = _walk(case.as_json(), shape_of(type(case)), ("cases",))
        yield from ((case.episode, passage) for passage in found)


def _walk(fields: Mapping[str, Any], shape: Shape, path: tuple[str, ...]) -> Iterator[Passage]:
    for name, value in fields.items():
        inner = shape.of(name)
        if not (inner.marks and Mark.UNSEARCHED in inner.marks):
            yield from _of_value(f"{name}: {value}" if shape.form is Form.TABLE else value, inner, (*path, name))


def _of_value(value: Any, shape: Shape, path: tuple[str, ...]) -> Iterable[Passage]:
    if isinstance(value, str):
        role = _ROLES.get(shape.form)
        return [Passage("title" if path in _TITLES else role, value)] if role else ()
    if isinstance(value, list):
        items = [", ".join(value)] if shape.form is Form.LABELS else value
        return [passage for item in items for passage in _of_value(item, shape, path)]
    return _walk(value, shape, path) if isinstance(value, dict) else ()
