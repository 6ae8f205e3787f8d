"""Showing text. Streamlit's Markdown would mangle users' words and fetch their images, so all text passes here.

A `str` is always text. Only a `Markup` is HTML, and filling one escapes its arguments.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

import streamlit as st
from markdown_it import MarkdownIt
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from rhymebook.errors import Problem
from rhymebook.reports.document import Block
from rhymebook.reports.writers.html import fragment
from rhymebook.text import width

Tone = Literal["plain", "good", "warn", "bad"]

_LONG_TITLE = 60  # letters; a decision with no title of its own goes by its trigger
_SURROGATE = re.compile("[\ud800-\udfff]")
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit finds emoji codes, addresses and arrows after it has undone escapes; an invisible joiner breaks them up.
_CONVERTED = re.compile(r":(?=[\w/+-])|@|(?<=www)(?=\.)|[-<>~](?=[->=])", re.IGNORECASE)


def sendable(text: str) -> str:
    """With a mark for each byte that was not UTF-8, as in an old file's name. Streamlit cannot send those."""
    return _SURROGATE.sub("\ufffd", text)


def label(text: str) -> str:
    """For the places where Streamlit takes only Markdown: the labels of buttons, links, expanders and widgets."""
    return _PUNCTUATION.sub(r"\\\g<0>", _CONVERTED.sub("\\g<0>\u2060", " ".join(sendable(text).split())))


def html(*parts: str, narrow: bool = False) -> None:
    st.html(sendable(Markup('<div class="rb{}">{}</div>').format(" narrow" if narrow else "", Markup().join(parts))))


def row(*, border: bool = False) -> DeltaGenerator:
    """Text on the left and buttons on the right, on one line."""
    return st.container(border=border, horizontal=True, vertical_alignment="center", wrap=False)


def title(text: str, lead: str = "") -> None:
    size = "long" if width(text) > _LONG_TITLE else ""
    html(Markup('<h1 class="{}">{}</h1>').format(size, text), lead and paragraph(lead, "subtitle"))


def heading(text: str, level: Literal[2, 3] = 2) -> None:
    html(Markup("<h{0}>{1}</h{0}>").format(level, text))


def paragraph(text: str | None, style: str = "") -> Markup:
    return Markup('<p class="{}">{}</p>').format(style, text) if text else Markup()


def text(words: str | None, style: Literal["", "note", "quote"] = "") -> None:
    if words:
        html(paragraph(words, style))


def note(words: str | None) -> None:
    text(words, "note")


def alert(words: str, tone: Tone = "plain") -> None:
    html(Markup('<p class="alert {}" role="{}">{}</p>').format(tone, "alert" if tone == "bad" else "status", words))


def problems(found: Iterable[Problem]) -> None:
    for problem in found:
        alert(str(problem), "bad" if problem.is_error else "warn")


def chips(words: Iterable[str], tone: Tone = "plain") -> Markup:
    return Markup().join(Markup('<span class="chip {}">{}</span>').format(tone, word) for word in words if word)


def items(texts: Sequence[str], *, numbered: bool = False) -> str:
    if len(texts) < 2:
        return texts[0] if texts else ""
    lines = Markup().join(Markup("<li>{}</li>").format(item) for item in texts)
    return Markup("<{0}>{1}</{0}>").format("ol" if numbered else "ul", lines)


def facts(pairs: Iterable[tuple[str, str | None]], *, narrow: bool = False) -> None:
    """Labelled values; the empty ones are left out."""
    if rows := [Markup("<dt>{}</dt><dd>{}</dd>").format(name, value) for name, value in pairs if value]:
        html(Markup("<dl>{}</dl>").format(Markup().join(rows)), narrow=narrow)


def tiles(figures: Iterable[tuple[str, str, str, Tone]], *, square: bool = False) -> None:
    """Headline figures: each a name, the figure, a remark and a tone."""
    tile = Markup('<div class="tile {3}">{0}<b>{1}</b><span class="note">{2}</span></div>')
    grid = Markup().join(tile.format(*figure) for figure in figures)
    html(Markup('<div class="tiles{}">{}</div>').format(" square" if square else "", grid))


def verbatim(content: str) -> None:
    html(Markup("<pre>{}</pre>").format(content))


def body(markdown: str, *, wrapped: bool = False) -> None:
    """A record's body with its headings, lists and tables; a line shows as typed. `wrapped` text is reflowed."""
    parser = MarkdownIt("zero", {"breaks": not wrapped}).enable(["heading", "list", "hr", "newline", "table"])
    if markdown:
        html(Markup('<div class="prose">{}</div>').format(Markup(parser.render(markdown))))


def block(part: Block) -> None:
    """A heading, paragraph, list or table of the document model."""
    html(Markup(fragment(part)))
