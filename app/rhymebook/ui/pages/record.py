"""Any one record, at an address of its own: record?id=ID. record?new=KIND makes one."""

from importlib import import_module

import streamlit as st

from rhymebook.i18n import _
from rhymebook.journal import history
from rhymebook.model.kinds import KINDS
from rhymebook.storage.team_roles import require_writer
from rhymebook.ui import draw, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.widgets import past_day

book, name, new = session.book(), navigation.addressed_name(), st.query_params.get("new")
row, day = navigation.addressed(book), navigation.addressed_day(book)
kind = new if new in KINDS else row.kind if row else None

if new:
    require_writer()
if row and day:
    past_day.record(book, row, day)
elif kind == "review":
    navigation.go("meeting", id=row.id) if row else navigation.go("reviews")
elif kind == "episode" and not row:
    navigation.go("log")
elif kind:
    page = import_module(f"rhymebook.ui.widgets.{kind}_page")
    page.show(book, book.load(row.path)) if row and not new else page.create(book)
elif name in history.deleted(book):
    draw.title(name, _("This record has been deleted."))
    if write_button(_("Restore it"), type="primary", icon=":material/undo:"):
        history.restore(book, name)
        session.done(_("Restored."))
else:
    draw.title(_("No such record"), _("There is no record “{name}”.", name=name))
    st.page_link("journal.py", label=_("Journal"), icon=":material/menu_book:")
