"""Compare each file with its entries in the log."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from rhymebook.evidence.chains import CheckedChain
from rhymebook.evidence.contents import declared_id, is_hidden, is_within, text_of
from rhymebook.evidence.lineage import Gap, State, Story, gaps
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.catalog import is_bundled
from rhymebook.index.rows import UNREADABLE
from rhymebook.journal.attaching import ATTACHMENTS
from rhymebook.journal.progress import tracked
from rhymebook.journal.starting import first_settings
from rhymebook.journal.transfer.own import own_rows
from rhymebook.model.problem import Problem, RhymebookError
from rhymebook.storage.audit import SIDECAR_PART, LogEntry, in_order, part_of, path_digest, time_of
from rhymebook.storage.config import SETTINGS_FILE, VOCABULARY_FILE
from rhymebook.storage.reader import text_hash
from rhymebook.storage.store import file_hash

Status = Literal["edited", "missing", "returned", "unlogged"]

SERIES = "market_data"
# Other entries tell of files that are not the journal's own: proposals, and stray copies that were set aside.
_TRACKED = ("create", "edit", "delete", "restore", "attach", "accept", "purge")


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
    for subject in tracked(book, list(stories | paths), _("Checking records")):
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
    now = file_hash(path) if path else None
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
