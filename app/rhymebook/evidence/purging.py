"""Remove a record for good. The log keeps its id and hashes, and still verifies."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from rhymebook.evidence.contents import all_files
from rhymebook.evidence.dossier import Dossier, dossiers
from rhymebook.evidence.findings import Subject, is_tracked
from rhymebook.evidence.retention import require_expired
from rhymebook.evidence.traces import TOMBSTONE, Mention, Role, mentions, shared_attachments, traces
from rhymebook.i18n import N_, _
from rhymebook.index.book import Book
from rhymebook.index.catalog import is_bundled
from rhymebook.journal.editing import writing_to
from rhymebook.model.problem import RhymebookError, refusal
from rhymebook.reports.document import Table
from rhymebook.storage.access import require_writer
from rhymebook.storage.audit import LogEntry, path_digest
from rhymebook.storage.config import SETTINGS_FILE, VOCABULARY_FILE
from rhymebook.storage.files import remove_file, replace_file
from rhymebook.storage.store import file_hash

_ROLES: dict[Role, str] = {
    "record": N_("The record"),
    "version": N_("History"),
    "copy": N_("A copy"),
    "attachment": N_("Attachment"),
    "temporary": N_("Leftover temporary file"),
    "proposal": N_("Proposal"),
    "report": N_("Saved report that quotes it"),
}


@dataclass(frozen=True)
class Plan:
    """What a purge will remove, in this order, and what it leaves for the user to see to."""

    id: str
    title: str
    version: str | None  # the hash of its file
    files: dict[Path, Role]
    mentions: list[Mention]


def plan_purge(book: Book, name: str) -> Plan:
    """Nothing is changed. It refuses wherever the purge would."""
    require_writer()
    with book.steady():
        files, entries = all_files(book.root), book.store.entries()
        dossier = _dossier(book, name, dossiers(book, files), entries)
        own = [entry for entry in entries if entry["id"] == dossier.id]
        if not _is_purged(own):  # Otherwise it is decided, and this run finishes it.
            require_expired(book, dossier, own)
        found = traces(book, dossier, files)
        going = {path: role for wanted in get_args(Role) for path, role in found.items() if role == wanted}
        shared = [Mention(other, path, path.name) for path, other in shared_attachments(book, dossier).items()]
        listed = {*going, *(mention.path for mention in shared)}
        staying = {name: path for name, path in files.items() if path not in listed}
        left = [*mentions(book, dossier, staying), *(mention for mention in shared if mention.path not in going)]
        version = next(map(file_hash, dossier.live + dossier.deleted), None)
        return Plan(dossier.id, dossier.record.heading if dossier.record else dossier.id, version, going, left)


def purge(book: Book, shown: Plan) -> Plan:
    """Carry out the plan that the user has seen. If it is interrupted, a new plan holds what is left."""
    require_writer()
    with writing_to(book):
        plan = plan_purge(book, shown.id)
        if not plan.files.keys() <= shown.files.keys():
            cause = _("The record has gained files since they were listed, so nothing was removed.")
            raise refusal("conflict", cause, _("Look at the new list, then confirm again."))
        replace_file(book.store.history_folder(plan.id) / TOMBSTONE, b"Purged. This id is not used again.\n")
        _log(book, plan)
        for path in plan.files:
            remove_file(path, book.root / path.relative_to(book.root).parts[0])
        book.indexer.database.discard()
        book.look_again()
    return plan


def files_table(book: Book, plan: Plan) -> Table:
    rows = [[_(_ROLES[role]), book.relative(path)] for path, role in reversed(plan.files.items())]
    return Table([_("What"), _("File")], rows)


def mentions_table(book: Book, plan: Plan) -> Table:
    rows = [[mention.id or "", mention.term, book.relative(mention.path)] for mention in plan.mentions]
    return Table([_("Record"), _("Mentions"), _("File")], rows)


def _is_purged(entries: Sequence[LogEntry]) -> bool:
    """A copy of a bundled event can be made anew after a purge."""
    return [entry["op"] for entry in entries if entry["op"] in ("create", "purge")][-1:] == ["purge"]


def _dossier(book: Book, name: str, known: dict[str, Dossier], entries: Sequence[LogEntry]) -> Dossier:
    """By id or path. The record may be deleted, unreadable, lost, or purged in part."""
    logged = {Subject.of(entry).id for entry in entries if is_tracked(entry)} - {""}
    with suppress(RhymebookError):
        name = name if name in known or name in logged else book.load(name).record.id
    dossier = known.get(name, Dossier(name))
    if name not in (SETTINGS_FILE, VOCABULARY_FILE) and (dossier.live or dossier.record or name in logged):
        return dossier
    if (row := book.catalog.by_id.get(name)) and is_bundled(row.path):
        cause = _("A bundled event cannot be purged.")
        raise refusal("bundled", cause, _("To do without the library, set “library: false” in rhymebook.yaml."))
    cause = _("There is no record “{name}”.", name=name)
    raise refusal("not-found", cause, _("Check the id or path; “rhymebook list” shows the ids."))


def _log(book: Book, plan: Plan) -> None:
    """An entry for each file that the log knows, so that none is missed later, and last that of the record itself."""
    last = {Subject.of(entry): entry for entry in book.store.entries() if is_tracked(entry)}
    files = {Subject("", path_digest(name)): path for name, path in all_files(book.root).items()}
    record, by = Subject(plan.id, None), book.signature().by
    for subject, entry in last.items():
        path = files.get(subject)
        ends = path in plan.files if path else entry["id"] == plan.id and subject != record
        if ends and entry["op"] != "purge":
            before = file_hash(path) if path else _last_hash(entry)
            book.store.log("purge", plan.id, by, subject.part, before=before, after=None)
    if (entry := last.get(record, {})).get("op") != "purge":
        book.store.log("purge", plan.id, by, None, before=plan.version or _last_hash(entry), after=None)


def _last_hash(entry: LogEntry) -> str | None:
    return entry.get("after") or entry.get("before")
