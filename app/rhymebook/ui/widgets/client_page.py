"""One client: their profile and risk level, the advice that they were given, a brief, and a call sheet."""

from collections.abc import Mapping, Sequence
from functools import partial

import streamlit as st
from markupsafe import Markup

from rhymebook.clients.risk import RiskOnDay, Standing, risk_on
from rhymebook.clients.timeline import Advice, timeline
from rhymebook.errors import RhymebookError
from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.index.visibility import NOT_EXPORTED
from rhymebook.journal import clients
from rhymebook.journal.clients import assess
from rhymebook.market.mix import allocation_of, parse_amount, through_falls
from rhymebook.market.study import study
from rhymebook.model.allocation import ASSETS
from rhymebook.model.client import Assessment, Client
from rhymebook.reports import call_sheet, client_brief, client_words, phrases, replays
from rhymebook.reports.writers import render
from rhymebook.storage.records import Stored
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import Draft, draft
from rhymebook.ui.forms import RecordForm
from rhymebook.ui.widgets import client_letter, common, documents, falls, record_frame

_RESPONSE_TONES: dict[str | None, draw.Tone] = {"followed": "good", "partly": "warn", "declined": "bad"}


def _risk(book: Book, stored: Stored[Client]) -> None:
    profile = stored.record.risk_profile
    if profile.entries:
        _on_a_day(book, stored.record)
        draw.heading(_("History"))
        draw.block(client_words.history_table(profile))
    _new_assessment(book, stored)


def tone(standing: Standing | None) -> draw.Tone:
    return "good" if standing and not standing.expired else "warn"


def _on_a_day(book: Book, client: Client) -> None:
    left, right = st.columns([1, 3], vertical_alignment="center")
    with left:
        risk = risk_on(book, client, inputs.day(draft(f"client:{client.id}"), "day", _("On this day"), book.today()))
    with right:
        draw.tiles([_tile(_("In force, as we know now"), risk.in_force), _tile(_("On record by then"), risk.recorded)])
    draw.note(client_words.unstamped(risk))


def _tile(name: str, standing: Standing | None) -> tuple[str, str, str, draw.Tone]:
    if not standing:
        return name, "–", _("No assessment"), "plain"
    return name, standing.assessment.level, client_words.validity(standing), tone(standing)


def _new_assessment(book: Book, stored: Stored[Client]) -> None:
    draw.heading(_("New assessment"))
    draw.note(_("It closes the one before. An earlier date puts it in its place; the same date corrects a mistake."))
    form = RecordForm(book, Assessment, draft(f"assess:{stored.record.id}"))
    earlier = stored.record.risk_profile.assessments
    letter = earlier[-1].level[0] if earlier else "C"  # the desk's own habit
    levels = {name: name for name in (f"{letter}{step}" for step in range(1, 6))}
    chooser, since, until = st.columns(3)
    with chooser:
        level = inputs.segments(form.draft, "level", _("Risk level"), levels)
    with since:
        form.field("valid_from", book.today())
    with until:
        form.field("valid_until")
    form.row("score", "assessment_method")
    form.field("note", height=68)
    form.draft.show_other_problems()
    if write_button(_("Record the assessment"), type="primary", icon=":material/check:"):
        with form.draft.saving():
            assess(book, stored.path, {**form.changes, "level": level})
        session.done(_("Saved."))


def show(book: Book, stored: Stored[Client]) -> None:
    client = stored.record
    draw.title(client.heading, common.joined(client.id, listed(client.aliases)))
    badge_place, buttons = st.columns(2, vertical_alignment="center")
    with badge_place:
        draw.html(badges(book, client, risk_on(book, client)))
    with buttons, st.container(horizontal=True, horizontal_alignment="right"):
        if st.button(_("What period is this like?"), icon=":material/history:"):
            navigation.go("like")
        if may_write() and st.button(_("Log a decision"), type="primary", icon=":material/edit_note:"):
            navigation.go("log", client=client.id)
    views: dict[str, tuple[str, record_frame.View]] = {
        "read": (_("Overview"), _overview),
        "risk": (_("Risk level"), _risk),
        "brief": (_("Meeting brief"), _brief),
        "call": (_("Call sheet"), _call_sheet),
        "letter": (_("Yearly letter"), client_letter.show),
        "edit": (_("Edit"), record_frame.editor(partial(_fields, unstated=book.catalog.status_of(client)))),
    }
    record_frame.show(book, stored, views)


def new_draft() -> Draft:
    return draft(f"new:{Client.kind}")


def create(book: Book) -> None:
    def fields(form: RecordForm) -> None:
        _fields(form)
        form.field(Client.id_field, placeholder=_("Leave it empty for the next free one. Never use their name."))

    lead = _("A name is enough. Record their risk level on the page that follows.")
    record_frame.creator(book, Client, _("Add a client"), fields, lead=lead, add=partial(clients.add_client, book))


