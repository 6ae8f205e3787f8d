"""Looking back from a past day: the notice that says so, and a record's page as it stood then."""

from collections.abc import Callable
from datetime import date

import streamlit as st

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.index.rows_as_of import known_by
from rhymebook.model.episode import Episode
from rhymebook.model.event import Event
from rhymebook.reports import phrases
from rhymebook.ui import draw
from rhymebook.ui.widgets import episode_page, event_page


def notice(day: date | None, back_to_today: Callable[[], None]) -> None:
    """For a past day, a bar that stays at the top of the page."""
    place = st.empty()  # Always there, so that the page below keeps its place and its open sections.
    if day:
        with place.container(key="as-of", horizontal=True, vertical_alignment="center", wrap=False):
            draw.text(_("As of {date}: nothing later is shown.", date=phrases.full_date(day)))
            st.button(_("Back to today"), icon=":material/today:", size="medium", on_click=back_to_today)


def record(book: Book, row: Row, day: date) -> None:
    """A record as it stood on that day, to read and not to edit."""

    def back_to_today() -> None:
        del st.query_params["as_of"]

    notice(day, back_to_today)
    then = known_by(book, [row], day)
    if not then:
        draw.title(_("Not yet"), _("This record is not known to have existed on that day."))
    elif row.kind == Event.kind:
        event_page.show_as_of(book, book.load_as(Event, row.path), day)
    elif row.kind == Episode.kind:
        episode_page.show_as_of(book, book.load_as(Episode, then[0].path), day)
    else:
        draw.title(
            then[0].title, _("Only events and decisions can be shown as they stood. Go back to today to read this.")
        )
