"""An import in two steps: see what a file would bring, then store it."""

from collections.abc import Iterator
from dataclasses import dataclass
from dataclasses import replace as with_changes
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from typing import Any

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.market.importing.column import choose, named
from rhymebook.market.importing.flags import Observation, shortened, warning
from rhymebook.market.importing.layouts import columns_of
from rhymebook.market.importing.observations import no_series, read_column
from rhymebook.market.importing.standard import STANDARD, Standard
from rhymebook.market.importing.stored import (
    Merge,
    Summary,
    Values,
    compare,
    is_by_month,
    series_name,
    store,
    stored_values,
)
from rhymebook.model.problem import Problem, RhymebookError, placed
from rhymebook.storage.tables import Choice, read_table_file, read_tables


@dataclass(frozen=True)
class Preview:
    summary: Summary  # of the file's rows
    values: Values
    column: str
    other_columns: tuple[Choice, ...]
    flags: tuple[Problem, ...]  # about the file itself
    merge: Merge
    replace: bool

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
    except RhymebookError as error:
        raise placed(error, path=path) from None
    values: Values = {each.day: each.value for each in observations}
    flags += _in_the_future(observations, book.today())
    if standard:
        values = _dated_as_months(values) if standard.monthly else values
        flags += _misfits(name, standard, values)
    return Preview(
        Summary.of(name, values),
        values,
        chosen.name,
        tuple(other.choice for other in columns if other is not chosen),
        tuple(with_changes(flag, path=path) for flag in shortened(flags)),
        compare({} if replace else stored_values(book, name), values),
        replace,
    )


def save_import(book: Book, preview: Preview, *, force: bool = False) -> Preview:
    """Store the previewed rows. The result counts them against the series as it was at that moment.

    Rows that seem to belong to another series are stored only by `force`, since the values they replace are not kept.
    """
    if preview.merge.clashes and not force:
        cause = _("These rows do not seem to belong to the stored series, so nothing was written.")
        remedy = _("Choose another name, or merge them all the same (--force), or start afresh (--replace).")
        raise RhymebookError(*preview.merge.clashes, Problem("clash", cause, remedy))
    return with_changes(preview, merge=store(book, preview.summary.name, preview.values, replace=preview.replace))


def _dated_as_months(values: Values) -> Values:
    """Publication lags are counted from a month's first day, but some vendors date a month by its last."""
    months = {day.replace(day=1): value for day, value in values.items()}
    return months if len(months) == len(values) and all(day.day > 25 or day.day == 1 for day in values) else values


def _in_the_future(observations: list[Observation], today: date) -> Iterator[Problem]:
    for each in observations:
        if each.day > today + timedelta(days=1):  # It is already tomorrow in some markets.
            yield warning("future-date", _("{day} is in the future.", day=each.day), _("Check the date."), each.line)


def _misfits(name: str, standard: Standard, values: Values) -> Iterator[Problem]:
    """The product trusts what stands under a standard name."""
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
