"""The indexed text: kept in step with the catalogue, and seen as on one day."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from rhymebook.i18n import _
from rhymebook.index import text_tables
from rhymebook.index.batches import BATCH, in_batches
from rhymebook.index.book import Book, Screen
from rhymebook.index.catalog import Catalog
from rhymebook.index.rows import Row, read_members, tags_of, version_of
from rhymebook.index.rows_as_of import known_by, past
from rhymebook.index.text_tables import Layer, Source
from rhymebook.index.versions import Earlier, earlier_versions
from rhymebook.model.base import Record
from rhymebook.model.event import Event, Translation, translated
from rhymebook.search.passages import PRESENT, Edition, Passage, Version, editions
from rhymebook.search.tokens import BREAK, keys, ticker_keys
from rhymebook.storage.records import Stored
from rhymebook.tags import Vocabulary

_FOREVER = "~"  # sorts after every date

T = TypeVar("T")
Spans = dict[tuple[str, str, str], list[Passage]]  # by their first day, the day they were gone, and what they are about


class _File(NamedTuple):
    version: str
    record: Record
    body: str


def bring_up_to_date(book: Book, catalog: Catalog, connection: Connection) -> None:
    """Read the records that the tables lack. While neither they nor the catalogue change, this costs nothing."""
    seen: list[object] = catalog.derived(bring_up_to_date, list)
    if seen == _version(connection):
        return
    text_tables.create(connection)
    held, rows = text_tables.stamps(connection), catalog.by_id
    changed = [row for row in rows.values() if held.get(row.id) != _stamp_of(catalog, row)]
    earlier = earlier_versions(book, changed)
    stale = [(row, _source_of(catalog, row), earlier.get(row.id, [])) for row in changed]
    if gone := held.keys() - rows.keys():
        text_tables.replace(connection, gone, {})
    is_whole = True
    read = partial(_read_all, root=book.root, screen=book.screen, vocabulary=book.vocabulary)
    for fresh in map(dict, in_batches(read, stale, book.progress, _("Preparing search"))):
        is_whole &= all(source.stamp for source in fresh)
        text_tables.replace(connection, (), fresh)
        connection.commit()
    if len(stale) > len(rows) / 2 > BATCH:
        text_tables.merge(connection)
    connection.commit()
    seen[:] = _version(connection) if is_whole else []


def _version(connection: Connection) -> list[object]:
    """Differs after any write, by this process or another."""
    return [connection, connection.total_changes, connection.execute("PRAGMA data_version").fetchone()]


def _source_of(catalog: Catalog, row: Row) -> Source:
    sidecar = catalog.translation(row)
    return Source(row.id, _stamp_of(catalog, row), row.path, sidecar.path if sidecar else "")


def _stamp_of(catalog: Catalog, row: Row) -> str:
    sidecar = catalog.translation(row)
    return _stamp(row.version, sidecar.version if sidecar else "")


def _stamp(version: str, sidecar_version: str) -> str:
    return version + sidecar_version


def _read_all(
    records: Sequence[tuple[Row, Source, list[Earlier]]], root: Path, screen: Screen, vocabulary: Vocabulary
) -> list[tuple[Source, list[Layer]]]:
    """Each step is taken for the whole batch before the next, which is a quarter quicker than a record at a time."""
    paths = [path for _row, s, earlier in records for path in (s.path, s.sidecar, *(e.path for e in earlier)) if path]
    read = {
        path: (version_of(stored), stored.record, stored.body)
        for path, stored in read_members(paths, root)
        if isinstance(stored, Stored)
    }
    files = {path: _File(version, *screen(record, body)) for path, (version, record, body) in read.items()}
    found = [_text_of(*record, files, vocabulary) for record in records]
    return [
        (source, [_layer(*span, texts) for spans in each for span, texts in spans.items()]) for source, each in found
    ]


def _text_of(
    row: Row, source: Source, earlier: list[Earlier], files: Mapping[str, _File], vocabulary: Vocabulary
) -> tuple[Source, list[Spans]]:
    """In each language. A file that has changed since the sweep, or is locked, gets a stamp that has it read again."""
    file, sidecar = files.get(source.path), files.get(source.sidecar)
    if not file or (source.sidecar and not sidecar):
        return source._replace(stamp=""), []
    kept = [(until, old) for until, path in earlier if (old := files.get(path))]
    versions = [Version(until, old.record, old.body, tags_of(old.record, vocabulary)) for until, old in kept]
    found = [_spans(editions([*versions, Version(PRESENT, file.record, file.body, row.tags)], vocabulary), set())]
    if sidecar and isinstance(file.record, Event) and isinstance(sidecar.record, Translation):
        chinese = Version(PRESENT, translated(file.record, sidecar.record), sidecar.body, row.tags)
        # What a translation leaves as it was is indexed once.
        found.append(_spans(editions([chinese], vocabulary), set().union(*found[0].values())))
    return source._replace(stamp=_stamp(file.version, sidecar.version if sidecar else "")), found


def _spans(found: Iterable[Edition], skipped: set[Passage]) -> Spans:
    spans = defaultdict(list)
    began: dict[tuple[str, Passage], str] = {}
    for day, passages in _with_end(found):
        standing = {key: began.pop(key, day) for key in passages if key[1] not in skipped}
        for (about, passage), since in began.items():
            spans[since, day, about].append(passage)
        began = standing
    return spans


def _with_end(found: Iterable[Edition]) -> Iterator[tuple[str, list[tuple[str, Passage]]]]:
    yield from ((edition.since.isoformat(), edition.passages) for edition in found)
    yield _FOREVER, []


def _layer(since: str, until: str, about: str, passages: list[Passage]) -> Layer:
    columns: dict[str, list[str]] = {"title": [], "labels": [], "prose": []}
    for role, words in passages:
        column = columns["labels" if role == "id" else role]
        column += [*keys(words), BREAK, *(ticker_keys(words) if role != "id" else ())]
    title, labels, prose = map(" ".join, columns.values())
    return Layer(since, until, about, title, labels, prose, json.dumps(passages, ensure_ascii=False))


class View:
    """It holds nothing that was written after `as_of`, and nothing about a restricted client."""

    def __init__(self, book: Book, as_of: date | None) -> None:
        self._book, self._catalog = book, book.catalog
        self._as_of = as_of
        self.past_day = past(book, as_of)
        self._day = (self.past_day or PRESENT).isoformat()

    def scores(self, phrases: Sequence[text_tables.Phrase]) -> dict[str, float]:
        """The BM25 of each record that holds any of the phrases, by id."""
        totals: dict[str, float] = defaultdict(float)
        layers = self._run(lambda connection: text_tables.scores(connection, phrases, self._day))
        for record, _about, score in self._allowed(layers):
            totals[record] += score
        return totals

    def rows(self, ids: Iterable[str]) -> list[Row]:
        return known_by(self._book, list(filter(None, map(self._catalog.by_id.get, ids))), self._as_of)

    def passages(self, rows: Sequence[Row]) -> dict[str, list[Passage]]:
        ids = [row.id for row in rows]
        found: dict[str, list[Passage]] = {name: [] for name in ids}
        layers = self._run(lambda connection: text_tables.passages(connection, ids, self._day))
        for record, _about, layer in self._allowed(layers):
            found[record] += map(Passage._make, json.loads(layer))
        return found

    def _allowed(self, layers: list[tuple[str, str, T]]) -> list[tuple[str, str, T]]:
        hidden, is_restricted = self._catalog.restricted, self._catalog.is_restricted
        if not hidden:
            return layers
        return [
            (record, about, value)
            for record, about, value in layers
            if record not in hidden and (about == record or not is_restricted(about))
        ]

    def _run(self, query: Callable[[Connection], T]) -> T:
        def work(connection: Connection) -> T:
            bring_up_to_date(self._book, self._catalog, connection)
            return query(connection)

        return self._book.text_database.run(work)
