"""Episodes as the rows of a spreadsheet, out and in.

A cell that fits no field is kept in the body.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Unpack

from rhymebook.errors import RhymebookError, placed, refusal
from rhymebook.exchange.batch import Batch, Export, Import, Item, State, batch, reason_for, reason_of
from rhymebook.exchange.episode_cells import (
    CLIENTS,
    DATE,
    DECISION,
    FIELDS,
    OTHER,
    SHAPES,
    TRIGGER,
    cells_of,
    with_cell,
)
from rhymebook.exchange.forecast_sheets import (
    CLAIM,
    CORRECT,
    PROBABILITY,
    RESULT,
    verdicts,
    with_forecasts,
    with_options,
)
from rhymebook.exchange.journal_headers import missing, recognised
from rhymebook.exchange.own_records import own_records, withheld
from rhymebook.i18n import _, listed, sentences
from rhymebook.index.book import Book
from rhymebook.index.visibility import Roster
from rhymebook.journal.edit import BODY, is_taken
from rhymebook.model.dates import day_of
from rhymebook.model.episode import Episode
from rhymebook.model.fields import Fields, differences, dig, normalised
from rhymebook.model.values import Form, split_labels
from rhymebook.progress import tracked
from rhymebook.storage import freeze
from rhymebook.storage.yaml_read import tidy_body
from rhymebook.tables import Row, Table, read_moments, read_numbers, read_tables
from rhymebook.tables.csv_writer import as_written, csv_bytes
from rhymebook.tables.headers import (
    Answers,
    Columns,
    check_roles,
    could_be_header,
    labels,
    likeliest_header,
    unknown_layout,
)
from rhymebook.text import fold_for_stored_key

# Notion follows the name of a linked page with its address.
NOTION_RELATION = re.compile(r" \((?:[^()\s]{1,400}\.md|https://(?:\w+\.)?notion\.(?:so|com)/[^()\s]{1,400})\)")

_FIT_ANY_TEXT = (Form.TEXT, Form.PROSE, Form.TEXTS, Form.LABELS, Form.LINKS)
_LARGEST_SCALE = 10  # a column that stays within it may be marks out of ten, not percentages

HEADER_ROWS = 50  # how far down a sheet its header may stand


def export_csv(book: Book) -> Export:
    """The headers are the fields' names in every language, so that the file imports back anywhere."""
    rows, left_out = own_records(book, lambda stored: cells_of(stored.record, stored.body), Episode.kind)
    return Export(csv_bytes(FIELDS, rows), len(rows), 0, left_out, withheld(book.catalog, Episode.kind))


@dataclass(frozen=True)
class Entry:
    episode: Episode
    body: str
    remark: str
    lines: Mapping[str, str] = field(default_factory=dict)  # by field, its cell as a body would keep it


