"""Ids that tell no ending. ME_2007_A_SHARE_CRASH would tell an assistant, as of its first week, what was to come."""

import re
from datetime import date
from hashlib import sha256
from typing import Any

from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.index.rows_as_of import past
from rhymebook.model.as_of import hindsight_from
from rhymebook.model.event import Event

_WORD = re.compile(r"[A-Za-z0-9_]+(?:[.-][A-Za-z0-9_]+)*")


def with_stand_ins(book: Book, text: str, as_of: date | None) -> str:
    """An answer in which each event that could not yet be judged on that day goes by its date."""
    day = past(book, as_of)
    if not day:
        return text
    words = set(_WORD.findall(text))
    rows = {row.id: row for row in book.catalog.of_kind(Event.kind) if row.id in words}
    unfolding = [event.id for event in book.records(Event, list(rows.values())) if day < hindsight_from(event)]
    stand_ins = {name: _stand_in(rows[name]) for name in unfolding}
    return _WORD.sub(lambda word: stand_ins.get(word[0], word[0]), text)


def with_real_ids(book: Book, value: Any) -> Any:
    """A tool's arguments, with the event's own id wherever one of them is a stand-in."""
    if isinstance(value, dict):
        return {key: with_real_ids(book, item) for key, item in value.items()}
    if isinstance(value, list):
        return [with_real_ids(book, item) for item in value]
    catalog = book.catalog
    ids = catalog.derived(with_real_ids, lambda: {_stand_in(row): row.id for row in catalog.of_kind(Event.kind)})
    return ids.get(value.strip().upper(), value) if isinstance(value, str) else value


def _stand_in(row: Row) -> str:
    return f"ME_{row.date.replace('-', '_')}_{sha256(row.id.encode()).hexdigest()[:4].upper()}"
