"""What the reader makes of a text."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

# `risk` is also a hope, goal, forecast or condition, and `past` is also a rejected comparison.
Stance = Literal["now", "denied", "risk", "past"]


@dataclass(frozen=True)
class Claim:
    """What a text says of one tag."""

    tag: str
    stance: Stance = "now"
    weight: float = 1.0  # how much the text makes of it, up to 1 for its theme
    sentence: str = ""  # where it says so; empty for a tag that was chosen, or came from a number


class Fall(NamedTuple):
    """A fall of the stock market that a text puts a figure on."""

    depth: float  # percent
    subject: str  # as written, such as "S&P 500"; empty where it has none
    places: tuple[str, ...]  # the regions and sectors that its sentence has named, the nearest first
    days: int | None  # that it took


class Reading(NamedTuple):
    """One claim for each tag, in order of appearance, and the clauses that speak of the present."""

    claims: tuple[Claim, ...] = ()
    affirmed: str = ""
    falls: tuple[Fall, ...] = ()

    @property
    def tags(self) -> tuple[str, ...]:
        """What the text says is happening now."""
        return tuple(claim.tag for claim in self.claims if claim.stance == "now")

    @property
    def topics(self) -> tuple[str, ...]:
        """All that it speaks of and does not deny: for a rule or a lesson, which are about no one time."""
        return tuple(claim.tag for claim in self.claims if claim.stance != "denied")

    @property
    def denied(self) -> tuple[str, ...]:
        return tuple(claim.tag for claim in self.claims if claim.stance == "denied")
