"""What stands twice: records that say almost the same, and second files for one record.

Similarity is the Jaccard index of two texts' shingles, counted with their repeats. A shingle is eight bytes of UTF-8,
so eight letters or nearly three Chinese characters; case, width, spaces and punctuation are ignored. A pair of
similarity s agrees in some band of its MinHash signatures with probability 1 - (1 - s**16)**16: 99.99% at 0.95, and 5%
at 0.7. Only such pairs are looked at.
"""

import math
import os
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
from rhymebook.i18n import N_, _, sentences
from rhymebook.index.book import Book
from rhymebook.index.rows import UNREADABLE, Row
from rhymebook.journal.attachments import ATTACHMENTS
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event, Translation
from rhymebook.model.fields import values_in
from rhymebook.model.pattern import Pattern
from rhymebook.model.shape import shape_of
from rhymebook.model.values import link_target
from rhymebook.progress import tracked
from rhymebook.storage.audit_log import AUDIT
from rhymebook.storage.files import is_link
from rhymebook.storage.freeze import FROZEN
from rhymebook.storage.front_matter import locate
from rhymebook.storage.records import read_text
from rhymebook.storage.store import HISTORY, file_hash
from rhymebook.text import fold
from rhymebook.tidy.findings import Finding, Remedy, Verb
from rhymebook.tidy.ledger import TIDY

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

# What a service puts before a name's ending. These marks mean nothing else.
_SURE_MARKS = re.compile(
    r"""\.sync-conflict-\d{8}-\d{6}(-\w+)?  # Syncthing
    | \s?[(（][^()（）]*(conflicted\ copy|(case|sync|encoding)\ conflict|冲突的?(副本|文件|版本))[^()（）]*[)）]
    | [_-]conflict-\d{8}-\d{6}  # older Nextcloud
    | [-_]NSConflict.*?(?=\.\w+$)  # 坚果云
    | [-_\ ]冲突的?(副本|文件|版本).*?(?=\.\w+$)  # 百度网盘
    | -(DESKTOP|LAPTOP)-[A-Z0-9]{7,8}(-\d+)?(?=\.\w+$)  # OneDrive on Windows""",
    re.VERBOSE | re.IGNORECASE,
)
# A number (iCloud, 百度网盘) or a device's name (OneDrive, 坚果云) could as well be part of a name of the user's.
_NUMBER = re.compile(r"( \d{1,3}| ?[(（]\d{1,3}[)）])$")

_REMARKS = {
    "same": N_("The two say the same."),
    "differs": N_("They differ. Carry over what you want to keep before you set it aside."),
    "alone": N_("It is the version in use, so it stays. Mend or remove any other, then take the mark out of its name."),
    "log": N_("It is part of the audit log, so it stays. “rhymebook audit verify” checks it."),
}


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


def copies(book: Book) -> list[Finding]:
    rows = {Path(row.path): row for row in book.catalog.rows}
    left_out = {Path(row.path) for row in book.catalog.unreadable}
    files = set(_files(book.root))
    found: dict[Path, Finding] = {}
    for path in sorted(files):
        in_use = path in rows and path not in left_out
        if original := _original(
            path, files, doubtful=path in left_out or path.parent in (book.root, book.root / AUDIT)
        ):
            row, first = rows.get(path), rows.get(original)
            if not row or row.kind == UNREADABLE or in_use or (first and first.id == row.id):
                found[path] = _conflict(book, path, original if original in files else None, first or row, in_use)
    doubles = (row for row in book.catalog.duplicates if Path(row.path) not in found)
    return [*found.values(), *(_duplicate_id(book, row) for row in doubles)]


def _files(root: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(root):
        inner[:] = [name for name in inner if not name.startswith(".") and Path(folder, name) != root / HISTORY]
        inner[:] = [name for name in inner if not is_link(Path(folder, name))]
        paths = (Path(folder, name) for name in names if not name.startswith("."))
        yield from (path for path in paths if path.is_file() and not path.is_symlink())


def _original(path: Path, files: set[Path], *, doubtful: bool) -> Path | None:
    """The file of which this one's name makes it a copy. Only a `doubtful` file is judged by a weak mark."""
    plain, marks = _SURE_MARKS.subn("", path.name)
    if marks and plain.strip("."):
        return path.with_name(plain)
    if not doubtful:
        return None
    stem = path.stem
    stems = [_NUMBER.sub("", stem), *(stem[: dash.start()] for dash in re.finditer("-", stem))]
    others = (path.with_name(other + path.suffix) for other in reversed(stems) if other and other != stem)
    return next((other for other in others if other in files), None)


def _conflict(book: Book, path: Path, original: Path | None, row: Row | None, in_use: bool) -> Finding:
    if path.parent.parent == book.root / ATTACHMENTS:
        row = book.catalog.by_id.get(path.parent.name)
    record_id, name = row.id if row and row.id else None, book.relative(path)
    cause = _("A conflict copy of {file}.", file=original.name) if original else _("A conflict copy.")
    if path.parent == book.root / AUDIT:
        return Finding("conflict", path, None, name, sentences(cause, _(_REMARKS["log"])), original)
    if in_use or not original:
        return Finding("conflict", path, record_id, name, sentences(cause, _(_REMARKS["alone"])), original)
    remark, remedies = _offer(path, original, record_id)
    return Finding("conflict", path, record_id, name, sentences(cause, remark), original, remedies)


def _duplicate_id(book: Book, row: Row) -> Finding:
    path, first = Path(row.path), book.catalog.by_id.get(row.id)
    if first and row.kind == Translation.kind:
        first = book.catalog.translation(first)
    original = Path(first.path) if first else None
    remark, remedies = _offer(path, original, row.id) if original else ("", {})
    cause = _("{file} has the same id, so this file is left out.", file=book.relative(original) if original else row.id)
    return Finding("duplicate-id", path, row.id, book.relative(path), sentences(cause, remark), original, remedies)


def _offer(path: Path, original: Path, record_id: str | None) -> tuple[str, dict[Verb, Remedy]]:
    with suppress(RhymebookError):  # A file that cannot be opened cannot be kept safe either.
        version = file_hash(path)
        remedy = Remedy(_("Set it aside"), record_id or TIDY, path, old=version)
        return _(_REMARKS["same" if version == file_hash(original) else "differs"]), {"archive": remedy}
    return "", {}
