"""Second files for one record: the conflict copies that sync services make, and files with another's id."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rhymebook.errors import RhymebookError
from rhymebook.i18n import N_, _, sentences
from rhymebook.index.book import Book
from rhymebook.index.rows import UNREADABLE, Row
from rhymebook.journal.attachments import ATTACHMENTS
from rhymebook.model.event import Translation
from rhymebook.storage.audit_log import AUDIT
from rhymebook.storage.files import is_link
from rhymebook.storage.store import HISTORY, file_hash
from rhymebook.tidy.findings import Finding, Remedy, Verb
from rhymebook.tidy.run_log import TIDY

# What a service puts before a name's ending. These marks mean nothing else.
_SURE_MARKS = re.compile(
    r"""\.sync-conflict-\d{8}-\d{6}(-\w+)?  # Syncthing
    | \s?[(（][^()（）]*(conflicted\ copy|(case|sync|encoding)\ conflict|冲突的?(副本|文件|版本))[^()（）]*[)）]
    | [_-]conflict-\d{8}-\d{6}  # older Nextcloud
    | [-_]NSConflict.*?(?=\.\w+$)  # 坚果云
    | [-_\ ]冲突的?(副本|文件|版本).*?(?=\.\w+$)  # 百度网盘
    | -(DESKTOP|LAPTOP)-[A-Z0-9]{7,8}(-\d+)?(?=\.\w+$)  # OneDrive on Windows""",
    re.VERBOSE | re.IGNORECASE,
)
# A number (iCloud, 百度网盘) or a device's name (OneDrive, 坚果云) could as well be part of a name of the user's.
_NUMBER = re.compile(r"( \d{1,3}| ?[(（]\d{1,3}[)）])$")

_REMARKS = {
    "same": N_("The two say the same."),
    "differs": N_("They differ. Carry over what you want to keep before you set it aside."),
    "alone": N_("It is the version in use, so it stays. Mend or remove any other, then take the mark out of its name."),
    "log": N_("It is part of the audit log, so it stays. “rhymebook audit verify” checks it."),
}


def copies(book: Book) -> list[Finding]:
    rows = {Path(row.path): row for row in book.catalog.rows}
    left_out = {Path(row.path) for row in book.catalog.unreadable}
    files = set(_files(book.root))
    found: dict[Path, Finding] = {}
    for path in sorted(files):
        in_use = path in rows and path not in left_out
        if original := _original(
            path, files, doubtful=path in left_out or path.parent in (book.root, book.root / AUDIT)
        ):
            row, first = rows.get(path), rows.get(original)
            if not row or row.kind == UNREADABLE or in_use or (first and first.id == row.id):
                found[path] = _conflict(book, path, original if original in files else None, first or row, in_use)
    doubles = (row for row in book.catalog.duplicates if Path(row.path) not in found)
    return [*found.values(), *(_duplicate_id(book, row) for row in doubles)]


def _files(root: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(root):
        inner[:] = [name for name in inner if not name.startswith(".") and Path(folder, name) != root / HISTORY]
        inner[:] = [name for name in inner if not is_link(Path(folder, name))]
        paths = (Path(folder, name) for name in names if not name.startswith("."))
        yield from (path for path in paths if path.is_file() and not path.is_symlink())


def _original(path: Path, files: set[Path], *, doubtful: bool) -> Path | None:
    """The file of which this one's name makes it a copy. Only a `doubtful` file is judged by a weak mark."""
    plain, marks = _SURE_MARKS.subn("", path.name)
    if marks and plain.strip("."):
        return path.with_name(plain)
    if not doubtful:
        return None
    stem = path.stem
    stems = [_NUMBER.sub("", stem), *(stem[: dash.start()] for dash in re.finditer("-", stem))]
    others = (path.with_name(other + path.suffix) for other in reversed(stems) if other and other != stem)
    return next((other for other in others if other in files), None)


def _conflict(book: Book, path: Path, original: Path | None, row: Row | None, in_use: bool) -> Finding:
    if path.parent.parent == book.root / ATTACHMENTS:
        row = book.catalog.by_id.get(path.parent.name)
    record_id, name = row.id if row and row.id else None, book.relative(path)
    cause = _("A conflict copy of {file}.", file=original.name) if original else _("A conflict copy.")
    if path.parent == book.root / AUDIT:
        return Finding("conflict", path, None, name, sentences(cause, _(_REMARKS["log"])), original)
    if in_use or not original:
        return Finding("conflict", path, record_id, name, sentences(cause, _(_REMARKS["alone"])), original)
    remark, remedies = _offer(path, original, record_id)
    return Finding("conflict", path, record_id, name, sentences(cause, remark), original, remedies)


def _duplicate_id(book: Book, row: Row) -> Finding:
    path, first = Path(row.path), book.catalog.by_id.get(row.id)
    if first and row.kind == Translation.kind:
        first = book.catalog.translation(first)
    original = Path(first.path) if first else None
    remark, remedies = _offer(path, original, row.id) if original else ("", {})
    cause = _("{file} has the same id, so this file is left out.", file=book.relative(original) if original else row.id)
    return Finding("duplicate-id", path, row.id, book.relative(path), sentences(cause, remark), original, remedies)


def _offer(path: Path, original: Path, record_id: str | None) -> tuple[str, dict[Verb, Remedy]]:
    with suppress(RhymebookError):  # A file that cannot be opened cannot be kept safe either.
        version = file_hash(path)
        remedy = Remedy(_("Set it aside"), record_id or TIDY, path, old=version)
        return _(_REMARKS["same" if version == file_hash(original) else "differs"]), {"archive": remedy}
    return "", {}
