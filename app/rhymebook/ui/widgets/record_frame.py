"""What every record's page has: its views, its links, its history, and a way to delete it."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from rhymebook.bundled import is_bundled
from rhymebook.i18n import _, listed, sentences
from rhymebook.index.book import Book
from rhymebook.journal import edit as editing
from rhymebook.journal import history
from rhymebook.journal.links import backlinks, links_from
from rhymebook.journal.merging import BY_HAND, every_version
from rhymebook.journal.overwritten import bring_back, overwritten
from rhymebook.model.base import Record
from rhymebook.storage.encoding import BOM
from rhymebook.storage.records import Stored, read_text
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import draw, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import draft
from rhymebook.ui.forms import RecordForm, save_button
from rhymebook.ui.widgets import common, links

View = Callable[[Book, Stored[Any]], None]

_FORMS = ("edit", "outcome", "translate")  # the views that a reader is not offered


def show(book: Book, stored: Stored[Any], views: Mapping[str, tuple[str, View]]) -> None:
    """`views` gives each mode its name and the function that draws it."""
    if stored.record.kind in ("pattern", "client", "review"):  # The others have a column for their links.
        views = {**views, "links": (_("Links"), _links)}
    views = {**views, "file": (_("File and history"), _file)}
    views = {mode: view for mode, view in views.items() if may_write() or mode not in _FORMS}
    draw.problems(stored.warnings)
    _undone_save(book, stored)
    _why_hidden(book, stored.record.id)
    if proposer := stored.record.proposed_by:
        draw.note(_("Proposed by {name}", name=proposer))
    mode = common.modes(draft(f"view:{stored.record.id}"), {key: name for key, (name, _view) in views.items()})
    views[mode][1](book, stored)


def _undone_save(book: Book, stored: Stored[Any]) -> None:
    found = overwritten(book, stored)
    if not found:
        return
    draw.alert(found.problem.message, "warn")
    if write_button(_("Bring it back"), icon=":material/merge:"):
        bring_back(book, stored.path, stored.version)
        session.done(_("Both changes are kept."))


def _why_hidden(book: Book, record_id: str) -> None:
    catalog = book.catalog
    if record_id in catalog.restricted and record_id not in catalog.roster.restricted:
        hidden = _("This names a restricted client, so search, insights, exports and assistants leave it out.")
        named = listed(catalog.by_id[record_id].mentions)
        draw.alert(sentences(hidden, named and _("It names {names}.", names=named)), "warn")


def editor(fields: Callable[[RecordForm], None]) -> View:
    """A view that edits the fields which `fields` draws."""

    def edit(book: Book, stored: Stored[Any]) -> None:
        form = RecordForm(book, type(stored.record), draft(f"edit:{stored.record.id}"), stored)
        fields(form)
        save_button(form.draft, stored, lambda version: editing.edit(book, stored.path, form.changes, version=version))

    return edit


def creator(
    book: Book,
    model: type[Record],
    title: str,
    fields: Callable[[RecordForm], None],
    *,
    lead: str = "",
    add: Callable[[Mapping[str, Any]], Stored[Any]] | None = None,
) -> None:
    """The page that makes a record, by `add` where its kind has a way of its own."""
    draw.title(title, lead)
    form = RecordForm(book, model, draft(f"new:{model.kind}"))
    fields(form)
    form.draft.show_other_problems()
    if write_button(_("Save"), type="primary", icon=":material/check:"):
        with form.draft.saving():
            stored = add(form.changes) if add else editing.add(book, model, form.changes)
        session.tell(_("Saved as {id}", id=stored.record.id))
        navigation.go("record", id=stored.record.id)


def _links(book: Book, stored: Stored[Any]) -> None:
    if not (links_from(book, stored.record) or backlinks(book, stored.record.id, restricted=True)):
        draw.note(_("It has no links."))
    links.side_list(book, stored.record)


def _file(book: Book, stored: Stored[Any]) -> None:
    bundled = is_bundled(stored.path)
    draw.note(_("Part of the bundled library. Editing it makes your own copy.") if bundled else str(stored.path))
    draw.verbatim(stored.document.text.removeprefix(BOM))
    if bundled:
        return
    draw.heading(_("History"))
    versions = every_version(book, stored.record.id)
    if not versions:
        draw.note(_("Rhymebook has not written to this record."))
    for number, version in common.each(list(enumerate(versions))[::-1], draft(f"history:{stored.record.id}")):
        what = (
            _("As an editor had left it")
            if version.op == BY_HAND
            else _(history.OPERATIONS.get(version.op, version.op))
        )
        label = common.joined(f"{version.at:%Y-%m-%d %H:%M}", version.by, what, listed(version.fields), version.reason)
        fold = st.expander(draw.label(label), key=f"version:{stored.record.id}:{number}", on_change="rerun")
        if fold.open:
            with fold:
                draw.verbatim(read_text(version.path)[0] if version.path else _("No text is kept for this step."))
    deletion(book, stored, _("Delete"))


def deletion(book: Book, stored: Stored[Any], label: str) -> None:
    """A button that asks, and then deletes the record."""
    if not may_write():
        return
    with st.popover(label, icon=":material/delete:"):
        draw.text(_("The record moves to the history folder, and can be restored from the Journal page."))
        if write_button(_("Delete this record"), type="primary"):
            history.delete(book, stored.path)
            session.done(_("Deleted."))
