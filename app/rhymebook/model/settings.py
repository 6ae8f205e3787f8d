"""The settings of a workspace and of a device, and the user's own tags."""

from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field

from rhymebook.errors import bad_value
from rhymebook.i18n import N_, _
from rhymebook.model.base import Section, many, optional
from rhymebook.model.client import Level
from rhymebook.model.values import Count, Flag, Labels, Mark, Number, Prose, Table, one_of

FORMAT = 1

Language = Annotated[Literal["en", "zh"], one_of(en="english en_us en_gb", zh="zh_cn chinese 中文 简体中文")]


def _zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        cause = _("“{value}” is not a time zone.", value=name)
        raise bad_value("bad-zone", cause, _("Write a name such as Asia/Shanghai or America/New_York.")) from None
    return name


def _weight(value: Any) -> Any:
    if not 0 <= value <= 1:
        raise bad_value("bad-weight", _("“{value}” is not a weight.", value=value), _("Write a number from 0 to 1."))
    return value


Weight = Annotated[Number, AfterValidator(_weight)]


class Weights(Section):
    """The terms of the weighted score."""

    tags: Weight = Field(0.78, title=N_("Weight of tags"))
    text: Weight = Field(0.17, title=N_("Weight of wording"))
    time: Weight = Field(0.05, title=N_("Weight of recency"))


class Suitability(Section):
    """The highest product risk that suits each client level, and how long an assessment lasts."""

    c1: Level = Field("R1", title=N_("Highest product risk for C1"))
    c2: Level = Field("R2", title=N_("Highest product risk for C2"))
    c3: Level = Field("R3", title=N_("Highest product risk for C3"))
    c4: Level = Field("R4", title=N_("Highest product risk for C4"))
    c5: Level = Field("R5", title=N_("Highest product risk for C5"))
    valid_months: Count = Field(24, title=N_("Months for which an assessment holds"))


class Assistant(Section):
    client_names: Flag = Field(False, title=N_("Let assistants see client names"))


class Team(Section):
    """Who may sign in, by e-mail address, when the app is served to others."""

    writers: Labels = many(N_("May write"))
    readers: Labels = many(N_("May only read"))


class Settings(Section):
    """rhymebook.yaml."""

    format: int = FORMAT
    library: Flag = Field(True, title=N_("Use the bundled event library"))
    language: Language | None = optional(N_("Language"))
    time_zone: Annotated[str, AfterValidator(_zone)] | None = optional(
        N_("Time zone"), N_("Such as Asia/Shanghai. Leave it empty for this computer's.")
    )
    firm: str | None = optional(N_("Firm's name"), N_("Printed at the head of each report and handout."))
    disclaimer: Prose | None = optional(
        N_("Disclaimer"), N_("Your firm's own words, printed at the end of each report.")
    )
    home_index: str | None = optional(N_("Home index"), N_("The series whose fall the Today page shows."))
    groups: Annotated[Table, Mark.NEWER] = Field(
        default_factory=dict, title=N_("Groups of clients"), description=N_("By name: their ids, with commas between.")
    )
    weights: Weights = Field(default_factory=Weights, title=N_("Scoring weights"))
    suitability: Suitability = Field(default_factory=Suitability, title=N_("Suitability"))
    retention_years: Count = Field(
        5, title=N_("Years for which records are kept"), description=N_("A record cannot be purged sooner.")
    )
    assistant: Assistant = Field(default_factory=Assistant, title=N_("Assistants"))
    team: Team = Field(default_factory=Team, title=N_("Team"))


class Device(Section):
    """device.yaml, in the user's config folder."""

    device: str
    author: str | None = None


class OwnTag(Section):
    """A tag of the user's own, or additions to a bundled one with the same id."""

    id: str
    facet: str | None = None
    en: str | None = None
    zh: str | None = None
    aliases: Labels = many(N_("Aliases"))
    broader: str | None = None
    opposite: str | None = None


class OwnVocabulary(Section):
    """vocabulary.yaml."""

    tags: list[OwnTag] = many(N_("Tags"))
