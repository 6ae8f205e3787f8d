"""Files that are kept with a decision."""

import hashlib
import html
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.edit import edit, write
from rhymebook.model.episode import Episode
from rhymebook.storage.files import too_large
from rhymebook.storage.store import Change

ATTACHMENTS = "attachments"
MAX_ATTACHMENT = 20 * 1024 * 1024

_MARKUP = re.compile(r"<style>.*?</style>|<[^<>]*>", re.DOTALL)
_SIGNATURES = {b"\x89PNG\r\n\x1a\n": ".png", b"\xff\xd8\xff": ".jpg", b"GIF8": ".gif", b"%PDF-": ".pdf"}


def attach(book: Book, episode_id: str, name: str, data: bytes) -> None:
    """Keep an image or PDF with a decision."""
    keep_with(book, episode_id, data, suffix_of(name, data))


def attach_all(book: Book, episode_id: str, files: Mapping[str, bytes]) -> None:
    """Keep these files, by their names, or none if one is not an image or a PDF."""
    for data, suffix in [(data, suffix_of(name, data)) for name, data in files.items()]:
        keep_with(book, episode_id, data, suffix)


def keep_with(book: Book, episode_id: str, data: bytes, suffix: str, also: Mapping[str, Any] | None = None) -> Path:
    """Store a file and name it in the decision. It is named by its content: its own name might be a client's."""
    with book.store.locked():
        episode = book.load_as(Episode, episode_id).record
        path = keep_file(book, episode.id, f"{hashlib.sha256(data).hexdigest()[:12]}{suffix}", data)
        attachments = list(dict.fromkeys([*episode.attachments, book.relative(path)]))
        edit(book, episode.id, {"attachments": attachments, **(also or {})})
        return path


def keep_file(book: Book, folder: str, name: str, data: bytes) -> Path:
    path = book.root / ATTACHMENTS / folder / name
    if not path.exists():
        write(book, Change("attach", folder, path, None, data, keep=False))
    return path


def attachment_path(book: Book, attachment: str) -> Path | None:
    """The file that an entry of `attachments` names, provided that it lies in the attachments folder."""
    try:
        path = (book.root / attachment).resolve()
        return path if path.is_relative_to(book.root / ATTACHMENTS) and path.is_file() else None
    except (OSError, ValueError):
        return None


def suffix_of(name: str, data: bytes) -> str:
    if len(data) > MAX_ATTACHMENT:
        raise too_large(Path(name), MAX_ATTACHMENT)
    suffix = (
        ".webp"
        if data[8:12] == b"WEBP"
        else next((s for start, s in _SIGNATURES.items() if data.startswith(start)), "")
    )
    if not suffix:
        cause = _("“{name}” is not an image or a PDF.", name=name)
        raise refusal("bad-attachment", cause, _("Attach a PNG, JPEG, GIF, WebP or PDF file."), field="attachments")
    return suffix


def report_words(page: str) -> str:
    """What a saved report says, less its markup."""
    return html.unescape(_MARKUP.sub(" ", page))
