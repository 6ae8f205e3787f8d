"""A call against its alternative: its figure, its sentence and its small chart."""

import base64
from collections.abc import Callable, Sequence
from datetime import date
from typing import Concatenate, ParamSpec, TypeVar

import streamlit as st
from markupsafe import Markup

from rhymebook.i18n import _, sentences
from rhymebook.index.book import Book
from rhymebook.journal.calls import Call, call_of, ledger
from rhymebook.journal.value_added import Mark
from rhymebook.model.episode import Episode
from rhymebook.reports import calls as words
from rhymebook.reports.document import GREY, LINES
from rhymebook.ui import draw, navigation
from rhymebook.ui.cache import kept
from rhymebook.ui.widgets.common import joined

P = ParamSpec("P")
T = TypeVar("T")

_WIDTH, _HEIGHT = 170, 52  # of the chart, in pixels
_CARD = Markup(
    '<div style="display:flex;flex-wrap:wrap;gap:.4rem 1.2rem;align-items:center">'
    '<div style="flex:1 1 12rem">{text}</div>{chart}'
    '<div style="min-width:7.5rem;margin-left:auto;text-align:right">{figure}</div></div>'
)


def at_these_prices(function: Callable[Concatenate[Book, P], T], book: Book, *args: P.args, **kwargs: P.kwargs) -> T:
    """As `kept`, for a function that reads the series too."""
    return kept(_asked, book, function, ledger(book), args, kwargs)


def _asked(
    book: Book, function: Callable[..., T], _prices: object, args: tuple[object, ...], kwargs: dict[str, object]
) -> T:
    return function(book, *args, **kwargs)


def show(book: Book, call: Call) -> None:
    """In a list, with a link to its decision."""
    name, title = words.name_of(call), call.rows[0].title
    with st.container(border=True, gap="xxsmall"):
        navigation.link(call.id, name if name == title else joined(name, title))
        _figures(
            book, call, joined(call.day, call.facts.author, words.shared(call), words.standing(call, book.today()))
        )


def of_decision(book: Book, episode: Episode, as_of: date | None = None) -> None:
    """On a decision's own page. One that names no instrument has nothing to show."""
    if episode.instruments and episode.status != "draft":
        call = call_of(book, episode, as_of)
        with st.container(border=True):
            _figures(book, call, _("Against the alternative"), words.cash_note([call]))


def _figures(book: Book, call: Call, remark: str, note: str = "") -> None:
    mark, text = call.mark, draw.paragraph(remark, "note")
    if not isinstance(mark, Mark):
        draw.html(text, draw.paragraph(words.figures(call), "note"))
        return
    text += draw.paragraph(words.figures(call)) + draw.paragraph(sentences(words.weighted(call), note), "note")
    figure = draw.chips([words.points(mark.value_added)], "good" if mark.value_added >= 0 else "bad")
    figure += draw.paragraph("" if mark.is_final else _("so far"), "note")
    paths = ledger(book).prices.paths(call.facts, call.day, mark)
    draw.html(_CARD.format(text=text, chart=_chart(paths, *words.sides(call)), figure=figure))


def _chart(paths: Sequence[Sequence[float]], chosen: str, other: str) -> Markup:
    """A picture, since twenty interactive charts would take seconds to draw."""
    low, high = min(map(min, paths)), max(map(max, paths))
    scale = (_HEIGHT - 6) / (high - low or 1)

    def line(path: Sequence[float], style: str) -> str:
        step = _WIDTH / (len(path) - 1)
        points = " ".join(f"{n * step:.0f},{3 + (high - level) * scale:.1f}" for n, level in enumerate(path))
        return f'<polyline points="{points}" fill="none" stroke-linejoin="round" {style}/>'

    lines = line(paths[1], f'stroke="{GREY}" stroke-width="1.4" stroke-dasharray="3 2"')
    lines += line(paths[0], f'stroke="{LINES[0]}" stroke-width="2"')
    picture = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}">{lines}</svg>'
    name = _("Solid: {chosen}. Dashed: {other}.", chosen=chosen, other=other)
    image = Markup('<img src="data:image/svg+xml;base64,{0}" alt="{1}" title="{1}" width="{2}" height="{3}">')
    return image.format(base64.b64encode(picture.encode()).decode(), name, _WIDTH, _HEIGHT)
