"""The whole journal as one JSON file, out and in, with the files that episodes name.

An import adds what the journal lacks, and overwrites nothing.
"""

import base64
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from rhymebook.errors import RhymebookError, placed, refusal
from rhymebook.exchange.batch import Batch, Export, Import, Item, State, batch, reason_for, reason_of
from rhymebook.exchange.own_records import own_records, withheld, withheld_in_words
from rhymebook.exchange.renumbering import new_ids, renumbered
from rhymebook.i18n import _, ngettext
from rhymebook.index.book import Book
from rhymebook.journal.attachments import ATTACHMENTS, report_words
from rhymebook.journal.edit import edit_settings, write
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.event import Translation
from rhymebook.model.fields import Fields, dig, normalised, pruned
from rhymebook.model.kinds import KINDS
from rhymebook.model.review import Review
from rhymebook.model.settings import OwnTag, OwnVocabulary
from rhymebook.progress import tracked
from rhymebook.storage.config import VOCABULARY_FILE, read_own_tags
from rhymebook.storage.encoding import BOM, decode
from rhymebook.storage.files import read_bytes, too_large
from rhymebook.storage.records import SIDECAR, Stored
from rhymebook.storage.store import Change, content_hash, file_hash
from rhymebook.storage.yaml_read import tidy_body
from rhymebook.text import fold_spaces

