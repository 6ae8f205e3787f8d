"""Keeping the index in step with the files: a sweep finds what changed, and that is read again."""

import hashlib
import os
import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from operator import attrgetter
from pathlib import Path
from sqlite3 import Connection

from rhymebook.bundled import code_stamp
from rhymebook.errors import RhymebookError
from rhymebook.i18n import _
from rhymebook.index import database
from rhymebook.index.batches import BATCH, in_batches
from rhymebook.index.catalog import Catalog
from rhymebook.index.client_history import changed_at, departed
from rhymebook.index.database import Database, Listing
from rhymebook.index.rows import UNREADABLE, Row, index_files, read_member
from rhymebook.index.sweep import UNSETTLED, Found, folder_of, sweep
from rhymebook.index.visibility import Watched
from rhymebook.model.base import Record
from rhymebook.model.client import Client
from rhymebook.model.event import Translation
from rhymebook.model.kinds import KINDS
from rhymebook.progress import Progress
from rhymebook.storage.config import cache_folder
from rhymebook.tags import Vocabulary

_SAVES = 10  # at most, in one reading of many files, since each writes whole folders anew
MOST_HELD = 10_000  # records, at about 7 kB each
_MODELS: dict[str, type[Record]] = {**KINDS, Translation.kind: Translation}


class Indexer:
    def __init__(self, root: Path, vocabulary: Vocabulary) -> None:
        self.root = root
        self.vocabulary = vocabulary
        name = hashlib.sha256(bytes(root)).hexdigest()[:16]
        self.database = Database(cache_folder() / f"{name}.sqlite", f"{code_stamp()} {vocabulary.fingerprint}")
        self._listings: dict[str, Listing] = {}  # a copy of the table of folders, as it was at `_copied`
        self._copied: object = None
        self._catalog = Catalog([])
        self._records: dict[str, tuple[str, Record]] = {}  # by path, with its version
        self._lock = threading.Lock()

    @property
    def is_filled(self) -> bool:
        return self._copied is not None

    def catalog(self, folders: Iterable[Path], progress: Progress) -> Catalog:
        """The same object for as long as the records stay the same, so that what was derived from them is kept."""
        with self._lock:
            swept = sweep(folders)
            if not self._answers_to(swept):
                self.database.run(lambda connection: self._update(connection, swept, progress))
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

    def _answers_to(self, swept: dict[str, Found]) -> bool:
        held = {folder: listing.stamp for folder, listing in self._listings.items() if listing.rows}
        is_same = held == {folder: found.stamp for folder, found in swept.items()} and UNSETTLED not in held.values()
        return self.is_filled and is_same and not self._behind_history(self._catalog)

    def _update(self, connection: Connection, swept: dict[str, Found], progress: Progress) -> None:
        # Until this is done the copy is not to be trusted: a failure takes the transaction back.
        copied, self._copied = self._copied, None
        version = connection, connection.execute("PRAGMA data_version").fetchone()
        if copied != version:  # Another process has written.
            self._listings = database.load(connection)
        stale: set[str] = set()
        for folder in swept.keys() | self._listings.keys():
            stale |= self._compare(connection, swept.get(folder) or Found(folder))
        clients = f"{self.root / Client.folder}{os.sep}"
        catalog = self._catalogued()
        stale |= self._behind_history(catalog)
        while True:
            watched = catalog.roster.watched
            stale |= self._unsearched(watched.fingerprint)
            if not stale:
                break
            # Clients come first, since every other file is searched for the names of the restricted.
            paths = {path for path in stale if path.startswith(clients)} or stale
            self._read(connection, sorted(paths), swept, watched, progress)
            stale, catalog = stale - paths, self._catalogued()
        self._copied = version

    def _compare(self, connection: Connection, found: Found) -> set[str]:
        """Forget the folder's files that have gone, and give the paths of those that are new or may have changed."""
        listing = self._listings.get(found.folder)
        if listing is None:
            return set(found.by_path)
        if listing.stamp == found.stamp != UNSETTLED:
            return set()
        known = listing.by_path
        stale = {path for path, stamp in found.by_path.items() if known.get(path) != stamp or stamp == UNSETTLED}
        gone = known.keys() - found.by_path.keys()
        if gone or not stale:
            self._save(connection, found, listing.watched, known, [row for row in listing.rows if row.path not in gone])
            database.remove_records(connection, gone)
        return stale

    def _behind_history(self, catalog: Catalog) -> set[str]:
        """A client's row holds what their history says too."""
        return {row.path for row in catalog.client_files if row.history_at != changed_at(self.root, row.id)}

    def _unsearched(self, watched: str) -> set[str]:
        """The files that were searched for other names than these. They count as unsettled until they are read."""
        paths: set[str] = set()
        for folder, listing in self._listings.items():
            if listing.watched != watched:
                self._listings[folder] = Listing(watched, UNSETTLED, [UNSETTLED] * len(listing.rows), listing.rows)
                paths.update(row.path for row in listing.rows)
        return paths

    def _read(
        self, connection: Connection, paths: list[str], swept: dict[str, Found], watched: Watched, progress: Progress
    ) -> None:
        read = partial(index_files, root=self.root, vocabulary=self.vocabulary, watched=watched)
        for batch in in_batches(read, paths, progress, _("Reading records"), max(BATCH, len(paths) // _SAVES)):
            by_folder = defaultdict(list)
            for row, text in batch:
                by_folder[folder_of(row.path)].append((row, text))
            for folder, files in by_folder.items():
                self._take_in(connection, swept[folder], watched.fingerprint, files)
            connection.commit()  # A first run that is interrupted goes on from here.

    def _take_in(self, connection: Connection, found: Found, watched: str, read: list[tuple[Row, str]]) -> None:
        old = self._listings.get(found.folder) or Listing(watched, UNSETTLED, [], [])
        rows, known = {row.path: row for row in old.rows}, old.by_path
        database.save_records(connection, [(row, text) for row, text in read if row != rows.get(row.path)])
        for row, _text in read:
            may_open_later = row.kind == UNREADABLE and row.warned
            rows[row.path], known[row.path] = row, UNSETTLED if may_open_later else found.by_path[row.path]
        self._save(connection, found, watched, known, sorted(rows.values()))

    def _save(self, connection: Connection, found: Found, watched: str, known: dict[str, int], rows: list[Row]) -> None:
        """`known` has the stamp that each row's file had when it was read."""
        stamps = {row.path: known[row.path] for row in rows}
        listing = Listing(watched, found.stamp if stamps == found.by_path else UNSETTLED, list(stamps.values()), rows)
        if listing != self._listings.get(found.folder):
            database.save_listing(connection, found.folder, listing)
            self._listings[found.folder] = listing

    def _catalogued(self) -> Catalog:
        old = self._catalog
        rows = list(chain.from_iterable(self._listings[folder].rows for folder in sorted(self._listings)))
        new = old if rows == old.rows else Catalog(rows)
        gone = sorted(departed(self.root, new.by_id), key=attrgetter("id"))
        if gone != new.departed:
            new = Catalog(rows, gone)
        if new is not old:
            old.forget()
        self._catalog = new
        return new
