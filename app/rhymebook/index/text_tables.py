"""The index's text tables. They are made by the first search, so no other command pays for them.

A record's text lies in layers, one for each span of days in which it was known, so one index serves every as-of date.
"""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from rhymebook.errors import refusal
from rhymebook.i18n import _

Phrase = tuple[str, ...]  # the keys of words that follow one another

_WEIGHTS = "4.0, 2.0, 1.0"  # of a match in the title, among the labels, and in prose
_QUICK_TO_MERGE = 2_000  # records
_OUTDATE = "INSERT INTO outdated SELECT record, 0 FROM sources WHERE {row}.path IN (path, sidecar)"
_MERGE_SOON = "INSERT INTO outdated VALUES (NULL, 1)"
_OBJECTS = {
    "TABLE sources": "(record PRIMARY KEY, stamp, path, sidecar)",
    "INDEX sources_by_path": "ON sources (path)",
    "INDEX sources_by_sidecar": "ON sources (sidecar)",
    "TABLE layers": "(id INTEGER PRIMARY KEY, record, since, until, about)",
    "INDEX layers_by_record": "ON layers (record)",
    "VIRTUAL TABLE words": "USING fts5(title, labels, prose, passages UNINDEXED, tokenize=\"ascii tokenchars '.=$|'\")",
    "TABLE outdated": "(record, is_gone)",
    "TRIGGER on_insert": f"AFTER insert ON records BEGIN {_OUTDATE.format(row='new')}; END",
    # Words that an earlier edit took out may be left, even where the record itself is no longer in the tables.
    "TRIGGER on_delete": f"AFTER delete ON records BEGIN {_OUTDATE.format(row='old')}; {_MERGE_SOON}; END",
}
_IN_VIEW = "since <= :day AND :day < until"


class Source(NamedTuple):
    """The files that a record's text comes from."""

    record: str
    stamp: str  # changes with the files
    path: str
    sidecar: str


class Layer(NamedTuple):
    since: str  # ISO, like `until`, which is the first day on which it no longer holds
    until: str
    about: str  # the record whose restriction hides it
    title: str  # keys with spaces between, like `labels` and `prose`
    labels: str
    prose: str
    passages: str  # the text as written, for snippets


def create(connection: Connection) -> None:
    if ("fts5",) not in connection.execute("PRAGMA module_list"):
        cause = _("Search needs SQLite's FTS5, which this Python lacks.")
        raise refusal("no-fts5", cause, _("Install Rhymebook with a Python from python.org, or with uv."))
    for name, definition in _OBJECTS.items():
        kind, _space, name = name.rpartition(" ")
        connection.execute(f"CREATE {kind} IF NOT EXISTS {name} {definition}")


def drop(connection: Connection) -> None:
    for name in reversed(_OBJECTS):
        kind, name = name.split()[-2:]
        connection.execute(f"DROP {kind} IF EXISTS {name}")


def stamps(connection: Connection) -> dict[str, str]:
    return dict(connection.execute("SELECT record, stamp FROM sources"))


def replace(connection: Connection, gone: Iterable[str], fresh: Mapping[Source, Sequence[Layer]]) -> None:
    # Another process may have put the same records in meanwhile.
    outdated = [*((True, record) for record in gone), *((False, source.record) for source in fresh)]
    connection.executemany("INSERT INTO outdated SELECT record, ? FROM sources WHERE record = ?", outdated)
    erase_outdated(connection)
    for (record, stamp, *paths), layers in fresh.items():
        connection.execute("INSERT INTO sources VALUES (?, ?, ?, ?)", (record, stamp, *map(os.fsencode, paths)))
        for layer in layers:
            number = connection.execute("INSERT INTO layers VALUES (NULL, ?, ?, ?, ?)", (record, *layer[:3])).lastrowid
            insert = "INSERT INTO words (rowid, title, labels, prose, passages) VALUES (?, ?, ?, ?, ?)"
            connection.execute(insert, (number, *layer[3:]))


def erase_outdated(connection: Connection) -> None:
    """Take the text of changed and removed files out of the database file, whether or not a search follows."""
    exists = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'outdated'").fetchall()
    if not exists or not connection.execute("SELECT 1 FROM outdated LIMIT 1").fetchall():
        return
    (any_gone,) = connection.execute("SELECT max(is_gone) FROM outdated").fetchone()
    (size,) = connection.execute("SELECT count(*) FROM sources").fetchone()
    outdated = "record IN (SELECT record FROM outdated)"
    connection.execute(f"DELETE FROM words WHERE rowid IN (SELECT id FROM layers WHERE {outdated})")
    for table in ("layers", "sources", "outdated"):
        connection.execute(f"DELETE FROM {table} WHERE {outdated}")
    # The text is gone now, but FTS5 keeps its single words until the segments are merged, which rewrites them all.
    if any_gone or size <= _QUICK_TO_MERGE:
        merge(connection)


def merge(connection: Connection) -> None:
    connection.execute("INSERT INTO words (words) VALUES ('optimize')")


def scores(connection: Connection, phrases: Iterable[Phrase], day: str) -> list[tuple[str, str, float]]:
    """The record, `about` and BM25 of each layer that held any of the phrases on `day`."""
    if not (match := " OR ".join('"{}"'.format(" ".join(phrase).replace('"', '""')) for phrase in phrases)):
        return []
    query = f"""SELECT record, about, -bm25(words, {_WEIGHTS}) FROM words CROSS JOIN layers ON id = words.rowid
        WHERE words MATCH :match AND {_IN_VIEW}"""
    return connection.execute(query, {"match": match, "day": day}).fetchall()


def passages(connection: Connection, records: Sequence[str], day: str) -> list[tuple[str, str, str]]:
    """The record, `about` and passages of each layer that these records had on `day`."""
    query = f"""SELECT record, about, passages FROM layers CROSS JOIN words ON words.rowid = id
        WHERE record IN (SELECT value FROM json_each(:records)) AND {_IN_VIEW} ORDER BY id"""
    return connection.execute(query, {"records": json.dumps(records), "day": day}).fetchall()
