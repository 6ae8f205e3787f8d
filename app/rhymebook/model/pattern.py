"""A pattern: a lesson kept as a rule. Its evidence is derived from the episodes that cite it."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rhymebook.i18n import N_
from rhymebook.model.base import Record, many, optional
from rhymebook.model.values import Day, Id, Labels, Links, Prose, Texts, one_of
from rhymebook.text import first_line

STATUSES = {
    "established": N_("Established"),
    "candidate": N_("Candidate"),
    "challenged": N_("Challenged"),
    "retired": N_("Retired"),
    "dismissed": N_("Dismissed"),
}

PatternStatus = Annotated[
    Literal["candidate", "established", "challenged", "retired", "dismissed"],
    one_of(candidate="候选", established="已确立 确立", challenged="受质疑", retired="已停用 停用", dismissed="已忽略"),
]


class Pattern(Record):
    """A rule of thumb: when it applies, what to do, and what to watch for."""

    kind: ClassVar[str] = "pattern"
    folder: ClassVar[str] = "patterns"
    id_field: ClassVar[str] = "pattern_id"

    pattern_id: Id = Field(title=N_("Id"))
    name: str = Field(title=N_("Name"))
    status: PatternStatus = Field("candidate", title=N_("Status"))
    trigger: Prose = Field(title=N_("When it applies"))
    steps: Texts = many(N_("Steps"))
    pitfalls: Texts = many(N_("Pitfalls"))
    source: str | None = optional(N_("Source"), N_("Where the idea came from."))
    tags: Labels = many(N_("Tags"))
    valid_until: Day | None = optional(N_("Valid until"))
    habit: str | None = optional(N_("Habit"), N_("The id of the habit that it was made from."))
    suggested_from: Links = many(N_("Suggested from"), N_("The decisions whose reflections gave the suggestion."))

    @property
    def heading(self) -> str:
        return first_line(self.name)
