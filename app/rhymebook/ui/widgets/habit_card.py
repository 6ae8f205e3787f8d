"""A habit, with its cases, its cost and the click that makes it a pattern."""

import streamlit as st

from rhymebook.i18n import _, sentences
from rhymebook.index.book import Book
from rhymebook.journal.habits import Habit
from rhymebook.journal.patterns import adopt, pattern_for
from rhymebook.reports import habits as words
from rhymebook.ui import draw, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import call_card, common

CARDS = 5  # at a time, of habits and of a habit's cases


def show(book: Book, habits: list[Habit]) -> None:
    for habit in common.each(habits, draft("habits"), size=CARDS):
        _card(book, habit)
    draw.note(_(words.METHOD) if habits else "")


def _card(book: Book, habit: Habit) -> None:
    key = f"habit:{habit.id}:{habit.author}"
    with st.container(border=True, gap="xsmall"):
        draw.heading(common.joined(words.name(habit), habit.author), 3)
        draw.text(sentences(words.finding(habit), words.cost(habit)))
        draw.note(words.chance(habit))
        cases = st.expander(_("Its cases"), key=f"{key}:cases", on_change="rerun")
        if cases.open:
            with cases:
                for call in common.each(habit.cases, draft(key), size=CARDS):
                    call_card.show(book, call)
        if pattern := pattern_for(book, habit):
            navigation.link(pattern.id, _("Kept as the pattern “{name}”", name=pattern.name))
        elif write_button(_("Make it a pattern"), key, icon=":material/rule:"):
            session.done(_("Saved as {id}", id=adopt(book, habit, words.as_pattern(habit)).id))
