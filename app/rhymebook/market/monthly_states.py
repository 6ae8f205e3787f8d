"""The state of a market at each month's end, and today, in the figures by which months are compared.

Valuation, and the gap between the earnings yield and the bond yield, are held as percentiles of all history.
"""

from collections.abc import Mapping
from datetime import date

import numpy as np

from rhymebook.index.book import Book
from rhymebook.market import shipped
from rhymebook.market.highs import closes_in, from_high
from rhymebook.market.monthly_returns import last_whole_month, month_end
from rhymebook.market.series import MARKETS, SeriesFolder, curve, folder_of
from rhymebook.market.today import readings

State = dict[str, float]

RANKED = {"valuation": "valuation_rank", "earnings_gap": "earnings_gap_rank"}


def earnings_gap(figures: Mapping[str, float]) -> float | None:
    """The earnings yield less the ten-year yield, in points.

    >>> earnings_gap({"valuation": 25, "ten_year_yield": 4.5})
    -0.5
    """
    if figures.get("valuation", 0) <= 0 or "ten_year_yield" not in figures:
        return None
    return 100 / figures["valuation"] - figures["ten_year_yield"]


def measured(folder: SeriesFolder, market: str, day: date) -> State:
    """The figures that a folder of series gives for a day, as published by then."""
    figures = {field: found.value for field, found in readings(folder, market, day).items() if not found.stale}
    return figures | _drawdown(folder, market, day)


def _drawdown(folder: SeriesFolder, market: str, day: date) -> State:
    for index in MARKETS[market].indices:
        closes = closes_in(folder, index)
        found = closes and from_high(index, closes, day)
        if found:
            return {"drawdown": round(-found.depth, 1) + 0.0}
    return {}


def completed(figures: Mapping[str, float], market: str) -> State:
    """The figures with those that follow from them."""
    derived = {"curve": curve(figures, market), "earnings_gap": earnings_gap(figures)}
    state = {**figures, **{name: value for name, value in derived.items() if value is not None}}
    for name, knots in shipped.shipped(shipped.STATE_FILES[market])["percentiles"].items():
        if name in state:
            state[RANKED[name]] = float(np.interp(state[name], knots, np.linspace(0, 100, len(knots))))
    return state


def monthly_states(book: Book, market: str, as_of: date) -> dict[int, State]:
    """By the number of the month, up to a day: those that ship, then those that the user's series add."""
    last, ours = last_whole_month(as_of), shipped.states(market)
    states = {month: state for month, state in ours.items() if month <= last}
    for month in range(max(ours) + 1, min(last, last_whole_month(book.today())) + 1):
        states[month] = measured(folder_of(book), market, month_end(month))
    return {month: completed(state, market) for month, state in states.items()}


def unasked_figures(book: Book, market: str, day: date) -> State:
    """What the series say of a day besides its `Conditions`. What only ships is the last whole month's."""
    lately = shipped.states(market).get(last_whole_month(day), {})
    shipped_only = {name: lately[name] for name in ("drawdown", *RANKED.values()) if name in lately}
    return shipped_only | _drawdown(folder_of(book), market, day)
