"""Which decisions are waiting for their outcome, and a calendar of them."""

from datetime import UTC, date, datetime, timedelta

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.model.episode import Episode


def in_state(book: Book, *states: str, restricted: bool = False) -> list[Episode]:
    """The decisions that are draft, open, settled or archived, newest first."""
    return book.records(
        Episode, [row for row in book.catalog.of_kind(Episode.kind, restricted=restricted) if row.state in states]
    )


def scheduled(book: Book, as_of: date | None = None) -> list[Episode]:
    """The decisions with a review date that were still open on `as_of`, soonest first. Restricted ones count."""
    return book.records(Episode, [row for _day, row in _schedule(book, as_of)])


def due(book: Book, as_of: date | None = None) -> list[Episode]:
    last = (as_of or book.today()).isoformat()
    return book.records(Episode, [row for day, row in _schedule(book, as_of) if day <= last])


def _schedule(book: Book, as_of: date | None) -> list[tuple[str, Row]]:
    rows = book.catalog.of_kind(Episode.kind, restricted=True)
    waiting = list(book.facts([row for row in rows if row.state == "open"]))
    if as_of and as_of < book.today():
        settled, day = book.facts([row for row in rows if row.state == "settled"]), as_of.isoformat()
        waiting += [(row, facts) for row, facts in settled if facts.settled_on > day]
    dated = [(facts.review_on, row) for row, facts in waiting if facts.review_on]
    return sorted(dated, key=lambda pair: (pair[0], pair[1].id))


def calendar(book: Book) -> bytes:
    """An all-day entry for each review to come or overdue. Calendars are shared, so it holds ids and no user's text."""
    import icalendar

    result = icalendar.Calendar({"prodid": "-//Rhymebook//Reviews due//EN", "version": "2.0"})
    for episode in scheduled(book):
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
