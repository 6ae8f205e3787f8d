"""Import trades, a journal, notes or clients, and export yours."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from rhymebook.exchange import client_list, formats, json_file, spreadsheet
from rhymebook.exchange.batch import Import
from rhymebook.exchange.notes import folder
from rhymebook.exchange.own_records import withheld, withheld_in_words
from rhymebook.i18n import _
from rhymebook.model.episode import Episode
from rhymebook.model.shape import shape_of
from rhymebook.reports import imports
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import common, documents, trade_import, uploads

USUAL_COLUMNS = (
    *("timestamp", "narrative.trigger", "narrative.decision", "outcome.result", "reflection.lessons", "tags"),
    *("forecast.claim", "forecast.probability", "instruments"),
)

book, page = session.book(), draft("exchange")


def from_broker() -> None:
    trade_import.show(book, page)


def from_journal() -> None:
    draw.text(_("A Rhymebook export, or a journal kept in a spreadsheet. Nothing of yours is overwritten."))
    if not (file := inputs.upload(page, "journal", _("A JSON, CSV or Excel file"))):
        return
    form = draft(f"journal:{file.id}")
    meanings = {name: _(shape_of(Episode).at(tuple(name.split("."))).title) for name in USUAL_COLUMNS}
    read = partial(formats.import_journal, book, Path(file.name), file.data)
    found, answers = uploads.answered(form, partial(read, dry_run=True), meanings)
    if not found:
        return
    summary(found)
    common.table(imports.items_table(found.items))
    if found.headers:
        with st.expander(_("Columns")):
            uploads.columns(form, meanings, found.headers, found.columns)
    import_button(found, partial(read, **answers), "journal")


def from_notes() -> None:
    draw.text(
        _(
            "Markdown notes, as Obsidian keeps them or Notion exports them. A note needs a date, "
            "and a heading or a label such as Decision. Your notes are not changed."
        )
    )
    label, kinds = _("The folder of notes"), list(folder.SUFFIXES)
    if not (files := inputs.uploads(page, "notes", label, type=kinds, accept_multiple_files="directory")):
        return
    draw.note(_("Pictures and other files that are not notes are left out."))
    form, notes = draft(f"notes:{hash(tuple(files))}"), {name: partial(bytes, data) for name, data in files.items()}
    read = partial(folder.import_notes, book, notes, day_first=form.typed.get("day_first"))
    found, _answers = uploads.answered(form, partial(read, dry_run=True))
    if not found:
        return
    summary(found)
    if found.has_ambiguous_dates or "day_first" in form.typed:
        orders = {True: _("Day first"), False: _("Month first")}
        inputs.segments(form, "day_first", _("How are dates such as 03/04/2025 meant?"), orders)
    common.table(imports.notes_table(book, found.items))
    if found.passed_over:
        with st.expander(_("Notes that hold no decision")):
            draw.verbatim("\n".join(found.passed_over))
    import_button(found, read, "journal")


def from_clients() -> None:
    draw.text(
        _(
            "A list with a client on each row: name, id, aliases, risk level, its date, and allocation. "
            "Other columns, such as phone numbers, are left out."
        )
    )
    if not (file := inputs.upload(page, "clients", _("A CSV or Excel file"))):
        return
    form, meanings = draft(f"clients:{file.id}"), {role: _(label) for role, label in client_list.ROLES.items()}
    assessed_on = form.typed.get("assessed_on")
    read = partial(client_list.import_clients, book, Path(file.name), file.data, assessed_on=assessed_on)
    found, answers = uploads.answered(form, partial(read, dry_run=True), meanings)
    if not found:
        return
    summary(found)
    if "level" in found.columns and "valid_from" not in found.columns:
        inputs.day(form, "assessed_on", _("The list does not date its risk levels. When were they assessed?"))
    common.table(imports.clients_table(found.items))
    with st.expander(_("Columns")):
        uploads.columns(form, meanings, found.headers, found.columns)
    import_button(found, partial(read, **answers), "clients")


def summary(found: Import) -> None:
    draw.alert(imports.import_in_words(found), "warn" if found.faults else "plain")
    for message in found.notes:
        draw.alert(message)


def import_button(found: Import, write: Callable[[], Import], next_page: str) -> None:
    if write_button(_("Import"), type="primary", icon=":material/check:", disabled=not found.count("new")):
        session.tell(imports.import_in_words(write()))
        page.clear()
        navigation.go(next_page)


def export() -> None:
    draw.text(
        _("JSON holds all your records and attachments, without loss. CSV holds the decisions, for a spreadsheet.")
    )
    if count := withheld(book.catalog):
        draw.alert(withheld_in_words(count), "warn")
    makers = {".json": json_file.export_json, ".csv": spreadsheet.export_csv}
    documents.downloads(f"rhymebook-{book.today()}", lambda suffix: makers[suffix](book).data, list(makers))


draw.title(_("Import and export"), _("You see a preview before anything is written."))
views = {
    "trades": (_("Import trades"), from_broker),
    "journal": (_("Import a journal"), from_journal),
    "notes": (_("Import notes"), from_notes),
    "clients": (_("Import clients"), from_clients),
    "export": (_("Export"), export),
}
if (view := st.query_params.pop("view", None)) in views:
    page.fill({"mode": view})
views[common.modes(page, {name: label for name, (label, _draw) in views.items()})][1]()
