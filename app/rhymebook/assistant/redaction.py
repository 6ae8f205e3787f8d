"""One record less what an assistant may not see: names, contacts, and every trace of the restricted."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from rhymebook.bundled import is_bundled
from rhymebook.exchange.notes.blocks import meaning_of
from rhymebook.exchange.pasted.messages import messages_in
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.index.visibility import looks_like_an_id, strangers
from rhymebook.model.base import Record, Section
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.model.review import Case
from rhymebook.model.shape import Shape, shape_of
from rhymebook.model.values import Form, link_key
from rhymebook.names import WITHHELD, Names, parts_of, without_contacts, without_strangers
from rhymebook.text import fold_name

R = TypeVar("R", bound=Record)
Masking = Callable[[str], str]

LONGEST_LABEL = 40  # characters


def client_names(book: Book) -> Iterator[tuple[str, str]]:
    """Each name to withhold, present or former, with its stand-in: the client's id, unless that is withheld too."""
    catalog, shown = book.catalog, book.settings.assistant.client_names
    for person in catalog.roster.people:
        stand_in = person.id if person.is_present and person.id not in catalog.restricted else WITHHELD
        if person.id in catalog.roster.restricted or not shown:
            yield from ((name, stand_in) for name in (person.names | person.former) - {fold_name(person.id)})
    if not shown:
        yield from ((name, WITHHELD) for name in _without_a_file(book))


def _without_a_file(book: Book) -> set[str]:
    """The names that stand among a decision's clients, and are no profile's. Other records may speak of them too."""
    catalog, rows = book.catalog, book.catalog.of_kind(Episode.kind, restricted=True)
    filed = {name for person in catalog.roster.people for name in person.names | person.former}
    unknown = {name for people in {row.people for row in rows} for name in people if name not in filed}
    unknown = {name for name in unknown if not (looks_like_an_id(name.upper()) or catalog.roster.client_called(name))}
    rows = [row for row in rows if unknown and not unknown.isdisjoint(row.people)]
    return unknown & {link_key(name) for _row, facts in book.facts(rows) for name in facts.clients}


def _correspondents(body: str, author: str | None) -> list[str]:
    """Who writes, or is written to, in a pasted chat or e-mail. "Me" and "Client" are no names."""
    messages = messages_in(body, lambda name: not parts_of(name), lambda name: bool(meaning_of(name))) if body else []
    names = {name.partition("<")[0].strip() for m in messages for name in (m.name, *re.split("[;；]|(?<=>),", m.to))}
    return [name for name in names if parts_of(name) and name != author]


class Redaction:
    """It goes whole to each process that shares long work, so it keeps no catalogue."""

    def __init__(self, book: Book) -> None:
        self.shows_names, catalog = book.settings.assistant.client_names, book.catalog
        self._directory, self._known_tags = catalog.directory, frozenset(book.vocabulary.tags)
        names, hidden = list(client_names(book)), catalog.restricted
        if not self.shows_names:  # A purged client's name is no longer known, so the records that have it stay back.
            hidden = hidden.union(*(person.hidden for person in catalog.roster.people))
        self.hidden = hidden
        events = catalog.of_kind(Event.kind, restricted=True)
        files = [*events, *filter(None, map(catalog.translation, events))]
        self._public = {(row.kind, row.id) for row in files if is_bundled(row.path)}
        self._labels: dict[str, str] = {}
        self._visible = catalog.by_id.keys() - hidden
        self._names = Names([*names, *((record_id, WITHHELD) for record_id in hidden)], self._visible)
        # For words that came from the assistant: to put an id in a name's place would tell it whose name that is.
        self.blank = Names(((name, WITHHELD) for name, _stand_in in names), self._visible).masked
        self.fingerprint = hash((self.shows_names, frozenset(names), frozenset(hidden)))

    def mask_for(self, record: Record, body: str = "") -> Masking:
        """For the text of one record. The library's is public, so an id there would tell whose name it replaced."""
        if self._is_public(record):
            return str
        if not isinstance(record, Episode):
            return self._masking([])
        return self._masking([*strangers(record), *_correspondents(body, record.author)])

    def _masking(self, others: Sequence[str]) -> Masking:
        if self.shows_names or not others:
            return self._masked
        unfiled = Names(((name, WITHHELD) for name in others), self._visible)
        return lambda text: without_strangers(unfiled.masked(self._without_clients(text)))

    def _masked(self, text: str) -> str:
        """Two texts in three are a tag, an action or a name that comes again and again."""
        masked = self._labels.get(text)
        if masked is None:
            masked = self._without_clients(text)
            masked = masked if self.shows_names else without_strangers(masked)
            if len(text) <= LONGEST_LABEL:
                self._labels[text] = masked
        return masked

    def _without_clients(self, text: str) -> str:
        """Contacts go first, since an e-mail address may hold a name."""
        return self._names.masked(without_contacts(text))

    def record(self, record: R, mask: Masking | None = None) -> R:
        if self._is_public(record):
            return record
        shown: R = self._value(record, shape_of(type(record)), mask or self.mask_for(record))
        if isinstance(shown, Client) and not self.shows_names:
            return shown.model_copy(update={"name": record.id, "aliases": [], "accounts": []})
        if isinstance(shown, Episode) and shown.participants and not self.shows_names:
            return shown.model_copy(update={"participants": [WITHHELD]})
        return shown

    def with_body(self, record: R, body: str) -> tuple[R, str]:
        mask = self.mask_for(record, body)
        return self.record(record, mask), mask(body)

    def row(self, row: Row) -> Row:
        """Less any tag of the user's own that holds a name."""
        own = [tag for tag in row.tags if tag not in self._known_tags]
        if not own:
            return row
        mask = self._masking(row.people)
        named = {tag for tag in own if mask(tag) != tag}
        return row._replace(tags=tuple(tag for tag in row.tags if tag not in named)) if named else row

    def _is_public(self, record: Record) -> bool:
        return (record.kind, record.id) in self._public

    def _value(self, value: Any, shape: Shape, mask: Masking) -> Any:
        if isinstance(value, Section):
            return self._section(value, mask)
        if isinstance(value, dict):
            return {mask(key): self._value(item, shape.of(key), mask) for key, item in value.items()}
        if isinstance(value, list):
            return [self._value(item, shape, mask) for item in value if not self._leads_to_the_restricted(item)]
        if not isinstance(value, str) or shape.form in (Form.ID, Form.CHOICE):
            return value
        is_link = shape.form is Form.LINKS or (shape.form is Form.LABELS and value.startswith(("[[", "@")))
        return linked if is_link and (linked := self._directory.find(value)) else mask(value)

    def _section(self, section: Section, mask: Masking) -> Section:
        shape, known = shape_of(type(section)), type(section).model_fields
        fields = {
            name: self._value(getattr(section, name), shape.of(known[name].alias or name), mask)
            for name in section.model_fields_set & known.keys()
        }
        if not section.model_extra:
            is_same = all(value == getattr(section, name) for name, value in fields.items())
            return section if is_same else section.model_copy(update=fields)
        # A key of the user's own may be a name, and a copy would keep it.
        return type(section).model_construct(**{**self._value(section.model_extra, shape, mask), **fields})

    def _leads_to_the_restricted(self, item: object) -> bool:
        link = item.episode if isinstance(item, Case) else item
        return bool(self.hidden) and isinstance(link, str) and self._directory.find(link) in self.hidden
