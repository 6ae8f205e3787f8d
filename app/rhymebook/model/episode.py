"""An episode: one decision, from its trigger to what was learned."""

from collections.abc import Container
from dataclasses import replace
from datetime import date
from typing import Annotated, Any, ClassVar, Literal

from pydantic import ConfigDict, Field

from rhymebook.errors import Problem, RhymebookError, required
from rhymebook.i18n import N_, _
from rhymebook.model.base import Record, Section, many, optional
from rhymebook.model.client import Level
from rhymebook.model.dates import day_of
from rhymebook.model.values import (
    Day,
    Flag,
    Form,
    Grade,
    Id,
    Labels,
    Links,
    Mark,
    Moment,
    Number,
    Probability,
    Prose,
    Texts,
    link_key,
    link_target,
    one_of,
)
from rhymebook.text import first_line, fold_name

Status = Annotated[
    Literal["draft", "active", "archived"], one_of(draft="草稿", active="open 有效", archived="归档 已归档")
]
Rating = Annotated[Literal["good", "mixed", "bad"], one_of(good="好 良好", mixed="一般 好坏参半", bad="差 坏 poor")]
RESPONSES = ("followed", "partly", "declined")
_RESPONSE = one_of(
    followed="采纳 已采纳", partly="partial partially partly_followed 部分采纳", declined="ignored 未采纳 拒绝"
)
ClientAction = Annotated[Literal["followed", "partly", "declined"], _RESPONSE]
Responses = Annotated[dict[str, Annotated[str, _RESPONSE]], Form.TABLE]


class MarketContext(Section):
    regime: str | None = optional(N_("Regime"), N_("Bull, bear, range or crisis, or your own words."))
    signals: Texts = many(N_("Signals"), N_("What you saw in the market."))


class Narrative(Section):
    trigger: Prose | None = optional(N_("Trigger"), N_("What called for a decision."))
    analysis: Texts = many(N_("Analysis"))
    alternatives: Texts = many(N_("Alternatives considered"))
    decision: Prose | None = optional(N_("Decision"), N_("What you advised or did."))


class Forecast(Section):
    claim: Annotated[str | None, Mark.REPEATED] = optional(
        N_("Claim"), N_("Something that will prove plainly true or false.")
    )
    probability: Probability | None = optional(N_("Probability"), N_("0 to 1, or a percentage such as 70%."))
    would_change_my_mind: Prose | None = optional(N_("What would change my mind"))


class Outcome(Section):
    recorded_at: Annotated[Moment | None, Mark.KEPT] = optional(N_("Recorded"))
    result: Prose | None = optional(N_("Result"), N_("What happened. Writing it settles the decision."))
    rating: Rating | None = optional(N_("Rating"))
    forecast_correct: Flag | None = optional(N_("The forecast came true"))
    client_action: ClientAction | None = optional(N_("What the client did"))
    responses: Annotated[Responses, Mark.NEWER] = Field(
        default_factory=dict,
        title=N_("What each client did"),
        description=N_("By client id: followed, partly or declined. It takes the place of client_action for them."),
    )
    return_pct: Number | None = optional(N_("Return, %"), N_("The instrument's own change, also where it was sold."))
    benchmark_pct: Number | None = optional(N_("Benchmark, %"))
    metrics: Texts = many(N_("Metrics"))


class Reflection(Section):
    recorded_at: Annotated[Moment | None, Mark.KEPT] = optional(N_("Recorded"))
    process_grade: Grade | None = optional(N_("Process grade"), N_("1 to 5, whatever the result. 4 or more is sound."))
    lessons: Texts = many(N_("Lessons"))
    pattern: str | None = optional(N_("Pattern noticed"))
    strategy_validated: str | None = optional(N_("Strategy validated"))
    applicable_conditions: str | None = optional(N_("When it applies"))
    supports: Links = many(N_("Supports these patterns"))
    contradicts: Links = many(N_("Contradicts these patterns"))


class Amendment(Section):
    """A change to the frozen original. `was` is absent where the field had been empty."""

    at: Moment = Field(title=N_("When"))
    by: str | None = optional(N_("By"))
    field: Annotated[str, Mark.UNSEARCHED] = Field(title=N_("Field"))
    was: Annotated[Any, Form.ANY, Mark.UNSEARCHED] = optional(N_("Earlier value"))
    reason: Prose = Field(title=N_("Reason"))


class Addendum(Section):
    """A later thought, which leaves the original alone."""

    at: Moment = Field(title=N_("When"))
    by: str | None = optional(N_("By"))
    text: Prose = Field(title=N_("Addendum"))


class SuitabilityCheck(Section):
    """A product's risk against the client's level on the day of the decision, as found when it was recorded."""

    at: Moment = Field(title=N_("When"))
    client: str = Field(title=N_("Client"))
    client_level: Level | None = optional(N_("Risk level"))
    product_risk: Level = Field(title=N_("Product risk"))
    result: Annotated[
        Literal["suitable", "mismatch", "expired", "unassessed"],
        one_of(suitable="", mismatch="", expired="", unassessed=""),
    ] = Field(title=N_("Suitability"))
    reason: Prose | None = optional(N_("Reason"))


