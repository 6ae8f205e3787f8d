"""Rows of text, whatever kind of file they came from."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.tables.cells import decimal_comma_of

MAX_BYTES = 32 * 2**20
MAX_ROWS = 200_000
MAX_LINES = 3 * MAX_ROWS  # Some programs leave a blank line or two after each row.
MAX_COLUMNS = 16_384  # as in Excel
MAX_CELLS = 5_000_000

_SAMPLE_ROWS = 500
_INVISIBLE = "\ufeff\u200b\u200e\u200f\x1a"
_RULE = re.compile(r"[-=:+ ]{3,}")
_OF_JAPAN_OR_TAIWAN = re.compile("[ぁ-ヿ値価盤價數]")
_IN_DOUBT = re.compile(r"\D{0,4}\d{1,3},\d{3}\D{0,4}|\d\d?\.\d\d?\.\d{2,4}")


@dataclass(frozen=True)
class Row:
    line: int  # 1-based: the line of a text file on which the row begins, or the row of a sheet
    cells: list[str]

    def cell(self, column: int) -> str:
        """Rows may be shorter than their header."""
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    name: str  # the sheet's; empty for a text file
    rows: list[Row]
    separator: str = ""  # a text file's
    hides_percents: bool = False  # its formats could not be read, so 5% arrives as 0.05

    @cached_property
    def decimal_comma(self) -> bool | None:
        """What to pass to `read_numbers`: a column of 1.234s is settled by the rest of its table, if at all.

        Where no number tells, a point is a decimal point, unless semicolons or dates such as 31.12.2024
        suggest a country in which it is not. Files from Japan and Taiwan part their thousands with commas.
        """
        cells = [cell for row in self.rows[:: len(self.rows) // _SAMPLE_ROWS + 1] for cell in row.cells]
        if (shown := decimal_comma_of(cells)) is not None:
            return shown
        if self.separator != ";" and any(map(_OF_JAPAN_OR_TAIWAN.search, cells)):
            return False
        return None if self.separator == ";" or any(map(_IN_DOUBT.fullmatch, cells)) else False

    def decimal_comma_in(self, cells: Iterable[str], chosen: bool | None = None) -> bool | None:
        """For some of its cells: as the user has chosen, else as they show, else as the whole table does."""
        shown = decimal_comma_of(cells) if chosen is None else chosen
        return self.decimal_comma if shown is None else shown


def tidy_rows(numbered: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    """Rows with their cells stripped, less those that are blank or only a ruled line."""
    rows: list[Row] = []
    size = width = 0
    for line, raw in numbered:
        cells = [_tidy(cell) for cell in islice(raw, MAX_COLUMNS + 1)]
        size, width = size + len(cells), max(width, len(cells))
        if any(cell and not _RULE.fullmatch(cell) for cell in cells):
            rows.append(Row(line, cells))
        if len(rows) > MAX_ROWS or width > MAX_COLUMNS or max(size, len(rows) * width) > MAX_CELLS:
            raise too_many_rows()
    return rows


def _tidy(cell: str) -> str:
    cell = cell.strip().strip(_INVISIBLE).strip()
    # Exporters write ="0001" so that Excel keeps the zeros.
    return cell[2:-1].strip() if cell.startswith('="') and cell.endswith('"') else cell


def check_counts(*, lines: int = 0, cells: int = 0) -> None:
    """Refuse from a quick count, before the rows take time and memory."""
    if lines > MAX_LINES or cells > MAX_CELLS:
        raise too_many_rows()


def too_many_rows() -> RhymebookError:
    limits = {"rows": MAX_ROWS, "columns": MAX_COLUMNS, "cells": MAX_CELLS}
    cause = _("The table has more than {rows:,} rows, {columns:,} columns or {cells:,} cells.", **limits)
    return refusal("too-many-rows", cause, _("Split it, or delete the rows and columns that are not needed."))
