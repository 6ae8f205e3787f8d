"""Many clients at once: the saved groups, and everyone who holds an instrument."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rhymebook.errors import RhymebookError, refusal, required
from rhymebook.i18n import _, listed, ngettext
from rhymebook.index.book import Book
from rhymebook.journal.edit import edit_settings
from rhymebook.market.instruments import identify
from rhymebook.model.client import Client
from rhymebook.model.settings import Settings
from rhymebook.model.values import split_labels
from rhymebook.search.entity_names import entities_by_name
from rhymebook.storage.config import SETTINGS_FILE
from rhymebook.text import fold_spaces, letters_of


@dataclass(frozen=True)
class Gathered:
    """Clients' ids. Those who are restricted stand apart, since a call that names one is hidden for all."""

    clients: list[str]
    restricted: list[str]

    @property
    def note(self) -> str:
        if not self.restricted:
            return ""
        return ngettext(
            "{names} is restricted and was left out. Log their advice on its own.",
            "{names} are restricted and were left out. Log their advice on its own.",
            len(self.restricted),
            names=listed(self.restricted),
        )


def members(book: Book, group: str) -> Gathered:
    """The clients of a saved group, less those who have left."""
    with book.steady():
        groups = book.settings.groups
        saved = next((ids for name, ids in groups.items() if fold_spaces(name) == fold_spaces(group)), None)
        if saved is None:
            remedy = _("The groups are: {names}.", names=listed(groups)) if groups else _("Save one on the Log page.")
            raise refusal("no-group", _("There is no group “{name}”.", name=group), remedy, field="clients")
        return _gathered(book, split_labels(saved))


def holders(book: Book, instruments: Sequence[str]) -> Gathered:
    """The clients whose holdings have any of the instruments, by any of its names."""
    with book.steady():
        wanted = {key for name in instruments for key in _keys(book, name)}
        held = book.catalog.derived(holders, lambda: _holdings(book))
        return _gathered(book, (client for client, keys in held.items() if not wanted.isdisjoint(keys)))


def gather(book: Book, named: Sequence[str], groups: Sequence[str], instruments: Sequence[str]) -> Gathered:
    """Those who are named, with each group's members and each instrument's holders. One that adds nobody is refused."""
    found = {name: members(book, name) for name in groups} | {name: holders(book, [name]) for name in instruments}
    for name, part in found.items():
        if not part.clients:
            remedy = part.note or _("Name the clients, or bring their holdings up to date.")
            raise refusal("no-clients", _("“{name}” gives no client.", name=name), remedy, field="clients")
    clients = [*named, *(client for part in found.values() for client in part.clients)]
    restricted = {client for part in found.values() for client in part.restricted} - set(named)
    return Gathered(list(dict.fromkeys(clients)), sorted(restricted))


def save_group(book: Book, name: str, clients: Sequence[str]) -> None:
    """Keep the clients under a name, in place of any group so called. No clients removes it."""
    if not name.strip():
        raise RhymebookError(required("group", _("Give the group a name.")))
    with book.store.locked():
        others = {other: ids for other, ids in book.settings.groups.items() if fold_spaces(other) != fold_spaces(name)}
        ids = dict.fromkeys(book.catalog.roster.client_called(client) or client for client in clients)
        edit_settings(book, Settings, SETTINGS_FILE, {"groups": {**others, name.strip(): ", ".join(ids)}})


def _gathered(book: Book, names: Iterable[str]) -> Gathered:
    catalog = book.catalog
    ids = list(dict.fromkeys(catalog.roster.client_called(name) or name for name in names))
    gone = {person.id for person in catalog.roster.people if not person.is_present} - catalog.by_id.keys()
    gone |= {name for name in ids if name in catalog.by_id and catalog.by_id[name].state == "archived"}
    present = [name for name in ids if name not in gone]
    restricted = [name for name in present if name in catalog.roster.restricted]
    return Gathered([name for name in present if name not in restricted], restricted)


def _holdings(book: Book) -> dict[str, set[str]]:
    clients = book.records(Client, book.catalog.of_kind(Client.kind, restricted=True))
    return {client.id: {key for name in client.holdings for key in _keys(book, name)} for client in clients}


def _keys(book: Book, instrument: str) -> set[str]:
    entity = entities_by_name(book).get(fold_spaces(instrument))
    names = [instrument, entity.name, *entity.aliases] if entity else [instrument]
    return {key for name in names for key in (letters_of(name), identify(name).series) if key}
