"""Changes that were made in an editor beside the app's: joining the two, and finding what a save replaced."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from rhymebook.index.book import Book
from rhymebook.journal.history import Version, versions

BY_HAND = "by_hand"


def merged_items(base: Sequence[str], mine: Sequence[str], theirs: Sequence[str]) -> list[str]:
    """A list with what either has added, and without what either has removed.

    >>> merged_items(["a", "b"], ["b", "mine"], ["a", "b", "theirs"])
    ['b', 'theirs', 'mine']
    """
    return [item for item in theirs if item in mine or item not in base] + [
        item for item in mine if item not in base and item not in theirs
    ]


def merged_text(base: str, mine: str, theirs: str) -> str | None:
    r"""A text with the changes of both; None where they changed the same line.

    >>> merged_text("a\nb", "A\nb\nmine", "a\nb\ntheirs")
    'A\nb\ntheirs\nmine'
    >>> merged_text("Hold", "Buy", "Sell")
    """
    lines = base.splitlines()
    changes = dict.fromkeys([*_changes(lines, theirs.splitlines()), *_changes(lines, mine.splitlines())])
    merged: list[str] = []
    reached = 0
    for start, end, new in sorted(changes, key=lambda change: change[:2]):
        if start < reached:
            return None
        merged += [*lines[reached:start], *new]
        reached = end
    return "\n".join([*merged, *lines[reached:]])


def every_version(book: Book, record_id: str) -> list[Version]:
    """The logged writes, oldest first. Before one that found the file changed by hand is the file as it was found."""
    entries = book.store.entries(record_id)
    known, found = {entry.get("after") for entry in entries}, []
    for entry, version in zip(entries, versions(book, entries), strict=True):
        before = entry.get("before")
        if before and before not in known and (path := book.store.version_path(record_id, before)).exists():
            found.append(Version(version.at, "", BY_HAND, [], path, None))
        found.append(version)
    return found


def _changes(old: list[str], new: list[str]) -> list[tuple[int, int, tuple[str, ...]]]:
    steps = SequenceMatcher(None, old, new).get_opcodes()
    return [(start, end, tuple(new[first:last])) for step, start, end, first, last in steps if step != "equal"]
