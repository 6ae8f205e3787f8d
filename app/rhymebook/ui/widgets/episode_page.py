"""One decision: read it, settle it, edit it."""

from collections.abc import Iterator
from datetime import date
from typing import Any

import streamlit as st
from markupsafe import Markup

from rhymebook.clients import suitability
from rhymebook.i18n import _, listed, ngettext
from rhymebook.index.book import Book
from rhymebook.index.rows import state_of
from rhymebook.journal import decisions
from rhymebook.journal.calls import call_of
from rhymebook.journal.decisions import days_late
from rhymebook.journal.edit import edit
from rhymebook.model.as_of import episode_as_of, original
from rhymebook.model.episode import Amendment, Episode
from rhymebook.model.fields import dig
from rhymebook.model.outcomes import BOXES
from rhymebook.model.shape import shape_of
from rhymebook.model.values import Form, parse_day
from rhymebook.reports import phrases
from rhymebook.storage.freeze import STAMPED, is_frozen
from rhymebook.storage.records import Stored
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import draft
from rhymebook.ui.forms import RecordForm, reason_if_asked, save_button
from rhymebook.ui.widgets import attachments, call_card, common, decision_form, links, realised, record_frame
from rhymebook.ui.widgets.common import joined

BOX_TONES: dict[str, draw.Tone] = {"earned": "good", "unlucky": "plain", "lucky": "warn", "deserved_loss": "bad"}
_SHAPE = shape_of(Episode)


def badges(episode: Episode, as_of: date | None = None) -> Markup:
    state, box, late = state_of(episode), call_of(session.book(), episode, as_of).box, days_late(episode)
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
    amended = [change.field for change in episode.amendments if _path(change.field)[0] not in STAMPED]
    names = ["narrative.trigger", *_leaves("market_context"), *_leaves("narrative")]
    names = list(dict.fromkeys([*names, *_leaves("forecast"), *amended]))
    draw.facts(
        (_field_title(name), Markup().join([_value(first, name), *_amendments(episode, name)])) for name in names
    )


def position(episode: Episode) -> str:
    return joined(phrases.choice(episode.action), listed(episode.instruments), episode.size, episode.horizon)


def as_it_turned_out(episode: Episode, *sections: str) -> None:
    """These sections as they stand. Under a verdict that was changed is what it had been, and why."""
    fields = episode.as_json()
    names = [name for section in sections for name in _leaves(section) if _SHAPE.at(_path(name)).form is not Form.LINKS]
    draw.facts(
        (_field_title(name), Markup().join([_value(fields, name), *_earlier_values(episode, name)])) for name in names
    )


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
        yield _signed(change, _shown(value, name) or _("Removed"))


def _earlier_values(episode: Episode, name: str) -> Iterator[Markup]:
    for change in reversed(episode.amendments):
        if change.field == name and change.was is not None:
            yield _signed(change, Markup("<s>{}</s>").format(_shown(change.was, name)))


def _signed(change: Amendment, value: str) -> Markup:
    signed = joined(_("Amended on {date}", date=parse_day(change.at)), change.by, change.reason)
    return Markup('<div class="was">{}{}</div>').format(draw.paragraph(signed, "note"), value)


def _leaves(section: str) -> list[str]:
    names = [f"{section}.{name}" for name in _SHAPE.fields[section].fields]
    return sorted(names, key=lambda name: name.endswith("recorded_at"))


def _path(name: str) -> tuple[str, ...]:
    return tuple(name.split("."))


def _field_title(name: str) -> str:
    return _(_SHAPE.at(_path(name)).title) or name


def _value(fields: dict[str, Any], name: str) -> str:
    return _shown(dig(fields, _path(name)), name)


def _shown(value: Any, name: str) -> str:
    form = _SHAPE.at(_path(name)).form
    if isinstance(value, list):
        return draw.items([str(item) for item in value])
    if isinstance(value, dict) and name.endswith("responses"):
        return draw.items([phrases.labelled(client, phrases.choice(given)) for client, given in value.items()])
    if value is None:
        return ""
    if form is Form.FLAG:  # An amendment holds it as text.
        return _("Yes") if value in (True, "true") else _("No")
    if name.endswith("probability") and str(value).replace(".", "", 1).isdigit():
        return phrases.stated(float(value))
    if name.endswith("_pct"):
        return phrases.change(value)
    if form is Form.CHOICE or name.endswith("regime"):
        return phrases.choice(value)
    return str(value)[:10] if form is Form.MOMENT else f"{value} / 5" if name.endswith("grade") else str(value)


def show(book: Book, stored: Stored[Episode]) -> None:
    episode = stored.record
    _title(book, episode)
    views = {"read": (_("Read"), _read), "outcome": (_("Outcome and reflection"), _settle), "edit": (_("Edit"), _edit)}
    if episode.status == "draft" and may_write():
        views = {"edit": (_("Give it its why"), _edit)}
    record_frame.show(book, stored, views)