# Besides . and .., these are the names that are hidden, or that Windows reads as a drive, a stream or a device.
_UNSAFE = re.compile(r"^$|^\.|^~\$|[:\x00-\x1f]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)

MAX_ATTACHMENT_BYTES = 100 * 2**20

FORMAT = 1
MARK = "rhymebook"
MAX_JSON_BYTES = 500 * 2**20

_PARTS = ("records", "tags", "attachments")


def place_within(root: Path, folder: str, name: str) -> Path | None:
    """The path that `name`, relative to the workspace, stands for; None unless it lies in `folder`, links and all."""
    parts = re.split(r"[/\\]", name.removeprefix("./"))
    if len(parts) < 2 or parts[0] != folder or any(map(_UNSAFE.search, parts)):
        return None
    path = root.joinpath(*parts)
    with suppress(OSError, ValueError, RuntimeError):
        path.exists()  # Raises where the name is too long for this disk.
        if path.resolve().is_relative_to(root / folder):
            return path
    return None


def named_by(records: Iterable[tuple[str, Fields]]) -> dict[str, str]:
    """The files that records name, each with its episode's id. A record is its kind and its fields."""
    episodes = (fields for kind, fields in records if kind == Episode.kind)
    return {name: fields[Episode.id_field] for fields in episodes for name in fields.get("attachments", ())}


def packed(book: Book, name: str) -> dict[str, str]:
    data = read_bytes(_place(book, name), MAX_ATTACHMENT_BYTES)
    return {"path": name, "base64": base64.b64encode(data).decode()}


def _bears_on_the_restricted(book: Book, name: str, passages: Sequence[str]) -> bool:
    """Whether a saved report names a restricted client, or holds one of the passages."""
    if not book.catalog.restricted:
        return False
    words = report_words(read_bytes(_place(book, name), MAX_ATTACHMENT_BYTES).decode(errors="replace"))
    folded = fold_spaces(words)
    return any(passage in folded for passage in passages) or bool(book.catalog.roster.watched.named_in_text(words))


def unpack(book: Book, episode_id: str, name: str, text: Any, *, dry_run: bool) -> State:
    """Write the file, unless one of its name is there."""
    path, data = _place(book, name), _decoded(text)
    if len(data) > MAX_ATTACHMENT_BYTES:
        raise too_large(path, MAX_ATTACHMENT_BYTES)
    if held := file_hash(path):
        return "present" if held == content_hash(path, data) else "different"
    if not dry_run:
        write(book, Change("attach", episode_id, path, data=data, keep=False))
    return "new"


def _place(book: Book, name: str) -> Path:
    if path := place_within(book.root, ATTACHMENTS, name):
        return path
    cause = _("“{name}” is not a file in the attachments folder.", name=name[:200])
    raise refusal("outside", cause, _("Keep it there, and name it as in attachments/chart.png."))


def _decoded(text: Any) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except (ValueError, TypeError):
        raise refusal("bad-attachment", _("Its content is damaged."), _("Export the journal again.")) from None


def export_json(book: Book) -> Export:
    """Less restricted clients: their records, their cases in minutes, and saved reports that name or quote them."""
    with book.steady():
        return _export(book)


def _export(book: Book) -> Export:
    records, left_out = own_records(book, partial(_entry, book))
    files, size, hidden = [], 0, _restricted_words(book)
    for name in named_by((entry["kind"], entry["fields"]) for entry in records):
        try:
            if name.endswith(".html") and _bears_on_the_restricted(book, name, hidden):
                continue
            files.append(packed(book, name))
        except RhymebookError as error:
            left_out += error.problems
            continue
        size += len(files[-1]["base64"])
        _check_size(size)
    document = {
        "application": MARK,
        "format": FORMAT,
        "exported_at": book.now().isoformat(),
        "left_out": len(left_out),
        "withheld": withheld(book.catalog),
        "tags": [tag.as_json() for tag in read_own_tags(book.root)],
        "records": records,
        "attachments": files,
    }
    # A file's name need not be Unicode; the escape that stands in for it is valid JSON.
    file = io.BytesIO()
    for piece in chain(json.JSONEncoder(ensure_ascii=False, indent=2).iterencode(document), "\n"):
        file.write(piece.encode(errors="backslashreplace"))
    data = file.getvalue()
    _check_size(len(data))
    return Export(data, len(records), len(files), left_out, withheld(book.catalog))


def _entry(book: Book, stored: Stored[Record]) -> dict[str, Any]:
    """The path goes too, since a link may name a record by its file."""
    record, fields = stored.record, stored.record.as_json()
    if isinstance(record, Review) and record.cases:
        fields["cases"] = [case for case in fields["cases"] if not book.catalog.is_restricted(case["episode"])]
    return {"kind": record.kind, "path": book.relative(stored.path), "fields": fields, "body": stored.body}


def _restricted_words(book: Book) -> list[str]:
    """What a saved report would quote of a restricted client's decisions."""
    episodes = book.records(Episode, [book.catalog.by_id[name] for name in book.catalog.restricted])
    return [fold_spaces(text) for e in episodes for text in (e.narrative.trigger, e.narrative.decision) if text]


def _check_size(size: int) -> None:
    """Never make a file that an import would refuse."""
    if size > MAX_JSON_BYTES:
        cause = _("The export would be larger than {size} MB.", size=MAX_JSON_BYTES // 2**20)
        raise refusal("too-large", cause, _("Copy the workspace's folder instead."))


def import_json(book: Book, path: Path, data: bytes, *, dry_run: bool) -> Import:
    try:
        document = _document(data)
    except RhymebookError as error:
        raise placed(error, path=path) from None
    records, tags, files = (document.get(part, []) for part in _PARTS)
    with batch(book, dry_run=dry_run) as adding:
        ids = new_ids(adding.catalog, records)
        items = [_record(adding, entry, ids) for entry in tracked(book.progress, records, _("Importing"))]
        kept = [item.record for item in items if item.record and item.state in ("new", "present")]
        named = named_by((record.kind, record.as_json()) for record in kept)
        items += [
            _attachment(adding, entry, named) for entry in tracked(book.progress, files, _("Importing attachments"))
        ]
        items += _tags(adding, tags)
    moved = _("{old} is someone else in this journal, so the file's {old} and their records come in as {new}.")
    return Import(items, dry_run, [*(moved.format(old=old, new=new) for old, new in ids.items()), *_notes(document)])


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
    if isinstance(count := document.get("withheld"), int) and count > 0:
        yield withheld_in_words(count)


def _record(adding: Batch, entry: Any, ids: dict[str, str]) -> Item:
    kind, path = _text(entry, "kind"), _text(entry, "path")
    model = Translation if kind == Translation.kind else KINDS.get(kind)
    name = (model and _text(dig(entry, ("fields",)), model.id_field)) or path
    try:
        record, body = _read(model, entry, ids)
        state = _state(adding, record, body)
        if state == "new":
            adding.add(
                record, body, _wanted_place(adding.book, record, path) if record.id not in ids.values() else None
            )
    except RhymebookError as error:
        return Item(kind, name, "refused", reason_of(error))
    return Item(kind, record.id, state, reason_for(state), record=record, body=body)


def _read(model: type[Record] | None, entry: Any, ids: dict[str, str]) -> tuple[Record, str]:
    fields, body = dig(entry, ("fields",)), dig(entry, ("body",)) or ""
    damaged = refusal("bad-record", _("Its content is damaged."), _("Export the journal again."))
    if not isinstance(fields, dict) or not isinstance(body, str):
        raise damaged
    if model is None:
        raise refusal("unknown-kind", _("This version does not know this kind of record."), _("Upgrade Rhymebook."))
    try:
        if ids:
            fields, body = renumbered([fields, body], ids)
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
        state = unpack(adding.book, named[name], name, entry.get("base64"), dry_run=adding.dry_run)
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
