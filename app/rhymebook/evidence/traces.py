"""Every file that holds a record's text, and every other one that mentions it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rhymebook.evidence.contents import declared_id, text_of
from rhymebook.evidence.dossier import Dossier
from rhymebook.evidence.quoting import Quotes, holds, is_report, plain, plain_text_of
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.attaching import ATTACHMENTS, attachment_path
from rhymebook.journal.progress import tracked
from rhymebook.model.episode import Episode
from rhymebook.model.values import link_target
from rhymebook.storage.files import TEMPORARY
from rhymebook.storage.store import HISTORY

# In the order of removal: what is found through the record goes before it, so that a second run finds the rest.
Role = Literal["report", "proposal", "temporary", "attachment", "copy", "version", "record"]

TOMBSTONE = "purged"  # in history/ID/; git keeps no empty folder, and the folder keeps the id from being used again
INBOX = "inbox"

_TIDYING = "tidy"  # its folder in history/ holds only ids and hashes, like the log
# What editors and sync programs call their copies of ID.md. An id has no spaces, so none of these is another's.
_COPY_NAME = r"[.#~$]*{id}( .*|\.sync-conflict-.*)?\.md(~|#|\.(txt|bak|old|orig|tmp|sw[a-p]))?"


@dataclass(frozen=True)
class Mention:
    """A file that stays, though it has `term`. `id` is that of the record whose file or earlier version it is."""

    id: str | None
    path: Path
    term: str


def traces(book: Book, dossier: Dossier, files: dict[str, Path]) -> dict[Path, Role]:
    others = {Path(row.path) for row in book.catalog.rows if row.id not in ("", dossier.id)}
    quotes, copy_name = Quotes.of(book, dossier), re.compile(_COPY_NAME.format(id=re.escape(dossier.id)), re.IGNORECASE)
    found: dict[Path, Role] = {}
    for name, path in tracked(book, list(files.items()), _("Looking for traces")):
        if path not in others and (role := _role(name, path, dossier.id, quotes, copy_name)):
            found[path] = role
    shared = shared_attachments(book, dossier)
    found |= dict.fromkeys(dossier.attachments(book), "attachment")
    found = {path: role for path, role in found.items() if path not in shared or _is_quoting(path, quotes)}
    return found | dict.fromkeys((*dossier.deleted, *dossier.live), "record")


def shared_attachments(book: Book, dossier: Dossier) -> dict[Path, str]:
    """Its attachments that another decision has too, each with that decision's id."""
    if not (own := set(dossier.attachments(book))):
        return {}
    episodes = book.records(Episode, book.catalog.of_kind(Episode.kind, restricted=True))
    named = ((attachment_path(book, name), e.id) for e in episodes if e.id != dossier.id for name in e.attachments)
    return {path: episode_id for path, episode_id in named if path and path in own}


def mentions(book: Book, dossier: Dossier, staying: dict[str, Path]) -> Iterator[Mention]:
    """One for each record or other file that has a client's name or alias, the id, or the file's name."""
    stems = [path.stem for path in dossier.live + dossier.deleted]
    terms = {plain(term): term for term in (*dossier.client_names, dossier.id, *stems)}
    ids = {Path(row.path): row.id for row in book.catalog.rows}
    seen: set[str | None] = set()
    in_history_last = sorted(staying.items(), key=lambda file: file[0].startswith(f"{HISTORY}/"))
    for name, path in tracked(book, in_history_last, _("Looking for mentions")):
        record_id = name.split("/")[1] if name.startswith(f"{HISTORY}/") else ids.get(path) or None
        if record_id not in (dossier.id, _TIDYING) and (record_id or name) not in seen:
            text = f"{plain(name)} {plain_text_of(path)}"
            if term := next((term for term in terms if holds(text, term)), None):
                seen.add(record_id or name)
                yield Mention(record_id, path, terms[term])


def _role(name: str, path: Path, record_id: str, quotes: Quotes, copy_name: re.Pattern[str]) -> Role | None:
    if TEMPORARY.fullmatch(path.name):  # It may be cut too short to say whose it is, and nothing needs it.
        return "temporary"
    if name.startswith(f"{HISTORY}/{record_id}/"):
        return None if name == f"{HISTORY}/{record_id}/{TOMBSTONE}" else "version"
    if name.startswith(f"{ATTACHMENTS}/{record_id}/"):
        return "attachment"
    if is_report(name):
        return "report" if _is_quoting(path, quotes) else None
    text = text_of(path)
    if name.startswith((f"{INBOX}/", f"{HISTORY}/")) and _target(text) == record_id.casefold():
        return "proposal"
    declared = declared_id(text)
    return "copy" if declared == record_id or (declared is None and copy_name.fullmatch(path.name)) else None


def _is_quoting(path: Path, quotes: Quotes) -> bool:
    return path.suffix == ".html" and quotes.are_in(plain_text_of(path))


def _target(text: str) -> str | None:
    with suppress(ValueError, RecursionError, KeyError, TypeError):
        return link_target(str(json.loads(text)["target"])).casefold()
    return None
