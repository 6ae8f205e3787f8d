"""The advice that a client was given, what they did with it, and how they behaved in falls."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any

from rhymebook.clients.suitability import judged, needs_check
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.index.rows_as_of import known_by
from rhymebook.market.highs import FallingDays
from rhymebook.model.as_of import episode_as_of
from rhymebook.model.client import Client
from rhymebook.model.episode import Episode, SuitabilityCheck, for_client
from rhymebook.model.settings import Suitability

FALLING_REGIMES = ("bear", "crisis")
FALLING_TAGS = ("sell_off", "panic")  # and all that are narrower


@dataclass(frozen=True)
class Advice:
    episode: Episode  # as this client's own: their response, and no other client's
    in_a_fall: bool
    check: SuitabilityCheck | None  # as it was recorded
    second_look: dict[str, Any] | None  # a doubt that today's risk history raises, and the record does not


def timeline(book: Book, client: Client, as_of: date | None = None, *, restricted: bool = True) -> list[Advice]:
    """Newest first, without drafts. What leaves the app asks for no `restricted` decisions, even shared ones."""
    with book.steady():
        names = book.catalog.roster.own_names(client.id)
        vocabulary, rules = book.vocabulary, book.settings.suitability
        falling = {tag for tag in vocabulary.tags if {tag, *vocabulary.ancestors(tag)}.intersection(FALLING_TAGS)}
        rows = [row for row in book.catalog.of_kind(Episode.kind, restricted=restricted) if _is_advice_to(row, names)]
        rows = [row for row in known_by(book, rows, as_of) if _is_advice_to(row, names)]
        falls = {row.id for row in rows if row.type in FALLING_REGIMES or not falling.isdisjoint(row.tags)}
        days = FallingDays(book)
        falls |= {row.id for row in rows if days.includes(date.fromisoformat(row.date), row.tags, row.title)}
        episodes = book.records(Episode, rows)
    if as_of:
        episodes = [episode_as_of(episode, as_of) for episode in episodes]
    own = [for_client(episode, names) for episode in episodes]
    return [Advice(episode, episode.id in falls, *_suitability(episode, client, rules)) for episode in own]


def withheld(book: Book, client: Client, as_of: date | None = None) -> list[Advice]:
    """The advice to a client that is hidden for another's sake."""
    hidden = book.catalog.restricted
    if not hidden or client.id in hidden:
        return []
    return [given for given in timeline(book, client, as_of) if given.episode.id in hidden]


def responses(advice: Iterable[Advice]) -> Counter[str | None]:
    """How often the client followed, partly followed or declined; None counts where that is not recorded."""
    return Counter(given.episode.outcome.client_action for given in advice)


def _is_advice_to(row: Row, names: set[str]) -> bool:
    return row.state != "draft" and not names.isdisjoint(row.people)


def _suitability(
    episode: Episode, client: Client, rules: Suitability
) -> tuple[SuitabilityCheck | None, dict[str, Any] | None]:
    if not episode.product_risk or not needs_check(episode):
        return None, None
    checks = reversed(episode.suitability)
    check = next((found for found in checks if found.product_risk == episode.product_risk), None)
    today = judged(client.id, client.risk_profile, episode.product_risk, episode.day, rules)
    return check, None if today["result"] in ("suitable", check and check.result) else today
