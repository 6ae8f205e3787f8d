"""Which version of a record stood on which day, by the audit log and the copies in the history folder."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, tzinfo
from pathlib import Path
from typing import NamedTuple

from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.model.as_of import VERSIONED_KINDS
from rhymebook.storage.audit_log import LogEntry, time_of

_WRITES = ("create", "edit", "restore", "accept")
_FEW = 10  # records, for which picking their lines out of the log beats reading it all


class Earlier(NamedTuple):
    """A version that has been replaced."""

    until: date  # the day on which the next took its place
    path: str


def earlier_versions(book: Book, rows: Sequence[Row]) -> dict[str, list[Earlier]]:
    """Oldest first, by id. The first counts from the record's own date, whenever it was written."""
    wanted = [row for row in rows if row.kind in VERSIONED_KINDS]
    known: dict[str, list[Earlier]] = book.catalog.derived(earlier_versions, dict)
    if missing := [row for row in wanted if row.id not in known]:
        if len(missing) <= _FEW:
            entries = {row.id: book.store.entries(row.id) for row in missing}
        else:
            missing = [row for row in book.catalog.by_id.values() if row.kind in VERSIONED_KINDS]
            entries = defaultdict(list)
            for entry in book.store.entries():
                entries[entry["id"]].append(entry)
        zone = book.now().tzinfo
        known |= {row.id: _replaced(book, book.catalog.by_id[row.id], entries[row.id], zone) for row in missing}
    return {row.id: known[row.id] for row in wanted if known[row.id]}


def _replaced(book: Book, row: Row, entries: list[LogEntry], zone: tzinfo | None) -> list[Earlier]:
    writes = [entry for entry in entries if entry["op"] in _WRITES and entry.get("after") and "part" not in entry]
    if not writes:
        return []
    day, standing = date.min, writes[0].get("before") or writes[0]["after"]
    replaced: dict[date, str] = {}  # Of one day's versions, only the one that the day began with was ever seen.
    for entry in writes:
        day = max(day, time_of(entry).astimezone(zone).date())
        if entry["after"] != standing:
            replaced.setdefault(day, standing)
        standing = entry["after"]
    if not standing.startswith(row.version):  # An edit by hand has no date but the file's.
        with suppress(OSError):
            day = max(day, datetime.fromtimestamp(Path(row.path).stat().st_mtime, zone).date())
        replaced.setdefault(day, standing)
    paths = {until: book.store.version_path(row.id, version) for until, version in replaced.items()}
    return [Earlier(until, str(path)) for until, path in paths.items() if path.exists()]
