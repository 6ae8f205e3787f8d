"""What the history folder knows of clients that their files do not say: former names, and restrictions.

No slip, rename, sync conflict or purge may set a restricted client's records free.
"""

import os
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path

from rhymebook.errors import RhymebookError
from rhymebook.index.visibility import Person, people_of
from rhymebook.model.client import RESTRICTING, Client
from rhymebook.model.values import split_labels
from rhymebook.storage.encoding import with_lf
from rhymebook.storage.records import Stored, read_record, read_text
from rhymebook.storage.store import HISTORY, kept_ids
from rhymebook.text import fold_name

STILL_HIDDEN = "restricted"  # in a purged client's folder: the ids of the records that named them, one to a line
STILL_NAMED = "named"  # likewise for one who was not restricted: only assistants are kept from these

_CLIENT_LINES = re.compile(r"^(?:client_id|name|aliases)\s*[:：](.*(?:\n\s*- .*)*)", re.MULTILINE | re.IGNORECASE)
_NO_CLIENTS = ("EP_", "series.", "cancelled", "tidy")  # Every command looks, so these folders are not opened.


def changed_at(root: Path, client_id: str) -> int:
    """When their history last grew. A sync may bring it after their file."""
    try:
        return os.stat(f"{root}/{HISTORY}/{client_id}").st_mtime_ns  # noqa: PTH116 - For each client, at every query.
    except OSError:
        return 0


def former_names(root: Path, client: Client) -> set[str]:
    return _names(_versions(root, client.id)) - set(people_of(client))


def is_restricted(root: Path, stored: Stored[Client]) -> bool:
    """A file that states no status may have been cut short, so only a stated one lifts a restriction."""
    client = stored.record
    if client.is_restricted or "status" in client.model_fields_set:
        return client.is_restricted
    return stored.document.layout.unclosed or any(old.is_restricted for old in _versions(root, client.id))


def says_restricted(path: Path) -> bool:
    """Whether a client's file restricts them, or would if it could be read."""
    with suppress(RhymebookError):
        return bool(getattr(read_record(path).record, "is_restricted", False))
    with suppress(RhymebookError):
        return bool(re.search(f"restr|{RESTRICTING}", read_text(path)[0], re.IGNORECASE))
    return False


def salvaged_names(root: Path, path: Path) -> list[str]:
    """The id and names of a client whose file cannot be read: what is left of it, and its earlier versions."""
    found = [path.stem]
    with suppress(RhymebookError):
        lines = _CLIENT_LINES.findall(with_lf(read_text(path)[0]))
        found += [name.strip("-[] ") for line in lines for name in split_labels(line)]
    earlier = _names([version for name in found[:2] for version in _versions(root, name)])
    return list(dict.fromkeys([*map(fold_name, found), *sorted(earlier)]))


def departed(root: Path, present: Container[str]) -> Iterator[Person]:
    """The clients who once had a file. `present` holds the ids of the records that still have one."""
    for name in kept_ids(root):
        if not name.startswith(_NO_CLIENTS) and name not in present and (person := _departed(root, name)):
            yield person


def _departed(root: Path, client_id: str) -> Person | None:
    folder, own = root / HISTORY / client_id, frozenset([fold_name(client_id)])
    for name in (STILL_HIDDEN, STILL_NAMED):
        if (folder / name).is_file():
            hidden = frozenset(read_text(folder / name)[0].split())
            return Person(client_id, own, is_restricted=name == STILL_HIDDEN, is_present=False, hidden=hidden)
    versions = _versions(root, client_id)
    if not versions:
        return None
    # Of a file that was lost rather than deleted, the last version is not known, so any counts.
    deleted = [path for path in (folder / "deleted").rglob("[!.]*") if path.is_file()]
    was_restricted = any(map(says_restricted, deleted)) if deleted else any(v.is_restricted for v in versions)
    return Person(client_id, own, frozenset(_names(versions)), was_restricted, is_present=False)


def _versions(root: Path, client_id: str) -> list[Client]:
    """Kept versions, deleted files and copies set aside. The first that is another kind of record ends the search."""
    found = []
    paths = (root / HISTORY / client_id).rglob("[!.]*.*") if re.fullmatch(r"\w[\w.-]*", client_id) else ()
    for path in paths:
        with suppress(RhymebookError):
            record = read_record(path).record
            if not isinstance(record, Client):
                break
            found.append(record)
    return found


def _names(versions: list[Client]) -> set[str]:
    return {name for version in versions for name in people_of(version)}
