"""Two people's changes to one field, made from the same value, as one."""

from collections.abc import Sequence
from difflib import SequenceMatcher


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


def _changes(old: list[str], new: list[str]) -> list[tuple[int, int, tuple[str, ...]]]:
    steps = SequenceMatcher(None, old, new).get_opcodes()
    return [(start, end, tuple(new[first:last])) for step, start, end, first, last in steps if step != "equal"]
