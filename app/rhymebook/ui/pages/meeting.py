"""A review meeting in progress, or its minutes. Nothing of an outcome is drawn until its case is revealed."""

import streamlit as st

from rhymebook.i18n import _, listed
from rhymebook.journal import meetings
from rhymebook.model.episode import Episode
from rhymebook.model.outcomes import BOX_MEANINGS, BOXES
from rhymebook.model.review import Case, Review
from rhymebook.reports import phrases
from rhymebook.reports.minutes import minutes
from rhymebook.reports.writers import render
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import choices, draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import Draft, draft
from rhymebook.ui.widgets import call_card, common, documents, episode_page, record_frame
from rhymebook.ui.widgets.open_actions import open_actions

WRAP_UP = "wrap-up"

book = session.book()
row = book.catalog.find(st.query_params.get("id", ""))
if not row or row.kind != Review.kind:
    navigation.go("reviews")
stored = book.load_as(Review, row.path)
review, view = stored.record, draft(f"meeting:{row.id}")
present = meetings.on_the_agenda(book, review)


def grading(case: Case) -> None:
    draw.heading(_("How sound was the process?"), 3)
    draw.note(_("Judge by what was known then: 1 is careless, 5 is exemplary. 4 or more is sound."))
    votes = {vote.by: vote.grade for vote in case.grades}
    for name in review.attendees:
        key = f"vote:{review.id}:{case.episode}:{name}:{votes.get(name)}"
        given = st.segmented_control(
            draw.label(name), range(1, 6), default=votes.get(name), key=key, disabled=not may_write()
        )
        if given != votes.get(name):
            meetings.grade(book, review.id, case.episode, name, given)
            session.done()
    waiting = any(name not in votes for name in review.attendees)
    if write_button(_("Reveal the outcome"), type="primary", icon=":material/visibility:", disabled=waiting):
        meetings.reveal(book, review.id, case.episode)
        view.fill({"step": case.episode})
        session.done()


def revealed(case: Case, episode: Episode, following: str) -> None:
    grades = listed(phrases.labelled(vote.by, str(vote.grade)) for vote in case.grades)
    if case.box:
        draw.tiles([(_(BOX_MEANINGS[case.box]), _(BOXES[case.box]), grades, episode_page.BOX_TONES[case.box])])
    else:
        draw.alert(_("The record does not say whether this went well. What does the meeting think?"), "warn")
        for column, good, label in zip(
            st.columns(2), (True, False), (_("It went well"), _("It went badly")), strict=True
        ):
            with column:
                if write_button(label, width="stretch"):
                    meetings.judge_outcome(book, review.id, episode.id, good=good)
                    session.done()
    reason = case.reason and _(meetings.REASONS.get(case.reason, case.reason))
    draw.facts([(_("Why it was chosen"), reason), (_("Lessons"), draw.items(case.lessons))], narrow=True)
    typed = lesson_form(case.episode)
    lesson = inputs.area(typed, "lessons", _("What do we take from it?"), height=68)
    typed.show_other_problems()
    with st.container(horizontal=True):
        record, go_on = write_button(_("Record the lesson")), next_button()
    if record or (go_on and lesson.strip()):  # Going on must not leave a typed lesson behind.
        with typed.saving():
            meetings.add_lesson(book, review.id, episode.id, lesson)
        session.tell(_("Saved."))
    if go_on:
        view.fill({"step": following})
    if record or go_on:
        st.rerun()


def lesson_form(link: str) -> Draft:
    return draft(f"lesson:{review.id}:{link}").for_writing()


def next_button() -> bool:
    """By its container's key, `chrome.js` takes the page back to the top."""
    with st.container(key="next-step", width="content"):
        return (write_button if may_write() else st.button)(_("Next"), type="primary", icon=":material/arrow_forward:")


def way_on(following: str) -> None:
    if next_button():
        view.fill({"step": following})
        st.rerun()


