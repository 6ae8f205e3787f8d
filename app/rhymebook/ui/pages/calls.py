"""Every call, open or settled, against its alternative."""

import streamlit as st

from rhymebook.i18n import _, sentences
from rhymebook.index.book import Book
from rhymebook.index.selection import Selection
from rhymebook.journal.calls import Call, calls, ranked
from rhymebook.journal.stats import results
from rhymebook.reports import calls as words
from rhymebook.reports.insights import added, hits
from rhymebook.ui import draw, inputs, session
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import call_card, common, filters

book, view = session.book(), draft("calls")


def listing(book: Book, selection: Selection, mode: str, order: str) -> tuple[list[Call], str, str, str]:
    """The calls to show, what they come to, and the prices and the interest that this leaves out."""
    wanted = {
        "all": lambda _call: True,
        "open": lambda call: call.is_open,
        "settled": lambda call: call.facts.settled,
        "unmarked": lambda call: call.value_added is None,
    }
    found = list(filter(wanted[mode], calls(book, selection)))
    overall, notes = results(found), (words.missing_prices(found), words.cash_note(found))
    if order != "newest":
        found = ranked(found)[:: 1 if order == "best" else -1] + [call for call in found if call.value_added is None]
    return found, sentences(added(overall), hits(overall)), *notes


def every_call() -> None:
    answer, selection = st.container(), filters.decisions(book, draft("calls:filters"))
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        modes = {"all": _("All calls"), "open": _("Open"), "settled": _("Settled"), "unmarked": _("Not marked")}
        mode = common.modes(view, modes)
        orders = {"newest": _("Newest first"), "best": _("Best first"), "worst": _("Worst first")}
        order = inputs.segments(
            view, "order", _("Order"), orders, "newest", required=True, label_visibility="collapsed"
        )
    found, summary, missing, unpaid = call_card.at_these_prices(listing, book, selection, mode, order)
    is_thin = 4 * sum(call.value_added is None for call in found) > len(found)  # Then the gaps belong in the answer.
    with answer:
        draw.alert(summary or (_("None of these calls is marked yet.") if found else _("There are none yet.")))
        draw.note(missing if is_thin else "")
    for call in common.each(found, view):
        call_card.show(book, call)
    draw.note(sentences("" if is_thin else missing, unpaid))
    with st.expander(_("How calls are marked")):
        draw.text(_(words.METHOD))
        draw.note(_("In each chart the solid line is what was chosen, and the dashed line its alternative."))


draw.title(_("Calls"), _("Was it worth doing? Each call is marked from your imported prices, against its alternative."))
if calls(book):
    every_call()
else:
    common.first_steps(book, _("Log a decision that buys, sells, holds or switches something, and it is marked here."))
