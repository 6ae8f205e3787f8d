"""What a past day may see, of any kind of record."""

import re
from collections.abc import Iterable
from datetime import date
from itertools import pairwise
from typing import TypeVar, cast

from rhymebook.errors import RhymebookError
from rhymebook.i18n import _
from rhymebook.model.base import Record
from rhymebook.model.client import Assessment, Client, RiskProfile
from rhymebook.model.dates import add_months, day_of, range_end
from rhymebook.model.entity import Entity
from rhymebook.model.episode import Amendment, Episode
from rhymebook.model.event import HORIZON, Aftermath, Event, Move
from rhymebook.model.fields import pruned, with_value
from rhymebook.model.pattern import Pattern
from rhymebook.model.review import Review

R = TypeVar("R", bound=Record)

# A pattern is a lesson with no date, so no past day sees it, just as none sees a reflection with no stamp.
TIMELESS_KIND = Pattern.kind
# A past day sees the version of these that stood then. An event is written with hindsight, whenever that is done.
VERSIONED_KINDS = (Episode.kind, Client.kind, Entity.kind, Review.kind)

_YEAR = re.compile(r"(?<![\d,.])(19\d\d|20\d\d)(?![\d点]|,\d)")


def record_as_of(record: R, as_of: date) -> R:
    """A record of any kind, less what was not yet known on that day."""
    match record:
        case Episode():
            return cast(R, episode_as_of(record, as_of))
        case Event():
            return cast(R, event_as_of(record, as_of))
        case Client():
            return cast(R, _client_as_of(record, as_of))
        case Review():
            return cast(R, _review_as_of(record, as_of))
    return record


def turning_days(record: Record) -> list[date]:
    """The days on which `record_as_of` may give more words than the day before."""
    moments: list[date | None] = []
    match record:
        case Episode():
            moments = [record.outcome.recorded_at, record.reflection.recorded_at]
            moments += [note.at for note in record.addenda + record.amendments]
            moments += [check.at for check in record.suitability]
        case Event():
            judged = hindsight_from(record)
            prose = [record.headline, *record.lessons_learned, *record.market_reaction.values()]
            years = _YEAR.findall(" ".join([*prose, record.advisory_implications or ""]))
            moments = [judged, *(max(judged, date(int(year) + 1, 1, 1)) for year in years)]
        case Client():
            moments = [record.holdings_on, *map(_recorded_on, record.risk_profile.assessments)]
        case Review():
            moments = [case.revealed_at for case in record.cases]
    return sorted({day_of(moment) for moment in moments if moment})


def hindsight_from(event: Event) -> date:
    """The first day on which an event can be judged: two years on, or its end if that is later."""
    return max(add_months(event.day, HORIZON), range_end(event.time_range or "") or date.min)


def event_as_of(event: Event, as_of: date) -> Event:
    """The event less all that was not yet known."""
    judged = as_of >= hindsight_from(event)

    def known(text: str | None) -> bool:
        # Prose on an old event may look far ahead ("not regained until 2015").
        return judged and all(int(year) < as_of.year for year in _YEAR.findall(text or ""))

    early_headline = event.early_headline or (event.headline if judged else _("A period still unfolding"))
    # How an event is classed, whom it hit and what it resembles all tell how it ended.
    verdicts = {"type": "", "impact_level": "", "affected_sectors": [], "similar_events": []}
    return event.model_copy(
        update={
            **({} if judged else verdicts),
            "headline": event.headline if known(event.headline) else early_headline,
            "sources": [source for source in event.sources if judged or source.startswith("series:")],
            "aftermath": _aftermath_as_of(event, as_of, judged),
            "other_assets": [_move_as_of(event, move, as_of, judged) for move in event.other_assets],
            "time_range": event.time_range if judged else None,
            "hindsight_tags": event.hindsight_tags if judged else [],
            "lessons_learned": [lesson for lesson in event.lessons_learned if known(lesson)],
            "market_reaction": {name: text for name, text in event.market_reaction.items() if known(text)},
            "advisory_implications": event.advisory_implications if known(event.advisory_implications) else None,
        }
    )


