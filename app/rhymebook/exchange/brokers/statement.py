"""A broker's file as a whole: which of its tables hold trades, and which of those trades stand."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Unpack

from rhymebook.errors import RhymebookError, placed
from rhymebook.exchange.brokers.cancellations import Cancelled, standing
from rhymebook.exchange.brokers.fills import NOT_DATA, OTHER, UNREADABLE, Fill, Skipped
from rhymebook.exchange.brokers.layouts import ROLES, Layout, Section, layout_of, sections
from rhymebook.exchange.brokers.split_rows import SplitRow, corporate_actions
from rhymebook.exchange.brokers.trade_table import TradeTable, comment_of, said_side
from rhymebook.i18n import _
from rhymebook.progress import Progress, no_progress
from rhymebook.tables import Row, Table, is_date, read_table_file, read_tables
from rhymebook.tables.headers import Answers, Columns, check_roles, labels, likeliest_header, unknown_layout

_SETTLING = timedelta(days=7)  # how far a cash entry may lie from its trade

Rows = list[Fill | Skipped]


@dataclass(frozen=True)
class Statement:
    """Each row that is not blank is a fill, is skipped, or is the header of a table of trades."""

    fills: list[Fill]
    skipped: list[Skipped]
    cancelled: list[Cancelled]
    splits: list[SplitRow]
    headers: list[str]
    columns: dict[str, str]
    notes: list[str]


def read_statement(
    path: Path, data: bytes | None = None, progress: Progress = no_progress, **answers: Unpack[Answers]
) -> Statement:
    """The fills in a file. With `data`, `path` only names it. `columns` gives the header for any of `ROLES`."""
    columns = answers.get("columns") or {}
    check_roles(columns, ROLES)
    tables = read_table_file(path) if data is None else read_tables(data, path)
    parts = [section for table in tables for section in sections(table, columns)]
    try:
        trades = _trade_tables(parts, answers, progress)
    except RhymebookError as error:
        raise placed(error, path=path) from None
    if not trades:
        raise _unknown(path, tables, columns)
    by_section = {id(table.section): rows for table, rows in trades.items()}
    rows = [row for part in parts for row in by_section.get(id(part)) or _passed_over(part, id(part) in by_section)]
    booked, skipped = [row for row in rows if isinstance(row, Fill)], [row for row in rows if isinstance(row, Skipped)]
    main = max(trades, key=lambda table: (not table.layout.missing, len(table.rows)))
    if not booked:
        _refuse_if_misread(path, main, skipped)
    fills, undone, cancelled = standing(booked)
    sheets = {table.name: number for number, table in enumerate(tables)}
    skipped = sorted(skipped + undone, key=lambda row: (sheets[row.sheet], row.line))
    notes = list(dict.fromkeys(note for table in trades for note in table.notes))
    splits = [split for table in trades for split in table.splits()]
    splits += [split for part in parts for split in corporate_actions(part.rows)]
    return Statement(fills, skipped, cancelled, splits, labels(main.layout.header), main.columns, notes)


def _trade_tables(parts: list[Section], answers: Answers, progress: Progress) -> dict[TradeTable, Rows]:
    """A table that lacks a column counts only if it tells of trades, and of other ones than the whole tables do."""
    whole = [TradeTable(part, part.layout, answers) for part in parts if part.layout and not part.layout.missing]
    has_fills = any(table.rows and not table.lists_orders for table in whole)
    read = {
        table: _orders(table) if table.lists_orders and has_fills else list(table.read(progress)) for table in whole
    }
    listed = [row for rows in read.values() for row in rows if isinstance(row, Fill)]
    for part in parts:
        if part.layout and part.layout.missing and (table := _told(part, part.layout, answers, is_spare=bool(listed))):
            rows = list(_unless_listed(table.read(progress), listed))
            if any(isinstance(row, Fill) for row in rows):
                read[table] = rows
    return read


def _told(part: Section, layout: Layout, answers: Answers, *, is_spare: bool) -> TradeTable | None:
    """Beside a whole table, signs alone make no trade: transfers and accrued dividends have them too."""
    has_figures = layout.has("quantity") or any(comment_of(layout, row) for row in part.rows)
    if not has_figures or (is_spare and not any(said_side(layout, row, comment_of(layout, row)) for row in part.rows)):
        return None
    return TradeTable(part, layout, answers)


def _unless_listed(rows: Iterator[Fill | Skipped], listed: list[Fill]) -> Iterator[Fill | Skipped]:
    """A table of cash entries repeats the trades of the same file, a few days apart."""
    days = defaultdict(list)
    for fill in sorted(listed, key=lambda fill: fill.day):
        days[fill.side, fill.quantity].append(fill.day)
    for row in rows:
        if isinstance(row, Fill):
            near = days[row.side, row.quantity]
            at = bisect_left(near, -_SETTLING, key=lambda day: day - row.day)
            if at < len(near) and near[at] - row.day <= _SETTLING:
                yield row.skipped(_("A total or a detail of trades that are listed elsewhere."))
                continue
        yield row


def _orders(table: TradeTable) -> Rows:
    reason = _("An order; the file lists its fills elsewhere.")
    return [Skipped(row.line, OTHER, reason, table.section.table.name) for row in table.rows]


def _passed_over(part: Section, is_of_trades: bool) -> Iterator[Skipped]:
    def code(row: Row) -> str:
        return OTHER if len(row.cells) > 3 and any(len(cell) > 7 and is_date(cell) for cell in row.cells) else NOT_DATA

    rows = [part.layout.header, *part.rows] if part.layout and not is_of_trades else part.rows
    return (Skipped(row.line, code(row), _("Not in a table of trades."), part.table.name) for row in rows)


def _unknown(path: Path, tables: list[Table], columns: Columns) -> RhymebookError:
    table, header = likeliest_header(tables)
    layout = layout_of(header, columns) or layout_of(header, {}) or Layout(header, {})
    return unknown_layout(path, table, header, layout.columns | dict(columns), (_(ROLES[r]) for r in layout.missing))


def _refuse_if_misread(path: Path, table: TradeTable, skipped: list[Skipped]) -> None:
    """A file may hold no trades, but if rows that look like trades all fail, a column is at fault."""
    lacking = "date" if table.rows and table.days.place is None else "side" if table.lacks_sides else None
    if lacking and any(row.code == UNREADABLE for row in skipped):
        columns = {role: header for role, header in table.columns.items() if role != lacking}
        raise unknown_layout(path, table.section.table, table.layout.header, columns, [_(ROLES[lacking])])
