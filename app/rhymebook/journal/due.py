"""Which decisions are waiting for their outcome, and a calendar of them."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.model.episode import Episode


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
    waiting = list(book.facts([row for row in rows if row.state == "open"]))
    if as_of and as_of < book.today():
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


def calendar(book: Book) -> bytes:
    """An all-day entry for each review to come or overdue. Calendars are shared, so it holds ids and no user's text."""
    import icalendar

    result = icalendar.Calendar({"prodid": "-//Rhymebook//Reviews due//EN", "version": "2.0"})
    found = unfinished(book)
    for episode in book.each_record(Episode, found.due + found.coming):
        day = episode.review_on or episode.day
        entry = icalendar.Event()
        entry.add("uid", f"{episode.id}@rhymebook")  # Stable, so that importing again moves it.
        entry.add("dtstamp", datetime.now(UTC))
        entry.add("dtstart", day)
        entry.add("duration", timedelta(days=1))
        entry.add("summary", _("Review decision {id}", id=episode.id))
        entry.add("description", _("Decided on {date}. Settle it in Rhymebook.", date=episode.day))
        result.add_component(entry)
    return bytes(result.to_ical())
