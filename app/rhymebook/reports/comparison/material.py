"""All that a report is written from."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rhymebook.bundled import is_bundled
from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.model.settings import Settings
from rhymebook.recall.query import Analogue, Query, Recall
from rhymebook.recall.rank import ended_higher, like
from rhymebook.reports.analogue_words import is_good_match
from rhymebook.reports.phrases import tag_names
from rhymebook.reports.plain_words import has_clause
from rhymebook.tags import Vocabulary

IN_DETAIL = 3  # analogues; also all that a client's handout holds


@dataclass(frozen=True)
class Material:
    recall: Recall
    own_decisions: list[Analogue]
    vocabulary: Vocabulary
    for_client: bool
    from_decision: bool  # whether the situation is taken from the journal
    by_distance: bool  # whether the analogues are in order of their figures, not of their scores
    settings: Settings
    bundled: frozenset[str]  # the ids of the events that come from the library
    unreadable_note: str

    @property
    def analogues(self) -> list[Analogue]:
        """Those that the document shows, in the page's order."""
        return self.leading if self.for_client else self.recall.analogues

    @property
    def leading(self) -> list[Analogue]:
        return self.recall.analogues[:IN_DETAIL]

    @property
    def nearest(self) -> Analogue:
        return self.recall.nearest or self.analogues[0]

    @property
    def events(self) -> list[Event]:
        return [analogue.record for analogue in self.analogues if isinstance(analogue.record, Event)]

    @property
    def close_events(self) -> list[Event]:
        return [a.record for a in self.analogues if self.is_close(a) and isinstance(a.record, Event)]

    @property
    def counter_example(self) -> Event | None:
        found = self.recall.counter_example
        return found.record if found and isinstance(found.record, Event) else None

    def is_close(self, analogue: Analogue) -> bool:
        return is_good_match(self.recall, analogue)

    def names(self, tags: Iterable[str]) -> str:
        return tag_names(tags, self.vocabulary)

    def can_say(self, tag: str) -> bool:
        """A client is told only what has plain words: the name of a user's own tag may be private."""
        return has_clause(tag) or not self.for_client

    def sayable_of_today(self, tags: Iterable[str]) -> list[str]:
        """A decision's tags may be about its client, so a handout made from one tells only of the periods."""
        return [] if self.for_client and self.from_decision else self.sayable(tags)

    def sayable(self, tags: Iterable[str]) -> list[str]:
        return [tag for tag in tags if self.can_say(tag)]

    def of_facets(self, tags: Iterable[str], *facets: str) -> list[str]:
        return [tag for tag in tags if tag in self.vocabulary.tags and self.vocabulary.tags[tag].facet in facets]


def gather(book: Book, query: Query, *, for_client: bool) -> Material:
    if for_client and query.among != "events":
        cause = _("A client's handout holds nothing from the journal.")
        raise refusal("journal-in-handout", cause, _("Compare with market events, or write the report for the desk."))
    with book.steady():
        record = book.load(query.record).record if query.record else None
        if record and record.id in book.catalog.restricted:
            cause = _("This decision is about a restricted client, so no report is made from it.")
            raise refusal("restricted", cause, _("Describe the market in your own words instead."))
        recall = like(book, query)
        nearest, fall = recall.odds.nearest, recall.odds.fall
        if not (recall.analogues or fall or (nearest and nearest.months)):
            cause = _("There is no good analogue, so there is no report.")
            raise refusal(
                "no-analogue", cause, _("Describe policy, inflation, valuations or how the market is moving.")
            )
        if for_client and not recall.counter_example:
            # To a client, "no period ended otherwise" would read as a promise.
            recall = replace(recall, counter_example=_dissenter(recall), one_sided=False)
        if query.among == "episodes":
            own = recall.analogues
        else:
            in_journal = replace(query, among="episodes", top=IN_DETAIL, min_age=None, type=None, region=None)
            own = [] if for_client else like(book, in_journal).analogues
        note = "" if for_client else book.unreadable_note()
        bundled = frozenset(row.id for row in book.catalog.of_kind(Event.kind) if is_bundled(row.path))
        by_distance = query.sort == "distance" and any(a.distance is not None for a in recall.analogues)
        from_decision = isinstance(record, Episode)
        return Material(
            recall, own, book.vocabulary, for_client, from_decision, by_distance, book.settings, bundled, note
        )


def _dissenter(recall: Recall) -> Analogue | None:
    """Where a handout's few periods ended alike, the next analogue that did not, lest the cut hide that ending."""
    endings = [ended_higher(a.record) if isinstance(a.record, Event) else None for a in recall.analogues]
    shown = set(endings[:IN_DETAIL]) - {None}
    if len(shown) != 1:
        return None
    return next((a for a, ending in zip(recall.analogues, endings, strict=True) if ending not in (None, *shown)), None)
