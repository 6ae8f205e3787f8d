"""Check events' figures against a folder of series, and fill in those of the user's own events."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rhymebook.bundled import is_bundled
from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.edit import edit
from rhymebook.market.event_figures import figures, own_figures
from rhymebook.market.series import FOLDER, SeriesFolder
from rhymebook.model.event import Event
from rhymebook.model.fields import dig
from rhymebook.progress import tracked


@dataclass(frozen=True)
class Recomputed:
    id: str
    compared: int  # how many figures the series gave
    differences: dict[str, tuple[Any, Any]]  # by dotted field: as stored, as computed
    written: bool


def recompute(book: Book, folder: Path | None, names: Sequence[str] = (), *, write: bool = False) -> list[Recomputed]:
    """Compare the named events, or all. With `write`, the user's own get the computed figures; bundled ones never."""
    series = SeriesFolder(folder or book.root / FOLDER)
    if not series.names():
        remedy = _("A series has the columns date and value. Bring other files in with “rhymebook data import”.")
        raise refusal("no-series", _("There are no series in this folder."), remedy, path=series.folder)
    results = []
    names = names or [row.path for row in book.catalog.of_kind(Event.kind)]
    for name in tracked(book.progress, names, _("Computing figures")):
        stored = book.load_as(Event, name)
        is_own = not is_bundled(stored.path)
        computed = own_figures(book, stored.record) if is_own and not folder else figures(stored.record, series)
        differences = _differences(stored.record, computed)
        written = write and bool(differences) and is_own
        if written:
            edit(book, stored.path, computed, version=stored.version)
        results.append(Recomputed(stored.record.id, len(computed), differences, written))
    return results


def newer_figures(book: Book, event: Event) -> dict[str, Any]:
    """The changes that would bring an event's figures in line with the workspace's series."""
    return {field: computed for field, (_stored, computed) in _differences(event, own_figures(book, event)).items()}


def _differences(event: Event, computed: dict[str, Any]) -> dict[str, tuple[Any, Any]]:
    fields = event.as_json()
    pairs = {field: (dig(fields, tuple(field.split("."))), value) for field, value in computed.items()}
    return {field: pair for field, pair in pairs.items() if pair[0] != pair[1]}
