"""Records that say almost the same.

Similarity is the Jaccard index of two texts' shingles, counted with their repeats. A shingle is eight bytes of UTF-8,
so eight letters or nearly three Chinese characters; case, width, spaces and punctuation are ignored. A pair of
similarity s agrees in some band of its MinHash signatures with probability 1 - (1 - s**16)**16: 99.99% at 0.95, and 5%
at 0.7. Only such pairs are looked at.
"""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rhymebook.bundled import is_bundled
from rhymebook.errors import RhymebookError
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.model.fields import values_in
from rhymebook.model.pattern import Pattern
from rhymebook.model.shape import shape_of
from rhymebook.model.values import link_key
from rhymebook.progress import tracked
from rhymebook.storage.freeze import FROZEN
from rhymebook.storage.front_matter import locate
from rhymebook.storage.records import read_text
from rhymebook.text import fold, fold_name
from rhymebook.tidy.findings import Finding, Remedy, Verb

BANDS = ROWS = 16
BUCKET_SIZE = 16  # A fuller bucket holds a template's wording; true twins also meet in the bands of their own words.
LEAST_AGREEMENT = 0.88  # five standard errors below 0.95

_NOT_WORDS = re.compile(r"[\W_]+")
_ODD = np.uint64(0x9E3779B97F4A7C15)
_SHINGLE = 8
_PRIME = 2**32 - 5  # folds a shingle into the 32 bits that MinHash takes
_BAND_FACTORS = np.random.default_rng(1).integers(2**64, size=(BANDS, ROWS), dtype=np.uint64)
_ANYONE, _NO_ONE = "\0anyone", "\0no one"

THRESHOLD = 0.95
MOST_VERIFIED = 5  # of a record's likeliest twins

# An outcome is not compared: of two copies of a decision, often only one gets settled.
_COMPARED: dict[type[Record], set[str]] = {
    Episode: {"title", *FROZEN} - {"timestamp", "horizon"},
    Event: {"headline", "at_the_time", "dimensions", "market_reaction", "advisory_implications", "lessons_learned"},
    Pattern: {"name", "trigger", "steps", "pitfalls"},
}
_LINK_FIELDS = {Episode.kind: "follows", Event.kind: "similar_events"}
_PUT_AWAY = ("archived", "retired", "dismissed")


def shingles(text: str) -> NDArray[np.uint64]:
    data = _NOT_WORDS.sub("", fold(text)).encode().ljust(_SHINGLE)
    windows = np.sort(np.ndarray(len(data) - _SHINGLE + 1, "<u8", data, strides=(1,)))
    repeat = np.arange(len(windows)) - np.searchsorted(windows, windows)
    numbered: NDArray[np.uint64] = windows + repeat.astype(np.uint64) * _ODD
    return numbered


def similarity(one: str, other: str) -> float:
    """
    >>> similarity("Sell half, today.", "SELL HALF TODAY"), similarity("abcdefghij", "abcdefghik")
    (1.0, 0.5)
    """
    ours, theirs = shingles(one), shingles(other)
    shared = len(np.intersect1d(ours, theirs, assume_unique=True))
    return shared / (len(ours) + len(theirs) - shared)


def signatures(texts: Iterable[str]) -> NDArray[np.uint32]:
    """Each text's MinHash, as a row."""
    from datasketch import MinHash  # It takes half a second to import.

    sets = ((shingles(text) % _PRIME).tolist() for text in texts)
    hashes = MinHash.generator(sets, num_perm=BANDS * ROWS, hashfunc=int)
    return np.fromiter((minhash.hashvalues for minhash in hashes), dtype=(np.uint32, BANDS * ROWS))


class Bands:
    """Texts by the bands of their signatures. Texts about different parties never meet.

    datasketch's own index has no cap on a bucket, so a thousand records from one template would each meet all the rest.
    """

    def __init__(self, signatures: NDArray[np.uint32]) -> None:
        self._signatures = signatures
        self._buckets: dict[tuple[int, str], list[int]] = defaultdict(list)
        # Each band as one number, or as 0 where no other text has it: nearly all, which then take no bucket.
        self._bands = np.zeros((len(signatures), BANDS), np.uint64)
        for band in range(BANDS):
            keys = signatures[:, band * ROWS : (band + 1) * ROWS] @ _BAND_FACTORS[band]
            _distinct, which, counts = np.unique(keys, return_inverse=True, return_counts=True)
            self._bands[:, band] = keys * (counts[which] > 1)

    def add(self, number: int, parties: Collection[str] = ()) -> list[int]:
        """File a text, and return the numbers of those before it that may be its twins, the likeliest first."""
        bands = list(filter(None, self._bands[number].tolist()))
        sought = [*parties, _NO_ONE] if parties else [_ANYONE]
        met = sorted({other for band in bands for party in sought for other in self._buckets.get((band, party), ())})
        for bucket in (self._buckets[band, party] for band in bands for party in (*(parties or [_NO_ONE]), _ANYONE)):
            if len(bucket) < BUCKET_SIZE:
                bucket.append(number)
        if not met:
            return []
        agreement = (self._signatures[met] == self._signatures[number]).mean(axis=1)
        return [met[at] for at in np.argsort(-agreement, kind="stable") if agreement[at] >= LEAST_AGREEMENT]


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
    if len(rows) < 2:
        return
    compared: list[tuple[Row, set[str]]] = []

    def texts() -> Iterator[str]:
        for entry in _entries(book, model, rows):
            compared.append((entry.row, _parties(entry.record)))
            yield entry.text

    bands = Bands(signatures(texts()))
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
    for _step, record in zip(
        tracked(book.progress, rows, _("Comparing records")), book.each_record(model, rows), strict=False
    ):
        if _has_words(record) and (row := by_id.get(record.id)):
            yield _Entry(row, record, _text(record, Path(row.path)))


def _has_words(record: Record) -> bool:
    """A draft made from a trade has none yet, and would be the twin of every other."""
    return not isinstance(record, Episode) or bool(record.narrative.trigger or record.narrative.decision)


def _text(record: Record, path: Path) -> str:
    words = list(map(str, values_in(record.model_dump(include=_COMPARED[type(record)]))))
    with suppress(RhymebookError):  # The file has changed since it was indexed.
        text = read_text(path)[0]
        words.append(text[locate(text, shape_of(type(record)).fields).body :])
    return " ".join(words)


def _parties(record: Record) -> set[str]:
    """Whom a decision is about. One call logged for several clients, or for several fills, is no duplicate."""
    if not isinstance(record, Episode):
        return set()
    if record.clients and not record.trade_ids:
        return {link_key(client) for client in record.clients}
    names = record.trade_ids or record.participants
    return {"\n".join(sorted(map(fold_name, names)))} if names else set()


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
