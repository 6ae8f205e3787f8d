"""CSV that a spreadsheet opens as it was meant, with no cell run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Text that has apostrophes before such a sign gets one more, so that `as_written` can undo exactly one.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|[\s\u200b\ufeff]*[=+\-@＝＋－＠﹦﹢﹣﹫])")


def as_text(text: str) -> str:
    """The text behind an apostrophe, if a spreadsheet would take it for a formula.

    >>> as_text("=1+1"), as_text("a=1")
    ("'=1+1", 'a=1')
    """
    return "'" + text if _FORMULA.match(text) else text


def as_written(cell: str) -> str:
    """Undo `as_text`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """UTF-8 with the mark that Excel needs. An int or a float stays a number, and None is an empty cell.

    All text is quoted, so that a spreadsheet which splits on semicolons or tabs finds no formula within a cell.
    """
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_safe_cell(value) for value in row] for row in (header, *rows))
    return text.getvalue().encode("utf-8-sig", "replace")


def _safe_cell(value: object) -> str | float:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return value
    return "" if value is None else as_text(str(value))
