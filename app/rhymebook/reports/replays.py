"""A replayed portfolio in words and tables: in percent and, given an amount, in money."""

from collections import Counter
from statistics import median

from rhymebook.i18n import N_, _, language, listed, ngettext, sentences
from rhymebook.market.mix import CHOICES, SALES, YEAR, Replays
from rhymebook.market.monthly_returns import spread
from rhymebook.market.study import half_within
from rhymebook.model.allocation import Allocation
from rhymebook.reports import falls, phrases
from rhymebook.reports.document import Block, Bullets, Item, Paragraph, PathChart, Table

_PARTS = {
    "stocks": N_("{part:g}% shares"),
    "bonds": N_("{part:g}% bonds"),
    "cash": N_("{part:g}% cash"),
    "gold": N_("{part:g}% gold"),
}
_LACKING = {"dividends": N_("dividends"), "bonds": N_("bonds"), "cash": N_("interest on cash"), "gold": N_("gold")}
_PUBLISHERS = {"US": N_("the Federal Reserve, Robert Shiller"), "CN": N_("ChinaBond")}
_DEEP = 10  # percent: a further loss that the median must not hide
_MOST_YEARS = 12  # that are named in one sentence


def mix(allocation: Allocation) -> str:
    parts = [_(_PARTS[asset], part=getattr(allocation, asset)) for asset in allocation.weights]
    return _("{others} and {last}", others=listed(parts[:-1]), last=parts[-1]) if len(parts) > 1 else listed(parts)


def money(amount: float, change: float = 0) -> str:
    """What an amount became, to about a thousandth of it.

    >>> money(500_000, 10.234), money(1_234_567)
    ('551,000', '1,234,567')
    """
    value = round(amount * (1 + change / 100), 3 - len(str(int(amount / 5)))) if change else amount
    if language() == "zh" and amount >= 100_000:
        return f"{value / 10_000:,.4f}".rstrip("0").rstrip(".") + "万"
    return f"{value:,.0f}"


def choice_name(choice: str) -> str:
    if choice in SALES:
        return _("Sell shares, buy back after {count} months", count=SALES[choice])
    return _("Hold on") if choice == "hold" else _("Rebalance now, and yearly")


def answer(replays: Replays, *, is_named: bool = False) -> str:
    """Where the portfolio, left alone, stood a year later. One that `is_named` already is not described again."""
    found = replays.after("hold", YEAR)
    if not found:
        return ""
    name = _("the portfolio") if is_named else _("a portfolio of {mix}", mix=mix(replays.allocation))
    words = {"portfolio": name, **phrases.spread(found)}
    if found.count == 1:
        return _("Left alone, {portfolio} had moved {median} a year later.", **words)
    if found.count < falls.FEW:
        return _(
            "Left alone, {portfolio} stood higher a year later in {higher} of {count} cases, with results "
            "from {low} to {high}.",
            **words,
        )
    return _(
        "Left alone, {portfolio} stood higher a year later in {higher} of {count} cases. The median change "
        "was {median}, and the worst {low}.",
        **words,
    )


def story(replays: Replays) -> list[str]:
    """In order of time: what it had lost by then, how much more it lost, a year on, and when it was whole again."""
    lost = spread(period.from_peak for period in replays.periods)
    low = spread(period.at_the_low for period in replays.periods)
    if not (lost and low and lost.median < 0 and low.low < 0) or low.count < 2:
        return [answer(replays)]
    more = {"median": _loss(replays, low.median), "worst": _loss(replays, low.low)}
    if low.median < 0:
        further = _(
            "By the market's low it had lost another {median} in the median case, and {worst} in the worst.", **more
        )
    else:
        further = _("By the market's low it had lost another {worst} in the worst case.", **more)
    deep = sum((period.at_the_low or 0) < -_DEEP for period in replays.periods)
    often = _("In {deep} of {count} cases that was over {loss}%.", deep=deep, count=low.count, loss=_DEEP)
    half = half_within([period.months_to_recover for period in replays.periods])
    points = [
        _(
            "A portfolio of {mix} had typically lost {loss} by this point.",
            mix=mix(replays.allocation),
            loss=phrases.loss(lost.median),
        ),
        sentences(further, often if 1 < deep < low.count else ""),
        answer(replays, is_named=True),
        _("Half the time it was back at its old value within {time}.", time=phrases.span(half)) if half else "",
    ]
    return [point for point in points if point]


def _loss(replays: Replays, change: float) -> str:
    loss = phrases.loss(change)
    return phrases.with_aside(loss, money(replays.amount, -change - 100)) if replays.amount else loss


def choices_table(replays: Replays, later: int = 60) -> Table:
    """A row for each thing that the client might do."""
    rows = []
    for choice in CHOICES if "stocks" in replays.allocation.weights else CHOICES[:2]:
        year, long_run, gain = (
            replays.after(choice, YEAR),
            replays.after(choice, later),
            replays.against_holding(choice),
        )
        if year and gain:
            changes = year.median, year.low, year.high, long_run.median if long_run else None
            better = falls.UNKNOWN if choice == "hold" else phrases.out_of(gain.higher, gain.count)
            rows.append([choice_name(choice), *(_cell(replays, change) for change in changes), better])
    lead = _("What {amount} became", amount=money(replays.amount)) if replays.amount else _("Choice")
    header = [_("A year on: median"), _("Worst"), _("Best"), _("{time} on: median", time=phrases.span(later))]
    return Table([lead, *header, _("Beat holding, a year on")], rows, 1)


