"""Insights: what the calls added, the habits behind them, and how forecasts and process have held up."""

from dataclasses import replace
from datetime import date, timedelta

import streamlit as st
from markupsafe import Markup

from rhymebook.i18n import _, sentences
from rhymebook.index.book import Book
from rhymebook.index.selection import Selection
from rhymebook.journal.calls import calls
from rhymebook.journal.habits import Habit, habits
from rhymebook.journal.stats import (
    ENOUGH,
    GROUPINGS,
    Insights,
    Results,
    extremes,
    grouped,
    in_like_conditions,
    insights,
)
from rhymebook.model.dates import add_months
from rhymebook.model.outcomes import BOX_MEANINGS, BOXES
from rhymebook.reports import calls as call_words
from rhymebook.reports import habits as habit_words
from rhymebook.reports import insights as words
from rhymebook.reports import phrases
from rhymebook.reports.committee_pack import pack
from rhymebook.reports.writers import render
from rhymebook.ui import charts, draw, inputs, navigation, session
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import call_card, common, documents, episode_page, filters, habit_card
from rhymebook.ui.widgets.call_card import at_these_prices

MOST_GROUPS = 40  # the largest, or the latest

book, view = session.book(), draft("insights")


def figures(book: Book, selection: Selection) -> tuple[Insights, list[Habit], list[str]]:
    found = insights(book, selection)
    shown = words.habits_among(found, habits(book))
    return found, shown, words.findings(found, shown)


def groups(book: Book, selection: Selection, by: str) -> dict[str, Results]:
    return grouped(calls(book, selection), by)


def headline(overall: Results) -> None:
    def tile(name: str, figure: str, count: int) -> tuple[str, str, str, draw.Tone]:
        few = _("too few to tell") if 0 < count < ENOUGH else ""
        return name, figure if count else call_words.NO_FIGURE, common.joined(call_words.counted(count), few), "plain"

    ratio = call_words.NO_FIGURE if overall.payoff_ratio is None else f"{overall.payoff_ratio:.1f}"
    draw.tiles(
        [
            tile(_("Value added, points"), call_words.signed(overall.value_added), overall.marked),
            tile(_("Hit rate"), phrases.share(overall.hit_rate.rate), overall.marked),
            tile(_("Payoff ratio"), ratio, overall.marked),
            tile(_("Went well"), phrases.share(overall.went_well.rate), overall.went_well.count),
            tile(_("Against benchmark"), call_words.signed(overall.mean_excess_return), overall.benchmarked),
        ]
    )
    draw.note(words.weighted(overall))


def results(found: Insights, selection: Selection) -> None:
    headline(found.overall)
    draw.heading(_("Broken down"))
    names = {key: words.grouping_name(key) for key in GROUPINGS}
    by = inputs.segments(view, "by", _("Group by"), names, "author", required=True, label_visibility="collapsed")
    table = words.groups_table(at_these_prices(groups, book, selection, by), [by], book.vocabulary)
    common.table(replace(table, rows=table.rows[::-1]) if by in ("quarter", "year") else table, MOST_GROUPS)
    draw.note(words.legend())
    for title, chosen in zip((_("The best calls"), _("The worst calls")), extremes(found.calls), strict=True):
        if chosen:
            draw.heading(title)
        for call in chosen:
            call_card.show(book, call)
    for title, answer, table in (
        (_("Were the surer calls bigger, or better?"), words.conviction(found), words.confidence_table(found)),
        (_("This year against the last"), words.year_against_year(found), words.years_table(found)),
        (_("Advice followed, against not"), "", words.advice_table(found)),
    ):
        if len(table.rows) > 1:  # Each is a comparison.
            draw.heading(title)
            draw.text(answer)
            draw.block(table)
    what_worked()
    with st.expander(_("How calls are marked")):
        draw.text(sentences(_(call_words.METHOD), call_words.cash_note(found.calls)))


def committee_pack(selection: Selection) -> None:
    today = book.today()
    quarter = date(today.year, today.month - (today.month - 1) % 3, 1)
    periods = {
        "months": (_("The last twelve months"), add_months(today, -12) + timedelta(days=1), today),
        "this": (_("This quarter"), quarter, today),
        "quarter": (_("Last quarter"), add_months(quarter, -3), quarter - timedelta(days=1)),
        "year": (_("Last year"), date(today.year - 1, 1, 1), date(today.year - 1, 12, 31)),
    }
    names = {key: name for key, (name, _since, _until) in periods.items()}
    if not (selection.since or selection.until):
        chosen = inputs.segments(view, "period", _("Calls that fell due in"), names, "months", required=True)
        draw.note(_("For another period, set the dates under Filters."))
        selection = replace(selection, since=periods[chosen][1], until=periods[chosen][2])
    content = at_these_prices(pack, book, selection)
    documents.downloads(f"committee_pack_{selection.until or today}", lambda suffix: render(content, suffix))
    documents.show(content)


def judgement(found: Insights) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        draw.heading(_("Calibration"))
        draw.text(words.forecasts_in_words(found))
        if found.calibration:
            charts.calibration(found.calibration)
            draw.note(_("Dots on the dotted line are well calibrated. Each shows its count and its 95% interval."))
    with right:
        draw.heading(_("Process against outcome"))
        boxes = [
            (_(name), str(found.boxes[box]), _(BOX_MEANINGS[box]), episode_page.BOX_TONES[box])
            for box, name in BOXES.items()
        ]
        draw.tiles(boxes, square=True)
        draw.note(
            _(
                "A settled call counts once it has a process grade. It is good or bad by its rating, else by its "
                "value added, its excess return or its forecast."
            )
        )


def what_worked() -> None:
    draw.heading(_("What worked in conditions like these?"))
    text = inputs.line(
        view,
        "conditions",
        _("Describe the conditions"),
        placeholder=_("Stocks are selling off and clients are in a panic"),
    )
    if not text.strip():
        return
    episodes, by_action = at_these_prices(in_like_conditions, book, text)
    if not episodes:
        draw.alert(_("No settled decision was made in conditions like these."))
        return
    draw.block(
        words.results_table(
            _("Action"), {phrases.choice(name) or _("Other"): found for name, found in by_action.items()}
        )
    )
    for episode in episodes[:5]:
        with st.container(gap="xxsmall"):
            navigation.link(episode.id, phrases.dated(episode))
            draw.html(
                episode_page.badges(episode), next(iter(episode.reflection.lessons), phrases.outcome_in_words(episode))
            )


def everything() -> None:
    answer, selection = st.container(), filters.decisions(book, draft("insights:filters"))
    found, shown, findings = at_these_prices(figures, book, selection)
    with answer:
        draw.html(Markup('<div class="alert answer good">{}</div>').format(draw.items(findings, numbered=True)))
    modes = {"results": _("Results"), "habits": _("Habits"), "judgement": _("Forecasts and process")}
    mode = common.modes(view, modes | {"pack": _("Committee pack")})
    if mode == "results":
        results(found, selection)
    elif mode == "judgement":
        judgement(found)
    elif mode == "pack":
        committee_pack(selection)
    elif shown:
        habit_card.show(book, shown)
    else:
        draw.text(_(habit_words.NONE_FOUND))
        draw.note(_(habit_words.METHOD))


draw.title(_("Insights"), _("What your calls have added, and what keeps going wrong. Each is scored as first written."))
if any(call.facts.settled or call.value_added is not None for call in calls(book)):
    everything()
else:
    common.first_steps(
        book,
        _("Insights come from settled decisions. Log one with a forecast, and settle it when its outcome is known."),
    )
