"""What a call has added against its alternative, from the imported series."""

from collections.abc import Hashable, Sequence
from datetime import date, timedelta
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from rhymebook.errors import RhymebookError
from rhymebook.index.book import Book
from rhymebook.index.facts import Facts
from rhymebook.market.cash import Cash, cash_in
from rhymebook.market.dividends import with_dividends
from rhymebook.market.highs import MARKET_OF_TAG
from rhymebook.market.instruments import is_price, market_in_words, market_of, series_of
from rhymebook.market.series import FOLDER, MARKETS, Points, SeriesFolder
from rhymebook.market.swings import Swings
from rhymebook.model.entity import Entity
from rhymebook.search.entity_names import entities_by_name
from rhymebook.tables.files import stamp_of
from rhymebook.text import fold, fold_spaces

SCORED = ("buy", "sell", "hold", "switch")
LONGEST_GAP = timedelta(days=35)  # between a day and its last close, within a series
LONGEST_HOLIDAY = timedelta(days=10)  # a series that ends sooner than this before a day does not reach it
CHART_POINTS = 40

_CASH = ("cash", "现金")


class Obstacle(NamedTuple):
    """Why there is no figure."""

    code: str
    name: str = ""  # of the instrument, or the action
    day: date | None = None


class Priced(NamedTuple):
    name: str
    closes: Points
    market: str | None


class Move(NamedTuple):
    """The change of some instruments in equal parts, in percent, between two closes."""

    change: float
    start: date
    end: date


class Mark(NamedTuple):
    """Returns in percent. What a sale chose is cash, and its alternative is to have held."""

    chosen: float
    alternative: float
    start: date
    end: date
    is_final: bool  # the call has fallen due
    market: str | None  # whose cash it is set against
    lacks_a_rate: bool  # so cash earned nothing

    @property
    def value_added(self) -> float:
        return self.chosen - self.alternative


class Offer(NamedTuple):
    """The figures with which to settle a decision."""

    own: Move | Obstacle
    own_name: str
    benchmark: Move | Obstacle
    benchmark_name: str


