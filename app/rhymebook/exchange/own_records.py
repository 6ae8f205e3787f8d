"""What is the user's own, as against the bundled library and vocabulary."""

from collections.abc import Callable
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

from rhymebook.bundled import is_bundled
from rhymebook.errors import Problem, RhymebookError
from rhymebook.i18n import _, ngettext
from rhymebook.index.book import Book
from rhymebook.index.catalog import Catalog
from rhymebook.index.rows import Row
from rhymebook.model.base import Record
from rhymebook.model.event import Translation
from rhymebook.progress import tracked
from rhymebook.storage.records import Stored

T = TypeVar("T")
Key = tuple[str, bool]  # an id, and whether this is its sidecar


def key_of(kind: str, record_id: str) -> Key:
    return record_id, kind == Translation.kind


def own_rows(catalog: Catalog) -> dict[Key, Row]:
    """Every readable file of the user's own: records of all kinds, and sidecars."""
    left_out = {row.path for row in catalog.unreadable}
    rows = (row for row in catalog.rows if row.path not in left_out and not is_bundled(row.path))
    return {key_of(row.kind, row.id): row for row in rows}


def own_records(
    book: Book, keep: Callable[[Stored[Record]], T], kind: str | None = None
) -> tuple[list[T], list[Problem]]:
    """What `keep` makes of each unrestricted record, oldest first, and the files that cannot be read."""
    catalog = book.catalog
    rows = [row for row in own_rows(catalog).values() if kind in (None, row.kind) and row.id not in catalog.restricted]
    records, left_out = [], [_left_out(row.path) for row in catalog.unreadable if not is_bundled(row.path)]
    for row in tracked(book.progress, sorted(rows, key=attrgetter("kind", "date", "id")), _("Exporting")):
        try:
            records.append(keep(book.read(Path(row.path))))
        except RhymebookError:
            left_out.append(_left_out(row.path))
    return records, left_out


def withheld(catalog: Catalog, kind: str | None = None) -> int:
    """How many of the user's records an export leaves out because they are restricted."""
    return sum(kind in (None, row.kind) and row.id in catalog.restricted for row in own_rows(catalog).values())


def withheld_in_words(count: int) -> str:
    if not count:
        return ""
    return ngettext(
        "{count} record is left out of the export, because it is about a restricted client.",
        "{count} records are left out of the export, because they are about a restricted client.",
        count,
    )


def _left_out(path: str) -> Problem:
    cause = _("This file could not be read and is left out.")
    return Problem("left-out", cause, _("“rhymebook validate” says why."), path=Path(path))