class Sheet:
    """Dates and numbers are read by the column, since one cell seldom shows how it is meant."""

    def __init__(self, table: Table, header: Row, places: dict[str, int], answers: Answers) -> None:
        self.name = table.name
        self.places = places
        self.headers = labels(header)
        start = table.rows.index(header)
        self.above = table.rows[:start]
        self.rows = [row for row in table.rows[start + 1 :] if row.cells != header.cells]
        self._values = {name: [as_written(row.cell(place)) for row in self.rows] for name, place in places.items()}
        self._typed = self._dates(answers.get("day_first")) | self._numbers(table, answers.get("decimal_comma"))
        self.is_ours = "recorded_at" in places  # Our own CSV has the column, and its values stay as they are.
        if CLAIM in places:
            self._values[CLAIM] = with_options(self._values[CLAIM], header, self.rows)
        if RESULT in places and places[RESULT] == places.get(CORRECT):
            self._typed |= verdicts(self._values[RESULT])
        for name in () if self.is_ours else self._of_form(Form.LINKS, Form.LABELS):
            self._values[name] = [NOTION_RELATION.sub("", cell) for cell in self._values[name]]
        if "tags" in places and not self.is_ours:
            self._values["tags"] = [cell.replace(";", ",") for cell in self._values["tags"]]

    def entry(self, adding: Batch, number: int, seen: Counter[str]) -> Entry:
        """The episode in `rows[number]`. `seen` counts the stories so far, so that a repeated one counts again."""
        cells = {name: values[number] for name, values in self._values.items() if values[number]}
        values = {name: self._typed[name][number] if name in self._typed else cell for name, cell in cells.items()}
        if not values.get(DATE):
            cause = (
                _("“{value}” is not a full date.", value=cells[DATE][:60]) if DATE in cells else _("It has no date.")
            )
            raise refusal("bad-date", cause, _("Write year, month and day, as in 2024-08-15."))
        if not any(cell for place, cell in enumerate(self.rows[number].cells) if place != self.places[DATE]):
            raise refusal("empty-row", _("It holds nothing but a date."))
        body = values.pop(BODY, "")
        row, roster = self.rows[number], adding.catalog.roster
        lines = {name: self._line(row, place) for name, place in self.places.items() if name in cells}
        if CLAIM in values and self.places.keys().isdisjoint((TRIGGER, DECISION)):
            chance = values.get(PROBABILITY)
            values |= {TRIGGER: values[CLAIM], DECISION: _forecast_in_words(values[CLAIM], chance)}
        strangers: list[str] = []
        if CLIENTS in values and not self.is_ours:
            values[CLIENTS] = _clients_in(cells[CLIENTS], roster)
            strangers = [name for name in values[CLIENTS] if not roster.client_called(name)]
        identity = {
            Episode.id_field: values.pop(Episode.id_field, None) or _own_id(adding, values, lines.get(CLIENTS), seen),
            DATE: values.pop(DATE),
        }
        normalised(Episode, {**identity, "status": "draft"})
        fields, misfits = _fitted(identity, values)
        kept = {self.places[name] for name in misfits}
        remarks = [_("Kept in the body: {names}.", names=listed(self.headers[p] for p in sorted(kept)))] if kept else []
        remarks += [_("No one client is called “{name}”.", name=name) for name in strangers]
        if not (dig(fields, ("narrative", "trigger")) and dig(fields, ("narrative", "decision"))):
            fields["status"] = "draft"
            remarks.append(_("A draft, until it has a trigger and a decision."))
        body = "\n\n".join(filter(None, [body, "\n".join(self._other_cells(row, kept))]))
        return Entry(normalised(Episode, fields), tidy_body(body), sentences(*remarks), lines)

    def _other_cells(self, row: Row, misfits: set[int]) -> Iterator[str]:
        for place, cell in enumerate(row.cells):
            if cell and (place in misfits or place not in self.places.values()):
                yield self._line(row, place)

    def _line(self, row: Row, place: int) -> str:
        header = self.headers[place] if place < len(self.headers) else f"#{place + 1}"
        return f"- {header}: {as_written(row.cell(place))}".replace("\n", "\n  ")

    def _of_form(self, *forms: Form) -> list[str]:
        return [name for name in self.places if name in SHAPES and SHAPES[name].form in forms]

    def _dates(self, day_first: bool | None) -> dict[str, Sequence[Any]]:
        names, size = self._of_form(Form.DAY, Form.MOMENT), len(self.rows)
        moments = read_moments([cell for name in names for cell in self._values[name]], day_first)
        return {name: moments[n * size : (n + 1) * size] for n, name in enumerate(names)}

    def _numbers(self, table: Table, decimal_comma: bool | None) -> dict[str, Sequence[Any]]:
        names = self._of_form(Form.NUMBER)
        decimal_comma = table.decimal_comma_in((cell for name in names for cell in self._values[name]), decimal_comma)
        return {name: self._in_units(name, table, decimal_comma) for name in names}

    def _in_units(self, name: str, table: Table, decimal_comma: bool | None) -> list[Any]:
        """Probabilities and returns, where the cell, its header or its column shows the unit."""
        cells = [cell.removesuffix("/5") if name.endswith("grade") else cell for cell in self._values[name]]
        numbers = read_numbers(cells, decimal_comma)
        headed = bool(re.search(r"[%％]|pct|percent|百分", self.headers[self.places[name]].lower()))
        pairs = [(n, cell.endswith(("%", "％"))) for n, cell in zip(numbers, cells, strict=True)]
        if name == PROBABILITY:
            largest = max((n for n, mark in pairs if n and not mark), default=0)
            percent = largest > (1 if headed else _LARGEST_SCALE)
            if largest > 1 and not percent:
                return [f"{n}%" if mark else n if n and n < 1 else None for n, mark in pairs]
            return [f"{n}%" if n and (mark or (percent and n >= 1)) else n for n, mark in pairs]
        may_be_fractions = table.hides_percents and all(abs(n or 0) < 1 for n in numbers)
        if name.endswith("_pct") and (may_be_fractions or not headed):  # 0.05 could be 5%.
            return [n if mark else None for n, mark in pairs]
        return list(numbers)


def _forecast_in_words(claim: str, chance: str | float | None) -> str:
    """The decision of a row that is only a forecast. It is the same in every language."""
    if chance is None:
        return claim
    return f"{claim} ({float(chance.rstrip('%')) if isinstance(chance, str) else 100 * chance:g}%)"


def _clients_in(cell: str, roster: Roster) -> list[str]:
    """Each by id. One whom the journal does not know, or cannot tell from another, stays as written."""

    def known(name: str) -> str | None:
        ids = set(filter(None, map(roster.client_called, [name, *re.split("[(（)）]", name)[:2]])))
        return roster.client_called(name) or (ids.pop() if len(ids) == 1 else None)

    whole = roster.client_called(cell)
    return [whole] if whole else [known(name) or name for name in split_labels(re.split("[;/&]| and ", cell))]


