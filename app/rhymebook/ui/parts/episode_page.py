"""One decision: read it, settle it, edit it."""

from pathlib import Path

import streamlit as st

from rhymebook.i18n import _, listed
from rhymebook.index.book import Book
from rhymebook.journal import attaching, decisions, editing
from rhymebook.model.episode import Episode
from rhymebook.model.hindsight import original
from rhymebook.model.values import parse_day
from rhymebook.reports import phrases
from rhymebook.storage.reader import Stored
from rhymebook.storage.rules import is_frozen
from rhymebook.ui import draw, inputs, navigation, session
from rhymebook.ui.drafts import draft
from rhymebook.ui.forms import RecordForm
from rhymebook.ui.parts import common, decision_form, episode_story, links, record_frame
from rhymebook.ui.parts.saving import save_button


def show(book: Book, stored: Stored[Episode]) -> None:
    episode = stored.record
    draw.title(episode.heading, common.joined(phrases.full_date(episode.day), episode.author, episode.id))
    draw.html(episode_story.badges(episode), common.tag_chips(book, episode.tags, "good"))
    views = {"read": (_("Read"), _read), "outcome": (_("Outcome and reflection"), _settle), "edit": (_("Edit"), _edit)}
    record_frame.show(book, stored, {"edit": (_("Give it its why"), _edit)} if episode.status == "draft" else views)


def _read(book: Book, stored: Stored[Episode]) -> None:
    episode = stored.record
    story, side = st.columns([5, 2], gap="large")
    with story:
        episode_story.as_decided(episode)
        episode_story.suitability_checks(episode)
        for section, title in (("outcome", _("Outcome")), ("reflection", _("Reflection"))):
            if getattr(episode, section).as_json():
                draw.heading(title)
                episode_story.as_it_turned_out(episode, section)
        draw.body(stored.body)
        links.chain(book, episode)
        _addenda(book, episode)
    with side:
        draw.facts(
            [
                (_("Position"), episode_story.position(episode)),
                (_("Clients"), listed(episode.clients)),
                (_("Participants"), listed(episode.participants)),
                (_("Product risk"), episode.product_risk),
                (_("Review on"), phrases.full_date(episode.review_on) if episode.review_on else None),
            ],
            narrow=True,
        )
        if st.button(_("What period is this like?"), icon=":material/history:", width="stretch"):
            navigation.go("like", record=episode.id)
        if st.button(_("Log another like this"), icon=":material/content_copy:", width="stretch"):
            navigation.go("log", like=episode.id)
        _attachments(book, episode)
        links.side_list(book, episode)


def _addenda(book: Book, episode: Episode) -> None:
    draw.heading(_("Later thoughts"))
    for addendum in episode.addenda:
        draw.html(
            draw.paragraph(common.joined(parse_day(addendum.at), addendum.by), "note"), draw.paragraph(addendum.text)
        )
    typed = draft(f"addendum:{episode.id}")
    hint = _("It is dated, and leaves the original as it is.")
    text = inputs.area(typed, "addenda", _("Add an addendum"), placeholder=hint, height=68)
    typed.show_other_problems()
    if st.button(_("Add"), key="addendum"):
        with typed.saving():
            decisions.add_addendum(book, episode.id, text)
        session.done(_("Saved."))


def _attachments(book: Book, episode: Episode) -> None:
    for name in episode.attachments:
        if not (path := attaching.attachment_path(book, name)):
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
    typed = draft(f"attach:{episode.id}")
    with st.popover(_("Attach a file"), icon=":material/add:", width="stretch"):
        upload = st.file_uploader(_("An image or a PDF file"), key=typed.key("file"), max_upload_size=20)
        if upload and st.button(_("Attach"), type="primary"):
            with typed.saving():
                attaching.attach(book, episode.id, upload.name, upload.getvalue())
            session.done(_("Saved."))
    typed.show_other_problems()


def _picture(path: Path) -> None:
    if path.suffix in (".png", ".jpg", ".gif", ".webp"):
        try:
            st.image(path.read_bytes())
        except Exception:  # noqa: BLE001 - an image library fails in many ways on a damaged file
            draw.note(_("This image cannot be shown."))


def _settle(book: Book, stored: Stored[Episode]) -> None:
    episode = stored.record
    form = RecordForm(book, Episode, draft(f"settle:{episode.id}"), stored)
    draw.facts([(_("Decision"), episode.narrative.decision), (_("Claim"), original(episode).forecast.claim)])
    decision_form.outcome(form, episode)
    decision_form.reflection(form)
    decision_form.afterthoughts(form)
    save_button(form.draft, stored, lambda version: editing.edit(book, stored.path, form.changes, version=version))


def _edit(book: Book, stored: Stored[Episode]) -> None:
    episode = stored.record
    form = RecordForm(book, Episode, draft(f"edit:{episode.id}"), stored)
    if episode.status == "draft":
        draw.facts([(_("Position"), episode_story.position(episode))])
    decision_form.essentials(form)
    form.field("tags")
    decision_form.particulars(form, episode.day)
    with decision_form.fold(form, _("Date, links, notes and status"), "timestamp", "status"):
        decision_form.filing(form)
        form.row("author", "status")
        form.field("attachments", height=68)
    reason = decision_form.reason(form, frozen=is_frozen(episode, book.now()))
    changes = {"status": "active", **form.changes} if episode.status == "draft" else form.changes
    save_button(
        form.draft, stored, lambda version: editing.edit(book, stored.path, changes, reason=reason, version=version)
    )
