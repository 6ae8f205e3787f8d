"""What pages about a fall share: the choice of an index, a depth and a portfolio."""

from collections.abc import Sequence
from datetime import date

import streamlit as st

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.index.rows_as_of import past
from rhymebook.market.base_rates import index_name
from rhymebook.market.highs import home_index, present_fall
from rhymebook.market.study import GREATEST_DEPTH, LEAST_DEPTH, offered_indices, opening_depth
from rhymebook.model.event import Event
from rhymebook.reports import phrases
from rhymebook.reports.document import Block, PathChart
from rhymebook.ui import charts, choices, draw, inputs, navigation
from rhymebook.ui.drafts import Draft


def index_and_depth(book: Book, form: Draft, as_of: date | None = None) -> tuple[str, int]:
    """The depth follows the index's present fall until the user changes it."""
    left, right = st.columns(2)
    with left:
        offered = {name: index_name(name) for name in offered_indices(book)}
        index = inputs.one(form, "index", _("Index"), offered, home_index(book))
    with right:
        label = _("Below its high, %")
        depth = inputs.count(form, "depth", label, opening_depth(book, index, as_of), LEAST_DEPTH, GREATEST_DEPTH)
    return index, depth


def present(book: Book, index: str, as_of: date | None = None) -> None:
    """Where the index stands, if the user's closes say; else how to get them."""
    now = present_fall(book, index, as_of)
    if now:
        values = {"index": index_name(index), "date": phrases.full_date(now.day), "depth": phrases.level(now.depth)}
        draw.note(_("On {date} the {index} closed {depth} below its high of the past year.", **values))
    elif not past(book, as_of):
        draw.note(_("To begin from today's fall, fetch or import the index's closes under Market data."))


def amount(form: Draft) -> str:
    return inputs.line(form, "amount", _("Worth today"), placeholder=_("Optional, such as 500,000"))


def portfolio(book: Book, form: Draft) -> tuple[str | None, str | None, str | None]:
    """A client's id or else a mix as typed, and an amount; None for what is not given."""
    first, second, third = st.columns(3)
    with first:
        client = inputs.one(form, "client", _("Client"), choices.records(book, "client"), placeholder=_("None"))
    with second:
        hint = _("Such as 60/40, or stocks=50, bonds=40, gold=10")
        mix = inputs.line(form, "mix", _("Or a mix"), placeholder=hint, disabled=bool(client)).strip()
    with third:
        worth = amount(form)
    return client, None if client else mix or None, worth if client or mix else None


def show(blocks: Sequence[Block]) -> None:
    for block in blocks:
        if isinstance(block, PathChart):
            charts.paths(block)
        else:
            draw.block(block)


def event_links(title: str, stories: Sequence[tuple[str, Sequence[Event]]], as_of: date | None) -> None:
    """For each date that has events, a link to each."""
    told = [(when, events) for when, events in stories if events]
    if told:
        draw.heading(title, 3)
    for when, events in told:
        left, right = st.container(border=True).columns([1, 5], vertical_alignment="center")
        with left:
            draw.text(when)
        with right, st.container():
            for event in events:
                navigation.link(event.id, phrases.dated(event), as_of)
