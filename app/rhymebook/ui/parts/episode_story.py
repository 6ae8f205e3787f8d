"""A decision, to read."""

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from rhymebook.i18n import _, listed, ngettext
from rhymebook.index.rows import state_of
from rhymebook.journal import suitability
from rhymebook.journal.decisions import days_late
from rhymebook.model.episode import Episode
from rhymebook.model.fields import dig
from rhymebook.model.grading import BOXES, box_of
from rhymebook.model.hindsight import original
from rhymebook.model.shape import shape_of
from rhymebook.model.values import Form, parse_day
from rhymebook.reports import phrases
from rhymebook.ui import draw
from rhymebook.ui.parts.common import joined

BOX_TONES: dict[str, draw.Tone] = {"earned": "good", "unlucky": "plain", "lucky": "warn", "deserved_loss": "bad"}
_SHAPE = shape_of(Episode)


def badges(episode: Episode) -> Markup:
    state, box, late = state_of(episode), box_of(episode), days_late(episode)
    return Markup().join(
        [
            draw.chips([_(BOXES[box])], BOX_TONES[box])
            if box and state == "settled"
            else draw.chips([phrases.choice(state)]),
            draw.chips([_("Amended")] if episode.amendments else [], "warn"),
            draw.chips(
                [ngettext("Written {count} day later", "Written {count} days later", late)] if late else [], "warn"
            ),
        ]
    )


def as_decided(episode: Episode) -> None:
    """Context, narrative and forecast as first written, each with its dated amendments."""
    first = original(episode).as_json()
    names = [
        "narrative.trigger",
        *_leaves("market_context"),
        "narrative.analysis",
        "narrative.alternatives",
        "narrative.decision",
    ]
    names = list(dict.fromkeys([*names, *_leaves("forecast"), *(change.field for change in episode.amendments)]))
    draw.facts((_title(name), Markup().join([_value(first, name), *_amendments(episode, name)])) for name in names)


def position(episode: Episode) -> str:
    return joined(episode.action, listed(episode.instruments), episode.size, episode.horizon)


def as_it_turned_out(episode: Episode, *sections: str) -> None:
    fields = episode.as_json()
    names = [name for section in sections for name in _leaves(section) if _SHAPE.at(_path(name)).form is not Form.LINKS]
    draw.facts((_title(name), _value(fields, name)) for name in names)


def suitability_checks(episode: Episode) -> None:
    for check in episode.suitability:
        reason = check.reason and phrases.labelled(_("Reason"), check.reason)
        draw.alert(
            joined(suitability.in_words(check.as_json()), reason), "good" if check.result == "suitable" else "warn"
        )


def _amendments(episode: Episode, name: str) -> Iterator[Markup]:
    changes = [change for change in episode.amendments if change.field == name]
    became = [*(change.was for change in changes[1:]), dig(episode.as_json(), _path(name))]
    for change, value in zip(changes, became, strict=False):
        signed = joined(_("Amended on {date}", date=parse_day(change.at)), change.by, change.reason)
        yield Markup('<div class="was">{}{}</div>').format(
            draw.paragraph(signed, "note"), _shown(value, name) or _("Removed")
        )


def _leaves(section: str) -> list[str]:
    names = [f"{section}.{name}" for name in _SHAPE.fields[section].fields]
    return sorted(names, key=lambda name: name.endswith("recorded_at"))


def _path(name: str) -> tuple[str, ...]:
    return tuple(name.split("."))


def _title(name: str) -> str:
    return _(_SHAPE.at(_path(name)).title) or name


def _value(fields: dict[str, Any], name: str) -> str:
    return _shown(dig(fields, _path(name)), name)


def _shown(value: Any, name: str) -> str:
    form = _SHAPE.at(_path(name)).form
    if isinstance(value, list):
        return draw.items([str(item) for item in value])
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    if value is None:
        return ""
    if name.endswith("probability") and str(value).replace(".", "", 1).isdigit():
        return f"{100 * float(value):g}%"
    if name.endswith("_pct"):
        return phrases.change(value)
    if form is Form.CHOICE or name.endswith("regime"):
        return phrases.choice(value)
    return str(value)[:10] if form is Form.MOMENT else f"{value} / 5" if name.endswith("grade") else str(value)
