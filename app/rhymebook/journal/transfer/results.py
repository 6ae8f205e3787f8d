"""What an export made, and what an import did or would do with each thing in a file."""

from dataclasses import dataclass, field
from typing import Any, Literal

from rhymebook.i18n import N_, _, sentences
from rhymebook.model.base import Record
from rhymebook.model.problem import Problem, RhymebookError

State = Literal["new", "present", "different", "deleted", "refused"]

STATES: dict[State, str] = {
    "new": N_("New"),
    "present": N_("Already here"),
    "different": N_("Differs from yours"),
    "deleted": N_("Deleted here"),
    "refused": N_("Cannot be read"),
}


@dataclass(frozen=True)
class Export:
    """A file's bytes. `left_out` names each record or attachment that could not be read."""

    data: bytes
    records: int
    attachments: int
    left_out: list[Problem]

    def as_json(self) -> dict[str, Any]:
        problems = [problem.as_json() for problem in self.left_out]
        return {"records": self.records, "attachments": self.attachments, "problems": problems}


@dataclass(frozen=True)
class Item:
    """A record, a tag or an attachment in a file. Only a new one is written."""

    kind: str
    name: str
    state: State
    reason: str = ""
    line: int | None = None  # in a spreadsheet
    sheet: str = ""
    record: Record | None = None
    body: str = ""

    def as_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "id": self.name,
            "title": self.record.heading if self.record else None,
            "state": self.state,
            "reason": self.reason,
            "line": self.line,
            "sheet": self.sheet,
        }


@dataclass(frozen=True)
class Import:
    """For a spreadsheet, `columns` gives each field's header; the rest of the `headers` are kept in the body."""

    items: list[Item]
    dry_run: bool
    notes: list[str] = field(default_factory=list)
    headers: list[str] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)

    def count(self, state: State) -> int:
        return sum(item.state == state for item in self.items)

    @property
    def faults(self) -> list[Item]:
        """What the file holds and the journal will not."""
        return [item for item in self.items if item.state in ("different", "refused")]

    def as_json(self) -> dict[str, Any]:
        counts: dict[str, int] = {state: self.count(state) for state in STATES}
        return {**counts, "items": [item.as_json() for item in self.items], "columns": self.columns}


def reason_for(state: State) -> str:
    if state == "different":
        return _("The journal holds another version, which is kept.")
    return _("It was deleted from this journal, so it is not brought back.") if state == "deleted" else ""


def reason_of(error: RhymebookError) -> str:
    return sentences(*(": ".join(filter(None, (problem.field, problem.message))) for problem in error.problems))