class Prices:
    """The workspace's series by the names that decisions use, as known on `today`."""

    def __init__(self, book: Book, today: date) -> None:
        self.today = today
        self._book, self._entities = book, entities_by_name(book)
        self._folder = SeriesFolder(book.root / FOLDER)
        self._stored = self._folder.names()
        self._found: dict[str, Priced | Obstacle] = {}
        self._cash: dict[str | None, Cash | None] = {}
        self._swings: dict[str, Swings] = {}
        self._marks: dict[Hashable, Mark | Obstacle] = {}

    def of(self, instrument: str) -> Priced | Obstacle:
        """Its closes, found by its own name or by another of the same entity's."""
        if instrument not in self._found:
            self._found[instrument] = self._find(instrument)
        return self._found[instrument]

    def move(self, instruments: Sequence[str], day: date, due: date | None) -> Move | Obstacle:
        """From the last close on or before `day` to that of `due`; until then, to the latest close."""
        moves = []
        for name in instruments:
            move = self._move(self.of(name), day, due)
            if isinstance(move, Obstacle):
                return move
            moves.append(move)
        if len(moves) < 2:
            return moves[0] if moves else Obstacle("no-instrument")
        return Move(fmean(m.change for m in moves), min(m.start for m in moves), max(m.end for m in moves))

    def swings(self, instrument: str, day: date) -> Swings | None:
        """Its usual moves, where it has a year of prices that reaches the day."""
        found = self.of(instrument)
        if not isinstance(found, Priced) or (found.closes.days[-1] - found.closes.days[0]).days < 365:
            return None
        if instrument not in self._swings:
            self._swings[instrument] = Swings(found.closes)
        swings = self._swings[instrument]
        return swings if swings.days[0] <= day <= found.closes.days[-1] + LONGEST_HOLIDAY else None

    def mark(self, facts: Facts, day: date, tags: Sequence[str]) -> Mark | Obstacle:
        """The value added of a decision made on `day`. Its tags give the market where its instruments do not."""
        tagged = {MARKET_OF_TAG[tag] for tag in tags if tag in MARKET_OF_TAG}
        market = tagged.pop() if len(tagged) == 1 else None
        key = (day, facts.due, facts.action, market, *facts.instruments)
        if key not in self._marks:
            self._marks[key] = self._mark(facts, day, market)
        return self._marks[key]

    def paths(self, facts: Facts, day: date, mark: Mark) -> list[list[float]]:
        """What was chosen and its alternative, in percent at even steps from the start of the mark to its end."""
        sides = _sides(facts)
        if isinstance(sides, Obstacle):
            return []
        days = [day + (mark.end - day) * step / CHART_POINTS for step in range(CHART_POINTS + 1)]

        def level(side: Sequence[str], end: date) -> float:
            if not side:
                return self._interest(mark.market, mark.start, end) or 0.0
            return fmean(
                found.closes.change(day, end) or 0 for found in map(self.of, side) if isinstance(found, Priced)
            )

        return [[level(side, end) for end in days] for side in sides]

    def offer(self, facts: Facts, day: date, tags: Sequence[str]) -> Offer:
        """The instrument's own change and its market's. A switch sets what was bought against what was sold."""
        due = date.fromisoformat(facts.due) if facts.due else None
        names = [name for name in facts.instruments if fold(name) not in _CASH]
        if facts.action == "switch" and len(names) == 2:
            return Offer(self.move(names[1:], day, due), names[1], self.move(names[:1], day, due), names[0])
        own = self.move(names, day, due)
        markets = [*map(self._market, names), *map(MARKET_OF_TAG.get, tags)]
        market = next(filter(None, markets), None)
        if not market:
            return Offer(own, ", ".join(names), Obstacle("no-market"), "")
        # The Shanghai Composite holds no share of Shenzhen's.
        indices = sorted(MARKETS[market].indices, key=lambda index: (index not in self._stored, index != "csi300"))
        end = own.end if isinstance(own, Move) and not (due and due <= self.today) else due
        return Offer(own, ", ".join(names), self.move(indices[:1], day, end), indices[0])

    def _names(self, instrument: str) -> list[str]:
        entity = self._entities.get(fold_spaces(instrument))
        return [instrument, entity.name, *entity.aliases] if entity else [instrument]

    def _market(self, instrument: str) -> str | None:
        found = self.of(instrument)
        return found.market if isinstance(found, Priced) else _market_named(self._names(instrument))

    def _find(self, instrument: str) -> Priced | Obstacle:
        names = self._names(instrument)
        series = next(filter(None, (series_of(name, self._stored) for name in names)), None)
        if not is_price(series or instrument):
            return Obstacle("not-a-price", instrument)
        try:
            closes = self._folder.points(series) if series else None
            closes = with_dividends(self._book, series, closes) if series and closes else None
        except RhymebookError:
            return Obstacle("unreadable", instrument)
        if not (series and closes and closes.days):
            return Obstacle("no-series", instrument)
        if len(closes.days) > 2 and all(day.day == 1 for day in closes.days):
            return Obstacle("monthly", instrument)
        return Priced(instrument, closes, _market_named([*names, series]))

    def _mark(self, facts: Facts, day: date, tagged: str | None) -> Mark | Obstacle:
        sides = _sides(facts)
        if isinstance(sides, Obstacle):
            return sides
        due = date.fromisoformat(facts.due) if facts.due else None
        is_final = due is not None and due <= self.today
        end = due if is_final else self._latest_close(facts.instruments, day)
        moves = [self.move(side, day, end) if side else None for side in sides]
        for move in moves:
            if isinstance(move, Obstacle):
                return move
        priced = [move for move in moves if isinstance(move, Move)]
        start, end = min(move.start for move in priced), max(move.end for move in priced)
        market = self._market((sides[0] or sides[1])[0]) or tagged
        interest = self._interest(market, start, end) if len(priced) < 2 else 0.0
        chosen, alternative = (move.change if isinstance(move, Move) else interest or 0.0 for move in moves)
        return Mark(chosen, alternative, start, end, is_final, market, interest is None)

    def _move(self, found: Priced | Obstacle, day: date, due: date | None) -> Move | Obstacle:
        if isinstance(found, Obstacle):
            return found
        if due and due <= day:
            return Obstacle("due-at-once")
        first = _close(found, day)
        last = _close(found, due if due and due <= self.today else max(day, min(self.today, found.closes.days[-1])))
        if isinstance(first, Obstacle):
            return first
        if isinstance(last, Obstacle):
            return last
        if last[0] <= first[0]:
            return Obstacle("too-soon", found.name)
        return Move(100 * (last[1] / first[1] - 1), first[0], last[0])

    def _latest_close(self, instruments: Sequence[str], day: date) -> date | None:
        """The last day that all of them have reached, if it is after `day`."""
        ends = [found.closes.days[-1] for found in map(self.of, instruments) if isinstance(found, Priced)]
        latest = min([self.today, *ends])
        return latest if day < latest < self.today else None

    def _interest(self, market: str | None, start: date, end: date) -> float | None:
        if market not in self._cash:
            self._cash[market] = cash_in(self._book, market)
        cash = self._cash[market]
        return cash.earned(start, end) if cash else None


def present_prices(book: Book) -> Prices:
    """They are kept, with what is worked out from them, until the day, a series or an entity changes."""
    series = [(path, stamp_of(path)) for path in sorted((book.root / FOLDER).rglob("*.csv"))]
    return _prices(book, book.today(), *series, *(row.version for row in book.catalog.of_kind(Entity.kind)))


@lru_cache(maxsize=2)
def _prices(book: Book, today: date, *_state: Hashable) -> Prices:
    return Prices(book, today)


def _market_named(names: Sequence[str]) -> str | None:
    """Where it is listed comes first: a Shanghai fund of Nasdaq shares is bought with yuan."""
    return next(filter(None, (*map(market_of, names), *map(market_in_words, names))), None)


def _sides(facts: Facts) -> tuple[Sequence[str], Sequence[str]] | Obstacle:
    """What was chosen and its alternative. No instruments stands for cash."""
    if facts.action not in SCORED:
        return Obstacle("other-action" if facts.action else "no-action", facts.action)
    names = [name for name in facts.instruments if fold(name) not in _CASH]
    if not names:
        return Obstacle("no-instrument")
    if facts.action != "switch":
        return ((), names) if facts.action == "sell" else (names, ())
    if len(facts.instruments) != 2:
        return Obstacle("not-a-pair")
    sold, bought = ([name] if name in names else [] for name in facts.instruments)
    return bought, sold


def _close(found: Priced, day: date) -> tuple[date, float] | Obstacle:
    days, close = found.closes.days, found.closes.last_on_or_before(day)
    if close is None:
        return Obstacle("starts-late", found.name, days[0])
    if day - days[-1] > LONGEST_HOLIDAY:
        return Obstacle("ends-early", found.name, days[-1])
    return close if day - close[0] <= LONGEST_GAP and close[1] > 0 else Obstacle("hole", found.name, day)
