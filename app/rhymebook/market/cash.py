"""What cash earns: the policy rate of its market."""

from bisect import bisect_right
from datetime import date
from itertools import accumulate, pairwise

from rhymebook.index.book import Book
from rhymebook.market import shipped
from rhymebook.market.series import MARKETS, folder_of


class Cash:
    """Interest at a series of yearly rates in percent. Each holds until the next, and the last holds on."""

    def __init__(self, series: str, rates: dict[date, float]) -> None:
        self.series = series
        self._days = sorted(rates)
        self._rates = [rates[day] / 100 / 365 for day in self._days]
        spans = ((later - day).days for day, later in pairwise(self._days))
        steps = (1 + rate * days for rate, days in zip(self._rates, spans, strict=False))
        self._values = list(accumulate(steps, lambda value, step: value * step, initial=1.0))

    def earned(self, start: date, end: date) -> float | None:
        """In percent, from one day to a later one; None where the rates begin after `start`.

        >>> round(Cash("rate", {date(2023, 1, 1): 5}).earned(date(2023, 1, 1), date(2024, 1, 1)), 2)
        5.0
        """
        return 100 * (self._value(end) / self._value(start) - 1) if start >= self._days[0] else None

    def _value(self, day: date) -> float:
        place = bisect_right(self._days, day) - 1
        return self._values[place] * (1 + self._rates[place] * (day - self._days[place]).days)


def rate_name(market: str | None) -> str:
    """The name under which any market's rate may be imported, such as hk_policy_rate."""
    return f"{market}_policy_rate".lower()


def cash_in(book: Book, market: str | None) -> Cash | None:
    """The cash of a market, or None where it has no rate. The user's own series replaces ours for the days it spans."""
    sources = MARKETS[market].sources.get("policy_rate", ()) if market in MARKETS else ()
    names = dict.fromkeys([rate_name(market), *(source.name for source in sources)])
    series, rates = "", dict[date, float]()
    for folder in (shipped.SERIES, folder_of(book)):
        for name in reversed(names):
            points = folder.points(name)
            if points and points.days:
                outside = {day: rate for day, rate in rates.items() if not points.days[0] <= day <= points.days[-1]}
                series, rates = name, outside | points.as_dict()
    return Cash(series, rates) if rates else None
