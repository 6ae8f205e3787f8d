"""Which records an evidence bundle holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from rhymebook.evidence.contents import all_files, text_of
from rhymebook.evidence.dossier import Dossier, dossiers
from rhymebook.evidence.quoting import holds, plain
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.rows import UNREADABLE
from rhymebook.journal.progress import tracked
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.model.problem import refusal
from rhymebook.model.review import Review
from rhymebook.model.values import link_target
from rhymebook.storage.audit import LogEntry, time_of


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
    restricted: list[Dossier]  # restricted clients who were not named, and the records that bear on them
    withheld: int  # how many of those the scope would have taken


def choose(book: Book, scope: Scope, entries: Sequence[LogEntry]) -> Chosen:
    known = list(dossiers(book, all_files(book.root)).values())
    found = [dossier for dossier in tracked(book, known, _("Reading records")) if dossier.record or dossier.live]
    clients = [dossier for dossier in found if isinstance(dossier.record, Client)]
    named = [_client(book, clients, name) for name in scope.clients]
    wanted = _of_clients(found, named, scope) if named else _of_period(book, found, scope, entries)
    restricted = _restricted(book, found, clients, named)
    barred = {dossier.id for dossier in restricted}
    included = [dossier for dossier in wanted if dossier.id not in barred]
    people = {name for dossier in included for name in dossier.people}
    concerned = named or [client for client in clients if client.people & people and client.id not in barred]
    everything = {dossier.id: dossier for dossier in (*concerned, *sorted(included, key=_by_date))}
    return Chosen(clients, named, list(everything.values()), restricted, len(wanted) - len(included))


def _client(book: Book, clients: Sequence[Dossier], name: str) -> Dossier:
    row = book.catalog.find(name)
    matches = [client for client in clients if client.id.casefold() == (row.id if row else name).casefold()]
    if not matches:
        if name in book.catalog.by_id or any(Path(row.path).stem == name for row in book.catalog.unreadable):
            book.load_as(Client, name)  # It says what is wrong with the file.
        cause = _("There is no client “{name}”.", name=name)
        raise refusal("not-found", cause, _("Give an id; “rhymebook list clients” shows them."), field="client")
    return matches[0]


def _of_clients(found: Sequence[Dossier], named: Sequence[Dossier], scope: Scope) -> list[Dossier]:
    """A decision counts if any version of it named the client, so that taking the name off does not hide it."""
    names = {name for client in named for name in client.people}
    decisions = [dossier for dossier in found if isinstance(dossier.record, Episode) or not dossier.record]
    return [d for d in decisions if _is_about(d, names) and (not d.record or any(map(scope.covers, _days(d))))]


def _of_period(book: Book, found: Sequence[Dossier], scope: Scope, entries: Sequence[LogEntry]) -> list[Dossier]:
    """By its date; a record that has none, by the days on which it was written."""
    zone = book.now().tzinfo
    written = {entry["id"] for entry in entries if scope.covers(time_of(entry).astimezone(zone).date())}
    return [d for d in found if (any(map(scope.covers, _days(d))) if _days(d) else d.id in written)]


def _restricted(book: Book, found: list[Dossier], clients: list[Dossier], named: list[Dossier]) -> list[Dossier]:
    """As elsewhere, a client whose file cannot be read counts as restricted."""
    unread = {Path(row.path) for row in book.catalog.rows if row.kind == UNREADABLE}
    unread = {path for path in unread if Client.folder in path.parent.parts[-2:]}
    hidden = [dossier for dossier in found if unread.intersection(dossier.live)]
    hidden += [client for client in clients if _is_restricted(client)]
    allowed = {client.id for client in named}
    hidden = [client for client in hidden if client.id not in allowed]
    names = {name for client in hidden for name in (client.id.casefold(), *client.people)}
    names |= {path.stem.casefold() for path in unread} - {name for client in named for name in client.people}
    decisions = [d for d in found if not isinstance(d.record, Client) and _is_about(d, names)]
    links = {name for d in decisions for name in (d.id, *(path.stem for path in d.live))}
    minutes = [d for d in found if any(_cited(record) & links for record in d.records if isinstance(record, Review))]
    return [*hidden, *decisions, *minutes]


def _is_restricted(client: Dossier) -> bool:
    """If only its versions are left, their order is unknown, so any of them counts."""
    records = client.records[:1] if client.live or client.deleted else client.records
    return any(isinstance(record, Client) and record.status == "restricted" for record in records)


def _is_about(dossier: Dossier, names: set[str]) -> bool:
    """A file that cannot be read as a record is searched as text."""
    read = {stored.path for stored in dossier.readable}
    texts = [plain(text_of(path)) for path in (*dossier.live, *dossier.deleted) if path not in read]
    return bool(dossier.people & names) or any(holds(text, plain(name)) for text in texts for name in names)


def _cited(review: Review) -> set[str]:
    return {link_target(link) for link in (*review.episodes, *(case.episode for case in review.cases))}


def _days(dossier: Dossier) -> list[date]:
    return [record.day for record in dossier.records if record.day]


def _by_date(dossier: Dossier) -> tuple[list[date], str]:
    return _days(dossier)[:1], dossier.id
