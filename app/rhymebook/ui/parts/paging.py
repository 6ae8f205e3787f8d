"""Lists and tables of any length, drawn a little at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from rhymebook.i18n import _
from rhymebook.reports.document import Table
from rhymebook.ui import draw
from rhymebook.ui.drafts import Draft

T = TypeVar("T")

PAGE_SIZE = 20
MOST_ROWS = 100  # of a table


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
