"""What the index keeps of a record for work on the whole journal: links, results and dates."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from pydantic_core import from_json, to_json

from rhymebook.model.actions import action_of, horizon_end, share_of_portfolio
from rhymebook.model.as_of import original
from rhymebook.model.base import Record
from rhymebook.model.dates import day_of
from rhymebook.model.episode import Episode
from rhymebook.model.links import links_of, references_of
from rhymebook.model.outcomes import excess_return
from rhymebook.text import fold, fold_name

Links = Sequence[Sequence[str]]  # pairs of a dotted field and a link


class Facts(NamedTuple):
    """All but the first three are a decision's. Days are ISO, or empty."""

    links: Links = ()
    references: Links = ()
    wiki_links: Sequence[str] = ()  # in the body
    author: str = ""
    action: str = ""  # buy, sell, hold or switch, or else case-folded
    call_keys: Sequence[int] = ()
    review_on: str = ""
    settled: bool = False
    settled_on: str = ""
    last_written: str = ""
    probability: float | None = None  # as first written
    forecast_correct: bool | None = None
    return_pct: float | None = None
    excess_return: float | None = None
    rating: str | None = None
    responses: Links = ()  # pairs of a client, empty where none is named, and what they did
    process_grade: int | None = None
    reflected: bool = False
    amendments: int = 0
    attachments: Sequence[str] = ()
    trade_ids: Sequence[str] = ()
    instruments: Sequence[str] = ()
    share: float | None = None  # its size, as a fraction of the portfolio
    due: str = ""  # its review date, or else the end of its horizon
    is_late: bool = False  # it was written down after that

    @property
    def author_key(self) -> str:
        return fold_name(self.author)

    @property
    def clients(self) -> list[str]:
        return [name for field, name in self.references if field == "clients"]

    def links_in(self, field: str) -> list[str]:
        return [link for holder, link in self.links if holder == field]


def facts_of(record: Record, wiki_links: Sequence[str] = ()) -> Facts:
    if not isinstance(record, Episode):
        return Facts(links_of(record), references_of(record), wiki_links)
    outcome, reflection, first = record.outcome, record.reflection, as_called(record)
    due = record.review_on or horizon_end(record.day, first.horizon)
    stamps = (outcome.recorded_at, reflection.recorded_at, *(note.at for note in record.addenda + record.amendments))
    return Facts(
        links_of(record),
        references_of(record),
        wiki_links,
        record.author or "",
        action_of(first.action),
        _call_keys(first),
        record.review_on.isoformat() if record.review_on else "",
        record.settled,
        day_of(outcome.recorded_at).isoformat() if outcome.recorded_at else "",
        max([record.day, *map(day_of, filter(None, stamps))]).isoformat(),
        first.forecast.probability,
        outcome.forecast_correct,
        outcome.return_pct,
        excess_return(first),
        outcome.rating,
        _responses(record),
        reflection.process_grade,
        bool(reflection_of(record)),
        len(record.amendments),
        record.attachments,
        record.trade_ids,
        first.instruments,
        share_of_portfolio(first.size),
        due.isoformat() if due else "",
        bool(due and record.recorded_at and day_of(record.recorded_at) > due),
    )


def as_called(episode: Episode) -> Episode:
    """The decision as it is scored: as first written, with any part of its position that was only filled in later."""
    if not episode.amendments:
        return episode
    first, parts = original(episode), ("action", "instruments", "size", "horizon")
    filled = {name: getattr(first, name) or getattr(episode, name) for name in parts}
    return first.model_copy(update={**filled, "timestamp": episode.timestamp})


def reflection_of(episode: Episode) -> str:
    part = episode.reflection
    return "\n".join(filter(None, [*part.lessons, part.pattern, part.strategy_validated, part.applicable_conditions]))


def _responses(episode: Episode) -> list[tuple[str, str]]:
    own, shared = episode.outcome.responses, episode.outcome.client_action
    others = [name for name in episode.clients if name not in own] if episode.clients or own else [""]
    return [*own.items(), *((name, shared) for name in others if shared)]


def _call_keys(episode: Episode) -> list[int]:
    """One author's decisions of one day share a key when they share their wording, or their action and instruments."""
    marks = ["".join((episode.narrative.decision or episode.id).split())]
    if episode.action and episode.instruments:
        action, names = action_of(episode.action), list(map(fold, episode.instruments))
        marks.append("\n".join([action, *(names if action == "switch" else sorted(set(names)))]))
    day = episode.day.toordinal() << 32
    return [day | crc32(f"{fold_name(episode.author or '')}\n{fold(mark)}".encode()) for mark in marks]


def packed(facts: Facts) -> bytes:
    return to_json(facts)


@lru_cache(maxsize=200_000)
def unpacked(data: bytes) -> Facts:
    return Facts._make(from_json(data)) if data else Facts()
