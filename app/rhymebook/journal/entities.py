"""Entities: finding one by any of its names, its timeline, and its relations."""

from collections.abc import Callable
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from rhymebook.errors import RhymebookError, refusal, required
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.journal.edit import edit, writing_to
from rhymebook.model.entity import Entity, Relation
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.search.entity_names import entities_by_name, naming
from rhymebook.text import fold_spaces


class Related(NamedTuple):
    type: str
    other: Entity | str  # the name as written, where no entity has it
    is_inverse: bool  # the other entity holds the relation: this one is its supplier, say


def find_entity(book: Book, name: str) -> Entity | None:
    """The entity with this id, name or alias, in any letter case. A link to its file does too."""
    with book.steady():
        entities = entities_by_name(book)
        found = entities.get(fold_spaces(name))
        row = None if found else book.catalog.find(name)
        return entities.get(fold_spaces(row.id)) if row and row.kind == Entity.kind else found


def matching(book: Book, text: str = "") -> list[Entity]:
    """The entities with `text` in one of their names, in the order of their names."""
    entities = book.records(Entity, book.catalog.of_kind(Entity.kind, restricted=True))
    found = [e for e in entities if any(fold_spaces(text) in fold_spaces(name) for name in e.names)]
    return sorted(found, key=lambda entity: fold_spaces(entity.name))


def timeline(book: Book, entity: Entity, as_of: date | None = None) -> list[Row]:
    """The decisions and events that name the entity, newest first; as of a day, those that did by then."""
    rows = [row for row in naming(book, entity.names, as_of) if row.kind in (Episode.kind, Event.kind)]
    return sorted(rows, key=attrgetter("date", "id"), reverse=True)


def relations(book: Book, entity: Entity) -> list[Related]:
    """The entity's own relations, then those that others have to it."""
    with book.steady():
        own = [Related(held.type, find_entity(book, held.to) or held.to, False) for held in entity.relations]
        return own + [
            Related(held.type, other, True)
            for other in book.records(Entity)
            for held in other.relations
            if other.id != entity.id and _identity(book, held.to) == fold_spaces(entity.id)
        ]


def relate(book: Book, entity_id: str, kind: str, to: str) -> None:
    """Record that `to` is the entity's supplier, competitor and so on. It need not be an entity yet."""
    if missing := [required(field) for field, value in (("type", kind), ("to", to)) if not value.strip()]:
        raise RhymebookError(*missing)
    other = find_entity(book, to)
    if other and other.id == entity_id:
        raise refusal("self-relation", _("An entity cannot be related to itself."), _("Choose another."), field="to")
    new = Relation(type=kind, to=other.id if other else to)
    _revise(book, entity_id, lambda held: held if any(_is_same(book, old, new) for old in held) else [*held, new])


def unrelate(book: Book, entity_id: str, related: Related) -> None:
    """Remove one of `relations`, from whichever of the two files holds it."""
    other = related.other if isinstance(related.other, str) else related.other.id
    holder, to = (other, entity_id) if related.is_inverse else (entity_id, other)
    gone = Relation(type=related.type, to=to)
    _revise(book, holder, lambda held: [old for old in held if not _is_same(book, old, gone)])


def _revise(book: Book, entity_id: str, change: Callable[[list[Relation]], list[Relation]]) -> None:
    with writing_to(book):
        stored = book.load_as(Entity, entity_id)
        changed = [relation.as_json() for relation in change(stored.record.relations)]
        edit(book, stored.path, {"relations": changed}, version=stored.version)


def _is_same(book: Book, one: Relation, other: Relation) -> bool:
    return fold_spaces(one.type) == fold_spaces(other.type) and _identity(book, one.to) == _identity(book, other.to)


def _identity(book: Book, name: str) -> str:
    entity = find_entity(book, name)
    return fold_spaces(entity.id if entity else name)
