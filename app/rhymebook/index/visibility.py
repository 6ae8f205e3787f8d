"""Whose record is this, and is it restricted? `Catalog` asks here, and features ask the catalogue.

To hide, a name is matched widely: in any field or prose, in any form, and as it used to be. To disclose, it is matched
narrowly: whole, and in a field.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from rhymebook.i18n import N_
from rhymebook.model.base import Record
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.model.fields import values_in
from rhymebook.model.values import link_key, link_target, split_labels
from rhymebook.names import Names, parts_of
from rhymebook.text import fold_name

if TYPE_CHECKING:
    from rhymebook.index.rows import Row

NOT_EXPORTED = N_("This client is restricted, so nothing about them is exported.")

_ROLE = re.compile(r"^(?:客户|client\b)\W*|\s*[(（].*", re.IGNORECASE)
NOT_ABOUT_CLIENTS = ("author", "by", "proposed_by", "trade_ids", "accounts")
_LIKE_A_NUMBER = re.compile(r"\d{1,6}|.{1,2}")  # In prose, such an id is a figure or a risk level.


def people_of(record: Record) -> list[str]:
    """Folded: whom a decision's fields name, or what a client is called."""
    if isinstance(record, Episode):
        named = [*record.clients, *record.participants, *split_labels(record.participants)]
        return list(dict.fromkeys([link_key(name) for name in named]))
    return [fold_name(name) for name in (record.id, record.name, *record.aliases)] if isinstance(record, Client) else []


def strangers(episode: Episode) -> list[str]:
    """Those whom a decision names, its author apart. Any of them may be a client who has no file."""
    named = [link_target(client) for client in episode.clients if not looks_like_an_id(client)]
    people = [name for name in (*episode.participants, *named) if name != episode.author]
    return [form for name in people for form in (name, _ROLE.sub("", name)) if not looks_like_an_id(form)]


def looks_like_an_id(text: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]{0,3}[_-]?\d[A-Z\d_-]*", text))


class Person(NamedTuple):
    """A client as one of their files has them. Names are folded, and include the id and the file's name."""

    id: str
    names: frozenset[str]
    former: frozenset[str] = frozenset()
    is_restricted: bool = False
    is_present: bool = True  # not deleted, purged or unreadable
    hidden: frozenset[str] = frozenset()  # the records that named them when they were purged


class Roster:
    """Everyone who is or was a client. It `is_whole` unless a folder of clients cannot be read."""

    def __init__(self, people: Sequence[Person], *, is_whole: bool = True) -> None:
        self.people, self.is_whole = people, is_whole
        self.restricted = {person.id for person in people if person.is_restricted}

    def client_called(self, name: str) -> str | None:
        """The id of the client with this id, link, name, alias or former name. A name that two share is neither's."""
        return self._by_name.get(fold_name(name)) or self._by_name.get(link_key(name))

    def own_names(self, client_id: str) -> set[str]:
        """Folded: all that stands for this client, and for no other, in a decision's fields."""
        known = (name for person in self.people if person.id == client_id for name in person.names | person.former)
        return {name for name in known if self._owners.get(name) == client_id} | {fold_name(client_id)}

    @cached_property
    def names(self) -> Names:
        """Finds the present clients in prose, by id and by any form of their names."""
        return _names_of([person for person in self.people if person.is_present])

    @cached_property
    def everyone(self) -> Names:
        """As `names`, and with the deleted."""
        return _names_of(self.people)

    @cached_property
    def watched(self) -> "Watched":
        hidden = [person for person in self.people if person.id in self.restricted]
        parts = {part for person in hidden for part in _parts(person)}
        namesakes = [person for person in self.people if parts and not parts.isdisjoint(_parts(person))]
        return Watched(frozenset([*hidden, *namesakes]), frozenset(self.restricted))

    def hidden(self, rows: Iterable["Row"], but_for: Container[str] = ()) -> set[str]:
        """The ids of the restricted clients, and of all that names one, `but_for` the clients with these ids."""
        clients = {name for name in self.restricted if name not in but_for}
        if not clients and self.is_whole:
            return set()
        people = [person for person in self.people if person.id in clients]
        names = {name for person in people for name in person.names | person.former}
        listed = {name for person in people for name in person.hidden}
        return {
            row.id
            for row in rows
            if row.id in listed
            or (row.mentions and not clients.isdisjoint(row.mentions))
            or (row.people and (not names.isdisjoint(row.people) or self._may_be_unread(row)))
        }

    def _may_be_unread(self, row: "Row") -> bool:
        return not self.is_whole and not all(map(self.client_called, row.people))

    @cached_property
    def _owners(self) -> dict[str, str | None]:
        """As `_by_name`, and with the names of the deleted."""
        return _sole_owners((name, person.id) for person in self.people for name in person.former) | self._by_name

    @cached_property
    def _by_name(self) -> dict[str, str | None]:
        """An id outranks a name, and a name a former one."""
        present = [person for person in self.people if person.is_present]
        former = _sole_owners((name, person.id) for person in present for name in person.former)
        current = _sole_owners((name, person.id) for person in present for name in person.names)
        return former | current | _sole_owners((person.id, person.id) for person in present)


@dataclass(frozen=True)
class Watched:
    """The restricted clients, and their namesakes, who may be the ones meant."""

    people: frozenset[Person] = frozenset()
    restricted: frozenset[str] = frozenset()

    @property
    def fingerprint(self) -> str:
        facts = sorted((p.id, p.id in self.restricted, sorted(p.names | p.former)) for p in self.people)
        return sha256(ascii(facts).encode()).hexdigest() if facts else ""

    def named_in(self, record: Record, body: str) -> set[str]:
        """The ids of the restricted clients whom a record names anywhere.

        A short form, such as Mrs Lee, is taken for someone whom the record names in full, or for its author.
        """
        if not self.restricted:
            return set()
        texts = [*texts_of(record), body]
        return self.named_in_text("。\n".join(texts), getattr(record, "author", None) or "")

    def named_in_text(self, text: str, author: str = "") -> set[str]:
        mentions = list(self._names.mentions(text))
        named = {owner for mention in mentions for owner in mention.named}
        authors = {mention.owners for mention in self._names.mentions(author) if not mention.named}
        unexplained = (m.owners for m in mentions if m.owners.isdisjoint(named) and m.owners not in authors)
        return set(self.restricted & named.union(*unexplained))

    @cached_property
    def _names(self) -> Names:
        return _names_of(self.people)


def _sole_owners(names: Iterable[tuple[str, str]]) -> dict[str, str | None]:
    owners = defaultdict(set)
    for name, owner in names:
        owners[fold_name(name)].add(owner)
    return {name: min(ids) if len(ids) == 1 else None for name, ids in owners.items()}


def _parts(person: Person) -> set[str]:
    return {part for name in person.names | person.former for part in parts_of(name)}


def _names_of(people: Iterable[Person]) -> Names:
    known = ((name, person.id) for person in people for name in person.names | person.former)
    return Names((name, owner) for name, owner in known if not (name.isascii() and _LIKE_A_NUMBER.fullmatch(name)))


def texts_of(record: Record) -> list[str]:
    """The keys and texts of its fields in which a client may be named."""
    return [value for value in values_in(record.as_json(), NOT_ABOUT_CLIENTS, keys=True) if isinstance(value, str)]
