"""Keeping the index in step with the files: a sweep finds what changed, and that is read again."""

import hashlib
import os
import threading
import time
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from operator import attrgetter
from pathlib import Path
from sqlite3 import Connection

from rhymebook.bundled import code_stamp
from rhymebook.errors import RhymebookError
from rhymebook.i18n import _
from rhymebook.index import database
from rhymebook.index.batches import in_batches
from rhymebook.index.catalog import Catalog
from rhymebook.index.client_history import changed_at, departed
from rhymebook.index.database import Database
from rhymebook.index.rows import UNREADABLE, Row, index_file, read_member
from rhymebook.index.visibility import Watched
from rhymebook.model.base import Record
from rhymebook.model.client import Client
from rhymebook.model.event import Translation
from rhymebook.model.kinds import KINDS
from rhymebook.progress import Progress
from rhymebook.storage.config import cache_folder
from rhymebook.storage.files import is_link
from rhymebook.tags import Vocabulary

# Notepad adds .txt, and a record without fences is plain YAML.
SUFFIXES = (".md", ".markdown", ".md.txt", ".yaml", ".yml")
UNSETTLED = 0

_NOT_RECORDS = (".", "~$", "readme.")
# A file system's clock may tick only every two seconds, so a fresh file could change again under the same stamp.
_SETTLE_NS = 2_000_000_000

MOST_HELD = 10_000  # records, at about 7 kB each
_MODELS: dict[str, type[Record]] = {**KINDS, Translation.kind: Translation}


def sweep(folders: Iterable[Path]) -> dict[str, int]:
    """Each file's stamp by its path. A file that cannot be trusted to stay as it is gets `UNSETTLED`.

    Every query runs the inner loop once for each file, so it calls no function of ours.
    """
    stamps: dict[str, int] = {}
    now = time.time_ns()
    earliest, latest = now - _SETTLE_NS, now + _SETTLE_NS
    waiting = [str(folder) for folder in folders]
    while waiting:
        folder = waiting.pop()
        for entry in _entries(folder, stamps):
            name, path = entry.name.lower(), f"{folder}{os.sep}{entry.name}"
            if name.startswith(_NOT_RECORDS):
                continue
            if entry.is_dir(follow_symlinks=False) and not is_link(entry):
                waiting.append(path)
                continue
            try:
                if name.endswith(SUFFIXES) or entry.is_dir():
                    status = entry.stat()
                    changed = status.st_mtime_ns
                    is_fresh = earliest < changed < latest
                    stamps[path] = UNSETTLED if is_fresh else hash((changed, status.st_ctime_ns, status.st_size))
            except OSError:
                stamps[path] = UNSETTLED
    return stamps


def _entries(folder: str, stamps: dict[str, int]) -> Iterable[os.DirEntry[str]]:
    try:
        with ExitStack() as stack:
            place: str | int = folder
            if os.scandir in os.supports_fd:  # The system then does not walk the whole path for each file.
                place = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
                stack.callback(os.close, place)
            yield from stack.enter_context(os.scandir(place))
    except OSError:
        if os.path.lexists(folder):
            stamps[folder] = UNSETTLED  # Reading it will say why it cannot be read.


