"""Checking the log, and every file against it; and accepting what was changed by hand."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from rhymebook.bundled import is_bundled
from rhymebook.errors import Problem, RhymebookError, refusal, required
from rhymebook.evidence.chains import CheckedChain, Gap, State, Story, check_chains, gaps, lost_heads
from rhymebook.evidence.dossier import all_files, declared_id, is_hidden, is_within, text_of
from rhymebook.exchange.own_records import own_rows
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.rows import UNREADABLE
from rhymebook.journal.attachments import ATTACHMENTS
from rhymebook.journal.setup import first_settings
from rhymebook.progress import tracked
from rhymebook.storage import team_roles
from rhymebook.storage.audit_log import SIDECAR_PART, LogEntry, chains, in_order, part_of, path_digest, time_of
from rhymebook.storage.config import SETTINGS_FILE, VOCABULARY_FILE
from rhymebook.storage.files import reading, replace_file
from rhymebook.storage.records import text_hash
from rhymebook.storage.store import HISTORY, changed_meanwhile, content_hash, file_hash, saved_time
from rhymebook.text import fold_name

Status = Literal["edited", "missing", "returned", "unlogged"]

SERIES = "market_data"
# Other entries tell of files that are not the journal's own: proposals, and stray copies that were set aside.
_TRACKED = ("create", "edit", "delete", "restore", "attach", "accept", "purge")

MAX_REASON = 10_000  # characters

_KEPT = re.compile(rf"{HISTORY}/(?P<id>[^/]+)/(?:(?:reasons/)?(?P<hash>[0-9a-f]{{16}})\.txt|deleted/.+)")


class Subject(NamedTuple):
    """A file as the log knows it: a record or its sidecar by the id, any other by the digest of its path alone."""

    id: str
    part: str | None

    @classmethod
    def of(cls, entry: LogEntry) -> "Subject":
        part = entry.get("part")
        return cls(entry["id"] if part in (None, SIDECAR_PART) else "", part)


@dataclass(frozen=True)
class Finding:
    """A file that the log does not account for. It has `returned` if it is there although it was purged."""

    status: Status
    id: str
    subject: Subject
    path: Path | None
    now: State
    gaps: tuple[Gap, ...] = ()

    @property
    def has_versions(self) -> bool:
        return bool(self.subject.id) or self.id in (SETTINGS_FILE, VOCABULARY_FILE)


@dataclass(frozen=True)
class Comparison:
    checked: int
    findings: list[Finding]
    problems: list[Problem]  # files that could not be opened


def is_tracked(entry: LogEntry) -> bool:
    return entry["op"] in _TRACKED


def compare(book: Book, chains: Sequence[CheckedChain], files: dict[str, Path]) -> Comparison:
    stories = _stories(chains)
    paths = _records(book, stories)
    paths |= {subject: path for name, path in files.items() if (subject := Subject("", path_digest(name))) in stories}
    taken = set(paths.values())
    loose = {Subject("", path_digest(name)): path for name, path in files.items() if _is_watched(name)}
    paths |= {subject: path for subject, path in loose.items() if path not in taken}
    findings: list[Finding] = []
    problems: list[Problem] = []
    for subject in tracked(book.progress, list(stories | paths), _("Checking records")):
        try:
            findings += _findings(book, subject, stories.get(subject), paths.get(subject))
        except RhymebookError as error:
            problems += error.problems
    return Comparison(len(paths), sorted(findings, key=lambda finding: (finding.id, str(finding.path))), problems)


def _stories(chains: Sequence[CheckedChain]) -> dict[Subject, Story]:
    stories: dict[Subject, dict[str, list[LogEntry]]] = defaultdict(lambda: defaultdict(list))
    for chain in chains:
        for entry in filter(is_tracked, chain.applied):
            stories[Subject.of(entry)][chain.device].append(entry)
    return dict(stories)


def _records(book: Book, stories: dict[Subject, Story]) -> dict[Subject, Path]:
    """A file that an edit has made unreadable still stands for its record, by the id in its text or its name."""
    found = {}
    for row in book.catalog.unreadable:
        if row.kind == UNREADABLE and not is_bundled(row.path) and is_within(path := Path(row.path), book.root):
            record_id = declared_id(text_of(path))
            subject = Subject(record_id or path.stem, part_of(book.relative(path)))
            if record_id or subject in stories:
                found[subject] = path
    rows = own_rows(book.catalog).values()
    return found | {Subject(row.id, part_of(book.relative(path := Path(row.path)))): path for row in rows}


def _is_watched(name: str) -> bool:
    """Whether the app would have logged this file, had it written it."""
    folder = name.partition("/")[0]
    is_ours = folder in (SETTINGS_FILE, VOCABULARY_FILE, ATTACHMENTS) or (folder == SERIES and name.endswith(".csv"))
    return is_ours and not is_hidden(name)


def _findings(book: Book, subject: Subject, story: Story | None, path: Path | None) -> Iterator[Finding]:
    logged = tuple(entry["after"] for entries in (story or {}).values() for entry in entries if entry.get("after"))
    now = file_hash(path, logged) if path else None
    if not story:
        if path and now and not _is_as_first_made(book, path, now):
            yield Finding("unlogged", subject.id or _owner(book, path), subject, path, now, (Gap(None, now),))
        return
    record_id = in_order(story.values())[-1]["id"]
    if not (story := _since_purge(story)):
        if now:
            yield Finding("returned", record_id, subject, path, now)
    elif found := gaps(story, now):
        is_missing = now is None and any(gap.became is None and not gap.fork for gap in found)
        yield Finding("missing" if is_missing else "edited", record_id, subject, path, now, tuple(found))


def _is_as_first_made(book: Book, path: Path, now: str) -> bool:
    """A new workspace's settings are not logged: a device that has only read must not count as a writer."""
    return path == book.root / SETTINGS_FILE and any(
        now == text_hash(first_settings(library=on)) for on in (True, False)
    )


