"""An open workspace: its settings, vocabulary, records and store. Every feature takes one."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date, datetime
from operator import attrgetter
from pathlib import Path
from typing import TypeVar
from zoneinfo import ZoneInfo

from rhymebook.bundled import LIBRARY
from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _, language, ngettext
from rhymebook.index.batches import BATCH
from rhymebook.index.catalog import Catalog
from rhymebook.index.database import Database
from rhymebook.index.facts import Facts, unpacked
from rhymebook.index.indexer import Indexer
from rhymebook.index.rows import Row, index_files, read_member
from rhymebook.model.base import Record
from rhymebook.model.event import Event, Translation, translated
from rhymebook.model.kinds import FOLDERS
from rhymebook.model.settings import Settings
from rhymebook.progress import Progress, no_progress
from rhymebook.storage import config, team_roles
from rhymebook.storage.freeze import Signature
from rhymebook.storage.records import Stored, read_record, read_text
from rhymebook.storage.store import Store
from rhymebook.tags import Tag, Vocabulary, load_vocabulary

R = TypeVar("R", bound=Record)
Screen = Callable[[Record, str], tuple[Record, str]]  # from a record and its body to what may be seen of them


class _Held(threading.local):
    """What a thread sees inside `Book.steady`."""

    depth = 0
    settings: Settings | None = None
    indexer: Indexer | None = None
    catalog: Catalog | None = None


def _whole(record: Record, body: str) -> tuple[Record, str]:
    return record, body


class Book:
    def __init__(self, root: Path, progress: Progress = no_progress) -> None:
        if root == LIBRARY.parent:
            cause = _("This folder holds the bundled data, which is never written to.")
            raise refusal("bundled-folder", cause, _("Choose another with --dir."), path=root)
        self.root = root
        self.store = Store(root)
        self.progress = progress
        self._indexer: Indexer | None = None
        self._held = _Held()

    @contextmanager
    def steady(self) -> Iterator[None]:
        """Look at the files once for all the reads within. Outside it, and after a write, each read looks afresh."""
        self._held.depth += 1
        try:
            yield
        finally:
            self._held.depth -= 1
            if not self._held.depth:
                self.look_again()

    def look_again(self) -> None:
        self._held.settings = self._held.indexer = self._held.catalog = None

    @property
    def settings(self) -> Settings:
        settings = self._held.settings or config.read_settings(self.root)
        self._held.settings = settings if self._held.depth else None
        return settings

    @property
    def indexer(self) -> Indexer:
        if self._held.indexer:
            return self._held.indexer
        vocabulary = load_vocabulary(self._own_tags())
        if not self._indexer or self._indexer.vocabulary.fingerprint != vocabulary.fingerprint:
            self._indexer = Indexer(self.root, vocabulary)
        self._held.indexer = self._indexer if self._held.depth else None
        return self._indexer

    @property
    def vocabulary(self) -> Vocabulary:
        return self.indexer.vocabulary

    @property
    def catalog(self) -> Catalog:
        if self._held.catalog:
            return self._held.catalog
        folders = [self.root / name for name in FOLDERS] + [LIBRARY] * self.settings.library
        catalog = self.indexer.catalog(folders, self.progress)
        self._held.catalog = catalog if self._held.depth else None
        return catalog

    @property
    def screen(self) -> Screen:
        """It can be sent to another process."""
        return _whole

    @property
    def text_database(self) -> Database:
        """Where search keeps the text that `screen` let through."""
        return self.indexer.database

    def read(self, path: Path) -> Stored[Record]:
        """One of the workspace's files."""
        return read_member(path, self.root)

    def row_of(self, path: str) -> Row:
        """The row of a file that the index does not hold, such as an earlier version."""
        [(row, _json)] = index_files([path], self.root, self.vocabulary, self.catalog.roster.watched)
        return row

    def prepare(self) -> None:
        """Fill the index, which can take long the first time. It is called before a lock, so that no one else waits."""
        if not self.indexer.is_filled:
            self.look_again()
            self.unreadable_note()

    def now(self) -> datetime:
        zone = self.settings.time_zone
        return (datetime.now(ZoneInfo(zone)) if zone else datetime.now().astimezone()).replace(microsecond=0)

    def today(self) -> date:
        return self.now().date()

    def signature(self, reason: str | None = None) -> Signature:
        return Signature(team_roles.signed_in_name() or config.author(), self.now(), reason, self.store.last_time)

    def records(self, model: type[R], rows: Sequence[Row] | None = None) -> list[R]:
        """The records of `rows`, or all of their kind, newest first."""
        found = self.indexer.records(self.catalog.of_kind(model.kind) if rows is None else rows)
        return [record for record in found if isinstance(record, model)]

    def each_record(self, model: type[R], rows: Sequence[Row]) -> Iterator[R]:
        """As `records`, for more than memory should hold at once."""
        for start in range(0, len(rows), BATCH):
            yield from self.records(model, rows[start : start + BATCH])

    def facts(self, rows: Sequence[Row]) -> Iterator[tuple[Row, Facts]]:
        """Each row with its facts. No record is loaded."""
        return zip(rows, map(unpacked, map(attrgetter("packed_facts"), rows)), strict=True)

    def events(self, rows: Sequence[Row] | None = None, code: str | None = None) -> list[Event]:
        """Events with their prose in the language `code`, the current one by default, where they have it."""
        catalog = self.catalog
        rows = catalog.of_kind(Event.kind) if rows is None else rows
        sidecars = [sidecar for row in rows if (code or language()) == "zh" and (sidecar := catalog.translation(row))]
        chinese = {translation.id: translation for translation in self.records(Translation, sidecars)}
        return [translated(e, chinese[e.id]) if e.id in chinese else e for e in self.records(Event, rows)]

    def titles(self, rows: Sequence[Row]) -> dict[str, str]:
        """Each record's title in the current language, by id."""
        events = self.events([row for row in rows if row.kind == Event.kind]) if language() == "zh" else []
        return {row.id: row.title for row in rows} | {event.id: event.heading for event in events}

    def load(self, name: str | Path) -> Stored[Record]:
        """Read the record with this id or path from its file."""
        text = os.fspath(name)
        if isinstance(name, Path) or Path(text).suffix:
            for path in (Path(text), self.root / text):
                with suppress(OSError, ValueError):
                    if path.is_file():
                        return read_record(path.resolve())
        if (row := self.catalog.find(text)) and (stored := read_record(Path(row.path))).record.id == row.id:
            return stored
        raise self._not_found(text)

    def load_as(self, model: type[R], name: str | Path) -> Stored[R]:
        stored = self.load(name)
        if not isinstance(stored.record, model):
            cause = _("{id} is not the kind of record that this needs.", id=stored.record.id)
            raise refusal("wrong-kind", cause, _("Name one from the folder {folder}.", folder=model.folder))
        return stored  # type: ignore[return-value]

    def relative(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else str(path)

    def unreadable_note(self) -> str:
        """What every answer says when files had to be left out of it."""
        count = len(self.catalog.unreadable)
        if not count:
            return ""
        return ngettext(
            "{count} file could not be read and is left out.",
            "{count} files could not be read and are left out.",
            count,
        )

    def _not_found(self, name: str) -> RhymebookError:
        for row in self.catalog.unreadable:
            try:
                holds_id = name in read_text(Path(row.path))[0]
            except RhymebookError:
                holds_id = name in row.path
            if holds_id:
                try:
                    read_record(Path(row.path))
                except RhymebookError as error:
                    return error
        cause = _("There is no record “{name}”.", name=name)
        return refusal("not-found", cause, _("Check the id or path; “rhymebook list” shows the ids."))

    def _own_tags(self) -> tuple[Tag, ...]:
        return tuple(
            Tag(tag.id, tag.facet or "", tag.en or "", tag.zh or "", tuple(tag.aliases), tag.broader, tag.opposite)
            for tag in config.read_own_tags(self.root)
        )
