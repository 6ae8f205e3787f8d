"""Tidy up: what could be linked or archived, and a way back from all that was."""

from collections.abc import Sequence
from typing import NoReturn

import streamlit as st

from rhymebook import tidy
from rhymebook.i18n import N_, _
from rhymebook.reports import phrases
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import common, surveys

book, view = session.book(), draft("tidy")

Findings = surveys.Survey[list[tidy.Finding]]

ABOUT = {
    "collision": N_("Records written for it on its own device move with it to the new id. This cannot be undone."),
    "conflict": N_("A copy that is set aside moves to the history folder, whole."),
    "duplicate-id": N_("A copy that is set aside moves to the history folder, whole."),
    "doubled-trade": N_("The copy with less written in it can be put away, and brought back under Done."),
    "namesake": N_("Two devices that import one list before they sync make each client twice. Nothing is merged."),
    "near-duplicate": N_("Link two that both belong, or archive the spare one. Nothing is merged."),
    "broken-link": N_("A target is offered only where one record is clearly meant."),
    "expired": N_("A retired pattern keeps its evidence."),
    "old": N_("An archived decision leaves the Journal's main list. It still counts in your statistics."),
}
FOR_ALL: dict[tidy.Verb, str] = {"link": N_("Link all {count}"), "archive": N_("Archive all {count}")}
ICONS = {"link": ":material/link:", "archive": ":material/inventory_2:", "renumber": ":material/pin:"}


def conclude(result: tidy.Result, message: str) -> NoReturn:
    view.problems = result.problems
    session.done(message if result.run.steps else "")


def act(held: Findings, remedies: Sequence[tidy.Remedy]) -> NoReturn:
    result = tidy.apply(book, remedies)
    changed = {step.id for step in result.run.steps}
    done = {remedy for remedy in remedies if remedy.id in changed}
    held.amend([finding for finding in held.result if done.isdisjoint(finding.remedies.values())])
    conclude(result, result.run.summary)


def renumber(held: Findings, finding: tidy.Finding) -> NoReturn:
    done = tidy.renumber(book, finding.remedies["renumber"])
    held.amend([other for other in held.result if other is not finding])
    session.done(done.summary)


def card(held: Findings, finding: tidy.Finding) -> None:
    with st.container(border=True, gap="xsmall"):
        with draw.row():
            with st.container(gap="xxsmall"):
                if finding.id and finding.kind != "collision":  # There the id leads to the other record.
                    navigation.link(finding.id, finding.title)
                else:
                    draw.heading(finding.title, 3)
                draw.note(common.joined(finding.id, finding.message))
            for verb, remedy in finding.remedies.items():
                if write_button(draw.label(remedy.label), icon=ICONS[verb], key=f"{verb}:{finding.key}"):
                    renumber(held, finding) if verb == "renumber" else act(held, [remedy])
        if finding.other:
            fold = st.expander(_("The difference"), key=f"difference:{finding.key}", on_change="rerun")
            if fold.open:
                with fold:
                    draw.verbatim(tidy.difference(book, finding))


def section(held: Findings, kind: str, findings: list[tidy.Finding]) -> None:
    draw.heading(phrases.with_aside(_(tidy.KINDS[kind]), str(len(findings))))
    with draw.row():
        draw.note(_(ABOUT[kind]))
        for verb, label in FOR_ALL.items():
            remedies = tidy.chosen(findings, verb, [kind])
            if len(remedies) > 1 and write_button(
                _(label, count=len(remedies)), type="tertiary", icon=ICONS[verb], key=f"{verb}:{kind}"
            ):
                act(held, remedies)
    for finding in common.each(findings, view, f"shown:{kind}"):
        card(held, finding)


def to_do(years: int) -> None:
    if not (held := surveys.survey(book, "tidy", lambda: tidy.survey(book, years), _("Check now"), years)):
        return
    findings = held.result
    if not findings:
        draw.alert(_("There is nothing to tidy."), "good")
    for kind in tidy.KINDS:
        if of_kind := tidy.named(findings, kind):
            section(held, kind, of_kind)


def done() -> None:
    runs = tidy.runs(book)
    if not runs:
        draw.alert(_("There is nothing to undo."))
    for run in common.each(runs, view, "runs"):
        with draw.row(border=True):
            when = f"{run.steps[0].at.astimezone(book.now().tzinfo):%Y-%m-%d %H:%M}"
            draw.html(
                draw.paragraph(run.summary), draw.paragraph(common.joined(when, run.steps[0].by, run.records), "note")
            )
            if write_button(_("Undo"), icon=":material/undo:", key=f"undo:{run.id}"):
                result = tidy.undo(book, run.id)
                conclude(result, _("Undone: {done}.", done=result.run.summary))


draw.title(_("Tidy up"), _("Nothing changes until you ask. Nothing is merged or thrown away."))
with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="bottom"):
    mode = common.modes(view, {"found": _("To tidy"), "done": _("Done")})
    if mode == "found":
        age = inputs.count(view, "years", _("Old after, in years"), tidy.OLD_AFTER_YEARS, 1, 200, width=160)
with st.container():
    draw.problems(view.problems[: common.PAGE_SIZE])
    common.cut_note(common.PAGE_SIZE, len(view.problems))
view.problems = []
if mode == "found":
    to_do(age)
else:
    done()
