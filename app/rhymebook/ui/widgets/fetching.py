"""Fetching prices, once their symbols are confirmed, and US series from their publishers."""

from collections.abc import Callable

import streamlit as st

from rhymebook.errors import RhymebookError
from rhymebook.i18n import _, listed, ngettext
from rhymebook.index.book import Book
from rhymebook.market.download import SOURCES, Fetched, Progress, fetch, fetch_prices, listings, not_installed
from rhymebook.model.values import split_labels
from rhymebook.reports.series import fetched_in_words, left_out, listing_name, listings_table, series_table
from rhymebook.ui import draw, inputs
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import common


def prices(book: Book) -> None:
    form, wanted = draft("fetch"), listings.wanted(book)
    indices = listings.chosen(book, list(listings.INDEX_SYMBOLS))
    offered = {each.symbol: each for each in (*indices, *wanted.listings)}
    draw.text(_("Closes of your indices and of the instruments in your decisions, adjusted for splits."))
    missing = not_installed(wanted.listings)
    if missing:
        draw.alert(missing.message, "warn")
        return
    left, right = st.columns([3, 1])
    with left:
        names = {symbol: listing_name(listing) for symbol, listing in offered.items()}
        picked = inputs.several(form, "symbols", _("Symbols"), names, [each.symbol for each in wanted.listings])
    with right:
        typed = inputs.line(form, "more", _("Other symbols"), placeholder="SPY, 510300")
    draw.note(left_out(wanted))
    try:
        further = listings.chosen(book, split_labels(typed))
    except RhymebookError as error:
        draw.problems(error.problems)
        return
    # A symbol picked earlier is no longer offered once its client has been restricted.
    sending = [offered[symbol] for symbol in picked if symbol in offered]
    sending += [listing for listing in further if listing.symbol not in picked]
    common.table(listings_table(sending), len(sending))
    draw.note(_("These symbols are all that is sent: no name, date or amount."))
    label = ngettext("Send {count} symbol and fetch", "Send {count} symbols and fetch", len(sending))
    # The key holds the list, so that a click confirms only the list that was on the screen.
    key = "fetch:" + " ".join(listing.symbol for listing in sending)
    if write_button(label, key=key, type="primary", icon=":material/cloud_download:", disabled=not sending):
        _run(lambda progress: [fetch_prices(book, sending, progress=progress)])


def economy(book: Book) -> None:
    publishers = listed(_(publisher.label) for publisher in SOURCES.values())
    draw.text(_("US inflation, unemployment, rates and CAPE, from: {publishers}.", publishers=publishers))
    draw.note(_("Nothing from your journal is sent."))
    if write_button(_("Download now"), type="primary", icon=":material/cloud_download:"):
        _run(lambda progress: fetch(book, progress=progress))


def _run(work: Callable[[Progress], list[Fetched]]) -> None:
    place = st.empty()

    def progress(source: str, received: int, total: int | None) -> None:
        label = _(SOURCES[source].label) if source in SOURCES else draw.label(source)
        place.progress(min(1.0, received / total) if total else 0.0, label)

    with st.spinner(_("Downloading")):
        results = work(progress)
    place.empty()
    for result in results:
        if result.source in SOURCES:
            draw.heading(_(SOURCES[result.source].label), 3)
        if result.series:
            draw.alert(fetched_in_words(result), "good")
        draw.problems(result.problems)
        common.table(series_table([summary for summary, _merge in result.series]), len(result.series))
        draw.note(result.notice)
