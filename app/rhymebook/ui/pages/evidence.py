"""Evidence: check the journal against its log, bundle records for an auditor, and purge one."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from rhymebook.errors import RhymebookError
from rhymebook.evidence import verify_words
from rhymebook.evidence.bundle import extracts_in_words, make_bundle, withheld_in_words
from rhymebook.evidence.chains import lost_heads
from rhymebook.evidence.purge import Plan, files_table, mentions_table, plan_purge, purge
from rhymebook.evidence.scope import Scope
from rhymebook.evidence.verify import Finding, Verification, accept, verify
from rhymebook.i18n import _, ngettext
from rhymebook.index.book import Book
from rhymebook.reports import phrases
from rhymebook.reports.document import Table
from rhymebook.storage.team_roles import may_write, require_writer
from rhymebook.ui import choices, draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import common, surveys

Check = surveys.Survey[Verification]

_LEFT = "purge:left"


def show_check(book: Book) -> None:
    if not (held := surveys.survey(book, "evidence", lambda: verify(book), _("Check now"))):
        return
    result = held.result
    tone: draw.Tone = "bad" if not result.is_whole else "warn" if result.changed or result.problems else "good"
    draw.alert(verify_words.summary(result), tone if result.chains else "plain")
    draw.problems(common.each(result.problems, draft("evidence"), "problems"))
    for finding in common.each(result.changed, draft("evidence"), "changed"):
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
        status = draw.chips([_(verify_words.STATUSES[finding.status])], "warn" if finding.status == "edited" else "bad")
        draw.html(status, book.relative(finding.path) if finding.path else "")
        (draw.verbatim if finding.status == "edited" else draw.text)(verify_words.difference(book, finding))
        if finding.status != "returned":
            _accept_form(book, held, f"accept:{finding.subject}", [finding], _("Accept this change"))


def _accept_form(book: Book, held: Check, name: str, findings: Sequence[Finding], label: str) -> None:
    """The button's key holds what was shown, so a click never accepts a change that was made since."""
    if not may_write():
        return
    form = draft(name).for_writing()
    reason = inputs.line(form, "reason", _("Reason"))
    form.show_other_problems()
    if write_button(label, icon=":material/check:", key=form.key(str(hash(tuple(findings))))):
        with form.saving():
            accept(book, findings, reason)
        accepted = set(findings)
        held.amend(replace(held.result, findings=[found for found in held.result.findings if found not in accepted]))
        session.done(_("Accepted."))


def _heads(result: Verification) -> None:
    draw.heading(_("Head hashes"))
    draw.note(
        _("Keep these somewhere else, such as in an e-mail. Later they show that the log up to here is unchanged.")
    )
    draw.block(verify_words.heads_table(result))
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
        with common.page(findings, draft("evidence"), "unlogged") as shown:
            draw.block(Table([_("Id"), _("File")], [[f.id, book.relative(f.path) if f.path else ""] for f in shown]))
        _accept_form(book, held, "accept:unlogged", findings, _("Take them into the log"))


def show_bundle(book: Book) -> None:
    form = draft("bundle")
    draw.text(_("A zip of records, their versions and attachments, their log entries and a readable index."))
    first, second, third = st.columns([2, 1, 1])
    with first:
        known = choices.records(book, "client")
        clients = inputs.several(form, "client", _("Clients"), known, placeholder=_("Any"), accept_new_options=True)
    with second:
        since = inputs.day(form, "since", _("From"))
    with third:
        until = inputs.day(form, "until", _("To"))
    draw.note(_("A restricted client's records go in only when you name that client."))
    form.show_other_problems()
    if not st.button(_("Make the bundle"), type="primary", icon=":material/folder_zip:"):
        return
    form.problems = []
    try:
        bundle = make_bundle(book, Scope(clients, since, until))
    except RhymebookError as error:
        form.problems = list(error.problems)
        st.rerun()
    draw.alert(ngettext("It holds {count} record.", "It holds {count} records.", len(bundle.records)), "good")
    if bundle.withheld:
        draw.alert(withheld_in_words(bundle.withheld), "warn")
    if bundle.extracts:
        draw.alert(extracts_in_words(len(bundle.extracts)))
    if not bundle.is_whole:
        draw.alert(_("The audit log is broken, and the bundle's index says so."), "bad")
    name = f"evidence-{book.today()}.zip"
    st.download_button(_("Download"), bundle.data, name, icon=":material/download:", key="bundle", on_click="ignore")


def show_purge(book: Book) -> None:
    require_writer()
    form, years = draft("purge"), book.settings.retention_years
    draw.text(_("Purging removes a record for good, with its versions and attachments. The log keeps only its hashes."))
    if years:
        draw.note(
            ngettext("Records are kept for {count} year first.", "Records are kept for {count} years first.", years)
        )
    name = inputs.line(form, "id", _("The record's id"), placeholder="EP_2019_03_04_001, C001").strip()
    if not name:
        if left := st.session_state.get(_LEFT):
            _mentions(book, left)
        return
    try:
        # Purging plans again, and refuses if there is more to remove than was listed. The list is then made anew.
        plan = plan_purge(book, name) if form.problems else kept(plan_purge, book, name)
    except RhymebookError as error:
        draw.problems(error.problems)
        return
    draw.heading(plan.id if plan.title == plan.id else phrases.with_aside(plan.title, plan.id))
    _whole(files_table(book, plan), "files")
    _mentions(book, plan)
    draw.alert(_("This cannot be undone. Backups, exports and git's history are not reached."), "warn")
    typed = inputs.line(form, "confirmation", _("Type the id again to confirm")).strip()
    form.show_other_problems()
    key = form.key(str(hash(tuple(plan.files))))  # A click counts only for the list that was shown.
    if write_button(
        _("Purge for good"), type="primary", icon=":material/delete_forever:", key=key, disabled=typed != plan.id
    ):
        with form.saving():
            st.session_state[_LEFT] = purge(book, plan)
        session.done(_("Purged."))


def _mentions(book: Book, plan: Plan) -> None:
    if plan.mentions:
        draw.heading(_("These mention {id}, and are left as they are", id=plan.id), 3)
        _whole(mentions_table(book, plan), "mentions")


def _whole(table: Table, name: str) -> None:
    """Paged and never cut short, since the user may want to see every row before what cannot be undone."""
    if table.rows:
        with common.page(table.rows, draft("purge"), name, common.MOST_ROWS) as rows:
            draw.block(replace(table, rows=rows))


draw.title(_("Evidence"), _("Each change that Rhymebook makes is logged, so that any other change shows."))
views = {"check": show_check, "bundle": show_bundle, "purge": show_purge}
mode = common.modes(draft("evidence"), {"check": _("Check"), "bundle": _("Evidence bundle"), "purge": _("Purge")})
views[mode](session.book())
