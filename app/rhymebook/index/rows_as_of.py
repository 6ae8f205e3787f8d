"""Which records a past day may see, and in which version."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from rhymebook.index.book import Book
from rhymebook.index.rows import UNREADABLE, Row
from rhymebook.index.versions import earlier_versions
from rhymebook.model.as_of import TIMELESS_KIND, record_as_of
from rhymebook.model.base import Record
from rhymebook.model.client import Client
from rhymebook.model.event import Event
from rhymebook.storage.records import Stored


def past(book: Book, as_of: date | None) -> date | None:
    """The day, if it is one on which less was known than now."""
    return as_of if as_of and as_of < book.today() else None


def known_by(book: Book, rows: Sequence[Row], as_of: date | None) -> list[Row]:
    """The rows that existed by then, each as it stood: `Book.records` and `Book.facts` give that version."""
    last, day = (as_of or date.max).isoformat(), past(book, as_of)
    if not day:
        return [row for row in rows if row.date <= last]
    rows = [row for row in rows if row.date <= last and row.kind != TIMELESS_KIND]
    with book.steady():
        versions = earlier_versions(book, rows)
        standing = {name: next((old for old in found if day < old.until), None) for name, found in versions.items()}
        if not any(standing.values()):
            return rows
        then = (_earlier(book, row, old.path) if (old := standing.get(row.id)) else row for row in rows)
        return [row for row in then if row and row.kind != TIMELESS_KIND]


def _earlier(book: Book, row: Row, path: str) -> Row | None:
    """None where that version names a restricted client. A record is still filed under the date that it has now."""
    old = book.catalog.derived((_earlier, path), lambda: book.row_of(path))
    if old.kind == UNREADABLE:
        return row
    return None if old.mentions and not row.mentions else old._replace(date=row.date)


def stored_as_of(book: Book, stored: Stored[Record], as_of: date | None) -> Stored[Record]:
    """The file's version of that day, whose record still holds what `record_as_of` withholds."""
    row = book.catalog.by_id.get(stored.record.id)
    then = known_by(book, [row], as_of) if row else []
    if not then or then[0] is row:
        return stored
    return replace(book.read(Path(then[0].path)), path=stored.path)


def client_as_of(book: Book, name: str, as_of: date | None) -> Client:
    """With the allocation that they had on that day, if any. Assessments have their own dates, so all are there."""
    stored = book.load_as(Client, name)
    then = stored_as_of(book, stored, as_of).record
    if isinstance(then, Client) and then.allocation.weights:
        return stored.record.model_copy(update={"allocation": then.allocation})
    return stored.record


def titles_as_of(book: Book, rows: Sequence[Row], as_of: date | None) -> dict[str, str]:
    """Each record's title on that day, by id: an event's early headline, a decision's title before any edit."""
    titles, day = book.titles(rows), past(book, as_of)
    if day:
        events = book.events([row for row in rows if row.kind == Event.kind])
        others = book.records(Record, known_by(book, [row for row in rows if row.kind != Event.kind], day))
        titles |= {record.id: record_as_of(record, day).heading for record in (*events, *others)}
    return titles