def show_as_of(book: Book, stored: Stored[Episode], day: date) -> None:
    """The decision as it was known on a past day."""
    known = episode_as_of(stored.record, day)
    _title(book, known, day)
    story, side = st.columns([5, 2], gap="large")
    with story:
        call_card.of_decision(book, known, day)
        _story(known)
        draw.body(stored.body)
        links.show(book, known, day)
        if known.addenda:
            _addenda(known)
    with side:
        _particulars(book, known, day)
        links.side_list(book, known, day)


def _title(book: Book, episode: Episode, as_of: date | None = None) -> None:
    first = original(episode)
    draw.title(first.heading, common.joined(phrases.full_date(first.day), episode.author, episode.id))
    draw.html(badges(episode, as_of), common.tag_chips(book, episode.tags, "good"))


def _read(book: Book, stored: Stored[Episode]) -> None:
    episode = stored.record
    story, side = st.columns([5, 2], gap="large")
    with story:
        call_card.of_decision(book, episode)
        realised.show(book, stored)
        _story(episode)
        draw.body(stored.body)
        links.show(book, episode)
        _addenda(episode)
        if may_write():
            _new_addendum(book, episode)
    with side:
        _particulars(book, episode)
        if may_write() and st.button(_("Log another like this"), icon=":material/content_copy:", width="stretch"):
            navigation.go("log", like=episode.id)
        attachments.show(book, episode)
        links.side_list(book, episode)


def _story(episode: Episode) -> None:
    as_decided(episode)
    suitability_checks(episode)
    for section, title in (("outcome", _("Outcome")), ("reflection", _("Reflection"))):
        if getattr(episode, section).as_json():
            draw.heading(title)
            as_it_turned_out(episode, section)


def _particulars(book: Book, episode: Episode, as_of: date | None = None) -> None:
    _clients(book, episode, as_of)
    draw.facts(
        [
            (_("Position"), position(original(episode))),
            (_("Participants"), listed(episode.participants)),
            (_("Product risk"), episode.product_risk),
            (_("Review on"), phrases.full_date(episode.review_on) if episode.review_on else None),
        ],
        narrow=True,
    )
    common.ask_like(episode.id, as_of)


def _clients(book: Book, episode: Episode, as_of: date | None) -> None:
    """Each leads to their profile, where they have one."""
    if not episode.clients:
        return
    with st.container(gap="xsmall"):
        draw.note(_("Clients"))
        for name in common.each(episode.clients, draft(f"clients:{episode.id}")):
            if row := book.catalog.find(name):
                navigation.link(row.id, phrases.with_aside(row.title, row.id), as_of)
            else:
                draw.text(name)


def _addenda(episode: Episode) -> None:
    draw.heading(_("Later thoughts"))
    for addendum in episode.addenda:
        draw.html(
            draw.paragraph(common.joined(parse_day(addendum.at), addendum.by), "note"), draw.paragraph(addendum.text)
        )


def _new_addendum(book: Book, episode: Episode) -> None:
    typed = draft(f"addendum:{episode.id}").for_writing()
    hint = _("It is dated, and leaves the original as it is.")
    text = inputs.area(typed, "addenda", _("Add an addendum"), placeholder=hint, height=68)
    typed.show_other_problems()
    if write_button(_("Add"), "addendum"):
        with typed.saving():
            decisions.add_addendum(book, episode.id, text)
        session.done(_("Saved."))


def _settle(book: Book, stored: Stored[Episode]) -> None:
    episode = stored.record
    form = RecordForm(book, Episode, draft(f"settle:{episode.id}"), stored)
    first = original(episode)
    draw.facts([(_("Decision"), first.narrative.decision), (_("Claim"), first.forecast.claim)])
    realised.show(book, stored)
    decision_form.outcome(form, episode)
    decision_form.reflection(form)
    decision_form.afterthoughts(form)
    reason = reason_if_asked(form.draft)
    save_button(
        form.draft, stored, lambda version: edit(book, stored.path, form.changes, reason=reason, version=version)
    )


def _edit(book: Book, stored: Stored[Episode]) -> None:
    episode = stored.record
    form = RecordForm(book, Episode, draft(f"edit:{episode.id}"), stored)
    if episode.status == "draft":
        draw.facts([(_("Position"), position(episode))])
        draw.body(stored.body)
        realised.show(book, stored)
    decision_form.essentials(form)
    form.field("tags")
    decision_form.particulars(form, episode.day)
    with decision_form.fold(form, _("Date, links, notes and status"), "timestamp", "status"):
        decision_form.filing(form)
        form.row("author", "status")
        form.field("attachments", height=68)
    reason = decision_form.reason(form, frozen=is_frozen(episode, book.signature().latest))
    changes = {"status": "active", **form.changes} if episode.status == "draft" else form.changes
    save_button(form.draft, stored, lambda version: edit(book, stored.path, changes, reason=reason, version=version))