class Episode(Record):
    """One decision: its context, narrative, outcome and reflection."""

    kind: ClassVar[str] = "episode"
    folder: ClassVar[str] = "episodes"
    id_field: ClassVar[str] = "episode_id"
    model_config = ConfigDict(
        json_schema_extra={
            "if": {"properties": {"status": {"const": "draft"}}, "required": ["status"]},
            "else": {"required": ["narrative"], "properties": {"narrative": {"required": ["trigger", "decision"]}}},
        }
    )

    episode_id: Annotated[Id, Mark.KEPT, Mark.BLIND] = Field(title=N_("Id"))
    timestamp: Moment = Field(title=N_("Date"))
    title: Annotated[str | None, Mark.EDITABLE] = optional(N_("Title"))
    author: Annotated[str | None, Mark.EDITABLE, Mark.BLIND, Mark.UNPROPOSED] = optional(N_("Author"))
    recorded_at: Annotated[Moment | None, Mark.KEPT, Mark.BLIND] = optional(N_("Recorded"))
    status: Annotated[Status, Mark.EDITABLE] = Field("active", title=N_("Status"))
    participants: Annotated[Texts, Mark.EDITABLE] = many(N_("Participants"))
    clients: Annotated[Labels, Mark.EDITABLE] = many(N_("Clients"), N_("Client ids, not names."))
    tags: Annotated[Labels, Mark.EDITABLE, Mark.REPEATED] = many(N_("Tags"))
    instruments: Annotated[Labels, Mark.REPEATED] = many(
        N_("Instruments"), N_("For a switch: what is sold, then what is bought.")
    )
    action: Annotated[str | None, Mark.REPEATED] = optional(
        N_("Action"), N_("Buy, sell, hold or switch, in any usual word. Others, such as hedge, get no value added.")
    )
    size: str | None = optional(N_("Size"), N_("A share of the portfolio, such as 5%, also gives a weighted result."))
    horizon: Annotated[str | None, Mark.REPEATED] = optional(N_("Horizon"))
    product_risk: Annotated[Level | None, Mark.EDITABLE] = optional(
        N_("Product risk"), N_("R1 to R5. It is checked against each client's level.")
    )
    events: Annotated[Links, Mark.EDITABLE, Mark.REPEATED] = many(N_("Related events"))
    follows: Annotated[Links, Mark.EDITABLE] = many(N_("Follows these decisions"))
    market_context: Annotated[MarketContext, Mark.REPEATED] = Field(
        default_factory=MarketContext, title=N_("Market context")
    )
    narrative: Annotated[Narrative, Mark.REPEATED] = Field(default_factory=Narrative, title=N_("Narrative"))
    forecast: Forecast = Field(default_factory=Forecast, title=N_("Forecast"))
    review_on: Annotated[Day | None, Mark.EDITABLE] = optional(N_("Review on"))
    outcome: Annotated[Outcome, Mark.STAMPED] = Field(default_factory=Outcome, title=N_("Outcome"))
    reflection: Annotated[Reflection, Mark.STAMPED] = Field(default_factory=Reflection, title=N_("Reflection"))
    suitability: Annotated[list[SuitabilityCheck], Mark.KEPT] = many(N_("Suitability"))
    amendments: Annotated[list[Amendment], Mark.KEPT] = many(N_("Amendments"))
    addenda: Annotated[list[Addendum], Mark.EDITABLE, Mark.UNPROPOSED] = many(N_("Addenda"))
    attachments: Annotated[Texts, Mark.EDITABLE, Mark.UNPROPOSED] = many(N_("Attachments"))
    trade_ids: Annotated[Labels, Mark.EDITABLE, Mark.UNPROPOSED, Mark.UNSEARCHED] = many(
        N_("Imported fills"), N_("Fingerprints that keep a trade from being imported twice.")
    )

    @property
    def day(self) -> date:
        return day_of(self.timestamp)

    @property
    def heading(self) -> str:
        return first_line(self.title or self.narrative.trigger or self.id)

    @property
    def settled(self) -> bool:
        return bool(self.outcome.result)

    @property
    def contradictions(self) -> list[Problem]:
        """What cannot be so. A stored file still opens, with a warning; a write that brings one in is refused."""
        found = []
        if self.review_on and self.review_on < self.day:
            cause = _(
                "The review date, {review}, comes before the decision, {date}.", review=self.review_on, date=self.day
            )
            found.append(Problem("review-too-early", cause, _("Correct one of the dates."), field="review_on"))
        supported = {link_key(link) for link in self.reflection.supports}
        for name in map(link_target, self.reflection.contradicts):
            if fold_name(name) in supported:
                cause = _("A decision cannot both support and contradict {pattern}.", pattern=name)
                found.append(Problem("both-sides", cause, _("Keep one of the two."), field="reflection.contradicts"))
        return found

    def _faults(self) -> list[Problem]:
        needed = () if self.status == "draft" else ("trigger", "decision")
        missing = [required(f"narrative.{name}") for name in needed if not getattr(self.narrative, name)]
        return missing + [replace(problem, severity="warning") for problem in self.contradictions]


def refuse_contradictions(old: Section | None, new: Section) -> None:
    """Raise for those that a write would bring in. One that the file had already does not stop other changes."""
    earlier = old.contradictions if isinstance(old, Episode) else []
    if isinstance(new, Episode) and (fresh := [found for found in new.contradictions if found not in earlier]):
        raise RhymebookError(*fresh)


def for_client(episode: Episode, names: Container[str]) -> Episode:
    """The decision as one client's own, whose folded id and names are `names`.

    `clients` and `suitability` hold only them, and `client_action` is their own response.
    """

    def is_them(name: str) -> bool:
        return link_key(name) in names

    outcome = episode.outcome
    response = next((given for name, given in outcome.responses.items() if is_them(name)), outcome.client_action)
    own = {
        "clients": list(filter(is_them, episode.clients)),
        "suitability": [check for check in episode.suitability if is_them(check.client)],
        "outcome": outcome.model_copy(update={"client_action": response, "responses": {}}),
    }
    return episode.model_copy(update=own)
