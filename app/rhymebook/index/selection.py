"""Choosing records by their facts."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from rhymebook.errors import not_a_choice
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.model.episode import Episode
from rhymebook.model.regimes import REGIMES, regime_of
from rhymebook.model.values import link_key
from rhymebook.text import fold_name


@dataclass(frozen=True)
class Selection:
    """Each part that is given must hold. A tag is also met by a narrower one."""

    since: date | None = None
    until: date | None = None
    tags: Sequence[str] = ()
    regime: str | None = None
    author: str | None = None
    client: str | None = None
    states: Sequence[str] = ()
    types: Sequence[str] = ()
    regions: Sequence[str] = ()

    def __post_init__(self) -> None:
        if self.regime and not regime_of(self.regime):
            raise not_a_choice(self.regime, REGIMES, field="regime")


def select(book: Book, rows: Sequence[Row], selection: Selection) -> list[Row]:
    found = list(rows)
    if selection.since or selection.until:
        since, until = (day.isoformat() if day else "" for day in (selection.since, selection.until))
        found = [row for row in found if since <= row.date and (not until or row.date <= until)]
    if types := [regime_of(selection.regime)] if selection.regime else selection.types:
        found = [row for row in found if row.type in types]
    if selection.regions:
        found = [row for row in found if row.region in selection.regions]
    if selection.states:
        found = [row for row in found if row.state in selection.states]
    for tag in selection.tags:
        family = book.vocabulary.family(book.vocabulary.resolve(tag))
        found = [row for row in found if not family.isdisjoint(row.tags)]
    if author := fold_name(selection.author or ""):
        found = [row for row, facts in book.facts(found) if facts.author_key == author]
    return _of_client(book, found, selection.client) if selection.client else found


def _of_client(book: Book, rows: list[Row], name: str) -> list[Row]:
    """A client who has no file is known only by what `clients` says."""
    roster = book.catalog.roster
    if client_id := roster.client_called(name):
        names = roster.own_names(client_id)
        return [row for row in rows if row.kind == Episode.kind and not names.isdisjoint(row.people)]
    key = link_key(name)
    return [row for row, facts in book.facts(rows) if key in map(link_key, facts.clients)]


def authors(book: Book) -> list[str]:
    """Each in one spelling."""

    def spellings() -> list[str]:
        written = sorted({facts.author for _row, facts in book.facts(book.catalog.of_kind(Episode.kind))} - {""})
        return list({fold_name(name): name for name in written}.values())

    return book.catalog.derived(authors, spellings)
