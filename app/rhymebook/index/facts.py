"""What the index keeps of a record for work on the whole journal: links, results and dates."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from pydantic_core import from_json, to_json

from rhymebook.model.as_of import original
from rhymebook.model.base import Record
from rhymebook.model.dates import day_of
from rhymebook.model.episode import Episode, excess_return, went_well
from rhymebook.model.links import links_of, references_of

Links = Sequence[Sequence[str]]  # pairs of a dotted field and a link


class Facts(NamedTuple):
    """All but the first three are a decision's. Days are ISO, or empty."""

    links: Links = ()
    references: Links = ()
    wiki_links: Sequence[str] = ()  # in the body
    author: str = ""
    action: str = ""  # case-folded
    call_keys: Sequence[int] = ()
    review_on: str = ""
    settled: bool = False
    settled_on: str = ""
    last_written: str = ""
    probability: float | None = None  # as first written
    forecast_correct: bool | None = None
    return_pct: float | None = None
    excess_return: float | None = None
    went_well: bool | None = None
    client_action: str | None = None
    process_grade: int | None = None
    reflected: bool = False
    amendments: int = 0
    attachments: Sequence[str] = ()
    trade_ids: Sequence[str] = ()
    instruments: Sequence[str] = ()

    @property
    def clients(self) -> list[str]:
        return [name for field, name in self.references if field == "clients"]

    def links_in(self, field: str) -> list[str]:
        return [link for holder, link in self.links if holder == field]


def facts_of(record: Record, wiki_links: Sequence[str] = ()) -> Facts:
    if not isinstance(record, Episode):
        return Facts(links_of(record), references_of(record), wiki_links)
    outcome, reflection = record.outcome, record.reflection
    stamps = (outcome.recorded_at, reflection.recorded_at, *(note.at for note in record.addenda + record.amendments))
    return Facts(
        links_of(record),
        references_of(record),
        wiki_links,
        record.author or "",
        (record.action or "").casefold(),
        _call_keys(record),
        record.review_on.isoformat() if record.review_on else "",
        record.settled,
        day_of(outcome.recorded_at).isoformat() if outcome.recorded_at else "",
        max([record.day, *map(day_of, filter(None, stamps))]).isoformat(),
        original(record).forecast.probability,
        outcome.forecast_correct,
        outcome.return_pct,
        excess_return(record),
        went_well(record),
        outcome.client_action,
        reflection.process_grade,
        bool(reflection_of(record)),
        len(record.amendments),
        record.attachments,
        record.trade_ids,
        record.instruments,
    )


def reflection_of(episode: Episode) -> str:
    part = episode.reflection
    return "\n".join(filter(None, [*part.lessons, part.pattern, part.strategy_validated, part.applicable_conditions]))


def _call_keys(episode: Episode) -> list[int]:
    """Decisions of one day share a key when they share their wording, or their action and instruments."""
    marks = ["".join((episode.narrative.decision or episode.id).split())]
    if episode.action and episode.instruments:
        marks.append("\n".join([episode.action, *sorted(set(map(str.casefold, episode.instruments)))]))
    day = episode.day.toordinal() << 32
    return [day | crc32(mark.casefold().encode()) for mark in marks]


def packed(facts: Facts) -> bytes:
    return to_json(facts)


@lru_cache(maxsize=200_000)
def unpacked(data: bytes) -> Facts:
    return Facts._make(from_json(data)) if data else Facts()
