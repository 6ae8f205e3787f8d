"""The everyday steps of a decision: logging it, seeing that it is due, settling, postponing and adding to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from rhymebook.errors import RhymebookError, refusal, required
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.index.rows_as_of import known_by, past
from rhymebook.journal.attachments import attach, suffix_of
from rhymebook.journal.edit import add, edit
from rhymebook.model.base import Record
from rhymebook.model.dates import day_of
from rhymebook.model.episode import Episode
from rhymebook.model.fields import Fields, dig
from rhymebook.model.shape import shape_of
from rhymebook.model.values import Mark
from rhymebook.storage.records import Stored

LATE_AFTER = timedelta(days=3)


def log(
    book: Book, changes: Mapping[str, Any], files: Mapping[str, bytes] | None = None, *, reason: str | None = None
) -> Stored[Episode]:
    """Write a new decision, with attachments by their names. Nothing is written unless all of it can be."""
    claim, probability = (changes.get(f"forecast.{name}") not in (None, "") for name in ("claim", "probability"))
    if probability and not claim:
        cause = _("A probability needs a claim.")
        raise refusal("half-forecast", cause, _("Say what you think will happen."), field="forecast.claim")
    for name, data in (files or {}).items():
        suffix_of(name, data)
    stored = add(book, Episode, changes, reason=reason)
    for name, data in (files or {}).items():
        attach(book, stored.record.id, name, data)
    return book.load_as(Episode, stored.path) if files else stored


def another_like(episode: Episode) -> Fields:
    """The dotted fields with which a similar decision starts: never the client, the probability or the outcome."""
    fields, shape = episode.as_json(), shape_of(Episode)
    repeated = [path for path, _leaf in shape.leaves() if Mark.REPEATED in shape.marks_on(path)]
    return {".".join(path): dig(fields, path) for path in repeated if dig(fields, path)}


def days_late(episode: Episode) -> int | None:
    """How long after the fact it was written down, where that is long enough for hindsight to creep in."""
    delay = day_of(episode.recorded_at) - episode.day if episode.recorded_at else timedelta()
    return delay.days if delay > LATE_AFTER else None


def settle(
    book: Book, episode_id: str, changes: Mapping[str, Any], *, reason: str | None = None, version: str | None = None
) -> Stored[Record]:
    if not str(changes.get("outcome.result") or "").strip():
        raise RhymebookError(required("outcome.result", _("Say what happened.")))
    return edit(book, episode_id, changes, reason=reason, version=version)


def postpone(book: Book, episode_id: str, days: int) -> date:
    """Move the review to `days` from today."""
    day = book.today() + timedelta(days=days)
    edit(book, episode_id, {"review_on": day})
    return day


def add_addendum(book: Book, episode_id: str, text: str) -> None:
    if not text.strip():
        raise RhymebookError(required("addenda"))
    with book.store.locked():
        signature = book.signature()
        earlier = book.load_as(Episode, episode_id).record.as_json().get("addenda", [])
        edit(book, episode_id, {"addenda": [*earlier, {"at": signature.at, "by": signature.by, "text": text}]})


@dataclass(frozen=True)
class Unfinished:
    """Restricted decisions count: they are the user's to look after."""

    due: list[Row]  # soonest first, like `coming`
    coming: list[Row]
    undated: list[Row]
    drafts: list[Row]


def unfinished(book: Book, as_of: date | None = None) -> Unfinished:
    """The decisions that were still open on `as_of`, by their review dates."""
    rows, day = book.catalog.of_kind(Episode.kind, restricted=True), (as_of or book.today()).isoformat()
    rows = known_by(book, rows, as_of) if past(book, as_of) else rows
    waiting = list(book.facts([row for row in rows if row.state == "open"]))
    if past(book, as_of):  # A file with no history has only its stamp to go by.
        settled = book.facts([row for row in rows if row.state == "settled"])
        waiting += [(row, facts) for row, facts in settled if facts.settled_on > day]
    dated = sorted((facts.review_on, row.id, row) for row, facts in waiting if facts.review_on)
    return Unfinished(
        [row for review_on, _id, row in dated if review_on <= day],
        [row for review_on, _id, row in dated if review_on > day],
        [row for row, facts in waiting if not facts.review_on],
        [row for row in rows if row.state == "draft"],
    )


def due(book: Book, as_of: date | None = None) -> list[Episode]:
    return book.records(Episode, unfinished(book, as_of).due)
