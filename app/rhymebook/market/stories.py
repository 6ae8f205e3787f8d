"""The named events that tell the story of a fall, or of a month, which a rule has found."""

from datetime import date, timedelta

from rhymebook.index.book import Book
from rhymebook.index.rows_as_of import known_by, past
from rhymebook.market.falls import Case
from rhymebook.model.as_of import record_as_of
from rhymebook.model.dates import add_months, range_end
from rhymebook.model.event import Event

MARGIN = timedelta(days=7)  # before a fall's peak and after its low
USUAL_MONTHS = 6  # that an event lasts, where its end is not known

_RISING = {"rally", "recovery", "bubble", "calm"}
_NEIGHBOURS = {"HK": ("CN", "EM"), "UK": ("EU",)}


def end_of(event: Event) -> date:
    return range_end(event.time_range or "") or add_months(event.day, USUAL_MONTHS)


class Stories:
    """The events of one market and of the world, as they were known on a day."""

    def __init__(self, book: Book, market: str | None, as_of: date) -> None:
        regions = {market, "GLOBAL", *_NEIGHBOURS.get(market or "", ())}
        rows = [row for row in known_by(book, book.catalog.of_kind(Event.kind), as_of) if row.region in regions]
        events = book.events(rows[::-1])
        self._events = [record_as_of(event, as_of) for event in events] if past(book, as_of) else events
        self._as_of = as_of

    def of_fall(self, case: Case) -> list[Event]:
        """Oldest first, those that began between its peak and its low, or whose own fall had its low there."""
        start, end = case.peak - MARGIN, case.low + MARGIN if case.low else self._as_of
        return [
            event
            for event in self._events
            if event.type.lower() not in _RISING
            and (start <= event.day <= end or case.reached <= (event.aftermath.fall_low_on or date.min) <= end)
        ]

    def under_way(self, first: date, last: date) -> list[Event]:
        """Newest first, those that had begun by one day and were not over before another."""
        return [event for event in reversed(self._events) if event.day <= last and first <= end_of(event)]