class Indexer:
    def __init__(self, root: Path, vocabulary: Vocabulary) -> None:
        self.root = root
        self.vocabulary = vocabulary
        name = hashlib.sha256(bytes(root)).hexdigest()[:16]
        self.database = Database(cache_folder() / f"{name}.sqlite", f"{code_stamp()} {vocabulary.fingerprint}")
        # A copy of the table of files, as it was at `_copied`.
        self._stamps: dict[str, int] = {}
        self._rows: dict[str, Row] = {}
        self._copied: object = None
        self._swept: dict[str, int] | None = None  # what the catalogue answers to, once all of it has settled
        self._catalog = Catalog([])
        self._records: dict[str, tuple[str, Record]] = {}  # by path, with its version
        self._lock = threading.Lock()

    @property
    def is_filled(self) -> bool:
        return self._copied is not None

    def catalog(self, folders: Iterable[Path], progress: Progress) -> Catalog:
        """The same object for as long as the records stay the same, so that what was derived from them is kept."""
        with self._lock:
            stamps = sweep(folders)
            if stamps != self._swept or self._behind_history(self._catalog):
                self._swept = None
                self.database.run(lambda connection: self._update(connection, stamps, progress))
                self._swept = None if UNSETTLED in stamps.values() else stamps
            return self._catalog

    def records(self, rows: Sequence[Row]) -> list[Record]:
        """The rows' records, less any whose file has gone since."""
        held = self._records
        found = [kept[1] if (kept := held.get(row.path)) and kept[0] == row.version else None for row in rows]
        missing = [place for place, record in enumerate(found) if record is None]
        if missing:
            texts = self.database.run(lambda connection: [database.json_of(connection, rows[at]) for at in missing])
            if len(held) + len(missing) > MOST_HELD:
                held = self._records = {}
            for place, text in zip(missing, texts, strict=True):
                record = found[place] = self._record(rows[place], text)
                if record is not None and text and len(held) < MOST_HELD:
                    held[rows[place].path] = rows[place].version, record
        return [record for record in found if record is not None]

    def _record(self, row: Row, text: str | None) -> Record | None:
        with suppress(ValueError):  # The index is damaged in a way that SQLite does not notice.
            if text:
                return _MODELS[row.kind].model_validate_json(text)
        with suppress(RhymebookError):
            record = read_member(Path(row.path), self.root).record
            return record if record.kind == row.kind else None
        return None

    def _update(self, connection: Connection, stamps: dict[str, int], progress: Progress) -> None:
        # Until this is done the copy is not to be trusted: a failure takes the transaction back.
        copied, self._copied = self._copied, None
        version = connection, connection.execute("PRAGMA data_version").fetchone()
        if copied != version:  # Another process has written.
            self._stamps, self._rows = database.load(connection)
        stale = self._stale(stamps)
        if stale or len(self._rows) > len(stamps):
            gone = self._rows.keys() - stamps.keys()
            database.remove(connection, gone)
            for path in gone:
                del self._rows[path]
        clients = f"{self.root / Client.folder}{os.sep}"
        catalog = self._catalogued()
        stale |= self._behind_history(catalog)
        while True:
            watched = catalog.roster.watched
            if database.watch(connection, watched.fingerprint, UNSETTLED):
                self._stamps, stale = {}, set(stamps)
            if not stale:
                break
            # Clients come first, since every other file is searched for the names of the restricted.
            paths = {path for path in stale if path.startswith(clients)} or stale
            self._read(connection, sorted(paths), stamps, watched, progress)
            stale, catalog = stale - paths, self._catalogued()
        self._stamps, self._copied = stamps, version

    def _stale(self, stamps: dict[str, int]) -> set[str]:
        known = self._stamps
        if known == stamps and UNSETTLED not in stamps.values():
            return set()
        return {path for path, stamp in stamps.items() if known.get(path) != stamp or stamp == UNSETTLED}

    def _behind_history(self, catalog: Catalog) -> set[str]:
        """A client's row holds what their history says too."""
        return {row.path for row in catalog.client_files if row.history_at != changed_at(self.root, row.id)}

    def _read(
        self, connection: Connection, paths: list[str], stamps: dict[str, int], watched: Watched, progress: Progress
    ) -> None:
        read = partial(index_file, root=self.root, vocabulary=self.vocabulary, watched=watched)
        for batch in in_batches(read, paths, progress, _("Reading records")):
            changed, touched = [], {}
            for row, text in batch:
                if row.kind == UNREADABLE and row.warned:
                    stamps[row.path] = UNSETTLED
                if row != self._rows.get(row.path):
                    self._rows[row.path] = row
                    changed.append((stamps[row.path], row, text))
                elif stamps[row.path] != self._stamps.get(row.path):
                    touched[row] = stamps[row.path]
            database.replace(connection, changed)
            database.restamp(connection, touched)
            connection.commit()  # A first run that is interrupted goes on from here.

    def _catalogued(self) -> Catalog:
        rows, old = sorted(self._rows.values()), self._catalog
        new = old if rows == old.rows else Catalog(rows)
        gone = sorted(departed(self.root, new.by_id), key=attrgetter("id"))
        if gone != new.departed:
            new = Catalog(rows, gone)
        if new is not old:
            old.forget()
        self._catalog = new
        return new
