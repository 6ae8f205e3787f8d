"""The workspace's records at one moment: which file stands for each id, and which files could not be read."""

import os
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Any, TypeVar

from rhymebook.bundled import is_bundled
from rhymebook.errors import refusal
from rhymebook.i18n import _
from rhymebook.index.rows import UNREADABLE, Row
from rhymebook.index.visibility import NOT_EXPORTED, Person, Roster
from rhymebook.model.client import RESTRICTED, Client
from rhymebook.model.event import Event, Translation
from rhymebook.model.kinds import KINDS
from rhymebook.model.values import link_key
from rhymebook.text import fold_name

T = TypeVar("T")

_TRANSLATED = (Event.kind, Translation.kind)


class Directory:
    """The id that an id, a file name or a link stands for. It holds no rows, to be quickly sent to another process."""

    def __init__(self, ids: Collection[str], files: Iterable[Row]) -> None:
        self._ids = frozenset(ids)
        self._by_name = {fold_name(row.stem): row.id for row in files if not row.path.endswith(f"{os.sep}{row.id}.md")}
        self._by_name.update(zip(map(fold_name, ids), ids, strict=True))

    def find(self, link: str) -> str | None:
        return link if link in self._ids else self._by_name.get(link_key(link))


class Catalog:
    def __init__(self, rows: Iterable[Row], departed: Iterable[Person] = ()) -> None:
        self.rows, self.departed = list(rows), list(departed)
        self._derived: dict[Hashable, Any] = {}
        self._files: dict[str, list[Row]] = defaultdict(list)  # by kind
        for kind, run in groupby(self.rows, attrgetter("kind")):
            self._files[kind] += run
        self._records = [row for kind in KINDS for row in self._files[kind]]
        self.client_files = self._files[Client.kind]  # with any second file of one id
        self.by_id, left_out = _one_for_each_id(self._records)
        sidecars = self._files[Translation.kind]
        self._own_sidecars, second_sidecars = _one_for_each_id([row for row in sidecars if not is_bundled(row.path)])
        self._bundled_sidecars = {row.id: row for row in sidecars if is_bundled(row.path)}
        # Files left out because another has their id.
        self.duplicates = [row for row in left_out + second_sidecars if not is_bundled(row.path)]
        self.unreadable = self._files[UNREADABLE] + self.duplicates

    @cached_property
    def restricted(self) -> set[str]:
        """The ids of restricted clients, and of every record that names one."""
        return self.roster.hidden(self._records)

    @cached_property
    def roster(self) -> Roster:
        return roster_of(self.client_files + self._files[UNREADABLE], self.departed)

    @cached_property
    def directory(self) -> Directory:
        return Directory(self.by_id, self._records)

    def is_restricted(self, link: str) -> bool:
        """Whether an id, a file name or a link leads to a restricted record."""
        row = self.find(link) if self.restricted else None
        return row is not None and row.id in self.restricted

    def hides(self, client: Client) -> bool:
        """By their own file too, which may not be the one that stands for their id."""
        return client.is_restricted or client.id in self.restricted

    def status_of(self, client: Client) -> str:
        """As it counts, which is not always as the file has it: only a stated status lifts a restriction."""
        return RESTRICTED if self.hides(client) else client.status

    def require_exportable(self, client: Client, remedy: str) -> None:
        if self.hides(client):
            raise refusal("restricted", _(NOT_EXPORTED), remedy)

    def of_kind(self, kind: str, *, restricted: bool = False) -> list[Row]:
        """Newest first, or by id where they have no date.

        Restricted records are left out, except for the lists in which the user looks after them.
        """
        rows, hidden = self.derived(("all", kind), lambda: self._in_order(kind)), self.restricted
        if restricted or not hidden:
            return rows
        return self.derived(("shown", kind), lambda: [row for row in rows if row.id not in hidden])

    def find(self, link: str) -> Row | None:
        """The record that an id, a file name or a link stands for."""
        return self.by_id.get(link) or self.by_id.get(self.directory.find(link) or "")

    def translation(self, row: Row) -> Row | None:
        """The user's sidecar, else the bundled one, which never serves an event that the user has rewritten."""
        if row.kind not in _TRANSLATED:
            return None
        return self._own_sidecars.get(row.id) or (self._bundled_sidecars.get(row.id) if is_bundled(row.path) else None)

    def derived(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something worked out from these records, kept for as long as they stay the same."""
        kept = self._derived
        if key not in kept:
            kept[key] = make()
        result: T = kept[key]
        return result

    def has_derived(self, key: Hashable) -> bool:
        return key in self._derived

    def forget(self) -> None:
        """Much of what is derived refers back to the catalogue, and would wait long for the garbage collector."""
        self._derived = {}

    def _in_order(self, kind: str) -> list[Row]:
        rows = self._files[kind] if kind in KINDS else []
        if len(self.by_id) < len(self._records):
            rows = [row for row in rows if self.by_id[row.id] is row]
        rows = sorted(rows, key=attrgetter("id"))
        return sorted(rows, key=attrgetter("date"))[::-1] if rows and rows[0].date else rows


def roster_of(rows: Sequence[Row], departed: Iterable[Person]) -> Roster:
    """From the rows of clients and of unreadable files. A client whose file cannot be read counts as restricted."""
    people = [*departed]
    for row in rows:
        if row.kind == Client.kind:
            names = frozenset([*row.people, fold_name(row.stem)])
            people.append(Person(row.id, names, frozenset(row.former), row.state == RESTRICTED))
        elif row.people:
            people.append(Person(row.stem, frozenset(row.people), is_restricted=True, is_present=False))
    return Roster(people, is_whole=not any(row.kind == UNREADABLE and row.state for row in rows))


def _one_for_each_id(rows: list[Row]) -> tuple[dict[str, Row], list[Row]]:
    """And the others. The user's file wins over a bundled one; then the shorter name, since copies get longer ones."""
    by_id = dict(zip(map(attrgetter("id"), rows), rows, strict=True))
    if len(by_id) == len(rows):
        return by_id, []
    shared = {row.id for row in rows if by_id[row.id] is not row}
    rivals = sorted(
        (r for r in rows if r.id in shared), key=lambda row: (is_bundled(row.path), len(row.path), row.path)
    )
    by_id.update((row.id, row) for row in reversed(rivals))
    return by_id, [row for row in rivals if by_id[row.id] is not row]
