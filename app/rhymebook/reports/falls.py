"""A study of falls in words, tables and a fan chart, alike in the terminal, the page and the documents."""

from collections.abc import Sequence
from statistics import median, quantiles

from rhymebook.i18n import _, listed, ngettext, sentences
from rhymebook.market.base_rates import INDEX_PUBLISHERS, WITH_DIVIDENDS, index_name
from rhymebook.market.falls import LONGEST, Case
from rhymebook.market.monthly_returns import HORIZONS, Spread
from rhymebook.market.study import Study, half_within
from rhymebook.reports import phrases
from rhymebook.reports.document import Line, PathChart, Table
from rhymebook.reports.price_paths import chart_limits, off_the_chart

FEW = 8  # cases; fewer are told one by one, and not as odds
YEAR = 12
UNKNOWN = "–"


def answer(study: Study) -> str:
    """How often the index has fallen so far, and where it stood a year later."""
    return sentences(how_often(study), a_year_on(study))


def how_often(study: Study) -> str:
    values = {"index": index_name(study.index), "depth": f"{study.depth:g}%", "year": study.history.first.year}
    count = len(study.cases)
    if study.history.last < study.history.first:
        return _("The figures for the {index} begin only in {year}.", **values)
    if study.within is not None:
        values["depth"] = _("{depth} within {days}", depth=values["depth"], days=phrases.days(study.within))
    if not count:
        return _("Since {year}, the {index} has never fallen {depth} from its high of the past year.", **values)
    return ngettext(
        "Once since {year}, the {index} has fallen {depth} from its high of the past year.",
        "On {count} occasions since {year}, the {index} has fallen {depth} from its high of the past year.",
        count,
        **values,
    )


def a_year_on(study: Study) -> str:
    """Beside the base rate. Of a few cases it gives the range, and no median."""
    found, usual = study.after(YEAR), study.base_rates[YEAR]
    if not found:
        return ""
    young = listed(phrases.month(case.reached) for case in study.cases if case.after(YEAR) is None)
    uncounted = young and _("That leaves out {dates}, for which a year's figures are not yet in.", dates=young)
    if found.count == 1:
        odds = _("A year later it had moved {change}.", change=phrases.change(found.median))
    elif found.count < FEW:
        odds = _(
            "A year later it stood higher in {higher} of {count}, with results from {low} to {high}: too few cases to "
            "give odds.",
            **phrases.spread(found),
        )
    else:
        odds = _(
            "A year later it stood higher in {higher} of {count} ({share}), and the median change was {median}.",
            **phrases.spread(found),
        )
    return sentences(odds, uncounted, for_comparison(usual))


def for_comparison(usual: Spread | None) -> str:
    """The base rate of a year."""
    if not usual:
        return ""
    return _(
        "For comparison, it rose in {share} of all twelve-month periods, and their median was {median}.",
        **phrases.spread(usual),
    )


def on_the_way(study: Study) -> str:
    """How much further it fell, and how long the peak took to be regained."""
    return sentences(further(study), recovery(study))


def further(study: Study) -> str:
    found = study.further_fall
    if not found:
        return ""
    worst = min((case for case in study.cases if case.ended), key=lambda case: case.further_fall or 0)
    values = {
        "median": phrases.loss(found.median),
        "worst": phrases.loss(found.low),
        "date": phrases.month(worst.reached),
    }
    if found.count == 1:
        return _("It went on to fall another {worst}.", **values)
    return _(
        "From that point the index fell another {median} in the median case, and {worst} in the worst ({date}).",
        **values,
    )


def recovery(study: Study) -> str:
    waits = study.recovery_days
    over, half = [days for days in waits if days is not None], half_within(waits)
    parts = []
    if len(over) > 1 and half is not None:
        times = {"half": phrases.duration(half), "longest": phrases.duration(max(over))}
        parts.append(
            _("Half were back at the old high within {half}, and the slowest to get there took {longest}.", **times)
        )
    elif over:
        parts.append(_("Getting back to the old high took {times}.", times=listed(map(phrases.duration, sorted(over)))))
    if len(over) < len(waits):
        parts.append(
            ngettext(
                "{count} fall had not been made good by {date}.",
                "{count} falls had not been made good by {date}.",
                len(waits) - len(over),
                date=phrases.month(study.history.last),
            )
        )
    return sentences(*parts)


def as_fast(study: Study, days: int) -> str:
    """A sentence on those of the falls that came as quickly as one described."""
    fast = study.faster_than(days)
    found = fast.after(YEAR)
    if not fast.cases:
        return _("None of them came within {days}.", days=phrases.days(days))
    came = ngettext(
        "Of these falls, {count} came within {days}.",
        "Of these falls, {count} came within {days}.",
        len(fast.cases),
        days=phrases.days(days),
    )
    after = found and _("Of those, {higher} of {count} stood higher a year later.", **phrases.spread(found))
    return sentences(came, after or "")


