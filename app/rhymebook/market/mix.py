"""A portfolio replayed through past falls and events: held, rebalanced, or with its shares sold and bought back."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from typing import Any

from rhymebook.errors import RhymebookError, placed, refusal
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.market.asset_returns import growth_of
from rhymebook.market.falls import Case
from rhymebook.market.instruments import market_of
from rhymebook.market.monthly_returns import HORIZONS, Spread, spread
from rhymebook.market.study import Study
from rhymebook.model.allocation import ASSETS, Allocation, parts_of
from rhymebook.model.client import Client
from rhymebook.model.dates import add_months
from rhymebook.model.event import Event
from rhymebook.model.values import parse_number
from rhymebook.text import fold

SALES = {"sell_3": 3, "sell_6": 6, "sell_12": 12}  # with the months until the shares are bought back
CHOICES = ("hold", "rebalance", *SALES)
YEAR = 12  # months between rebalancings, and until choices are compared
MOST_MONEY = 1e15

_MULTIPLES = {"": 1, "k": 1e3, "m": 1e6, "万": 1e4, "亿": 1e8}

Holdings = Mapping[str, float]  # value by asset


@dataclass(frozen=True)
class Replay:
    """One period. Changes are in percent of what the portfolio was worth on `start`."""

    start: date
    market: str  # of its bonds and cash
    paths: dict[str, list[float]]  # for each choice, by months from 0
    lacking: frozenset[str]  # the assets, or "dividends", that had no figures for some of it, and so earned nothing
    from_peak: float | None = None  # what it had already lost, by `start`
    at_the_low: float | None = None  # held, on the day of the index's low

    def after(self, choice: str, months: int) -> float | None:
        return self.paths[choice][months] if months < len(self.paths[choice]) else None

    def gain_over_holding(self, choice: str) -> float | None:
        """In points, a year on."""
        chosen, held = self.after(choice, YEAR), self.after("hold", YEAR)
        return None if chosen is None or held is None else round(chosen - held, 6)

    @property
    def months_to_recover(self) -> int | None:
        """Until, held, it was worth what it had been at the peak."""
        needed = 100 / (1 + (self.from_peak or 0) / 100) - 100
        return next((months for months, change in enumerate(self.paths["hold"]) if change >= needed), None)

    def as_json(self) -> dict[str, Any]:
        after = {choice: {str(k): _rounded(self.after(choice, k)) for k in HORIZONS} for choice in CHOICES}
        return {
            "start": self.start.isoformat(),
            "from_peak": _rounded(self.from_peak),
            "at_the_low": _rounded(self.at_the_low),
            "after": after,
            "lacking": sorted(self.lacking),
        }


def _rounded(change: float | None) -> float | None:
    return None if change is None else round(change, 2) + 0.0


@dataclass(frozen=True)
class Replays:
    """One allocation through several periods."""

    allocation: Allocation
    amount: float | None  # what it is worth today
    periods: list[Replay]

    def after(self, choice: str, months: int) -> Spread | None:
        return spread(period.after(choice, months) for period in self.periods)

    def against_holding(self, choice: str) -> Spread | None:
        return spread(period.gain_over_holding(choice) for period in self.periods)

    def won_by(self, choice: str) -> list[Replay]:
        return [period for period in self.periods if (period.gain_over_holding(choice) or 0) > 0]

    def as_json(self) -> dict[str, Any]:
        periods = [period.as_json() for period in self.periods]
        return {"allocation": self.allocation.as_json(), "amount": self.amount, "cases": periods}


def through_falls(book: Book, study: Study, allocation: Allocation, amount: float | None = None) -> Replays:
    """The mix stood at its targets at each peak, and had drifted with prices by the day that the fall was reached."""
    portfolio = _Portfolio(book, allocation, study.index, study.market, study.as_of)
    return Replays(allocation, amount, [portfolio.through(case) for case in study.cases])


def through_events(
    book: Book, events: Sequence[Event], allocation: Allocation, amount: float | None, as_of: date
) -> Replays:
    """Those that have index figures, from the close of their first day: on its eve no one knew."""
    periods = []
    for event in events:
        index, path = event.aftermath.index, event.aftermath.path
        if index and len(path) > 1 and min(path) > -100:
            portfolio = _Portfolio(book, allocation, index, market_of(index) or "US", as_of)
            periods.append(portfolio.replay(event.day, path, allocation.weights))
    return Replays(allocation, amount, periods)


def allocation_of(
    mix: str | Mapping[str, Any] | None, client: Client | None = None, amount: object = None
) -> Allocation | None:
    """The mix as it was typed, or else the client's; None where there is neither, and then no amount has any use."""
    if mix and client:
        raise refusal("mix-and-client", _("A mix and a client were both given."), _("Give one of them."), field="mix")
    try:
        allocation = client.allocation if client else Allocation.model_validate(parts_of(mix) if mix else {})
    except RhymebookError as error:
        raise placed(error, field="mix") from None
    if amount and not allocation.weights:
        cause = _("An amount needs a portfolio to replay.")
        raise refusal("no-allocation", cause, _("Give a mix, or a client who has an allocation."), field="amount")
    return allocation if allocation.weights else None


