"""A form for any record, each field with the widget that its shape calls for, and saving it."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

import streamlit as st

from rhymebook.i18n import _, listed, sentences
from rhymebook.index.book import Book
from rhymebook.journal.edit import BODY
from rhymebook.journal.merging import merged_items, merged_text
from rhymebook.model.base import Section
from rhymebook.model.event import REGIONS, TYPES
from rhymebook.model.fields import dig, pruned
from rhymebook.model.shape import Shape, shape_of
from rhymebook.model.values import Form, parse_day, split_labels, table_of
from rhymebook.reports import phrases
from rhymebook.storage.records import Stored
from rhymebook.ui import choices, draw, inputs, session
from rhymebook.ui.buttons import write_button
from rhymebook.ui.drafts import Draft

_TAGS = ("tags", "hindsight_tags", "affected_sectors")
_LINKED_KINDS = {
    **dict.fromkeys(("events", "similar_events", "caused_by"), "event"),
    **dict.fromkeys(("follows", "suggested_from", "episodes"), "episode"),
    **dict.fromkeys(("supports", "contradicts"), "pattern"),
    "clients": "client",
}
_LEVELS = {f"R{step}": f"R{step}" for step in range(1, 6)}
_USUAL_VALUES: dict[str, Mapping[str, str]] = {"type": TYPES, "region": REGIONS, "product_risk": _LEVELS}
_GOES_ON = "    "  # starts the further lines of one item in a list


class RecordForm:
    """`changes` holds each field drawn so far whose value is not the stored one, ready for `editing`.

    Once typing has begun, the widgets stay as they were drawn. What an editor or a colleague changes in the file
    meanwhile is shown under its field, and joined with what was typed.
    """

    def __init__(
        self,
        book: Book,
        model: type[Section],
        draft: Draft,
        stored: Stored[Any] | None = None,
        *,
        saved: Mapping[str, Any] | None = None,
    ) -> None:
        self.book, self.draft, self.shape = book, draft.for_writing(), shape_of(model)
        self.changes: dict[str, Any] = {}
        self._saved = {**stored.record.as_json(), BODY: stored.body} if stored else saved or {}
        draft.clashes = {}
        if not draft.typed:
            draft.base = {}

    @staticmethod
    def as_typed(model: type[Section], fields: Mapping[str, Any]) -> dict[str, Any]:
        """Dotted fields as a draft holds them, as if the user had typed them."""
        typed = {
            name: _as_text(value, shape_of(model).at(tuple(name.split("."))).form) for name, value in fields.items()
        }
        typed |= {name: value for name, value in fields.items() if name.rpartition(".")[2] in _LINKED_KINDS}
        return typed | {name: (value, ()) for name, value in fields.items() if name in _TAGS}

    def fields(self, *names: str) -> None:
        for name in names:
            self.field(name)

    def row(self, *names: str) -> None:
        for column, name in zip(st.columns(len(names)), names, strict=True):
            with column:
                self.field(name)

    def section(self, name: str, *, columns: int = 1) -> None:
        """Every field of a section, less the writer's own stamp."""
        names = [f"{name}.{leaf}" for leaf in self.shape.at((name,)).fields if leaf != "recorded_at"]
        for start in range(0, len(names), columns):
            self.row(*names[start : start + columns])

    def field(self, name: str, suggested: Any = None, *, label: str = "", **options: Any) -> Any:
        """Draw one field. A `suggested` value stands in an empty field until the user touches it."""
        path = tuple(name.split("."))
        shape = Shape(Form.PROSE, _("Notes")) if name == BODY else self.shape.at(path)
        saved = dig(self._saved, path)
        base = self.draft.base.setdefault(name, saved)
        options = {"help": _(shape.description) if shape.description else None, **options}
        default = suggested if base is None else base
        value = self._widget(name, shape, label or _(shape.title), default, options)
        if base != saved:
            self._join(name, shape, base, value, saved)
        elif name in self.draft.typed or default != saved:
            self.changes[name] = value
        return value

    def _join(self, name: str, shape: Shape, base: Any, mine: Any, theirs: Any) -> None:
        """Note the change to a field that someone else has changed too, and show theirs."""
        before, typed, now = (_as_text(pruned(value), shape.form) for value in (base, mine, theirs))
        if name in self.draft.typed and typed not in (before, now):
            joined = _merged(shape.form, base, mine, theirs)
            self.changes[name] = mine if joined is None else joined
            if joined is None:
                self.draft.clashes[name] = theirs
        if isinstance(theirs, str | int):
            now = _few_choices(name, shape).get(theirs, now)
        heading = _("Changed in the file while you were writing:")
        if name not in self.draft.clashes:
            heading = _("Changed in the file while you were writing, and kept when you save:")
        draw.alert(f"{heading}\n{now or _('Removed')}", "bad" if name in self.draft.clashes else "warn")

    def _widget(self, name: str, shape: Shape, label: str, default: Any, options: dict[str, Any]) -> Any:
        draft, leaf = self.draft, name.rpartition(".")[2]
        if name in _TAGS:
            return inputs.tags(draft, name, label, self.book.vocabulary, default or [], **options)
        if leaf in _LINKED_KINDS:
            offered = choices.records(self.book, _LINKED_KINDS[leaf])
            return inputs.several(draft, name, label, offered, default or [], accept_new_options=True, **options)
        if name in _USUAL_VALUES:
            usual = choices.translated(_USUAL_VALUES[name])
            return inputs.one(draft, name, label, usual, default, accept_new_options=True, **options)
        if few := _few_choices(leaf, shape):
            return inputs.segments(draft, name, label, few, default, **options)
        if shape.form in (Form.DAY, Form.MOMENT):
            first = parse_day(default) if default else None
            chosen: date | None = inputs.day(draft, name, label, first, **options)
            return default if chosen == first else chosen  # The same day keeps its time.
        return self._text_widget(name, shape.form, label, _as_text(default, shape.form), options)

    def _text_widget(self, name: str, form: Form, label: str, default: str, options: dict[str, Any]) -> Any:
        if form is Form.TEXTS:
            options = {"placeholder": _("One on each line"), **options}
            items = re.split(rf"\n(?!{_GOES_ON})", inputs.area(self.draft, name, label, default, **options))
            return [item.replace(f"\n{_GOES_ON}", "\n") for item in items]
        if form is Form.TABLE:
            options = {"placeholder": _("One on each line, as name: text"), **options}
            return table_of(inputs.area(self.draft, name, label, default, **options).splitlines())
        widget = inputs.area if form is Form.PROSE or "\n" in default else inputs.line
        typed = widget(self.draft, name, label, default, **options)
        return re.split(r"[,，\s]+", typed) if form is Form.NUMBERS else typed


