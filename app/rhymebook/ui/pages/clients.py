"""Clients: who they are, and whose assessment has run out."""

import streamlit as st

from rhymebook.i18n import _, ngettext
from rhymebook.journal import clients
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import client_page, common

book, view = session.book(), draft("clients")


def listing() -> None:
    label = _("Find by name, alias or id")
    text = inputs.line(view, "text", label, placeholder=label, label_visibility="collapsed")
    found = kept(clients.summaries, book, text)
    draw.note(ngettext("{count} client", "{count} clients", len(found)))
    for summary, card in common.in_pairs(found, view):
        with card:
            navigation.link(summary.client.id, summary.client.heading)
            draw.note(common.joined(summary.client.id, *summary.client.goals[:1]))
            draw.html(client_page.badges(book, summary.client, summary.risk))


def unprofiled() -> None:
    if not (named := kept(clients.without_profile, book)):
        return
    draw.heading(_("Named in decisions, with no profile"))
    for name, count in common.each(named.most_common(), view, "unprofiled"):
        with draw.row(border=True):
            draw.text(common.joined(name, ngettext("{count} decision", "{count} decisions", count)))
            if may_write() and st.button(_("Add a profile"), key=f"profile:{name}"):
                client_page.new_draft().fill(clients.first_fields(name))
                navigation.go("record", new="client")


with draw.row():
    draw.title(_("Clients"), _("Their goals, their risk level on any day, and what they did with your advice."))
    if may_write() and st.button(_("Import a list"), icon=":material/upload:"):
        navigation.go("exchange", view="clients")
    if may_write() and st.button(_("Add a client"), type="primary", icon=":material/add:"):
        navigation.go("record", new="client")
if book.catalog.of_kind("client", restricted=True):
    listing()
else:
    draw.alert(_("No clients yet. Add one and record their risk level; decisions are then checked against it."))
unprofiled()
