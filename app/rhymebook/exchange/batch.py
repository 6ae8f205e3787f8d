"""Writing many new records at once, and what an import did or would do with each."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, Literal

from rhymebook.errors import Problem, RhymebookError, refusal
from rhymebook.exchange.own_records import Key, key_of, own_rows
from rhymebook.i18n import N_, _, sentences
from rhymebook.index.book import Book
from rhymebook.journal.edit import commit, free_ids, id_taken, usual_path
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.storage.files import require_portable
from rhymebook.storage.records import Stored, read_record
from rhymebook.storage.store import kept_ids
from rhymebook.storage.yaml_write import written
from rhymebook.text import fold_name

State = Literal["new", "present", "different", "deleted", "refused"]

STATES: dict[State, str] = {
    "new": N_("New"),
    "present": N_("Already here"),
    "different": N_("Differs from yours"),
    "deleted": N_("Deleted here"),
    "refused": N_("Cannot be read"),
}


@dataclass(frozen=True)
class Export:
    """A file's bytes. `left_out` names what could not be read, and `withheld` counts the restricted records."""

    data: bytes
    records: int
    attachments: int
    left_out: list[Problem]
    withheld: int

    def as_json(self) -> dict[str, Any]:
        problems = [problem.as_json() for problem in self.left_out]
        return {
            "records": self.records,
            "attachments": self.attachments,
            "withheld": self.withheld,
            "problems": problems,
        }


@dataclass(frozen=True)
class Item:
    """A record, a tag or an attachment in a file. Only a new one is written."""

    kind: str
    name: str
    state: State
    reason: str = ""
    line: int | None = None  # in a spreadsheet
    sheet: str = ""
    record: Record | None = None
    body: str = ""

    def as_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "id": self.name,
            "title": self.record.heading if self.record else None,
            "state": self.state,
            "reason": self.reason,
            "line": self.line,
            "sheet": self.sheet,
        }


@dataclass(frozen=True)
class Import:
    """For a spreadsheet, `columns` gives each field's header; the rest of the `headers` are kept in the body."""

    items: list[Item]
    dry_run: bool
    notes: list[str] = field(default_factory=list)
    headers: list[str] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)
    passed_over: list[str] = field(default_factory=list)  # of a folder: the notes that hold no decision

    def count(self, state: State) -> int:
        return sum(item.state == state for item in self.items)

    @property
    def faults(self) -> list[Item]:
        """What the file holds and the journal will not."""
        return [item for item in self.items if item.state in ("different", "refused")]

    def as_json(self) -> dict[str, Any]:
        counts: dict[str, int] = {state: self.count(state) for state in STATES}
        items = [item.as_json() for item in self.items]
        return {**counts, "items": items, "columns": self.columns, "passed_over": self.passed_over}


def reason_for(state: State) -> str:
    if state == "different":
        return _("The journal holds another version, which is kept.")
    return _("It was deleted from this journal, so it is not brought back.") if state == "deleted" else ""


def reason_of(error: RhymebookError) -> str:
    return sentences(*(": ".join(filter(None, (problem.field, problem.message))) for problem in error.problems))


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
        self._kept = set(kept_ids(book.root))  # Asked by path, Windows would find “aB” in “Ab”, and “NUL” anywhere.
        self._spellings = {fold_name(name): name for name in (*self._kept, *self.catalog.by_id)}
        self._ids: dict[date, Iterator[str]] = {}

    def holder(self, record: Record) -> Stored[Record] | None:
        """The record that already has this one's id."""
        key = key_of(record.kind, record.id)
        return self._added.get(key) or (read_record(self._paths[key]) if key in self._paths else None)

    def is_gone(self, record_id: str) -> bool:
        """Whether the id was that of a record which has been deleted, or can no longer be read."""
        held = record_id in self.catalog.by_id or (record_id, False) in self._added
        return not held and record_id in self._kept

    def new_episode_id(self, day: date) -> str:
        return next(self._ids.setdefault(day, free_ids(self.book, self.catalog, Episode, day)))

    def add(self, record: Record, body: str, wanted: Path | None = None) -> None:
        """Write a record whose id has no holder, at `wanted` if that place is free."""
        if self._spellings.setdefault(fold_name(record.id), record.id) != record.id:
            raise id_taken(record)
        stored = written(record, body, self._place(record, wanted))
        require_portable(stored.path)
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
