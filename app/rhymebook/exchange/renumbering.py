"""Another journal's C001 is seldom this one's. Such a client comes in under a new id, and their records follow."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from typing import Any

from rhymebook.index.catalog import Catalog
from rhymebook.index.visibility import looks_like_an_id
from rhymebook.model.client import Client
from rhymebook.model.fields import dig
from rhymebook.model.values import link_key
from rhymebook.text import fold_name

_NAMING_FIELDS = (Client.id_field, "client", "clients", "participants")


def new_ids(catalog: Catalog, entries: list[Any]) -> dict[str, str]:
    """For each of an export's clients whose id is or was another person's here. The same file gets the same ids.

    A purged client has left no name, and may be this very one, who must not come back.
    """
    names: dict[str, set[str]] = {}
    for person in catalog.roster.people:
        names.setdefault(fold_name(person.id), set()).update(person.names | person.former)
    return {
        client_id: f"{client_id[:70]}_{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:6].upper()}"
        for client_id, name in _clients(entries)
        if (here := names.get(fold_name(client_id), set()) - {fold_name(client_id)}) and name not in here
    }


def renumbered(content: Any, ids: Mapping[str, str]) -> Any:
    """Part of an export, with the new ids in its fields, links and prose."""
    folded = {fold_name(old): new for old, new in ids.items()}
    # In prose, an id such as 12 or Lee is a figure or a word, unless it is linked.
    forms = (
        re.escape(old) if looks_like_an_id(old) and not old.isdigit() else rf"(?<=\[\[){re.escape(old)}" for old in ids
    )
    mention = re.compile(rf"(?<![A-Za-z0-9_])(?:{'|'.join(forms)})(?![A-Za-z0-9_])", re.IGNORECASE)

    def changed(value: Any, key: str) -> Any:
        if isinstance(value, dict):
            naming = "client" if key == "responses" else ""
            return {changed(name, naming): changed(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [changed(item, key) for item in value]
        if not isinstance(value, str) or key == "attachments" or (key.endswith("_id") and key != Client.id_field):
            return value
        whole = folded.get(link_key(value)) if key in _NAMING_FIELDS else None
        return whole or mention.sub(lambda found: folded.get(fold_name(found[0]), found[0]), value)

    return changed(content, "")


def _clients(entries: list[Any]) -> Iterator[tuple[str, str]]:
    for entry in entries:
        client_id, name = (dig(entry, ("fields", key)) for key in (Client.id_field, "name"))
        if dig(entry, ("kind",)) == Client.kind and isinstance(client_id, str) and isinstance(name, str):
            yield client_id, fold_name(name)
