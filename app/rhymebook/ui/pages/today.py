"""Today: what is due, settled in a few clicks."""

import streamlit as st

from rhymebook.i18n import _, ngettext
from rhymebook.index.rows import Row
from rhymebook.journal import decisions
from rhymebook.journal.calendar import calendar
from rhymebook.model.as_of import original
from rhymebook.model.episode import Episode
from rhymebook.model.pattern import Pattern
from rhymebook.reports import phrases
from rhymebook.storage import config, team_roles
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import draft
from rhymebook.ui.forms import RecordForm, reason_if_asked, save_button
from rhymebook.ui.widgets import common, decision_form, documents, market_strip
from rhymebook.ui.widgets.open_actions import open_actions

SIDE_ROWS = 6

book = session.book()
today = book.today()


def due_card(episode: Episode, *, unfolded: bool) -> None:
    overdue = (today - (episode.review_on or today)).days
    with st.container(border=True, gap="xsmall"):
        navigation.link(episode.id, episode.heading)
        when = ngettext("{count} day overdue", "{count} days overdue", overdue) if overdue else _("Due today")
        about = [str(episode.day), *common.client_names(book, episode.clients)]
        draw.html(draw.chips([when], "warn" if overdue else "good"), draw.chips(about))
        forecast = original(episode).forecast  # the one that is scored
        chance = None if forecast.probability is None else phrases.share(forecast.probability)
        draw.facts(
            [
                (_("Decision"), episode.narrative.decision),
                (_("Forecast"), common.joined(chance, forecast.claim)),
            ]
        )
        with st.container(horizontal=True):
            label, values = (_("Not now"), {"settling": None}) if unfolded else (_("Settle"), {"settling": episode.id})
            if team_roles.may_write():
                st.button(label, key=f"open:{episode.id}", on_click=view.fill, args=(values,))
            for days, label in ((7, _("Postpone a week")), (30, _("Postpone a month"))):
                if write_button(label, key=f"postpone:{days}:{episode.id}", type="tertiary", icon=":material/snooze:"):
                    session.done(_("Moved to {date}", date=decisions.postpone(book, episode.id, days)))
        if unfolded:
            settle(episode)


def settle(episode: Episode) -> None:
    stored = book.load_as(Episode, episode.id)
    form = RecordForm(book, Episode, draft(f"settle:{episode.id}"), stored)
    decision_form.outcome(form, episode)
    decision_form.reflection(form)
    if book.catalog.of_kind(Pattern.kind):
        decision_form.citations(form)
    reason = reason_if_asked(form.draft)
    save_button(
        form.draft,
        stored,
        lambda version: decisions.settle(book, episode.id, form.changes, reason=reason, version=version),
        _("Settle it"),
    )


def side_list(title: str, rows: list[Row]) -> None:
    if rows:
        draw.heading(title, 3)
    for episode in book.records(Episode, rows[:SIDE_ROWS]):
        remark = _("Review on {date}", date=episode.review_on) if episode.review_on else str(episode.day)
        common.entry(episode.id, episode.heading, remark)
    if len(rows) > SIDE_ROWS:
        draw.note(_("{count} more are in the Journal.", count=len(rows) - SIDE_ROWS))


def show(found: decisions.Unfinished) -> None:
    main, side = st.columns([5, 2], gap="large")
    with main:
        draw.heading(_("Due for review"))
        if not found.due:
            draw.alert(
                _("Nothing is due. Give a decision a review date, and it will come back here on that day."), "good"
            )
        with common.page(found.due, view) as shown:
            for episode in book.records(Episode, shown):
                due_card(episode, unfolded=view.typed.get("settling") == episode.id)
        open_actions(book)
    with side:
        side_list(_("Waiting for their why"), found.drafts)
        side_list(_("Coming up"), found.coming)
        side_list(_("Open, with no review date"), found.undated)
        if found.due or found.coming:
            label = _("Review dates for my calendar")
            documents.download(label, "rhymebook-reviews.ics", lambda: calendar(book), "event")


def ask_for_a_name() -> None:
    """Before the first decision is signed with the computer's login."""
    form = draft("name").for_writing()
    draw.heading(_("Who is writing?"), 3)
    draw.text(_("Until you give your name, what you write is signed “{name}”.", name=book.signature().by))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = inputs.line(form, "author", _("Your name"), width=240).strip()
        if write_button(_("Save")) and name:
            with form.saving():
                config.set_author(name)
            session.done(_("Saved."))
    form.show_other_problems()


view = draft("today")
draw.title(_("Today"), phrases.full_date(today))
has_begun = bool(book.catalog.of_kind(Episode.kind, restricted=True))
market_strip.show(book, offering=has_begun)
if has_begun:
    with st.container(horizontal=True):
        if team_roles.may_write() and st.button(_("Log a decision"), type="primary", icon=":material/edit_note:"):
            navigation.go("log")
        if st.button(_("What period is this like?"), icon=":material/history:"):
            navigation.go("like")
    show(kept(decisions.unfinished, book))
else:
    common.first_steps(
        book,
        _(
            "Your journal is empty. Write down one decision while its outcome is still unknown: what called for it, "
            "and what you advised. It comes back here when it is time to look at how it went."
        ),
    )
    draw.heading(_("Or begin with history"), 3)
    draw.text(_("Describe today's market in a few sentences, and see which periods of the last century it resembles."))
    with st.container(horizontal=True):
        if st.button(_("What period is this like?"), icon=":material/history:"):
            navigation.go("like")
        if st.button(_("What happened after falls"), icon=":material/trending_down:"):
            navigation.go("falls")
    if not (team_roles.is_serving_a_team() or config.this_device().author):
        ask_for_a_name()
