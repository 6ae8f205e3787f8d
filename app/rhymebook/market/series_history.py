"""A series' earlier values, and the changes that can be undone with them: deleting, renaming and restoring."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import N_, _, listed
from rhymebook.index.book import Book
from rhymebook.market.dividends import keep_dividends, kept_dividends
from rhymebook.market.known_splits import keep_splits, kept_splits
from rhymebook.market.series import folder_of, read_series
from rhymebook.market.stored_series import ID_PREFIX, Summary, path_of, series_name, write_series
from rhymebook.storage.audit_log import time_of
from rhymebook.storage.files import reading
from rhymebook.storage.store import HISTORY, file_hash
from rhymebook.text import fold

ENDINGS = {"edit": N_("Overwritten"), "restore": N_("Overwritten"), "delete": N_("Deleted")}


@dataclass(frozen=True)
class Earlier:
    """A series as it was until a change took some of its values away."""

    name: str
    until: datetime
    by: str
    op: str  # of that change: a key of ENDINGS
    digest: str
    path: Path

    @property
    def version(self) -> str:
        return self.digest[:8]

    @property
    def summary(self) -> Summary | None:
        """None where the file was no readable series even then."""
        try:
            values = read_series(self.path).as_dict()
        except RhymebookError:
            return None
        return Summary.of(self.name, values) if values else None

    def as_json(self) -> dict[str, Any]:
        summary = self.summary
        about = {"name": self.name, "version": self.version, "until": self.until.isoformat(), "by": self.by}
        return (summary.as_json() if summary else {}) | about | {"op": self.op}


def earlier_values(book: Book, name: str | None = None) -> list[Earlier]:
    """The kept versions of one series or of all, deleted ones too, the latest first."""
    wanted = name and fold(name)
    zone, found = book.now().tzinfo, {}
    for folder in (book.root / HISTORY).glob(f"{ID_PREFIX}*"):
        series = folder.name.removeprefix(ID_PREFIX)
        for entry in book.store.entries(folder.name) if wanted in (None, fold(series)) else ():
            digest = entry.get("before") or ""
            path = book.store.version_path(folder.name, digest)
            if entry["op"] in ENDINGS and digest and path.exists():
                until = time_of(entry).astimezone(zone)
                found[path] = Earlier(series, until, entry.get("by", ""), entry["op"], digest, path)
    present = {series: file_hash(path_of(book, series)) for series in {each.name for each in found.values()}}
    gone = (each for each in found.values() if each.digest != present[each.name])
    return sorted(gone, key=lambda each: each.until, reverse=True)


def restore_series(book: Book, name: str, version: str | None = None) -> Earlier:
    """Put a kept version back, by default the latest. The values that give way to it are kept in their turn."""
    with book.store.locked():
        fitting = [each for each in earlier_values(book, name) if each.version == (version or each.version)]
        if not fitting:
            cause = _("No such earlier values of “{name}” are kept.", name=name[:60])
            raise refusal("no-version", cause, _("“rhymebook data history” lists those that are."))
        chosen = fitting[0]
        if file_hash(chosen.path) != chosen.digest:
            cause = _("This kept copy is not what was logged.")
            raise refusal("altered-history", cause, _("Restore it from a backup or from git."), path=chosen.path)
        write_series(book, chosen.name, _bytes_of(chosen.path), op="restore")
        keep_dividends(book, chosen.name, {})
        return chosen


def delete_series(book: Book, name: str) -> str:
    """Remove a series, whose values are kept. Gives its name as it was stored."""
    with book.store.locked():
        name = _stored_name(book, name)
        write_series(book, name, None)
        keep_splits(book, name, {}, replace=True)
        keep_dividends(book, name, {})
        return name


def move_series(book: Book, name: str, new_name: str) -> tuple[str, str]:
    """Give a series a name that is free, and return both. Its earlier values stay under the name that they had."""
    with book.store.locked():
        name, new_name = _stored_name(book, name), series_name(book, new_name)
        if path_of(book, new_name).exists():
            cause = _("There is a series “{name}” already.", name=new_name)
            raise refusal("name-taken", cause, _("Choose another name, or delete that series first."))
        write_series(book, new_name, _bytes_of(path_of(book, name)))
        write_series(book, name, None, keep=False)
        splits = kept_splits(book, name)
        keep_splits(book, name, {}, replace=True)
        keep_splits(book, new_name, splits)
        keep_dividends(book, new_name, kept_dividends(book, name))
        keep_dividends(book, name, {})
        return name, new_name


def _stored_name(book: Book, name: str) -> str:
    """A file put there by hand may have a name that we would not give."""
    names = folder_of(book).names()
    found = name if name in names else series_name(book, name)
    if found not in names:
        remedy = _("Choose one of: {names}.", names=listed(names)) if names else _("There are none yet.")
        raise refusal("unknown-series", _("There is no series “{name}”.", name=found), remedy)
    return found


def _bytes_of(path: Path) -> bytes:
    with reading(path):
        return path.read_bytes()
