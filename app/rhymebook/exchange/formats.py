"""Choosing the format: by its name for an export, and by its content for an import."""

import re
from pathlib import Path
from typing import Unpack

from rhymebook.errors import refusal
from rhymebook.exchange.batch import Export, Import
from rhymebook.exchange.json_file import MAX_JSON_BYTES, export_json, import_json
from rhymebook.exchange.notes.folder import import_notes, notes_in
from rhymebook.exchange.spreadsheet import export_csv, import_sheets
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.storage.files import read_bytes, too_large
from rhymebook.storage.outputs import write_output
from rhymebook.tables.headers import Answers

_EXPORTS = {".json": export_json, ".csv": export_csv}
_JSON_START = re.compile(rb'[\xef\xbb\xbf\xfe\xff\x00\s]*\{[\x00\s]*"')


def export_journal(book: Book, path: Path) -> Export:
    """Write the journal to a .json or a .csv file."""
    export = _EXPORTS.get(path.suffix.lower())
    if not export:
        cause = _("The file's name does not say which format to write.")
        raise refusal("unknown-format", cause, _("End it in .json or .csv."), path=path)
    result = export(book)
    write_output(path, result.data)
    return result


def import_journal(
    book: Book, path: Path, data: bytes | None = None, *, dry_run: bool = False, **answers: Unpack[Answers]
) -> Import:
    """Import a JSON export, a spreadsheet or notes. With `data`, `path` only names it. A dry run is the preview."""
    if data is None and (path.is_dir() or path.suffix.lower() in (".md", ".markdown")):
        return import_notes(book, notes_in(book, path), dry_run=dry_run, day_first=answers.get("day_first"))
    data = read_bytes(path, MAX_JSON_BYTES) if data is None else data
    if len(data) > MAX_JSON_BYTES:
        raise too_large(path, MAX_JSON_BYTES)
    if path.suffix.lower() == ".json" or _JSON_START.match(data):
        return import_json(book, path, data, dry_run=dry_run)
    return import_sheets(book, path, data, dry_run=dry_run, **answers)
