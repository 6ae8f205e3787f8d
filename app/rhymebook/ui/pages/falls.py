"""Market falls: what happened the other times."""

from contextlib import suppress
from datetime import date

import streamlit as st
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from rhymebook.errors import RhymebookError
from rhymebook.i18n import _, sentences
from rhymebook.index.rows_as_of import client_as_of, past
from rhymebook.market.mix import Replays, allocation_of, parse_amount, through_falls
from rhymebook.market.study import Study, nearest_depth, series_named, study
from rhymebook.model.values import parse_number
from rhymebook.reports import falls, phrases, replays
from rhymebook.reports.call_sheet import check_exportable, page_to_send, study_document
from rhymebook.reports.writers import render
from rhymebook.ui import charts, draw, inputs, navigation, session
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import common, documents, past_day
from rhymebook.ui.widgets import falls as widgets

SPEEDS = (14, 31, 92, 183)  # days

book, form = session.book(), draft("falls")


def follow_the_address() -> None:
    """Take up the fall that a link asks about, once, so that it can then be changed."""
    if "index" not in st.query_params and "depth" not in st.query_params:
        return
    index = series_named(st.query_params.get("index", ""))
    form.forget("index", "depth", "within", "as_of")
    asked: dict[str, object] = {"index": index}
    with suppress(RhymebookError):  # A mangled address opens the page as it usually is.
        asked["as_of"] = navigation.addressed_day(book)
        asked["depth"] = nearest_depth(index, parse_number(st.query_params.get("depth", "")))
    form.fill({name: value for name, value in asked.items() if value})
    st.query_params.from_dict(navigation.with_language({}))


def ask() -> Study:
    left, middle, right = st.columns([2, 1, 1])
    with right:
        as_of: date | None = inputs.day(
            form, "as_of", _("As of"), book.today(), help=_("A past date hides what was not yet known.")
        )
    with left:
        index, depth = widgets.index_and_depth(book, form, as_of)
    with middle:
        speeds = {days: _("Within {days}", days=phrases.days(days)) for days in SPEEDS}
        within = inputs.one(form, "within", _("How fast"), speeds, placeholder=_("Any"))
    widgets.present(book, index, as_of)
    return study(book, depth, index, within=within, as_of=as_of)


def odds(found: Study) -> None:
    draw.text(falls.on_the_way(found))
    chart = falls.chart(found)
    if chart:
        charts.paths(chart)
    common.table(falls.odds_table(found))


def cases(found: Study) -> None:
    table = falls.cases_table(found)
    common.table(table, len(table.rows))
    stories = [(case.reached.isoformat(), found.events[case.reached]) for case in reversed(found.cases)]
    widgets.event_links(_("Events in the course of each fall"), stories, found.past_day)


def portfolio(found: Study) -> Replays | None:
    client_id, mix, amount = widgets.portfolio(book, form)
    row = book.catalog.find(client_id or "")
    client = client_as_of(book, row.id, found.past_day) if row else None
    if client:
        check_exportable(book, client)
    allocation = allocation_of(mix, client)
    if not allocation:
        draw.note(_("This client has no allocation.") if client else _("Choose a client or type a mix, to replay it."))
        return None
    replayed = through_falls(book, found, allocation, parse_amount(amount))
    widgets.show(replays.through_falls(replayed))
    chart = replays.chart(replayed)
    if chart:
        charts.paths(chart)
    common.table(replays.periods_table(replayed), len(replayed.periods))
    draw.note(replays.method(replayed))
    return replayed


def answer(found: Study, place: DeltaGenerator) -> None:
    with place:
        draw.html(Markup('<p class="alert answer plain" role="status">{}</p>').format(falls.answer(found)))
    if not found.cases:
        return
    mode = common.modes(form, {"odds": _("The odds"), "cases": _("Every case"), "portfolio": _("A portfolio")})
    replayed = portfolio(found) if mode == "portfolio" else None
    if mode == "odds":
        odds(found)
    elif mode == "cases":
        cases(found)
    draw.note(sentences(falls.no_forecast(), falls.unstudied(found)))
    with st.expander(_("How this is counted")):
        draw.text(falls.method(found))
    name = f"falls-{found.depth:g}-{found.as_of}"
    with documents.downloads(name, lambda suffix: render(study_document(book, found, replayed), suffix)):
        label = _("A page to send a client")
        documents.download(label, f"{name}-client.html", lambda: render(page_to_send(book, found, replayed), ".html"))


follow_the_address()
past_day.notice(past(book, form.typed.get("as_of")), lambda: form.forget("as_of"))
draw.title(_("Market falls"))
answer_place = st.container()
try:
    answer(ask(), answer_place)
except RhymebookError as error:
    for problem in error.problems:
        draw.alert(problem.message, "bad")
