"""Purging a record: what will go is shown first."""

from dataclasses import replace

import streamlit as st

from rhymebook.evidence import purging
from rhymebook.i18n import _, ngettext
from rhymebook.index.book import Book
from rhymebook.model.problem import RhymebookError
from rhymebook.reports import phrases
from rhymebook.reports.document import Table
from rhymebook.ui import draw, inputs, session
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import draft
from rhymebook.ui.parts import paging

_LEFT = "purge:left"


def show(book: Book) -> None:
    form, years = draft("purge"), book.settings.retention_years
    draw.text(_("Purging removes a record for good, with its versions and attachments. The log keeps only its hashes."))
    if years:
        draw.note(
            ngettext("Records are kept for {count} year first.", "Records are kept for {count} years first.", years)
        )
    name = inputs.line(form, "id", _("The record's id"), placeholder="EP_2019_03_04_001, C001").strip()
    if not name:
        if left := st.session_state.get(_LEFT):
            _mentions(book, left)
        return
    try:
        # Purging plans again, and refuses if there is more to remove than was listed. The list is then made anew.
        plan = purging.plan_purge(book, name) if form.problems else kept(purging.plan_purge, book, name)
    except RhymebookError as error:
        draw.problems(error.problems)
        return
    draw.heading(plan.id if plan.title == plan.id else phrases.with_aside(plan.title, plan.id))
    _whole(purging.files_table(book, plan), "files")
    _mentions(book, plan)
    draw.alert(_("This cannot be undone. Backups, exports and git's history are not reached."), "warn")
    typed = inputs.line(form, "confirmation", _("Type the id again to confirm")).strip()
    form.show_other_problems()
    key = form.key(str(hash(tuple(plan.files))))  # A click counts only for the list that was shown.
    if st.button(
        _("Purge for good"), type="primary", icon=":material/delete_forever:", key=key, disabled=typed != plan.id
    ):
        with form.saving():
            st.session_state[_LEFT] = purging.purge(book, plan)
        session.done(_("Purged."))


def _mentions(book: Book, plan: purging.Plan) -> None:
    if plan.mentions:
        draw.heading(_("These mention {id}, and are left as they are", id=plan.id), 3)
        _whole(purging.mentions_table(book, plan), "mentions")


def _whole(table: Table, name: str) -> None:
    """Paged and never cut short, since the user may want to see every row before what cannot be undone."""
    if table.rows:
        with paging.page(table.rows, draft("purge"), name, paging.MOST_ROWS) as rows:
            draw.block(replace(table, rows=rows))
