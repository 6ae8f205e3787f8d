"""The id that a new record gets, and the place of its file."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import count
from pathlib import Path

from rhymebook.index.book import Book
from rhymebook.index.catalog import Catalog
from rhymebook.model.base import Record
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event, Translation
from rhymebook.storage.reader import SIDECAR

_PREFIXES = {"episode": "EP", "event": "ME", "pattern": "PT", "review": "RV", "client": "C", "entity": "EN"}


def is_taken(book: Book, catalog: Catalog, record_id: str) -> bool:
    """Ids are never reused, so a deleted record keeps its own."""
    return record_id in catalog.by_id or book.store.history_folder(record_id).exists()


def free_ids(book: Book, catalog: Catalog, model: type[Record], day: date | None, heading: str = "") -> Iterator[str]:
    """EP_2024_08_15_001, ME_2022_FED_HIKE, PT_001 or C001 and onwards, with the device's mark in a shared workspace.

    A client never gets an id that decisions already name: they would become this client's.
    """
    mark = book.store.device_mark()
    named = {name for row in catalog.rows for name in row.people} if model is Client else set()
    for name in (stem + mark for stem in _numbered(model, day, heading)):
        is_used = name.casefold() in named or is_taken(book, catalog, name)
        if not (is_used or usual_path(book, model, name, day).exists()):
            yield name


def _numbered(model: type[Record], day: date | None, heading: str) -> Iterator[str]:
    stem, gap = _PREFIXES[model.kind], "" if model is Client else "_"
    words = re.findall("[A-Z0-9]+", heading.upper())[:4] if model is Event else []
    if day and words:
        stem += f"_{day.year:04}_{'_'.join(words)[:40]}"
    elif day:
        stem += f"_{day.isoformat().replace('-', '_')}"
    return (stem if words and number == 1 else f"{stem}{gap}{number:03}" for number in count(1))


def usual_path(book: Book, model: type[Record], record_id: str, day: date | None) -> Path:
    year = str(day.year) if model is Episode and day else ""
    return book.root / model.folder / year / (record_id + (SIDECAR if model is Translation else ".md"))
