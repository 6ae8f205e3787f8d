"""The fills that the journal has had, and which of a file's fills they are."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from rhymebook.errors import RhymebookError
from rhymebook.exchange.accounts import account_key, fingerprint, is_whole_number
from rhymebook.exchange.brokers.cancellations import Cancelled
from rhymebook.exchange.brokers.fills import Fill
from rhymebook.index.book import Book
from rhymebook.model.episode import Episode
from rhymebook.model.fills import FINGERPRINT, NO_TIME, Fingerprint, fingerprints
from rhymebook.storage.records import read_as, read_text
from rhymebook.text import fold

CANCELLED_WITHIN = 45  # days by which a cancellation may follow a trade that an earlier file held

_HASHED_ID = re.compile(r"_[0-9A-F]{8}$")


@dataclass(eq=False)
class Held:
    """A fingerprint in the journal. It covers one fill of a file."""

    mark: Fingerprint
    clients: frozenset[str]
    path: Path | None = None  # of its decision, unless that is gone or cannot be read
    trade: tuple[str, ...] = ()  # that decision's day, action and instruments
    is_of_first_release: bool = False  # which kept nothing of a fill's order
    covers: Fill | None = None

    @property
    def stands(self) -> bool:
        return self.path is not None and not self.mark.is_void


class KnownFills:
    """Equal fills at different minutes, in different accounts or for different clients are different fills.

    What either side leaves unsaid agrees.
    """

    def __init__(self, book: Book) -> None:
        self._spare: dict[str, dict[tuple[str, str], list[Held]]] = defaultdict(lambda: defaultdict(list))
        self._orders: dict[str, list[Held]] = defaultdict(list)
        self._trades: dict[tuple[str, ...], list[Held]] = defaultdict(list)
        self._counts: Counter[tuple[str, str, str]] = Counter()
        once: dict[object, Held] = {}
        for held in _held(book):
            once.setdefault((held.mark[:4], held.clients), held)
        for held in sorted(once.values(), key=lambda held: (held.stands, -held.mark.number)):
            terms, minute, number, account, order = held.mark[:5]
            self._spare[terms][minute, account].append(held)
            self._orders[order].append(held)
            self._trades[held.trade].append(held)
            self._counts[terms, minute, account] = max(number, self._counts[terms, minute, account])

    def cover(self, fills: list[Fill]) -> tuple[list[Held], list[Fill]]:
        """The fingerprints that cover some of the fills, and the fills that are new."""
        found = []
        for exactly in (True, False):  # so that a vaguer fill does not use up the fingerprint of an exact one
            pairs = [(fill, self._take(fill, exactly=exactly)) for fill in fills]
            found += [held for _fill, held in pairs if held]
            fills = [fill for fill, held in pairs if not held]
        return found, fills

    def cancelled(self, trade: Cancelled) -> Held | None:
        """The fingerprint of a cancelled trade. One that no longer stands comes first: this may be a second import."""
        fill = trade.fill
        guesses = [fill]
        if trade.place == "absent":
            days = (date.fromordinal(max(1, fill.day.toordinal() - back)) for back in range(CANCELLED_WITHIN + 1))
            guesses = [replace(fill, day=day, clock=None) for day in days]
        taken = (self._take(guess, exactly=False, standing=standing) for standing in (False, True) for guess in guesses)
        return next(filter(None, taken), None)

    def of_order(self, fill: Fill) -> list[Held]:
        """What the journal has of the same order."""
        return [held for held in self._orders.get(order_mark(fill), ()) if is_whose(held, fill)]

    def take_unnumbered(self, fill: Fill) -> tuple[list[Held], list[Held]]:
        """A decision of the first release that may be an earlier state of this order, and that day's listed fills.

        It has the same day, side and symbol, and the file, which gives orders' states, no longer lists it.
        """
        alike = self._trades.get((str(fill.day), fill.side, fold(fill.symbol)), []) if fill.order.has_state else []
        own = [held for held in alike if held.stands and is_whose(held, fill)]
        unlisted = [held for held in own if held.is_of_first_release and not (held.covers or held.mark.order)]
        if not unlisted:
            return [], []
        path = min(unlisted, key=lambda held: held.mark.minute != minute_of(fill)).path
        alike[:] = [held for held in alike if held.path != path]
        return [held for held in own if held.path == path], [held for held in own if held.covers and held.path != path]

    def new_mark(self, fill: Fill) -> Fingerprint:
        key = terms, minute, account = terms_of(fill), minute_of(fill), fingerprint(fill.account)[:8]
        self._counts[key] += 1
        may_grow = fill.order.number or fill.order.is_open or fill.order.size > fill.quantity
        order = order_mark(fill) if may_grow else ""
        return Fingerprint(terms, minute, self._counts[key], account, order, fill.order.is_open)

    def _take(self, fill: Fill, *, exactly: bool, standing: bool | None = None) -> Held | None:
        for spare in self._alike(fill, exactly=exactly):
            for place in reversed(range(len(spare))):
                if is_whose(spare[place], fill) and standing in (None, spare[place].stands):
                    spare[place].covers = fill
                    return spare.pop(place)
        return None

    def _alike(self, fill: Fill, *, exactly: bool) -> Iterator[list[Held]]:
        minute = minute_of(fill)
        for symbol in dict.fromkeys(filter(None, (fill.symbol, *(() if exactly else fill.other_symbols)))):
            groups = self._spare.get(terms_of(fill, symbol), {})
            if groups and exactly:
                yield from (groups.get((minute, account), []) for account in account_marks(fill))
            elif groups:
                yield from (held for (own, _), held in groups.items() if own == minute or NO_TIME in (own, minute))


def terms_of(fill: Fill, symbol: str = "") -> str:
    """Without what a spreadsheet changes in saving: leading zeros, and a long figure's last digits."""
    figures = f"{fill.quantity:.8g}", f"{fill.price:.8g}"
    return digest(fill.day, (symbol or fill.symbol).upper().lstrip("0"), fill.side, *figures)[:10]


