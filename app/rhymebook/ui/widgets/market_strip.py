"""Where the home index stands against its high, and the way to the other times it stood there."""

import streamlit as st

from rhymebook.errors import RhymebookError
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.market.highs import home_index, own_closes, present_fall
from rhymebook.reports.series import fall_in_words, why_no_fall
from rhymebook.ui import draw, navigation

SMALL_FALL = 5  # percent; no shallower fall is studied


def show(book: Book, *, offering: bool) -> None:
    """With no closes at all it says how to get them only if it is `offering`."""
    index = home_index(book)
    try:
        fall, closes = present_fall(book, index), own_closes(book, index)
    except RhymebookError as error:
        draw.problems(error.problems)
        return
    if not (fall or closes or offering):
        return
    words, way = st.container(border=True).columns([5, 2], vertical_alignment="center")
    if fall:
        with words:
            draw.text(fall_in_words(fall))
        label = _("What happened the other times") if fall.depth >= SMALL_FALL else _("What happened after falls")
        study = navigation.with_language({"index": index, "depth": str(round(fall.depth))})
        way.page_link("falls.py", label=label, icon=":material/trending_down:", query_params=study)
    else:
        with words:
            draw.note(why_no_fall(index, closes, book.today()))
        view = navigation.with_language({"view": "prices"})
        way.page_link("data.py", label=_("Get prices"), icon=":material/monitoring:", query_params=view)
