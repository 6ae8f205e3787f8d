"""The list of clients, adding to it, and recording an assessment."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from rhymebook.clients.risk import RiskOnDay, risk_on, with_assessment
from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.visibility import looks_like_an_id
from rhymebook.journal.edit import add, edit
from rhymebook.model.client import Assessment, Client, RiskProfile
from rhymebook.model.episode import Episode
from rhymebook.model.fields import normalised, pruned
from rhymebook.model.values import link_key, link_target
from rhymebook.storage.records import Stored
from rhymebook.text import fold_name


@dataclass(frozen=True)
class Summary:
    client: Client
    risk: RiskOnDay


def summaries(book: Book, text: str = "") -> list[Summary]:
    """The user's own list, restricted clients included and former ones last. `text` is part of an id, name or alias."""
    wanted = fold_name(text)
    with book.steady():
        everyone = book.catalog.of_kind(Client.kind, restricted=True)
        rows = [row for row in everyone if any(wanted in name for name in row.people)]
        clients = sorted(book.records(Client, rows), key=lambda client: client.status == "archived")
        return [Summary(client, risk_on(book, client)) for client in clients]


def without_profile(book: Book) -> Counter[str]:
    """The clients whom decisions name and no profile does, with the number of decisions."""
    with book.steady():
        catalog = book.catalog
        known = {name for row in catalog.of_kind(Client.kind, restricted=True) for name in row.people}
        rows = [row for row in catalog.of_kind(Episode.kind, restricted=True) if not known.issuperset(row.people)]
        named = (name for episode in book.records(Episode, rows) for name in episode.clients)
        return Counter(name for name in named if link_key(name) not in known and not catalog.find(name))


def unknown_among(book: Book, names: Iterable[str]) -> list[str]:
    """Those that stand for no one client, and so may be slips. A journal that keeps no profiles has none."""
    roster = book.catalog.roster
    return [name for name in names if roster.people and not roster.client_called(name)]


def first_fields(mention: str) -> dict[str, str]:
    """How a profile begins for someone whom decisions mention. A name must not become an id, which names a file.

    >>> first_fields("[[C007]]"), first_fields("王先生")
    ({'client_id': 'C007'}, {'name': '王先生'})
    """
    name = link_target(mention)
    return {Client.id_field if looks_like_an_id(name) else "name": name}


def add_client(book: Book, changes: Mapping[str, Any]) -> Stored[Client]:
    return add(book, Client, changes)


def assess(book: Book, name: str | Path, fields: Mapping[str, Any]) -> Stored[Client]:
    """Record an assessment, from today by default. It closes the one before, and is closed by any that follows."""
    with book.store.locked():
        book.look_again()
        stored, now = book.load_as(Client, name), book.now()
        changes = assessing(stored.record.risk_profile, new_assessment(fields, now), now)
        return book.load_as(Client, edit(book, stored.path, changes, version=stored.version).path)


def new_assessment(fields: Mapping[str, Any], now: datetime) -> Assessment:
    """An assessment that is recorded now, and begins today unless it says otherwise."""
    new = normalised(Assessment, {"valid_from": now.date(), **(pruned(fields) or {}), "recorded_at": now})
    if new.valid_until and new.valid_until < new.valid_from:
        cause = _("The assessment of {date} ends before it begins.", date=new.valid_from)
        raise refusal("backwards", cause, _("Correct the dates."), field="valid_until")
    return new


def assessing(profile: RiskProfile, new: Assessment, now: datetime) -> dict[str, Any]:
    """The changes to a client that put a new assessment in its place."""
    *history, current = (found.as_json() for found in with_assessment(profile, new, now))
    return {"risk_profile.current": current, "risk_profile.history": history[::-1]}
