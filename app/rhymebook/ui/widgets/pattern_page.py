"""One pattern, with the decisions for and against it."""

import streamlit as st
from markupsafe import Markup

from rhymebook.i18n import _, ngettext
from rhymebook.index.book import Book
from rhymebook.journal.edit import edit
from rhymebook.journal.patterns import Cases, Evidence, evidence
from rhymebook.model.pattern import Pattern
from rhymebook.reports import phrases
from rhymebook.reports.playbook import record_in_words, regime_table
from rhymebook.storage.records import Stored
from rhymebook.ui import draw, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import Draft, draft
from rhymebook.ui.forms import RecordForm
from rhymebook.ui.widgets import common, record_frame

_TONES: dict[str, draw.Tone] = {"established": "good", "challenged": "warn"}


def show(book: Book, stored: Stored[Pattern]) -> None:
    draw.title(stored.record.name, stored.record.id)
    record_frame.show(book, stored, {"read": (_("Read"), _read), "edit": (_("Edit"), record_frame.editor(fields))})


def create(book: Book) -> None:
    record_frame.creator(book, Pattern, _("Write a pattern"), fields)


def fields(form: RecordForm) -> None:
    form.fields("name", "trigger", "steps", "pitfalls", "tags")
    form.row("source", "valid_until")
    form.field("status", "candidate")
    form.field("body")


def badges(found: Evidence) -> Markup:
    status = found.pattern.status
    expired = [_("Expired")] if not found.in_force and status in ("candidate", "established", "challenged") else []
    return draw.chips([phrases.choice(status)], _TONES.get(status, "plain")) + draw.chips(
        [*expired, record_in_words(found)]
    )


def status_offer(book: Book, found: Evidence) -> None:
    if status := found.suggested_status:
        label = _("The evidence points to “{status}”. Mark it so", status=phrases.choice(status))
        if write_button(label, f"status:{found.pattern.id}", icon=":material/swap_horiz:"):
            edit(book, found.pattern.id, {"status": status})
            session.done(_("Saved."))


def _read(book: Book, stored: Stored[Pattern]) -> None:
    pattern = stored.record
    found = next((found for found in kept(evidence, book) if found.pattern.id == pattern.id), Evidence(pattern, False))
    draw.html(badges(found), common.tag_chips(book, pattern.tags, "good"))
    status_offer(book, found)
    draw.facts(
        [
            (_("When it applies"), pattern.trigger),
            (_("Steps"), draw.items(pattern.steps, numbered=True)),
            (_("Pitfalls"), draw.items(pattern.pitfalls)),
            (_("Source"), pattern.source),
            (_("Valid until"), phrases.full_date(pattern.valid_until) if pattern.valid_until else None),
        ]
    )
    draw.body(stored.body)
    draw.heading(_("Its record"))
    if not (found.supporting or found.contradicting):
        draw.note(_("No decision cites it yet. Name it under “Outcome and reflection” when you settle one."))
        return
    pro, contra, by_regime = st.columns(3, gap="medium")
    with pro:
        _calls(_("Decisions that support it"), found.supporting, draft(f"supporting:{pattern.id}"))
    with contra:
        _calls(_("Decisions that contradict it"), found.contradicting, draft(f"contradicting:{pattern.id}"))
    with by_regime:
        draw.block(regime_table(found))


def _calls(title: str, calls: Cases, view: Draft) -> None:
    draw.heading(title, 3)
    draw.note("" if calls else _("None yet"))
    for episode, *same in common.each(calls, view):
        others = ngettext("and {count} more client", "and {count} more clients", len(same)) if same else ""
        remark = common.joined(episode.date, phrases.choice(episode.type), others)
        common.entry(episode.id, episode.title, remark)
