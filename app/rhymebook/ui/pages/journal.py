"""The journal: every decision, newest first."""

from dataclasses import replace

import streamlit as st

from rhymebook.i18n import _, listed, ngettext
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.index.selection import Selection, select
from rhymebook.journal import history
from rhymebook.model.as_of import original
from rhymebook.model.episode import Episode
from rhymebook.reports import phrases
from rhymebook.storage.team_roles import may_write
from rhymebook.text import first_line
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import common, episode_page, filters

book, view = session.book(), draft("journal")


def chosen(book: Book, selection: Selection) -> list[Row]:
    return select(book, book.catalog.of_kind(Episode.kind, restricted=True), selection)


def card(episode: Episode) -> None:
    first = original(episode)
    with st.container(border=True, gap="xxsmall"):
        navigation.link(episode.id, first.heading)
        draw.note(common.joined(first.day, episode.author, listed(episode.clients)))
        draw.text(first_line(first.narrative.decision or "", 220))
        hidden = draw.chips([_("Names a restricted client")] if episode.id in book.catalog.restricted else [], "bad")
        draw.html(episode_page.badges(episode), hidden, common.tag_chips(book, episode.tags))


def listing() -> None:
    states = {"all": _("All")} | {state: phrases.choice(state) for state in ("open", "settled", "draft", "archived")}
    state = inputs.segments(view, "state", _("Status"), states, "all", required=True, label_visibility="collapsed")
    selection = filters.decisions(book, draft("journal:filters"))
    rows = kept(chosen, book, replace(selection, states=["open", "settled", "draft"] if state == "all" else [state]))
    draw.note(ngettext("{count} decision", "{count} decisions", len(rows)))
    with common.page(rows, view) as shown:
        for episode in book.records(Episode, shown):
            card(episode)


def deleted() -> None:
    """Looked for only on request, since that walks the history of every record."""
    fold = st.expander(_("Deleted records"), key="journal:deleted", on_change="rerun")
    if not fold.open:
        return
    with fold:
        found = list(history.deleted(book))
        draw.note("" if found else _("None yet"))
        for record_id in common.each(found, view, "deleted"):
            if not may_write():
                draw.text(record_id)
            if write_button(_("Restore {id}", id=draw.label(record_id)), icon=":material/undo:", type="tertiary"):
                history.restore(book, record_id)
                session.done(_("Restored."))


draw.title(_("Journal"), _("Every decision, as it was written at the time."))
if book.catalog.of_kind(Episode.kind, restricted=True):
    listing()
    deleted()
else:
    common.first_steps(book, _("No decisions yet. The first takes under a minute."))
    if history.deleted(book):
        deleted()
