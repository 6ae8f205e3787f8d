"""The pages, and the sidebar that leads to them."""

from datetime import date
from hashlib import sha256
from typing import NamedTuple, NoReturn

import streamlit as st
from markupsafe import Markup
from streamlit.navigation.page import StreamlitPage

from rhymebook import i18n
from rhymebook.i18n import N_, _
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.index.rows_as_of import past
from rhymebook.model.values import parse_day
from rhymebook.storage.team_roles import may_write, require_writer
from rhymebook.ui import draw


class Place(NamedTuple):
    name: str  # of its file in pages/, and its address
    title: str
    icon: str
    only_writes: bool = False  # There is nothing on it for a reader.

    @property
    def file(self) -> str:
        return f"{self.name}.py"


SECTIONS = {
    "": [
        Place("today", N_("Today"), "today"),
        Place("log", N_("Log a decision"), "edit_note", only_writes=True),
        Place("like", N_("What period is this like?"), "history"),
        Place("falls", N_("Market falls"), "trending_down"),
    ],
    N_("Memory"): [
        Place("journal", N_("Journal"), "menu_book"),
        Place("events", N_("Events"), "timeline"),
        Place("clients", N_("Clients"), "person"),
        Place("entities", N_("Entities"), "hub"),
    ],
    N_("Learning"): [
        Place("reviews", N_("Review meetings"), "groups"),
        Place("calls", N_("Calls"), "scoreboard"),
        Place("insights", N_("Insights"), "insights"),
        Place("patterns", N_("Patterns"), "rule"),
    ],
}
UPKEEP = [
    Place("data", N_("Market data"), "monitoring"),
    Place("exchange", N_("Import and export"), "swap_vert"),
    Place("vocabulary", N_("Vocabulary"), "sell"),
    Place("inbox", N_("Inbox"), "inbox"),
    Place("tidy", N_("Tidy up"), "mop"),
    Place("evidence", N_("Evidence"), "verified"),
    Place("problems", N_("Problems"), "report"),
    Place("settings", N_("Settings"), "settings"),
]
UNLISTED = [
    Place("search", N_("Search"), "search"),
    Place("record", N_("Record"), "description"),
    Place("meeting", N_("Review meeting"), "groups"),
]
PLACES = [place for places in (*SECTIONS.values(), UPKEEP, UNLISTED) for place in places]


def current_page() -> StreamlitPage:
    pages = [st.Page(place.file, title=_(place.title), default=place is PLACES[0]) for place in PLACES]
    page = st.navigation(pages, position="hidden")
    st.set_page_config(page_title=f"{page.title} · Rhymebook")
    return page


def show(page: StreamlitPage) -> None:
    if any(place.only_writes and place.name == page.url_path for place in PLACES):
        require_writer()
    page.run()


def sidebar(page: StreamlitPage) -> None:
    with st.sidebar:
        with draw.row():
            draw.html(Markup('<div class="brand">Rhymebook</div>'))
            other = "zh" if i18n.language() == "en" else "en"
            st.button(i18n.LANGUAGES[other], type="tertiary", on_click=_switch_language, args=(other,))
        _search_box()
        with st.container(gap="xxsmall"):
            for section, places in SECTIONS.items():
                if section:
                    draw.html(Markup('<div class="section">{}</div>').format(_(section)))
                _links(places)
        is_upkeep = any(place.name == page.url_path for place in UPKEEP)
        with st.expander(_("Workspace"), expanded=is_upkeep), st.container(gap="xxsmall"):
            _links(UPKEEP)


def _search_box() -> None:
    def submit() -> None:
        st.session_state["search:asked"], st.session_state["search:box"] = st.session_state["search:box"], ""

    label = _("Search")
    st.text_input(
        label,
        key="search:box",
        placeholder=label,
        icon=":material/search:",
        label_visibility="collapsed",
        on_change=submit,
    )
    if asked := st.session_state.pop("search:asked", "").strip():
        go("search", q=asked)


def _switch_language(code: str) -> None:
    st.session_state["language"] = code


def _links(places: list[Place]) -> None:
    for place in places:
        if may_write() or not place.only_writes:
            st.page_link(place.file, label=_(place.title), icon=f":material/{place.icon}:", width="stretch")


def link(record_id: str, title: str, as_of: date | None = None) -> None:
    """A link to a record's page, as it stood on `as_of` if that is given."""
    parameters = with_language(address(record_id, as_of))
    st.page_link("record.py", label=draw.label(title), query_params=parameters, width="stretch")


def address(record_id: str, as_of: date | None = None) -> dict[str, str]:
    """The parameters that name a record. With a past day they leave out its id, which may tell how it ended."""
    return {"ref": _reference(record_id), "as_of": as_of.isoformat()} if as_of else {"id": record_id}


def with_language(parameters: dict[str, str]) -> dict[str, str]:
    """With the language that the address holds. Added afterwards, it would be one more step for the Back button."""
    return {**parameters, "lang": st.query_params["lang"]} if "lang" in st.query_params else parameters


def addressed(book: Book) -> Row | None:
    """The record that the address names. By id or reference only: an address must not be able to name a file."""
    catalog = book.catalog
    if "ref" not in st.query_params:
        return catalog.find(addressed_name())
    rows = catalog.derived(addressed, lambda: {_reference(name): row for name, row in catalog.by_id.items()})
    return rows.get(st.query_params["ref"])


def addressed_name() -> str:
    return next((st.query_params[name] for name in ("ref", "id", "record") if name in st.query_params), "")


def addressed_day(book: Book) -> date | None:
    """The past day that the address names."""
    text = st.query_params.get("as_of")
    return past(book, parse_day(text)) if text else None


def _reference(record_id: str) -> str:
    return sha256(record_id.encode()).hexdigest()[:12]


def go(page: str, **parameters: str) -> NoReturn:
    st.switch_page(f"{page}.py", query_params=with_language(parameters))
