"""The box at the top of Log. A pasted chat, e-mail or line fills the form, once the user has seen what was read."""

from functools import partial

import streamlit as st

from rhymebook.exchange.notes.blocks import PROBABILITY
from rhymebook.exchange.notes.fields import as_kept
from rhymebook.exchange.pasted.draft import Pasted, log_pasted, read_pasted
from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal.edit import BODY
from rhymebook.model.episode import Episode
from rhymebook.reports.pasted import pasted_in_words, pasted_table
from rhymebook.reports.phrases import choice, stated
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import Draft, draft
from rhymebook.ui.forms import RecordForm
from rhymebook.ui.widgets import uploads


def paste_box(book: Book, form: Draft) -> None:
    """Until it has filled the form, the text is kept on disk, less its phone, account and ID numbers."""
    box = draft("paste")
    box.for_writing(lambda text: "" if text == box.typed.get("used") else as_kept(text))
    if "filled" in box.typed and BODY not in form.typed:  # The form has been saved or discarded.
        box.clear()
    with st.container(border=True):
        hint = _(
            "Mrs Hart called, wants to sell everything. Told her to hold. 70% it recovers, review in three months."
        )
        label = _("Paste a chat, an e-mail or a hurried line")
        text = inputs.area(box, "text", label, placeholder=hint, height=130 if box.typed.get("text") else 68)
        if not text.strip():
            st.button(
                _("Read it"), icon=":material/content_paste:"
            )  # A click takes the cursor out, which sends the text.
            return
        if box.typed.get("answered") != hash(text):
            box.typed.update(answers={}, answered=hash(text))
        pasted, _answers = uploads.answered(box, partial(read_pasted, book, text))
        if pasted:
            _confirm(book, pasted, box, form)


def _confirm(book: Book, pasted: Pasted, box: Draft, form: Draft) -> None:
    values = RecordForm.as_typed(Episode, {name: value for name, value in pasted.fields.items() if name != BODY})
    values |= {name: found.value for name, found in pasted.found.items() if name in ("timestamp", "review_on")}
    values |= {name: choice(values[name]) for name in values.keys() & {"action"}} | {BODY: pasted.body}
    if PROBABILITY in pasted.found:
        values[PROBABILITY] = stated(pasted.found[PROBABILITY].value)
    if box.typed.get("filled") == values:
        draw.text(_("The form below is filled in. Check it, and save."))
        with st.expander(_("What was read")):
            draw.block(pasted_table(book, pasted))
        return
    draw.text(pasted_in_words(pasted))
    if pasted.found:
        draw.block(pasted_table(book, pasted))
    box.show_other_problems()
    with st.container(horizontal=True):
        if st.button(_("Fill in the form"), type="primary", icon=":material/south:"):
            earlier = box.typed.get("filled", {})
            form.forget(*(name for name, value in earlier.items() if form.typed.get(name) == value))
            form.fill(values)
            box.typed.update(filled=values, used=box.typed["text"])
            st.rerun()
        if write_button(_("Save as a draft"), key="paste"):
            with box.saving():
                stored = log_pasted(book, pasted, {})
            session.tell(_("Saved as {id}", id=stored.record.id))
            navigation.go("record", id=stored.record.id)
