"""What bonds, cash, gold and dividends earned between two days."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import cache

from rhymebook.index.book import Book
from rhymebook.market import shipped
from rhymebook.market.base_rates import WITH_DIVIDENDS
from rhymebook.market.cash import cash_in
from rhymebook.market.highs import FRESH, is_monthly
from rhymebook.market.monthly_returns import Returns, known_by, last_whole_month, month_end, month_of, unpacked
from rhymebook.market.series import MARKETS, Points, folder_of

MATURITY = 10  # years

# What 1 grew to from one day to another about a month later; None where that is not known.
Growth = Callable[[date, date], float | None]


def bond_growth(before: float, after: float, years: float) -> float:
    """What 1 grows to in a ten-year bond bought at par to yield `before`, and sold `years` later to yield `after`.

    Yields are in percent, and coupons come twice a year.

    >>> round(bond_growth(4, 4, 1 / 12), 4), round(bond_growth(4, 5, 0), 4)
    (1.0033, 0.9221)
    """
    coupon, rate, left = before / 100, after / 100, MATURITY - years
    discount = float((1 + rate / 2) ** (-2 * left))
    annuity = (1 - discount) / rate if rate else left
    return coupon * annuity + discount + coupon * years


def growth_of(book: Book, asset: str, index: str, market: str, as_of: date) -> Growth:
    """Of "bonds", "cash", "gold" or the index's "dividends", by the first source that covers both days.

    The user's series come before ours, and daily ones before monthly ones.
    """
    sources = _sources(book, asset, index, market, as_of)
    return cache(lambda start, end: next(filter(None, (source(start, end) for source in sources)), None))


def _sources(book: Book, asset: str, index: str, market: str, as_of: date) -> list[Growth]:
    if asset == "cash":
        cash = cash_in(book, market)
        return [lambda start, end: _from_percent(cash.earned(start, end))] if cash else []
    if asset == "gold":
        prices = _series(book, ["gold_daily", "gold"])
        return [_between(points, as_of, lambda before, after, _years: after / before) for points in prices]
    monthly = shipped.shipped("assets").get(f"{market if asset == 'bonds' else index}_{asset}".lower())
    derived = [_by_month(known_by(unpacked(monthly), as_of))] if monthly else []
    if asset == "dividends":
        return [lambda _start, _end: 1] if index in WITH_DIVIDENDS else derived
    usual = [source.name for source in MARKETS[market].sources.get("ten_year_yield", ())]
    yields = _series(book, usual or [f"{market.lower()}_10y"])
    return [*(_between(points, as_of, bond_growth) for points in yields), *derived]


def _from_percent(change: float | None) -> float | None:
    return None if change is None else 1 + change / 100


def _series(book: Book, names: list[str]) -> list[Points]:
    folders = folder_of(book), shipped.SERIES
    found = (folder.points(name) for name in names for folder in folders)
    return [points for points in found if points and points.days]


def _between(points: Points, as_of: date, grow: Callable[[float, float, float], float]) -> Growth:
    """From the values on two days. A month's average stands for each of its days, once the month is over."""
    last, lasts = (month_end(last_whole_month(as_of)), timedelta(days=62)) if is_monthly(points) else (as_of, FRESH)

    def value(day: date) -> float | None:
        found = points.last_on_or_before(min(day, last))
        return found[1] if found and day - found[0] <= lasts else None

    def growth(start: date, end: date) -> float | None:
        before, after = value(start), value(end)
        return grow(before, after, (end - start).days / 365.25) if before and after else None

    return growth


def _by_month(returns: Returns) -> Growth:
    """Each month's return, spread evenly over its days."""

    def growth(start: date, end: date) -> float | None:
        found = 1.0
        for month in range(month_of(start), month_of(end) + 1):
            if month not in returns:
                return None
            days = (min(end, month_end(month)) - max(start, month_end(month - 1))).days
            found *= (1 + returns[month] / 100) ** (days / month_end(month).day)
        return found

    return growth
