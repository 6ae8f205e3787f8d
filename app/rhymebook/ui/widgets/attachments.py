"""The files kept with a decision."""

from pathlib import Path

import streamlit as st

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.journal import attachments
from rhymebook.model.episode import Episode
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import draw, inputs, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import draft


def show(book: Book, episode: Episode) -> None:
    for name in episode.attachments:
        if not (path := attachments.attachment_path(book, name)):
            draw.alert(_("The attachment {name} is missing.", name=name), "warn")
            continue
        _picture(path)
        label = _("Report consulted") if path.suffix == ".html" else draw.label(path.name)
        st.download_button(
            label,
            path.read_bytes,
            path.name,
            icon=":material/attach_file:",
            key=name,
            on_click="ignore",
            width="stretch",
        )
    if may_write():
        _new(book, episode)


def _new(book: Book, episode: Episode) -> None:
    typed = draft(f"attach:{episode.id}").for_writing()
    with st.expander(_("Attach a file"), icon=":material/add:", expanded=bool(typed.uploads)):
        files = inputs.uploads(typed, "attachments", _("Images or PDF files"), max_upload_size=20)
        typed.show_other_problems()
        if files and write_button(_("Attach"), type="primary"):
            with typed.saving():
                attachments.attach_all(book, episode.id, files)
            session.done(_("Saved."))


def _picture(path: Path) -> None:
    if path.suffix in (".png", ".jpg", ".gif", ".webp"):
        try:
            st.image(path.read_bytes())
        except Exception:  # noqa: BLE001 - an image library fails in many ways on a damaged file
            draw.note(_("This image cannot be shown."))
