"""A client: goals, preferences, holdings, and a dated history of risk assessments."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from rhymebook.errors import Problem, bad_value
from rhymebook.i18n import N_, _
from rhymebook.model.allocation import Allocation
from rhymebook.model.base import Record, Section, many, optional
from rhymebook.model.values import Day, Id, Labels, Mark, Moment, Number, Prose, Table, Texts, one_of
from rhymebook.text import first_line, fold_script, narrow

RESTRICTED = "restricted"
RESTRICTING = "restricted|confidential|受限|保密"  # a pattern of the words for it
SAYS_RESTRICTED = f"y|yes|true|1|x|✓|√|是|{RESTRICTING}"  # under a heading that is one of them

ClientStatus = Annotated[
    Literal["active", "restricted", "archived"],
    one_of(active="有效 正常", restricted=RESTRICTING.replace("|", " "), archived="former closed 归档 已归档"),
]


# A name may follow, as in "C3 稳健型". A second level may not: R3/R4 is neither.
_LEVEL = re.compile(r"(?:P?R|(C))?\s*([1-5])(?![\d.%+])(?!.*(?<!\d)[1-5](?!\d))", re.DOTALL)


def _level(value: Any) -> str:
    found = _LEVEL.match(narrow(str(value)).strip().upper())
    if not found:
        cause = _("“{value}” is not a risk level.", value=str(value)[:60])
        raise bad_value("bad-level", cause, _("Write R1 to R5, or C1 to C5."))
    return (found[1] or "R") + found[2]


Level = Annotated[str, Field(pattern="^[RC][1-5]$"), BeforeValidator(_level)]


def rank(level: str) -> int:
    """1 to 5; R3 and C3 are the same step."""
    return int(level[1])


class Assessment(Section):
    level: Level = Field(title=N_("Risk level"), description=N_("R1 to R5, or C1 to C5."))
    score: Number | None = optional(N_("Score"))
    valid_from: Day = Field(title=N_("Valid from"))
    valid_until: Day | None = optional(N_("Valid until"))
    assessment_method: str | None = optional(N_("Method"))
    note: Prose | None = optional(N_("Note"))
    recorded_at: Annotated[Moment | None, Mark.KEPT] = optional(N_("Recorded"))
    first_until: Day | None = optional(
        N_("First valid until"), N_("Its last day as first recorded, before a later assessment closed it.")
    )
    replaced_at: Moment | None = optional(N_("Replaced"), N_("When another from the same day took its place."))


class RiskProfile(Section):
    current: Assessment | None = optional(N_("Current assessment"))
    history: list[Assessment] = many(N_("Earlier assessments"))

    @property
    def entries(self) -> list[Assessment]:
        """All that was ever written down, oldest first."""
        return sorted(filter(None, [*self.history, self.current]), key=lambda assessment: assessment.valid_from)

    @property
    def assessments(self) -> list[Assessment]:
        """Those that stand, oldest first."""
        return [found for found in self.entries if not found.replaced_at]

    def on(self, day: date) -> Assessment | None:
        """The assessment in force on `day`. Where two overlap, the later."""
        in_force = [found for found in self.assessments if found.valid_from <= day <= (found.valid_until or date.max)]
        return in_force[-1] if in_force else None


class Client(Record):
    """A client. Decisions name them by id, so that their name stands in this file alone."""

    kind: ClassVar[str] = "client"
    folder: ClassVar[str] = "clients"
    id_field: ClassVar[str] = "client_id"

    client_id: Id = Field(title=N_("Id"))
    name: str = Field(title=N_("Client name"))
    status: ClientStatus = Field(
        "active",
        title=N_("Status"),
        description=N_(
            "A restricted client and their decisions are hidden from search, recall, export and assistants."
        ),
    )
    aliases: Labels = many(N_("Aliases"), N_("Other names that your notes use for them."))
    goals: Texts = many(N_("Goals"))
    preferences: Table = Field(
        default_factory=dict, title=N_("Preferences"), description=N_("Such as ESG, liquidity or tax.")
    )
    holdings: Table = Field(default_factory=dict, title=N_("Holdings"))
    holdings_on: Day | None = optional(N_("Holdings as of"))
    allocation: Annotated[Allocation, Mark.NEWER] = Field(
        default_factory=Allocation,
        title=N_("Allocation"),
        description=N_("The mix that they aim at, in percent. It is replayed through past falls."),
    )
    accounts: Annotated[Labels, Mark.UNPROPOSED, Mark.UNSEARCHED] = many(
        N_("Broker accounts"), N_("Fingerprints of their accounts. The numbers are not stored.")
    )
    risk_profile: RiskProfile = Field(default_factory=RiskProfile, title=N_("Risk profile"))

    @property
    def heading(self) -> str:
        return first_line(self.name)

    @property
    def is_restricted(self) -> bool:
        return self.status == RESTRICTED or bool(self._restricting_key)

    @property
    def _restricting_key(self) -> str | None:
        """A restriction under another key than `status` holds too. 保密 alone may be an age that was not given."""
        for key, value in (self.model_extra or {}).items():
            name, said = fold_script(key), fold_script(str(value))
            if (
                said in (RESTRICTED, "受限")
                or (re.fullmatch(r"(?:client.?|客户)?(?:st[atus]{3,5}|状态)", name) and re.fullmatch(RESTRICTING, said))
                or (re.fullmatch(f"(?:is.?|是否)?(?:{RESTRICTING})", name) and re.fullmatch(SAYS_RESTRICTED, said))
            ):
                return key
        return None

    def _faults(self) -> list[Problem]:
        found = []
        if key := self._restricting_key:
            cause = _("“{name}” is not a field here. While it says this, the client counts as restricted.", name=key)
            remedy = _("Remove it, and write “status: restricted” or “status: active”.")
            found.append(Problem("near-miss", cause, remedy, field=key, severity="warning"))
        remedy = _("Correct the dates; the last day of an assessment counts as within it.")
        return found + [
            Problem(code, cause, remedy, field="risk_profile", severity="error" if code == "backwards" else "warning")
            for code, cause in _breaks(self.risk_profile.assessments)
        ]


def _breaks(assessments: list[Assessment]) -> Iterator[tuple[str, str]]:
    for found in assessments:
        if found.valid_until and found.valid_until < found.valid_from:
            yield "backwards", _("The assessment of {date} ends before it begins.", date=found.valid_from)
    earlier = None  # of those before, the one that lasts longest
    for later in assessments:
        if earlier and (found_break := _break_between(earlier, later)):
            yield found_break
        earlier = max(later, earlier or later, key=lambda found: found.valid_until or date.max)


def _break_between(earlier: Assessment, later: Assessment) -> tuple[str, str] | None:
    if not earlier.valid_until or earlier.valid_until >= later.valid_from:
        return "overlap", _(
            "The assessments of {one} and {other} overlap.", one=earlier.valid_from, other=later.valid_from
        )
    since, until = earlier.valid_until + timedelta(days=1), later.valid_from - timedelta(days=1)
    return ("gap", _("No assessment covers {since} to {until}.", since=since, until=until)) if since <= until else None
