"""Writing many new records after one look at the folder, where `editing.put` looks afresh for each."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import date
from pathlib import Path

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.editing import commit
from rhymebook.journal.naming import free_ids, usual_path
from rhymebook.journal.transfer.own import Key, key_of, own_rows
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.problem import refusal
from rhymebook.storage.reader import Stored, read_record
from rhymebook.storage.writer import written


class Batch:
    """The user's own records as they were at the start, and those added since. A dry run only pretends to add."""

    def __init__(self, book: Book, *, dry_run: bool) -> None:
        self.book = book
        self.dry_run = dry_run
        self.catalog = book.catalog
        self.signature = book.signature()
        self._paths = {key: Path(row.path) for key, row in own_rows(self.catalog).items()}
        self._unreadable = {Path(row.path) for row in self.catalog.unreadable}
        self._added: dict[Key, Stored[Record]] = {}
        self._added_paths: set[Path] = set()
        self._ids: dict[date, Iterator[str]] = {}

    def holder(self, record: Record) -> Stored[Record] | None:
        """The record that already has this one's id."""
        key = key_of(record.kind, record.id)
        return self._added.get(key) or (read_record(self._paths[key]) if key in self._paths else None)

    def is_gone(self, record_id: str) -> bool:
        """Whether the id was that of a record which has been deleted, or can no longer be read."""
        held = record_id in self.catalog.by_id or (record_id, False) in self._added
        return not held and self.book.store.history_folder(record_id).exists()

    def new_episode_id(self, day: date) -> str:
        return next(self._ids.setdefault(day, free_ids(self.book, self.catalog, Episode, day)))

    def add(self, record: Record, body: str, wanted: Path | None = None) -> None:
        """Write a record whose id has no holder, at `wanted` if that place is free."""
        stored = written(record, body, self._place(record, wanted))
        if not self.dry_run:
            commit(self.book, None, stored)
        self._added[key_of(record.kind, record.id)] = stored
        self._added_paths.add(stored.path)

    def _place(self, record: Record, wanted: Path | None) -> Path:
        usual = usual_path(self.book, type(record), record.id, record.day)
        for path in (wanted or usual, usual):
            if path in self._unreadable:
                break  # It may well be this very record.
            if path not in self._added_paths and not path.exists():
                return path
        cause = _("Another file has its place: {name}.", name=self.book.relative(path))
        raise refusal("place-taken", cause, _("Mend or rename that file, then import again."))


@contextmanager
def batch(book: Book, *, dry_run: bool) -> Iterator[Batch]:
    """Under the lock, so that two imports at once do not both find an id free."""
    with nullcontext() if dry_run else book.store.locked():
        book.look_again()
        yield Batch(book, dry_run=dry_run)