class _Portfolio:
    def __init__(self, book: Book, allocation: Allocation, index: str, market: str, as_of: date) -> None:
        self.targets, self.market = allocation.weights, market
        wanted = {*self.targets, "cash"} - {"stocks"} | ({"dividends"} if "stocks" in self.targets else set())
        self.growths = {asset: growth_of(book, asset, index, market, as_of) for asset in wanted}

    def through(self, case: Case) -> Replay:
        drifted = _grown(self.targets, self._growth(case.peak, case.reached, 1 + case.fall / 100))
        worth = sum(drifted.values())
        now = {asset: value / worth for asset, value in drifted.items()}
        found = replace(self.replay(case.reached, case.path, now), from_peak=100 * worth - 100)
        if not (case.ended and case.low and case.further_fall is not None):
            return found
        at_the_low = _grown(now, self._growth(case.reached, case.low, 1 + case.further_fall / 100))
        return replace(found, at_the_low=100 * sum(at_the_low.values()) - 100)

    def replay(self, start: date, prices: Sequence[float], holdings: Holdings) -> Replay:
        """`prices` is the index's change by months, and `holdings` add up to 1."""
        spans = list(pairwise(add_months(start, months) for months in range(len(prices))))
        moves = [(100 + after) / (100 + before) for before, after in pairwise(prices)]
        steps = [self._growth(*span, move) for span, move in zip(spans, moves, strict=True)]
        # A source may end a month or two before the index does.
        lacking = {asset for asset, growth in self.growths.items() if sum(not growth(*span) for span in spans) > 2}
        paths = {choice: self._path(choice, holdings, steps) for choice in CHOICES}
        return Replay(start, self.market, paths, frozenset(lacking))

    def _growth(self, start: date, end: date, price: float) -> dict[str, float]:
        """By asset, what 1 grew to while the index's price grew to `price`."""
        marks = [start]
        while marks[-1] < end:
            marks.append(min(add_months(start, len(marks)), end))
        found = {
            asset: math.prod(growth(*span) or 1 for span in pairwise(marks)) for asset, growth in self.growths.items()
        }
        return dict.fromkeys(ASSETS, 1.0) | found | {"stocks": price * found.get("dividends", 1)}

    def _path(self, choice: str, holdings: Holdings, steps: Sequence[Mapping[str, float]]) -> list[float]:
        path = [0.0]
        for month, step in enumerate(steps):
            if choice == "rebalance" and month % YEAR == 0:
                holdings = {asset: target * sum(holdings.values()) for asset, target in self.targets.items()}
            is_out = month < SALES.get(choice, 0)
            holdings = _grown(holdings, {**step, "stocks": step["cash"]} if is_out else step)
            path.append(100 * sum(holdings.values()) - 100)
        return path


def _grown(holdings: Holdings, growth: Mapping[str, float]) -> dict[str, float]:
    return {asset: value * growth[asset] for asset, value in holdings.items()}


def parse_amount(text: object) -> float | None:
    """A sum of money as it is typed; None for no text.

    >>> parse_amount("$1.2m"), parse_amount("80万元"), parse_amount("500,000"), parse_amount("")
    (1200000.0, 800000.0, 500000.0, None)
    """
    plain = re.sub(r"^[$¥€£]|元$|\s", "", fold(str("" if text is None else text)))
    if not plain:
        return None
    digits = plain.rstrip("".join(_MULTIPLES))
    try:
        amount = parse_number(digits) * _MULTIPLES[plain[len(digits) :]]
    except (RhymebookError, KeyError):
        amount = 0
    if not 1 <= amount <= MOST_MONEY or "%" in plain:
        cause = _("“{value}” is not an amount of money.", value=str(text)[:60])
        raise refusal("bad-amount", cause, _("Write digits, as in 500,000 or 500k."), field="amount")
    return amount
