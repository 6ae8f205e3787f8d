"""What rules applied to all history add to the analogues: falls like one described, the nearest months, and replays."""

import re

from rhymebook.errors import refusal
from rhymebook.i18n import _, language_of_text
from rhymebook.index.book import Book
from rhymebook.index.rows_as_of import client_as_of
from rhymebook.market import mix
from rhymebook.market.base_rates import INDEX_NAMES
from rhymebook.market.falls import SHIPPED_DEPTHS
from rhymebook.market.highs import home_index, index_of_market
from rhymebook.market.instruments import OTHER_INDICES, identify
from rhymebook.market.nearest_months import nearest_months
from rhymebook.market.study import nearest_depth, study
from rhymebook.market.today import lapsed_conditions
from rhymebook.model.allocation import Allocation
from rhymebook.model.event import Event
from rhymebook.recall.query import Odds, Query, Recall
from rhymebook.recall.situation import Situation, region_of
from rhymebook.tags.claims import Fall
from rhymebook.text import narrow


def odds_for(book: Book, query: Query, now: Situation, recall: Recall) -> Odds:
    """The parts that the question calls for."""
    index, fall = _main_fall(book, now)
    falls = study(book, nearest_depth(index, fall.depth), index, as_of=recall.as_of) if fall else None
    figures = now.conditions.as_json()
    nearest = None
    if figures:
        nearest = nearest_months(book, query.market, figures, recall.as_of, from_data=query.from_data, top=query.top)
    lapsed = lapsed_conditions(book, query.market, recall.as_of) if query.from_data else {}
    allocation, amount = _allocation(book, query), mix.parse_amount(query.amount)
    events = [analogue.record for analogue in recall.analogues if isinstance(analogue.record, Event)]
    return Odds(
        falls,
        fall.days if fall else None,
        nearest,
        query.from_data,
        {name: reading for name, reading in lapsed.items() if name not in figures},
        mix.through_falls(book, falls, allocation, amount) if falls and allocation else None,
        mix.through_events(book, events, allocation, amount, recall.as_of) if allocation else None,
        fall.subject if fall and re.fullmatch(OTHER_INDICES, narrow(fall.subject), re.IGNORECASE) else "",
    )


def _main_fall(book: Book, now: Situation) -> tuple[str, Fall | None]:
    """The first index that is said to have fallen far enough, with the deepest fall that is given for it."""
    falls = [(_index(book, fall, now), fall) for fall in now.falls if fall.depth >= SHIPPED_DEPTHS[0]]
    first = next((index for index, _fall in falls if index), "")
    of_first = (fall for index, fall in falls if index == first)
    return first, max(of_first, key=lambda fall: fall.depth, default=None)


def _index(book: Book, fall: Fall, now: Situation) -> str | None:
    named = identify(fall.subject).series
    if named in INDEX_NAMES:
        return named
    market = region_of([*fall.places, *now.tags], book.vocabulary)
    home = home_index(book, language_of_text(now.text))
    return home if not market and home in INDEX_NAMES else index_of_market(book, market or now.region or "US")


def _allocation(book: Book, query: Query) -> Allocation | None:
    client = client_as_of(book, query.client, query.as_of) if query.client else None
    if client:
        book.catalog.require_exportable(client, _("Give the mix itself instead."))
    allocation = mix.allocation_of(query.mix, client, query.amount)
    if client and not allocation:
        cause = _("This client has no allocation.")
        raise refusal("no-allocation", cause, _("Give them one, or give the mix itself."), field="client")
    return allocation
