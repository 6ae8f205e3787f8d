"""A record's past: its logged writes, and deleting it in a way that can be undone."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from rhymebook.bundled import is_bundled
from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import N_, _
from rhymebook.index.book import Book
from rhymebook.journal.edit import write, writing_to
from rhymebook.model.base import Record
from rhymebook.model.client import Client
from rhymebook.model.event import Translation
from rhymebook.storage.audit_log import SIDECAR_PART, LogEntry, part_of, time_of
from rhymebook.storage.files import reading, remove_file
from rhymebook.storage.records import Stored, read_text, text_hash
from rhymebook.storage.store import HISTORY, Change, file_hash, kept_ids

OPERATIONS = {
    "create": N_("Created"),
    "edit": N_("Edited"),
    "delete": N_("Deleted"),
    "restore": N_("Restored"),
    "attach": N_("File attached"),
    "accept": N_("Edit by hand accepted"),
    "set_aside": N_("Set aside"),
    "put_back": N_("Put back"),
    "purge": N_("Purged"),
}


def delete(book: Book, name: str | Path) -> str:
    """Move a record, with any sidecar, to the history folder. Returns its id."""
    with writing_to(book):
        stored, catalog = book.load(name), book.catalog
        require_deletable(stored)
        row = catalog.by_id.get(stored.record.id)
        sidecar = row and row.path == str(stored.path) and catalog.translation(row)
        is_copy = any(copy.path == str(stored.path) for copy in catalog.duplicates)
        for path in [stored.path, *([Path(sidecar.path)] if sidecar else [])]:
            write(book, Change("delete", stored.record.id, path, file_hash(path), is_copy=is_copy))
        return stored.record.id


def require_deletable(stored: Stored[Record]) -> None:
    if is_bundled(stored.path):
        cause = _("A bundled event cannot be deleted.")
        raise refusal("bundled", cause, _("To do without the library, set “library: false” in rhymebook.yaml."))
    if isinstance(stored.record, Client) and stored.record.is_restricted:
        cause = _("A restricted client cannot be deleted.")
        raise refusal("restricted", cause, _("Lift the restriction first, or purge the records."))


def restore(book: Book, record_id: str) -> Stored[Record]:
    """Undo a delete. One that was interrupted can be run again."""
    with writing_to(book):
        kept = deleted(book).get(record_id)
        if not kept:
            cause = _("No deleted record has the id “{id}”.", id=record_id)
            raise refusal("not-deleted", cause, _("Check the id; “rhymebook history ID” shows what became of it."))
        targets = {path: book.root / path.relative_to(book.store.deleted_folder(record_id)) for path in kept}
        for path, target in targets.items():
            if file_hash(target) not in (None, file_hash(path)):
                raise place_taken(target)
        for path in sorted(kept, key=lambda path: len(str(path))):  # A record comes before its copies.
            if not targets[path].exists():
                _put_back(book, record_id, path, targets[path])
            remove_file(path, book.store.history_folder(record_id))
        return book.load(record_id)


def place_taken(path: Path) -> RhymebookError:
    cause = _("Another file has taken its place.")
    return refusal("place-taken", cause, _("Rename or delete that file first."), path=path)


def _put_back(book: Book, record_id: str, path: Path, target: Path) -> None:
    is_sidecar = part_of(book.relative(target)) == SIDECAR_PART
    holders = (row for row in book.catalog.rows if row.id == record_id and not is_bundled(row.path))
    is_copy = any((row.kind == Translation.kind) == is_sidecar for row in holders)
    with reading(path):
        data = path.read_bytes()
    write(book, Change("restore", record_id, target, None, data, is_copy=is_copy))


def deleted(book: Book) -> dict[str, list[Path]]:
    """The files of each deleted record, by id. A hidden file is one that a file manager has left there."""
    history = book.root / HISTORY
    names = kept_ids(book.root)
    folders = sorted(history / name / "deleted" for name in names if os.access(f"{history}/{name}/deleted", os.F_OK))
    files = {folder.parent.name: sorted(filter(Path.is_file, folder.rglob("[!.]*"))) for folder in folders}
    return {record_id: paths for record_id, paths in files.items() if paths}


@dataclass(frozen=True)
class Version:
    """One write to a record. `path` holds the file as it then became, where that is kept."""

    at: datetime
    by: str
    op: str
    fields: list[str]
    path: Path | None
    reason: str | None  # for which an edit by hand was accepted


def history(book: Book, name: str | Path) -> tuple[str, list[Version]]:
    """The record's id and its logged writes, oldest first. It may have been deleted or purged."""
    if isinstance(name, str) and (entries := book.store.entries(name)):
        return name, versions(book, entries)
    record_id = book.load(name).record.id
    return record_id, versions(book, book.store.entries(record_id))


def versions(book: Book, entries: list[LogEntry]) -> list[Version]:
    zone = book.now().tzinfo
    return [
        Version(
            time_of(entry).astimezone(zone).replace(microsecond=0),
            entry.get("by", ""),
            entry["op"],
            entry.get("fields", []),
            _kept_path(book, entry),
            kept_text(book.store.reason_path(entry["id"], why), why) if (why := entry.get("reason")) else None,
        )
        for entry in entries
    ]


def kept_text(path: Path, logged_hash: str) -> str | None:
    """A version or a reason from the history folder, provided that it is the very one that was logged."""
    with suppress(RhymebookError):
        if text_hash(text := read_text(path)[0]) == logged_hash:
            return text
    return None


def _kept_path(book: Book, entry: LogEntry) -> Path | None:
    path = book.store.version_path(entry["id"], entry["after"]) if entry.get("after") else None
    return path if path and path.exists() else None
