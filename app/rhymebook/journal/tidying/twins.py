"""Near-duplicates: records that say almost the same."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from rhymebook.i18n import _
from rhymebook.index.batches import LONG_WORK
from rhymebook.index.book import Book
from rhymebook.index.catalog import is_bundled
from rhymebook.index.rows import Row
from rhymebook.journal.tidying.finding import Finding, Remedy, Verb
from rhymebook.journal.tidying.minhash import BANDS, ROWS, Bands, signature, similarity
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.model.pattern import Pattern
from rhymebook.model.problem import RhymebookError
from rhymebook.model.shape import shape_of
from rhymebook.model.values import link_target
from rhymebook.storage.fences import locate
from rhymebook.storage.reader import read_text

THRESHOLD = 0.95
MOST_VERIFIED = 5  # of a record's likeliest twins

# An outcome is not compared: of two copies of a decision, often only one gets settled.
_COMPARED: dict[type[Record], set[str]] = {
    Episode: {"title", "instruments", "action", "size", "market_context", "narrative", "forecast"},
    Event: {"headline", "at_the_time", "dimensions", "market_reaction", "advisory_implications", "lessons_learned"},
    Pattern: {"name", "trigger", "steps", "pitfalls"},
}
_LINK_FIELDS = {Episode.kind: "follows", Event.kind: "similar_events"}
_PUT_AWAY = ("archived", "retired", "dismissed")


class _Entry(NamedTuple):
    row: Row
    record: Record
    text: str


def near_duplicates(book: Book) -> list[Finding]:
    """Each record that has an earlier twin, once. Linking or archiving either settles the matter."""
    pairs = book.catalog.derived(_twins, lambda: [pair for model in _COMPARED for pair in _twins(book, model)])
    return [_finding(*pair) for pair in pairs]


def _twins(book: Book, model: type[Record]) -> Iterator[tuple[_Entry, _Entry, float]]:
    catalog = book.catalog
    own = (row for row in catalog.of_kind(model.kind, restricted=True) if not is_bundled(row.path))
    rows = [row for row in sorted(own, key=attrgetter("date", "id")) if row.state not in _PUT_AWAY]
    signatures, compared = np.empty((len(rows), BANDS * ROWS), np.uint32), list[tuple[Row, set[str]]]()
    for entry in _entries(book, model, rows):
        signatures[len(compared)] = signature(entry.text)
        compared.append((entry.row, _parties(entry.record)))
    bands = Bands(signatures[: len(compared)])
    for number, (row, parties) in enumerate(compared):
        likely = [compared[other][0] for other in bands.add(number, parties)]
        if not likely or any(_links_to(book, row, other) or _links_to(book, other, row) for other in likely):
            continue
        for entry in _entries(book, model, [row]):
            others = _entries(book, model, likely[:MOST_VERIFIED])
            scored = ((other, similarity(entry.text, other.text)) for other in others)
            if twin := next((pair for pair in scored if pair[1] > THRESHOLD), None):
                yield entry, *twin


def _entries(book: Book, model: type[Record], rows: Sequence[Row]) -> Iterator[_Entry]:
    by_id = {row.id: row for row in rows}
    steps = iter(book.progress(list(by_id), _("Comparing records")) if len(rows) > LONG_WORK else by_id)
    for record, _step in zip(book.each_record(model, rows), steps, strict=False):
        if _has_words(record) and (row := by_id.get(record.id)):
            yield _Entry(row, record, _text(record, Path(row.path)))
    deque(steps, maxlen=0)


def _has_words(record: Record) -> bool:
    """A draft made from a trade has none yet, and would be the twin of every other."""
    return not isinstance(record, Episode) or bool(record.narrative.trigger or record.narrative.decision)


def _text(record: Record, path: Path) -> str:
    words = list(_strings(record.model_dump(include=_COMPARED[type(record)])))
    with suppress(RhymebookError):  # The file has changed since it was indexed.
        text = read_text(path)[0]
        words.append(text[locate(text, shape_of(type(record)).fields).body :])
    return " ".join(words)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
    elif value is not None:
        yield str(value)


def _parties(record: Record) -> set[str]:
    """Whom a decision is about. One call logged for several clients, or for several fills, is no duplicate."""
    if not isinstance(record, Episode):
        return set()
    if record.clients and not record.trade_ids:
        return {link_target(client).casefold() for client in record.clients}
    names = record.trade_ids or record.participants
    return {"\n".join(sorted(map(str.casefold, names)))} if names else set()


def _links_to(book: Book, source: Row, target: Row) -> bool:
    return any(book.catalog.find(link) == target for _row, facts in book.facts([source]) for _at, link in facts.links)


def _finding(later: _Entry, earlier: _Entry, score: float) -> Finding:
    row, remedies = later.row, dict[Verb, Remedy]()
    if field := _LINK_FIELDS.get(row.kind):
        remedies["link"] = Remedy(_("Link them"), row.id, Path(row.path), field, None, earlier.row.id)
    spare = earlier if row.state == "settled" != earlier.row.state else later
    if isinstance(record := spare.record, Episode | Pattern):
        label, status = (_("Archive {id}", id=record.id), "archived")
        if isinstance(record, Pattern):
            label, status = _("Retire {id}", id=record.id), "retired"
        remedies["archive"] = Remedy(label, record.id, Path(spare.row.path), "status", record.status, status)
    message = _("{percent}% the same as {id}.", percent=math.floor(score * 100), id=earlier.row.id)
    return Finding("near-duplicate", Path(row.path), row.id, row.title, message, Path(earlier.row.path), remedies)
