"""What a user has typed into a form. It outlives a rerun, a failed save, another page and a change of language.

Streamlit forgets a widget that leaves the screen or changes its options, so the values are kept here instead.
A form that writes is also kept on disk until it is saved, so it outlives its tab and the app.
"""

import hashlib
import re
import secrets
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Any
from weakref import WeakValueDictionary

import streamlit as st

from rhymebook.errors import Problem, RhymebookError
from rhymebook.i18n import _, language
from rhymebook.journal.unsaved import Slot
from rhymebook.storage.team_roles import may_write
from rhymebook.ui import draw, session

_COMMAND_LINE_HINT = re.compile(r" ?[(（]--[a-z-]+[)）]")  # as in "Give a reason (--reason)"
_PLAIN = (str, int, float, list, tuple, type(None))

_by_widget: WeakValueDictionary[str, "Draft"] = WeakValueDictionary()


@dataclass(frozen=True)
class Upload:
    id: str
    field: str
    name: str
    data: bytes


@dataclass(eq=False)
class Draft:
    name: str
    typed: dict[str, Any] = field(default_factory=dict)
    uploads: list[Upload] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    base: dict[str, Any] = field(default_factory=dict)  # what the record's fields held when typing began
    clashes: dict[str, Any] = field(default_factory=dict)  # what another has since put where the user typed
    writes: bool = False
    is_resumed: bool = False  # from a tab that was closed
    _generation: int = 0
    _forgotten: Counter[str] = field(default_factory=Counter)
    _placed: set[Problem] = field(default_factory=set)
    _secret: str = field(default_factory=secrets.token_hex)
    _fields: dict[str, str] = field(default_factory=dict)  # by the keys of their widgets
    _unsent: dict[str, str] = field(default_factory=dict)
    _sift: Callable[[str], str] = str
    _slot: Slot | None = None
    _stored: dict[str, Any] | None = None
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def widget(
        self, name: str, default: object = None, convert: Callable[[Any], Any] = lambda value: value
    ) -> dict[str, Any]:
        """The options that tie a widget to this draft. An untouched widget follows its default."""
        key = f"{self.name}:{name}:{language()}:{self._generation}.{self._forgotten[name]}:{default!r}"
        if self.writes:  # `chrome.js` knows such a field by this key, which nobody else can guess.
            key = "kept-" + hashlib.sha256((self._secret + key).encode()).hexdigest()[:32]
            _by_widget[key], self._fields[key] = self, name

        def keep() -> None:
            self.typed[name] = convert(st.session_state[key])
            self.problems = [problem for problem in self.problems if not _is_about(problem, name)]
            self._unsent.pop(name, None)
            self.store()

        return {"key": key, "on_change": keep, **({"disabled": True} if self.writes and not may_write() else {})}

    def key(self, name: str) -> str:
        """For a widget whose value Streamlit keeps itself, until the draft is cleared."""
        return f"{self.name}:{name}:{self._generation}"

    def fill(self, values: Mapping[str, Any]) -> None:
        self.typed.update(values)
        self._unsent = {name: text for name, text in self._unsent.items() if name not in values}
        self._generation += 1
        self.store()

    def forget(self, *names: str) -> None:
        """Let these fields follow their defaults again. The other widgets stay, with any typing or click under way."""
        for name in names:
            if name in self.typed:
                del self.typed[name]
                self._forgotten[name] += 1
        self.store()

    def clear(self) -> None:
        self.typed, self.uploads, self.problems, self.base, self.is_resumed = {}, [], [], {}, False
        self._fields, self._unsent = {}, {}
        self._generation += 1
        self.store()

    def has_problem(self, *prefixes: str) -> bool:
        return any(_is_about(problem, prefix) for problem in self.problems for prefix in prefixes)

    def show_problems(self, name: str) -> None:
        for problem in self.problems:
            if _is_about(problem, name):
                draw.alert(_COMMAND_LINE_HINT.sub("", problem.message), "bad")
                self._placed.add(problem)

    def show_other_problems(self) -> None:
        """What stands above a form's button: the problems that no field has shown, and that its text is old."""
        draw.problems(problem for problem in self.problems if problem not in self._placed)
        if self.is_resumed:
            with draw.row():
                draw.alert(_("You began this earlier, and it is not saved yet."), "warn")
                st.button(_("Discard it"), key=self.key("resumed"), type="tertiary", on_click=self.clear)

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Clear the draft if the block succeeds; otherwise draw the page again with each problem by its field."""
        try:
            yield
        except RhymebookError as error:
            self.problems = list(error.problems)
            st.rerun()
        self.clear()

    def for_writing(self, sift: Callable[[str], str] = str) -> "Draft":
        """This draft as a form that writes: dead for a reader, and for a writer kept on disk, each text sifted."""
        self.writes, self._sift = True, sift
        if not may_write():
            return self
        self._slot = self._slot or session.slot(self.name)
        if self._stored and not self._slot.folder.exists():  # It was purged, or another tab has taken it over.
            self.clear()
        if not (self.typed or self.uploads or self._stored) and (left := self._slot.take_over(session.is_other_tab)):
            self._resume(*left)
        self.store()
        return self

    def store(self) -> None:
        """Keep a form that holds any text or file. If the disk refuses, it is still here in the tab."""
        if not self._slot:
            return
        with self._lock, suppress(RhymebookError):
            content = self._content()
            if content and content != self._stored and (not self._stored or self._slot.folder.exists()):
                self._slot.put(content, {upload.id: upload.data for upload in self.uploads})
                self._stored = content
            elif self._stored and not content:
                self._slot.empty()
                self._stored = None

    def _content(self) -> dict[str, Any] | None:
        typed = self.typed | self._unsent
        typed |= {name: self._sift(value) for name, value in typed.items() if isinstance(value, str)}
        if not (self.uploads or any(isinstance(value, str) and value.strip() for value in typed.values())):
            return None
        return {
            "typed": {name: value for name, value in typed.items() if isinstance(value, _PLAIN)},
            "days": {name: value.isoformat() for name, value in typed.items() if type(value) is date},
            "base": {name: self.base[name] for name in typed.keys() & self.base.keys()},
            "uploads": [[upload.id, upload.field, upload.name] for upload in self.uploads],
        }

    def _resume(self, content: dict[str, Any], files: Mapping[str, bytes]) -> None:
        self.uploads = [Upload(id_, place, name, files[id_]) for id_, place, name in content["uploads"] if id_ in files]
        self.base, self.is_resumed = content["base"], True
        self.fill(content["typed"] | {name: date.fromisoformat(day) for name, day in content["days"].items()})


def draft(name: str) -> Draft:
    """This tab's draft of that name. A form that writes adds `.for_writing()`, as `RecordForm` does for its own."""
    found: Draft = st.session_state.setdefault(f"draft:{name}", Draft(name))
    found._placed = set()
    return found


def keep_unsent(key: str, text: str) -> None:
    """Keep the text of a field that still has the cursor: Streamlit hears of it only once the cursor leaves."""
    found = _by_widget.get(key)
    if found and (name := found._fields.get(key)):
        found._unsent[name] = text
        found.store()


def _is_about(problem: Problem, name: str) -> bool:
    return f"{problem.field}.".startswith(f"{name}.")
