"""Review dates as an iCalendar file."""

from collections import Counter
from datetime import UTC, datetime, timedelta

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.decisions import unfinished
from rhymebook.model.episode import Episode
from rhymebook.storage.origin import origin_of

_NO_ENTRY = """BEGIN:VTIMEZONE
TZID:UTC
BEGIN:STANDARD
DTSTART:19700101T000000
TZOFFSETFROM:+0000
TZOFFSETTO:+0000
END:STANDARD
END:VTIMEZONE"""


def calendar(book: Book) -> bytes:
    """An all-day entry for each review to come or overdue. Calendars are shared, so it holds ids and no user's text."""
    import icalendar

    result = icalendar.Calendar({"prodid": "-//Rhymebook//Reviews due//EN", "version": "2.0"})
    found, journal = unfinished(book), origin_of(book.root).journal
    moves = Counter(entry["id"] for entry in book.store.entries() if "review_on" in entry.get("fields", ()))
    for episode in book.each_record(Episode, found.due + found.coming):
        day = episode.review_on or episode.day
        entry = icalendar.Event()
        entry.add("uid", f"{episode.id}@{journal}.rhymebook")  # Stable, so that importing again moves it.
        entry.add("sequence", moves[episode.id])
        entry.add("dtstamp", datetime.now(UTC))
        entry.add("dtstart", day)
        entry.add("duration", timedelta(days=1))
        entry.add("summary", _("Review decision {id}", id=episode.id))
        entry.add("description", _("Decided on {date}. Settle it in Rhymebook.", date=episode.day))
        result.add_component(entry)
    if not result.subcomponents:  # RFC 5545 allows no calendar without a component.
        result.add_component(icalendar.Timezone.from_ical(_NO_ENTRY))
    return bytes(result.to_ical())
