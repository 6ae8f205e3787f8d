"""The path chart as a picture, drawn without a browser. Its labels are figures, so it needs no Chinese font."""

import io

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MultipleLocator

from rhymebook.reports.document import GREY, PathChart, line_colour

WIDTH = 6.7  # inches
_LABEL_GAP = 0.2  # inches


def draw(chart: PathChart, file_format: str, *, compact: bool) -> bytes:
    height = 1.7 if compact else 3.1
    figure = Figure(figsize=(WIDTH, height), dpi=200, layout="constrained")
    axes = figure.subplots()
    if band := chart.band:
        for low, high in ((10, 90), (25, 75)):
            axes.fill_between(range(len(band[low])), band[low], band[high], color=GREY, alpha=0.14, linewidth=0)
    for number, line in enumerate(chart.lines):
        axes.plot(line.values, color=line_colour(number), linewidth=1.7, linestyle="--" if line.dashed else "-")
    _style(axes, chart)
    axes.set_ylim(*chart.limits)
    _label_ends(axes, chart, _LABEL_GAP / height)
    output = io.BytesIO()
    # A fixed salt and no date make the same chart the same bytes.
    with mpl.rc_context({"svg.hashsalt": "rhymebook"}):
        figure.savefig(output, format=file_format, metadata={"Date": None} if file_format == "svg" else None)
    return output.getvalue()


def _style(axes: Axes, chart: PathChart) -> None:
    axes.axhline(0, color=GREY, linewidth=0.8)
    axes.set_xlim(0, chart.months)
    axes.xaxis.set_major_locator(MultipleLocator(chart.step))
    axes.yaxis.set_major_formatter(
        FuncFormatter(lambda value, _position: f"{value:+.0f}%".replace("-", "−") if value else "0")
    )
    axes.grid(axis="y", color=GREY, alpha=0.2, linewidth=0.5)
    axes.tick_params(length=0, labelsize=8, colors="#555555")
    axes.spines[:].set_visible(False)


def _label_ends(axes: Axes, chart: PathChart, gap: float) -> None:
    """Name each line at the right edge, moving labels down so that none overlap."""
    low, high = chart.limits
    ceiling = 1.0
    for number, line in sorted(enumerate(chart.lines), key=lambda pair: -pair[1].values[-1]):
        place = min(ceiling, (line.values[-1] - low) / (high - low))
        axes.text(
            1.01,
            place,
            line.label or f"{line.values[-1]:+.0f}%".replace("-", "−"),
            color=line_colour(number),
            size=8,
            weight="bold",
            va="center",
            transform=axes.transAxes,
        )
        ceiling = place - min(gap, 1 / len(chart.lines))
