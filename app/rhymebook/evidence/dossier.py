"""All that the workspace holds under one id, as it lies on the disk, and where other files quote it."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from rhymebook.bundled import is_bundled
from rhymebook.errors import RhymebookError
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.rows import UNREADABLE
from rhymebook.index.visibility import people_of
from rhymebook.journal.attachments import ATTACHMENTS, attachment_path, report_words
from rhymebook.model.base import Record
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.model.event import Translation
from rhymebook.model.fields import values_in
from rhymebook.model.kinds import KINDS
from rhymebook.names import holds
from rhymebook.storage.audit_log import AUDIT
from rhymebook.storage.encoding import BOM, decode, with_lf
from rhymebook.storage.files import is_link, read_bytes
from rhymebook.storage.records import Stored, read_as, read_record
from rhymebook.storage.store import HISTORY
from rhymebook.text import fold_spaces

MAX_TEXT_BYTES = 64 * 2**20

_ID_LINE = re.compile(
    rf"""^["']?(?:{"|".join(KINDS)})[ _-]id["']?\s*[:：][ \t]*["'“‘]?(\w(?:[\w.-]*\w)?)""", re.MULTILINE | re.IGNORECASE
)

SHORTEST_QUOTE = 20  # bytes of UTF-8: a few words, or seven Chinese characters

_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
_NOT_ITS_WORDS = ("author", "by", "proposed_by", "tags", "events", "similar_events", "instruments", "sources")


def all_files(root: Path) -> dict[str, Path]:
    """By their names within the workspace. Left out: the log, git's own folder, and links that lead elsewhere."""
    found: dict[str, Path] = {}
    for folder, inner, names in os.walk(root):
        place = Path(folder)
        prefix = "" if place == root else f"{place.relative_to(root).as_posix()}/"
        inner[:] = sorted(
            name for name in inner if name != ".git" and prefix + name != AUDIT and not is_link(place / name)
        )
        found |= {prefix + name: path for name in sorted(names) if is_within(path := place / name, root)}
    return found


def is_within(path: Path, root: Path) -> bool:
    return path.is_file() and (not path.is_symlink() or path.resolve().is_relative_to(root))


def is_hidden(name: str) -> bool:
    return "/." in f"/{name}"


def text_of(path: Path) -> str:
    """With LF line ends; damaged text as far as it goes; nothing for a binary or huge file, or one that is locked."""
    with suppress(RhymebookError):
        data = read_bytes(path, MAX_TEXT_BYTES)
        with suppress(RhymebookError):
            text = decode(data)[0]
            return "" if "\0" in text else with_lf(text.removeprefix(BOM))
        return "" if b"\0" in data else with_lf(data.decode("utf-8-sig", "replace"))
    return ""


def declared_id(text: str) -> str | None:
    """The id of the one record that a text holds, even if it is not valid.

    >>> declared_id("---\\nepisode_id: 'EP_1'\\ntags: [oops"), declared_id("client_id: C1\\n\\nclient_id: C2")
    ('EP_1', None)
    """
    ids = set(_ID_LINE.findall(text))
    return ids.pop() if len(ids) == 1 else None


@dataclass
class Dossier:
    id: str
    live: list[Path] = field(default_factory=list)  # the record first, then its sidecar and copies
    deleted: list[Path] = field(default_factory=list)
    versions: list[Path] = field(default_factory=list)
    reasons: list[Path] = field(default_factory=list)
    folder: list[Path] = field(default_factory=list)  # what lies in attachments/ID/

    @cached_property
    def readable(self) -> list[Stored[Record]]:
        """The live files, then the deleted ones, then the other versions."""
        latest = list(filter(None, map(read_kept, self.live + self.deleted)))
        known = {stored.version[:16] for stored in latest}
        return [*latest, *filter(None, (read_kept(path) for path in self.versions if path.stem not in known))]

    @property
    def records(self) -> list[Record]:
        return [stored.record for stored in self.readable]

    @property
    def record(self) -> Record | None:
        """As it stands, or last stood."""
        records = sorted(self.records, key=lambda record: isinstance(record, Translation))
        return records[0] if records else None

    @property
    def title(self) -> str:
        return self.record.heading if self.record else _("This file cannot be read as a record.")

    @cached_property
    def people(self) -> set[str]:
        """Case-folded: whom any version of a decision was about, or all that a client has been called."""
        return {name for record in self.records for name in people_of(record)}

    @property
    def client_names(self) -> list[str]:
        clients = [record for record in self.records if isinstance(record, Client)]
        return list(dict.fromkeys(name for client in clients for name in (client.name, *client.aliases) if name))

    def attachments(self, book: Book) -> list[Path]:
        """Those in its folder, and those that any version names."""
        names = [name for record in self.records if isinstance(record, Episode) for name in record.attachments]
        named = (attachment_path(book, name.replace("\\", "/")) for name in dict.fromkeys(names))
        return list(dict.fromkeys([*self.folder, *filter(None, named)]))


