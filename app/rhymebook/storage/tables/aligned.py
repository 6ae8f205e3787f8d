"""Columns lined up with spaces, in which an empty cell shows only by its place."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from rhymebook.storage.tables.table import MAX_CELLS, check_counts

_CELL = re.compile(r"\S+(?: \S+)*")


class _Cell(NamedTuple):
    text: str
    start: int
    end: int


def aligned_rows(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    found = chain.from_iterable(map(_CELL.finditer, lines))
    check_counts(cells=sum(1 for _cell in islice(found, MAX_CELLS + 1)))
    rows = [list(_cells(line)) for line in lines]
    spans = _spans([row for row in rows if len(row) > 1])
    for line, row in enumerate(rows, 1):
        yield line, _placed(row, spans)


def _cells(line: str) -> Iterator[_Cell]:
    extra = 0  # A Chinese character is two columns wide.
    for found in _CELL.finditer(line):
        wide = 0 if found[0].isascii() else sum(unicodedata.east_asian_width(char) in "WF" for char in found[0])
        yield _Cell(found[0], found.start() + extra, found.end() + extra + wide)
        extra += wide


def _spans(rows: list[list[_Cell]]) -> list[tuple[int, int]]:
    """Where each column lies: the first full row, which is the header, says how many there are."""
    usual = max(Counter(map(len, rows)).items(), key=lambda item: item[1], default=(0, 0))[0]
    width = next((len(row) for row in rows if len(row) >= usual), 0)
    columns = zip(*(row for row in rows if len(row) == width), strict=True)
    return [(min(cell.start for cell in column), max(cell.end for cell in column)) for column in columns]


def _placed(row: list[_Cell], spans: list[tuple[int, int]]) -> list[str]:
    if not 1 < len(row) < len(spans):
        return [cell.text for cell in row]
    cells = [""] * len(spans)
    for cell in row:
        overlaps = [min(end, cell.end) - max(start, cell.start) for start, end in spans]
        column = overlaps.index(max(overlaps))
        cells[column] = f"{cells[column]} {cell.text}"
    return cells
