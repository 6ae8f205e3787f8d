"""What may be changed, and what is stamped when it is. The original of a decision is frozen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TypeVar

from rhymebook.errors import Problem, RhymebookError, refusal
from rhymebook.i18n import _
from rhymebook.model.base import Record, Section
from rhymebook.model.client import Client
from rhymebook.model.dates import instant
from rhymebook.model.episode import Episode, refuse_contradictions
from rhymebook.model.fields import Fields, differences, dig, normalised, with_value
from rhymebook.model.shape import FieldPath, shape_of
from rhymebook.model.values import Mark

GRACE = timedelta(days=1)
_UNFROZEN = shape_of(Episode).marked(Mark.EDITABLE, Mark.STAMPED, Mark.KEPT)
FROZEN = [name for name in shape_of(Episode).fields if name not in _UNFROZEN]
STAMPED = shape_of(Episode).marked(Mark.STAMPED)

S = TypeVar("S", bound=Section)
C = TypeVar("C", bound=Client)


@dataclass(frozen=True)
class Signature:
    """Who writes, when, and for what reason."""

    by: str
    at: datetime
    reason: str | None = None
    last_logged: Callable[[], datetime | None] = lambda: None

    @property
    def latest(self) -> datetime:
        """The time, or the log's last if that is later: a clock that was set back unfreezes nothing."""
        return max(self.at, self.last_logged() or self.at)


def is_frozen(episode: Episode, now: datetime) -> bool:
    """Once settled, or a day after it was recorded. A draft still waits for its narrative."""
    if episode.settled or episode.amendments or episode.outcome.recorded_at:
        return True
    return episode.status != "draft" and now - instant(episode.recorded_at or episode.timestamp, now) >= GRACE


def stamped(record: S, signature: Signature) -> S:
    """A new record, with its author and the time at which each part was written."""
    if not isinstance(record, Episode):
        return record
    refuse_contradictions(None, record)
    fields = {"author": signature.by, **record.as_json(), "recorded_at": signature.at}
    return normalised(type(record), _with_stamps(fields, [name for name in STAMPED if name in fields], signature))


def permitted(old: S, new: S, signature: Signature) -> S:
    """`new` with the stamps and amendments that the change calls for, or a refusal."""
    if isinstance(old, Record) and isinstance(new, Record) and old.id != new.id:
        raise refusal("fixed-id", _("An id never changes."), _("Make a new record instead."), field=old.id_field)
    if isinstance(old, Client) and isinstance(new, Client):
        return _with_level_stamped(old, new, signature)
    if not (isinstance(old, Episode) and isinstance(new, Episode)):
        return new
    before, fields = old.as_json(), new.as_json()
    changed = list(differences(before, fields))
    _refuse_rewriting(old, new, changed)
    refuse_contradictions(old, new)
    fields = _with_stamps(fields, {path[0] for path in changed} & set(STAMPED), signature)
    if old.status == "draft" and new.status != "draft":
        fields = {"author": signature.by, **fields, "recorded_at": signature.at}
    amended = [path for path in changed if path[0] in FROZEN]
    amended = amended if amended and (is_frozen(old, signature.latest) or new.settled) else []
    if amended := amended + _overturned(old, new):
        fields["amendments"] = [*before.get("amendments", []), *_amendments(before, amended, signature)]
    return normalised(type(new), fields)


def _overturned(old: Episode, new: Episode) -> list[FieldPath]:
    """The verdicts that the change takes back. Scores rest on them, so they are amended as the original is."""
    was, now = old.outcome, new.outcome
    taken_back = {
        "result": bool(was.result) and not now.result,
        "forecast_correct": was.forecast_correct not in (None, now.forecast_correct),
    }
    return [("outcome", name) for name, is_so in taken_back.items() if is_so]


def _with_level_stamped(old: Client, new: C, signature: Signature) -> C:
    """A level that is changed in place was not on record before now."""
    before, after = old.risk_profile.current, new.risk_profile.current
    if not (before and after) or before.level == after.level or before.recorded_at != after.recorded_at:
        return new
    return normalised(type(new), with_value(new.as_json(), ("risk_profile", "current", "recorded_at"), signature.at))


def _refuse_rewriting(old: Episode, new: Episode, changed: list[FieldPath]) -> None:
    kept = next((".".join(path) for path in changed if Mark.KEPT in shape_of(Episode).marks_on(path)), None)
    if kept or new.addenda[: len(old.addenda)] != old.addenda:
        cause = _("This is a dated part of the record, which is never rewritten.")
        raise refusal("kept-field", cause, _("Add an addendum instead."), field=kept or "addenda")
    if new.status == "draft" and old.status != "draft":
        cause = _("A decision cannot become a draft again.")
        raise refusal("no-redraft", cause, _("Archive it, or amend it with a reason."), field="status")


def _with_stamps(fields: Fields, sections: Iterable[str], signature: Signature) -> Fields:
    # Each change stamps anew, so that a view as of an earlier day never shows later words.
    for name in sections:
        fields = with_value(fields, (name, "recorded_at"), signature.at)
    return fields


def _amendments(before: Fields, paths: list[FieldPath], signature: Signature) -> list[Fields]:
    if not (signature.reason or "").strip():
        frozen = _("The original is frozen, because the decision is settled or over a day old.")
        causes = {
            path: _("This takes back a verdict on the decision.") if path[0] in STAMPED else frozen for path in paths
        }
        remedy = _("Give a reason (--reason); the earlier wording stays on record.")
        raise RhymebookError(*(Problem("frozen", causes[path], remedy, field=".".join(path)) for path in paths))
    signed = {"at": signature.at, "by": signature.by, "reason": signature.reason}
    return [{**signed, "field": ".".join(path), "was": dig(before, path)} for path in paths]
