"""Patterns: lessons kept as rules, and suggestions for new ones."""

from collections.abc import Callable

import streamlit as st

from rhymebook.i18n import _, ngettext
from rhymebook.journal.habits import habits
from rhymebook.journal.patterns import Evidence, evidence
from rhymebook.journal.suggestions import Suggestion, accept, dismiss, suggest
from rhymebook.model.pattern import Pattern
from rhymebook.reports import playbook
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import draw, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import draft
from rhymebook.ui.forms import RecordForm
from rhymebook.ui.widgets import common, documents, habit_card, pattern_page, surveys

CARDS = 5  # suggestions at a time, since each is a form

book, view = session.book(), draft("patterns")


def card(found: Evidence) -> None:
    with st.container(border=True, gap="xxsmall"):
        navigation.link(found.pattern.id, found.pattern.name)
        draw.text(found.pattern.trigger)
        draw.html(pattern_page.badges(found), common.tag_chips(book, found.pattern.tags))
        pattern_page.status_offer(book, found)


def own_patterns() -> None:
    patterns = kept(evidence, book)
    if not patterns:
        common.first_steps(
            book, _("No patterns yet. Write one, or settle decisions with lessons and look under Suggestions.")
        )
    for found in common.each(patterns, view):
        card(found)
    if any(found.in_force for found in patterns):
        draw.heading(_("Playbook"))
        draw.note(_("The patterns in force, each with its steps and the cases that taught it."))
        documents.downloads("playbook", lambda suffix: playbook.export(book, suffix), list(documents.FORMAT_NAMES))


def suggestion_card(suggestion: Suggestion, done: Callable[[Suggestion, str], None]) -> None:
    form = RecordForm(book, Pattern, draft(f"suggestion:{suggestion.episodes[0]}:{suggestion.name}"))
    with st.container(border=True):
        draw.note(ngettext("From {count} decision", "From {count} decisions", suggestion.calls))
        for name in ("name", "trigger", "steps", "pitfalls", "tags"):
            form.field(
                name,
                suggestion.as_fields().get(name),
                **({"height": "content"} if name in ("trigger", "steps", "pitfalls") else {}),
            )
        with st.container():
            for episode_id in suggestion.episodes[:8]:
                navigation.link(episode_id, book.catalog.by_id[episode_id].title)
        form.draft.show_other_problems()
        with st.container(horizontal=True):
            if write_button(_("Accept"), form.draft.key("accept"), type="primary", icon=":material/check:"):
                with form.draft.saving():
                    stored = accept(book, suggestion, form.changes)
                done(suggestion, _("Saved as {id}", id=stored.record.id))
            if write_button(_("Dismiss for good"), form.draft.key("dismiss")):
                dismiss(book, suggestion)
                done(suggestion, _("Dismissed."))


def suggestions() -> None:
    if shown := habits(book):
        draw.heading(_("Habits"))
        habit_card.show(book, shown)
        draw.heading(_("Lessons that keep coming back"))
    if not (held := surveys.survey(book, "suggestions", lambda: suggest(book), _("Look for lessons"))):
        return

    def done(answered: Suggestion, message: str) -> None:
        held.amend([suggestion for suggestion in held.result if suggestion is not answered])
        session.done(message)

    # One that rests on a decision deleted since would be accepted only in part.
    found = [one for one in held.result if all(name in book.catalog.by_id for name in one.episodes)]
    if not found:
        draw.alert(_("No lesson has come back three times yet."))
    for suggestion in common.each(found, view, "suggestions", CARDS):
        suggestion_card(suggestion, done)


draw.title(_("Patterns"), _("Lessons kept as rules, with the evidence for and against each."))
with st.container(horizontal=True, horizontal_alignment="distribute"):
    mode = common.modes(view, {"kept": _("My patterns"), "suggested": _("Suggestions")})
    if may_write() and st.button(_("Write a pattern"), icon=":material/add:"):
        navigation.go("record", new="pattern")
if mode == "kept":
    own_patterns()
else:
    suggestions()
