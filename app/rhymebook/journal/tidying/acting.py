"""Carrying out remedies: a link, a status, or a spare file moved into its record's history."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.rows import read_member
from rhymebook.journal.editing import commit, write
from rhymebook.journal.progress import tracked
from rhymebook.journal.tidying import ledger
from rhymebook.journal.tidying.finding import Remedy
from rhymebook.journal.tidying.ledger import Run, Step
from rhymebook.model.base import Record
from rhymebook.model.fields import normalised, with_changes
from rhymebook.model.problem import Problem, RhymebookError
from rhymebook.storage.access import require_writer
from rhymebook.storage.files import move_file
from rhymebook.storage.reader import Stored
from rhymebook.storage.store import Change, changed_meanwhile
from rhymebook.storage.writer import edited


@dataclass(frozen=True)
class Result:
    """The steps that were taken or undone, and why the others were not."""

    run: Run
    problems: list[Problem] = field(default_factory=list)


def apply(book: Book, remedies: Sequence[Remedy]) -> Result:
    """One run. The lock is taken for each step, so that others can write during a long one."""
    require_writer()
    result = Result(ledger.new_run())
    for remedy in tracked(book, remedies, _("Tidying")):
        try:
            with book.store.locked():
                take = _change_field if remedy.field else _set_aside
                result.run.steps.append(take(book, result.run, remedy))
        except RhymebookError as error:
            result.problems.extend(error.problems)
    if result.problems:
        ledger.rewrite(book, result.run)
    return result


def value_of(record: Record, dotted: str) -> Any:
    """With its default, where the file does not state it."""
    value: Any = record
    for name in dotted.split("."):
        value = getattr(value, name, None)
    return value


def with_field(stored: Stored[Record], dotted: str, value: Any) -> Stored[Record]:
    """Unlike an edit by the user, this stamps nothing: mending a link does not make a reflection any newer."""
    model = type(stored.record)
    return edited(stored, normalised(model, with_changes(model, stored.record.as_json(), {dotted: value})), stored.body)


def _change_field(book: Book, run: Run, remedy: Remedy) -> Step:
    stored, dotted = read_member(remedy.path, book.root), str(remedy.field)
    now = value_of(stored.record, dotted)
    items = now if isinstance(now, list) else [now]
    if stored.record.id != remedy.id or (remedy.old and remedy.old not in items):
        raise changed_meanwhile(remedy.path)
    items = [remedy.new if item == remedy.old else item for item in items] if remedy.old else [*items, remedy.new]
    new = with_field(stored, dotted, items if isinstance(now, list) else remedy.new)
    step = _noted(book, run, id=remedy.id, field=dotted, before=stored.version, after=new.version)
    commit(book, stored, new)
    return step


def _set_aside(book: Book, run: Run, remedy: Remedy) -> Step:
    step = _noted(book, run, id=remedy.id, field=None, before=remedy.old, after=None)
    write(book, Change("set_aside", remedy.id, remedy.path, remedy.old, keep=False, is_copy=True))
    # Among the deleted files, it would make its record look deleted.
    name = book.relative(remedy.path)
    move_file(book.store.deleted_folder(remedy.id) / name, step.shelf(book) / name)
    return step


def _noted(book: Book, run: Run, **facts: Any) -> Step:
    step = Step(at=datetime.now(UTC), by=book.signature().by, **facts)
    ledger.note(book, run, step)
    return step
