"""A broker's file, read whole."""

from collections.abc import Iterator
from pathlib import Path

from rhymebook.i18n import _
from rhymebook.journal.trades.fill import NOT_DATA, OTHER, UNREADABLE, Fill, Skipped, Statement
from rhymebook.journal.trades.layout import ROLES, Layout, Section, layout_of, sections
from rhymebook.journal.trades.rows import TradeTable
from rhymebook.journal.transfer.headers import Columns, check_roles, labels, likeliest_header, unknown_layout
from rhymebook.model.problem import RhymebookError, placed
from rhymebook.storage.tables import Table, is_date, read_table_file, read_tables


def read_statement(
    path: Path,
    data: bytes | None = None,
    *,
    columns: Columns | None = None,
    day_first: bool | None = None,
    decimal_comma: bool | None = None,
) -> Statement:
    """The fills in a file. With `data`, `path` only names it. `columns` gives the header for any of `ROLES`."""
    columns = columns or {}
    check_roles(columns, ROLES)
    tables = read_table_file(path) if data is None else read_tables(data, path)
    parts = [section for table in tables for section in sections(table, columns)]
    try:
        read = [TradeTable(part, part.layout, day_first, decimal_comma) if part.layout else part for part in parts]
    except RhymebookError as error:
        raise placed(error, path=path) from None
    trades = [part for part in read if isinstance(part, TradeTable)]
    if not trades:
        raise _unknown(path, tables, columns)
    has_fills = any(part.rows and not part.lists_orders for part in trades)
    rows = [row for part in read for row in _rows(part, has_fills)]
    fills, skipped = [row for row in rows if isinstance(row, Fill)], [row for row in rows if isinstance(row, Skipped)]
    main = max(trades, key=lambda part: len(part.rows))
    if not fills:
        _refuse_if_misread(path, main, skipped)
    notes = list(dict.fromkeys(part.days.note for part in trades if part.days.note))
    return Statement(fills, skipped, labels(main.layout.header), main.columns, notes)


def _rows(part: TradeTable | Section, has_fills: bool) -> Iterator[Fill | Skipped]:
    if isinstance(part, Section):
        for row in part.rows:
            code = (
                OTHER if len(row.cells) > 3 and any(len(cell) > 7 and is_date(cell) for cell in row.cells) else NOT_DATA
            )
            yield Skipped(row.line, code, _("Not in a table of trades."), part.table.name)
    elif part.lists_orders and has_fills:
        reason = _("An order; the file lists its fills elsewhere.")
        yield from (Skipped(row.line, OTHER, reason, part.table.name) for row in part.rows)
    else:
        yield from part.read()


def _unknown(path: Path, tables: list[Table], columns: Columns) -> RhymebookError:
    table, header = likeliest_header(tables)
    layout = layout_of(header, columns) or layout_of(header, {}) or Layout(header, {})
    return unknown_layout(path, table, header, layout.columns | dict(columns), (_(ROLES[r]) for r in layout.missing))


def _refuse_if_misread(path: Path, part: TradeTable, skipped: list[Skipped]) -> None:
    """A file may hold no trades, but if rows that look like trades all fail, a column is at fault."""
    lacking = "date" if part.rows and part.days.place is None else "side" if part.lacks_sides else None
    if lacking and any(row.code == UNREADABLE for row in skipped):
        columns = {role: header for role, header in part.columns.items() if role != lacking}
        raise unknown_layout(path, part.table, part.layout.header, columns, [_(ROLES[lacking])])