def hear(link: str, following: str) -> None:
    found, case = book.catalog.find(link), meetings.case_for(review, link)
    episodes = book.records(Episode, [found]) if found and link in present else []
    if not episodes:
        draw.alert(
            _(
                "The decision {id} has been deleted or restricted since the meeting began, so it is passed over.",
                id=link,
            )
        )
        way_on(following)
        return
    then = meetings.as_known_then(episodes[0])
    story, side = st.columns([5, 3], gap="large")
    with story:
        draw.heading(_("As it was known on {date}", date=phrases.full_date(then.day)))
        draw.note(common.joined(then.author, episode_page.position(then)))
        episode_page.as_decided(then)
        if case.revealed_at:
            draw.heading(_("Outcome"))
            call_card.of_decision(book, episodes[0])
            episode_page.as_it_turned_out(episodes[0], "outcome")
    with side, st.container(border=True):
        if case.revealed_at:
            revealed(case, episodes[0], following)
        else:
            grading(case)


def wrap_up() -> None:
    draw.heading(_("Actions"))
    draw.html(draw.items([common.joined(action.text, action.owner, action.due) for action in review.actions]))
    typed, (first, second, third) = draft(f"action:{review.id}").for_writing(), st.columns([3, 1, 1])
    with first:
        text = inputs.line(typed, "text", _("What will be done"))
    with second:
        owner = inputs.one(typed, "owner", _("Owner"), choices.names(review.attendees), accept_new_options=True)
    with third:
        due = inputs.day(typed, "due", _("Due"))
    typed.show_other_problems()
    lessons = {link: lesson_form(link).typed.get("lessons", "").strip() for link in present}
    lessons = {link: lesson for link, lesson in lessons.items() if lesson}
    draw.facts([(_("These typed lessons are recorded on closing"), draw.items(list(lessons.values())))], narrow=True)
    with st.container(horizontal=True):
        if write_button(_("Add the action"), icon=":material/add:"):
            with typed.saving():
                meetings.add_action(book, review.id, {"text": text, "owner": owner, "due": due})
            session.done(_("Saved."))
        unsaved = _("Add or clear the action above first.") if text.strip() else None
        if write_button(
            _("Close the meeting"), type="primary", icon=":material/done_all:", disabled=bool(unsaved), help=unsaved
        ):
            for link, lesson in lessons.items():
                meetings.add_lesson(book, review.id, link, lesson)
                lesson_form(link).clear()
            meetings.close(book, review.id)
            session.done(_("The minutes are saved."))


def in_progress() -> None:
    with draw.row():
        draw.title(_("Review meeting"), common.joined(phrases.full_date(review.day), listed(review.attendees)))
        record_frame.deletion(book, stored, _("Delete the meeting"))
    waiting = meetings.still_to_hear(book, review)
    marks = dict.fromkeys(present, " ✓") | dict.fromkeys(waiting, "")
    steps = {link: f"{number}{marks.get(link, ' –')}" for number, link in enumerate(review.episodes, 1)}
    steps[WRAP_UP] = _("Actions and close")
    if any(item.review_id != review.id for item in kept(meetings.open_actions, book)):
        steps = {"actions": _("Open actions"), **steps}
    begun = any(case.grades for case in review.cases)
    first = "actions" if "actions" in steps and not begun else next(iter(waiting), WRAP_UP)
    step = inputs.segments(view, "step", _("Agenda"), steps, first, required=True)
    step = step if step in steps else first
    following = [*steps, WRAP_UP][list(steps).index(step) + 1]
    if step == "actions":
        open_actions(book, except_of=review.id)
        way_on(following)
    elif step == WRAP_UP:
        wrap_up()
    else:
        hear(step, following)


def show_minutes(*_unused: object) -> None:
    content = minutes(book, review.id)
    documents.downloads(review.id, lambda suffix: render(content, suffix))
    documents.show(content)


if review.status == "open":
    in_progress()
else:
    notes = record_frame.editor(lambda form: form.fields("status", "attendees", "body"))
    record_frame.show(book, stored, {"read": (_("Minutes"), show_minutes), "edit": (_("Edit"), notes)})
