"""Taking back what tidying did, and nothing that anyone has done since."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.catalog import Catalog, is_bundled
from rhymebook.index.rows import read_member
from rhymebook.journal.editing import commit, write
from rhymebook.journal.history import place_taken
from rhymebook.journal.progress import tracked
from rhymebook.journal.tidying import ledger
from rhymebook.journal.tidying.acting import Result, value_of, with_field
from rhymebook.journal.tidying.ledger import Run, Step
from rhymebook.model.base import Record
from rhymebook.model.problem import Problem, RhymebookError, refusal
from rhymebook.storage.access import require_writer
from rhymebook.storage.audit import time_of
from rhymebook.storage.files import reading, remove_file
from rhymebook.storage.reader import Stored, read_as
from rhymebook.storage.store import Change


def undo(book: Book, run_id: str | None = None, record_id: str | None = None) -> Result:
    """Undo a run, by default the last, or only its steps on one record.

    A step that someone has overruled is dropped with a warning. One that fails is kept, to be tried again.
    """
    require_writer()
    run, steps = _chosen(book, run_id, record_id)
    catalog, status_edits = book.catalog, _status_edits(book)
    result, closed = Result(Run(run.id, [])), set[Step]()
    try:
        for step in tracked(book, steps[::-1], _("Undoing")):
            try:
                with book.store.locked():
                    undone = (
                        _revert(book, catalog, step, status_edits[step.id]) if step.field else _put_back(book, step)
                    )
            except RhymebookError as error:
                result.problems.extend(error.problems)
                continue
            closed.add(step)
            if undone:
                result.run.steps.append(step)
            else:
                cause = _("{id} has been changed since, and is left as it is.", id=step.id)
                result.problems.append(Problem("overruled", cause, severity="warning"))
    finally:
        ledger.rewrite(book, Run(run.id, [step for step in run.steps if step not in closed]))
    return result


def _chosen(book: Book, run_id: str | None, record_id: str | None) -> tuple[Run, list[Step]]:
    for run in ledger.runs(book):
        steps = [step for step in run.steps if not record_id or step.id.casefold() == record_id.casefold()]
        if steps and run_id in (None, run.id):
            return run, steps
    raise refusal("no-run", _("There is nothing of the kind to undo."), _("“rhymebook tidy runs” lists what can be."))


def _status_edits(book: Book) -> dict[str, list[datetime]]:
    """When each record's status was written. A status changed and changed back looks untouched in the file."""
    edits = defaultdict(list)
    for entry in book.store.entries():
        if "status" in entry.get("fields", ()):
            edits[entry["id"]].append(time_of(entry))
    return edits


def _revert(book: Book, catalog: Catalog, step: Step, status_edits: list[datetime]) -> bool:
    row, dotted = catalog.by_id.get(step.id), str(step.field)
    if not book.store.history_folder(step.id).exists():  # It has been purged.
        return False
    if not row or is_bundled(row.path):
        cause = _("{id} is gone, or cannot be read.", id=step.id)
        raise refusal("not-found", cause, _("Restore or mend it, then undo again."))
    stored = read_member(Path(row.path), book.root)
    if stored.version == step.before:
        return True
    if dotted == "status" and sum(at >= step.at for at in status_edits) > 1:
        return False
    before, after = (_version(book, stored, version) for version in (step.before, str(step.after)))
    if stored.version == step.after:
        commit(book, stored, before)
        return True
    value = _taken_back(*(value_of(version.record, dotted) for version in (before, after, stored)))
    if value is not None:
        commit(book, stored, with_field(stored, dotted, value))
    return value is not None


def _version(book: Book, stored: Stored[Record], version: str) -> Stored[Record]:
    kept = read_as(type(stored.record), book.store.version_path(stored.record.id, version))
    return replace(kept, path=stored.path)


def _taken_back(before: Any, after: Any, now: Any) -> Any:
    """`now` less the change from `before` to `after`; None where that change is no longer in it.

    >>> _taken_back(["EP_1x"], ["EP_1"], ["EP_1", "EP_2"]), _taken_back("candidate", "retired", "established")
    (['EP_1x', 'EP_2'], None)
    """
    if not isinstance(now, list):
        return before if now == after else None
    added, removed = [item for item in after if item not in before], [item for item in before if item not in after]
    if not added:
        return [*now, *removed]
    if added[0] not in now:
        return None
    at = now.index(added[0])
    return [*now[:at], *removed, *now[at + 1 :]]


def _put_back(book: Book, step: Step) -> bool:
    shelf = step.shelf(book)
    kept = next((path for path in shelf.rglob("*") if path.is_file() and not path.name.startswith(".")), None)
    if not kept:
        return False
    target = book.root / kept.relative_to(shelf)
    if target.exists():
        raise place_taken(target)
    with reading(kept):
        data = kept.read_bytes()
    write(book, Change("put_back", step.id, target, None, data, keep=False, is_copy=True))
    remove_file(kept, book.store.history_folder(step.id).parent)
    return True
