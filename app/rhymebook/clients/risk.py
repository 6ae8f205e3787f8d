"""A client's risk level in two kinds of time: when it applied, and when it was written down."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from rhymebook.clients.suitability import last_valid_day
from rhymebook.index.book import Book
from rhymebook.index.rows_as_of import known_by, past
from rhymebook.model.client import Assessment, Client, RiskProfile
from rhymebook.model.dates import day_of
from rhymebook.model.settings import Suitability

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Standing:
    """The assessment in force on a day by the dates written, and whether the settings still honoured it."""

    assessment: Assessment
    last_day: date  # `date.max` where it never lapses
    expired: bool

    def as_json(self) -> dict[str, Any]:
        names = {"level", "score", "valid_from", "valid_until", "assessment_method", "note", "recorded_at"}
        return {**self.assessment.model_dump(mode="json", include=names), "expired": self.expired}


@dataclass(frozen=True)
class RiskOnDay:
    day: date
    in_force: Standing | None  # by all that is known now
    recorded: Standing | None  # by what had been written down by the end of that day
    unstamped: int  # assessments begun by then that do not say when they were recorded


def risk_on(book: Book, client: Client, day: date | None = None) -> RiskOnDay:
    profile, rules, day = client.risk_profile, book.settings.suitability, day or book.today()
    unstamped = sum(not found.recorded_at and found.valid_from <= day for found in profile.assessments)
    recorded = as_recorded(_profile_then(book, client, day), day)
    return RiskOnDay(day, _standing(profile, day, rules), _standing(recorded, day, rules), unstamped)


def _profile_then(book: Book, client: Client, day: date) -> RiskProfile:
    """With each level as it stood that day, since an editor changes a level and leaves its stamp."""
    row, profile = book.catalog.by_id.get(client.id), client.risk_profile
    versions = book.records(Client, known_by(book, [row], day)) if row and past(book, day) else []
    levels = {
        (old.valid_from, old.recorded_at): old.level for then in versions for old in then.risk_profile.assessments
    }

    def as_then(found: Assessment) -> Assessment:
        level = None if found.replaced_at else levels.get((found.valid_from, found.recorded_at))
        return found.model_copy(update={"level": level or found.level})

    return RiskProfile.model_construct(history=list(map(as_then, profile.entries)))


def _standing(profile: RiskProfile, day: date, rules: Suitability) -> Standing | None:
    if not (found := profile.on(day)):
        return None
    last_day = last_valid_day(found, rules)
    return Standing(found, last_day, last_day < day)


def as_recorded(profile: RiskProfile, day: date) -> RiskProfile:
    """The history as it stood at the end of `day`. An assessment with no stamp cannot be shown to have been in it.

    An end that a later entry imposed, the day before its own start, is taken back: it was not yet known.
    """

    def is_later(stamp: date | None) -> bool:
        return stamp is not None and day_of(stamp) > day

    later_starts = [found.valid_from for found in profile.entries if is_later(found.recorded_at)]
    standing = [
        f for f in profile.entries if not is_later(f.recorded_at) and (not f.replaced_at or is_later(f.replaced_at))
    ]

    def as_then(found: Assessment) -> Assessment:
        reopened = any(_ends_just_before(found, start) for start in later_starts)
        until = _last_day(found.valid_from, found.first_until, standing) if reopened else found.valid_until
        return found.model_copy(update={"valid_until": until, "first_until": None, "replaced_at": None})

    return RiskProfile.model_construct(history=[as_then(found) for found in standing if found.recorded_at])


def with_assessment(profile: RiskProfile, new: Assessment, now: datetime) -> list[Assessment]:
    """The entries with `new` in its place, oldest first."""
    standing = profile.assessments
    placed = new.model_copy(update={"valid_until": _last_day(new.valid_from, new.valid_until, standing)})
    others = [
        found if found.replaced_at else _making_way(found, new.valid_from, standing, now) for found in profile.entries
    ]
    return sorted([*others, placed], key=lambda found: found.valid_from)


def _making_way(found: Assessment, start: date, standing: list[Assessment], now: datetime) -> Assessment:
    if found.valid_from == start:
        return found.model_copy(update={"replaced_at": now})
    if found.valid_from > start or (found.valid_until or date.max) < start - _DAY:
        return found
    closed_before = any(_ends_just_before(found, other.valid_from) for other in standing)
    first_until = found.first_until if closed_before else found.valid_until
    return found.model_copy(update={"valid_until": start - _DAY, "first_until": first_until})


def _ends_just_before(found: Assessment, start: date) -> bool:
    return found.valid_until is not None and start - found.valid_until == _DAY


def _last_day(start: date, own_end: date | None, others: list[Assessment]) -> date | None:
    """An assessment's own end, or the eve of the next one if that comes first."""
    ends = [other.valid_from - _DAY for other in others if other.valid_from > start]
    return min(filter(None, [own_end, *ends]), default=None)
