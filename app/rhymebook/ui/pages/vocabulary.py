"""The vocabulary: look through it, add to it, and see what it does not know."""

import streamlit as st

from rhymebook.i18n import _, language, listed, ngettext
from rhymebook.journal import own_tags
from rhymebook.reports import phrases
from rhymebook.reports.document import Table
from rhymebook.storage.team_roles import may_write
from rhymebook.tags import Tag
from rhymebook.text import fold
from rhymebook.ui import choices, draw, inputs, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.cache import kept
from rhymebook.ui.drafts import draft
from rhymebook.ui.widgets import common

book, view = session.book(), draft("vocabulary")
vocabulary = book.vocabulary
names = choices.tags(vocabulary)
facets = choices.translated(phrases.FACET_NAMES)


def browse() -> None:
    words = fold(inputs.line(view, "find", _("Find a tag by any of its names"), placeholder="Fed put, 钱荒"))
    if words:
        tags = [
            tag
            for tag in vocabulary.tags.values()
            if any(words in fold(name) for name in (tag.id, tag.en, tag.zh, *tag.aliases))
        ]
    else:
        facet = inputs.segments(
            view, "facet", _("Facet"), facets, "policy", required=True, label_visibility="collapsed"
        )
        tags = [tag for tag in vocabulary.tags.values() if tag.facet == facet]
    draw.note(_("{shown} of {count} tags", shown=len(tags), count=len(vocabulary.tags)))
    common.table(Table([_("Tag"), _("Broader"), _("Opposite"), _("Also written as")], [row(tag) for tag in tags]))


def row(tag: Tag) -> list[str]:
    both = [tag.zh, tag.en] if language() == "zh" else [tag.en, tag.zh]
    return [
        "\n".join(filter(None, both)) or tag.id,
        names.get(tag.broader or "", ""),
        names.get(tag.opposite or "", ""),
        listed(tag.aliases),
    ]


def alias_form() -> None:
    form = draft("alias").for_writing()
    draw.heading(_("Another name for a tag"), 3)
    aliases = inputs.line(form, "aliases", _("Your words"), placeholder=_("Separate several with commas"))
    tag = inputs.one(form, "tag", _("Stand for"), names)
    form.show_other_problems()
    if write_button(_("Add the alias"), type="primary"):
        with form.saving():
            own_tags.add_aliases(book, tag, aliases)
        session.done(_("Saved."))


def tag_form() -> None:
    form = draft("tag").for_writing()
    draw.heading(_("A new tag"), 3)
    fields = {
        "en": inputs.line(form, "en", _("English name")),
        "zh": inputs.line(form, "zh", _("Chinese name")),
        "aliases": inputs.line(form, "aliases", _("Aliases"), placeholder=_("Separate several with commas")),
        "facet": inputs.one(form, "facet", _("Facet"), facets),
        "broader": inputs.one(form, "broader", _("Broader"), names),
        "opposite": inputs.one(form, "opposite", _("Opposite"), names),
    }
    form.show_other_problems()
    if write_button(_("Add the tag"), type="primary"):
        with form.saving():
            own_tags.add_tag(book, fields)
        session.done(_("Saved."))


def removal(tag_id: str, aliases: list[str]) -> None:
    with st.popover(_("Remove"), key=f"removal:{tag_id}", type="tertiary"):
        if own_tags.is_own(tag_id):
            draw.text(_("Remove your tag “{tag}”, with its aliases?", tag=names[tag_id]))
        else:
            draw.text(_("Remove your words for “{tag}”: {aliases}?", tag=names[tag_id], aliases=listed(aliases)))
        draw.note(_("Records keep their words, which then match only as typed."))
        if write_button(_("Yes, remove"), f"remove:{tag_id}", type="primary"):
            own_tags.remove(book, tag_id)
            session.done(_("Removed."))


def own() -> None:
    left, right = st.columns(2, gap="large")
    with left:
        alias_form()
        for tag in common.each(own_tags.own_tags(book), view, "own"):
            with draw.row(border=True):
                draw.html(draw.chips([names[tag["id"]]], "good"), listed(tag.get("aliases", [])))
                if may_write():
                    removal(tag["id"], tag.get("aliases", []))
    with right:
        tag_form()


def teach(form: str, values: dict[str, str]) -> None:
    draft(form).fill(values)
    view.fill({"mode": "own"})


def unknown() -> None:
    found = kept(own_tags.unknown_tags, book)
    if not found:
        draw.alert(_("The vocabulary knows every tag in your records."), "good")
        return
    draw.note(_("These match only as typed. Give one a meaning, and it will match across languages and wordings."))
    for tag, count in common.each(found, view):
        with draw.row(border=True):
            draw.html(draw.chips([tag], "warn"), ngettext("{count} record", "{count} records", count))
            if not may_write():
                continue
            st.button(_("Make it an alias"), key=f"alias:{tag}", on_click=teach, args=("alias", {"aliases": tag}))
            st.button(
                _("Make it a tag"),
                key=f"tag:{tag}",
                on_click=teach,
                args=("tag", {"en" if tag.isascii() else "zh": tag}),
            )


draw.title(_("Vocabulary"), _("The tags that recall compares. Each has one meaning and many names, in both languages."))
pages = {"browse": browse, "own": own, "unknown": unknown}
pages[
    common.modes(
        view, {"browse": _("All tags"), "own": _("My tags and aliases"), "unknown": _("Unknown in my journal")}
    )
]()
