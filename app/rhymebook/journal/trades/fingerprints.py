"""Telling which fills the journal has had before.

A fingerprint such as `3fa9c2d1e0-0945-1` is a hash of the day, symbol, side, quantity and price; the minute, or `x`
where the file gives none; and a count, so that identical fills each have their own.
"""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from rhymebook.index.book import Book
from rhymebook.journal.trades.fill import Fill
from rhymebook.model.episode import Episode
from rhymebook.model.problem import RhymebookError
from rhymebook.storage.reader import read_text

_NO_TIME = "x"
_FINGERPRINT = re.compile(r"\b[0-9a-f]{10}-(?:\d{4}|x)-\d+\b")


def known_fingerprints(book: Book) -> set[str]:
    """Those of the episodes, of files that cannot be read just now, and of episodes that are gone."""
    with book.steady():
        catalog = book.catalog
        known = {mark for _row, facts in book.facts(catalog.of_kind(Episode.kind)) for mark in facts.trade_ids}
    gone = (folder for folder in book.root.glob("history/EP_*") if folder.name not in catalog.by_id)
    paths = [Path(row.path) for row in catalog.unreadable] + [path for folder in gone for path in folder.glob("*.txt")]
    for path in paths:
        with suppress(RhymebookError):
            known.update(_FINGERPRINT.findall(read_text(path)[0]))
    return set(filter(_FINGERPRINT.fullmatch, known))


def unseen(fills: list[Fill], known: set[str]) -> dict[str, Fill]:
    """The fills that `known` does not cover, by their new fingerprints. One fingerprint covers one fill.

    Equal fills at different minutes are different; where either has no time, they are taken for the same.
    """
    spare: dict[str, Counter[str]] = defaultdict(Counter)
    for mark in known:
        terms, minute, _number = mark.split("-")
        spare[terms][minute] += 1
    unmatched = [fill for fill in fills if not _take(spare[_terms(fill)], [_minute(fill)])]
    new = [f for f in unmatched if not _take(spare[_terms(f)], [_NO_TIME] if f.clock else sorted(spare[_terms(f)]))]
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
    marked = {}
    for fill in new:
        stem = f"{_terms(fill)}-{_minute(fill)}"
        marked[next(mark for number in numbers[stem] if (mark := f"{stem}-{number}") not in known)] = fill
    return marked


def _take(spare: Counter[str], minutes: Iterable[str]) -> bool:
    for minute in minutes:
        if spare[minute]:
            spare[minute] -= 1
            return True
    return False


def _terms(fill: Fill) -> str:
    """Without what a spreadsheet changes in saving: leading zeros, and a long figure's last digits."""
    terms = (fill.day, fill.symbol.upper().lstrip("0"), fill.side, f"{fill.quantity:.8g}", f"{fill.price:.8g}")
    return hashlib.sha256("|".join(map(str, terms)).encode()).hexdigest()[:10]


def _minute(fill: Fill) -> str:
    return f"{fill.clock:%H%M}" if fill.clock else _NO_TIME
