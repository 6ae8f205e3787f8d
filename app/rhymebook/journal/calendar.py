"""Review dates as an iCalendar file."""

from datetime import UTC, datetime, timedelta

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.decisions import unfinished
from rhymebook.model.episode import Episode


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
