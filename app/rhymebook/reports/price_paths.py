"""What followed a set of events, as a chart and as a table, beside the base rate of all periods."""

from collections import Counter
from collections.abc import Sequence
from statistics import median_low

from rhymebook.i18n import _, sentences
from rhymebook.market.base_rates import BaseRate, bundled_base_rates, index_name
from rhymebook.model.event import Aftermath, Event
from rhymebook.reports import phrases
from rhymebook.reports.document import Line, PathChart, Table

MONTHS = (3, 6, 12, 24)
_ORDINARY_RISE = 60  # percent


def base_rates(events: Sequence[Event], *, is_past: bool) -> dict[str, BaseRate]:
    """For the events' indices, the commonest first. They run to the present, so a past view has none."""
    indices = Counter(event.aftermath.index for event in events if event.aftermath.path)
    rates = {} if is_past else bundled_base_rates()
    return {index: rates[index] for index, _count in indices.most_common() if index and index in rates}


def path_chart(
    events: Sequence[Event], counter_example: Event | None = None, *, is_past: bool = False
) -> PathChart | None:
    lines = [
        Line(f"{event.day:%Y-%m}", event.heading, event.aftermath.path, dashed=event is counter_example)
        for event in (*events, counter_example)
        if event and len(event.aftermath.path) > 1
    ]
    if not lines:
        return None
    index, rate = next(iter(base_rates(events, is_past=is_past).items()), ("", None))
    band = rate.percentiles if rate else None
    limits = chart_limits(lines, band)
    caption = sentences(
        _("Change in each period's own stock index, by months from its start."),
        _("The dashed line is the counter-example.") if lines[-1].dashed else "",
        _(
            "The grey bands hold the middle 50% and 80% of all {index} periods, {first} to {last}.",
            index=index_name(index),
            first=rate.first_year,
            last=rate.last_year,
        )
        if rate
        else "",
        *(off_the_chart(line) for line in lines if max(line.values) > limits[1]),
    )
    return PathChart(lines, caption, limits, band)


def chart_limits(lines: Sequence[Line], band: dict[int, list[float]] | None) -> tuple[float, float]:
    """The range to draw: zero, the band and every line, less a rise so far off that it would flatten the rest.

    A fall is never cut off. A rise is when it passes the band, 60% and twice the height of the typical line.
    """
    low = min(0, *(min(line.values) for line in lines), *(band[10] if band else ()))
    band_top = max(band[90]) if band else 0
    peaks = [max(line.values) for line in lines]
    typical = median_low(max(0, *line.values) - min(0, *line.values) for line in lines)
    far_off = max(band_top, _ORDINARY_RISE, 2 * typical)
    high = max(0, band_top, *(peak if peak <= far_off else _ORDINARY_RISE for peak in peaks))
    margin = max(1, (high - low) / 25)
    return low - margin, high + margin


def off_the_chart(line: Line) -> str:
    """A sentence on a line that `chart_limits` cuts off."""
    peak = max(line.values)
    return _(
        "The line for {label} runs off the chart, reaching {change} in month {month}.",
        label=line.label,
        change=phrases.change(peak),
        month=line.values.index(peak),
    )


def returns_table(events: Sequence[Event], counter_example: Event | None, months: Sequence[int] = MONTHS) -> Table:
    """A row for each event with figures: its returns after so many months, then its own fall."""
    rows = []
    for event in (*events, counter_example):
        if event and event.aftermath.path:
            aftermath, when = event.aftermath, phrases.month(event.day)
            period = phrases.with_aside(when, _("counter-example")) if event is counter_example else when
            returns = [phrases.after(aftermath, month) for month in months]
            rows.append([period, index_name(aftermath.index), *returns, *_fall_cells(aftermath)])
    spans = [_("{count} months", count=month) for month in months]
    return Table(
        [_("From"), _("Index"), *spans, _("Fall at the time"), _("Peak to low"), _("Time to recover")], rows, 2
    )


def _fall_cells(aftermath: Aftermath) -> list[str]:
    dates = phrases.fall_dates(aftermath)
    if dates and aftermath.fall_undercut_on:
        dates += "\n" + phrases.with_aside("", _("lower later")).strip()
    return [phrases.fall_depth(aftermath), dates or "–", phrases.recovery(aftermath) or "–"]


def base_rate_table(rates: dict[str, BaseRate]) -> Table:
    rows = [
        [
            phrases.with_aside(index_name(index), f"{rate.first_year}–{rate.last_year}"),
            *(phrases.change(rate.percentiles[50][month]) for month in MONTHS),
            f"{rate.higher_after_a_year:.0f}%",
        ]
        for index, rate in rates.items()
    ]
    spans = [_("{count} months", count=month) for month in MONTHS]
    return Table([_("Median of all periods"), *spans, _("Higher after a year")], rows, 1)
