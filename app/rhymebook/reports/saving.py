"""Keep a report in the workspace, as a record of what was consulted."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from rhymebook.index.book import Book
from rhymebook.journal.attaching import keep_file, keep_with
from rhymebook.model.episode import Episode
from rhymebook.recall.query import Query
from rhymebook.recall.ranking import like
from rhymebook.reports.comparison import comparison
from rhymebook.reports.writers import render


def save_report(
    book: Book,
    query: Query,
    episode_id: str | None = None,
    *,
    audience: str = "desk",
    own_differences: Sequence[str] = (),
) -> Path:
    """Save it as HTML. Given a decision, attach it there and add its analogues to the decision's `events`."""
    data = render(comparison(book, query, audience=audience, own_differences=own_differences), ".html")
    if not episode_id:
        return keep_file(book, "reports", f"{book.today()}_{hashlib.sha256(data).hexdigest()[:8]}.html", data)
    consulted = [analogue.id for analogue in like(book, query).analogues] if query.among == "events" else []
    with book.store.locked():
        events = [*book.load_as(Episode, episode_id).record.events, *consulted]
        return keep_with(book, episode_id, data, ".html", {"events": events})
