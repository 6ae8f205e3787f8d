"""The SQLite file behind the index, with its tables of folders and of records.

It holds nothing of its own: when in doubt it is thrown away.

Paths are bytes, since SQLite takes no text that is not Unicode. A folder's rows are one marshalled value, column by
column, since every command loads them all.
"""

import marshal
import os
import sqlite3
import threading
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from itertools import repeat
from pathlib import Path
from sqlite3 import Connection, DatabaseError
from typing import NamedTuple, TypeVar

from rhymebook.index import text_tables
from rhymebook.index.rows import Row

T = TypeVar("T")

_OPENING = """
PRAGMA synchronous = OFF;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS meta (signature TEXT);
"""

TABLES = {
    "folders": "(path PRIMARY KEY, listing)",
    "records": "(path PRIMARY KEY, version, json)",
}


class Listing(NamedTuple):
    """What the index holds of one folder's files."""

    watched: str  # the fingerprint of the restricted names that they were searched for
    stamp: int  # of the folder, where every row answers to its file
    stamps: list[int]  # of each row's file
    rows: list[Row]  # in the order of their paths

    @property
    def by_path(self) -> dict[str, int]:
        return {row.path: stamp for row, stamp in zip(self.rows, self.stamps, strict=True)}


class Database:
    """`signature` names all that the content depends on besides the files. With no `path` it is in memory."""

    def __init__(self, path: Path | None, signature: str) -> None:
        self._path = path
        self._signature = signature
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.RLock()

    def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do `work` in one transaction. A damaged file is made anew; where none can be kept, memory serves."""
        with self._lock:
            try:
                return self._attempt(work, self._path)
            except (sqlite3.Error, OSError):
                self.discard()
            try:
                return self._attempt(work, self._path)
            except (sqlite3.Error, OSError):
                self.discard()
            return self._attempt(work, None)

    def discard(self) -> None:
        with self._lock:
            self.close()
            for suffix in ("", "-journal") if self._path else ():
                with suppress(OSError):
                    Path(f"{self._path}{suffix}").unlink()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    __del__ = close

    def _attempt(self, work: Callable[[sqlite3.Connection], T], path: Path | None) -> T:
        connection = self._connection or self._connect(path)
        with connection:
            if connection.execute("SELECT signature FROM meta").fetchall() != [(self._signature,)]:
                self._reset(connection)
            result = work(connection)
            text_tables.erase_outdated(connection)
            return result

    def _connect(self, path: Path | None) -> sqlite3.Connection:
        if path:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._connection = sqlite3.connect(path or ":memory:", timeout=120, check_same_thread=False)
        self._connection.executescript(_OPENING)
        return self._connection

    def _reset(self, connection: sqlite3.Connection) -> None:
        """Another version's tables may have other columns."""
        connection.execute("DELETE FROM meta")  # This begins the transaction.
        text_tables.drop(connection)
        for table, columns in TABLES.items():
            connection.execute(f"DROP TABLE IF EXISTS {table}")
            connection.execute(f"CREATE TABLE {table} {columns}")
        connection.execute("INSERT INTO meta VALUES (?)", (self._signature,))


def erase_all(folder: Path) -> None:
    """Empty every index in the cache, since a workspace that has moved leaves one behind under another name.

    A sound file is emptied and not removed, since another program may have it open.
    """
    for path in folder.glob("?" * 16 + ".sqlite"):
        with suppress(sqlite3.Error), closing(sqlite3.connect(path, timeout=120, isolation_level=None)) as connection:
            connection.executescript(_OPENING + "BEGIN; DELETE FROM meta;")
            text_tables.drop(connection)
            for table in TABLES:
                connection.execute(f"DROP TABLE IF EXISTS {table}")
            connection.executescript("VACUUM")
            continue
        Database(path, "").discard()


def load(connection: Connection) -> dict[str, Listing]:
    """Each folder's listing, by its path."""
    listings = {}
    try:
        for path, data in connection.execute("SELECT path, listing FROM folders"):
            watched, stamp, stamps, columns = marshal.loads(data)
            rows = map(tuple.__new__, repeat(Row), zip(*columns, strict=True))  # `Row._make`, at half its cost
            listings[os.fsdecode(path)] = Listing(watched, stamp, stamps, list(rows))
    except (EOFError, MemoryError, TypeError, ValueError) as error:
        raise DatabaseError(error) from error
    return listings


def save_listing(connection: Connection, folder: str, listing: Listing) -> None:
    if listing.rows:
        data = marshal.dumps((listing.watched, listing.stamp, listing.stamps, list(zip(*listing.rows, strict=True))))
        connection.execute("REPLACE INTO folders VALUES (?, ?)", (os.fsencode(folder), data))
    else:
        connection.execute("DELETE FROM folders WHERE path = ?", (os.fsencode(folder),))


def save_records(connection: Connection, read: Iterable[tuple[Row, str]]) -> None:
    """`read` holds each file's row and JSON."""
    connection.executemany("REPLACE INTO records VALUES (?, ?, ?)", [(*_key(row), text) for row, text in read])


def remove_records(connection: Connection, paths: Iterable[str]) -> None:
    connection.executemany("DELETE FROM records WHERE path = ?", [(os.fsencode(path),) for path in paths])


def json_of(connection: Connection, row: Row) -> str | None:
    found = connection.execute("SELECT json FROM records WHERE path = ? AND version = ?", _key(row)).fetchone()
    return found[0] if found else None


def _key(row: Row) -> tuple[bytes, str]:
    return os.fsencode(row.path), row.version
