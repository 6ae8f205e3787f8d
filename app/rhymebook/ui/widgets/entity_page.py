"""One entity: its names, its relations, and the decisions and events that name it."""

import streamlit as st
from markupsafe import Markup

from rhymebook.i18n import N_, _, ngettext
from rhymebook.index.book import Book
from rhymebook.journal import entities
from rhymebook.model.entity import RELATIONS, Entity
from rhymebook.storage.records import Stored
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import choices, draw, inputs, navigation, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import draft
from rhymebook.ui.forms import RecordForm
from rhymebook.ui.widgets import common, links, record_frame

_KINDS = {
    "company": N_("Company"),
    "fund": N_("Fund"),
    "index": N_("Index"),
    "commodity": N_("Commodity"),
    "institution": N_("Institution"),
}
# If B is A's supplier, then A is B's customer.
_CONVERSES = {
    "supplier": "customer",
    "customer": "supplier",
    "competitor": "competitor",
    "parent": "subsidiary",
    "subsidiary": "parent",
}


def show(book: Book, stored: Stored[Entity]) -> None:
    draw.title(stored.record.name, stored.record.id)
    record_frame.show(book, stored, {"read": (_("Read"), _read), "edit": (_("Edit"), record_frame.editor(fields))})


def create(book: Book) -> None:
    record_frame.creator(book, Entity, _("Add an entity"), fields)


def fields(form: RecordForm) -> None:
    form.row("name", "kind")
    form.field("aliases", placeholder="AAPL, 苹果")
    form.field("body")


def badges(entity: Entity) -> Markup:
    kind = entity.entity_kind or ""
    return draw.chips([_(_KINDS[kind.lower()]) if kind.lower() in _KINDS else kind], "good") + draw.chips(
        entity.aliases
    )


def _read(book: Book, stored: Stored[Entity]) -> None:
    entity = stored.record
    main, side = st.columns([3, 2], gap="large")
    with main:
        draw.html(badges(entity))
        draw.body(stored.body)
        _timeline(book, entity)
    with side:
        draw.heading(_("Relations"))
        _relations(book, entity)
        if may_write():
            _new_relation(book, entity)
        links.side_list(book, entity)


def _timeline(book: Book, entity: Entity) -> None:
    draw.heading(_("Timeline"))
    rows = kept(entities.timeline, book, entity)
    if not rows:
        draw.note(_("No decision or event names it yet. Add the names that your records use under Edit."))
        return
    draw.note(ngettext("{count} record names it", "{count} records name it", len(rows)))
    with common.page(rows, draft(f"timeline:{entity.id}")) as shown:
        titles = book.titles(shown)
        for row in shown:
            common.entry(row.id, titles[row.id], common.joined(row.date, _(links.KIND_NAMES[row.kind])))


def _relations(book: Book, entity: Entity) -> None:
    found = kept(entities.relations, book, entity)
    draw.note("" if found else _("None yet"))
    for place, related in enumerate(common.each(found, draft(f"relations:{entity.id}"))):
        with draw.row(border=True):
            with st.container(gap="xxsmall"):
                draw.note(_relation_name(related))
                if isinstance(related.other, str):
                    draw.text(related.other)
                else:
                    navigation.link(related.other.id, related.other.name)
            key = f"unrelate:{entity.id}:{place}:{related.type}:{getattr(related.other, 'id', related.other)}"
            if write_button(_("Remove"), type="tertiary", key=key):
                entities.unrelate(book, entity.id, related)
                session.done(_("Saved."))


def _relation_name(related: entities.Related) -> str:
    """What the other entity is to this one."""
    kind = related.type.lower()
    if kind in RELATIONS:
        return _(RELATIONS[_CONVERSES[kind] if related.is_inverse else kind])
    return _("Has this as its {relation}", relation=related.type) if related.is_inverse else related.type


def _new_relation(book: Book, entity: Entity) -> None:
    form = draft(f"relation:{entity.id}")
    known = [(other.id, other.name) for other in kept(entities.matching, book) if other.id != entity.id]
    others = choices.Shortlist(known, len(known))
    with st.expander(_("Add a relation"), key=f"relate:{entity.id}"):
        to = inputs.one(form, "to", _("Entity"), others, accept_new_options=True)
        label = draw.label(_("What it is to {name}", name=entity.name))
        kind = inputs.one(form, "type", label, choices.translated(RELATIONS), accept_new_options=True)
        form.show_other_problems()
        if write_button(_("Add"), icon=":material/add:", key=form.key("add")):
            with form.saving():
                entities.relate(book, entity.id, kind or "", to or "")
            session.done(_("Saved."))
