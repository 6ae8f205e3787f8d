"""Widgets that keep their value in a draft. Each returns the value now in force."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any

import streamlit as st

from rhymebook.i18n import _, language, ngettext, sentences
from rhymebook.model.values import split_labels
from rhymebook.storage.team_roles import may_write
from rhymebook.tags import Vocabulary
from rhymebook.ui import draw
from rhymebook.ui.choices import Shortlist
from rhymebook.ui.choices import tags as every_tag
from rhymebook.ui.drafts import Draft, Upload

EARLIEST, LATEST = date(1800, 1, 1), date(2200, 1, 1)
MOST_NAMED = 10  # uploaded files; more are only counted


def line(draft: Draft, name: str, label: str, default: str = "", **options: Any) -> str:
    st.text_input(label, draft.typed.get(name, default), **options | draft.widget(name, default))
    return str(_now(draft, name, default))


def area(draft: Draft, name: str, label: str, default: str = "", **options: Any) -> str:
    st.text_area(label, draft.typed.get(name, default), **{"height": 90, **options} | draft.widget(name, default))
    return str(_now(draft, name, default))


def day(draft: Draft, name: str, label: str, default: date | None = None, **options: Any) -> date | None:
    value = draft.typed.get(name, default)
    bounds = min(EARLIEST, value or EARLIEST), max(LATEST, value or LATEST)
    st.date_input(label, value, bounds[0], bounds[1], format="YYYY-MM-DD", **options | draft.widget(name, default))
    chosen: date | None = _now(draft, name, default)
    return chosen


def count(draft: Draft, name: str, label: str, default: int, lowest: int, highest: int, **options: Any) -> int:
    st.number_input(label, lowest, highest, draft.typed.get(name, default), **options | draft.widget(name, default))
    return int(_now(draft, name, default))


def toggle(draft: Draft, name: str, label: str, default: bool = False, **options: Any) -> bool:
    st.toggle(label, draft.typed.get(name, default), **options | draft.widget(name, default))
    return bool(_now(draft, name, default))


def tick(draft: Draft, name: str, label: str, default: bool = False) -> bool:
    st.checkbox(label, draft.typed.get(name, default), **draft.widget(name, default))
    return bool(_now(draft, name, default))


def segments(
    draft: Draft, name: str, label: str, choices: Mapping[Any, str], default: Any = None, **options: Any
) -> Any:
    """A few choices side by side. Their names are Markdown, so they are ours or have been through `draw.label`."""
    value = draft.typed.get(name, default)
    tie = draft.widget(name, default)
    st.segmented_control(
        label,
        list(choices),
        default=value if value in choices else None,
        format_func=choices.__getitem__,
        wrap=True,
        **options | tie,
    )
    return _now(draft, name, default)


def one(draft: Draft, name: str, label: str, choices: Mapping[Any, str], default: Any = None, **options: Any) -> Any:
    value = draft.typed.get(name, default)
    keys = list(dict.fromkeys([*choices, *([] if value is None else [value])]))
    # Streamlit offers to clear a box only if it starts empty.
    index, tie = None if value is None else keys.index(value), draft.widget(name, default)
    if default is None and tie["key"] not in st.session_state:
        st.session_state[tie["key"]] = value
    options = {"placeholder": _("Choose"), **options}
    st.selectbox(label, keys, None if default is None else index, format_func=_namer(choices), **options | tie)
    _own_up(choices, options)
    return _now(draft, name, default)


def several(
    draft: Draft, name: str, label: str, choices: Mapping[str, str], default: Sequence[str] = (), **options: Any
) -> list[str]:
    _multiselect(label, choices, draft.typed.get(name, list(default)), **options | draft.widget(name, default))
    _own_up(choices, options)
    return list(_now(draft, name, default))


def tags(
    draft: Draft, name: str, label: str, vocabulary: Vocabulary, found: Sequence[str] = (), **options: Any
) -> list[str]:
    """The tags `found` in a text, as the user has amended them. Their amendments last as the text changes."""
    added, struck = draft.typed.get(name, ((), ()))
    chosen = list(dict.fromkeys([*(tag for tag in found if tag not in struck), *added]))

    def amendments(picked: list[str]) -> tuple[list[str], list[str]]:
        now = [
            tag if tag in chosen or tag in vocabulary.tags else _known_or_as_typed(tag, vocabulary)
            for tag in split_labels(picked)
        ]
        return [tag for tag in now if tag in added or tag not in found], [
            tag for tag in {*struck, *found} if tag not in now
        ]

    names = every_tag(vocabulary) | {tag: vocabulary.label(tag, language()) for tag in chosen}
    _multiselect(label, names, chosen, accept_new_options=True, **options | draft.widget(name, found, amendments))
    draft.show_problems(name)
    return chosen


def upload(draft: Draft, name: str, label: str, **options: Any) -> Upload | None:
    """The file that was last uploaded here. It stays while the user visits other pages."""
    return next(iter(_uploader(draft, name, label, False, options)), None)


def uploads(draft: Draft, name: str, label: str, **options: Any) -> dict[str, bytes]:
    """The files uploaded here, by name. Pasted screenshots often share one, so a repeated name is numbered."""
    files: dict[str, bytes] = {}
    for number, file in enumerate(_uploader(draft, name, label, True, options), 1):
        stem, dot, suffix = file.name.rpartition(".")
        files[f"{stem} ({number}){dot}{suffix}" if file.name in files else file.name] = file.data
    return files


def _uploader(draft: Draft, name: str, label: str, many: bool, options: Mapping[str, Any]) -> list[Upload]:
    """Streamlit's box cannot be filled again, so it hands its files to the draft and begins anew."""
    held = [file for file in draft.uploads if file.field == name]
    key = draft.key(f"{name}:{hash(tuple(file.id for file in held))}")

    def change(added: Sequence[Upload], removed: Sequence[Upload]) -> None:
        draft.uploads = [*(file for file in draft.uploads if file not in removed), *added]
        draft.problems = [problem for problem in draft.problems if problem.field != name]
        draft.store()

    def take() -> None:
        given = st.session_state[key]
        files = given if many else [given] if given else []
        added = [Upload(secrets.token_hex(8), name, file.name, file.getvalue()) for file in files]
        change(added, [] if options["accept_multiple_files"] is True else held)  # One file, or a folder, replaces.

    options = {"accept_multiple_files": many, **options}
    st.file_uploader(label, key=key, on_change=take, disabled=not may_write(), **options)
    for files in [held] if len(held) > MOST_NAMED else [[file] for file in held]:
        with draw.row():
            words = files[0].name if len(files) == 1 else ngettext("{count} file", "{count} files", len(files))
            draw.html(draw.chips([words], "good"))
            st.button(_("Remove"), key=f"upload:{files[0].id}", type="tertiary", on_click=change, args=([], files))
    draft.show_problems(name)
    return held


def _known_or_as_typed(typed: str, vocabulary: Vocabulary) -> str:
    return tag if (tag := vocabulary.resolve(typed)) in vocabulary.tags else typed


def _multiselect(label: str, choices: Mapping[str, str], value: Sequence[str], **options: Any) -> None:
    options = {"placeholder": _("Choose"), "select_all": False, "wrap": True, **options}
    st.multiselect(label, list(dict.fromkeys([*choices, *value])), value, format_func=_namer(choices), **options)


def _own_up(choices: Mapping[Any, str], options: Mapping[str, Any]) -> None:
    """Say so where a list has been cut short."""
    if isinstance(choices, Shortlist) and choices.total > len(choices):
        cut = _("The first {shown} of {count} are shown.", shown=len(choices), count=choices.total)
        draw.note(sentences(cut, _("For another, type its id.") if options.get("accept_new_options") else ""))


def _namer(choices: Mapping[Any, str]) -> Callable[[Any], str]:
    return lambda key: draw.sendable(choices.get(key, str(key)))


def _now(draft: Draft, name: str, default: Any) -> Any:
    draft.show_problems(name)
    return draft.typed.get(name, default)
