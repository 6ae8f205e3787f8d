"""The inbox: what assistants have proposed, to approve, edit or reject."""

import json
from typing import Any

import streamlit as st
from markupsafe import Markup

from rhymebook.assistant import approval, inbox, proposal_words
from rhymebook.assistant.approval import Difference, Preview
from rhymebook.assistant.inbox import Proposal
from rhymebook.assistant.proposals import ADDENDUM
from rhymebook.errors import Problem
from rhymebook.i18n import _
from rhymebook.model.fields import Fields, with_value
from rhymebook.model.values import Form
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import Draft, draft
from rhymebook.ui.forms import RecordForm
from rhymebook.ui.widgets import common

book = session.book()

CARDS = 10  # at a time, since each is tried against the journal
_TONES: dict[str, draw.Tone] = {"create": "good", "change": "plain", "delete": "bad"}
_MENDABLE = ("frozen", "unsuitable")  # by a reason
_CELL = Markup('<td class="{}" style="background: color-mix(in srgb, var(--tone) {}%, transparent)">{}</td>')


def cell(value: Any, tone: draw.Tone) -> Markup:
    return _CELL.format(tone, 0 if value is None else 12, proposal_words.value(value))


def difference_table(proposal: Proposal, found: list[Difference]) -> None:
    """A new record has no column for now, and a deletion none for after."""
    columns: list[tuple[str, str, draw.Tone]] = [(_("Now"), "before", "bad"), (_("Proposed"), "after", "good")]
    columns = {"create": columns[1:], "delete": columns[:1]}.get(proposal.action, columns)
    head = Markup().join(Markup("<th>{}</th>").format(title) for title, _side, _tone in columns)
    rows = Markup().join(
        Markup("<tr><td>{}{}</td>{}</tr>").format(
            proposal_words.field_title(proposal, row.field),
            draw.paragraph(_("Partly withheld") if row.unseen and proposal.action == "change" else "", "note"),
            Markup().join(cell(getattr(row, side), tone) for _title, side, tone in columns),
        )
        for row in found
    )
    table = Markup(
        '<table style="table-layout: fixed; overflow-wrap: anywhere"><tr><th width="20%">{}</th>{}</tr>{}</table>'
    )
    draw.html(table.format(_("Field"), head, rows))


def edit_form(proposal: Proposal, typing: Draft) -> Proposal:
    """The proposal as the user has edited it so far."""
    saved: Fields = {}
    for name, value in proposal.fields.items():
        saved = with_value(saved, tuple(name.split(".")), value)
    form = RecordForm(book, proposal.model, typing, saved=saved)
    titles = {name: proposal_words.field_title(proposal, name) for name in proposal.fields}
    for name, value in proposal.fields.items():
        label = draw.label(titles[name])
        if form.shape.at(tuple(name.split("."))).form is Form.SECTIONS:
            form.changes[name] = inputs.area(typing, name, label, json.dumps(value, ensure_ascii=False))
        elif name == ADDENDUM:
            form.changes[name] = inputs.area(typing, name, label, value)
        else:
            form.field(name, label=label)
    skip = inputs.several(typing, "skip", _("Fields to leave out"), titles)
    reason = inputs.line(typing, "reason", _("Reason"), proposal.reason or "")
    return approval.edited(proposal, form.changes, skip, reason)


def heading(preview: Preview) -> None:
    proposal = preview.proposal
    origin = common.joined(_("Proposed by {name}", name=proposal.by), f"{proposal.at:%Y-%m-%d %H:%M}", proposal.id)
    draw.html(
        draw.chips([proposal_words.action(proposal)], _TONES[proposal.action]),
        Markup('<span class="note">{}</span>').format(origin),
    )
    if proposal.target and preview.version:
        navigation.link(proposal.target, preview.title)
    elif preview.title:
        draw.heading(preview.title, 3)
    draw.text(proposal.reason, "quote")


def card(proposal: Proposal) -> None:
    typing = draft(f"proposal:{proposal.id}")
    with st.container(border=True):
        top = st.container(gap="xsmall")
        if editing := typing.typed.get("editing"):
            proposal = edit_form(proposal, typing)
        preview = approval.preview(book, proposal)
        with top:
            heading(preview)
            difference_table(proposal, preview.differences)
        for warning in proposal_words.warnings(preview):
            draw.alert(warning, "warn")
        draw.problems(preview.problems)
        typing.show_other_problems()
        if not may_write():
            return
        # Named by the version, so that a further change to the record withdraws the confirmation.
        confirmed = preview.stale and inputs.toggle(typing, f"over:{preview.version}", _("Apply it all the same"))
        buttons(preview, typing, editing=bool(editing), confirmed=confirmed)


def buttons(preview: Preview, typing: Draft, *, editing: bool, confirmed: bool) -> None:
    proposal, held = preview.proposal, bool(preview.problems) or (preview.stale and not confirmed)
    with st.container(horizontal=True):
        label = _("Approve with my edits") if editing else _("Approve")
        if (
            write_button(label, type="primary", icon=":material/check:", key=typing.key("approve"), disabled=held)
            and not held
        ):
            with typing.saving():
                record_id = approval.approve(book, proposal, over=preview.version if confirmed else None)
            session.done(_("Deleted.") if proposal.action == "delete" else _("Saved as {id}", id=record_id))
        if editing:
            st.button(_("Discard changes"), key=typing.key("discard"), on_click=typing.clear)
        elif proposal.action != "delete" and all(problem.code in _MENDABLE for problem in preview.problems):
            st.button(
                _("Edit"), typing.key("edit"), icon=":material/edit:", on_click=typing.fill, args=({"editing": True},)
            )
        reject_button(proposal.id)


def reject_button(proposal_id: str) -> None:
    if write_button(_("Reject"), icon=":material/close:", key=f"reject:{proposal_id}"):
        inbox.remove(book, proposal_id)
        session.done(_("Rejected."))


def damaged_card(proposal_id: str, problem: Problem) -> None:
    with draw.row(border=True):
        draw.alert(f"{proposal_id}: {problem.message}", "bad")
        reject_button(proposal_id)


def how_to_connect() -> None:
    with st.container(border=True):
        draw.text(_("No proposals are waiting."))
        draw.note(_("To let an AI assistant read this journal and propose changes, add this to its MCP settings:"))
        server = {"command": "rhymebook", "args": ["mcp", "--dir", str(book.root)]}
        st.code(
            json.dumps({"mcpServers": {"rhymebook": server}}, ensure_ascii=False, indent=2), "json", wrap_lines=True
        )


draw.title(_("Inbox"), _("What assistants have proposed. Nothing is written until you approve it."))
found = inbox.waiting(book)
if not (found.proposals or found.damaged):
    how_to_connect()
for waiting in common.each(found.proposals, draft("inbox"), size=CARDS):
    card(waiting)
for name, problem in common.each(list(found.damaged.items()), draft("inbox"), "damaged"):
    damaged_card(name, problem)
