"""Plan a review meeting, or go back to one."""

import streamlit as st

from rhymebook.i18n import _, listed, ngettext
from rhymebook.journal import agenda, meetings
from rhymebook.journal.due import in_state
from rhymebook.model.dates import add_months
from rhymebook.model.episode import Episode
from rhymebook.model.review import Review
from rhymebook.reports import phrases
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.drafts import draft
from rhymebook.ui.parts import common
from rhymebook.ui.parts.actions import open_actions

book, form = session.book(), draft("plan")
reviews = book.records(Review)


def plan() -> None:
    first, second, third = st.columns([1, 1, 2])
    with first:
        since = inputs.day(form, "since", _("Decisions made from"), add_months(book.today(), -12)) or book.today()
    with second:
        until = inputs.day(form, "until", _("To"), book.today()) or book.today()
    with third:
        usual = reviews[0].attendees if reviews else [book.signature().by]
        names = {name: name for review in reviews for name in review.attendees}
        attendees = inputs.several(
            form, "attendees", _("Attendees"), names, usual, accept_new_options=True, placeholder=_("Type a name")
        )
    proposed = agenda.propose(book, since, until)
    if not proposed:
        draw.alert(_("No settled decision of this period is waiting for a review. Try a longer period."))
        return
    reviewable = book.records(Episode, agenda.reviewable(book, since, until))
    titles = {e.id: phrases.dated(meetings.as_known_then(e)) for e in reviewable}
    draw.heading(_("Proposed agenda"), 3)
    explain = inputs.toggle(form, "explain", _("Show why each was chosen (this gives outcomes away)"))
    chosen = {}
    for episode_id, reason in proposed.items():
        with draw.row():
            if inputs.toggle(form, f"case:{episode_id}", draw.label(titles[episode_id]), True):
                chosen[episode_id] = reason
            if explain:
                draw.html(draw.chips([_(agenda.REASONS[reason])], "warn"))
    others = {episode_id: title for episode_id, title in titles.items() if episode_id not in proposed}
    if others:
        chosen |= dict.fromkeys(inputs.several(form, "others", _("Add other decisions"), others), "chosen")
    form.show_other_problems()
    if st.button(_("Start the meeting"), type="primary", icon=":material/play_arrow:", disabled=not chosen):
        with form.saving():
            review = meetings.start(book, chosen, attendees, since, until)
        navigation.go("meeting", id=review.id)


def listing(title: str, found: list[Review]) -> None:
    if found:
        draw.heading(title)
    for review in found:
        with st.container(border=True, gap="xxsmall"):
            st.page_link(
                "views/meeting.py", label=phrases.full_date(review.day), query_params={"id": review.id}, width="stretch"
            )
            draw.note(
                common.joined(ngettext("{count} case", "{count} cases", len(review.episodes)), listed(review.attendees))
            )


draw.title(
    _("Review meetings"), _("Grade the process before you see the outcome, so that luck is not taken for skill.")
)
listing(_("In progress"), [review for review in reviews if review.status == "open"])
open_actions(book)
if in_state(book, "settled"):
    draw.heading(_("A new meeting"))
    plan()
else:
    common.first_steps(
        book, _("A meeting looks back on settled decisions. Log one, and settle it when its outcome is known.")
    )
listing(_("Minutes"), [review for review in reviews if review.status == "closed"])
