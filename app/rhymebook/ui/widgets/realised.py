"""The return that an imported sale realised, offered as the outcome of its purchase."""

import streamlit as st

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.realised_returns import realised
from rhymebook.model.episode import Episode
from rhymebook.reports.trades import realised_in_words
from rhymebook.storage.records import Stored
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import draw, navigation
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import common


def show(book: Book, stored: Stored[Episode]) -> None:
    """A sale leads to its purchases. An open purchase has a button that fills in its outcome."""
    episode = stored.record
    if not (found := realised(book, episode, stored.body)):
        return
    words = realised_in_words(found)
    with st.container(border=True, gap="xsmall"):
        draw.text(words)
        if found.closings[0].sale.id == episode.id:
            draw.note(_("That is the outcome of what it closed, first in and first out:"))
            for closing in common.each(found.closings, draft(f"closed:{episode.id}")):
                navigation.link(closing.purchase.id, book.catalog.by_id[closing.purchase.id].title)
        elif found.percent is None or episode.settled or not may_write():
            return
        elif episode.status == "draft":
            draw.note(_("Once it has its why, you can record this as its outcome."))
        elif st.button(_("Use it as the outcome"), icon=":material/edit_note:"):
            form = draft(f"settle:{episode.id}")
            result = form.typed.get("outcome.result") or words
            # The benchmark that the form would suggest runs to the review date, and not to the sale.
            form.fill({"outcome.benchmark_pct": "", **form.typed})
            form.fill({"outcome.result": result, "outcome.return_pct": f"{found.percent:g}"})
            draft(f"view:{episode.id}").fill({"mode": "outcome"})
            st.rerun()
