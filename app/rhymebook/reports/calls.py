"""Calls in words, alike on the page, in the terminal and in documents."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date

from rhymebook.i18n import N_, _, listed, ngettext, sentences
from rhymebook.journal.calls import Call
from rhymebook.journal.value_added import Mark, Obstacle
from rhymebook.market.base_rates import INDEX_NAMES, index_name
from rhymebook.market.cash import rate_name
from rhymebook.market.instruments import identify
from rhymebook.model.event import REGIONS
from rhymebook.reports import phrases
from rhymebook.reports.document import Table
from rhymebook.text import HAN

NO_FIGURE = "–"
METHOD = N_(
    "Value added is what a call made against its alternative, in percentage points, from the close on its day to the "
    "close on its review date. Buying and holding are set against cash, selling against having held, and a switch "
    "against what was sold. Returns are before costs and taxes. A fetched share or fund counts with its dividends, an "
    "index without, and an imported series as it is. One call made for several clients counts once."
)
_FOR_WANT = ("no-series", "ends-early", "starts-late", "hole")  # of prices
_OBSTACLES = {
    "no-action": N_("It names no action, such as buy, sell, hold or switch."),
    "other-action": N_("Only buying, selling, holding and switching are marked from prices, and this is “{name}”."),
    "no-instrument": N_("It names no instrument."),
    "not-a-pair": N_("A switch needs two instruments: what is sold, then what is bought."),
    "no-series": N_("There are no prices for {name}. Import them under Market data."),
    "unreadable": N_("The prices of {name} cannot be read. Market data says why."),
    "not-a-price": N_("{name} is a yield or a rate, so its change is not a return."),
    "monthly": N_("{name} has only monthly figures, which are not closes."),
    "starts-late": N_("The prices of {name} begin only on {date}."),
    "ends-early": N_("The prices of {name} end on {date}. Bring them up to date under Market data."),
    "hole": N_("The prices of {name} have a gap around {date}."),
    "too-soon": N_("{name} has had no close since the decision."),
    "due-at-once": N_("Its review date is not after the day of the decision."),
    "no-market": N_("Neither the instrument nor a tag says which market this is."),
}
_UNMARKED_ACTIONS = {
    "hedge": N_(
        "A hedge is not marked: closing prices show neither what it cost nor what it saved. Rate it when you settle it."
    ),
    "rebalance": N_(
        "A rebalance is not marked: it does not say what was sold for what. Log it as a switch to have it marked."
    ),
}


def signed(points: float | None, digits: int = 1) -> str:
    """
    >>> signed(3.26), signed(-0.01), signed(None)
    ('+3.3', '0.0', '–')
    """
    if points is None:
        return NO_FIGURE
    return f"{points:+.{digits}f}".replace("-", "−") if round(points, digits) else f"{0:.{digits}f}"


def points(value: float, digits: int = 1) -> str:
    return _("{value} points", value=signed(value, digits))


def counted(count: int) -> str:
    return ngettext("{count} call", "{count} calls", count)


def author_name(author: str) -> str:
    return author or _("The author")


def position(action: str, instruments: Sequence[str]) -> str:
    """As in "Sell S&P 500"."""
    names = list(map(index_name, instruments))
    if action == "switch" and len(names) == 2:
        return _("Switch from {sold} to {bought}", sold=names[0], bought=names[1])
    return re.sub(f"(?<=[{HAN}]) (?=[{HAN}])", "", f"{phrases.choice(action)} {listed(names)}".strip(), count=1)


def name_of(call: Call) -> str:
    """What was done, or else what it was about."""
    facts = call.facts
    return position(facts.action, facts.instruments) if facts.action and facts.instruments else call.rows[0].title


def shared(call: Call) -> str:
    """For how many clients it was made, where that is more than one."""
    count = len(set(call.facts.clients))
    return ngettext("for {count} client", "for {count} clients", count) if count > 1 else ""


def sides(call: Call) -> tuple[str, str]:
    """The names of what was chosen and of its alternative."""
    names = list(map(index_name, call.facts.instruments))
    if call.facts.action == "switch":
        return names[1], names[0]
    return (_("cash"), listed(names)) if call.facts.action == "sell" else (listed(names), _("cash"))


def why_not(obstacle: Obstacle) -> str:
    if obstacle.code == "other-action" and obstacle.name in _UNMARKED_ACTIONS:
        return _(_UNMARKED_ACTIONS[obstacle.name])
    name = phrases.choice(obstacle.name) if obstacle.code == "other-action" else index_name(obstacle.name)
    return _(_OBSTACLES[obstacle.code], name=name, date=obstacle.day and phrases.full_date(obstacle.day))


def figures(call: Call) -> str:
    """A sentence that sets the call against its alternative, or says why it cannot."""
    mark = call.mark
    if not isinstance(mark, Mark):
        return why_not(mark)
    (first, second), returns = sides(call), (mark.chosen, mark.alternative)
    if call.facts.action == "sell":  # The instrument is named before cash.
        (first, second), returns = (second, first), (returns[1], returns[0])
    return _(
        "By {date}, {first} had returned {own}, and {second} {other}.",
        date=phrases.full_date(mark.end),
        first=first,
        own=phrases.change(returns[0]),
        second=second,
        other=phrases.change(returns[1]),
    )


def result(call: Call) -> str:
    """Its value added, with the figures behind it."""
    if not isinstance(call.mark, Mark):
        return figures(call)
    value = points(call.mark.value_added)
    added = _("Value added: {value}.", value=value) if call.mark.is_final else _("So far: {value}.", value=value)
    return sentences(added, figures(call))


def weighted(call: Call) -> str:
    if call.weighted is None:
        return ""
    size = f"{100 * (call.facts.share or 0):g}%"
    return _("At {size} of the portfolio, that is {value} of the whole.", size=size, value=points(call.weighted, 2))


def how_sure(call: Call, claim: str | None) -> str:
    """The forecast, and whether it came true."""
    if call.facts.probability is None:
        return ""
    chance = phrases.share(call.facts.probability)
    said = _("{chance} for “{claim}”.", chance=chance, claim=claim.rstrip(".。")) if claim else phrases.sentence(chance)
    if not call.forecast:
        return said
    return sentences(said, _("It happened.") if call.forecast[1] else _("It did not happen."))


def standing(call: Call, today: date) -> str:
    if not call.is_open:
        return phrases.choice("settled" if call.facts.settled else "archived")
    if not call.facts.due:
        return _("Open, with no review date")
    due = date.fromisoformat(call.facts.due)
    return _("Due since {date}", date=due) if due <= today else _("Open until {date}", date=due)


def cash_note(found: Sequence[Call]) -> str:
    """Where cash earns nothing for want of a rate, and how to give it one."""
    marks = [call.mark for call in found if isinstance(call.mark, Mark) and call.mark.lacks_a_rate]
    markets = sorted({mark.market for mark in marks if mark.market})
    unplaced = sum(not mark.market for mark in marks)
    told = []
    if markets:
        told.append(
            _(
                "Cash earns nothing in {calls}, for want of a rate ({markets}). Import one as {names}.",
                calls=counted(len(marks) - unplaced),
                markets=listed(_(REGIONS[market]) for market in markets),
                names=listed(map(rate_name, markets)),
            )
        )
    if unplaced:
        told.append(
            _(
                "Cash earns nothing in {calls} whose market is not known. A tag such as “United States” gives it.",
                calls=counted(unplaced),
            )
        )
    return sentences(*told)


def missing_prices(found: Sequence[Call], most: int = 5) -> str:
    """Which prices would mark the most calls."""
    wanted = [call.mark.name for call in found if isinstance(call.mark, Obstacle) and call.mark.code in _FOR_WANT]
    names = [name for name, _count in Counter(map(_series_name, wanted)).most_common(most)]
    if not wanted:
        return ""
    return ngettext(
        "Prices are missing for {count} call: those of {names}.",
        "Prices are missing for {count} calls. Begin with those of {names}.",
        len(wanted),
        names=listed(names),
    )


def _series_name(instrument: str) -> str:
    """An index's funds are marked from its closes, so they are asked for under one name."""
    series = identify(instrument).series
    return index_name(series if series in INDEX_NAMES else instrument)


def table(found: Sequence[Call], today: date) -> Table:
    rows = [
        [str(call.day), call.facts.author, name_of(call), standing(call, today), signed(call.value_added)]
        for call in found
    ]
    return Table([_("Date"), _("Author"), _("Call"), _("Status"), _("Value added, points")], rows, 4)
