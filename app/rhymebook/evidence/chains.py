"""Whether each device's chain is whole, and whether a head that was kept elsewhere is still in one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.progress import tracked
from rhymebook.model.problem import Problem, RhymebookError, refusal
from rhymebook.storage.audit import Chain, Lines, LogEntry, chains, entry_hash

MOST_PROBLEMS = 20  # for each chain
SHORTEST_HEAD = 12  # digits


@dataclass(frozen=True)
class CheckedChain:
    device: str
    entries: list[LogEntry]  # all that can be read
    applied: list[LogEntry]  # those whose writes took place
    problems: list[Problem]

    @property
    def head(self) -> str | None:
        return self.entries[-1]["hash"] if self.entries else None


def check_chains(book: Book) -> list[CheckedChain]:
    return [_checked(book, chain) for chain in chains(book.root)]


def lost_heads(checked: Sequence[CheckedChain], heads: Sequence[str]) -> list[Problem]:
    """A chain whose end was cut off, or that was written anew, is whole in itself. Only a kept head shows it."""
    hashes = [entry["hash"] for chain in checked for entry in chain.entries]
    remedy = _("Entries were removed or rewritten, unless that device's log has not arrived yet. Look in a backup.")
    return [
        Problem("lost-head", _("The head {hash} is in no chain.", hash=head), remedy, field="head")
        for head in map(_head, heads)
        if not any(known.startswith(head) for known in hashes)
    ]


def _head(typed: str) -> str:
    if not re.fullmatch(f"[0-9a-f]{{{SHORTEST_HEAD},64}}", head := typed.strip().lower()):
        cause = _("“{value}” is not a head hash.", value=typed[:70])
        remedy = _("Give it as it was shown, or at least its first {count} characters.", count=SHORTEST_HEAD)
        raise refusal("bad-head", cause, remedy, field="head")
    return head


def _checked(book: Book, chain: Chain) -> CheckedChain:
    try:
        lines = chain.read()
    except RhymebookError as error:
        return CheckedChain(chain.device, [], [], list(error.problems))
    remedy = _("Restore the log from a backup or from git.")
    problems = [
        Problem("broken-chain", cause, remedy, chain.path, number)
        for number, cause in islice(_breaks(book, lines), MOST_PROBLEMS)
    ]
    entries = [entry for _number, entry in lines if entry]
    return CheckedChain(chain.device, entries, book.store.applied(chain, entries), problems)


def _breaks(book: Book, lines: Lines) -> Iterator[tuple[int, str]]:
    previous: LogEntry | None = {"seq": 0, "hash": None}
    for number, entry in tracked(book, lines, _("Checking the log")):
        if cause := _fault(entry, previous):
            yield number, cause
        previous = entry


def _fault(entry: LogEntry | None, previous: LogEntry | None) -> str | None:
    if entry is None:
        return _("This line is not a log entry.")
    if entry_hash(entry) != entry["hash"]:
        return _("This entry has been changed: it does not match its hash.")
    if previous and entry["seq"] != previous["seq"] + 1:
        return _(
            "Entry {found} stands where entry {expected} belongs: entries were removed, added or reordered.",
            found=entry["seq"],
            expected=previous["seq"] + 1,
        )
    if previous and entry.get("prev") != previous["hash"]:
        return _("This entry does not follow from the one before it, which has been replaced.")
    return None
