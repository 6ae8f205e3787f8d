"""A column of numbers, in whichever country's spelling."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from rhymebook.i18n import _
from rhymebook.model.problem import RhymebookError
from rhymebook.storage.tables.question import Choice, Question

_MISSING = re.compile(
    r"[-–—−_.…*/?x:]*|#?n[./]?[adc]\.?|nan|nat|null|none|nil|<na>|\\n|missing|not available|-?\(\w{1,2}\)"
    r"|#(value!|ref!|div/0!|num!|name\?|n/a n/a)|无|暂无|停牌|休市"
)
_CURRENCY = r"(?:[a-z]{0,2}\$|[€£¥₩₹₽]|usd|eur|gbp|jpy|cny|rmb|hkd|chf|cad|aud|zł|kr|[美港欧日]?元|円|点)"
_NUMBER = re.compile(
    rf"(?P<before>[-+(]?) ?{_CURRENCY}? ?(?P<sign>[-+(]?)(?P<digits>[.,]?\d(?:[\d.,' ]*[\d.,])?)(?P<power>e[-+]?\d+)?"
    rf" ?(?P<inner>\)?) ?(?:%|{_CURRENCY})? ?(?P<after>[-)]?)"
    r"(?: ?\([pre]\))?"  # preliminary, revised, estimated
)
_SIGNS = {"": 1, "+": 1, "-": -1, "()": -1}
_SPELLINGS = {  # by whether the decimal mark is a comma; groups of two are India's
    False: re.compile(r"(\d*|[1-9]\d{0,2}(?P<gap>[,' ])\d{3}((?P=gap)\d{3})*|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?"),
    True: re.compile(r"(\d*|[1-9]\d{0,2}(?P<gap>[.' ])\d{3}((?P=gap)\d{3})*)(,\d+)?"),
}
_PLAIN = str.maketrans("−–’", "--'")


def is_missing(cell: str) -> bool:
    """Whether the cell is empty or says that there is no value, as null, ND, #N/A and -- do."""
    return bool(_MISSING.fullmatch(_plain(cell)))


def is_number(cell: str) -> bool:
    """Whether the cell is a number with either decimal mark."""
    return any(_number(cell, decimal_comma) is not None for decimal_comma in (False, True))


def read_numbers(cells: Sequence[str], decimal_comma: bool | None = None) -> list[float | None]:
    """Each cell's number, or None where it has none: `is_missing` tells a gap from a fault.

    The decimal mark is decided from the whole column. Where that leaves 1.234 or 1,234 in doubt, a `Question`
    is raised; pass `Table.decimal_comma` to let the other columns settle it. A percent sign is dropped.

    >>> read_numbers(["1.234", "(2,5)", "n/a", "€ 3"])
    [1234.0, -2.5, None, 3.0]
    """
    if decimal_comma is None:
        decimal_comma = decimal_comma_of(cells)
    if decimal_comma is None:
        for cell in cells:
            if _number(cell, False) != _number(cell, True):
                raise _which_mark(cell)
    return [_number(cell, bool(decimal_comma)) for cell in cells]


def decimal_comma_of(cells: Iterable[str]) -> bool | None:
    """What most of the cells that read in only one way say; None where they do not tell."""
    votes: Counter[bool] = Counter()
    for cell in cells:
        if found := _NUMBER.fullmatch(_plain(cell)):
            votes.update(comma for comma, spelling in _SPELLINGS.items() if spelling.fullmatch(found["digits"]))
    return None if votes[True] == votes[False] else votes[True] > votes[False]


def _plain(cell: str) -> str:
    text = cell if cell.isascii() else unicodedata.normalize("NFKC", cell).translate(_PLAIN)
    return text.strip().strip("'").lower()


def _number(cell: str, decimal_comma: bool) -> float | None:
    found = _NUMBER.fullmatch(_plain(cell)) if len(cell) < 100 else None
    if not found or not _SPELLINGS[decimal_comma].fullmatch(found["digits"]):
        return None
    sign = _SIGNS.get("".join(found.group("before", "sign", "inner", "after")))
    digits = re.sub(r"[.' ]" if decimal_comma else r"[,' ]", "", found["digits"]).replace(",", ".")
    number = float(digits + (found["power"] or ""))
    return sign * number + 0.0 if sign and math.isfinite(number) else None


def _which_mark(cell: str) -> RhymebookError:
    point, comma = (f"{_number(cell, mark) or 0:g}" for mark in (False, True))
    return RhymebookError(
        Question(
            "ambiguous-number",
            _("“{value}” could be {one} or {other}.", value=cell, one=point, other=comma),
            _("Say whether the decimal mark is a point or a comma."),
            option="decimal_comma",
            choices=(
                Choice(False, _("Decimal point: {number}", number=point)),
                Choice(True, _("Decimal comma: {number}", number=comma)),
            ),
        )
    )
