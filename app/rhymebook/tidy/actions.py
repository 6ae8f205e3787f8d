"""Carrying out remedies, and taking back what they did and nothing that anyone has done since."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from rhymebook.bundled import is_bundled
from rhymebook.errors import Problem, RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.catalog import Catalog
from rhymebook.index.client_history import says_restricted
from rhymebook.journal.edit import commit, write
from rhymebook.journal.history import place_taken
from rhymebook.model.base import Record
from rhymebook.model.client import RESTRICTED, Client
from rhymebook.model.episode import Episode
from rhymebook.model.fields import normalised, with_changes
from rhymebook.progress import tracked
from rhymebook.storage.audit_log import time_of
from rhymebook.storage.files import move_file, reading, remove_file
from rhymebook.storage.records import Stored, read_as
from rhymebook.storage.store import Change, changed_meanwhile
from rhymebook.storage.team_roles import require_writer
from rhymebook.storage.yaml_write import edited
from rhymebook.text import fold_name
from rhymebook.tidy import run_log
from rhymebook.tidy.findings import Remedy
from rhymebook.tidy.run_log import TIDY, Run, Step


@dataclass(frozen=True)
class Result:
    """The steps that were taken or undone, and why the others were not."""

    run: Run
    problems: list[Problem] = field(default_factory=list)


def apply(book: Book, remedies: Sequence[Remedy]) -> Result:
    """One run. The lock is taken for each step, so that others can write during a long one."""
    require_writer()
    result = Result(run_log.new_run())
    for remedy in tracked(book.progress, remedies, _("Tidying")):
        try:
            with book.store.locked():
                take = _change_field if remedy.field else _set_aside
                result.run.steps.append(take(book, result.run, remedy))
        except RhymebookError as error:
            result.problems.extend(error.problems)
    if result.problems:
        run_log.rewrite(book, result.run)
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
    stored, dotted = book.read(remedy.path), str(remedy.field)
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
    _keep_restriction(book, remedy)
    step = _noted(book, run, id=remedy.id, field=None, before=remedy.old, after=None)
    write(book, Change("set_aside", remedy.id, remedy.path, remedy.old, keep=False, is_copy=remedy.is_copy))
    # Among the deleted files, it would make its record look deleted.
    name = book.relative(remedy.path)
    move_file(book.store.deleted_folder(remedy.id) / name, step.shelf(book) / name)
    return step


def _keep_restriction(book: Book, remedy: Remedy) -> None:
    """If the copy that is set aside restricts a client, the file that stays does so from now on."""
    if remedy.path.is_relative_to(book.root / Client.folder) and says_restricted(remedy.path):
        kept = book.load_as(Client, remedy.id)
        commit(book, kept, with_field(kept, "status", RESTRICTED))


def _noted(book: Book, run: Run, **facts: Any) -> Step:
    step = Step(at=datetime.now(UTC), by=book.signature().by, **facts)
    run_log.note(book, run, step)
    return step


def undo(book: Book, run_id: str | None = None, record_id: str | None = None) -> Result:
    """Undo a run, by default the last, or only its steps on one record.

    A step that someone has overruled is dropped with a warning. One that fails is kept, to be tried again.
    """
    require_writer()
    run, steps = _chosen(book, run_id, record_id)
    catalog, status_edits = book.catalog, _status_edits(book)
    result, closed = Result(Run(run.id, [])), set[Step]()
    try:
        for step in tracked(book.progress, steps[::-1], _("Undoing")):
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
        run_log.rewrite(book, Run(run.id, [step for step in run.steps if step not in closed]))
    return result


def _chosen(book: Book, run_id: str | None, record_id: str | None) -> tuple[Run, list[Step]]:
    for run in run_log.runs(book):
        steps = [step for step in run.steps if not record_id or fold_name(step.id) == fold_name(record_id)]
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
    stored = book.read(Path(row.path))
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
    is_copy = step.id in book.catalog.by_id or not target.is_relative_to(book.root / Episode.folder) or step.id == TIDY
    write(book, Change("put_back", step.id, target, None, data, keep=False, is_copy=is_copy))
    remove_file(kept, book.store.history_folder(step.id).parent)
    return True
