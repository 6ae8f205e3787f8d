"""The present as recall sees it: the claims, words and figures of a query."""

import math
import statistics
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from rhymebook.errors import refusal
from rhymebook.i18n import _, language, language_of_text
from rhymebook.index.book import Book
from rhymebook.index.rows import situation_of, tags_of
from rhymebook.index.rows_as_of import stored_as_of
from rhymebook.model.as_of import episode_as_of, event_as_of
from rhymebook.model.base import Record
from rhymebook.model.episode import Episode
from rhymebook.model.event import Conditions, Event
from rhymebook.model.fields import normalised, with_changes
from rhymebook.model.values import split_labels
from rhymebook.recall.query import Query
from rhymebook.tags import Claim, Reading, Vocabulary
from rhymebook.tags.axes import side_of
from rhymebook.tags.claims import Fall
from rhymebook.tags.thresholds import tags_of_number

MIN_FIGURES = 2  # that both sides need for a distance

MAX_CHARACTERS = 20_000

# The library's region for each region tag; a narrower tag follows its broader one.
_REGIONS = {
    "us": "US",
    "china": "CN",
    "hong_kong": "HK",
    "japan": "JP",
    "europe": "EU",
    "uk": "UK",
    "emerging_markets": "EM",
}


def valuation_measure(region: str | None) -> str:
    return "CAPE" if (region or "").upper() in ("US", "GLOBAL") else "P/E"


def tags_of_numbers(conditions: Conditions, market: str) -> list[str]:
    """The tags that today's figures give, by the thresholds that prose is read with.

    >>> tags_of_numbers(Conditions(inflation=8.5, policy_rate=0.2, valuation=34), "US")
    ['high_inflation', 'zero_rates', 'high_valuation']
    """
    if not conditions.as_json():  # A question by tags alone need not wait for the markets' code.
        return []
    from rhymebook.market.series import curve

    measures = {
        "inflation": conditions.inflation,
        "policy_rate": conditions.policy_rate,
        "unemployment": conditions.unemployment,
        "cape" if valuation_measure(market) == "CAPE" else "price_to_earnings": conditions.valuation,
        "stock_move": conditions.trailing_return,
        "curve": curve(conditions.as_json(), market),
    }
    known = {measure: value for measure, value in measures.items() if value is not None}
    return [tag for measure, value in known.items() for tag in tags_of_number(measure, value, "long")]


def comparable(event: Event, market: str) -> dict[str, float]:
    """The event's figures that measure what the market's do: a CAPE says nothing about a P/E."""
    same_measure = valuation_measure(event.region) == valuation_measure(market)
    figures = {field: getattr(event.conditions, field) for field in Conditions.model_fields}
    return {field: x for field, x in figures.items() if x is not None and (same_measure or field != "valuation")}


def distances(now: Conditions, market: str, events: Sequence[Event]) -> dict[str, float]:
    """By event id, the root mean square of the gaps in each figure, in standard deviations among `events`."""
    figures, today = {event.id: comparable(event, market) for event in events}, now.as_json()
    samples = {field: [then[field] for then in figures.values() if field in then] for field in today}
    spreads = {field: statistics.pstdev(values) for field, values in samples.items() if len(set(values)) > 1}
    found = {}
    for event_id, then in figures.items():
        gaps = [(then[field] - today[field]) / spread for field, spread in spreads.items() if field in then]
        if len(gaps) >= MIN_FIGURES:
            found[event_id] = math.hypot(*gaps) / math.sqrt(len(gaps))
    return found


@dataclass(frozen=True)
class Situation:
    text: str
    affirmed: str  # the parts of the text that speak of the present
    reading: list[Claim]  # the weightiest first
    region: str | None  # the market that is asked about
    record: str | None  # the id of a record that is the present, and so never matches
    conditions: Conditions
    falls: Sequence[Fall]

    @property
    def weights(self) -> dict[str, float]:
        """The tags that hold now."""
        return {claim.tag: claim.weight for claim in self.reading if claim.stance == "now"}

    @property
    def tags(self) -> list[str]:
        return list(self.weights)

    @property
    def denied(self) -> list[str]:
        return [claim.tag for claim in self.reading if claim.stance == "denied"]


