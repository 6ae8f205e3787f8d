"""The records of one kind, laid out as arrays for ranking."""

from functools import cached_property
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from rhymebook.index.book import Book
from rhymebook.index.catalog import Catalog
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.recall.tag_table import TagTable
from rhymebook.recall.variety import crises
from rhymebook.recall.wording import Wording


class Corpus:
    """Rows are in the order that breaks ties: newer first, then the smaller id."""

    def __init__(self, book: Book, catalog: Catalog, kind: str) -> None:
        self._book, self._catalog = book, catalog
        by_id = sorted([row for row in catalog.of_kind(kind) if row.state != "draft"], key=attrgetter("id"))
        self.rows = sorted(by_id, key=attrgetter("date"), reverse=True)
        self.days = np.array([row.date for row in self.rows], dtype="datetime64[D]")
        self.years = self.days.astype("datetime64[Y]").astype(np.int64) + 1970
        self.tags = TagTable(self.rows, book.vocabulary)
        self._wordings: dict[str, Wording] = {}

    @cached_property
    def positions(self) -> dict[str, int]:
        return {row.id: position for position, row in enumerate(self.rows)}

    @cached_property
    def types(self) -> NDArray[np.str_]:
        return np.array([row.type for row in self.rows], dtype=str)

    @cached_property
    def regions(self) -> NDArray[np.str_]:
        return np.array([row.region for row in self.rows], dtype=str)

    @cached_property
    def phases(self) -> dict[str, set[str]]:
        return crises(self._book.records(Event, self.rows), self._catalog)

    def wording(self, language: str) -> Wording:
        if language not in self._wordings:
            events = {event.id: event for event in self._book.events(self.rows, language)}
            self._wordings[language] = Wording([events.get(row.id) for row in self.rows])
        return self._wordings[language]


def corpus_of(book: Book, among: str) -> Corpus:
    catalog, kind = book.catalog, Event.kind if among == "events" else Episode.kind
    return catalog.derived((Corpus, kind), lambda: Corpus(book, catalog, kind))
