"""The state of the log, and each file that it does not account for."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from rhymebook.evidence import verifying, wording
from rhymebook.evidence.chains import lost_heads
from rhymebook.evidence.findings import Finding
from rhymebook.i18n import _, ngettext
from rhymebook.index.book import Book
from rhymebook.model.problem import RhymebookError
from rhymebook.reports.document import Table
from rhymebook.storage.access import may_write
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.drafts import draft
from rhymebook.ui.parts import common, paging, surveys

Check = surveys.Survey[verifying.Verification]


def show(book: Book) -> None:
    if not (held := surveys.survey(book, "evidence", lambda: verifying.verify(book), _("Check now"))):
        return
    result = held.result
    tone: draw.Tone = "bad" if not result.is_whole else "warn" if result.changed or result.problems else "good"
    draw.alert(wording.summary(result), tone if result.chains else "plain")
    draw.problems(paging.each(result.problems, draft("evidence"), "problems"))
    for finding in paging.each(result.changed, draft("evidence"), "changed"):
        _card(book, held, finding)
    if result.chains:
        _heads(result)
    else:
        common.first_steps(book, _("The log begins with the first record that you save."))
    if result.unlogged:
        _unlogged(book, held, result.unlogged)


def _card(book: Book, held: Check, finding: Finding) -> None:
    with st.container(border=True, gap="xsmall"):
        if row := book.catalog.by_id.get(finding.id):
            navigation.link(row.id, common.joined(row.id, row.title))
        else:
            draw.heading(finding.id, 3)
        status = draw.chips([_(wording.STATUSES[finding.status])], "warn" if finding.status == "edited" else "bad")
        draw.html(status, book.relative(finding.path) if finding.path else "")
        (draw.verbatim if finding.status == "edited" else draw.text)(wording.difference(book, finding))
        if finding.status != "returned":
            _accept_form(book, held, f"accept:{finding.subject}", [finding], _("Accept this change"))


def _accept_form(book: Book, held: Check, name: str, findings: Sequence[Finding], label: str) -> None:
    """The button's key holds what was shown, so a click never accepts a change that was made since."""
    if not may_write():
        return
    form = draft(name)
    reason = inputs.line(form, "reason", _("Reason"))
    form.show_other_problems()
    if st.button(label, icon=":material/check:", key=form.key(str(hash(tuple(findings))))):
        with form.saving():
            verifying.accept(book, findings, reason)
        accepted = set(findings)
        held.amend(replace(held.result, findings=[found for found in held.result.findings if found not in accepted]))
        session.done(_("Accepted."))


def _heads(result: verifying.Verification) -> None:
    draw.heading(_("Head hashes"))
    draw.note(
        _("Keep these somewhere else, such as in an e-mail. Later they show that the log up to here is unchanged.")
    )
    draw.block(wording.heads_table(result))
    if kept := inputs.line(draft("evidence"), "head", _("Check a head that you kept")).strip():
        try:
            problems = lost_heads(result.chains, [kept])
        except RhymebookError as error:
            problems = list(error.problems)
        if problems:
            draw.alert(problems[0].message, "bad")
        elif result.is_whole:
            draw.alert(_("It is still in the log, and nothing before it has changed."), "good")
        else:
            draw.alert(_("It is still in the log, but the log is broken."), "bad")


def _unlogged(book: Book, held: Check, findings: Sequence[Finding]) -> None:
    label = ngettext("{count} file is not in the log", "{count} files are not in the log", len(findings))
    with st.expander(label):
        draw.note(_("These were not written by Rhymebook, which is no error. Once taken in, changes to them show too."))
        with paging.page(findings, draft("evidence"), "unlogged") as shown:
            draw.block(Table([_("Id"), _("File")], [[f.id, book.relative(f.path) if f.path else ""] for f in shown]))
        _accept_form(book, held, "accept:unlogged", findings, _("Take them into the log"))