def _own_id(adding: Batch, values: dict[str, Any], line: str | None, seen: Counter[str]) -> str:
    """The same advice to another client is another decision, whichever file or row came first."""
    plain_id = _id_for(values, "", seen)
    if not line:
        return plain_id
    header, _colon, written = line.partition(": ")
    own_id = _id_for(values, written, seen)
    if is_taken(adding.book, adding.catalog, own_id) or not is_taken(adding.book, adding.catalog, plain_id):
        return own_id
    row = adding.catalog.by_id.get(plain_id)  # It was imported before its Client column was read, or added.
    body = adding.book.read(Path(row.path)).body if row else ""
    return own_id if f"{header}: " in body and line not in body.splitlines() else plain_id


def _id_for(values: dict[str, Any], client: str, seen: Counter[str]) -> str:
    """Made of the day and the story, so that a row finds its episode again, edited or deleted though it be."""
    day = day_of(values[DATE]).isoformat()
    parts = [values.get(name, "") for name in (TRIGGER, DECISION, "instruments")] + ([client] if client else [])
    story = "\x1f".join([day, *("".join(fold_for_stored_key(part).split()) for part in parts)])
    seen[story] += 1
    mark = hashlib.sha256(f"{story}\x1f{seen[story]}".encode()).hexdigest()[:8].upper()
    return f"EP_{day.replace('-', '_')}_{mark}"


def _fitted(identity: Fields, values: dict[str, Any]) -> tuple[Fields, list[str]]:
    """The fields that the values give, and the names of those that cannot hold theirs."""
    fields, misfits = identity, [name for name, value in values.items() if value is None]
    for name in [name for name in values if name not in misfits]:
        try:
            added = with_cell(fields, name, values[name])
            if name == OTHER or SHAPES[name].form not in _FIT_ANY_TEXT:
                Episode.model_validate(added)
            fields = added
        except (ValueError, RecursionError):
            misfits.append(name)
    return fields, misfits


def import_sheets(book: Book, path: Path, data: bytes, *, dry_run: bool, **answers: Unpack[Answers]) -> Import:
    columns = answers.get("columns") or {}
    check_roles(columns, FIELDS)
    tables = read_tables(data, path)
    headers = [(table, _header(table, columns)) for table in tables]
    try:
        sheets = [Sheet(table, *found, answers) for table, found in headers if found]
    except RhymebookError as error:
        raise placed(error, path=path) from None
    if not sheets:
        raise _unknown(path, tables, columns)
    seen: Counter[str] = Counter()
    with batch(book, dry_run=dry_run) as adding:
        rows = [(sheet, number) for sheet in sheets for number in range(len(sheet.rows))]
        items = [_item(adding, sheet, number, seen) for sheet, number in tracked(book.progress, rows, _("Importing"))]
    passed = [table.name for table, found in headers if not found]
    first = sheets[0]
    found_columns = {name: first.headers[place] for name, place in first.places.items()}
    return Import(items, dry_run, list(_notes(sheets, passed)), first.headers, found_columns)


def _header(table: Table, columns: Columns) -> tuple[Row, dict[str, int]] | None:
    rows = filter(could_be_header, table.rows[:HEADER_ROWS])
    known = ((row, places) for row in rows if (places := recognised(row, columns)) and DATE in places)
    read = (
        (row, with_forecasts(places, row, table.rows[table.rows.index(row) + 1 :], columns)) for row, places in known
    )
    found = [(row, places) for row, places in read if not missing(places)]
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
        entry = sheet.entry(adding, number, seen)
        state, episode = state_of(adding, entry), entry.episode
        if state == "new":
            if not sheet.is_ours:
                episode = freeze.stamped(episode, adding.signature)
            adding.add(episode, entry.body)
    except RhymebookError as error:
        return Item(Episode.kind, "", "refused", reason_of(error), line, sheet.name)
    reason = entry.remark if state == "new" else reason_for(state)
    return Item(Episode.kind, episode.id, state, reason, line, sheet.name, episode, entry.body)


def state_of(adding: Batch, entry: Entry) -> State:
    """A row is present if its episode still says all that the row does, whatever has been added since."""
    episode = entry.episode
    held = adding.holder(episode)
    if not held:
        return "different" if episode.id in adding.catalog.by_id else "deleted" if adding.is_gone(episode.id) else "new"
    given, fields, kept = episode.as_json(), held.record.as_json(), set(held.body.splitlines())
    for one in (given, fields):  # A client may have been given a profile since.
        one[CLIENTS] = [adding.catalog.roster.client_called(name) or name for name in one.get(CLIENTS, ())] or None
    changed = {".".join(path) for path in differences(given, fields) if dig(given, path) is not None}
    changed -= {"status", *(name for name, line in entry.lines.items() if line in kept)}
    has_body = entry.body in held.body or kept.issuperset(entry.body.splitlines())
    return "present" if has_body and not changed else "different"
