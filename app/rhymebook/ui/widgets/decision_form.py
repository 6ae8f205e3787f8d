"""The fields of a decision, for logging one and for editing one."""

from datetime import date

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from rhymebook.i18n import _, sentences
from rhymebook.journal.calls import call_of, ledger
from rhymebook.journal.positions import read_position
from rhymebook.journal.value_added import Move
from rhymebook.market import today
from rhymebook.market.base_rates import index_name
from rhymebook.model.actions import action_of
from rhymebook.model.episode import Episode
from rhymebook.model.values import split_labels
from rhymebook.reports import calls as words
from rhymebook.reports import phrases
from rhymebook.ui import draw, inputs
from rhymebook.ui.cache import kept
from rhymebook.ui.forms import RecordForm
from rhymebook.ui.widgets import many_clients
from rhymebook.ui.widgets.numbers import regime_in_words


def essentials(form: RecordForm, *, is_new: bool = False) -> None:
    """A new decision takes its action and instruments from its words. An old one is only offered them."""
    form.field("narrative.trigger", label=_("What called for a decision?"), help=None)
    decision = form.field("narrative.decision", label=_("What did you decide?"), help=None)
    found = kept(read_position, form.book, decision)
    suggested = {"action": phrases.choice(found.action or ""), "instruments": found.instruments}
    values = []
    for column, name in zip(st.columns([1, 2]), suggested, strict=True):
        with column:
            values.append(form.field(name, suggested[name] or None if is_new else None))
    if "action" in form.changes and form.changes["action"] == suggested["action"]:
        form.changes["action"] = found.action  # It is stored as one word for both languages.
    if not is_new and found.action and not any(values):
        label = draw.label(words.position(found.action, found.instruments))
        typed = RecordForm.as_typed(Episode, suggested)
        st.button(label, type="tertiary", icon=":material/north_west:", on_click=form.draft.fill, args=(typed,))


def particulars(form: RecordForm, day: date | None) -> None:
    """The rest of what is known at the time, folded away until it is wanted, filled or wrong."""
    with fold(form, _("Forecast and review date"), "forecast", "review_on"):
        form.field("forecast.claim")
        form.row("forecast.probability", "review_on")
        form.field("forecast.would_change_my_mind", height=68)
    reasoning = ("market_context", "narrative.analysis", "narrative.alternatives")
    with fold(form, _("Reasoning and market context"), *reasoning):
        form.fields("narrative.analysis", "narrative.alternatives")
        _regime(form, day)
        form.field("market_context.signals")
    with fold(form, _("Clients and position"), "clients", "product_risk", "size", "horizon", "participants"):
        chosen, instruments = form.field("clients"), split_labels(form.changes.get("instruments"))
        is_a_switch = action_of(form.changes.get("action")) == "switch"
        many_clients.gather(form, chosen, instruments[:1] if is_a_switch else instruments)
        form.row("product_risk", "size", "horizon")
        form.field("participants", height=68)


def filing(form: RecordForm) -> None:
    form.row("timestamp", "title")
    form.fields("events", "follows", "body")


def fold(form: RecordForm, label: str, *fields: str) -> DeltaGenerator:
    """It opens by itself on anything typed or wrong within it, so that nothing is saved unseen."""
    draft, is_wrong = form.draft, form.draft.has_problem(*fields)
    filled = [*draft.typed, *(file.field for file in draft.uploads)]
    holds_any = any(f"{name}.".startswith(f"{field}.") for name in filled for field in fields)
    return st.expander(label, expanded=is_wrong or holds_any, key=draft.key(f"fold:{fields[0]}") + "!" * is_wrong)


def reason(form: RecordForm, *, frozen: bool) -> str:
    """Asked for when the original is frozen, or once a product has been found unsuitable."""
    if frozen:
        label = _("Reason for the change")
        hint = _("The original is frozen. A change to its context, narrative or forecast is kept as a dated amendment.")
        return inputs.line(form.draft, "reason", label, placeholder=hint)
    if "reason" in form.draft.typed or any(problem.code == "unsuitable" for problem in form.draft.problems):
        return inputs.line(form.draft, "reason", _("Reason for going ahead"))
    return ""


def _regime(form: RecordForm, day: date | None) -> None:
    form.field("market_context.regime")
    for found in today.suggested_regimes(form.book, day):
        values = {"market_context.regime": phrases.choice(found.regime)}
        label = draw.label(regime_in_words(found))
        st.button(label, type="tertiary", icon=":material/north_west:", on_click=form.draft.fill, args=(values,))


def outcome(form: RecordForm, episode: Episode) -> None:
    result = form.field("outcome.result", label=_("What happened?"), help=None, height=68)
    with st.container(horizontal=True, gap="medium"):
        form.field("outcome.rating")
        if episode.forecast.claim or episode.forecast.probability is not None:
            form.field("outcome.forecast_correct")
        if len(episode.clients) < 2:
            form.field("outcome.client_action")
    if len(episode.clients) > 1:
        many_clients.responses(form, episode)
    _returns(form, episode, is_settling=bool(result.strip()))


def reflection(form: RecordForm) -> None:
    form.field("reflection.process_grade")
    form.field("reflection.lessons", height=68)


def citations(form: RecordForm) -> None:
    form.row("reflection.supports", "reflection.contradicts")


def afterthoughts(form: RecordForm) -> None:
    citations(form)
    form.field("reflection.pattern")
    form.row("reflection.strategy_validated", "reflection.applicable_conditions")
    form.field("outcome.metrics", height=68)


def _returns(form: RecordForm, episode: Episode, *, is_settling: bool) -> None:
    """While a decision is open, the series offer both figures, to its review date. They are kept only with a result."""
    book, call = form.book, call_of(form.book, episode)
    offer = ledger(book).prices.offer(call.facts, call.day, book.catalog.by_id[episode.id].tags)
    said = ""
    if episode.instruments or call.facts.action:
        said = sentences(words.result(call), words.weighted(call), words.cash_note([call]))
        draw.alert(said)
    offers = {"return_pct": (offer.own, offer.own_name), "benchmark_pct": (offer.benchmark, offer.benchmark_name)}
    for column, (leaf, (move, series)) in zip(st.columns(2), offers.items(), strict=True):
        name = f"outcome.{leaf}"
        is_wanted = not episode.settled and getattr(episode.outcome, leaf) is None
        with column, st.container(gap="xxsmall"):
            form.field(name, round(move.change, 2) if is_wanted and isinstance(move, Move) else None)
            if not is_wanted or name in form.draft.typed:
                continue
            if not is_settling:
                form.changes.pop(name, None)
            if isinstance(move, Move):
                draw.note(
                    _("{series}, from {since} to {until}", series=index_name(series), since=move.start, until=move.end)
                )
            elif words.why_not(move) not in said:
                draw.note(words.why_not(move))
