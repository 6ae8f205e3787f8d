"""Removing a record for good: when it may go, every file that holds its text, and the removal.

The log keeps its id and hashes, and still verifies.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, Literal, get_args

from rhymebook.bundled import is_bundled
from rhymebook.errors import RhymebookError, refusal
from rhymebook.evidence.dossier import (
    Dossier,
    Quotes,
    all_files,
    declared_id,
    dossiers,
    is_report,
    plain,
    plain_text_of,
    text_of,
)
from rhymebook.evidence.verify import Subject, is_tracked
from rhymebook.i18n import N_, _, ngettext
from rhymebook.index.book import Book
from rhymebook.index.client_history import STILL_HIDDEN, STILL_NAMED
from rhymebook.index.database import erase_all
from rhymebook.journal import unsaved
from rhymebook.journal.attachments import ATTACHMENTS, attachment_path
from rhymebook.journal.edit import writing_to
from rhymebook.model.base import Section
from rhymebook.model.dates import add_months, day_of
from rhymebook.model.episode import Episode
from rhymebook.model.values import link_key
from rhymebook.names import Names, holds
from rhymebook.progress import tracked
from rhymebook.reports.document import Table
from rhymebook.storage.audit_log import LogEntry, path_digest, time_of
from rhymebook.storage.config import SETTINGS_FILE, VOCABULARY_FILE, cache_folder
from rhymebook.storage.files import TEMPORARY, remove_file, replace_file
from rhymebook.storage.store import HISTORY, file_hash
from rhymebook.storage.team_roles import require_writer
from rhymebook.text import fold_name
from rhymebook.tidy.run_log import TIDY

_PLANS = ("review_on", "valid_until", "due")  # dates on which nothing has happened

# In the order of removal: what is found through the record goes before it, so that a second run finds the rest.
Role = Literal["report", "proposal", "temporary", "attachment", "copy", "version", "record"]

TOMBSTONE = "purged"  # in history/ID/; git keeps no empty folder, and the folder keeps the id from being used again
_LEFT_BEHIND = (TOMBSTONE, STILL_HIDDEN, STILL_NAMED)
INBOX = "inbox"

# What editors and sync programs call their copies of ID.md. An id has no spaces, so none of these is another's.
_COPY_NAME = r"[.#~$]*{id}( .*|\.sync-conflict-.*)?\.md(~|#|\.(txt|bak|old|orig|tmp|sw[a-p]))?"

_ROLES: dict[Role, str] = {
    "record": N_("The record"),
    "version": N_("History"),
    "copy": N_("A copy"),
    "attachment": N_("Attachment"),
    "temporary": N_("Leftover temporary file"),
    "proposal": N_("Proposal"),
    "report": N_("Saved report that quotes it"),
}


def require_expired(book: Book, dossier: Dossier, entries: Sequence[LogEntry]) -> None:
    years, last = book.settings.retention_years, _last_day(book, dossier, entries)
    if years and last and book.today() < (free := add_months(last, 12 * years)):
        cause = ngettext(
            "{id} was last dated or written on {last}, and records are kept for {count} year.",
            "{id} was last dated or written on {last}, and records are kept for {count} years.",
            years,
            id=dossier.id,
            last=last,
        )
        remedy = _("It can be purged from {date}. Until then it can be deleted, or a client restricted.", date=free)
        raise refusal("retained", cause, remedy)


def _last_day(book: Book, dossier: Dossier, entries: Sequence[LogEntry]) -> date | None:
    """A file's own time changes when it is copied or cloned, so it counts only where nothing else gives a date."""
    zone = book.now().tzinfo
    days = [time_of(entry).astimezone(zone).date() for entry in entries if entry["op"] != "purge"]
    days += [day for record in dossier.records for day in _days(record)]
    files = (*dossier.live, *dossier.deleted, *dossier.versions)
    return max(days or [date.fromtimestamp(path.stat().st_mtime) for path in files], default=None)


def _days(value: Any) -> Iterator[date]:
    if isinstance(value, Section):
        value = [part for name, part in value if name not in _PLANS]
    if isinstance(value, list):
        yield from (day for part in value for day in _days(part))
    elif isinstance(value, date):
        yield day_of(value)


@dataclass(frozen=True)
class Mention:
    """A file that stays, though it has `term`. `id` is that of the record whose file or earlier version it is."""

    id: str | None
    path: Path
    term: str


def traces(book: Book, dossier: Dossier, files: dict[str, Path]) -> dict[Path, Role]:
    others = {Path(row.path) for row in book.catalog.rows if row.id not in ("", dossier.id)}
    quotes, copy_name = Quotes.of(book, dossier), re.compile(_COPY_NAME.format(id=re.escape(dossier.id)), re.IGNORECASE)
    found: dict[Path, Role] = {}
    for name, path in tracked(book.progress, list(files.items()), _("Looking for traces")):
        if path not in others and (role := _role(name, path, dossier.id, quotes, copy_name)):
            found[path] = role
    shared = shared_attachments(book, dossier)
    found |= dict.fromkeys(dossier.attachments(book), "attachment")
    found = {path: role for path, role in found.items() if path not in shared or _is_quoting(path, quotes)}
    return found | dict.fromkeys((*dossier.deleted, *dossier.live), "record")


