"""What period is this like?"""

from dataclasses import replace

import streamlit as st

from rhymebook.i18n import N_, _
from rhymebook.model.event import REGIONS, TYPES
from rhymebook.model.problem import RhymebookError, refusal
from rhymebook.recall.query import MIN_AGE, Query
from rhymebook.recall.ranking import like
from rhymebook.recall.situation import read_situation
from rhymebook.reports import phrases
from rhymebook.reports.comparison import comparison
from rhymebook.reports.saving import save_report
from rhymebook.reports.writers import render
from rhymebook.ui import choices, draw, inputs, session
from rhymebook.ui.drafts import draft
from rhymebook.ui.parts import analogues, common, documents, numbers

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


def ask() -> Query:
    hint = _("Policy, growth, inflation, valuations, mood, and how prices are moving. English or Chinese.")
    text = inputs.area(form, "text", _("Describe the market in a few sentences"), placeholder=hint, height=100)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(_("Find analogues"), type="primary", icon=":material/history:", key="like:find")
        for name, example in EXAMPLES.items():
            values = {"text": _(example), "tags": ((), ()), "record": None}
            st.button(_(name), type="tertiary", icon=":material/north_west:", on_click=form.fill, args=(values,))
    if record := form.typed.get("record"):
        label = _("Asking about {id}", id=draw.label(record))
        st.button(label, icon=":material/close:", on_click=form.fill, args=({"record": None},))
    tag_place = st.container()
    with st.expander(_("Date, method and filters"), key="like:options"):
        query = refinements()
    with st.expander(_("Today, in numbers"), key="like:numbers"):
        market, figures = numbers.conditions(book, form, query.as_of)
    query = replace(query, text=text, record=record, conditions=figures, market=market)
    with tag_place:
        return with_edited_tags(query)


def with_edited_tags(query: Query) -> Query:
    found = read_situation(book, query)
    tags = inputs.tags(
        form, "tags", _("Tags"), book.vocabulary, found.tags, placeholder=_("They appear as you write; add your own")
    )
    draw.facts([(_("Ruled out"), common.tag_chips(book, (tag for tag in found.denied if tag not in tags), "bad"))])
    return replace(
        query, tags=[t for t in tags if t not in found.tags], without=[t for t in found.tags if t not in tags]
    )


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
    row = documents.downloads(f"rhymebook-report-{query.as_of or book.today()}", lambda suffix: render(content, suffix))
    with row.popover(_("Keep in the workspace"), icon=":material/bookmark_add:"):
        label, decisions = _("Attach to a decision"), choices.records(book, "episode")
        episode = inputs.one(form, "attach", label, decisions, placeholder=_("None"), accept_new_options=True)
        if st.button(_("Save the report"), type="primary"):
            path = save_report(book, content, episode and id_of(episode))
            session.done(_("Saved in {path}", path=book.relative(path)))
    documents.show(content)


def answer(query: Query) -> None:
    recall = like(book, query)
    draw.alert(phrases.verdict(recall), "good" if recall.verdict == "good" else "warn")
    if recall.recent:
        draw.note(phrases.too_recent(recall))
    if not recall.analogues:
        return
    if common.modes(form, {"analogues": _("Analogues"), "report": _("Report")}) == "report":
        report(query)
    else:
        analogues.results(book, recall)


draw.title(_("What period is this like?"), _("Find the periods that rhyme with today, and see what followed them."))
if asked_about := st.query_params.pop("record", None):
    form.fill({"record": asked_about, "text": "", "tags": ((), ())})
try:
    question = ask()
    if question.text.strip() or question.tags or question.record or any(question.conditions.values()):
        answer(question)
    elif st.session_state.get("like:find"):
        draw.alert(_("Describe the market first, or try one of the examples."), "warn")
except RhymebookError as error:
    if all(problem.field in form.typed for problem in error.problems) and not form.problems:
        form.problems = list(error.problems)
        st.rerun()
    draw.problems(problem for problem in error.problems if problem not in form.problems)
