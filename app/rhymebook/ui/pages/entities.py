"""Entities: companies, funds and institutions, each under all its names."""

import streamlit as st

from rhymebook.i18n import _, ngettext
from rhymebook.journal import entities
from rhymebook.model.entity import Entity
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import common, entity_page

book, view = session.book(), draft("entities")


def add_button(*, first: bool = False) -> None:
    if may_write() and st.button(_("Add an entity"), icon=":material/add:", type="primary" if first else "secondary"):
        navigation.go("record", new=Entity.kind)


def listing() -> None:
    with draw.row():
        hint = _("Name, alias or ticker")
        text = inputs.line(view, "name", hint, placeholder=hint, label_visibility="collapsed")
        add_button()
    found = kept(entities.matching, book, text)
    draw.note(ngettext("{count} entity", "{count} entities", len(found)))
    for entity, card in common.in_pairs(found, view):
        with card:
            navigation.link(entity.id, entity.name)
            draw.html(entity_page.badges(entity))


draw.title(_("Entities"), _("Companies, funds and institutions, each with one timeline under all its names."))
if book.catalog.of_kind(Entity.kind, restricted=True):
    listing()
else:
    with st.container(border=True):
        draw.text(_("No entities yet. Add one with its aliases, and Apple, 苹果 and AAPL become one thing."))
        add_button(first=True)
