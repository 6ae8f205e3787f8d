"""The nearest months in words and tables, with where today stands, and the test of what they foretell."""

from rhymebook.i18n import N_, _, listed, sentences
from rhymebook.market.base_rates import index_name
from rhymebook.market.monthly_returns import spread
from rhymebook.market.nearest_months import CLOSE, COMPARED, YEAR, Nearest, Standing
from rhymebook.recall.situation import valuation_measure
from rhymebook.reports import falls, phrases
from rhymebook.reports.document import Block, Paragraph, Table

_NAMES = {
    "inflation": N_("inflation"),
    "policy_rate": N_("policy rate"),
    "ten_year_yield": N_("ten-year yield"),
    "curve": N_("yield curve"),
    "unemployment": N_("unemployment"),
    "valuation_rank": N_("valuation"),
    "trailing_return": N_("shares over the past year"),
    "drawdown": N_("fall from the high"),
    "earnings_gap": N_("earnings yield less bond yield"),
}
# The table of months shows the first three of these that were compared.
_SHOWN = ("inflation", "ten_year_yield", "trailing_return", "policy_rate", "unemployment")
ECONOMY_PUBLISHERS = {
    **dict.fromkeys(("US", "GLOBAL"), N_("the Federal Reserve, the Bureau of Labor Statistics, Robert Shiller")),
    "CN": N_("China's National Bureau of Statistics, the People's Bank of China, ChinaBond"),
}
_NAMED = 3  # months in the answer


def figure_name(name: str, market: str) -> str:
    if name == "valuation":
        return phrases.with_aside(_("valuation"), _("CAPE") if valuation_measure(market) == "CAPE" else _("P/E"))
    return _("loan prime rate") if (name, market) == ("policy_rate", "CN") else _(_NAMES[name])


def answer(nearest: Nearest) -> str:
    if not nearest.months:
        return ""
    named = listed(phrases.month(month.start) for month in nearest.months[:_NAMED])
    far = _("None of them is close.") if nearest.months[0].distance > CLOSE else ""
    return sentences(_("By the numbers, the nearest months are {months}.", months=named), far)


def what_followed(nearest: Nearest) -> str:
    """A year on, beside the base rate and the test."""
    found, usual = spread(month.after[YEAR] for month in nearest.months), nearest.base_rate
    if not (found and usual):
        return ""
    return sentences(
        _(
            "A year later the {index} stood higher after {higher} of these {count} months, with results from {low} to "
            "{high}.",
            index=index_name(nearest.index),
            **phrases.spread(found),
        ),
        falls.for_comparison(usual),
    )


def trial(nearest: Nearest) -> str:
    found = nearest.trial
    if not found:
        return _(
            "There is too little history to test whether such months foretell anything, so assume that they do not."
        )
    if found.shows_skill:
        verdict = _("In a test, the nearest months foretold returns somewhat better than the base rate.")
    else:
        verdict = _("In a test, the nearest months foretold returns no better than the base rate, beyond chance.")
    figures = _(
        "Using only earlier data each December from {year}, they came closer to the next year's return in {closer} of "
        "{years} years. They missed it by {error:.1f} points on average, and the base rate by {base:.1f}.",
        year=found.first_year,
        closer=found.closer,
        years=found.years,
        error=found.error,
        base=found.base_error,
    )
    return sentences(verdict, figures)


def months_table(nearest: Nearest, *, events: bool = True) -> Table:
    """Today, then each month, the nearest first."""
    shown = [name for name in _SHOWN if name in nearest.compared][:3]
    spans, none = (6, 12, 24), falls.UNKNOWN
    rows = [[_("Now"), none, none, *(_value(name, nearest.today[name]) for name in shown), *[none] * len(spans)]]
    rows += [
        [
            phrases.month(month.start),
            " · ".join(event.heading for event in month.events) or none,
            f"{month.distance:.2f}",
            *(_value(name, month.figures[name]) for name in shown),
            *(falls.cell(month.after[span]) for span in spans),
        ]
        for month in nearest.months
    ]
    names = [phrases.capitalised(figure_name(name, nearest.market)) for name in shown]
    later = [_("{time} on", time=phrases.span(span)) for span in spans]
    header = [_("Month"), _("Under way"), _("Distance"), *names, *later]
    if events:
        return Table(header, rows, 2)
    return Table([header[0], *header[2:]], [[row[0], *row[2:]] for row in rows], 1)


def _value(name: str, value: float) -> str:
    if name in ("valuation", "earnings_gap"):
        return f"{value:.1f}".replace("-", "−")
    return phrases.change(value) if name == "trailing_return" else phrases.level(value)


def standings_table(nearest: Nearest) -> Table:
    def row(found: Standing) -> list[str]:
        value = falls.UNKNOWN if found.value is None else _value(found.figure, found.value)
        share = _("{share:.0f}% of months", share=found.percentile)
        return [phrases.capitalised(figure_name(found.figure, nearest.market)), value, share, str(found.since)]

    return Table(
        [_("Where today stands"), _("Now"), _("Higher than in"), _("Counted from")],
        list(map(row, nearest.standings)),
        1,
    )


def method(nearest: Nearest) -> str:
    names = listed(figure_name(name, nearest.market) for name in nearest.compared if name in COMPARED)
    has_changes = any(name not in COMPARED for name in nearest.compared)
    return sentences(
        names and _("Months are compared on: {figures}.", figures=names),
        _("Their changes over a year count too.") if has_changes else "",
        names and _("Distance is in standard deviations. Returns run from the month's end, without dividends."),
        _("Past economic figures: {publishers}.", publishers=_(ECONOMY_PUBLISHERS[nearest.market])),
        _("History is not a forecast."),
    )


def blocks(nearest: Nearest, *, events: bool = True) -> list[Block]:
    """All that follows the answer."""
    found: list[Block] = []
    if nearest.months:
        found += [months_table(nearest, events=events), Paragraph(sentences(what_followed(nearest), trial(nearest)))]
    if nearest.standings:
        found.append(standings_table(nearest))
    return [*found, Paragraph(method(nearest), "note")]
