"""Add what a JSON export holds and the journal lacks. Nothing is ever overwritten."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from rhymebook.i18n import _, ngettext
from rhymebook.index.book import Book
from rhymebook.journal.editing import edit_settings
from rhymebook.journal.progress import tracked
from rhymebook.journal.transfer import attachments
from rhymebook.journal.transfer.batch import Batch, batch
from rhymebook.journal.transfer.json_export import FORMAT, MARK
from rhymebook.journal.transfer.places import place_within
from rhymebook.journal.transfer.results import Import, Item, State, reason_for, reason_of
from rhymebook.model.base import Record
from rhymebook.model.event import Translation
from rhymebook.model.fields import dig, normalised, pruned
from rhymebook.model.kinds import KINDS
from rhymebook.model.problem import RhymebookError, placed, refusal
from rhymebook.model.settings import OwnTag, OwnVocabulary
from rhymebook.storage.config import VOCABULARY_FILE, read_own_tags
from rhymebook.storage.document import tidy_body
from rhymebook.storage.encoding import BOM, decode
from rhymebook.storage.reader import SIDECAR

_PARTS = ("records", "tags", "attachments")


def import_json(book: Book, path: Path, data: bytes, *, dry_run: bool) -> Import:
    try:
        document = _document(data)
    except RhymebookError as error:
        raise placed(error, path=path) from None
    records, tags, files = (document.get(part, []) for part in _PARTS)
    with batch(book, dry_run=dry_run) as adding:
        items = [_record(adding, entry) for entry in tracked(book, records, _("Importing"))]
        kept = [item.record for item in items if item.record and item.state in ("new", "present")]
        named = {name: record.id for record in kept for name in attachments.named_by(record)}
        items += [_attachment(adding, entry, named) for entry in tracked(book, files, _("Importing attachments"))]
        items += _tags(adding, tags)
    return Import(items, dry_run, notes=list(_notes(document)))


def _document(data: bytes) -> dict[str, Any]:
    again = _("Make it again with “rhymebook export”.")
    try:
        document = json.loads(decode(data)[0].removeprefix(BOM))
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None)
        raise refusal("bad-json", _("The file is not whole, valid JSON."), again, line=line) from None
    is_ours = dig(document, ("application",)) == MARK and isinstance(document.get("format"), int)
    if is_ours and document["format"] > FORMAT:
        cause = _(
            "This export is in format {found}; this version reads up to {known}.",
            found=document["format"],
            known=FORMAT,
        )
        raise refusal("newer-format", cause, _("Upgrade Rhymebook. Nothing was changed."))
    if not is_ours or not all(isinstance(document.get(part, []), list) for part in _PARTS):
        raise refusal("not-an-export", _("This is not an export of a Rhymebook journal."), again)
    return dict(document)


def _notes(document: dict[str, Any]) -> Iterator[str]:
    if isinstance(count := document.get("left_out"), int) and count > 0:
        yield ngettext(
            "{count} file could not be read when this export was made, and is not in it.",
            "{count} files could not be read when this export was made, and are not in it.",
            count,
        )


def _record(adding: Batch, entry: Any) -> Item:
    kind, path = _text(entry, "kind"), _text(entry, "path")
    model = Translation if kind == Translation.kind else KINDS.get(kind)
    name = (model and _text(dig(entry, ("fields",)), model.id_field)) or path
    try:
        record, body = _read(model, entry)
        state = _state(adding, record, body)
        if state == "new":
            adding.add(record, body, _wanted_place(adding.book, record, path))
    except RhymebookError as error:
        return Item(kind, name, "refused", reason_of(error))
    return Item(kind, record.id, state, reason_for(state), record=record, body=body)


def _read(model: type[Record] | None, entry: Any) -> tuple[Record, str]:
    fields, body = dig(entry, ("fields",)), dig(entry, ("body",)) or ""
    damaged = refusal("bad-record", _("Its content is damaged."), _("Export the journal again."))
    if not isinstance(fields, dict) or not isinstance(body, str):
        raise damaged
    if model is None:
        raise refusal("unknown-kind", _("This version does not know this kind of record."), _("Upgrade Rhymebook."))
    try:
        return normalised(model, fields), tidy_body(body)
    except (RecursionError, ValueError):  # Nested too deeply, or text that is not Unicode.
        raise damaged from None


def _state(adding: Batch, record: Record, body: str) -> State:
    if held := adding.holder(record):
        same = (held.record.kind, pruned(held.record.as_json()), held.body) == (record.kind, record.as_json(), body)
        return "present" if same else "different"
    bundled = adding.catalog.by_id.get(record.id)
    if bundled and record.kind not in (bundled.kind, Translation.kind):
        return "different"
    return "deleted" if adding.is_gone(record.id) else "new"


def _wanted_place(book: Book, record: Record, name: str) -> Path | None:
    """Where it lay before, provided that it would be found there and read as its kind."""
    path = place_within(book.root, record.folder, name)
    if not path or path.suffix != ".md" or any(part.lower().startswith("readme.") for part in name.split("/")):
        return None
    return path if path.name.endswith(SIDECAR) == isinstance(record, Translation) else None


def _attachment(adding: Batch, entry: Any, named: dict[str, str]) -> Item:
    name = _text(entry, "path")
    if name not in named:
        return Item("attachment", name, "refused", _("No episode that was imported names this file."))
    try:
        state = attachments.unpack(adding.book, named[name], name, entry.get("base64"), dry_run=adding.dry_run)
    except RhymebookError as error:
        return Item("attachment", name, "refused", reason_of(error))
    return Item("attachment", name, state, reason_for(state))


def _tags(adding: Batch, entries: list[Any]) -> list[Item]:
    tags = [tag.as_json() for tag in read_own_tags(adding.book.root)]
    here = {tag["id"] for tag in tags}
    items = [_tag(entry, tags, here) for entry in entries]
    if not adding.dry_run and any(item.state == "new" for item in items):
        try:
            edit_settings(adding.book, OwnVocabulary, VOCABULARY_FILE, {"tags": tags})
        except RhymebookError as error:
            return [replace(i, state="refused", reason=reason_of(error)) if i.state == "new" else i for i in items]
    return items


def _tag(entry: Any, tags: list[dict[str, Any]], here: set[str]) -> Item:
    """Append the tag to `tags`, unless its id was `here` before the import."""
    try:
        tag = normalised(OwnTag, entry)
    except RhymebookError as error:
        return Item("tag", _text(entry, "id"), "refused", reason_of(error))
    state: State = "present" if tag.as_json() in tags else "different" if tag.id in here else "new"
    if state == "new":
        tags.append(tag.as_json())
    return Item("tag", tag.id, state, reason_for(state))


def _text(entry: Any, key: str) -> str:
    value = dig(entry, (key,))
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""
