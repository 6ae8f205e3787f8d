"""The workspace as an assistant sees it.

Names are withheld as records are read, before anything is indexed, ranked, cut short or escaped. So any feature that
takes a `Book` can be given a `Screened` one, and what it cannot read it cannot give away.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from rhymebook.assistant.redaction import Redaction
from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.index.book import Book, Screen
from rhymebook.index.catalog import Catalog
from rhymebook.index.database import Database
from rhymebook.index.facts import Facts, facts_of
from rhymebook.index.indexer import Indexer
from rhymebook.index.rows import UNREADABLE, Row
from rhymebook.model.base import Record
from rhymebook.model.kinds import FOLDERS
from rhymebook.storage.records import Stored

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class _Shown(Stored[Record]):
    shown_body: str

    @property
    def body(self) -> str:
        return self.shown_body


@dataclass(frozen=True)
class _Kept:
    """What has been screened. It outlives a change to the files, so that only the changed records are screened again.

    The workspace's own text index holds the names. Searching it and masking the hits would still tell whose name was
    asked for, by which records came back; into `text` the names were never put.
    """

    text: Database = field(default_factory=lambda: Database(None, ""))
    rows: dict[Row, Row] = field(default_factory=dict)
    facts: dict[Row, Facts] = field(default_factory=dict)


class Screened(Book):
    """A reading copy of `source` at one moment, without restricted records and, unless allowed, without names."""

    def __init__(self, source: Book) -> None:
        super().__init__(source.root)
        self.source, self.redaction = source, Redaction(source)
        self._unscreened = source.indexer
        self._kept = _kept(source.indexer, self.redaction.fingerprint)
        self._catalog = Catalog(self._rows())

    @property
    def catalog(self) -> Catalog:
        return self._catalog

    @property
    def indexer(self) -> Indexer:
        return self._unscreened

    @property
    def screen(self) -> Screen:
        return self.redaction.with_body

    @property
    def text_database(self) -> Database:
        return self._kept.text

    def row(self, record_id: str) -> Row:
        """By id alone: a path could lead anywhere, and a file's name may be a client's."""
        if found := self.catalog.by_id.get(record_id.strip()) or self.catalog.by_id.get(record_id.strip().upper()):
            return found
        raise refusal("not-found", _("There is no record with this id."), _("Use an id that another tool has given."))

    def read(self, path: Path) -> Stored[Record]:
        stored = super().read(path)
        record, body = self.screen(stored.record, stored.body)
        return _Shown(record, stored.path, stored.document, stored.encoding, (), body)

    def row_of(self, path: str) -> Row:
        return self.redaction.row(self.source.row_of(path))

    def records(self, model: type[R], rows: Sequence[Row] | None = None) -> list[R]:
        return list(map(self.redaction.record, super().records(model, rows)))

    def facts(self, rows: Sequence[Row]) -> Iterator[tuple[Row, Facts]]:
        """From the screened records, or a filter by author or client would tell whether a name is in them."""
        kept = self._kept.facts
        fresh = {row.id: (row, facts) for row, facts in super().facts([row for row in rows if row not in kept])}
        for record in self.each_record(Record, [row for row, _facts in fresh.values()]):
            row, facts = fresh[record.id]
            kept[row] = facts_of(record, facts.wiki_links)
        return ((row, kept.get(row, Facts())) for row in rows)

    def titles(self, rows: Sequence[Row]) -> dict[str, str]:
        """From the screened records, since the index may have cut a title in the middle of a name."""
        return {record.id: record.heading for record in (*self.records(Record, rows), *self.events(rows))}

    def load(self, name: str | Path) -> Stored[Record]:
        return self.read(Path(self.row(str(name)).path))

    def _rows(self) -> list[Row]:
        """A folder that leads out of the workspace counts as unreadable."""
        folders = (self.root / name for name in FOLDERS)
        outside = tuple(str(folder) for folder in folders if not folder.resolve().is_relative_to(self.root))
        whole, kept = self.source.catalog, self._kept.rows
        rows = [row for row in whole.rows if row.id not in self.redaction.hidden]
        kept.update({row: self.redaction.row(row) for row in rows if row not in kept})
        return [Row(row.path, "", UNREADABLE) if row.path.startswith(outside) else kept[row] for row in rows]


@lru_cache(maxsize=1)
def _kept(_indexer: Indexer, _fingerprint: int) -> _Kept:
    """New whenever there is something else to withhold."""
    return _Kept()


def screened(book: Book) -> Screened:
    """Kept for as long as the files and the setting stay the same."""
    with book.steady():
        return book.catalog.derived((Screened, book.settings.assistant.client_names), lambda: Screened(book))
