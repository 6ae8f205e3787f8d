"""Price and macro files, as people download them, in two steps: see what one would bring, then store it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from dataclasses import replace as with_changes
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from typing import Any

from rhymebook.errors import Problem, RhymebookError, placed, refusal
from rhymebook.i18n import N_, _, ngettext
from rhymebook.index.book import Book
from rhymebook.market.known_splits import keep_splits
from rhymebook.market.price_layouts import Column, Meaning, choose, columns_of, named
from rhymebook.market.split_columns import declared_splits, shown_splits
from rhymebook.market.splits import NO_SPLITS, Splits, Values, adjusted
from rhymebook.market.stored_series import (
    Merge,
    Observation,
    Summary,
    compare,
    is_by_month,
    jumps,
    placeholder_zeros,
    series_name,
    shortened,
    store,
    stored_values,
    warning,
)
from rhymebook.tables import (
    Choice,
    is_missing,
    read_dates,
    read_numbers,
    read_table_file,
    read_tables,
)

_INDEX = (10, 1e6)
_RATE = (-2, 25)

MAX_FAULTY_SHARE = 0.1  # beyond this, and a few rows, the file is misunderstood rather than blemished
_FEW = 3


@dataclass(frozen=True)
class Standard:
    label: str  # to be translated where it is shown
    usual: tuple[float, float]  # bounds for the middle value of any stretch; outside them the unit is wrong
    monthly: bool | None = False  # None where either will do
    headings: tuple[str, ...] = ()  # its column, in a file that has many series


STANDARD = {
    "sp500": Standard(N_("S&P 500"), (4, 1e6)),
    "dow": Standard(N_("Dow Jones Industrial Average"), _INDEX),
    "nasdaq": Standard(N_("Nasdaq Composite"), _INDEX),
    "sse_composite": Standard(N_("Shanghai Composite"), _INDEX),
    "csi300": Standard(N_("CSI 300"), _INDEX),
    "hang_seng": Standard(N_("Hang Seng"), _INDEX),
    "nikkei225": Standard(N_("Nikkei 225"), _INDEX),
    "dax": Standard(N_("DAX"), _INDEX),
    "ftse100": Standard(N_("FTSE 100"), _INDEX),
    "us_cpi": Standard(N_("US consumer prices, index level"), (9.5, 2000), True, ("CUUR0000SA0", "CPI")),
    "us_unemployment": Standard(N_("US unemployment rate, %"), (1, 30), True, ("LNS14000000",)),
    "us_policy_rate": Standard(N_("US federal funds rate, monthly, %"), _RATE, True, ("RIFSPFF_N.M",)),
    "us_policy_rate_daily": Standard(N_("US federal funds rate, daily, %"), _RATE, False, ("RIFSPFF_N.D",)),
    "us_10y": Standard(N_("US ten-year yield, daily, %"), _RATE, False, ("RIFLGFCY10_N.B", "10 Yr")),
    "us_10y_monthly": Standard(N_("US ten-year yield, monthly, %"), _RATE, True, ("RIFLGFCY10_N.M", "Rate GS10")),
    "us_cape": Standard(N_("US cyclically adjusted P/E (CAPE)"), (4, 80), True, ("CAPE", "PE10")),
    "cn_cpi_yoy": Standard(N_("China consumer prices, % on a year earlier"), (-5, 30), True, ("全国-同比增长",)),
    "cn_lpr_1y": Standard(N_("China one-year loan prime rate, %"), _RATE, None, ("LPR1Y",)),
    "cn_10y": Standard(N_("China ten-year yield, %"), _RATE, False, ("中国国债收益率10年", "10年")),
    "sse_pe": Standard(N_("Shanghai market P/E"), (5, 100), None, ("平均市盈率",)),
    "brent": Standard(N_("Brent oil, dollars a barrel"), (1, 500), None),
    "wti": Standard(N_("WTI oil, dollars a barrel"), (1, 500), None),
    "gold_daily": Standard(N_("Gold, daily, dollars an ounce"), (30, 1e5)),
    "gold": Standard(N_("Gold, monthly average, dollars an ounce"), (15, 1e5), None),
}


def read_column(
    column: Column, day_first: bool | None, decimal_comma: bool | None, keep_zeros: bool
) -> tuple[list[Observation], list[Problem]]:
    """The observations by date, and the flags."""
    observations, flags = _readable(column, day_first, decimal_comma)
    is_price = column.meaning <= Meaning.ADJUSTED
    zeros = set(placeholder_zeros(observations, is_price))
    for zero in zeros:
        cause = _("The zero for {day} looks like a placeholder.", day=zero.day)
        flags.append(warning("placeholder-zero", cause, "" if keep_zeros else _("It is left out."), zero.line))
    observations, repeats = _one_a_day([each for each in observations if keep_zeros or each not in zeros])
    return observations, [*flags, *repeats, *_short_years(column, observations)]


def _split_flags(splits: Splits, observations: list[Observation], taken: Column | None) -> Iterator[Problem]:
    remedy = _("The column “{name}” is used.", name=taken.name) if taken else _("Earlier closes are adjusted for it.")
    for each in observations:
        if each.day in splits:
            ratio = splits[each.day]
            shares = {"new": max(ratio, 1), "old": max(1 / ratio, 1)}
            cause = _("The file shows a split of {new:.3g} for {old:.3g} on {day}.", day=each.day, **shares)
            yield warning("split", cause, remedy, each.line)


def _readable(
    column: Column, day_first: bool | None, decimal_comma: bool | None
) -> tuple[list[Observation], list[Problem]]:
    cells = [entry.value for entry in column.entries]
    decimal_comma = column.table.decimal_comma_in(cells, decimal_comma)
    days = read_dates([entry.date for entry in column.entries], day_first)
    observations, faults = [], []
    for entry, day, value in zip(column.entries, days, read_numbers(cells, decimal_comma), strict=True):
        if day and value is not None:
            observations.append(Observation(day, value, entry.line))
        elif day and not is_missing(entry.value):
            faults.append(("bad-number", _("“{value}” is not a number.", value=entry.value[:60]), entry.line))
        elif value is not None:
            faults.append(("bad-date", _("“{value}” is not a date.", value=entry.date[:60]), entry.line))
    if faults and (not observations or _too_many(len(faults), len(observations))):
        code, cause, line = faults[0]
        raise refusal(code, cause, _("Check the column, the order of day and month, and the decimal mark."), line=line)
    if not observations:
        raise no_series()
    return sorted(observations), [warning(code, cause, _("The row is left out."), line) for code, cause, line in faults]


def _too_many(faulty: int, sound: int) -> bool:
    return faulty > max(_FEW, MAX_FAULTY_SHARE * sound) or faulty >= sound


def _one_a_day(observations: list[Observation]) -> tuple[list[Observation], list[Problem]]:
    kept: dict[date, Observation] = {}
    repeats = []
    for each in sorted(observations, key=lambda each: (each.day, each.line)):
        if (other := kept.get(each.day)) and other.value != each.value:
            cause = _("{day} has another value on line {line}.", day=each.day, line=other.line)
            repeats.append(warning("repeated-date", cause, _("The later row is used."), each.line))
        kept[each.day] = each
    if _too_many(len(repeats), len(kept)):
        remedy = _("Export one series, with one row a day or a month.")
        raise refusal("repeated-date", repeats[0].cause, remedy, line=repeats[0].line)
    return list(kept.values()), repeats


def _short_years(column: Column, observations: list[Observation]) -> list[Problem]:
    first = observations[0]
    written = next(entry.date for entry in column.entries if entry.line == first.line)
    if re.search(r"\d{3}|年", written):  # Taiwan's have three digits.
        return []
    cause = _("The years have two digits, so the series is taken to begin in {year}.", year=first.day.year)
    return [warning("short-years", cause, _("If that is wrong, save them with four."), first.line)]


def no_series() -> RhymebookError:
    cause = _("No dates with numbers beside them were found.")
    return refusal("no-series", cause, _("The file needs a column of days or months, and one of prices or values."))


@dataclass(frozen=True)
class Preview:
    summary: Summary  # of the file's rows
    values: Values
    column: str
    other_columns: tuple[Choice, ...]
    flags: tuple[Problem, ...]  # about the file itself
    merge: Merge
    replace: bool
    splits: Splits  # for which `values` have been adjusted
    declared: Splits  # those, or the ones for which the publisher had adjusted them

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return self.merge.clashes + self.flags

    def as_json(self) -> dict[str, Any]:
        return {
            **self.summary.as_json(),
            **self.merge.as_json(),
            "column": self.column,
            "problems": [problem.as_json() for problem in self.warnings],
        }


def preview_import(
    book: Book,
    path: Path,
    name: str,
    *,
    data: bytes | None = None,
    column: str | None = None,
    day_first: bool | None = None,
    decimal_comma: bool | None = None,
    keep_zeros: bool = False,
    replace: bool = False,
) -> Preview:
    """Read the file at `path`, or an upload's `data` under that name. Nothing is written.

    What the file leaves open is raised as a `Question`, whose `option` is one of these arguments.
    """
    name = series_name(book, name)
    standard = STANDARD.get(name)
    try:
        tables = read_table_file(path) if data is None else read_tables(data, path)
        if not (columns := named([each for table in tables for each in columns_of(table)])):
            raise no_series()
        chosen = choose(columns, column, standard.headings if standard else ())
        observations, flags = read_column(chosen, day_first, decimal_comma, keep_zeros)
        splits, declared, taken = NO_SPLITS, NO_SPLITS, None
        if chosen.meaning <= Meaning.PRICE and not standard:
            beside = _beside(chosen, columns)
            splits, taken = shown_splits(observations, beside, decimal_comma)
            declared = splits or declared_splits(observations, beside, decimal_comma)
            taken = None if column else taken  # A close that was asked for is adjusted for the splits alone.
        if taken:
            chosen, observations = taken, read_column(taken, day_first, decimal_comma, keep_zeros)[0]
    except RhymebookError as error:
        raise placed(error, path=path) from None
    values: Values = {each.day: each.value for each in observations}
    if splits and not taken:
        values = adjusted(values, splits)
        observations = [each._replace(value=values[each.day]) for each in observations]
    flags += _split_flags(splits, observations, taken)
    flags += jumps(observations, chosen.meaning <= Meaning.ADJUSTED)
    flags += _in_the_future(observations, book.today())
    if standard:
        values = _dated_as_months(values) if standard.monthly else values
        flags += misfits(name, values)
    placed_flags = (with_changes(flag, path=path) for flag in shortened(flags))
    return Preview(
        Summary.of(name, values),
        values,
        chosen.name,
        tuple(other.choice for other in columns if other is not chosen),
        (*(_losses(book, name, values, splits) if replace else ()), *placed_flags),
        compare({} if replace else stored_values(book, name), values, splits),
        replace,
        splits,
        declared,
    )


def _beside(chosen: Column, columns: list[Column]) -> list[Column]:
    """The other columns about the same instrument, in the same rows."""
    lines = [entry.line for entry in chosen.entries]
    return [
        other
        for other in columns
        if other.meaning >= Meaning.ADJUSTED and other.meaning not in (Meaning.UNKNOWN, Meaning.ASIDE)
        if (other.table is chosen.table and other.symbol == chosen.symbol)
        if [entry.line for entry in other.entries] == lines and len(set(lines)) == len(lines)
    ]


def _losses(book: Book, name: str, values: Values, splits: Splits) -> list[Problem]:
    """What replacing the stored series would take away, and any sign that it is another series."""
    with suppress(RhymebookError):  # One that cannot be read is replaced to mend it.
        old = stored_values(book, name)
        merge = compare(old, values, splits)
        if len(old) > merge.same:
            cause = ngettext(
                "Replacing takes away {count} stored value of {name}, which runs from {first} to {last}.",
                "Replacing takes away {count} stored values of {name}, which runs from {first} to {last}.",
                len(old) - merge.same,
                name=name,
                first=min(old),
                last=max(old),
            )
            return [warning("replacing", cause, _("They are kept, and can be restored.")), *merge.clashes]
    return []


def save_import(book: Book, preview: Preview, *, force: bool = False) -> Preview:
    """Store the previewed rows. The result counts them against the series as it was at that moment.

    Rows that seem to belong to another series are stored only by `force`.
    """
    if preview.merge.clashes and not force:
        cause = _("These rows do not seem to belong to the stored series, so nothing was written.")
        remedy = _("Choose another name, or merge them all the same (--force), or start afresh (--replace).")
        raise RhymebookError(*preview.merge.clashes, Problem("clash", cause, remedy))
    merge = store(book, preview.summary.name, preview.values, splits=preview.splits, replace=preview.replace)
    keep_splits(book, preview.summary.name, preview.declared)
    return with_changes(preview, merge=merge)


def _dated_as_months(values: Values) -> Values:
    """Publication lags are counted from a month's first day, but some vendors date a month by its last."""
    months = {day.replace(day=1): value for day, value in values.items()}
    return months if len(months) == len(values) and all(day.day > 25 or day.day == 1 for day in values) else values


def _in_the_future(observations: list[Observation], today: date) -> Iterator[Problem]:
    for each in observations:
        if each.day > today + timedelta(days=1):  # It is already tomorrow in some markets.
            yield warning("future-date", _("{day} is in the future.", day=each.day), _("Check the date."), each.line)


def misfits(name: str, values: Values) -> Iterator[Problem]:
    """Signs that values do not belong under a standard name, where the product would trust them."""
    standard = STANDARD[name]
    remedy = _("Check the name of the series and the column.")
    if not standard.usual[0] <= (middle := median(values.values())) <= standard.usual[1]:
        cause = _(
            "Values near {value:g} do not fit {name} ({label}).", value=middle, name=name, label=_(standard.label)
        )
        yield warning("unlikely-values", cause, remedy)
    if standard.monthly and any(day.day != 1 for day in values):
        cause = _("{name} should have one value a month, dated by the month measured.", name=name)
        yield warning("wrong-frequency", cause, remedy)
    elif standard.monthly is False and len(values) > 2 and is_by_month(values):
        yield warning("wrong-frequency", _("{name} should be daily, but this file is monthly.", name=name), remedy)