def badges(book: Book, client: Client, risk: RiskOnDay) -> Markup:
    status = book.catalog.status_of(client)
    return draw.chips([client_words.level(risk.in_force)], tone(risk.in_force)) + draw.chips(
        [] if status == "active" else [phrases.choice(status)], "bad" if status == "restricted" else "plain"
    )


def _fields(form: RecordForm, unstated: str = "active") -> None:
    form.row("name", "aliases")
    form.field("goals")
    form.row("preferences", "holdings")
    form.section("allocation", columns=len(ASSETS))
    status, holdings_on = st.columns(2)
    with status:
        form.field("status", unstated)
    with holdings_on:
        form.field("holdings_on")
    form.field("body")


def _overview(book: Book, stored: Stored[Client]) -> None:
    client, view = stored.record, draft(f"client:{stored.record.id}")
    advice = kept(timeline, book, client)
    left, right = st.columns([5, 2], gap="large")
    with left:
        _timeline(advice, view)
    with right:
        draw.heading(_("Profile"))
        holdings = phrases.with_aside(_("Holdings"), str(client.holdings_on)) if client.holdings_on else _("Holdings")
        facts = [
            (_("Goals"), draw.items(client.goals)),
            (_("Preferences"), _lines(client.preferences)),
            (_("Allocation"), replays.mix(client.allocation)),
            (holdings, _lines(client.holdings)),
        ]
        draw.facts(facts, narrow=True)
        draw.note("" if any(value for _name, value in facts) else _("Add goals, preferences and holdings under Edit."))
        draw.body(stored.body)


def _lines(table: Mapping[str, str]) -> str:
    return draw.items([phrases.labelled(name, text) for name, text in table.items()])


def _timeline(advice: Sequence[Advice], view: Draft) -> None:
    draw.heading(_("Advice, and what they did"))
    if not advice:
        draw.alert(_("No decision names this client yet. Log one, and it appears here."))
        return
    falls = [given for given in advice if given.in_a_fall]
    calm = [given for given in advice if not given.in_a_fall]
    draw.facts([(_("In falls"), client_words.conduct(falls)), (_("At other times"), client_words.conduct(calm))])
    hint = _(
        "Decisions made with the index 10% or more below its high, or tagged as a bear market, a sell-off or a panic."
    )
    only_falls = bool(falls) and inputs.toggle(view, "falls", _("Only in falls"), help=hint)
    for given in common.each(falls if only_falls else advice, view):
        _card(given)


def _card(given: Advice) -> None:
    episode = given.episode
    with st.container(border=True, gap="xxsmall"):
        navigation.link(episode.id, episode.heading)
        draw.note(common.joined(episode.day, episode.author, phrases.choice(episode.market_context.regime)))
        result = phrases.outcome_in_words(episode)
        draw.facts(
            [
                (_("Trigger"), episode.narrative.trigger),
                (_("Advice"), episode.narrative.decision),
                (_("Result"), result),
            ]
        )
        action, check = episode.outcome.client_action, given.check
        suitable = check and check.result == "suitable" and _("{product}, suitable", product=check.product_risk)
        draw.html(
            draw.chips([phrases.choice(action)], _RESPONSE_TONES.get(action, "plain")),
            draw.chips([_("In a fall") if given.in_a_fall else "", suitable or ""]),
        )
        for doubt in client_words.doubts(given):
            draw.alert(doubt, "warn")


def _brief(book: Book, stored: Stored[Client]) -> None:
    if book.catalog.hides(stored.record):
        draw.alert(_(NOT_EXPORTED), "warn")
    else:
        documents.downloads(f"brief_{stored.record.id}", lambda suffix: client_brief.export(book, stored.path, suffix))
    documents.show(kept(client_brief.brief, book, stored.path))


def _call_sheet(book: Book, stored: Stored[Client]) -> None:
    client = stored.record
    left, right = st.columns([2, 1])
    try:
        with left:
            index, depth = falls.index_and_depth(book, draft("falls"))  # The fall is the same for the next client.
        with right:
            amount = falls.amount(draft(f"client:{client.id}"))
        falls.present(book, index)
        found, allocation = study(book, depth, index), allocation_of(None, client)
        replayed = through_falls(book, found, allocation, parse_amount(amount)) if allocation else None
    except RhymebookError as error:
        draw.alert(error.problems[0].message, "bad")
        return
    sheet = call_sheet.call_sheet(book, client, found, replayed)
    if book.catalog.hides(client):
        draw.alert(_(NOT_EXPORTED), "warn")
    else:
        to_send = call_sheet.page_to_send(book, found, replayed)
        both, second = st.columns(2)
        with both:
            draw.note(_("Both pages, for you"))
            documents.downloads(f"call-sheet-{client.id}", partial(render, sheet))
        with second:
            draw.note(_("The second page alone, to send"))
            documents.downloads(f"after-a-fall-{found.as_of}", partial(render, to_send))
    documents.show(sheet)
