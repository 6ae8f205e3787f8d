"""A column of dates, times or numbers, in whichever country's spelling.

What one cell leaves open, such as the order of day and month, the others may settle.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import pairwise

from babel.dates import get_month_names

from rhymebook.errors import BadValueError, Problem, RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.model.dates import PART_OF_DAY, day_of, hour_of, parse_moment
from rhymebook.text import narrow

_LANGUAGES = ("en", "zh", "de", "fr", "es", "it", "pt", "nl", "pl", "sv", "tr", "ru")
_ALSO = {"sept": 9, "mrz": 3}

_EXCEL_EPOCH = datetime(1899, 12, 30)
_UNIX_EPOCH = datetime(1970, 1, 1)
_YEAR = r"(?P<y>(?:1[6-9]|20)\d\d)"
_NAME = r"(?P<m>[^\W\d]{3,12})"
_YEAR_LAST = re.compile(r"(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)(?![\d年])(.*)")
_TAIWAN = re.compile(r"(?:民[國国] ?)?(?P<y>1\d\d|\d\d)(?P<rest>([-/.])\d\d?\3\d\d?(?!\d).*|/\d\d?| ?年 ?\d\d? ?月.*)")
_NAMED_DAYS = [
    re.compile(rf"(?P<d>\d\d?)[-/. ]*(?:de )?{_NAME}[-/., ]*(?:de )?(?P<y>\d{{4}}|\d\d)(?P<time> .*)?"),
    re.compile(rf"{_NAME}[-/. ]+(?P<d>\d\d?)[-/, ]+'?(?P<y>\d{{4}}|\d\d)(?P<time> .*)?"),
]
_MONTHS = [
    re.compile(rf"{_YEAR}(?: ?[-/.年] ?| ?-?m| )(?P<m>\d\d?) ?(?:月份?)?"),
    re.compile(rf"{_YEAR}(?P<m>\d\d)"),
    re.compile(rf"{_YEAR}[-/ ]*{_NAME}\.?"),
    re.compile(rf"(?P<m>\d\d?)[-/.]{_YEAR}"),
    re.compile(rf"{_NAME}[-/., ]*'?(?P<y>\d{{4}}|\d\d)"),
]

CLOCK = re.compile(
    rf"(?:^|[\s,;T]+|(?<=日)|(?<=\d{{8}})-)(?P<half>{PART_OF_DAY})?\s?"
    r"(?P<h>\d\d?)[:：](?P<m>\d\d)([:：](?P<s>\d\d))?([.,]\d+)?"
    r"\s?(?P<ampm>[ap](?=\.?m\b))?.*",
    re.IGNORECASE | re.DOTALL,
)
_CLOCK_DIGITS = re.compile(r"(?:^|(?<=^\d{8})[;, ]*)(?P<h>\d\d?)(?P<m>\d\d)(?P<s>\d\d)(?: \D*)?$")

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


@dataclass(frozen=True)
class Choice:
    value: str | bool
    label: str


@dataclass(frozen=True, kw_only=True)
class Question(Problem):
    """Call again with the argument named `option` set to the value of one of the `choices`."""

    option: str
    choices: tuple[Choice, ...]


def month_number(text: str) -> int | None:
    """
    >>> [month_number(text) for text in ("Oct.", "10", "M10", "10月", "十月", "Okt", "M13", "HALF1")]
    [10, 10, 10, 10, 10, 10, None, None]
    """
    word = text.lower().rstrip(".")
    if found := re.fullmatch(r"m?(\d\d?)(月份?)?", word):
        return int(found[1]) if 1 <= int(found[1]) <= 12 else None
    return _ALSO.get(word) or next((month for code in _LANGUAGES if (month := _names(code).get(word))), None)


@cache
def _names(language: str) -> dict[str, int]:
    forms = (get_month_names(width, locale=language) for width in ("wide", "abbreviated"))
    return {name.lower().rstrip("."): number for form in forms for number, name in form.items()}


def read_dates(cells: Sequence[str], day_first: bool | None = None) -> list[date | None]:
    """Each cell's day, or None where it holds none. A month is dated its first day.

    Where no cell shows whether the day or the month comes first, a `Question` is raised.

    >>> [str(day) for day in read_dates(["01/02/2024", "13/02/2024", "2024年3月", "45383", "Total"])]
    ['2024-02-01', '2024-02-13', '2024-03-01', '2024-04-01', 'None']
    """
    return [moment and day_of(moment) for moment in read_moments(cells, day_first)]


def read_moments(cells: Sequence[str], day_first: bool | None = None) -> list[date | None]:
    """Like `read_dates`, but a cell that has a time gives a datetime."""
    texts = _with_octobers(_with_taiwans_years([_plain_date(cell) for cell in cells]))
    year_last = [found for text in texts if (found := _YEAR_LAST.fullmatch(text))]
    _check_not_swapped(texts, year_last)
    if day_first is None:
        day_first = _day_order(year_last)
    # Four digits are Excel's count of days (1902 to 1927) only in a column of counts, and never in one of years.
    counts = [int(text) for text in texts if re.fullmatch(r"\d{4,5}", text)]
    early_serials = 2 * len(counts) > len(texts) and max(counts) > 2200
    return [_moment(text, day_first, early_serials) for text in texts]


def is_date(cell: str) -> bool:
    """Whether the cell is written as a day or a month, in either order. Counts of days or seconds are not."""
    (text,) = _with_taiwans_years([_plain_date(cell)])
    return any(_written(text, day_first) for day_first in (True, False))


def _plain_date(cell: str) -> str:
    text = narrow(cell[:100]).strip().strip("'").replace("–", "-")
    text = text.partition("→")[0].strip("@* ")  # Notion's range counts from its first day; a star marks a footnote.
    text = re.sub(r"(?<=\d)(,[一二三四五六日]| ?\([月火水木金土日]\))$", "", text)  # a weekday, as 同花顺 adds it
    return re.sub(r"^(\d{8}|\d{6})\.0+$", r"\1", text)


def _with_taiwans_years(texts: list[str]) -> list[str]:
    """Taiwan counts from 1912, so 114/03/03 is in 2025. Beside such years, 99/12/31 is in 2010.

    >>> _with_taiwans_years(["99/12/31", "100年01月", "150/01/03"])
    ['2010/12/31', '2011年01月', '150/01/03']
    """
    dates = [found for text in texts if (found := _TAIWAN.fullmatch(text)) and int(found["y"]) + 1911 <= _next_year()]
    if not any(len(found["y"]) == 3 for found in dates):
        return texts
    in_full = {found[0]: f"{int(found['y']) + 1911}{found['rest']}" for found in dates if int(found["y"]) > 31}
    return [in_full.get(text, text) for text in texts]


def _with_octobers(texts: list[str]) -> list[str]:
    """Year.month kept as a number loses its last zero: between 1871.09 and 1871.11, 1871.1 is October."""
    known = set(texts)
    padded = any(re.fullmatch(r"\d{4}\.0\d", text) for text in known)
    return [
        text + "0" if re.fullmatch(r"\d{4}\.1", text) and text + "0" not in known and (padded or text + "1" in known)
        else text
        for text in texts
    ]  # fmt: skip


def _day_order(dates: list[re.Match[str]]) -> bool | None:
    _check_year_is_last(dates)
    days_first = [found for found in dates if int(found[1]) > 12 >= int(found[2])]
    months_first = [found for found in dates if int(found[2]) > 12 >= int(found[1])]
    if days_first and months_first:
        cause = _("“{one}” has the day first, but “{other}” the month.", one=days_first[0][0], other=months_first[0][0])
        raise refusal("mixed-dates", cause, _("Write all the dates in one way, as in 2024-08-15."))
    if days_first or months_first:
        return bool(days_first)
    firsts, seconds, years = ({int(found[part]) for found in dates} for part in (1, 2, 3))
    if len(years) > 1 and sorted((firsts, seconds), key=len) == [{1}, set(range(1, 13))]:
        return firsts == {1}  # Every month's first day; nobody has 1 to 12 January alone, year after year.
    for found in dates:
        if int(found[1]) != int(found[2]) and _written(found[0], True):
            raise _which_order(found[0])
    return None


def _check_not_swapped(texts: list[str], year_last: list[re.Match[str]]) -> None:
    """A spreadsheet that expects the other order swaps what it can read, and leaves the days after the 12th as text."""
    days = [int(text[8:]) for text in texts if re.fullmatch(r"\d{4}-\d\d-\d\d", text)]
    left_alone = len(year_last) > 2 and all(max(int(found[1]), int(found[2])) > 12 for found in year_last)
    if left_alone and len(days) > 2 and max(days) <= 12:
        cause = _("A spreadsheet seems to have swapped day and month in some of the dates.")
        raise refusal("mixed-dates", cause, _("Use the file as it was downloaded."))


def _check_year_is_last(dates: list[re.Match[str]]) -> None:
    """24/01/05, 24/01/08, 24/01/09 are more likely days of 2024 than years apart."""
    short = [found for found in dates if len(found[3]) == 2]
    first, last = (sum(one[part] != other[part] for one, other in pairwise(short)) for part in (1, 3))
    if last > max(first, len(short) / 3):
        cause = _("In “{value}” the year could be first or last.", value=short[0][0])
        raise refusal("short-years", cause, _("Save the file with years of four digits."))


def _moment(text: str, day_first: bool | None, early_serials: bool) -> date | None:
    if re.fullmatch(r"[1-6]\d{4}([.,]\d+)?", text) or (early_serials and re.fullmatch(r"\d{4}", text)):
        days = float(text.replace(",", "."))
        moment = _EXCEL_EPOCH + timedelta(seconds=round(days * 86400))
        return moment.date() if days.is_integer() else moment
    if re.fullmatch(r"1\d{6}", text):  # Taiwan's, with no marks
        (text,) = _with_taiwans_years([f"{text[:3]}/{text[3:5]}/{text[5:]}"])
    if re.fullmatch(r"(1\d|[1-9])\d{8}(000)?", text):
        return _UNIX_EPOCH + timedelta(seconds=int(text[:-3] if len(text) > 10 else text))
    return _written(text, day_first)


def _written(text: str, day_first: bool | None) -> date | None:
    if not any(map(str.isnumeric, text)):
        return None
    try:
        return parse_moment(text if text[4:5] == text[7:8] == "-" else _in_full(text.lower()), day_first=day_first)
    except BadValueError:
        return None


def _in_full(text: str) -> str:
    """The spellings of tables, as `parse_moment` knows them."""
    if found := _YEAR_LAST.fullmatch(text):
        return f"{found[1]}/{found[2]}/{_year(found[3])}{found[4]}"
    for pattern in (*_MONTHS, *_NAMED_DAYS):
        if (found := pattern.fullmatch(text)) and (month := month_number(found["m"])):
            parts = found.groupdict()
            return f"{_year(parts['y'])}-{month}-{parts.get('d', 1)}{parts.get('time') or ''}"
    return re.sub(r"^(\d{4})년 ?(\d\d?)월 ?(\d\d?)일", r"\1-\2-\3", text)


def _year(digits: str) -> int:
    """Two digits are the latest such year up to the next one."""
    return int(digits) if len(digits) == 4 else _next_year() - (_next_year() - int(digits)) % 100


def _next_year() -> int:
    return date.today().year + 1


def _which_order(text: str) -> RhymebookError:
    one, other = (str(_written(text, day_first))[:10] for day_first in (True, False))
    return RhymebookError(
        Question(
            "ambiguous-date",
            _("“{value}” could be day first or month first.", value=text),
            _("Say which comes first."),
            option="day_first",
            choices=(Choice(True, _("Day first: {day}", day=one)), Choice(False, _("Month first: {day}", day=other))),
        )
    )


def read_clock(cell: str) -> time | None:
    """The time of day as printed, whatever zone follows. Midnight is what brokers print when they know none.

    >>> [str(read_clock(cell)) for cell in ("2024-08-20 2:05 PM ET", "93015", "00:00:00")]
    ['14:05:00', '09:30:15', 'None']
    """
    found = CLOCK.search(cell) or _CLOCK_DIGITS.search(cell)
    if not found:
        return None
    try:
        clock = time(hour_of(found), int(found["m"]), int(found["s"] or 0))
    except ValueError:
        return None
    return None if clock == time.min else clock


def is_missing(cell: str) -> bool:
    """Whether the cell is empty or says that there is no value, as null, ND, #N/A and -- do."""
    return bool(_MISSING.fullmatch(_plain_number(cell)))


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
        if found := _NUMBER.fullmatch(_plain_number(cell)):
            votes.update(comma for comma, spelling in _SPELLINGS.items() if spelling.fullmatch(found["digits"]))
    return None if votes[True] == votes[False] else votes[True] > votes[False]


def _plain_number(cell: str) -> str:
    text = cell if cell.isascii() else narrow(cell).translate(_PLAIN)
    return text.strip().strip("'").lower()


def _number(cell: str, decimal_comma: bool) -> float | None:
    found = _NUMBER.fullmatch(_plain_number(cell)) if len(cell) < 100 else None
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
