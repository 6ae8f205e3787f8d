"""Two records with one id, as two devices made them before they had met, and giving one of them a new id."""

from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rhymebook.i18n import _, listed, sentences
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.journal.attachments import attachment_path, keep_file
from rhymebook.journal.edit import commit, free_ids, put, write, writing_to
from rhymebook.model.base import Record
from rhymebook.model.fields import normalised
from rhymebook.model.kinds import KINDS
from rhymebook.model.values import link_key
from rhymebook.storage.audit_log import LogEntry, chains
from rhymebook.storage.files import move_file, reading, remove_file
from rhymebook.storage.records import Stored
from rhymebook.storage.store import Change, changed_meanwhile, file_hash
from rhymebook.storage.yaml_write import edited
from rhymebook.text import fold_name
from rhymebook.tidy.findings import Finding, Remedy


class _Lineages:
    """Each file's versions, followed back through the log to the device that made it."""

    def __init__(self, book: Book) -> None:
        self._writes: dict[str, tuple[str, LogEntry]] = {}  # the device and the entry, by the version written
        self.makers: dict[str, set[str]] = defaultdict(set)  # by id
        for chain in chains(book.root):
            for entry in chain.entries():
                if entry["op"] in ("create", "edit", "accept") and entry.get("after") and "part" not in entry:
                    self._writes.setdefault(entry["after"][:16], (chain.device, entry))
                    if entry["op"] == "create":
                        self.makers[entry["id"]].add(chain.device)

    def of(self, row: Row) -> tuple[str | None, list[str]]:
        """The device that made this file, where that is known, and its logged versions."""
        device, versions, version = None, [], row.version
        while version in self._writes and version not in versions:
            versions.append(version)
            writer, entry = self._writes[version]
            device, version = writer if entry["op"] == "create" else None, (entry.get("before") or "")[:16]
        makers = self.makers[row.id]
        return device or (min(makers) if len(makers) == 1 else None), versions


def with_collisions(book: Book, copies: list[Finding]) -> list[Finding]:
    """The findings about second files, where one that is another record is offered a new id.

    If the log shows that the two were made apart, it is not called a copy, and cannot be set aside as one.
    """
    catalog = book.catalog
    rivals = {Path(row.path): row for row in catalog.duplicates if row.kind in KINDS}
    others = {path: row for path, row in rivals.items() if row.title != catalog.by_id[row.id].title}
    makers = _Lineages(book).makers if others else {}

    def offered(finding: Finding) -> Finding:
        if not (row := others.get(finding.path)):
            return finding
        remedy = Remedy(_("Give it a new id"), row.id, finding.path)
        if len(makers.get(row.id, ())) < 2:
            return replace(finding, remedies={**finding.remedies, "renumber": remedy})
        message = _(
            "Two devices gave {id} to different records. This one is left out until it has a new id.", id=row.id
        )
        return replace(finding, kind="collision", title=row.title, message=message, remedies={"renumber": remedy})

    return sorted(map(offered, copies), key=lambda finding: finding.kind != "collision")


@dataclass(frozen=True)
class Renumbered:
    old: str
    new: str
    followers: list[str]  # the records that now name the new id

    @property
    def summary(self) -> str:
        moved = _("These now name it: {ids}.", ids=listed(self.followers)) if self.followers else ""
        return sentences(_("The second {old} is now {new}.", old=self.old, new=self.new), moved)


def renumber(book: Book, remedy: Remedy, *, dry_run: bool = False) -> Renumbered:
    """Give a record a new id. What its device wrote before the two devices met meant this record, and follows it."""
    with writing_to(book):
        catalog, lineages = book.catalog, _Lineages(book)
        row = next((row for row in catalog.duplicates if Path(row.path) == remedy.path), None)
        if not row:
            raise changed_meanwhile(remedy.path)
        stored, (device, versions) = book.read(remedy.path), lineages.of(row)
        new_id = next(free_ids(book, catalog, type(stored.record), stored.record.day, stored.record.heading))
        is_apart = device and device != lineages.of(catalog.by_id[row.id])[0]
        followers = _followers(book, lineages, device, row) if device and is_apart else []
        if not dry_run:
            _move(book, stored, new_id, versions if is_apart else [])
            for follower in followers:
                commit(book, follower, edited(follower, _renamed(follower.record, row.id, new_id), follower.body))
        return Renumbered(row.id, new_id, [follower.record.id for follower in followers])


def _followers(book: Book, lineages: _Lineages, device: str, moved: Row) -> list[Stored[Record]]:
    """Once a device had met another, its ids bore its mark."""

    def is_marked(record_id: str) -> bool:
        return device.startswith(record_id.rpartition("_")[2].lower())

    made = (row for row in book.catalog.rows if row.kind in KINDS and device in lineages.makers[row.id])
    early = [row for row in made if row != moved and not is_marked(row.id) and lineages.of(row)[0] == device]
    read = (book.read(Path(row.path)) for row in early)
    return [stored for stored in read if _renamed(stored.record, moved.id, "other") != stored.record]


def _move(book: Book, stored: Stored[Record], new_id: str, versions: list[str]) -> None:
    """Its earlier versions and attachments go with it, or they would pass for the other record's."""
    old_id, store = stored.record.id, book.store
    fields = _renamed(stored.record, old_id, new_id).as_json()
    shared = getattr(book.load(old_id).record, "attachments", ())
    for number, name in enumerate(fields.get("attachments", ())):
        if (path := attachment_path(book, name)) and path.parent.name == old_id:
            with reading(path):
                fields["attachments"][number] = book.relative(keep_file(book, new_id, path.name, path.read_bytes()))
            if name not in shared:
                write(book, Change("delete", old_id, path, file_hash(path), keep=False))
                remove_file(store.deleted_folder(old_id) / book.relative(path), store.history_folder(old_id))
    put(book, normalised(type(stored.record), fields), stored.body)
    write(book, Change("set_aside", old_id, stored.path, stored.version, keep=False, is_copy=True))
    shelf, name = store.history_folder(new_id) / "renumbered", book.relative(stored.path)
    move_file(store.deleted_folder(old_id) / name, shelf / stored.path.name)
    remove_file(store.deleted_folder(old_id) / name, store.history_folder(old_id))
    for path in (store.version_path(old_id, version) for version in versions):
        if path.exists():
            move_file(path, shelf / path.name)


def _renamed(record: Record, old: str, new: str) -> Record:
    def renamed(value: Any) -> Any:
        if isinstance(value, dict):
            return {renamed(key): renamed(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(renamed, value))
        return new if isinstance(value, str) and link_key(value) == fold_name(old) else value

    fields = record.as_json()
    return record if renamed(fields) == fields else normalised(type(record), renamed(fields))