def is_unfolding(record: object) -> bool:
    """Whether this is an event whose ending `event_as_of` has withheld. Its id may tell it, so that is not shown."""
    return isinstance(record, Event) and not record.type


def account_as_of(event: Event, account: str, as_of: date) -> str:
    """The paragraphs of an event's account that could have been written by then; they are withheld as lessons are."""
    story = event.model_copy(update={"lessons_learned": re.split(r"\n\s*\n", account.strip())})
    paragraphs = event_as_of(story, as_of).lessons_learned
    # A heading goes with the last paragraph under it.
    pairs = pairwise([*paragraphs, "#"])
    return "\n\n".join(text for text, after in pairs if not (_is_heading(text) and after.startswith("#")))


def _is_heading(paragraph: str) -> bool:
    return paragraph.startswith("#") and "\n" not in paragraph


def _aftermath_as_of(event: Event, as_of: date, judged: bool) -> Aftermath:
    full = event.aftermath
    # Without a day of recovery, assume the latest: a peak at the very end of the window.
    recovered_on = full.recovered_on or add_months(event.day, HORIZON + 1 + int(full.recovery_months or 0))
    recovered = judged and recovered_on <= as_of
    fall_days = {name: day for name, day in full if name.startswith("fall_") and isinstance(day, date)}
    return full.model_copy(
        update={
            "path": [level for month, level in enumerate(full.path) if add_months(event.day, month) <= as_of],
            "max_drawdown": full.max_drawdown if judged else None,
            "recovery_months": full.recovery_months if recovered else None,
            "recovered_on": full.recovered_on if recovered else None,
            "own_fall": full.own_fall if judged else None,
            **{name: day if judged and day <= as_of else None for name, day in fall_days.items()},
        }
    )


def _move_as_of(event: Event, move: Move, as_of: date, judged: bool) -> Move:
    path = [change for month, change in enumerate(move.path) if add_months(event.day, month) <= as_of]
    return move.model_copy(update={"path": path, **({} if judged else {"furthest": None, "furthest_on": None})})


def episode_as_of(episode: Episode, as_of: date) -> Episode:
    """The episode less what was written later. An outcome or reflection with no stamp stays hidden."""
    then = _undone(episode, (change for change in episode.amendments if day_of(change.at) > as_of))
    hidden = {
        name: type(part)()
        for name, part in (("outcome", episode.outcome), ("reflection", episode.reflection))
        if not part.recorded_at or day_of(part.recorded_at) > as_of
    }
    notes = {
        "amendments": [change for change in episode.amendments if day_of(change.at) <= as_of],
        "addenda": [note for note in episode.addenda if day_of(note.at) <= as_of],
        "suitability": [check for check in episode.suitability if day_of(check.at) <= as_of],
    }
    return then.model_copy(update={**hidden, **notes})


def original(episode: Episode) -> Episode:
    """The episode with each frozen field as it was first written. Scores use this."""
    return _undone(episode, (change for change in episode.amendments if not change.field.startswith("outcome.")))


def _undone(episode: Episode, amendments: Iterable[Amendment]) -> Episode:
    for change in reversed(list(amendments)):
        fields = with_value(episode.as_json(), tuple(change.field.split(".")), change.was)
        try:
            episode = Episode.model_validate(pruned(fields))
        except (ValueError, RhymebookError):
            continue  # An amendment written by hand may hold what its field cannot.
    return episode


def _client_as_of(client: Client, as_of: date) -> Client:
    known = [found for found in client.risk_profile.assessments if _recorded_on(found) <= as_of]
    if (client.holdings_on or date.max) > as_of:
        client = client.model_copy(update={"holdings": {}, "holdings_on": None})
    return client.model_copy(update={"risk_profile": RiskProfile.model_construct(history=known)})


def _recorded_on(assessment: Assessment) -> date:
    return day_of(assessment.recorded_at or assessment.valid_from)


def _review_as_of(review: Review, as_of: date) -> Review:
    cases = [case for case in review.cases if day_of(case.revealed_at or as_of) <= as_of]
    actions = [
        action.model_copy(update={"done_on": None}) if (action.done_on or as_of) > as_of else action
        for action in review.actions
    ]
    return review.model_copy(update={"cases": cases, "actions": actions})
