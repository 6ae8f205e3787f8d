"""What period is this like?"""

from dataclasses import replace

import streamlit as st
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from rhymebook.errors import RhymebookError, refusal
from rhymebook.i18n import N_, _
from rhymebook.index.rows_as_of import past, titles_as_of
from rhymebook.model.event import REGIONS, TYPES
from rhymebook.recall.corrections import is_same_description
from rhymebook.recall.query import MIN_AGE, Query
from rhymebook.recall.rank import like
from rhymebook.reports import analogue_words, odds, phrases
from rhymebook.reports.comparison import Comparison, comparison, save_report
from rhymebook.reports.writers import render
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import choices, draw, inputs, navigation, reloading, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import analogues, common, documents, falls, numbers, past_day, reading

EXAMPLES = {
    N_("A soft landing"): N_(
        "The Fed has paused after a long run of hikes, inflation is cooling and a soft landing looks likely"
    ),
    N_("A narrow boom"): N_(
        "A handful of tech giants drive the index to record highs on a new technology. "
        "Valuations are stretched and breadth is narrow."
    ),
    N_("An oil shock"): N_(
        "War in the Middle East has sent oil soaring. Inflation is rising, growth is slowing and stocks are falling."
    ),
    N_("A rally on margin"): N_(
        "Chinese shares are surging on easy money. Margin debt is soaring and retail investors are piling in."
    ),
}

book, form = session.book(), draft("like")


def refinements() -> Query:
    first, second, third = st.columns(3)
    with first:
        as_of = inputs.day(form, "as_of", _("As of"), book.today(), help=_("A past date hides what was not yet known."))
        top = inputs.count(form, "top", _("How many"), 5, 1, 20)
    with second:
        sources = {"events": _("Market history"), "episodes": _("My decisions")}
        among = inputs.segments(form, "among", _("Look in"), sources, "events", required=True)
        min_age = inputs.count(form, f"min_age_{among}", _("At least this many months old"), MIN_AGE[among], 0, 1200)
    with third:
        methods = {"weighted": _("Weighted"), "classic": _("Classic")}
        hint = _("Weighted counts rare tags more and reads your wording. Classic is plain tag overlap plus recency.")
        method = inputs.segments(form, "method", _("Method"), methods, "weighted", required=True, help=hint)
        orders = {"score": _("Score"), "distance": _("Distance")}
        hint = _("Distance is how far an event's numbers were from today's.")
        sort = inputs.segments(form, "sort", _("Sort by"), orders, "score", required=True, help=hint)
    query = Query(as_of=as_of, top=top, method=method, min_age=min_age, among=among, sort=sort)
    if among == "episodes":
        return query
    first, second, _third = st.columns(3)
    with first:
        kind = inputs.one(form, "type", _("Type"), choices.translated(TYPES), placeholder=_("Any"))
    with second:
        region = inputs.one(form, "region", _("Region"), choices.translated(REGIONS), placeholder=_("Any"))
    return replace(query, type=kind, region=region)


def follow_the_address() -> None:
    """Take up the record that the address asks about, or what was typed before a reload."""
    named = navigation.addressed(book)
    if named:
        start_afresh("")
        form.forget("as_of")
        form.typed["record"] = named.id
        day = navigation.addressed_day(book)
        if day:
            form.typed["as_of"] = day
    elif navigation.addressed_name():
        st.toast(draw.label(_("There is no record “{name}”.", name=navigation.addressed_name())))
    elif not reloading.restore(form):
        st.toast(_("That description is no longer kept. Paste it again."))


def start_afresh(text: str | None = None) -> None:
    """Begin a new description: this text, or the one in the box. The date, the filters and the numbers stay."""
    form.forget("corrections", "differences", "record", "attach")
    if text is not None:
        form.fill({"text": text})
    form.typed["described"] = form.typed.get("text", "")


def notice_a_new_description() -> None:
    before, text = form.typed.get("described", ""), form.typed.get("text", "")
    if text == before:
        return
    if is_same_description(before, text, book.vocabulary):
        form.typed["described"] = text
    else:
        start_afresh()


