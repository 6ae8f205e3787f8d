"""The pages' charts."""

from collections.abc import Mapping, Sequence
from datetime import date
from html import escape
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from rhymebook.i18n import _
from rhymebook.journal.stats import Bin
from rhymebook.model.event import REGIONS, Event
from rhymebook.reports import phrases
from rhymebook.reports.document import GREY, LINES, PathChart, line_colour
from rhymebook.ui import draw

_BAND = "rgba(138, 143, 152, 0.14)"
_STRETCHES = 1000
_SIZES = {"low": 7, "medium": 10, "high": 14}


def show(figure: go.Figure, height: int, **options: Any) -> Any:
    figure.update_layout(height=height, margin={"l": 0, "r": 0, "t": 10, "b": 0}, dragmode=False)
    return st.plotly_chart(figure, config={"displayModeBar": False}, **options)


def paths(chart: PathChart, key: str = "paths") -> None:
    figure, months = go.Figure(), list(range(chart.months + 1))
    for low, high in ((10, 90), (25, 75)) if chart.band else ():
        edge = [*(chart.band or {})[low], *reversed((chart.band or {})[high])]
        figure.add_scatter(
            x=months[: len(edge) // 2] + months[: len(edge) // 2][::-1],
            y=edge,
            fill="toself",
            fillcolor=_BAND,
            mode="none",
            hoverinfo="skip",
            showlegend=False,
        )
    for number, line in enumerate(chart.lines):
        figure.add_scatter(
            x=months,
            y=list(line.values),
            name=f"{line.label} {escape(line.name, quote=False)}",  # Plotly reads some HTML in names.
            mode="lines",
            line={"color": line_colour(number), "width": 2.2, "dash": "dash" if line.dashed else "solid"},
            hovertemplate=f"{line.label or escape(line.name)}  %{{y:+.1f}}%<extra></extra>",
        )
    figure.update_layout(
        hovermode="x unified", showlegend=len(chart.lines) > 1, legend={"orientation": "h", "y": -0.12}
    )
    figure.update_xaxes(dtick=chart.step, range=[0, chart.months + 0.3])
    figure.update_yaxes(range=chart.limits, ticksuffix="%", zeroline=True, zerolinecolor=GREY)
    show(figure, 400 if len(chart.lines) > 1 else 280, key=f"{key}:{chart.caption}")
    draw.note(chart.caption)


def timeline(events: Sequence[Event]) -> str | None:
    """Events by date and region. Returns the id of one that the user has clicked."""
    regions = [(event.region or "").upper() for event in events]
    order = [region for region in dict.fromkeys([*REGIONS, *regions]) if region in regions]
    names = {region: escape(phrases.choice(region) or _("Other"), quote=False) for region in order}
    figure = go.Figure(
        go.Scatter(
            x=[event.day for event in events],
            y=[names[region] for region in regions],
            mode="markers",
            marker={"size": [_SIZES[event.impact_level] for event in events], "color": LINES[0], "opacity": 0.65},
            hovertext=[escape(phrases.dated(event), quote=False) for event in events],
            hoverinfo="text",
        )
    )
    figure.update_yaxes(categoryorder="array", categoryarray=list(names.values())[::-1])
    figure.update_xaxes(tickformat="%Y")
    clicked = show(figure, 70 + 28 * len(order), on_select="rerun", selection_mode="points")["selection"][
        "point_indices"
    ]
    return events[clicked[0]].id if clicked else None


def calibration(bins: Sequence[Bin]) -> None:
    rates = [part.came_true.rate or 0 for part in bins]
    figure = go.Figure(
        go.Scatter(x=[0, 1], y=[0, 1], mode="lines", line={"color": GREY, "dash": "dot"}, hoverinfo="skip")
    )
    figure.add_scatter(
        x=[part.mean_probability for part in bins],
        y=rates,
        error_y={
            "array": [part.came_true.high - rate for part, rate in zip(bins, rates, strict=True)],
            "arrayminus": [rate - part.came_true.low for part, rate in zip(bins, rates, strict=True)],
            "thickness": 1.2,
        },
        text=[f"  {part.came_true.hits}/{part.came_true.count}" for part in bins],
        textposition="middle right",
        mode="markers+text",
        marker={"size": 11, "color": LINES[0]},
        hovertemplate="%{x:.0%} → %{y:.0%}<extra></extra>",
    )
    figure.update_layout(showlegend=False)
    figure.update_xaxes(title=_("You said"), tickformat=".0%", range=[-0.03, 1.08], dtick=0.2)
    figure.update_yaxes(title=_("Came true"), tickformat=".0%", range=[-0.04, 1.04], dtick=0.2)
    show(figure, 330)


def outline(values: Mapping[date, float]) -> list[date]:
    """The days to draw: of a long series, each stretch's lowest and highest, so that no spike is lost."""
    days = sorted(values)
    step = len(days) // _STRETCHES + 1
    stretches = (days[start : start + step] for start in range(0, len(days), step))
    extremes = {pick(stretch, key=values.__getitem__) for stretch in stretches for pick in (min, max)}
    return sorted({*days[:1], *extremes, *days[-1:]})


def series(values: Mapping[date, float]) -> None:
    days = outline(values)
    figure = go.Figure(go.Scatter(x=days, y=[values[day] for day in days], mode="lines", line={"color": LINES[0]}))
    figure.update_xaxes(tickformat="%Y-%m", hoverformat="%Y-%m-%d")
    show(figure, 220)
