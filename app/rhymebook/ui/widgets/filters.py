"""The filters that the Journal, Insights and Search share."""

from collections.abc import Callable

import streamlit as st

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.selection import Selection, authors
from rhymebook.model.regimes import REGIMES
from rhymebook.ui import choices, draw, inputs
from rhymebook.ui.drafts import Draft

_NAMES = ("since", "until", "tags", "regime", "author", "client")


def decisions(book: Book, draft: Draft, more: Callable[[], None] | None = None) -> Selection:
    """Folded away, and drawn only while open. `draft` holds the filters alone; `more` draws a page's further ones."""
    fold = st.expander(_("Filters"), key=f"{draft.name}:fold", on_change="rerun")
    if fold.open:
        with fold:
            if more:
                more()
            _fields(book, draft)
    if any(draft.typed.values()):
        with draw.row():
            draw.html(draw.chips([_("Filters are on")], "warn"))
            st.button(_("Clear the filters"), type="tertiary", icon=":material/close:", on_click=draft.clear)
    return Selection(**{name: draft.typed[name] for name in _NAMES if name in draft.typed})


def _fields(book: Book, draft: Draft) -> None:
    anything = _("Any")
    first, second, third = st.columns([2, 1, 1])
    with first:
        tags = choices.tags(book.vocabulary)
        inputs.several(draft, "tags", _("Tags"), tags, placeholder=anything, accept_new_options=True)
    with second:
        inputs.one(draft, "regime", _("Regime"), choices.translated(REGIMES), placeholder=anything)
    with third:
        inputs.one(draft, "author", _("Author"), choices.names(authors(book)), placeholder=anything)
    first, second, third = st.columns([2, 1, 1])
    with first:
        clients = choices.records(book, "client")
        inputs.one(draft, "client", _("Client"), clients, placeholder=anything, accept_new_options=True)
    with second:
        inputs.day(draft, "since", _("From"))
    with third:
        inputs.day(draft, "until", _("To"))
