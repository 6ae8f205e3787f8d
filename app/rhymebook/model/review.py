"""A review meeting: its cases, each attendee's grades, and the actions agreed."""

from datetime import date
from statistics import fmean
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rhymebook.i18n import N_
from rhymebook.model.base import Record, Section, many, optional
from rhymebook.model.dates import day_of
from rhymebook.model.values import Day, Grade, Id, Links, Mark, Moment, Prose, Texts, one_of

ReviewStatus = Annotated[Literal["open", "closed"], one_of(open="进行中", closed="done finished 已结束")]
Box = Annotated[
    Literal["earned", "unlucky", "lucky", "deserved_loss"],
    one_of(earned="实至名归", unlucky="运气不佳", lucky="侥幸", deserved_loss="咎由自取"),
]


class Vote(Section):
    by: str = Field(title=N_("By"))
    grade: Grade = Field(title=N_("Process grade"))


class Case(Section):
    """One decision as the meeting dealt with it. The grades are given before `revealed_at`."""

    episode: Annotated[str, Mark.UNSEARCHED] = Field(title=N_("Decision"))
    reason: str | None = optional(N_("Why it was chosen"))
    grades: list[Vote] = many(N_("Grades"))
    revealed_at: Moment | None = optional(N_("Outcome revealed"))
    box: Box | None = optional(N_("Verdict"))
    lessons: Texts = many(N_("Lessons"))

    @property
    def grade(self) -> int | None:
        """The mean of the grades, with a half rounded up."""
        return int(fmean(vote.grade for vote in self.grades) + 0.5) if self.grades else None


class Action(Section):
    text: Prose = Field(title=N_("What will be done"))
    owner: str | None = optional(N_("Owner"))
    due: Day | None = optional(N_("Due"))
    done_on: Day | None = optional(N_("Done"))


class Review(Record):
    """The minutes of a meeting, written as it goes, so that it survives a closed tab."""

    kind: ClassVar[str] = "review"
    folder: ClassVar[str] = "reviews"
    id_field: ClassVar[str] = "review_id"

    review_id: Id = Field(title=N_("Id"))
    timestamp: Moment = Field(title=N_("Date"))
    status: ReviewStatus = Field("closed", title=N_("Status"))
    since: Day | None = optional(N_("From"))
    until: Day | None = optional(N_("To"))
    attendees: Texts = many(N_("Attendees"))
    episodes: Links = Field(title=N_("Decisions"))
    cases: list[Case] = many(N_("Cases"))
    actions: list[Action] = many(N_("Actions"))

    @property
    def day(self) -> date:
        return day_of(self.timestamp)
