"""Plan a review meeting, or go back to one."""

from datetime import date

import streamlit as st

from rhymebook.i18n import _, listed, ngettext
from rhymebook.index.book import Book
from rhymebook.index.rows import Row
from rhymebook.journal import meetings
from rhymebook.model.dates import add_months
from rhymebook.model.episode import Episode
from rhymebook.model.review import Review
from rhymebook.reports import phrases
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import choices, draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import common
from rhymebook.ui.widgets.open_actions import open_actions

book, form = session.book(), draft("plan")
reviews = kept(Book.records, book, Review, book.catalog.of_kind(Review.kind, restricted=True))


def proposal(book: Book, since: date, until: date) -> tuple[dict[str, str], dict[str, str], choices.Shortlist]:
    """The proposed cases with their reasons, their titles, and the period's other decisions."""

    def titles(rows: list[Row]) -> dict[str, str]:
        return {episode.id: phrases.dated(meetings.as_known_then(episode)) for episode in book.records(Episode, rows)}

    proposed = meetings.propose(book, since, until)
    others = [row for row in meetings.reviewable(book, since, until) if row.id not in proposed]
    offered = choices.Shortlist(titles(others[: choices.MOST]).items(), len(others))
    return proposed, titles([book.catalog.by_id[name] for name in proposed]), offered


def plan() -> None:
    first, second, third = st.columns([1, 1, 2])
    with first:
        since = inputs.day(form, "since", _("Decisions made from"), add_months(book.today(), -12)) or book.today()
    with second:
        until = inputs.day(form, "until", _("To"), book.today()) or book.today()
    with third:
        usual = reviews[0].attendees if reviews else [book.signature().by]
        names = choices.names(dict.fromkeys(name for review in reviews for name in review.attendees))
        attendees = inputs.several(
            form, "attendees", _("Attendees"), names, usual, accept_new_options=True, placeholder=_("Type a name")
        )
    proposed, titles, others = kept(proposal, book, since, until)
    if not proposed:
        draw.alert(_("No settled decision of this period is waiting for a review. Try a longer period."))
        return
    draw.heading(_("Proposed agenda"), 3)
    chosen = {}
    for episode_id, reason in proposed.items():
        with st.container(gap="xxsmall"):
            if inputs.tick(form, f"case:{episode_id}", draw.label(titles[episode_id]), True):
                chosen[episode_id] = reason
            if form.typed.get("explain"):
                draw.html(draw.chips([_(meetings.REASONS[reason])], "warn"))
    if others:
        chosen |= dict.fromkeys(inputs.several(form, "others", _("Add other decisions"), others), "chosen")
    inputs.toggle(form, "explain", _("Show why each was chosen (this gives outcomes away)"))
    form.show_other_problems()
    if write_button(_("Start the meeting"), type="primary", icon=":material/play_arrow:", disabled=not chosen):
        with form.saving():
            review = meetings.start(book, chosen, attendees, since, until)
        navigation.go("meeting", id=review.id)


def listing(title: str, status: str) -> None:
    found = [review for review in reviews if review.status == status]
    if found:
        draw.heading(title)
    for review in common.each(found, draft("reviews"), status):
        with st.container(border=True, gap="xxsmall"):
            st.page_link(
                "meeting.py", label=phrases.full_date(review.day), query_params={"id": review.id}, width="stretch"
            )
            draw.note(
                common.joined(ngettext("{count} case", "{count} cases", len(review.episodes)), listed(review.attendees))
            )


draw.title(
    _("Review meetings"), _("Grade the process before you see the outcome, so that luck is not taken for skill.")
)
listing(_("In progress"), "open")
open_actions(book)
if may_write() and common.has_settled(book):
    draw.heading(_("A new meeting"))
    plan()
elif may_write():
    common.first_steps(
        book, _("A meeting looks back on settled decisions. Log one, and settle it when its outcome is known.")
    )
listing(_("Minutes"), "closed")
