"""What a later file changes in trades that were imported before. Only a draft's fills are ever rewritten."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import isclose
from pathlib import Path
from typing import Any, Literal

from rhymebook.errors import RhymebookError
from rhymebook.exchange.brokers.fills import Fill
from rhymebook.i18n import N_, _, sentences
from rhymebook.index.book import Book
from rhymebook.journal.edit import BODY, commit, revised
from rhymebook.journal.history import delete
from rhymebook.journal.realised_returns import Trade, trade_of
from rhymebook.model.episode import Episode
from rhymebook.model.fills import Execution, Fingerprint, as_table, executions_in, figure, total, with_executions
from rhymebook.progress import tracked
from rhymebook.storage.records import Stored, read_as

Change = Literal["client", "filled", "cancelled", "deleted"]

CHANGES: dict[Change, str] = {
    "client": N_("It is given its client."),
    "filled": N_("More of its order has been filled."),
    "cancelled": N_("A cancelled fill is taken out."),
    "deleted": N_("It is deleted, since its trade was cancelled."),
}


def execution_of(fill: Fill) -> Execution:
    return Execution(fill.day, fill.clock, fill.quantity, fill.price, fill.currency)


@dataclass
class Revision:
    stored: Stored[Episode]
    rows: list[Execution]
    marks: list[str]
    clients: Sequence[str]
    changes: list[Change] = field(default_factory=list)

    @property
    def is_draft(self) -> bool:
        return self.stored.record.status == "draft" and bool(self.rows)

    @property
    def title(self) -> str:
        episode = self.stored.record
        is_resized = episode.size and self.rows and self.rows != executions_in(self.stored.body)
        return (
            episode.heading.replace(str(episode.size), figure(total(self.rows)), 1) if is_resized else episode.heading
        )

    @property
    def trade(self) -> Trade | None:
        return trade_of(self.stored.record.model_copy(update={"clients": self.clients}), as_table(self.rows))

    @property
    def in_words(self) -> str:
        return sentences(*(_(CHANGES[change]) for change in dict.fromkeys(self.changes)))

    def give_to(self, clients: Sequence[str]) -> None:
        self.clients = clients
        self.changes.append("client")

    def add(self, mark: Fingerprint, row: Execution) -> None:
        self.rows.append(row)
        self.marks.append(str(mark))
        self.changes.append("filled")

    def withdraw(self, mark: Fingerprint, fill: Fill) -> bool:
        """Whether the draft had the fill. Its fingerprint stays, so that an older file does not bring it back."""
        alike = (r for r in self.rows if r.day == fill.day and all(map(isclose, r[2:4], (fill.quantity, fill.price))))
        if not self.is_draft or not (row := next(alike, None)):
            return False
        self.rows.remove(row)
        self.marks[self.marks.index(str(mark))] = str(mark._replace(is_void=True))
        self.changes = [*self.changes, "cancelled"] if self.rows else ["deleted"]
        return True

    def write(self, book: Book) -> None:
        stored = self.stored
        if "deleted" in self.changes:
            delete(book, stored.path)
            return
        changes: dict[str, Any] = {"clients": self.clients, "trade_ids": self.marks}
        if self.rows != executions_in(stored.body):
            changes |= {"title": self.title, "size": figure(total(self.rows))}
            changes[BODY] = with_executions(stored.body, self.rows)
        commit(book, stored, revised(book, stored, changes))

    def as_json(self) -> dict[str, Any]:
        return {"id": self.stored.record.id, "title": self.title, "changes": list(dict.fromkeys(self.changes))}


class Revisions:
    """The decisions that an import looks into, each read once."""

    def __init__(self) -> None:
        self._by_path: dict[Path, Revision] = {}

    def of(self, path: Path) -> Revision:
        if path not in self._by_path:
            stored = read_as(Episode, path)
            episode = stored.record
            self._by_path[path] = Revision(stored, executions_in(stored.body), [*episode.trade_ids], episode.clients)
        return self._by_path[path]

    @property
    def changed(self) -> list[Revision]:
        return [revision for revision in self._by_path.values() if revision.changes]

    def write(self, book: Book) -> Iterator[str]:
        """Why any of them could not be changed, as when a product is too risky for the client."""
        for revision in tracked(book.progress, self.changed, _("Importing")):
            try:
                revision.write(book)
            except RhymebookError as error:
                revision.changes.clear()
                yield sentences(_("{id} is left as it is.", id=revision.stored.record.id), error.problems[0].cause)
