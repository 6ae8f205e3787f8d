"""Log a decision, while the journal says what it knows of cases like it."""

import streamlit as st

from rhymebook.i18n import _, listed
from rhymebook.journal import decisions
from rhymebook.journal.calls import call_of
from rhymebook.journal.habits import intent_of
from rhymebook.journal.similar_cases import Echoes, echoes
from rhymebook.model.episode import Episode
from rhymebook.reports import phrases
from rhymebook.reports.calls import points
from rhymebook.reports.habits import lines_for
from rhymebook.reports.playbook import record_in_words
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import draft
from rhymebook.ui.forms import RecordForm
from rhymebook.ui.widgets import decision_form
from rhymebook.ui.widgets.common import client_names, entry, joined
from rhymebook.ui.widgets.paste_box import paste_box

book, typed = session.book(), draft("log").for_writing()


def write() -> tuple[str, list[str]]:
    form = RecordForm(book, Episode, typed)
    decision_form.essentials(form, is_new=True)
    described = ";\n".join(
        typed.typed.get(name, "") for name in ("market_context.regime", "market_context.signals", "narrative.trigger")
    )
    found = list(book.vocabulary.read(described).tags)
    tags = form.field("tags", found or None, placeholder=_("They appear as you write; add your own"))
    decision_form.particulars(form, typed.typed.get("timestamp"))
    filed = ("timestamp", "title", "events", "follows", "body", "attachments")
    with decision_form.fold(form, _("Date, links, notes and attachments"), *filed):
        decision_form.filing(form)
        files = inputs.uploads(typed, "attachments", _("Images or PDF files"), max_upload_size=20)
    reason = decision_form.reason(form, frozen=False)
    with st.container():  # Always there, so that the button keeps its place.
        for line in lines_for(book, intent_of(book, form.changes, tags)):
            draw.alert(line, "warn")
        draw.text(for_whom(form.changes.get("clients") or [], form.changes.get("product_risk")))
    typed.show_other_problems()
    with st.container(horizontal=True):
        if write_button(_("Save the decision"), type="primary", icon=":material/check:"):
            with typed.saving():
                stored = decisions.log(book, form.changes, files, reason=reason)
            session.tell(_("Saved as {id}", id=stored.record.id))
            navigation.go("record", id=stored.record.id)
        if (typed.typed or typed.uploads) and not typed.is_resumed:
            st.button(_("Start afresh"), type="tertiary", on_click=typed.clear)
    return described.strip(";\n "), tags


def for_whom(clients: list[str], product_risk: str | None) -> str:
    """What a closed fold would hide, to stand by the button."""
    whom = listed(client_names(book, clients))
    return joined(
        whom and phrases.labelled(_("Clients"), whom),
        product_risk and phrases.labelled(_("Product risk"), product_risk),
    )


def talk_back(found: Echoes) -> None:
    if found.patterns:
        draw.heading(_("Patterns that apply"), 3)
    for applies in found.patterns:
        with st.container(border=True, gap="xxsmall"):
            navigation.link(applies.pattern.id, applies.pattern.name)
            draw.note(joined(phrases.choice(applies.pattern.status), record_in_words(applies)))
            draw.html(draw.items(applies.pattern.steps[:3], numbered=True))
    if found.decisions:
        draw.heading(_("You have been here before"), 3)
    for episode in (analogue.record for analogue in found.decisions if isinstance(analogue.record, Episode)):
        with st.container(border=True, gap="xxsmall"):
            navigation.link(episode.id, phrases.dated(episode))
            value = call_of(book, episode).value_added
            learned = [
                (_("Decision"), episode.narrative.decision),
                (_("Outcome"), phrases.outcome_in_words(episode) if value is None else episode.outcome.result),
                (_("Against the alternative"), None if value is None else points(value)),
            ]
            draw.facts([*learned, (_("Lessons"), draw.items(episode.reflection.lessons))], narrow=True)
    if found.events:
        draw.heading(_("Nearest in market history"), 3)
    for analogue in found.events:
        entry(analogue.id, phrases.dated(analogue.record), phrases.tag_names(analogue.shared, book.vocabulary))


draw.title(_("Log a decision"), _("Write it down while the outcome is still unknown. Two lines are enough."))
if source := st.query_params.pop("like", None):
    copied = RecordForm.as_typed(Episode, decisions.another_like(book.load_as(Episode, source).record))
    if any(typed.typed.get(name) for name in copied):
        draw.alert(
            _("You had begun another decision here. What you typed is kept, and only empty fields were filled."), "warn"
        )
    typed.fill({name: value for name, value in copied.items() if not typed.typed.get(name)})
if client := st.query_params.pop("client", None):
    if typed.typed.get("clients", [client]) != [client]:  # These were for someone else.
        typed.forget("product_risk", "reason")
    typed.fill({"clients": [client]})
paste_box(book, typed)
left, right = st.columns([3, 2], gap="large")
with left:
    text, chosen = write()
with right:
    heard = kept(echoes, book, text, chosen, typed.typed.get("narrative.decision", ""))
    if heard.patterns or heard.decisions or heard.events:
        talk_back(heard)
    else:
        draw.alert(_("As you write, similar decisions, your patterns and the nearest market events appear here."))
