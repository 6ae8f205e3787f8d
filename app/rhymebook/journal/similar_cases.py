"""What the journal has to say about a decision that is still being written."""

from dataclasses import dataclass

from rhymebook.index.book import Book
from rhymebook.journal.patterns import Evidence, applying
from rhymebook.recall.query import Analogue, Query
from rhymebook.recall.rank import like

SHOWN = 3


@dataclass(frozen=True)
class Echoes:
    decisions: list[Analogue]
    patterns: list[Evidence]
    events: list[Analogue]


def echoes(book: Book, text: str, tags: list[str], decision: str = "") -> Echoes:
    """For a situation and its tags. The words of the `decision` only help to find a pattern."""
    with book.steady():
        if not tags:
            return Echoes([], applying(book, [], f"{text}\n{decision}")[:SHOWN], [])
        events = like(book, Query(text, tags, top=SHOWN))
        decisions = like(book, Query(text, tags, top=SHOWN, among="episodes"))
        patterns = applying(book, events.tags, f"{text}\n{decision}")
        return Echoes(decisions.analogues, patterns[:SHOWN], events.analogues)