def read_situation(book: Book, query: Query) -> Situation:
    """What a query says of the present, in its text, its numbers, its record and its own choice of tags."""
    if len(query.text) > MAX_CHARACTERS:
        cause = _("The description is longer than {count:,} characters.", count=MAX_CHARACTERS)
        raise refusal("too-long", cause, _("A few sentences work best."))
    vocabulary = book.vocabulary
    record = stored_as_of(book, book.load(query.record), query.as_of).record if query.record else None
    if isinstance(record, Episode) and query.as_of:
        record = episode_as_of(record, query.as_of)
    elif isinstance(record, Event) and query.as_of and query.as_of < book.today():
        record = event_as_of(record, query.as_of)
    words = _words_of(record) if record else ""
    conditions = normalised(Conditions, with_changes(Conditions, {}, _figures(book, query)))

    found = vocabulary.read(query.text, (query.as_of or book.today()).year)
    chosen = [vocabulary.resolve(label) for label in split_labels(list(query.tags))]
    given = [*(tags_of(record, vocabulary) if record else ()), *tags_of_numbers(conditions, query.market)]
    struck = {vocabulary.resolve(label) for label in query.without}
    reading = _combined(found, given, chosen, struck, vocabulary)

    recorded = vocabulary.read(words)
    affirmed = "\n".join(filter(None, [found.affirmed, recorded.affirmed]))
    held = (claim.tag for claim in reading if claim.stance == "now")
    region = region_of(held, vocabulary) or _region_unnamed(book, query, conditions)
    # Someone who strikes out the sell-off has said that there is no fall.
    falls = () if "sell_off" in struck else (*found.falls, *recorded.falls)
    return Situation(query.text or words, affirmed, reading, region, record.id if record else None, conditions, falls)


def _figures(book: Book, query: Query) -> Mapping[str, object]:
    if not query.from_data:
        return query.conditions
    from rhymebook.market.today import known_conditions

    known = known_conditions(book, query.market, query.as_of)
    return {**{field: reading.value for field, reading in known.items()}, **query.conditions}


def language_for(book: Book, query: Query) -> str:
    """The one to answer in: the workspace's, else that of the question."""
    return book.settings.language or (language_of_text(query.text) if query.text else language())


def _combined(
    found: Reading, given: Sequence[str], chosen: Sequence[str], struck: set[str], vocabulary: Vocabulary
) -> list[Claim]:
    """The claims of the text, under those of a record or numbers, under the tags that the user chose."""
    claims = {claim.tag: claim for claim in found.claims}
    claims |= {tag: Claim(tag) for tag in given if tag not in found.tags}
    sides = {side for side in (side_of(tag, vocabulary) for tag in chosen) if side}
    for tag, claim in list(claims.items()):
        side = side_of(tag, vocabulary)
        if side and claim.stance == "now" and side not in sides and side[0] in dict(sides):
            del claims[tag]
    claims |= {tag: Claim(tag, sentence=claims[tag].sentence if tag in claims else "") for tag in chosen}
    kept = [claim for claim in claims.values() if claim.tag not in struck]
    held = vocabulary.with_broader(claim.tag for claim in kept if claim.stance == "now")
    kept = [claim for claim in kept if claim.stance == "now" or claim.tag not in held]
    return sorted(kept, key=lambda claim: (claim.stance != "now", -claim.weight))


def region_of(tags: Iterable[str], vocabulary: Vocabulary) -> str | None:
    """The library's region for the first of the tags that has one."""
    lines = ((tag, *vocabulary.ancestors(tag)) for tag in tags)
    return next((_REGIONS[tag] for line in lines for tag in line if tag in _REGIONS), None)


def _region_unnamed(book: Book, query: Query, conditions: Conditions) -> str | None:
    """The market of the numbers, else that of the home index."""
    if conditions.as_json() or query.market != "US":
        return query.market
    if not query.text.strip():
        return None
    from rhymebook.market.highs import HOME_INDICES, home_index
    from rhymebook.market.instruments import market_of

    language = language_of_text(query.text)
    return market_of(home_index(book, language)) or market_of(HOME_INDICES[language])


def _words_of(record: Record) -> str:
    if isinstance(record, Event):
        return record.at_the_time or record.headline
    return situation_of(record) if isinstance(record, Episode) else ""
