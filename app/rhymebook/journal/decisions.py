"""The everyday steps of a decision: logging it, settling it, postponing it, and adding to it."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.attaching import attach, suffix_of
from rhymebook.journal.editing import add, edit
from rhymebook.model.base import Record
from rhymebook.model.dates import day_of
from rhymebook.model.episode import Episode
from rhymebook.model.fields import Fields, dig
from rhymebook.model.problem import RhymebookError, refusal, required
from rhymebook.storage.reader import Stored

LATE_AFTER = timedelta(days=3)

_SAME_AGAIN = (
    *("tags", "instruments", "action", "horizon", "events", "market_context.regime", "market_context.signals"),
    *("narrative.trigger", "narrative.analysis", "narrative.alternatives", "narrative.decision", "forecast.claim"),
)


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
    fields = episode.as_json()
    return {name: value for name in _SAME_AGAIN if (value := dig(fields, tuple(name.split("."))))}


def days_late(episode: Episode) -> int | None:
    """How long after the fact it was written down, where that is long enough for hindsight to creep in."""
    delay = day_of(episode.recorded_at) - episode.day if episode.recorded_at else timedelta()
    return delay.days if delay > LATE_AFTER else None


def settle(book: Book, episode_id: str, changes: Mapping[str, Any], *, version: str | None = None) -> Stored[Record]:
    if not str(changes.get("outcome.result") or "").strip():
        raise RhymebookError(required("outcome.result", _("Say what happened.")))
    return edit(book, episode_id, changes, version=version)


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
