"""What was read from a pasted text, beside the words that it came from."""

from rhymebook.exchange.episode_cells import DATE, DECISION, SHAPES, TRIGGER
from rhymebook.exchange.notes.blocks import CLAIM, CLIENTS, PROBABILITY, REVIEW
from rhymebook.exchange.pasted.draft import Pasted
from rhymebook.i18n import _, listed, sentences
from rhymebook.index.book import Book
from rhymebook.reports.document import Table
from rhymebook.reports.imports import client_names
from rhymebook.reports.phrases import choice, stated
from rhymebook.text import first_line

_ORDER = (DATE, CLIENTS, TRIGGER, DECISION, "action", "instruments", CLAIM, PROBABILITY, REVIEW)
_LONGEST_QUOTE = 160  # characters


def pasted_in_words(pasted: Pasted) -> str:
    if DECISION in pasted.found:
        verdict = _("Check each value against the words that it came from.")
    else:
        verdict = _("No advice was found in this text, so the decision is left for you to write.")
    undated = "" if DATE in pasted.found else _("The text gives no date, so today's is used.")
    return sentences(verdict, undated, *pasted.remarks)


def pasted_table(book: Book, pasted: Pasted) -> Table:
    rows = []
    for name in sorted(pasted.found, key=lambda name: (*_ORDER, name).index(name)):
        value, words = pasted.found[name]
        if name == CLIENTS:
            value = client_names(book, value)
        elif name == PROBABILITY:
            value = stated(value)
        elif name == "action":
            value = choice(value)
        shown = listed(value) if isinstance(value, list) else str(value)
        quote = _("As written") if words == shown else first_line(words, _LONGEST_QUOTE)
        rows.append([_(SHAPES[name].title), shown, quote])
    return Table([_("Field"), _("What was read"), _("From these words")], rows)
