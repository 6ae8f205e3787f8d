"""The records that a question may be answered with, and what either method says of one."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple, TypeVar

from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.index.rows_as_of import known_by
from rhymebook.model.as_of import hindsight_from
from rhymebook.model.dates import add_months
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.model.regimes import regime_of
from rhymebook.recall.query import MIN_AGE, Query
from rhymebook.recall.situation import read_situation

T = TypeVar("T")

TIE_DIGITS = 12  # of a score, so that the last bit of a sum decides no tie


class Match(NamedTuple):
    row: Row
    score: float
    by_tags: float
    by_text: float
    by_time: float


def places_by_tag(rows: Iterable[Row], only: set[str] | None = None) -> dict[str, list[int]]:
    """Where the rows with each tag stand: for every tag that one has, or for `only` some."""
    places = defaultdict(list)
    for place, row in enumerate(rows):
        if only is None or not only.isdisjoint(row.tags):
            for tag in row.tags if only is None else only.intersection(row.tags):
                places[tag].append(place)
    return dict(places)


class Scope:
    """One question: its situation, its day and its filters."""

    def __init__(self, book: Book, query: Query) -> None:
        self.book, self.query, self.now = book, query, read_situation(book, query)
        self.as_of = query.as_of or book.today()
        self.is_past = self.as_of < book.today()
        self.of_events = query.among == "events"
        # The last day on which a record is old enough to be an analogue.
        self.old_by = add_months(self.as_of, -(MIN_AGE[query.among] if query.min_age is None else query.min_age))
        self.is_filtered = bool(query.type or (query.region and self.of_events))

    def prepared(self, make: Callable[[Book, list[Row]], T]) -> T:
        """What `make` works out from the records of the kind asked about, less drafts. Some may be after the day."""
        book, kind = self.book, Event.kind if self.of_events else Episode.kind

        def made(rows: list[Row]) -> T:
            return make(book, [row for row in rows if row.state != "draft"])

        if self.is_past and not self.of_events:  # Decisions are matched by the tags that they had then.
            return made(known_by(book, book.catalog.of_kind(kind), self.as_of))
        return book.catalog.derived((make, kind), lambda: made(book.catalog.of_kind(kind)))

    def is_known(self, row: Row) -> bool:
        """Whether it had happened by the day, and is not itself the present."""
        return row.date <= self.as_of.isoformat() and row.id != self.now.record

    def passes_filters(self, row: Row) -> bool:
        query = self.query
        if not self.of_events:
            return not query.type or row.type == self._regime
        if query.type and (row.type != query.type.lower() or (self.is_past and row.id not in self._judged)):
            return False
        return not query.region or row.region == query.region.upper()

    @cached_property
    def _regime(self) -> str | None:
        return regime_of(self.query.type)

    @cached_property
    def _judged(self) -> set[str]:
        """The events whose type could be known by the day, since it tells how they ended."""
        return {event.id for event in self.book.records(Event) if hindsight_from(event) <= self.as_of}
