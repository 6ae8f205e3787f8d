"""The workspace's settings, and this device's."""

import streamlit as st

from rhymebook import i18n
from rhymebook.i18n import _
from rhymebook.journal.edit import edit_settings
from rhymebook.market.base_rates import INDEX_NAMES, index_name
from rhymebook.market.instruments import is_price
from rhymebook.market.series import folder_of
from rhymebook.model.settings import Settings
from rhymebook.storage import config, team_roles
from rhymebook.ui import draw, inputs, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import draft
from rhymebook.ui.forms import RecordForm

book = session.book()
form = RecordForm(book, Settings, draft("settings"), saved=book.settings.model_dump(mode="json"))

draw.title(_("Settings"), _("The workspace is the folder {path}. Copy it to back it up.", path=book.root))
name, language, zone = st.columns(3)
with name:
    hint = _("It is kept on this computer, and signs what you write.")
    author = inputs.line(
        form.draft, "author", _("Your name"), book.signature().by, help=hint, disabled=team_roles.is_serving_a_team()
    )
with language:
    choices = {"": _("That of the browser"), **i18n.LANGUAGES}
    form.changes["language"] = inputs.one(form.draft, "language", _("Language"), choices, book.settings.language or "")
with zone:
    form.field("time_zone")
homes = {"": _("The usual one for the language")} | {index: index_name(index) for index in INDEX_NAMES}
homes |= {name: name for name in folder_of(book).names() if name not in homes and is_price(name)}
hint = _("The series whose fall the Today page shows.")
form.changes["home_index"] = inputs.one(
    form.draft, "home_index", _("Home index"), homes, book.settings.home_index or "", help=hint, width=360
)
form.fields("firm", "disclaimer")
form.row("library", "assistant.client_names", "retention_years")
with st.expander(_("Scoring weights"), expanded=form.draft.has_problem("weights")):
    form.section("weights", columns=3)
with st.expander(_("Suitability"), expanded=form.draft.has_problem("suitability")):
    form.section("suitability", columns=3)

form.draft.show_other_problems()
if write_button(_("Save"), type="primary", icon=":material/check:"):
    with form.draft.saving():
        edit_settings(book, Settings, config.SETTINGS_FILE, form.changes)
        if "author" in form.draft.typed:
            config.set_author(author)
    session.done(_("Saved."))
