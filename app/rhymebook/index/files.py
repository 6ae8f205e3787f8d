"""The index's tables of files: each one's stamp and row, and its record as JSON.

SQLite takes no name that is not Unicode. Such a file is left out here, and so is read afresh by each process.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from operator import itemgetter
from sqlite3 import Connection

from rhymebook.index.rows import Row

_COLUMNS = ", ".join(Row._fields)
TABLES = {"files": f"({_COLUMNS}, stamp, PRIMARY KEY (path))", "records": "(path PRIMARY KEY, version, json)"}


def load(connection: Connection) -> tuple[dict[str, int], dict[str, Row]]:
    """The stamps and the rows, by path. Every command starts with this, so it runs no Python for a row."""
    found = connection.execute(f"SELECT {_COLUMNS}, stamp FROM files").fetchall()
    paths = list(map(itemgetter(0), found))
    rows = map(partial(tuple.__new__, Row), map(itemgetter(slice(-1)), found))
    return dict(zip(paths, map(itemgetter(-1), found), strict=True)), dict(zip(paths, rows, strict=True))


def replace(connection: Connection, read: Sequence[tuple[int, Row, str]]) -> None:
    """`read` holds each file's stamp, row and JSON."""
    read = [entry for entry in read if entry[1].path.isprintable()]
    slots = ", ".join("?" * (len(Row._fields) + 1))
    connection.executemany(f"REPLACE INTO files VALUES ({slots})", [(*row, stamp) for stamp, row, _text in read])
    records = [(row.path, row.version, text) for _stamp, row, text in read]
    connection.executemany("REPLACE INTO records VALUES (?, ?, ?)", records)


def restamp(connection: Connection, stamps: Mapping[Row, int]) -> None:
    """For files that were touched, and say what they said before."""
    values = [(stamp, row.path, row.version) for row, stamp in stamps.items() if row.path.isprintable()]
    connection.executemany("UPDATE files SET stamp = ? WHERE path = ? AND version = ?", values)


def remove(connection: Connection, paths: Iterable[str]) -> None:
    gone = [(path,) for path in paths if path.isprintable()]
    for table in TABLES:
        connection.executemany(f"DELETE FROM {table} WHERE path = ?", gone)


def json_of(connection: Connection, row: Row) -> str | None:
    query = "SELECT json FROM records WHERE path = ? AND version = ?"
    found = row.path.isprintable() and connection.execute(query, (row.path, row.version)).fetchone()
    return found[0] if found else None
