"""Adding and changing records, and the id and the file that a new one gets."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any, TypeVar, cast

from rhymebook.bundled import is_bundled
from rhymebook.clients.suitability import with_suitability
from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.catalog import Catalog
from rhymebook.model.base import Record, Section
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event, Translation
from rhymebook.model.fields import differences, normalised, with_changes
from rhymebook.model.shape import shape_of
from rhymebook.storage import freeze
from rhymebook.storage.encoding import encode
from rhymebook.storage.records import SIDECAR, Stored, read_as, read_record
from rhymebook.storage.store import Change, changed_meanwhile, kept_ids
from rhymebook.storage.yaml_write import edited, written
from rhymebook.text import fold_name

R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=Section)

BODY = "body"  # among changes, stands for the Markdown below the front matter

_PREFIXES = {"episode": "EP", "event": "ME", "pattern": "PT", "review": "RV", "client": "C", "entity": "EN"}


def add(book: Book, model: type[R], changes: Mapping[str, Any], *, reason: str | None = None) -> Stored[R]:
    """Write a new record from dotted fields. It gets an id and, where it has none, the present time."""
    with writing_to(book):
        return put(book, drafted(book, model, changes, reason), str(changes.get(BODY) or ""))


def drafted(book: Book, model: type[R], changes: Mapping[str, Any], reason: str | None = None) -> R:
    """The record that `add` would write, with its id and the write rules applied. Nothing is written."""
    signature = book.signature(reason)
    fields = with_changes(model, {}, _without_body(changes))
    if model is Episode:
        fields.setdefault("timestamp", signature.at)
    record = freeze.stamped(normalised(model, {model.id_field: "new", **fields}), signature)
    record = _with_figures(book, None, with_suitability(book, None, record, signature))
    if model.id_field in fields:
        return record
    names = free_ids(book, book.catalog, model, record.day, record.heading)
    return record.model_copy(update={model.id_field: next(names)})


def put(book: Book, record: R, body: str = "") -> Stored[R]:
    """Write a whole record as it is, under its own id, which must be free."""
    with book.store.locked():
        if is_taken(book, book.catalog, record.id):
            raise id_taken(record)
        return commit(book, None, new_file(book, record, body))


def id_taken(record: Record) -> RhymebookError:
    cause = _("The id {id} is in use, or has been.", id=record.id)
    return refusal("id-taken", cause, _("Choose another."), field=record.id_field)


def new_file(book: Book, record: R, body: str) -> Stored[R]:
    return written(record, body, usual_path(book, type(record), record.id, record.day))


@contextmanager
def writing_to(book: Book) -> Iterator[None]:
    """Take the lock, and then look at the files afresh, once for all the reads before a write."""
    book.prepare()
    with book.store.locked(), book.steady():
        book.look_again()
        yield


def _without_body(changes: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in changes.items() if name != BODY}


def edit(
    book: Book, name: str | Path, changes: Mapping[str, Any], *, reason: str | None = None, version: str | None = None
) -> Stored[Record]:
    """Change dotted fields. With the `version` that was shown to the user, refuse if the file has changed since."""
    with writing_to(book):
        stored = book.load(name)
        if version and version != stored.version:
            raise changed_meanwhile(stored.path)
        new = revised(book, stored, changes, reason)
        if new.version != stored.version and is_bundled(stored.path):
            stored = _own_copy(book, stored)
        return commit(book, stored, replace(new, path=stored.path))


def revised(book: Book, stored: Stored[S], changes: Mapping[str, Any], reason: str | None = None) -> Stored[S]:
    """The file as it would be after `changes`, with the write rules applied. Nothing is written."""
    model = type(stored.record)
    fields = with_changes(model, stored.record.as_json(), _without_body(changes))
    signature = book.signature(reason)
    record = freeze.permitted(stored.record, normalised(model, fields), signature)
    record = _with_figures(book, stored.record, with_suitability(book, stored.record, record, signature))
    return edited(stored, record, str(changes.get(BODY, stored.body) or ""))


def _with_figures(book: Book, old: S | None, new: S) -> S:
    if not isinstance(new, Event):
        return new
    from rhymebook.market.event_figures import with_figures  # It loads pandas, which a decision does not wait for.

    return cast(S, with_figures(book, cast(Event | None, old), new))


def commit(book: Book, old: Stored[S] | None, new: Stored[S]) -> Stored[S]:
    if old and old.version == new.version:
        return old
    # The log names our own fields only: a key of the user's could be a client's name.
    known = [path for path, _shape in shape_of(type(new.record)).leaves()]
    changed = list(differences(old.record.as_json(), new.record.as_json())) if old else []
    fields = [".".join(path) for path in known if any(other[: len(path)] == path for other in changed)]
    fields += [BODY] if old and old.body != new.body else []
    record_id = new.record.id if isinstance(new.record, Record) else new.path.name
    data = encode(new.document.text, new.encoding)
    write(book, Change("edit" if old else "create", record_id, new.path, old.version if old else None, data, fields))
    return new


def write(book: Book, change: Change) -> None:
    book.store.commit(change, book.signature().by)
    book.look_again()


def _own_copy(book: Book, stored: Stored[Record]) -> Stored[Record]:
    """Copy a bundled event into the workspace with its sidecar; a sidecar can be copied alone."""
    sources = [stored]
    row = book.catalog.by_id[stored.record.id]
    if isinstance(stored.record, Event) and (sidecar := book.catalog.translation(row)) and is_bundled(sidecar.path):
        sources.append(read_record(Path(sidecar.path)))
    copies = [commit(book, None, replace(s, path=book.root / Event.folder / s.path.name)) for s in sources]
    return copies[0]


def translate(book: Book, event_id: str, changes: Mapping[str, Any], *, version: str | None = None) -> Stored[Record]:
    """Change an event's Chinese sidecar, making one where there is none."""
    with writing_to(book):
        event = book.load_as(Event, event_id)
        if sidecar := book.catalog.translation(book.catalog.by_id[event.record.id]):
            return edit(book, Path(sidecar.path), changes, version=version)
        folder = book.root / Event.folder if is_bundled(event.path) else event.path.parent
        blank = written(Translation(event_id=event.record.id), "", folder / (event.path.stem + SIDECAR))
        return commit(book, None, revised(book, blank, changes))


def edit_settings(book: Book, model: type[S], file_name: str, changes: Mapping[str, Any]) -> S:
    """Change one of the workspace's YAML files, which keeps its comments."""
    path = book.root / file_name
    with book.store.locked():
        old = read_as(model, path) if path.exists() else None
        return commit(book, old, revised(book, old or written(model(), "", path), changes)).record


def is_taken(book: Book, catalog: Catalog, record_id: str) -> bool:
    """Ids are never reused, so a deleted record keeps its own. To Windows and macOS, case makes no other name."""
    used = catalog.derived(is_taken, lambda: set(map(fold_name, (*catalog.by_id, *kept_ids(book.root)))))
    return fold_name(record_id) in used or book.store.history_folder(record_id).exists()


def free_ids(book: Book, catalog: Catalog, model: type[Record], day: date | None, heading: str = "") -> Iterator[str]:
    """EP_2024_08_15_001, ME_2022_FED_HIKE, PT_001 or C001 and onwards, with a mark on any but the first device.

    A client never gets an id that decisions already name: they would become this client's.
    """
    mark = book.store.device_mark()
    named = {name for row in catalog.rows for name in row.people} if model is Client else set()
    for name in (stem + mark for stem in _numbered(model, day, heading)):
        is_used = fold_name(name) in named or is_taken(book, catalog, name)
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
