"""What the series say about a day: the conditions then known, and the regime."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean

from rhymebook.index.book import Book
from rhymebook.market import shipped
from rhymebook.market.base_rates import INDEX_NAMES
from rhymebook.market.highs import closes_in, is_monthly
from rhymebook.market.monthly_returns import last_whole_month, month_end
from rhymebook.market.series import MARKETS, Points, SeriesFolder, Source, folder_of
from rhymebook.model.dates import add_months
from rhymebook.model.event import Conditions

STALE_DAYS = {True: 100, False: 35}  # by whether the series is monthly; some daily ones later became monthly

CRISIS_FALL, CRISIS_DAYS = -0.20, 90
BEAR_FALL = -0.20
TREND = 0.10


@dataclass(frozen=True)
class Reading:
    value: float
    day: date  # the day or month measured
    series: str
    stale: bool


def readings(folder: SeriesFolder, region: str | None, day: date, index: str | None = None) -> dict[str, Reading]:
    """By field of `Conditions`, the newest figure published by the end of `day`."""
    market = MARKETS.get((region or "").upper())
    sources = dict(market.sources) if market else {}
    indices = (index,) if index else market.indices if market else ()
    sources["trailing_return"] = tuple(Source(name, yearly_change=True) for name in indices)
    found = {}
    for field, candidates in sources.items():
        known = [reading for source in candidates if (reading := _reading(folder, source, day))]
        if known:
            found[field] = _best(known)
    return found


def conditions_before(folder: SeriesFolder, region: str | None, start: date, index: str | None) -> Conditions:
    """An event's `conditions`. A series that had lapsed by then gives none."""
    known = readings(folder, region, start - timedelta(days=1), index)
    return Conditions.model_validate({field: reading.value for field, reading in known.items() if not reading.stale})


def _reading(folder: SeriesFolder, source: Source, day: date) -> Reading | None:
    series = folder.points(source.name)
    if series is None or not series.days:
        return None
    monthly = is_monthly(series)
    # A month's figure is dated its first day, and is out `published` days into the next month.
    latest = add_months(day - timedelta(days=source.published - 1), -1) if monthly else day
    found = _yearly_change(series, latest, monthly) if source.yearly_change else series.last_on_or_before(latest)
    if not found:
        return None
    digits = 1 if source.yearly_change else 2
    return Reading(round(found[1], digits) + 0.0, found[0], source.name, (day - found[0]).days > STALE_DAYS[monthly])


def _yearly_change(series: Points, latest: date, monthly: bool) -> tuple[date, float] | None:
    """The last one by `latest`. It is matched by the calendar, never by counting rows: a month may be missing."""
    for place in reversed(range(bisect_right(series.days, latest))):
        year_before = add_months(series.days[place], -12)
        earlier = series.last_on_or_before(year_before)
        if earlier and earlier[1] > 0 and (year_before - earlier[0]).days <= (0 if monthly else 20):
            return series.days[place], 100 * (series.values[place] / earlier[1] - 1)
    return None


def known_conditions(book: Book, market: str, as_of: date | None = None) -> dict[str, Reading]:
    """By field of `Conditions`, the day's figures: from the user's series, else from those that ship."""
    return {field: found for field, found in _newest(book, market, as_of).items() if not found.stale}


def lapsed_conditions(book: Book, market: str, as_of: date | None = None) -> dict[str, Reading]:
    """The figures that are left out, since even the newest is too old to be that day's."""
    return {field: found for field, found in _newest(book, market, as_of).items() if found.stale}


def _newest(book: Book, market: str, as_of: date | None) -> dict[str, Reading]:
    day = as_of or book.today()
    sources = [readings(folder_of(book), market, day), readings(shipped.SERIES, market, day), _month_end(market, day)]
    known = {field: [source[field] for source in sources if field in source] for field in Conditions.model_fields}
    return {field: _best(found) for field, found in known.items() if found}


def _best(known: Sequence[Reading]) -> Reading:
    return next((reading for reading in known if not reading.stale), max(known, key=lambda reading: reading.day))


def _month_end(market: str, day: date) -> dict[str, Reading]:
    """From the shipped state of the last whole month, for the figures whose series cannot be shipped."""
    states = shipped.states(market)
    month = min(last_whole_month(day), max(states, default=0))
    if month not in states:
        return {}
    names = {field: sources[0].name for field, sources in MARKETS[market].sources.items()}
    names["trailing_return"] = MARKETS[market].indices[0]
    end = month_end(month)
    stale = (day - end).days > STALE_DAYS[False]
    return {field: Reading(x, end, names[field], stale) for field, x in states[month].items() if field in names}


@dataclass(frozen=True)
class SuggestedRegime:
    regime: str
    index: str
    day: date
    from_high: float  # percent, against the year's highest close
    over_a_year: float  # percent


def indices(book: Book, market: str | None = None) -> list[str]:
    """The stock indices that have been imported, of one market or of all."""
    wanted = INDEX_NAMES if market is None else MARKETS[market].indices if market in MARKETS else ()
    names = folder_of(book).names()
    return [name for name in wanted if name in names]


def suggested_regimes(book: Book, as_of: date | None = None, market: str | None = None) -> list[SuggestedRegime]:
    """One for each imported index that can give one."""
    return [found for index in indices(book, market) if (found := _regime(book, index, as_of))]


def _regime(book: Book, index: str, as_of: date | None) -> SuggestedRegime | None:
    """Crisis: 20% below the high of the last 90 days. Bear: 20% below the year's high, or down 10% on the year and
    below the year's average. Bull: up 10% on the year and above that average. Otherwise range.

    None without a year of closes that reaches to about `as_of`.
    """
    closes = closes_in(folder_of(book), index)
    last = _fresh_close(closes, as_of or book.today())
    if closes is None or not last or not (earlier := _fresh_close(closes, last[0] - timedelta(days=365))):
        return None
    day, close = last
    year, lately = (
        closes.values[bisect_left(closes.days, since) : bisect_right(closes.days, day)]
        for since in (earlier[0], day - timedelta(days=CRISIS_DAYS))
    )
    from_high, change, above = close / max(year) - 1, close / earlier[1] - 1, close > fmean(year)
    if close / max(lately) - 1 <= CRISIS_FALL:
        regime = "crisis"
    elif from_high <= BEAR_FALL or (change <= -TREND and not above):
        regime = "bear"
    else:
        regime = "bull" if change >= TREND and above else "range"
    return SuggestedRegime(regime, index, day, 100 * from_high, 100 * change)


def _fresh_close(closes: Points | None, day: date) -> tuple[date, float] | None:
    found = closes.last_on_or_before(day) if closes else None
    return found if found and (day - found[0]).days <= STALE_DAYS[False] else None
