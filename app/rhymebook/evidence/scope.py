"""Which records an evidence bundle holds, and which stay behind for a restricted client's sake."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from rhymebook.errors import refusal
from rhymebook.evidence.dossier import (
    Dossier,
    all_files,
    dossiers,
    plain,
    text_of,
)
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.model.review import Review
from rhymebook.model.values import link_target
from rhymebook.names import holds
from rhymebook.progress import tracked
from rhymebook.storage.audit_log import LogEntry, time_of
from rhymebook.text import fold_name


@dataclass(frozen=True)
class Scope:
    """Some clients, a period, or those clients' decisions in that period. Both of its days count."""

    clients: Sequence[str] = ()
    since: date | None = None
    until: date | None = None

    def __post_init__(self) -> None:
        if not (self.clients or self.since or self.until):
            cause = _("A bundle is for a client or a period.")
            raise refusal("no-scope", cause, _("Name a client, or a first or last day."), field="client")
        if self.since and self.until and self.since > self.until:
            raise refusal("backwards", _("The period ends before it begins."), _("Swap the dates."), field="until")

    def covers(self, day: date) -> bool:
        return (self.since or date.min) <= day <= (self.until or date.max)


@dataclass(frozen=True)
class Chosen:
    clients: list[Dossier]  # all that the workspace has
    named: list[Dossier]
    included: list[Dossier]
    # What no saved report may quote: the restricted, and in a client's bundle all others' records.
    private: list[Dossier]
    withheld: int  # the records that the scope would have taken, but for a restriction


def choose(book: Book, scope: Scope, entries: Sequence[LogEntry]) -> Chosen:
    known = list(dossiers(book, all_files(book.root)).values())
    found = [
        dossier for dossier in tracked(book.progress, known, _("Reading records")) if dossier.record or dossier.live
    ]
    clients = [dossier for dossier in found if isinstance(dossier.record, Client)]
    named = [_client(book, clients, name) for name in scope.clients]
    wanted = _of_clients(book, found, named, scope) if named else _of_period(book, found, scope, entries)
    restricted = _restricted(book, found, named)
    barred = {dossier.id for dossier in restricted}
    included = [dossier for dossier in wanted if dossier.id not in barred]
    people = {name for dossier in included for name in dossier.people}
    concerned = [c for c in named or (c for c in clients if c.people & people) if c.id not in barred]
    everything = {dossier.id: dossier for dossier in (*concerned, *sorted(included, key=_by_date))}
    outside = [d for d in found if d.id not in everything and isinstance(d.record, Client | Episode | Review)]
    private = [*restricted, *(outside if named else ())]
    return Chosen(clients, named, list(everything.values()), private, len(wanted) - len(included))


def _client(book: Book, clients: Sequence[Dossier], name: str) -> Dossier:
    row = book.catalog.find(name)
    matches = [client for client in clients if fold_name(client.id) == fold_name(row.id if row else name)]
    if not matches:
        if name in book.catalog.by_id or any(Path(row.path).stem == name for row in book.catalog.unreadable):
            book.load_as(Client, name)  # It says what is wrong with the file.
        cause = _("There is no client “{name}”.", name=name)
        raise refusal("not-found", cause, _("Give an id; “rhymebook list clients” shows them."), field="client")
    if any(other.id == matches[0].id and other.title != matches[0].title for other in book.catalog.duplicates):
        cause = _("Two clients have the id {id}.", id=matches[0].id)
        raise refusal("collision", cause, _("Run “rhymebook tidy” first."), field="client")
    return matches[0]


def _of_clients(book: Book, found: Sequence[Dossier], named: Sequence[Dossier], scope: Scope) -> list[Dossier]:
    """A decision counts if any version of it named the client, so that taking the name off does not hide it."""
    names = {name for client in named for name in book.catalog.roster.own_names(client.id)}
    decisions = [dossier for dossier in found if isinstance(dossier.record, Episode) or not dossier.record]
    return [d for d in decisions if _is_about(d, names) and (not d.record or any(map(scope.covers, _days(d))))]


def _of_period(book: Book, found: Sequence[Dossier], scope: Scope, entries: Sequence[LogEntry]) -> list[Dossier]:
    """By its date; a record that has none, by the days on which it was written."""
    zone = book.now().tzinfo
    written = {entry["id"] for entry in entries if scope.covers(time_of(entry).astimezone(zone).date())}
    return [d for d in found if (any(map(scope.covers, _days(d))) if _days(d) else d.id in written)]


def _restricted(book: Book, found: list[Dossier], named: list[Dossier]) -> list[Dossier]:
    """What is hidden for the sake of a client who was not named, as it stands or in any version, and its minutes."""
    roster, allowed = book.catalog.roster, {client.id for client in named}
    others, hidden = roster.restricted - allowed, roster.hidden(book.catalog.rows, but_for=allowed)

    def names_one(dossier: Dossier) -> bool:
        versions = (roster.watched.named_in(stored.record, stored.body) for stored in dossier.readable)
        unread = (roster.watched.named_in_text(text) for text in _unread_texts(dossier))
        in_fields = {roster.client_called(name) for name in dossier.people}
        return not others.isdisjoint(in_fields.union(*versions, *unread))

    barred = [d for d in found if d.id in hidden or d.id in others or (others and names_one(d))]
    links = {name for dossier in barred for name in (dossier.id, *(path.stem for path in dossier.live))}
    minutes = [d for d in found if any(_cited(record) & links for record in d.records if isinstance(record, Review))]
    return [*barred, *minutes]


def _unread_texts(dossier: Dossier) -> list[str]:
    read = {stored.path for stored in dossier.readable}
    return [text_of(path) for path in (*dossier.live, *dossier.deleted) if path not in read]


def _is_about(dossier: Dossier, names: set[str]) -> bool:
    """A file that cannot be read as a record is searched as text."""
    texts = map(plain, _unread_texts(dossier))
    return bool(dossier.people & names) or any(holds(text, plain(name)) for text in texts for name in names)


def _cited(review: Review) -> set[str]:
    return {link_target(link) for link in (*review.episodes, *(case.episode for case in review.cases))}


def _days(dossier: Dossier) -> list[date]:
    return [record.day for record in dossier.records if record.day]


def _by_date(dossier: Dossier) -> tuple[list[date], str]:
    return _days(dossier)[:1], dossier.id
