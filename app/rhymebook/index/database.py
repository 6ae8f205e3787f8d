"""The SQLite file behind the index. It holds nothing of its own: when in doubt it is thrown away."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from rhymebook.index import files, text

T = TypeVar("T")

_OPENING = """
PRAGMA synchronous = OFF;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS meta (signature TEXT);
"""


class Database:
    """`signature` names all that the content depends on besides the files."""

    def __init__(self, path: Path, signature: str) -> None:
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
            for suffix in ("", "-journal"):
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
            text.erase_outdated(connection)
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
        text.drop(connection)
        for table, columns in files.TABLES.items():
            connection.execute(f"DROP TABLE IF EXISTS {table}")
            connection.execute(f"CREATE TABLE {table} {columns}")
        connection.execute("INSERT INTO meta VALUES (?)", (self._signature,))
