"""What one browser tab holds between clicks: its workspace, its language, and a word on what just happened."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import NoReturn

import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from rhymebook import i18n
from rhymebook.assistant.inbox import inbox_count
from rhymebook.errors import RhymebookError
from rhymebook.i18n import _, ngettext
from rhymebook.index.book import Book
from rhymebook.journal import unsaved
from rhymebook.journal.setup import open_book, scratch_demo
from rhymebook.progress import T
from rhymebook.storage import team_roles
from rhymebook.ui import chrome, draw
from rhymebook.ui.launcher import DEMO_VARIABLE


@cache
def own_book() -> Book:
    """One for all tabs, so that they share an index. It follows the files, so edits made outside show up."""
    return open_book(None, _progress)


def book() -> Book:
    """The tab's workspace. A demo is the one in the page's language, so `choose_language` comes first."""
    demos = _demos()
    if demos is None:
        return own_book()
    return demos.get(i18n.language()) or demos.setdefault(i18n.language(), scratch_demo())


def _demos() -> dict[str, Book] | None:
    """The scratch copies made so far, by language. None outside the demo."""
    entered: dict[str, Book] | None = st.session_state.get("demo")
    return _served_demos() if entered is None and os.environ.get(DEMO_VARIABLE) else entered


@cache
def _served_demos() -> dict[str, Book]:
    """Those of `serve --demo`, which all tabs share."""
    return {os.environ[DEMO_VARIABLE]: own_book()}


def enter_demo() -> None:
    _start_afresh()
    st.session_state["demo"] = {}


def _start_afresh() -> None:
    for key in set(st.session_state) - {"language", "locale"}:
        del st.session_state[key]


def slot(form: str) -> unsaved.Slot:
    """Where this tab keeps a form until it is saved. A demo's go when the demo does."""
    root = book().root
    home = unsaved.usual_home() if _demos() is None else root / ".unsaved"
    return unsaved.Slot(home, root, team_roles.signed_in_name() or "", form, _tab())


def is_other_tab(tab: str) -> bool:
    """Whether this names a tab that is open now, other than this one."""
    return tab != _tab() and runtime.get_instance().is_active_session(tab)


def _tab() -> str:
    context = get_script_run_ctx()
    assert context
    return context.session_id


def choose_language() -> None:
    """This tab's choice, else the address's, else the demo's, else the workspace's, else the browser's."""
    chosen = st.session_state.get("language") or st.query_params.get("lang")
    if chosen in i18n.LANGUAGES:
        st.session_state["language"] = st.query_params["lang"] = chosen  # so that a reload keeps it
    else:
        chosen = None
        for workspace in (*(_demos() or {}).values(), own_book()):
            with suppress(RhymebookError):
                chosen = chosen or workspace.settings.language
    i18n.set_language(chosen or i18n.language_of_locale(chrome.browser_locale()))


def tell(message: str) -> None:
    """Say it on the next page drawn."""
    st.session_state["notice"] = message


def done(message: str = "") -> NoReturn:
    """Draw the page again after a write."""
    tell(message)
    st.rerun()


def show_notices(book: Book) -> None:
    with st.container():  # Always there, so that the page below keeps its place and its open sections.
        if _demos() is not None:
            with draw.row():
                draw.alert(
                    _("This is the demo. Its people and decisions are invented, and changes are not kept."), "warn"
                )
                if "demo" in st.session_state:
                    st.button(_("Leave the demo"), on_click=_start_afresh)
        if note := book.unreadable_note():
            st.page_link("problems.py", label=note, icon=":material/error:", width="stretch")
        if waiting := inbox_count(book):
            label = ngettext("{count} proposal waits in the inbox.", "{count} proposals wait in the inbox.", waiting)
            st.page_link("inbox.py", label=label, icon=":material/inbox:", width="stretch")
        if notice := st.session_state.pop("notice", ""):
            st.toast(draw.label(notice), icon=":material/check_circle:")


def _progress(items: Sequence[T], label: str) -> Iterator[T]:
    if get_script_run_ctx(suppress_warning=True) is None:  # a download being made, with no page to draw on
        yield from items
        return
    place, drawn = st.empty(), time.monotonic()
    for number, item in enumerate(items):
        if time.monotonic() - drawn > 0.3:
            place.progress(number / len(items), label)
            drawn = time.monotonic()
        yield item
    place.empty()