def odds_table(study: Study) -> Table:
    """A row for each horizon: the cases, then the base rate."""
    rows = []
    for months in HORIZONS:
        found, usual = study.after(months), study.base_rates[months]
        if found:
            words = phrases.spread(found)
            base = [phrases.spread(usual)[name] if usual else UNKNOWN for name in ("share", "median")]
            higher = phrases.out_of(found.higher, found.count)
            rows.append([phrases.span(months), higher, words["median"], words["low"], words["high"], *base])
    header = [_("Time since"), _("Stood higher"), _("Median"), _("Worst"), _("Best")]
    return Table([*header, _("Any time: higher"), _("Any time: median")], rows, 1)


def cases_table(study: Study) -> Table:
    """Newest first."""
    rows = [
        [
            case.reached.isoformat(),
            phrases.duration(case.days),
            _further_cell(case),
            phrases.duration((case.recovered - case.reached).days) if case.recovered else _("not yet"),
            *(cell(case.after(months)) for months in HORIZONS),
        ]
        for case in reversed(study.cases)
    ]
    header = [_("Fall reached on"), _("From the high in"), _("Further fall"), _("Back at the high in")]
    return Table([*header, *map(phrases.span, HORIZONS)], rows, 1)


def _further_cell(case: Case) -> str:
    if case.further_fall is None or case.ended:
        return cell(case.further_fall)
    return _("so far {change}", change=phrases.change(case.further_fall))


def events_table(study: Study) -> Table:
    stories = ((case, study.events[case.reached]) for case in reversed(study.cases))
    rows = [[case.reached.isoformat(), " · ".join(e.heading for e in events)] for case, events in stories if events]
    return Table([_("Fall reached on"), _("Events")], rows)


def cell(change: float | None) -> str:
    return UNKNOWN if change is None else phrases.change(change)


def fan(paths: dict[str, Sequence[float]], lead: str) -> PathChart | None:
    """The median of many paths, amid bands; or each of a few, by its first day. `lead` says what they are paths of."""
    drawn = {label: path for label, path in paths.items() if len(path) > 1}
    months = [[path[month] for path in drawn.values() if month < len(path)] for month in range(LONGEST + 1)]
    months = [values for values in months if len(values) >= FEW]
    if not drawn:
        return None
    if len(months) <= YEAR:
        lines = [Line(label[:7], "", path) for label, path in drawn.items()]
        limits = chart_limits(lines, None)
        caption = sentences(lead, *(off_the_chart(line) for line in lines if max(line.values) > limits[1]))
        return PathChart(lines, caption, limits, months=LONGEST)
    cuts = [quantiles(values, n=20, method="inclusive") for values in months]
    band = {level: [cut[level // 5 - 1] for cut in cuts] for level in (10, 25, 75, 90)}
    middle = Line("", _("Median"), [median(values) for values in months])
    deepest = min(drawn, key=lambda label: min(drawn[label]))
    worst = Line(deepest[:7], _("The deepest fall"), drawn[deepest], dashed=True)
    caption = _(
        "The solid line is the median, and the dashed one the deepest fall. The dark band holds half of the cases, "
        "and the light one eight in ten."
    )
    return PathChart([middle, worst], sentences(lead, caption), chart_limits([middle, worst], band), band, LONGEST)


def chart(study: Study) -> PathChart | None:
    lead = _("The {index}, by months from the day on which each fall was reached.", index=index_name(study.index))
    return fan({f"{case.reached:%Y-%m-%d}": case.path for case in study.cases}, lead)


def no_forecast() -> str:
    return _("History is not a forecast: the next fall may be worse than any of these.")


def method(study: Study) -> str:
    rule = _(
        "A fall is reached at the first close {depth:g}% or more below the highest of the 365 days up to it, and no "
        "other begins until a new 365-day high. Every such fall is counted, and measured from that close. “Any time” "
        "is what followed every month's end.",
        depth=study.depth,
    )
    return sentences(rule, source(study))


def source(study: Study) -> str:
    """Whose closes they are, how far they go, and what they leave out."""
    history, index = study.history, index_name(study.index)
    publishers = [_(INDEX_PUBLISHERS[study.index])] if study.index in INDEX_PUBLISHERS else []
    closes = _(
        "Computed from closes of the {index} to {date} ({sources}).",
        index=index,
        date=phrases.full_date(history.last),
        sources=listed([*publishers, *([_("our own files")] if study.has_own_closes else [])]),
    )
    if study.index in WITH_DIVIDENDS:
        dividends = _("The index includes dividends.")
    else:
        dividends = _("The index leaves out dividends.") if publishers else ""
    return sentences(closes, dividends)


def unstudied(study: Study) -> str:
    if not study.history.unstudied:
        return ""
    since, until = study.history.unstudied
    return _(
        "A fall reached between {since} and {until} is not counted. Import a further year of closes to cover it.",
        since=since,
        until=until,
    )
