"""Saves that an editor has undone, by writing a copy of the file that it had opened before them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from rhymebook.errors import Problem, RhymebookError, refusal
from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.journal.edit import BODY, commit, writing_to
from rhymebook.journal.merging import merged_text
from rhymebook.model.base import Record
from rhymebook.model.fields import Fields, differences, dig
from rhymebook.model.shape import shape_of
from rhymebook.storage.audit_log import LogEntry
from rhymebook.storage.records import Stored, parse_stored, read_as
from rhymebook.storage.store import changed_meanwhile


@dataclass(frozen=True)
class Overwritten:
    opened: Stored[Record]  # as the editor had it
    saved: Stored[Record]  # as Rhymebook last wrote it
    now: Stored[Record]

    @property
    def problem(self) -> Problem:
        changed = differences(_content(self.opened), _content(self.saved))
        shape, paths = shape_of(type(self.now.record)), [path for path in changed if path[-1] != "recorded_at"]
        fields = listed(_(shape.at(path).title) if shape.at(path).title else ".".join(path) for path in paths)
        cause = _("This file was saved from an older copy, which undid a later change to {fields}.", fields=fields)
        remedy = _(
            "Bring it back on the record's page, or from {path}. If it was meant, accept the edit under Evidence.",
            path="/".join(self.saved.path.parts[-3:]),
        )
        return Problem("overwritten", cause, remedy, self.now.path, severity="warning")

    @property
    def joined(self) -> Stored[Record] | None:
        """The file with the changes of both; None where they changed the same line."""
        now, text = self.now, merged_text(*(stored.document.text for stored in (self.opened, self.saved, self.now)))
        if text is None:
            return None
        line_end = "\r\n" if "\r\n" in now.document.text else "\n"
        with suppress(RhymebookError):
            return parse_stored(type(now.record), f"{text}\n".replace("\n", line_end), now.encoding, now.path)
        return None


def overwritten(book: Book, stored: Stored[Record], entries: Sequence[LogEntry] | None = None) -> Overwritten | None:
    """The latest run of logged edits of which the file, changed by hand since, has kept nothing."""
    entries = book.store.entries(stored.record.id) if entries is None else entries
    own = [entry for entry in entries if "part" not in entry and "after" in entry]
    if not own or own[-1]["after"] in (None, stored.version):
        return None
    found = None
    with suppress(RhymebookError):  # A version that is no longer kept ends the search.
        saved = after = _kept(book, stored, own[-1]["after"])
        for entry in reversed(own):
            if entry["op"] != "edit" or entry["after"] != after.version:
                break
            before = _kept(book, stored, entry["before"])
            if not _is_undone(_content(before), _content(after), _content(stored)):
                break
            found, after = Overwritten(before, saved, stored), before
    return found


def bring_back(book: Book, path: Path, version: str) -> Stored[Record]:
    """Join what was undone with what the editor changed. `version` is the one that was shown."""
    with writing_to(book):
        stored = book.load(path)
        found = overwritten(book, stored)
        if not found or stored.version != version:
            raise changed_meanwhile(path)
        joined = found.joined
        if not joined:
            cause = _("Both changed the same line, so they cannot be joined.")
            raise refusal("conflict", cause, _("Copy what you need from “File and history”."), path=path)
        return commit(book, stored, joined)


def _is_undone(before: Fields, after: Fields, now: Fields) -> bool:
    """None of what it changed stands, and some is exactly as before. Mending a typo in it is neither."""
    changed = [(dig(before, path), dig(after, path), dig(now, path)) for path in differences(before, after)]
    stands = any(new == present for _old, new, present in changed)
    return not stands and any(old == present for old, _new, present in changed)


def _content(stored: Stored[Record]) -> Fields:
    return {**stored.record.as_json(), BODY: stored.body}


def _kept(book: Book, stored: Stored[Record], version: str) -> Stored[Record]:
    return read_as(type(stored.record), book.store.version_path(stored.record.id, version))
