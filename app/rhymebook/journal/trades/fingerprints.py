"""Telling which fills the journal has had before.

A fingerprint such as `3fa9c2d1e0-0945-1-7be04` is a hash of the day, symbol, side, quantity and price; the minute, or
`x` where the file gives none; a count, so that identical fills each have their own; and the account's mark, if any.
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
_FINGERPRINT = re.compile(r"\b[0-9a-f]{10}-(?:\d{4}|x)-\d+(?:-[0-9a-f]{5})?\b")
_Details = tuple[str, str]  # the minute, and the mark of the account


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

    Equal fills at different minutes or in different accounts are different; what either leaves unsaid agrees.
    """
    spare: dict[str, Counter[_Details]] = defaultdict(Counter)
    for mark in sorted(known):
        terms, minute, _number, *account = mark.split("-")
        spare[terms][minute, "".join(account)] += 1
    # Exact matches go first, so that a vaguer fill does not use up the fingerprint of one.
    unmatched = [fill for fill in fills if not _take(spare[_terms(fill)], [_details(fill)])]
    new = [fill for fill in unmatched if not _take(held := spare[_terms(fill)], _agreeing(held, fill))]
    numbers: dict[tuple[str, _Details], Iterator[int]] = defaultdict(lambda: count(1))
    marked = {}
    for fill in new:
        terms, (minute, owner) = key = _terms(fill), _details(fill)
        marks = (f"{terms}-{minute}-{number}-{owner}".rstrip("-") for number in numbers[key])
        marked[next(mark for mark in marks if mark not in known)] = fill
    return marked


def _take(spare: Counter[_Details], choices: Iterable[_Details]) -> bool:
    for details in choices:
        if spare[details]:
            spare[details] -= 1
            return True
    return False


def _agreeing(held: Iterable[_Details], fill: Fill) -> Iterator[_Details]:
    own_minute, own_account = _details(fill)
    for minute, account in held:
        same_time = minute == own_minute or _NO_TIME in (minute, own_minute)
        if same_time and (account == own_account or not account or not own_account):
            yield minute, account


def _terms(fill: Fill) -> str:
    """Without what a spreadsheet changes in saving: leading zeros, and a long figure's last digits."""
    terms = (fill.day, fill.symbol.upper().lstrip("0"), fill.side, f"{fill.quantity:.8g}", f"{fill.price:.8g}")
    return hashlib.sha256("|".join(map(str, terms)).encode()).hexdigest()[:10]


def _details(fill: Fill) -> _Details:
    return f"{fill.clock:%H%M}" if fill.clock else _NO_TIME, fill.account
