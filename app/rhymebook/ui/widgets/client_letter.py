"""A client's yearly letter, to read and to send."""

import streamlit as st

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.visibility import NOT_EXPORTED
from rhymebook.model.client import Client
from rhymebook.reports import phrases
from rhymebook.reports.client_letter import Wording, letter, wordings, years
from rhymebook.reports.writers import render
from rhymebook.storage.records import Stored
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import draw, inputs
from rhymebook.ui.drafts import Draft, draft
from rhymebook.ui.widgets import common, documents


def show(book: Book, stored: Stored[Client]) -> None:
    client = stored.record
    if book.catalog.hides(client):
        draw.alert(_(NOT_EXPORTED), "warn")
        return
    advised = {year: str(year) for year in years(book, client)}
    if not advised:
        draw.alert(_("No decision names this client yet. Log one, and it appears here."))
        return
    form = draft(f"letter:{client.id}")
    if may_write():  # A reader may reword it too, for as long as the tab is open.
        form.for_writing()
    year = inputs.segments(form, "year", _("Year"), advised, max(advised), required=True)
    year = year if year in advised else max(advised)
    draw.note(_("It gives each decision's action and instruments. Your own words go in only where you put them in."))
    offered = wordings(book, client, year)
    with st.expander(_("Choose the words, or leave a line out"), key=f"letter:{client.id}"):
        for wording in common.each(offered, form):
            _line(form, wording)
    form.show_other_problems()
    content = letter(book, stored.path, year, chosen={one.episode.id: _chosen(form, one) for one in offered})
    documents.downloads(f"letter_{client.id}_{year}", lambda suffix: render(content, suffix))
    documents.show(content)


def _line(form: Draft, wording: Wording) -> None:
    episode, field = wording.episode, f"words:{wording.episode.id}"
    with st.container(gap="xsmall"):
        if not inputs.tick(form, f"told:{episode.id}", draw.label(phrases.dated(episode)), True):
            return
        hint = _("As we discussed at the time.")
        typed = inputs.area(
            form, field, _("Our advice"), wording.plain, placeholder=hint, height=68, label_visibility="collapsed"
        )
        if wording.written and wording.written != typed:
            with draw.row():
                draw.note(phrases.labelled(_("You wrote"), wording.written))
                values = {field: wording.written}
                st.button(_("Use these words"), key=form.key(f"use:{episode.id}"), on_click=form.fill, args=(values,))


def _chosen(form: Draft, wording: Wording) -> str | None:
    name = wording.episode.id
    return form.typed.get(f"words:{name}", wording.plain).strip() if form.typed.get(f"told:{name}", True) else None