def _since_purge(story: Story) -> Story:
    """A purge ends a story. Only a file made anew begins another, as a new copy of a bundled event does."""
    purges = [time_of(entry) for own in story.values() for entry in own if entry["op"] == "purge"]
    if not purges:
        return story
    later = {device: [entry for entry in own if time_of(entry) > max(purges)] for device, own in story.items()}
    is_anew = any(entry["op"] in ("create", "attach") for own in later.values() for entry in own)
    return {device: own for device, own in later.items() if own} if is_anew else {}


def _owner(book: Book, path: Path) -> str:
    """The id under which to log a file that is no record. It is never an attachment's name, which may be a client's."""
    folder = path.relative_to(book.root).parts[0]
    if folder == ATTACHMENTS:
        return path.parent.name if path.parent.name in book.catalog.by_id else ATTACHMENTS
    return f"series.{path.stem}" if folder == SERIES else folder


@dataclass(frozen=True)
class Verification:
    chains: list[CheckedChain]
    checked: int  # files
    findings: list[Finding]
    problems: list[Problem]  # errors in the log, and warnings about files that cannot be vouched for

    @property
    def is_whole(self) -> bool:
        return not any(problem.is_error for problem in self.problems)

    @property
    def changed(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.status != "unlogged"]

    @property
    def unlogged(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.status == "unlogged"]

    @cached_property
    def entries(self) -> list[LogEntry]:
        return in_order(chain.applied for chain in self.chains)


def verify(book: Book, heads: Sequence[str] = ()) -> Verification:
    """`heads` are hashes from earlier checks, which must still be in a chain."""
    with at_rest(book):
        checked, files = check_chains(book), all_files(book.root)
        errors = [problem for chain in checked for problem in chain.problems] + lost_heads(checked, heads)
        comparison = compare(book, checked, files)
        warnings = [*comparison.problems, *_history_faults(book, checked, files)]
    problems = errors + [replace(warning, severity="warning") for warning in warnings]
    return Verification(checked, comparison.checked, comparison.findings, problems)


