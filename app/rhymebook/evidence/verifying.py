"""Check the log, and every file against it; and accept what was changed by hand."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from rhymebook.evidence.chains import CheckedChain, check_chains, lost_heads
from rhymebook.evidence.contents import all_files, is_hidden
from rhymebook.evidence.findings import Finding, compare
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.progress import tracked
from rhymebook.model.problem import Problem, RhymebookError, refusal, required
from rhymebook.storage import access
from rhymebook.storage.audit import LogEntry, chains, in_order
from rhymebook.storage.files import reading, replace_file
from rhymebook.storage.reader import text_hash
from rhymebook.storage.store import HISTORY, changed_meanwhile, content_hash, file_hash

MAX_REASON = 10_000  # characters

_KEPT = re.compile(rf"{HISTORY}/(?P<id>[^/]+)/(?:(?:reasons/)?(?P<hash>[0-9a-f]{{16}})\.txt|deleted/.+)")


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
        if access.may_write() and chains(book.root):
            with suppress(RhymebookError):
                stack.enter_context(book.store.locked())
                book.store.mend()
        book.look_again()
        with book.steady():
            yield


def findings_named(book: Book, verification: Verification, name: str) -> list[Finding]:
    """Those of an id, with its sidecar and attachments, or that of one path."""
    paths = (Path(name).resolve(), book.root / name)
    found = [f for f in verification.findings if f.id.casefold() == name.casefold() or f.path in paths]
    if not found:
        cause = _("There is nothing to accept for “{name}”.", name=name)
        raise refusal("nothing-to-accept", cause, _("“rhymebook audit verify” lists what there is."))
    return found


def accept(book: Book, findings: Sequence[Finding], reason: str) -> None:
    """Log that these files are as they should be. It is refused if one is no longer as the user saw it."""
    access.require_writer()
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
        for finding in tracked(book, list(dict.fromkeys(findings)), _("Accepting")):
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
        store.log("accept", finding.id, by, finding.subject.part, before=gap.was, after=gap.became, reason=reason_hash)


def _history_faults(book: Book, checked: Sequence[CheckedChain], files: dict[str, Path]) -> Iterator[Problem]:
    """A version or reason is named after its hash, and a deleted file's hash is in the log."""
    entries = [entry for chain in checked for entry in chain.applied]
    deleted = {(entry["id"], entry.get("before")) for entry in entries if entry["op"] == "delete"}
    kept = [match for name in files if not is_hidden(name) and (match := _KEPT.fullmatch(name))]
    remedy = _("Restore it from a backup or from git.")
    for match in tracked(book, kept, _("Checking kept versions")):
        try:
            found = file_hash(files[match[0]]) or ""
        except RhymebookError as error:
            yield from error.problems
            continue
        if not (found[:16] == match["hash"] or (not match["hash"] and (match["id"], found) in deleted)):
            yield Problem("altered-history", _("This kept copy is not what was logged."), remedy, files[match[0]])
    purged = {entry["id"] for entry in entries if entry["op"] == "purge"}
    for record_id, reason in dict.fromkeys((entry["id"], entry.get("reason")) for entry in entries):
        if reason and record_id not in purged and not (path := book.store.reason_path(record_id, reason)).exists():
            yield Problem("lost-reason", _("The reason for an accepted change is missing."), remedy, path)
