"""What a price service gives for one symbol, and the ways in which it declines."""

from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.market.dividends import Dividends
from rhymebook.market.splits import NO_SPLITS, Splits, Values


class Quotes(NamedTuple):
    closes: Values
    splits: Splits  # for which the closes allow
    dividends: Dividends = NO_SPLITS  # for which they do not


def by_day(days: Iterable[Any], numbers: Iterable[float], above: float = 0) -> dict[date, float]:
    """Two columns of a library's table, less the rows that lack either. A day is the exchange's own."""
    import pandas as pd

    rows = ((day, number) for day, number in zip(days, numbers, strict=True) if pd.notna(day) and number > above)
    return {pd.Timestamp(day).date(): float(f"{number:.7g}") for day, number in rows}


def no_prices() -> RhymebookError:
    remedy = _("Check the symbol and its exchange, as in 0700.HK or 110011.OF. It may no longer be listed.")
    return refusal("no-prices", _("There are no prices for this symbol."), remedy)


def too_many_requests() -> RhymebookError:
    return refusal("quota", _("The service has had too many requests from here."), _("Try again in an hour."))