@contextmanager
def at_rest(book: Book) -> Iterator[None]:
    """Keep writers out, and mend what a crash left. Whoever cannot write reads past it instead, to the same result."""
    book.prepare()
    with ExitStack() as stack:
        if team_roles.may_write() and chains(book.root):
            with suppress(RhymebookError):
                stack.enter_context(book.store.locked())
                book.store.mend()
        book.look_again()
        with book.steady():
            yield


def findings_named(book: Book, verification: Verification, name: str) -> list[Finding]:
    """Those of an id, with its sidecar and attachments, or that of one path."""
    paths = (Path(name).resolve(), book.root / name)
    found = [f for f in verification.findings if fold_name(f.id) == fold_name(name) or f.path in paths]
    if not found:
        cause = _("There is nothing to accept for “{name}”.", name=name)
        raise refusal("nothing-to-accept", cause, _("“rhymebook audit verify” lists what there is."))
    return found


def accept(book: Book, findings: Sequence[Finding], reason: str) -> None:
    """Log that these files are as they should be. It is refused if one is no longer as the user saw it."""
    team_roles.require_writer()
    reason = _checked_reason(reason)
    with book.store.locked():
        present = set(verify(book).findings)
        for finding in findings:
            if finding.status == "returned":
                cause = _("{id} was purged, and its id is not used again.", id=finding.id)
                raise refusal("purged", cause, _("Purge it again, or give the file another id."), path=finding.path)
            if finding not in present:
                raise changed_meanwhile(finding.path or book.root)
        by = book.signature().by
        for finding in tracked(book.progress, list(dict.fromkeys(findings)), _("Accepting")):
            _accept(book, finding, reason, by)


def _checked_reason(reason: str) -> str:
    if not reason.strip():
        raise RhymebookError(required("reason", _("Say why the change was made.")))
    if len(reason) > MAX_REASON:
        cause = _("The reason is longer than {count} characters.", count=MAX_REASON)
        raise refusal("too-long", cause, _("Shorten it."), field="reason")
    return reason.strip().encode(errors="replace").decode()


def _accept(book: Book, finding: Finding, reason: str, by: str) -> None:
    """The reason is free text, so it is kept beside the versions, where a purge reaches it. The log has its hash."""
    store, reason_hash = book.store, text_hash(reason)
    if finding.has_versions and finding.path and finding.now:
        with reading(finding.path):
            data = finding.path.read_bytes()
        if content_hash(finding.path, data) != finding.now:
            raise changed_meanwhile(finding.path)
        store.keep_version(finding.id, finding.now, data)
    replace_file(store.reason_path(finding.id, reason_hash), reason.encode())
    for gap in finding.gaps:
        saved = saved_time(finding.path) if finding.path and gap.became == finding.now else {}
        hashes = {"before": gap.was, "after": gap.became, "reason": reason_hash}
        store.log("accept", finding.id, by, finding.subject.part, **hashes, **saved)


def _history_faults(book: Book, checked: Sequence[CheckedChain], files: dict[str, Path]) -> Iterator[Problem]:
    """A version or reason is named after its hash, and a deleted file's hash is in the log."""
    entries = [entry for chain in checked for entry in chain.applied]
    deleted = {(entry["id"], entry.get("before")) for entry in entries if entry["op"] == "delete"}
    kept = [match for name in files if not is_hidden(name) and (match := _KEPT.fullmatch(name))]
    remedy = _("Restore it from a backup or from git.")
    for match in tracked(book.progress, kept, _("Checking kept versions")):
        try:
            found = file_hash(files[match[0]], (match["hash"],) if match["hash"] else ()) or ""
        except RhymebookError as error:
            yield from error.problems
            continue
        if not (found[:16] == match["hash"] or (not match["hash"] and (match["id"], found) in deleted)):
            yield Problem("altered-history", _("This kept copy is not what was logged."), remedy, files[match[0]])
    purged = {entry["id"] for entry in entries if entry["op"] == "purge"}
    for record_id, reason in dict.fromkeys((entry["id"], entry.get("reason")) for entry in entries):
        if reason and record_id not in purged and not (path := book.store.reason_path(record_id, reason)).exists():
            yield Problem("lost-reason", _("The reason for an accepted change is missing."), remedy, path)
