"""Today in numbers, typed or taken from the series."""

from datetime import date

import streamlit as st

from rhymebook.i18n import _
from rhymebook.index.book import Book
from rhymebook.market import today
from rhymebook.market.base_rates import index_name
from rhymebook.market.highs import home_index
from rhymebook.market.instruments import market_of
from rhymebook.market.series import MARKETS
from rhymebook.model.event import Conditions
from rhymebook.model.shape import shape_of
from rhymebook.reports import odds, phrases
from rhymebook.ui import draw, inputs
from rhymebook.ui.drafts import Draft


def conditions(book: Book, draft: Draft, as_of: date | None) -> tuple[str, dict[str, str], bool]:
    """The market, its figures, and whether the series fill them in. Those follow the as-of date; typed ones stay."""
    left, right = st.columns([1, 2], vertical_alignment="bottom")
    with left:
        markets = {region: phrases.choice(region) for region in MARKETS if region != "GLOBAL"}
        home = market_of(home_index(book))
        market = inputs.one(draft, "market", _("Market"), markets, home if home in markets else "US")
    available = today.known_conditions(book, market, as_of)
    with right:
        fill = inputs.toggle(draft, "fill", _("Fill in from the series"), disabled=not available) and bool(available)
    lapsed = today.lapsed_conditions(book, market, as_of)
    if lapsed and (fill or not available):
        draw.note(
            odds.lapsed_in_words({name: old for name, old in lapsed.items() if not draft.typed.get(name)}, market)
        )
    elif not available:
        draw.note(
            _("No series of this market has been imported. Type the figures, or see Market data under Workspace.")
        )
    figures, columns = {}, [*st.columns(3), *st.columns(3)]
    for column, (name, shape) in zip(columns, shape_of(Conditions).fields.items(), strict=True):
        reading = available.get(name) if fill else None
        with column, st.container(gap="xxsmall"):
            hint = _(shape.description) if shape.description else None
            figures[name] = inputs.line(draft, name, _(shape.title), str(reading.value) if reading else "", help=hint)
            if reading and name not in draft.typed:
                draw.note(f"{reading.series}, {reading.day}")
    if any(figures.values()):  # The home index may change with the language, and these figures' market must not.
        draft.typed.setdefault("market", market)
    for found in today.suggested_regimes(book, as_of, market):
        draw.note(regime_in_words(found))
    return market, figures, fill


def regime_in_words(found: today.SuggestedRegime) -> str:
    return _(
        "{index} on {date}: {regime} ({year} over a year, {high} from the year's high).",
        index=index_name(found.index),
        date=found.day,
        regime=phrases.choice(found.regime),
        year=phrases.change(found.over_a_year),
        high=phrases.change(found.from_high),
    )
