"""Rows that tell of a split or of bonus shares. They are no trades, but prices on either side are unlike."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from rhymebook.tables import Row, read_dates
from rhymebook.text import fold_script

_SPLIT = re.compile(
    r"split(?! (?:corp|share|banc|trust|inc))|^sp[lr]$|bonus (?:issue|shares)|stock div|consolidation"
    r"|红股|送股|转增|拆[股分细]|合股|股份合并|分割|併合"
)
_REVERSE = re.compile(r"reverse|^spr$|consolidation|合[股并]|併合")
_NEW_FOR_OLD = re.compile(r"(?<![\d:.])([1-9]\d{0,2})[ -]?(?:for|(?P<colon>:))[ -]?([1-9]\d{0,2})(?![\d:]|\.\d)")
_CORPORATE_ACTION = re.compile(r"([A-Z\d][A-Z\d. ]{0,11}?) ?\(\w{12}\) Split ([1-9]\d{0,3}) for ([1-9]\d{0,3})\b")


class SplitRow(NamedTuple):
    day: date
    symbol: str
    ratio: float  # 0 where the row states none
    quantity: float = 0  # shares that came in, or below 0 went out
    account: str = ""
    is_reverse: bool = False


def split_row(texts: list[str], day: date, symbol: str, quantity: float, account: str) -> SplitRow | None:
    """The split that a row's action or description tells of. Brokers write a ratio with a colon either way round.

    >>> split_row(["Reverse Split", "ACME 10:1"], date(2025, 3, 3), "ACME", 5, "").ratio
    0.1
    """
    words = [fold_script(text[:300]) for text in texts]
    if not any(map(_SPLIT.search, words)):
        return None
    is_reverse = any(map(_REVERSE.search, words))
    ratio = 0.0
    if stated := next(filter(None, map(_NEW_FOR_OLD.search, words)), None):
        ratio = int(stated[1]) / int(stated[3])
        if is_reverse or stated["colon"]:
            ratio = (min if is_reverse else max)(ratio, 1 / ratio)
    goes_out = any(re.search(r"split close|remov", text) for text in words)
    quantity = -abs(quantity) if goes_out else quantity
    return SplitRow(day, symbol, ratio, quantity, account, is_reverse) if ratio or quantity else None


def corporate_actions(rows: list[Row]) -> Iterator[SplitRow]:
    """Interactive Brokers lists splits apart from trades, with the evening before and the day itself."""
    for row in rows:
        if found := next(filter(None, map(_CORPORATE_ACTION.match, row.cells)), None):
            days = read_dates([cell[:10] for cell in row.cells if re.match(r"\d{4}-\d\d-\d\d", cell)])
            if day := max(filter(None, days), default=None):
                yield SplitRow(day, found[1], int(found[2]) / int(found[3]))
