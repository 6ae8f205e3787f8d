"""Which version of a record stood on which day, by the audit log and the copies in the history folder."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, tzinfo
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rhymebook.index.book import Book
from rhymebook.index.catalog import Catalog
from rhymebook.index.rows import Row
from rhymebook.model.as_of import VERSIONED_KINDS
from rhymebook.storage.audit_log import LogEntry, time_of
from rhymebook.storage.store import saved_time

_WRITES = ("create", "edit", "restore", "accept")
_FEW = 10  # records, for which picking their lines out of the log beats reading it all


class Earlier(NamedTuple):
    """A version that has been replaced."""

    until: date  # the day on which the next took its place
    path: str


def earlier_versions(book: Book, rows: Sequence[Row]) -> dict[str, list[Earlier]]:
    """Oldest first, by id. The first counts from the record's own date, whenever it was written."""
    catalog = book.catalog
    if len(rows) > _FEW or catalog.has_derived(_logged):
        known = catalog.derived(_logged, partial(_logged, book, catalog))
    else:
        known = {}
        for name in (row.id for row in rows if row.kind in VERSIONED_KINDS):
            known |= catalog.derived((_logged, name), partial(_logged, book, catalog, name))
    return {row.id: known[row.id] for row in rows if row.id in known} if known else {}


def _logged(book: Book, catalog: Catalog, only: str | None = None) -> dict[str, list[Earlier]]:
    """For every record in the log, or for the one with this id."""
    entries, zone = defaultdict(list), book.now().tzinfo
    for entry in book.store.entries(only):
        entries[entry["id"]].append(entry)
    held = filter(None, map(catalog.by_id.get, entries))
    found = {row.id: _replaced(book, row, entries[row.id], zone) for row in held if row.kind in VERSIONED_KINDS}
    return {name: earlier for name, earlier in found.items() if earlier}


def _replaced(book: Book, row: Row, entries: list[LogEntry], zone: tzinfo | None) -> list[Earlier]:
    writes = [entry for entry in entries if entry["op"] in _WRITES and entry.get("after") and "part" not in entry]
    if not writes:
        return []
    steps: list[tuple[datetime, str]] = []  # when each version began to stand
    for entry in writes:
        saved = _by_hand(entry.get("saved"), steps, time_of(entry))
        if entry["op"] != "accept" and entry.get("before") and "saved" in entry:
            steps.append((saved, entry["before"]))
        steps.append((saved if entry["op"] == "accept" else time_of(entry), entry["after"]))
    if not steps[-1][1].startswith(row.version):
        steps.append((_by_hand(saved_time(Path(row.path)).get("saved"), steps, book.now()), row.version))
    day, standing = date.min, writes[0].get("before") or writes[0]["after"]
    replaced: dict[date, str] = {}  # Of one day's versions, only the one that the day began with was ever seen.
    for moment, version in steps:
        day = max(day, moment.astimezone(zone).date())
        if version != standing:
            replaced.setdefault(day, standing)
        standing = version
    paths = {until: book.store.version_path(row.id, version) for until, version in replaced.items()}
    return [Earlier(until, str(path)) for until, path in paths.items() if path.exists()]


def _by_hand(saved: object, steps: list[tuple[datetime, str]], found: datetime) -> datetime:
    """When an edit by hand was made: at its file's time if that can be right, and else only when it was found."""
    with suppress(TypeError, ValueError):
        moment = datetime.fromisoformat(str(saved))
        if moment <= found and (not steps or steps[-1][0] <= moment):
            return moment
    return found