def dossiers(book: Book, files: dict[str, Path]) -> dict[str, Dossier]:
    """By id. No file is opened for this, but for those that the index could not read."""
    live: dict[str, list[Path]] = defaultdict(list)
    for row in sorted(book.catalog.rows, key=lambda row: (row.kind in (UNREADABLE, Translation.kind), len(row.path))):
        if path := files.get(book.relative(Path(row.path))):
            live[row.id or declared_id(text_of(path)) or ""].append(path)
    found = {record_id: Dossier(record_id, paths) for record_id, paths in live.items() if record_id}
    for name, path in sorted(files.items(), key=lambda file: len(file[0])):  # Copies have longer names.
        match [] if is_hidden(name) else name.split("/"):
            case [top, record_id, *rest] if top == HISTORY and rest:
                _shelf(found.setdefault(record_id, Dossier(record_id)), rest).append(path)
    for name, path in files.items():
        match [] if is_hidden(name) else name.split("/"):
            case [top, record_id, _first, *_more] if top == ATTACHMENTS and record_id in found:
                found[record_id].folder.append(path)
    return found


def _shelf(dossier: Dossier, within: list[str]) -> list[Path]:
    """A copy that tidying has set aside, in a folder of its own, is one more version."""
    if len(within) > 1:
        return {"deleted": dossier.deleted, "reasons": dossier.reasons}.get(within[0], dossier.versions)
    return dossier.versions if within[0].endswith(".txt") else []


def read_kept(path: Path) -> Stored[Record] | None:
    with suppress(RhymebookError):
        return read_record(path)
    with suppress(RhymebookError):  # Under a version's name, a sidecar does not look like one.
        return read_as(Translation, path)
    return None


def plain(text: str) -> str:
    """Text less what two copies of it may differ in: letter case, width, line breaks and escapes."""
    text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    return fold_spaces(text)


def plain_text_of(path: Path) -> str:
    text = text_of(path)
    return plain(report_words(text) if path.suffix == ".html" else text)


def is_report(name: str) -> bool:
    return name.startswith(f"{ATTACHMENTS}/") and name.endswith(".html")


@dataclass(frozen=True)
class Quotes:
    """What shows that a report draws on a record."""

    terms: frozenset[str]

    @classmethod
    def of(cls, book: Book, dossier: Dossier) -> "Quotes":
        """A client's name, a decision beside its date, and each passage that no other such record has."""
        records = dossier.records
        passages = {passage for record in records for passage in _passages(record)}
        holders = _holders(book, records)
        own = {passage for passage in passages if holders.get(passage, set()) <= {dossier.id}}
        names = [record.name for record in records if isinstance(record, Client)]
        rows = [f"{e.day} {e.narrative.decision or e.heading}" for e in records if isinstance(e, Episode)]
        return cls(frozenset([*own, *map(plain, names + rows)]))

    def are_in(self, text: str) -> bool:
        return any(holds(text, term) for term in self.terms)


def _holders(book: Book, records: Iterable[Record]) -> dict[str, set[str]]:
    """Who has each passage, among the records of these kinds. The library has no id here, so it is always another."""
    catalog, kinds = book.catalog, frozenset(record.kind for record in records)

    def gather() -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        rows = [row for row in catalog.rows if row.kind in kinds]
        for bundled in (True, False):
            for record in book.records(Record, [row for row in rows if is_bundled(row.path) == bundled]):
                for passage in _passages(record):
                    found.setdefault(passage, set()).add("" if bundled else record.id)
        return found

    return catalog.derived((_holders, kinds), gather)


def _passages(record: Record) -> Iterator[str]:
    texts = (value for value in values_in(record.as_json(), _NOT_ITS_WORDS) if isinstance(value, str))
    lines = (plain(line) for text in texts for line in text.splitlines())
    return (line for line in lines if len(line.encode(errors="replace")) >= SHORTEST_QUOTE)
