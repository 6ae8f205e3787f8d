"""The splits that the other columns of a price file show."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rhymebook.market import splits
from rhymebook.market.price_layouts import Column, Meaning
from rhymebook.market.splits import Splits, Values
from rhymebook.market.stored_series import Observation
from rhymebook.tables import read_numbers
from rhymebook.text import narrow

_RATIO = re.compile(r"(\d+(?:\.\d+)?)\s*(?::|/|-?for-?)\s*(\d+(?:\.\d+)?)", re.IGNORECASE)
_CENT = 0.01
_PLAIN_SPLIT = 1.19


def shown_splits(
    observations: Sequence[Observation], beside: Sequence[Column], decimal_comma: bool | None
) -> tuple[Splits, Column | None]:
    """The splits for which the closes do not allow, and the file's adjusted close if that does allow for them."""
    closes = {each.day: each.value for each in observations}
    if min(closes.values()) <= 0:
        return {}, None
    surest_first = sorted(beside, key=lambda column: (column.meaning != Meaning.SPLIT, column.meaning))
    columns = [(column, _numbers(column, observations, decimal_comma)) for column in surest_first]
    readings = (found for column, numbers in columns for found in _readings(column.meaning, closes, numbers))
    found = next(filter(None, readings), splits.NO_SPLITS)
    for column, numbers in columns:
        is_whole = numbers.keys() == closes.keys() and min(numbers.values()) > 0
        if found and column.meaning == Meaning.ADJUSTED and is_whole and _allows_for(found, closes, numbers):
            return found, column
    return found, None


def declared_splits(
    observations: Sequence[Observation], beside: Sequence[Column], decimal_comma: bool | None
) -> Splits:
    """Those that a column of ratios names, whether or not the closes allow for them."""
    columns = (_numbers(column, observations, decimal_comma) for column in beside if column.meaning == Meaning.SPLIT)
    return _ratios(next(columns, {}))


def _readings(meaning: Meaning, closes: Values, numbers: Values) -> Iterator[Splits]:
    """What a column shows, in each of the ways in which publishers mean such a column."""
    if meaning == Meaning.SPLIT:
        # yfinance, which writes 0 for none, has applied its splits, and a day's move could pass for a small one.
        declared = _ratios(numbers, _PLAIN_SPLIT if 0 in numbers.values() else 1)
        yield splits.still_to_apply(closes, declared)
        yield splits.still_to_apply(closes, _inverted(_ratios(numbers, _PLAIN_SPLIT)))  # old shares for each new one
    elif meaning == Meaning.ADJUSTED:
        # At a few cents, rounding alone makes steps.
        exact = {day: value for day, value in numbers.items() if value > 50 * _CENT or value != round(value, 2)}
        yield splits.by_factor(closes, {day: value / closes[day] for day, value in exact.items()})
    elif meaning == Meaning.FACTOR:
        factors = [numbers[day] for day in sorted(numbers)]
        if factors[:1] == [1] and all(1 in pair for pair in pairwise([*factors, factors[-1]])):  # each day's own
            declared = _inverted(_ratios(numbers))
        else:
            declared = splits.by_factor(closes, numbers)
        yield splits.still_to_apply(closes, declared)
    elif meaning == Meaning.PREVIOUS:
        yield splits.by_previous_close(closes, numbers)
    elif meaning == Meaning.CHANGE:
        yield splits.by_previous_close(closes, splits.before_return(closes, numbers))
        yield splits.by_previous_close(closes, splits.before_return(closes, numbers, 1))
        yield splits.by_previous_close(closes, splits.before_change(closes, numbers))


def _allows_for(found: Splits, closes: Values, adjusted: Values) -> bool:
    """An adjusted close that allows for a split steps against the close by the split's ratio."""
    unadjusted_share = {day: closes[day] / adjusted[day] for day in closes}
    return splits.still_to_apply(unadjusted_share, found) == found


def _ratios(numbers: Values, beyond: float = 1) -> Splits:
    """Publishers write 0 or 1 on a day with no split."""
    return {day: ratio for day, ratio in numbers.items() if ratio > 0 and splits.is_beyond(ratio, beyond)}


def _inverted(ratios: Splits) -> Splits:
    return {day: 1 / ratio for day, ratio in ratios.items()}


def _numbers(column: Column, observations: Sequence[Observation], decimal_comma: bool | None) -> Values:
    """By day, the column's numbers. What tells of the day before counts only where that day's close could be read."""
    days = {each.line: each.day for each in observations}
    if column.meaning in (Meaning.PREVIOUS, Meaning.CHANGE):
        row = {entry.line: number for number, entry in enumerate(column.entries)}
        days = {b.line: b.day for a, b in pairwise(observations) if abs(row[b.line] - row[a.line]) == 1}
    entries = [entry for entry in column.entries if entry.line in days]
    cells = [entry.value for entry in entries]
    numbers = read_numbers(cells, bool(column.table.decimal_comma_in(cells, decimal_comma)))
    if column.meaning == Meaning.SPLIT:
        numbers = [_ratio(cell) or number for cell, number in zip(cells, numbers, strict=True)]
    return {days[entry.line]: number for entry, number in zip(entries, numbers, strict=True) if number is not None}


def _ratio(cell: str) -> float | None:
    """
    >>> _ratio("5:4"), _ratio("1-for-10"), _ratio("2.0")
    (1.25, 0.1, None)
    """
    found = _RATIO.fullmatch(narrow(cell).strip()) if len(cell) < 30 else None
    return float(found[1]) / float(found[2]) if found and float(found[2]) else None
