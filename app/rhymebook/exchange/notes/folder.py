"""Importing a folder of notes, which are only read."""

import hashlib
import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath

from rhymebook.errors import RhymebookError, refusal
from rhymebook.exchange.batch import Batch, Import, Item, State, batch, reason_for, reason_of
from rhymebook.exchange.notes.entries import Decision, decisions_in
from rhymebook.exchange.spreadsheet import Entry, state_of
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.model.episode import Episode
from rhymebook.model.fields import normalised, with_changes
from rhymebook.progress import tracked
from rhymebook.storage import freeze
from rhymebook.storage.encoding import decode
from rhymebook.storage.files import read_bytes, reading, too_large
from rhymebook.text import composed, fold_spaces

MAX_NOTES = 20_000
MAX_NOTE_BYTES = 2**20
MAX_DECISIONS = 2_000  # in one note
SUFFIXES = (".md", ".markdown", ".txt")

Notes = Mapping[str, Callable[[], bytes]]  # how to read each, by its path from the folder's own name on
Story = tuple[object, ...]


@dataclass(frozen=True)
class NotesImport(Import):
    """An item's `sheet` is its note's path within the folder."""

    has_ambiguous_dates: bool = False


def notes_in(book: Book, place: Path) -> Notes:
    """The notes in a folder and below it, or one note. A workspace within the folder is left out."""
    place = place.resolve()
    paths = islice(_walk(place, book.root), MAX_NOTES + 1) if place.is_dir() else [place]
    top = (place if place.is_dir() else place.parent).parent
    return {path.relative_to(top).as_posix(): partial(read_bytes, path, MAX_NOTE_BYTES) for path in paths}


def _walk(folder: Path, workspace: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        with reading(Path(error.filename)):
            raise error

    for parent, folders, files in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if _is_shown(name) and Path(parent, name) != workspace]
        yield from (Path(parent, name) for name in files if _is_a_note(name))


def _is_shown(name: str) -> bool:
    return not name.startswith((".", "__MACOSX"))


def _is_a_note(name: str) -> bool:
    return name.lower().endswith(SUFFIXES) and all(map(_is_shown, name.split("/")[1:] or [name]))


def import_notes(book: Book, notes: Notes, *, dry_run: bool = False, day_first: bool | None = None) -> NotesImport:
    """Add each decision in the notes that the journal does not hold yet. A dry run is the preview."""
    if len(notes) > MAX_NOTES:
        cause = _("The folder holds more than {count:,} notes.", count=MAX_NOTES)
        raise refusal("too-many-notes", cause, _("Import its folders one at a time."))
    names = sorted(filter(_is_a_note, notes))
    if not names:
        raise refusal(
            "no-notes", _("The folder holds no Markdown notes."), _("Check the path, and unpack a zip file first.")
        )
    with book.steady():
        reader = _Reader(book, day_first)
        found = [
            part
            for name in tracked(book.progress, names, _("Reading the notes"))
            for part in reader.read(name, notes[name])
        ]
    with batch(book, dry_run=dry_run) as adding:
        days = {part.entry.episode.day.isoformat() for part in found if isinstance(part, _Read)}
        rows = [row for row in adding.catalog.of_kind(Episode.kind, restricted=True) if row.date in days]
        stories = {_story(episode): episode.id for episode in book.each_record(Episode, rows)}
        items: list[Item] = [
            _added(adding, part, stories) if isinstance(part, _Read) else part
            for part in tracked(book.progress, found, _("Importing"))
        ]
    return NotesImport(items, dry_run, passed_over=reader.passed_over, has_ambiguous_dates=reader.has_ambiguous_dates)


@dataclass(frozen=True)
class _Read:
    entry: Entry
    file: str
    line: int


class _Reader:
    def __init__(self, book: Book, day_first: bool | None) -> None:
        self.book, self.day_first = book, day_first
        self.passed_over: list[str] = []
        self.has_ambiguous_dates = False

    def read(self, name: str, load: Callable[[], bytes]) -> Iterator[_Read | Item]:
        path = PurePosixPath(composed(name.encode(errors="replace").decode()))
        file = str(path).partition("/")[2] or path.name
        try:
            decisions = _decisions(load(), path)
        except RhymebookError as error:
            yield self._refused(error, file, 1)
            return
        self.passed_over += [] if decisions else [file]
        ids: set[str] = set()
        for decision in decisions:
            try:
                fields, body, remark = decision.read(self.book, self.day_first)
                episode = normalised(Episode, with_changes(Episode, {Episode.id_field: "new"}, fields))
            except RhymebookError as error:
                yield self._refused(error, file, decision.line)
                continue
            ids.add(new_id := next(name for name in _ids(episode, decision) if name not in ids))
            yield _Read(Entry(episode.model_copy(update={Episode.id_field: new_id}), body, remark), file, decision.line)

    def _refused(self, error: RhymebookError, file: str, line: int) -> Item:
        self.has_ambiguous_dates |= error.problems[0].code == "ambiguous-date"
        return Item(Episode.kind, "", "refused", reason_of(error), error.problems[0].line or line, file)


def _decisions(data: bytes, path: PurePosixPath) -> list[Decision]:
    if len(data) > MAX_NOTE_BYTES:
        raise too_large(Path(path), MAX_NOTE_BYTES)
    decisions = decisions_in(decode(data)[0], path)
    if len(decisions) > MAX_DECISIONS:
        cause = _("The note holds more than {count:,} decisions.", count=MAX_DECISIONS)
        raise refusal("too-many-decisions", cause, _("Split it, or keep long material elsewhere."))
    return decisions


def _ids(episode: Episode, decision: Decision) -> Iterator[str]:
    """Made of the day and the note's place, so that a note finds its episode again though either was edited."""
    for number in range(MAX_DECISIONS):
        place = f"{episode.day}/{decision.path.parent.name}/{decision.path.stem}/{number}"
        yield f"EP_{episode.day:%Y_%m_%d}_{hashlib.sha256(place.encode()).hexdigest()[:8].upper()}"


def _story(episode: Episode) -> Story:
    """By this a note finds its episode after it has been moved or renamed."""
    told = episode.narrative.trigger or "", episode.narrative.decision or episode.heading
    return episode.day, *map(fold_spaces, told), *sorted(episode.clients)


def _added(adding: Batch, read: _Read, stories: dict[Story, str]) -> Item:
    entry, episode = read.entry, read.entry.episode
    state: State = state_of(adding, entry)
    if state == "new" and _story(episode) in stories:
        state, episode = "present", episode.model_copy(update={Episode.id_field: stories[_story(episode)]})
    elif state == "new":
        try:
            adding.add(freeze.stamped(episode, adding.signature), entry.body)
        except RhymebookError as error:
            return Item(Episode.kind, "", "refused", reason_of(error), read.line, read.file)
        stories[_story(episode)] = episode.id
    reason = entry.remark if state == "new" else reason_for(state)
    return Item(Episode.kind, episode.id, state, reason, read.line, read.file, episode, entry.body)