def minute_of(fill: Fill) -> str:
    return f"{fill.clock:%H%M}" if fill.clock else NO_TIME


def order_mark(fill: Fill) -> str:
    """Where the broker prints no order number, a day's fills of one symbol and side are one order."""
    return digest(fill.order.number or fill.day, fill.symbol.upper().lstrip("0"), fill.side)[:6]


def account_marks(fill: Fill) -> tuple[str, str]:
    """The account's mark, and the quick one of older records, which is compared but never written."""
    key = account_key(fill.account)
    return fingerprint(fill.account)[:8], key and digest(key)[:5]


def digest(*parts: object) -> str:
    return hashlib.sha256("|".join(map(str, parts)).encode(errors="replace")).hexdigest()


def is_whose(held: Held, fill: Fill) -> bool:
    """A whole account number settles it. Two clients may both have an account called IRA."""
    if held.mark.account and account_key(fill.account):
        if held.mark.account not in account_marks(fill):
            return False
        if is_whole_number(fill.account):
            return True
    return not (held.clients and fill.clients and held.clients.isdisjoint(fill.clients))


def _held(book: Book) -> Iterator[Held]:
    """Those of the episodes, of files that cannot be read just now, and of episodes that are gone."""
    catalog = book.catalog
    for row, facts in book.facts(catalog.of_kind(Episode.kind, restricted=True)):
        for mark in fingerprints(facts.trade_ids):
            trade = row.date[:10], facts.action, *map(fold, facts.instruments)
            yield Held(mark, _ids(book, facts.clients), Path(row.path), trade, not _HASHED_ID.search(row.id))
    gone = (folder.glob("*.txt") for folder in book.root.glob("history/EP_*") if folder.name not in catalog.by_id)
    for versions in (*([Path(row.path)] for row in catalog.unreadable), *gone):
        marks, clients = set[str](), set[str]()
        for path in versions:
            with suppress(RhymebookError):
                found = {mark[0] for mark in FINGERPRINT.finditer(read_text(path)[0])}
                marks |= found
                clients.update(read_as(Episode, path).record.clients if found else ())
        yield from (Held(mark, _ids(book, clients)) for mark in fingerprints(sorted(marks)))


def _ids(book: Book, clients: Iterable[str]) -> frozenset[str]:
    return frozenset(book.catalog.roster.client_called(name) or name for name in clients)