def _cell(replays: Replays, change: float | None) -> str:
    if change is None or not replays.amount:
        return falls.cell(change)
    return money(replays.amount, change) + "\n" + phrases.with_aside("", phrases.change(change)).strip()


def selling(replays: Replays, choice: str) -> str:
    """When selling won and by how much, and what it cost when it did not."""
    gains = [gain for period in replays.periods if (gain := period.gain_over_holding(choice))]
    won, lost = [gain for gain in gains if gain > 0], [-gain for gain in gains if gain < 0]
    years = [str(period.start.year) for period in replays.won_by(choice)]
    named = listed(dict.fromkeys(years if len(years) <= _MOST_YEARS else ["…", *years[-_MOST_YEARS:]]))
    wins = won and ngettext(
        "Selling won once ({years}), by {points:.1f} points.",
        "Selling won {count} times ({years}), by a median of {points:.1f} points.",
        len(won),
        years=named,
        points=median(won),
    )
    losses = lost and ngettext(
        "It lost once, by {points:.1f} points.",
        "It lost {count} times, by a median of {points:.1f} points.",
        len(lost),
        points=median(lost),
    )
    return sentences(wins or _("Selling never won."), losses or "") if gains else ""


def sales(replays: Replays) -> list[Block]:
    told = {months: selling(replays, choice) for choice, months in SALES.items()}
    items = [Item(text, phrases.labelled(_("Out for {count} months", count=k))) for k, text in told.items() if text]
    return [Bullets(items)] if items else []


def periods_table(replays: Replays) -> Table:
    """A row for each period, newest first: in money if there is an amount, else in percent."""

    def cell(change: float | None) -> str:
        return money(replays.amount, change) if replays.amount and change is not None else falls.cell(change)

    has_lows = any(period.at_the_low is not None for period in replays.periods)
    # Without a fall behind it, a mix has not drifted, and rebalancing first tells in the second year.
    later = YEAR if has_lows else 2 * YEAR
    columns = {_("{time} on: held", time=phrases.span(YEAR)): ("hold", YEAR)}
    columns |= {_("Out for {count} months", count=months): (choice, YEAR) for choice, months in SALES.items()}
    columns |= {_("{time} on: held", time=phrases.span(later)): ("hold", later)}
    columns |= {_("{time} on: rebalanced", time=phrases.span(later)): ("rebalance", later)}
    rows = [
        [
            period.start.isoformat(),
            *([cell(period.at_the_low)] if has_lows else []),
            *(cell(period.after(*column)) for column in columns.values()),
        ]
        for period in sorted(replays.periods, key=lambda period: period.start, reverse=True)
    ]
    lead = _("What {amount} became", amount=money(replays.amount)) if replays.amount else _("From")
    return Table([lead, *([_("At the market's low")] if has_lows else []), *columns], rows, 1)


def chart(replays: Replays) -> PathChart | None:
    lead = _("A portfolio of {mix}, left alone, by months from each fall.", mix=mix(replays.allocation))
    return falls.fan({period.start.isoformat(): period.paths["hold"] for period in replays.periods}, lead)


def lacking(replays: Replays) -> str:
    """What had no figures, and in how many of the periods."""
    counts = Counter(asset for period in replays.periods for asset in period.lacking)
    parts = [
        phrases.with_aside(_(name), _("{part} of {whole} cases", part=counts[asset], whole=len(replays.periods)))
        for asset, name in _LACKING.items()
        if counts[asset]
    ]
    if not parts:
        return ""
    return _("Where there are no figures, nothing is counted for: {assets}.", assets=listed(parts))


def method(replays: Replays) -> str:
    """What the replay assumes, what it lacks, and its sources."""
    held, markets = replays.allocation.weights, {period.market for period in replays.periods}
    has_dividends = any("dividends" not in period.lacking for period in replays.periods)
    publishers = listed(_(names) for market, names in _PUBLISHERS.items() if market in markets)
    return sentences(
        _("The portfolio's figures are hypothetical. Its shares follow the index."),
        _("Dividends and interest are reinvested.") if has_dividends else _("Interest is reinvested."),
        _("There are no withdrawals, fees, tax or inflation."),
        _("Its bonds are ten-year government bonds, whose returns are estimated from their yield.")
        if "bonds" in held
        else "",
        _("Cash earns the central bank's rate.") if any("cash" not in each.lacking for each in replays.periods) else "",
        _("Gold is in US dollars, at the World Bank's monthly average where there is no daily price.")
        if "gold" in held
        else "",
        lacking(replays),
        publishers and _("Further data: {publishers}.", publishers=publishers),
    )


def through_falls(replays: Replays) -> list[Block]:
    """The answer, the choices side by side, and the cases in which selling won."""
    return [Paragraph(sentences(*story(replays))), choices_table(replays), *sales(replays)] if answer(replays) else []


def through_events(replays: Replays) -> list[Block]:
    """Each period by itself: they were chosen with hindsight, and give no odds."""
    if not replays.periods:
        return []
    lead = _(
        "A portfolio of {mix}, from the close of each period's first day. The periods were chosen with hindsight, so "
        "they show what can happen, and not how often.",
        mix=mix(replays.allocation),
    )
    return [Paragraph(lead), periods_table(replays), Paragraph(method(replays), "note")]