def ask() -> Query:
    hint = _("Paste a note, or write of policy, growth, inflation, valuations, mood and prices. English or Chinese.")
    text = inputs.area(form, "text", _("Describe the market in a few sentences"), placeholder=hint, height=110)
    with st.container(horizontal=True, vertical_alignment="center", key="examples"):
        st.button(_("Find analogues"), type="primary", icon=":material/history:", key="like:find")
        for name, example in EXAMPLES.items():
            st.button(_(name), type="tertiary", icon=":material/north_west:", on_click=start_afresh, args=(_(example),))
    reading_place = st.container()
    record = book.catalog.find(form.typed.get("record") or "")
    with st.expander(_("Date, method and filters"), key="like:options"):
        query = refinements()
    with st.expander(_("Today, in numbers"), key="like:numbers"):
        market, figures, from_data = numbers.conditions(book, form, query.as_of)
    with st.expander(_("A portfolio to replay"), key="like:portfolio"):
        client, mix, amount = falls.portfolio(book, form)
    query = replace(query, text=text, record=record.id if record else None, conditions=figures, market=market)
    query = replace(query, from_data=from_data, client=client and id_of(client), mix=mix, amount=amount)
    with reading_place:
        if record:
            title = titles_as_of(book, [record], query.as_of)[record.id]
            label = draw.label(_("Asking about “{title}”", title=title))
            st.button(label, icon=":material/close:", wrap=True, on_click=start_afresh)
        return reading.show(book, form, query)


def id_of(typed: str) -> str:
    """What is typed into a box must not be able to name a file."""
    if row := book.catalog.find(typed):
        return row.id
    raise refusal("not-found", _("There is no record “{name}”.", name=typed), _("Check the id."))


def report(query: Query) -> None:
    audiences = {"desk": _("Full report")} | ({"client": _("Client handout")} if query.among == "events" else {})
    left, right = st.columns([1, 2])
    with left:
        audience = inputs.segments(form, f"audience_{query.among}", _("Audience"), audiences, "desk", required=True)
    with right:
        own = inputs.area(
            form, "differences", _("Your own key differences"), placeholder=_("One on each line"), height=68
        )
    content = comparison(book, query, audience=audience, own_differences=own.splitlines())
    row = documents.downloads(content.file_name, lambda suffix: render(content, suffix))
    if may_write():
        with row.popover(_("Keep in the workspace"), icon=":material/bookmark_add:"):
            keep(content)
    documents.show(content)


def keep(content: Comparison) -> None:
    label, decisions = _("Attach to a decision"), choices.records(book, "episode")
    episode = inputs.one(form, "attach", label, decisions, placeholder=_("None"), accept_new_options=True)
    if write_button(_("Save the report"), type="primary"):
        path = save_report(book, content, episode and id_of(episode))
        session.done(_("Saved in {path}", path=book.relative(path)))


def answer(query: Query, place: DeltaGenerator) -> None:
    recall = like(book, query)
    odds_first = odds.come_first(recall)
    tone = "plain" if odds_first else "good" if recall.verdict == "good" else "warn"
    only = common.joined(phrases.choice(query.type), phrases.choice(query.region))
    said = "\n".join(filter(None, [analogue_words.why_no_odds(recall), odds.answer(recall, book.vocabulary)]))
    with place:
        draw.html(
            Markup('<p class="alert answer {}" role="status">{}</p>').format(tone, said),
            draw.paragraph(only and phrases.labelled(_("Filtered to"), only), "note"),
        )
    if recall.recent:
        draw.note(analogue_words.too_recent(recall))
    views = {
        "analogues": _("Analogues") if recall.analogues else "",
        "fall": odds.fall_heading(recall),
        "months": _("The nearest months") if recall.odds.nearest else "",
    }
    order = ("fall", "months", "analogues") if odds_first else views
    offered = {name: views[name] for name in order if views[name]}
    if not offered:
        return
    mode = common.modes(form, {**offered, "report": _("Report")})
    if mode == "report":
        report(query)
    elif mode == "fall":
        analogues.described_fall(recall)
    elif mode == "months":
        analogues.nearest_months(recall)
    else:
        analogues.results(book, recall)


follow_the_address()
notice_a_new_description()
reloading.keep(form)
past_day.notice(past(book, form.typed.get("as_of")), lambda: form.forget("as_of"))
draw.title(_("What period is this like?"))
answer_place = st.container()
try:
    question = ask()
    if not question.is_empty:
        answer(question, answer_place)
    else:
        with answer_place:
            if st.session_state.get("like:find"):
                draw.alert(_("Describe the market first, or try one of the examples."), "warn")
            else:
                draw.html(
                    draw.paragraph(_("Find the periods that rhyme with today, and see what followed them."), "subtitle")
                )
except RhymebookError as error:
    if all(problem.field in form.typed for problem in error.problems) and not form.problems:
        form.problems = list(error.problems)
        st.rerun()
    draw.problems(problem for problem in error.problems if problem not in form.problems)
