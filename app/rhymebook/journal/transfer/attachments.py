"""The files that episodes name, carried as base64."""

import base64
import html
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.attaching import ATTACHMENTS
from rhymebook.journal.editing import write
from rhymebook.journal.transfer.places import place_within
from rhymebook.journal.transfer.results import State
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.problem import refusal
from rhymebook.storage.files import read_bytes, too_large
from rhymebook.storage.store import Change, content_hash, file_hash

MAX_ATTACHMENT_BYTES = 100 * 2**20


def named_by(record: Record) -> list[str]:
    return record.attachments if isinstance(record, Episode) else []


def packed(book: Book, name: str) -> dict[str, str]:
    data = read_bytes(_place(book, name), MAX_ATTACHMENT_BYTES)
    return {"path": name, "base64": base64.b64encode(data).decode()}


def quotes(book: Book, name: str, texts: Sequence[str]) -> bool:
    """Whether a saved report holds any of the texts."""
    words = html.unescape(read_bytes(_place(book, name), MAX_ATTACHMENT_BYTES).decode(errors="replace"))
    return any(text in words for text in texts)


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
