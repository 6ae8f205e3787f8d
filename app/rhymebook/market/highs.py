"""Where an index stands against its highest close of the last 365 days."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, partial

from rhymebook.i18n import language, language_of_text
from rhymebook.index.book import Book
from rhymebook.market.base_rates import INDEX_NAMES
from rhymebook.market.instruments import identify, series_of
from rhymebook.market.series import MARKETS, Points, SeriesFolder, folder_of
from rhymebook.market.shipped import shipped

YEAR = timedelta(days=365)
FRESH = timedelta(days=14)  # longer than any exchange's holiday
CORRECTION = 10  # percent below the high, from which a day counts as in a fall
MARKET_OF_TAG = {"us": "US", "china": "CN", "hong_kong": "HK", "japan": "JP", "europe": "EU", "uk": "UK"}
HOME_INDICES = {"en": "sp500", "zh": "csi300"}


@dataclass(frozen=True)
class FromHigh:
    index: str
    day: date  # of the close
    peak: date
    depth: float  # percent below the high: 0 or more


def highs(closes: Points) -> list[int]:
    """For each close, the position of the highest of the 365 days up to it; of equal highs, the latest."""
    days, values = closes.days, closes.values
    window, found = deque[int](), []
    for place, close in enumerate(values):
        while window and values[window[-1]] <= close:
            window.pop()
        window.append(place)
        while days[place] - days[window[0]] > YEAR:
            window.popleft()
        found.append(window[0])
    return found


def from_high(index: str, closes: Points, day: date) -> FromHigh | None:
    """At the last close on or before `day`; None unless that is recent and has about a year of closes behind it."""
    last = bisect_right(closes.days, day) - 1
    if last < 0 or day - closes.days[last] > FRESH or closes.days[last] - closes.days[0] < YEAR - FRESH:
        return None
    year = range(last, bisect_left(closes.days, closes.days[last] - YEAR) - 1, -1)
    peak = max(year, key=closes.values.__getitem__)
    return FromHigh(index, closes.days[last], closes.days[peak], 100 * (1 - closes.values[last] / closes.values[peak]))


def present_fall(book: Book, index: str | None = None, as_of: date | None = None) -> FromHigh | None:
    """How far an index, by default the home one, is below its high, by the user's own closes.

    None where those are missing, or too old to be that day's.
    """
    name = index or home_index(book)
    closes = own_closes(book, name)
    return from_high(name, closes, as_of or book.today()) if closes else None


def home_index(book: Book, code: str | None = None) -> str:
    """The index of the settings, else the usual one for the workspace's language, `code` or the current language."""
    chosen = book.settings.home_index
    if chosen:
        return identify(chosen).series or chosen
    return HOME_INDICES[book.settings.language or code or language()]


def index_of_market(book: Book, market: str) -> str | None:
    """The standard index that stands for a market: the home one, if it is of that market."""
    indices = MARKETS[market].indices if market in MARKETS else ()
    usual = (home_index(book), *HOME_INDICES.values(), *indices)
    return next((index for index in usual if index in indices), None)


class FallingDays:
    """Tells whether a day lay in a fall: whether its index had last closed 10% or more below its high."""

    def __init__(self, book: Book) -> None:
        self._closes = cache(partial(own_closes, book))
        self._of_market = cache(partial(index_of_market, book))
        self._home = cache(partial(home_index, book))

    def includes(self, day: date, tags: Iterable[str], words: str) -> bool:
        """By the index of the market that the tags name, else by the home index, as the words' language suggests it."""
        named = (self._of_market(MARKET_OF_TAG[tag]) for tag in tags if tag in MARKET_OF_TAG)
        index = next(named, None) or self._home(language_of_text(words))
        closes = self._closes(index)
        found = from_high(index, closes, day) if closes else None
        if found:
            return found.depth >= CORRECTION
        spells = shipped(index)["spells"] if index in INDEX_NAMES else []  # the day in and the day out, by turns
        return bisect_right(spells, day.isoformat()) % 2 == 1


def own_closes(book: Book, index: str) -> Points | None:
    """The user's closes of an index, where they have any that give returns."""
    folder = folder_of(book)
    return closes_in(folder, series_of(index, folder.names()))


def closes_in(folder: SeriesFolder, name: str | None) -> Points | None:
    """A month's average is no close, and no return runs from a price of zero or less."""
    points = folder.points(name)
    if points is None or is_monthly(points):
        return None
    if min(points.values) > 0:
        return points
    positive = {day: close for day, close in points.as_dict().items() if close > 0}
    return Points(list(positive), list(positive.values())) if positive else None


def is_monthly(points: Points) -> bool:
    return all(day.day == 1 for day in points.days)
