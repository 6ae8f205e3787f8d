"""One call for many clients: gathering them, and what each of them did."""

import streamlit as st

from rhymebook.i18n import _, ngettext
from rhymebook.journal import groups
from rhymebook.model.episode import RESPONSES, Episode
from rhymebook.model.values import link_key
from rhymebook.reports import phrases
from rhymebook.ui import draw, inputs, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import draft
from rhymebook.ui.forms import RecordForm
from rhymebook.ui.widgets import common


def gather(form: RecordForm, chosen: list[str], instruments: list[str]) -> None:
    """Buttons that add a saved group, or everyone who holds the instruments, to the `chosen`; and saving those."""
    book = form.book
    offers = {name: groups.members(book, name) for name in book.settings.groups}
    if instruments:
        offers = {_("Everyone who holds it"): groups.holders(book, instruments), **offers}
    with st.container(horizontal=True, gap="xsmall"):
        for name, found in offers.items():
            if found.clients:
                label = draw.label(phrases.with_aside(name, str(len(found.clients))))
                values = {"clients": list(dict.fromkeys([*chosen, *found.clients]))}
                key = form.draft.key(f"gather:{name}")
                st.button(label, key=key, icon=":material/group_add:", on_click=form.draft.fill, args=(values,))
        if len(chosen) > 1 or book.settings.groups:
            with st.popover(_("Groups"), type="tertiary"):
                _keep(form, chosen)
    for note in {found.note for found in offers.values() if set(found.clients) <= set(chosen)}:
        draw.note(note)


def _keep(form: RecordForm, chosen: list[str]) -> None:
    if len(chosen) > 1:
        typed = draft("group").for_writing()
        label = ngettext("A name for this client", "A name for these {count} clients", len(chosen))
        name = inputs.line(typed, "group", label)
        typed.show_other_problems()
        if write_button(_("Save the group")):
            with typed.saving():
                groups.save_group(form.book, name, chosen)
            session.done(_("Saved."))
    for name in form.book.settings.groups:
        if write_button(draw.label(_("Remove the group “{name}”", name=name)), type="tertiary"):
            groups.save_group(form.book, name, [])
            session.done(_("Deleted."))


def responses(form: RecordForm, episode: Episode) -> None:
    """A choice for each client. It starts from the response that stands for all, if there is one."""
    for_all = form.field("outcome.client_action", label=_("What the clients did, unless it says otherwise below"))
    is_short = len(episode.clients) <= common.MOST_CLIENTS
    with st.expander(_("What each client did"), expanded=is_short or bool(episode.outcome.responses)):
        for client in common.each(episode.clients, draft(f"responses:{episode.id}")):
            _response(form, episode, client, for_all)


def _response(form: RecordForm, episode: Episode, client: str, for_all: str | None) -> None:
    catalog, choices = form.book.catalog, {response: phrases.choice(response) for response in RESPONSES}
    row = catalog.find(client)
    names = catalog.roster.own_names(row.id) if row else {link_key(client)}
    key = next((name for name in episode.outcome.responses if link_key(name) in names), client)
    field, label = f"outcome.responses.{key}", phrases.with_aside(row.title, row.id) if row else client
    given = inputs.segments(form.draft, field, draw.label(label), choices, episode.outcome.responses.get(key, for_all))
    if field in form.draft.typed:
        form.changes[field] = given