def _merged(form: Form, base: Any, mine: Any, theirs: Any) -> Any:
    """The value that holds the changes of both; None where there can be only one."""
    if form in (Form.TEXTS, Form.LABELS, Form.LINKS):
        items = split_labels(mine) if isinstance(mine, str) else mine
        return merged_items(base or [], pruned(items) or [], theirs or [])
    return merged_text(base or "", mine, theirs or "") if form is Form.PROSE else None


def _few_choices(leaf: str, shape: Shape) -> dict[Any, str]:
    if leaf == "process_grade":
        return {grade: str(grade) for grade in range(1, 6)}
    if shape.form is Form.FLAG:
        return {True: _("Yes"), False: _("No")}
    return {value: phrases.choice(value) for value in shape.choices}


def _as_text(value: Any, form: Form) -> str:
    if isinstance(value, Mapping):
        return "\n".join(f"{name}: {text}" for name, text in value.items())
    if form is Form.TEXTS and value:
        return "\n".join(item.replace("\n", f"\n{_GOES_ON}") for item in value)
    if isinstance(value, list):
        return listed(value) if form is Form.LABELS else ", ".join(map(str, value))
    return "" if value is None else str(value)


def reason_if_asked(draft: Draft) -> str | None:
    """A box for a reason, from the time that a save is refused for the lack of one."""
    if any(problem.code == "frozen" for problem in draft.problems):
        draft.typed.setdefault("reason", "")
    return inputs.line(draft, "reason", _("Reason for the change")) if "reason" in draft.typed else None


def save_button(draft: Draft, stored: Stored[Any], write: Callable[[str | None], object], label: str = "") -> None:
    """`write` gets the version with which the form was joined. A click made before a clash was shown is void."""
    if draft.clashes:
        warning = _("Someone changed the same field while you were writing, so nothing is saved yet.")
        draw.alert(sentences(warning, _("If you save yours, theirs stays in the record's history.")), "bad")
        label = _("Save my changes over it")
    draft.show_other_problems()
    with st.container(horizontal=True):
        if write_button(
            label or _("Save"), draft.key(f"save:{draft.clashes}"), type="primary", icon=":material/check:"
        ):
            with draft.saving():
                write(stored.version)
            session.done(_("Saved."))
        if draft.typed and not draft.is_resumed:
            st.button(_("Discard changes"), type="tertiary", key=draft.key("discard"), on_click=draft.clear)
