"""Small pieces: tags, tabs, lists and tables of any length, and empty pages."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from typing import TypeVar

import streamlit as st
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from rhymebook.i18n import _, language, ngettext
from rhymebook.index.book import Book
from rhymebook.reports.document import Table
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.drafts import Draft

T = TypeVar("T")

PAGE_SIZE = 20
MOST_ROWS = 100  # of a table
MOST_CLIENTS = 4  # that are named in a line


@contextmanager
def page(items: Sequence[T], draft: Draft, name: str = "shown", size: int = PAGE_SIZE) -> Iterator[Sequence[T]]:
    """The first of `items`, to be drawn within. A button for more follows them."""
    shown = draft.typed.get(name, size)
    yield items[:shown]
    if len(items) > shown:
        label = _("Show more ({count} left)", count=len(items) - shown)
        st.button(label, key=draft.key(name), on_click=draft.typed.update, args=({name: shown + size},))


def each(items: Sequence[T], draft: Draft, name: str = "shown", size: int = PAGE_SIZE) -> Iterator[T]:
    """As `page`, for a loop."""
    with page(items, draft, name, size) as shown:
        yield from shown


def in_pairs(items: Sequence[T], draft: Draft) -> Iterator[tuple[T, DeltaGenerator]]:
    """As `each`, with a card for each item, two abreast."""
    with page(items, draft) as shown:
        for start in range(0, len(shown), 2):
            for column, item in zip(st.columns(2), shown[start : start + 2], strict=False):
                yield item, column.container(border=True, gap="xxsmall", height="stretch")


def table(content: Table, most: int = MOST_ROWS) -> None:
    """Its first rows, if it has any."""
    if content.rows:
        draw.block(replace(content, rows=content.rows[:most]))
    cut_note(most, len(content.rows))


def cut_note(shown: int, count: int) -> None:
    if count > shown:
        draw.note(_("The first {shown} of {count} are shown.", shown=shown, count=count))


def tag_chips(book: Book, tags: Iterable[str], tone: draw.Tone = "plain") -> Markup:
    vocabulary = book.vocabulary
    known = ((tag, vocabulary.resolve(tag)) for tag in tags)
    return draw.chips(
        (vocabulary.label(tag, language()) if tag in vocabulary.tags else typed for typed, tag in known), tone
    )


def joined(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def client_names(book: Book, clients: Sequence[str]) -> list[str]:
    """The first few by name, then a count of the rest. A restricted client goes by their id."""
    catalog, rest = book.catalog, len(clients) - MOST_CLIENTS
    rows = {client: catalog.find(client) for client in clients[:MOST_CLIENTS]}
    names = [row.title if row and row.id not in catalog.restricted else client for client, row in rows.items()]
    return [*names, ngettext("and {count} more client", "and {count} more clients", rest)] if rest > 0 else names


def entry(record_id: str, title: str, remark: str) -> None:
    """A line of a list: a link to a record, and a remark under it."""
    with st.container(gap="xxsmall"):
        navigation.link(record_id, title)
        draw.note(remark)


def has_settled(book: Book) -> bool:
    return any(row.state == "settled" for row in book.catalog.of_kind("episode"))


def modes(draft: Draft, choices: dict[str, str]) -> str:
    """Tabs whose hidden contents are not drawn at all."""
    first = next(iter(choices))
    chosen = inputs.segments(draft, "mode", _("View"), choices, first, required=True, label_visibility="collapsed")
    return str(chosen if chosen in choices else first)


def ask_like(record_id: str, as_of: date | None) -> None:
    """The button that asks what period a record's situation is like."""
    if st.button(_("What period is this like?"), icon=":material/history:", width="stretch"):
        navigation.go("like", **navigation.address(record_id, as_of))


def first_steps(book: Book, message: str) -> None:
    """For a page with nothing to show: what to do first, and the demo where the journal is empty."""
    with st.container(border=True):
        draw.text(message)
        with st.container(horizontal=True):
            if may_write() and st.button(
                _("Log a decision"), type="primary", icon=":material/edit_note:", key="first:log"
            ):
                navigation.go("log")
            if not book.catalog.of_kind("episode", restricted=True):
                st.button(_("Look around the demo"), icon=":material/explore:", on_click=session.enter_demo)
