"""Renaming a series, together with what names it."""

from rhymebook.bundled import is_bundled
from rhymebook.errors import Problem
from rhymebook.index.book import Book
from rhymebook.journal.edit import edit, edit_settings, writing_to
from rhymebook.market.import_prices import STANDARD, misfits
from rhymebook.market.series_history import move_series
from rhymebook.market.stored_series import stored_values
from rhymebook.model.event import Event
from rhymebook.model.settings import Settings
from rhymebook.storage.config import SETTINGS_FILE


def rename_series(book: Book, name: str, new_name: str) -> tuple[str, list[Problem]]:
    """The series' new name, and warnings where its values do not fit that.

    The home index and the user's events follow it, unless it had a standard name: they mean that index still.
    """
    with writing_to(book):
        name, new_name = move_series(book, name, new_name)
        if name not in STANDARD:
            _follow(book, name, new_name)
    values = stored_values(book, new_name) if new_name in STANDARD else {}
    return new_name, list(misfits(new_name, values)) if values else []


def _follow(book: Book, name: str, new_name: str) -> None:
    if (book.settings.home_index or "").lower() == name.lower():
        edit_settings(book, Settings, SETTINGS_FILE, {"home_index": new_name})
    own = [row for row in book.catalog.of_kind(Event.kind, restricted=True) if not is_bundled(row.path)]
    for event in book.records(Event, own):
        changes: dict[str, object] = {"aftermath.index": new_name} if event.aftermath.index == name else {}
        if any(move.series == name for move in event.other_assets):
            moves = (move.as_json() for move in event.other_assets)
            changes["other_assets"] = [m | {"series": new_name} if m["series"] == name else m for m in moves]
        if changes:
            edit(book, event.id, changes)
