"""What bonds, oil and gold did after events, in words and as a table."""

from collections.abc import Sequence

from rhymebook.i18n import N_, _, listed, sentences
from rhymebook.model.event import Event, Move
from rhymebook.reports import phrases
from rhymebook.reports.document import Block, Paragraph, Table

# By series: what it is, and who publishes it.
_SERIES = {
    "us_10y": (N_("US ten-year yield"), N_("Federal Reserve")),
    "us_10y_monthly": (N_("US ten-year yield, monthly average"), N_("Federal Reserve")),
    "cn_10y": (N_("China ten-year yield"), N_("ChinaBond")),
    "brent": (N_("Brent oil"), N_("US Energy Information Administration")),
    "wti": (N_("WTI oil"), N_("US Energy Information Administration")),
    "gold_daily": (N_("Gold"), N_("Stooq")),
    "gold": (N_("Gold, monthly average"), N_("World Bank")),
}
_FURTHEST = {  # by whether it is a yield, and whether it rose
    (True, True): N_("as high as {figure} in {date}"),
    (True, False): N_("as low as {figure} in {date}"),
    (False, True): N_("up as much as {figure} by {date}"),
    (False, False): N_("down as much as {figure} by {date}"),
}


def name_of(move: Move) -> str:
    return _(_SERIES[move.series][0]) if move.series in _SERIES else move.series


def measured(event: Event) -> list[Move]:
    return [move for move in event.other_assets if move.path]


def in_words(move: Move) -> str:
    """A yield as the levels that it reached, and a price as its change."""
    parts = [] if move.start_yield is None else [_("from {level}", level=_figure(move, 0))]
    if move.furthest is not None and move.furthest_on:
        is_yield = move.start_yield is not None
        figure = _figure(move, move.furthest) if is_yield else phrases.level(abs(move.furthest))
        parts.append(_(_FURTHEST[is_yield, move.furthest > 0], figure=figure, date=phrases.month(move.furthest_on)))
    month = min(12, len(move.path) - 1)
    figure = _figure(move, move.path[month])
    parts.append(_("a year on {change}", change=figure) if month == 12 else _("so far {change}", change=figure))
    return listed(parts)


def lines(event: Event) -> list[str]:
    """One for each of the event's other assets."""
    return [f"{name_of(move)} · {in_words(move)}" for move in measured(event)]


def blocks(events: Sequence[Event]) -> list[Block]:
    """A table of the events' other assets, with a note on how to read it; nothing where they have none."""
    moves = [(event, move) for event in events for move in measured(event)]
    if not moves:
        return []
    rows = [[phrases.month(event.day), name_of(move), *_cells(move)] for event, move in moves]
    header = [_("From"), _("Other asset"), _("At the start"), _("Furthest at the time"), _("{count} months", count=12)]
    publishers = dict.fromkeys(_(_SERIES[move.series][1]) for _event, move in moves if move.series in _SERIES)
    has_yield = any(move.start_yield is not None for _event, move in moves)
    note = sentences(
        _("When yields rise, bond prices fall.") if has_yield else "",
        phrases.labelled(_("Sources"), _("{text}.", text=listed(publishers))) if publishers else "",
    )
    return [Table(header, rows, 2), *([Paragraph(note, "note")] if note else [])]


def _cells(move: Move) -> list[str]:
    furthest = _("not yet known")
    if move.furthest is not None and move.furthest_on:
        furthest = phrases.with_aside(_figure(move, move.furthest), phrases.month(move.furthest_on))
    year_on = _figure(move, move.path[12]) if len(move.path) > 12 else _("not yet known")
    return ["–" if move.start_yield is None else _figure(move, 0), furthest, year_on]


def _figure(move: Move, change: float) -> str:
    if move.start_yield is None:
        return phrases.change(change)
    return f"{move.start_yield + change:.2f}%".replace("-", "−")
