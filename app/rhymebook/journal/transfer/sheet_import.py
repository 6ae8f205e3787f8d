"""Add the rows of a spreadsheet that the journal lacks."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.progress import tracked
from rhymebook.journal.transfer.batch import Batch, batch
from rhymebook.journal.transfer.cells import FIELDS, SHAPES
from rhymebook.journal.transfer.headers import (
    Columns,
    check_roles,
    could_be_header,
    labels,
    likeliest_header,
    unknown_layout,
)
from rhymebook.journal.transfer.journal_headers import missing, recognised
from rhymebook.journal.transfer.results import Import, Item, State, reason_for, reason_of
from rhymebook.journal.transfer.sheet import Entry, Sheet
from rhymebook.model.episode import Episode
from rhymebook.model.fields import differences, dig
from rhymebook.model.problem import RhymebookError, placed
from rhymebook.storage import rules
from rhymebook.storage.tables import Row, Table, read_tables

HEADER_ROWS = 50  # how far down a sheet its header may stand


def import_sheets(
    book: Book,
    path: Path,
    data: bytes,
    *,
    dry_run: bool,
    columns: Columns,
    day_first: bool | None,
    decimal_comma: bool | None,
) -> Import:
    check_roles(columns, FIELDS)
    tables = read_tables(data, path)
    headers = [(table, _header(table, columns)) for table in tables]
    try:
        sheets = [Sheet(table, *found, day_first, decimal_comma) for table, found in headers if found]
    except RhymebookError as error:
        raise placed(error, path=path) from None
    if not sheets:
        raise _unknown(path, tables, columns)
    seen: Counter[str] = Counter()
    with batch(book, dry_run=dry_run) as adding:
        rows = [(sheet, number) for sheet in sheets for number in range(len(sheet.rows))]
        items = [_item(adding, sheet, number, seen) for sheet, number in tracked(book, rows, _("Importing"))]
    passed = [table.name for table, found in headers if not found]
    first = sheets[0]
    found_columns = {name: first.headers[place] for name, place in first.places.items()}
    return Import(items, dry_run, list(_notes(sheets, passed)), first.headers, found_columns)


def _header(table: Table, columns: Columns) -> tuple[Row, dict[str, int]] | None:
    rows = filter(could_be_header, table.rows[:HEADER_ROWS])
    found = [(row, places) for row in rows if (places := recognised(row, columns)) and not missing(places)]
    return max(found, key=lambda header: len(header[1]), default=None)


def _unknown(path: Path, tables: list[Table], columns: Columns) -> RhymebookError:
    table, header = likeliest_header(tables)
    places = recognised(header, columns) or recognised(header, {}) or {}
    guess = {name: labels(header)[place] for name, place in places.items()} | dict(columns)
    return unknown_layout(path, table, header, guess, (_(SHAPES[name].title) for name in missing(places)))


def _notes(sheets: list[Sheet], passed: list[str]) -> Iterator[str]:
    for name in passed:
        yield _("The sheet “{name}” has no journal's header and is left out.", name=name)
    for row in (row for sheet in sheets for row in sheet.above):
        yield _("Line {line} stands above the header and is left out.", line=row.line)


def _item(adding: Batch, sheet: Sheet, number: int, seen: Counter[str]) -> Item:
    line = sheet.rows[number].line
    try:
        entry = sheet.entry(number, seen)
        state, episode = _state(adding, entry), entry.episode
        if state == "new":
            if "recorded_at" not in sheet.places:  # Our own CSV has the column, and its stamps stay as they are.
                episode = rules.stamped(episode, adding.signature)
            adding.add(episode, entry.body)
    except RhymebookError as error:
        return Item(Episode.kind, "", "refused", reason_of(error), line, sheet.name)
    reason = entry.remark if state == "new" else reason_for(state)
    return Item(Episode.kind, episode.id, state, reason, line, sheet.name, episode, entry.body)


def _state(adding: Batch, entry: Entry) -> State:
    """A row is present if its episode still says all that the row does, whatever has been added since."""
    episode = entry.episode
    held = adding.holder(episode)
    if not held:
        return "different" if episode.id in adding.catalog.by_id else "deleted" if adding.is_gone(episode.id) else "new"
    given = episode.as_json()
    changed = [path for path in differences(given, held.record.as_json()) if dig(given, path) is not None]
    return "present" if set(changed) <= {("status",)} and entry.body in held.body else "different"
