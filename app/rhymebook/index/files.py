"""The index's tables of files: each one's stamp and row, and its record as JSON.

Paths are bytes, since SQLite takes no text that is not Unicode. A row is one marshalled value, which loads three times
quicker than its columns would.
"""

import marshal
import os
from collections.abc import Iterable, Mapping, Sequence
from sqlite3 import Connection, DatabaseError

from rhymebook.index.rows import Row

TABLES = {"files": "(path PRIMARY KEY, version, stamp, row)", "records": "(path PRIMARY KEY, version, json)"}


def load(connection: Connection) -> tuple[dict[str, int], dict[str, Row]]:
    """The stamps and the rows, by path. Every command starts with this, so it calls no function of ours."""
    stamps, rows, loads, new = {}, {}, marshal.loads, tuple.__new__
    try:
        for stamp, data in connection.execute("SELECT stamp, row FROM files"):
            values = loads(data)
            stamps[values[0]], rows[values[0]] = stamp, new(Row, values)
    except (EOFError, LookupError, MemoryError, TypeError, ValueError) as error:
        raise DatabaseError(error) from error
    return stamps, rows


def replace(connection: Connection, read: Sequence[tuple[int, Row, str]]) -> None:
    """`read` holds each file's stamp, row and JSON."""
    rows = [(*_key(row), stamp, marshal.dumps(tuple(row))) for stamp, row, _text in read]
    connection.executemany("REPLACE INTO files VALUES (?, ?, ?, ?)", rows)
    connection.executemany("REPLACE INTO records VALUES (?, ?, ?)", [(*_key(row), text) for _stamp, row, text in read])


def restamp(connection: Connection, stamps: Mapping[Row, int]) -> None:
    """For files that were touched, and say what they said before."""
    values = [(stamp, *_key(row)) for row, stamp in stamps.items()]
    connection.executemany("UPDATE files SET stamp = ? WHERE path = ? AND version = ?", values)


def remove(connection: Connection, paths: Iterable[str]) -> None:
    gone = [(os.fsencode(path),) for path in paths]
    for table in TABLES:
        connection.executemany(f"DELETE FROM {table} WHERE path = ?", gone)


def json_of(connection: Connection, row: Row) -> str | None:
    found = connection.execute("SELECT json FROM records WHERE path = ? AND version = ?", _key(row)).fetchone()
    return found[0] if found else None


def _key(row: Row) -> tuple[bytes, str]:
    return os.fsencode(row.path), row.version
