"""A market event, and its translation."""

from datetime import date
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rhymebook.errors import Problem
from rhymebook.i18n import N_, _, listed
from rhymebook.model.base import Record, Section, many, optional
from rhymebook.model.dates import day_of
from rhymebook.model.values import Day, Id, Labels, Links, Mark, Moment, Number, Numbers, Prose, Table, Texts, one_of
from rhymebook.text import first_line

TYPES = {
    "bubble": N_("Bubble"),
    "calm": N_("Calm or sideways"),
    "commodity_shock": N_("Commodity shock"),
    "currency_crisis": N_("Currency crisis"),
    "disaster": N_("Disaster"),
    "election": N_("Election"),
    "financial_crisis": N_("Financial crisis"),
    "fiscal_policy": N_("Fiscal policy"),
    "geopolitical": N_("Geopolitics"),
    "inflation": N_("Inflation"),
    "market_crash": N_("Market crash"),
    "monetary_policy": N_("Monetary policy"),
    "pandemic": N_("Pandemic"),
    "rally": N_("Rally"),
    "recession": N_("Recession"),
    "recovery": N_("Recovery"),
    "regulation": N_("Regulation"),
    "sovereign_debt": N_("Sovereign debt"),
    "trade_policy": N_("Trade policy"),
}
REGIONS = {
    "US": N_("United States"),
    "CN": N_("Mainland China"),
    "HK": N_("Hong Kong"),
    "JP": N_("Japan"),
    "EU": N_("Europe"),
    "UK": N_("United Kingdom"),
    "EM": N_("Emerging markets"),
    "GLOBAL": N_("Global"),
}
HORIZON = 24  # months of aftermath

Impact = Annotated[Literal["low", "medium", "high"], one_of(low="低 minor", medium="中 中等 moderate", high="高 major")]


class Dimensions(Section):
    """How things stood as the event began."""

    policy: str | None = optional(N_("Policy"))
    economy: str | None = optional(N_("Economy"))
    inflation: str | None = optional(N_("Inflation"))
    valuation: str | None = optional(N_("Valuation"))
    sentiment: str | None = optional(N_("Sentiment"))


class Conditions(Section):
    """The last figures published before a day, as since revised."""

    inflation: Number | None = optional(N_("Inflation, %"))
    policy_rate: Number | None = optional(N_("Policy rate, %"))
    ten_year_yield: Number | None = optional(N_("Ten-year yield, %"))
    unemployment: Number | None = optional(N_("Unemployment, %"))
    valuation: Number | None = optional(N_("Valuation"), N_("CAPE in the US, the Shanghai P/E in China."))
    trailing_return: Number | None = optional(N_("Return over the past year, %"))


class Aftermath(Section):
    """What an index did next, in percent against its last close before the event."""

    index: str | None = optional(N_("Index"), N_("The name of a daily series, such as sp500."))
    path: Numbers = many(N_("Path, months 0 to 24, %"))
    max_drawdown: Number | None = optional(N_("Worst drawdown, %"))
    recovery_months: Number | None = optional(N_("Months to recover"))
    recovered_on: Day | None = optional(N_("Recovered on"))
    own_fall: Number | None = optional(
        N_("Its own fall, %"), N_("From the event's own peak. The worst drawdown may be a later episode's.")
    )
    fall_peak_on: Day | None = optional(N_("Peak of that fall"))
    fall_low_on: Day | None = optional(N_("Low of that fall"))
    fall_regained_on: Day | None = optional(N_("That peak regained on"))
    fall_undercut_on: Day | None = optional(
        N_("That low undercut on"), N_("When a later fall went lower still, before the peak was regained.")
    )


class Move(Section):
    """What another asset did, against its last value before the event: a price in percent, a yield in points."""

    series: str = Field(title=N_("Series"), description=N_("Such as us_10y, brent or gold."))
    start_yield: Number | None = optional(N_("Yield at the start, %"))
    path: Numbers = many(N_("Change, months 0 to 24"))
    furthest: Number | None = optional(N_("Furthest change"), N_("Up or down, within the event's time range."))
    furthest_on: Day | None = optional(N_("Reached on"))


class _EventProse(Record):
    """The fields of an event that have a language."""

    folder: ClassVar[str] = "market_events"
    id_field: ClassVar[str] = "event_id"

    event_id: Id = Field(title=N_("Id"))
    early_headline: Annotated[str | None, Mark.UNSEARCHED] = optional(
        N_("Headline at the time"), N_("Shown as of a past date, when the headline would give the ending away.")
    )
    at_the_time: Prose | None = optional(N_("At the time"), N_("How it looked as it began, with no hindsight."))
    dimensions: Dimensions = Field(default_factory=Dimensions, title=N_("How things stood"))
    market_reaction: Table = Field(default_factory=dict, title=N_("Market reaction"))
    advisory_implications: Prose | None = optional(N_("Advisory implications"))
    lessons_learned: Texts = many(N_("Lessons"))


class Translation(_EventProse):
    """An event's prose in Chinese, in a `.zh.md` file beside it, so that its figures stand once."""

    kind: ClassVar[str] = "translation"

    headline: str | None = optional(N_("Headline"))


class Event(_EventProse):
    """A period of market history."""

    kind: ClassVar[str] = "event"

    timestamp: Moment = Field(title=N_("Date"))
    time_range: str | None = optional(N_("Time range"), N_("Such as 2022-03 to 2023-07."))
    type: str = Field(title=N_("Type"), examples=list(TYPES))
    region: str | None = Field(None, title=N_("Region"), examples=list(REGIONS))
    headline: str = Field(title=N_("Headline"))
    impact_level: Impact = Field(title=N_("Impact"))
    affected_sectors: Labels = many(N_("Sectors affected"))
    tags: Labels = Field(title=N_("Tags"), description=N_("What could be known at the start."))
    hindsight_tags: Labels = many(N_("Hindsight tags"), N_("What came out later. These never match."))
    similar_events: Links = many(N_("Similar events"))
    caused_by: Links = many(N_("Caused by"))
    sources: Annotated[Texts, Mark.UNSEARCHED] = many(N_("Sources"))
    aftermath: Annotated[Aftermath, Mark.UNSEARCHED] = Field(default_factory=Aftermath, title=N_("What followed"))
    conditions: Conditions = Field(default_factory=Conditions, title=N_("Conditions at the start"))
    other_assets: Annotated[list[Move], Mark.UNSEARCHED, Mark.NEWER] = many(N_("Other assets"))

    @property
    def day(self) -> date:
        return day_of(self.timestamp)

    @property
    def heading(self) -> str:
        return first_line(self.headline)

    def _faults(self) -> list[Problem]:
        return [
            Problem(
                f"unknown-{field}",
                _("“{value}” is not one of the usual values.", value=value),
                _("Write one of: {choices}.", choices=listed(known)),
                field=field,
                severity="warning",
            )
            for field, value, known in (("type", self.type, TYPES), ("region", self.region, REGIONS))
            if value and value.lower() not in map(str.lower, known)
        ]


def translated(event: Event, translation: Translation) -> Event:
    """The event with whatever prose the translation gives."""
    prose = {name: getattr(translation, name) for name in translation.model_fields_set & set(Translation.model_fields)}
    prose["dimensions"] = event.dimensions.model_copy(update=translation.dimensions.as_json())
    return event.model_copy(update=prose)