def shared_attachments(book: Book, dossier: Dossier) -> dict[Path, str]:
    """Its attachments that another decision has too, each with that decision's id."""
    if not (own := set(dossier.attachments(book))):
        return {}
    episodes = book.records(Episode, book.catalog.of_kind(Episode.kind, restricted=True))
    named = ((attachment_path(book, name), e.id) for e in episodes if e.id != dossier.id for name in e.attachments)
    return {path: episode_id for path, episode_id in named if path and path in own}


def mentions(book: Book, dossier: Dossier, staying: dict[str, Path]) -> Iterator[Mention]:
    """One for each record or other file that has a client's name or alias, the id, or the file's name."""
    stems = [path.stem for path in dossier.live + dossier.deleted]
    terms = {plain(term): term for term in (*dossier.client_names, dossier.id, *stems)}
    ids = {Path(row.path): row.id for row in book.catalog.rows}
    seen: set[str | None] = set()
    in_history_last = sorted(staying.items(), key=lambda file: file[0].startswith(f"{HISTORY}/"))
    for name, path in tracked(book.progress, in_history_last, _("Looking for mentions")):
        record_id = name.split("/")[1] if name.startswith(f"{HISTORY}/") else ids.get(path) or None
        if record_id not in (dossier.id, TIDY) and (record_id or name) not in seen:  # Tidying keeps no text.
            text = f"{plain(name)} {plain_text_of(path)}"
            if term := next((term for term in terms if holds(text, term)), None):
                seen.add(record_id or name)
                yield Mention(record_id, path, terms[term])


def _role(name: str, path: Path, record_id: str, quotes: Quotes, copy_name: re.Pattern[str]) -> Role | None:
    if TEMPORARY.fullmatch(path.name):  # It may be cut too short to say whose it is, and nothing needs it.
        return "temporary"
    if name.startswith(f"{HISTORY}/{record_id}/"):
        return None if name.removeprefix(f"{HISTORY}/{record_id}/") in _LEFT_BEHIND else "version"
    if name.startswith(f"{ATTACHMENTS}/{record_id}/"):
        return "attachment"
    if is_report(name):
        return "report" if _is_quoting(path, quotes) else None
    text = text_of(path)
    if name.startswith((f"{INBOX}/", f"{HISTORY}/")) and _target(text) == fold_name(record_id):
        return "proposal"
    declared = declared_id(text)
    return "copy" if declared == record_id or (declared is None and copy_name.fullmatch(path.name)) else None


def _is_quoting(path: Path, quotes: Quotes) -> bool:
    return path.suffix == ".html" and quotes.are_in(plain_text_of(path))


def _target(text: str) -> str | None:
    with suppress(ValueError, RecursionError, KeyError, TypeError):
        return link_key(str(json.loads(text)["target"]))
    return None


@dataclass(frozen=True)
class Plan:
    """What a purge will remove, in this order, and what it leaves for the user to see to."""

    id: str
    title: str
    version: str | None  # the hash of its file
    files: dict[Path, Role]
    mentions: list[Mention]
    names: list[str]  # all that a client has been called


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
        title = dossier.record.heading if dossier.record else dossier.id
        return Plan(dossier.id, title, version, going, left, dossier.client_names)


def purge(book: Book, shown: Plan) -> Plan:
    """Carry out the plan that the user has seen. If it is interrupted, a new plan holds what is left."""
    require_writer()
    with writing_to(book):
        plan = plan_purge(book, shown.id)
        if not plan.files.keys() <= shown.files.keys():
            cause = _("The record has gained files since they were listed, so nothing was removed.")
            raise refusal("conflict", cause, _("Look at the new list, then confirm again."))
        replace_file(book.store.history_folder(plan.id) / TOMBSTONE, b"Purged. This id is not used again.\n")
        _keep_hidden(book, plan)
        _keep_from_assistants(book, plan)
        unsaved.discard(book.root, Names((name, plan.id) for name in (plan.id, *plan.names)).are_in)
        _log(book, plan)
        for path in plan.files:
            remove_file(path, book.root / path.relative_to(book.root).parts[0])
        book.indexer.database.discard()
        erase_all(cache_folder())
        book.look_again()
    return plan


def _keep_hidden(book: Book, plan: Plan) -> None:
    """A restricted client's names are about to be forgotten, so the records that hold them are noted by id."""
    roster, path = book.catalog.roster, book.store.history_folder(plan.id) / STILL_HIDDEN
    if plan.id in roster.restricted and not path.exists():
        hidden = roster.hidden(book.catalog.rows, but_for=roster.restricted - {plan.id})
        hidden |= {mention.id or "" for mention in plan.mentions if mention.id not in book.catalog.by_id}
        replace_file(path, "".join(f"{name}\n" for name in sorted(hidden - {"", plan.id})).encode())


def _keep_from_assistants(book: Book, plan: Plan) -> None:
    """A name that is forgotten can no longer be withheld, so the records that have it in any version are noted."""
    path = book.store.history_folder(plan.id) / STILL_NAMED
    if not plan.names or plan.id in book.catalog.roster.restricted or path.exists():
        return
    names = Names((name, plan.id) for name in plan.names if name != plan.id)
    named = [
        dossier.id
        for dossier in dossiers(book, all_files(book.root)).values()
        if dossier.id != plan.id
        and any(names.are_in(text_of(file)) for file in (*dossier.live, *dossier.deleted, *dossier.versions))
    ]
    if named:
        replace_file(path, "".join(f"{name}\n" for name in sorted(named)).encode())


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
