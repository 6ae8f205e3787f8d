"""All that the workspace holds under one id: its files, live or deleted, and each version that can be read."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from rhymebook.evidence.contents import declared_id, is_hidden, text_of
from rhymebook.index.book import Book
from rhymebook.index.rows import UNREADABLE, people_of
from rhymebook.journal.attaching import ATTACHMENTS, attachment_path
from rhymebook.model.base import Record
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.model.event import Translation
from rhymebook.model.problem import RhymebookError
from rhymebook.storage.reader import Stored, read_as, read_record
from rhymebook.storage.store import HISTORY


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
        latest = list(filter(None, map(_read, self.live + self.deleted)))
        known = {stored.version[:16] for stored in latest}
        return [*latest, *filter(None, (_read(path) for path in self.versions if path.stem not in known))]

    @property
    def records(self) -> list[Record]:
        return [stored.record for stored in self.readable]

    @property
    def record(self) -> Record | None:
        """As it stands, or last stood."""
        records = sorted(self.records, key=lambda record: isinstance(record, Translation))
        return records[0] if records else None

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


def _read(path: Path) -> Stored[Record] | None:
    with suppress(RhymebookError):
        return read_record(path)
    with suppress(RhymebookError):  # Under a version's name, a sidecar does not look like one.
        return read_as(Translation, path)
    return None
