"""A question to recall, and its answer."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Any, Literal

from rhymebook.errors import not_a_choice, refusal
from rhymebook.i18n import _
from rhymebook.model.episode import Episode
from rhymebook.model.event import REGIONS, Conditions, Event
from rhymebook.tags import Claim

if TYPE_CHECKING:
    from rhymebook.market.mix import Replays
    from rhymebook.market.nearest_months import Nearest
    from rhymebook.market.study import Study
    from rhymebook.market.today import Reading

METHODS = ("weighted", "classic")
SOURCES = ("events", "episodes")
ORDERS = ("score", "distance")
MIN_AGE = {"events": 12, "episodes": 0}  # months

Verdict = Literal["good", "partial", "none"]


@dataclass(frozen=True)
class Query:
    text: str = ""
    tags: Sequence[str] = ()  # besides those found in the text
    without: Sequence[str] = ()  # found in the text, but struck out by the user
    record: str | None = None
    as_of: date | None = None
    top: int = 5
    method: str = "weighted"
    min_age: int | None = None
    type: str | None = None
    region: str | None = None
    among: str = "events"
    conditions: Mapping[str, object] = field(default_factory=dict)  # today in numbers, by field of `Conditions`
    market: str = "US"  # whose numbers they are
    sort: str = "score"
    from_data: bool = False  # whether the series supply the numbers that `conditions` does not name
    mix: str | Mapping[str, Any] | None = None  # a portfolio to replay, as typed...
    client: str | None = None  # ...or the id of the client whose allocation it is
    amount: object = None  # what it is worth, as typed

    @property
    def is_empty(self) -> bool:
        return not (self.text.strip() or self.tags or self.record or self.from_data or self.has_numbers)

    @property
    def has_numbers(self) -> bool:
        return any(value not in (None, "") for value in self.conditions.values())

    def __post_init__(self) -> None:
        for name, choices in (("method", METHODS), ("among", SOURCES), ("sort", ORDERS), ("market", tuple(REGIONS))):
            if (value := getattr(self, name)) not in choices:
                raise not_a_choice(value, choices, field=name)
        if self.top < 1 or (self.min_age or 0) < 0:
            raise refusal("bad-count", _("Ask for one analogue or more, and an age of zero months or more."))


@dataclass(frozen=True)
class Analogue:
    """A past record and why it matched. `record` is as it was known on the as-of date, in the current language."""

    record: Event | Episode
    region: str | None
    score: float
    tag_similarity: float
    text_similarity: float
    time_decay: float
    # Each list of tags has the weightiest first.
    shared: list[str]  # with the nearest broader tag of any two that are akin
    only_then: list[str]
    only_now: list[str]
    contrary: list[str]  # of `only_then`: denied now, or the opposite of now
    is_close: bool  # whether it is a good match in its own right
    distance: float | None  # from today's numbers to the event's, in standard deviations

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def title(self) -> str:
        return self.record.heading

    @property
    def date(self) -> date:
        return self.record.day

    def as_json(self) -> dict[str, Any]:
        names = (
            "region",
            "score",
            "tag_similarity",
            "text_similarity",
            "time_decay",
            "shared",
            "only_then",
            "only_now",
            "distance",
        )
        return {"id": self.id, "title": self.title, "date": self.date.isoformat()} | {
            n: getattr(self, n) for n in names
        }


@dataclass(frozen=True)
class Odds:
    """History in numbers, as far as the question calls for it."""

    fall: "Study | None" = None  # of the depth that the text gives
    fall_days: int | None = None  # that it took, by the text
    nearest: "Nearest | None" = None
    from_data: bool = False
    lapsed: "Mapping[str, Reading]" = field(default_factory=dict)  # figures too old to be today's
    through_falls: "Replays | None" = None
    through_events: "Replays | None" = None
    other_index: str = ""  # the one that the text says has fallen, where it is not the one studied

    def as_json(self) -> dict[str, Any]:
        replay = self.through_falls and self.through_falls.as_json()
        return {
            "fall": self.fall
            and self.fall.as_json()
            | {"days": self.fall_days, "replay": replay, "stands_in_for": self.other_index or None},
            "months": [month.as_json() for month in self.nearest.months] if self.nearest else [],
            "numbers": self.nearest and self.nearest.as_json(),
            "out_of_date": list(self.lapsed),
            "replay": self.through_events and self.through_events.as_json(),
        }


@dataclass(frozen=True)
class Recall:
    text: str
    as_of: date
    is_past: bool  # whether later knowledge was withheld
    method: str
    reading: list[Claim]  # the weightiest first
    conditions: Conditions
    market: str
    verdict: Verdict
    unreadable: int  # files left out
    widened: bool = False
    analogues: list[Analogue] = field(default_factory=list)
    recent: list[Analogue] = field(default_factory=list)
    counter_example: Analogue | None = None
    one_sided: bool = False  # whether the analogues all ended one way, so that a counter-example was looked for
    odds: Odds = field(default_factory=Odds)

    @property
    def past_day(self) -> date | None:
        return self.as_of if self.is_past else None

    @property
    def tags(self) -> list[str]:
        return [claim.tag for claim in self.reading if claim.stance == "now"]

    @property
    def denied(self) -> list[str]:
        return [claim.tag for claim in self.reading if claim.stance == "denied"]

    @property
    def nearest(self) -> Analogue | None:
        """The best match, however the analogues are sorted."""
        return max(self.analogues, key=lambda analogue: analogue.score, default=None)

    def as_json(self) -> dict[str, Any]:
        return {
            "as_of": self.as_of.isoformat(),
            "method": self.method,
            "tags": self.tags,
            "denied": self.denied,
            "reading": [asdict(claim) for claim in self.reading],
            "conditions": self.conditions.as_json(),
            "verdict": self.verdict,
            "widened": self.widened,
            "analogues": [analogue.as_json() for analogue in self.analogues],
            "counter_example": self.counter_example and self.counter_example.as_json(),
            "recent": [analogue.as_json() for analogue in self.recent],
            **self.odds.as_json(),
            "unreadable": self.unreadable,
        }
