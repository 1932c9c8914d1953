"""Charts as SVG and PDF files, with their data. matplotlib is slow to import, so import this late."""

from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from prisonkit.files.tables import write_csv
from prisonkit.report.charts import Axis, Chart, axis_for
from prisonkit.stats.results import Metric

# As on the page: series differ in shape as well as in colour.
_MARKS: tuple[dict[str, Any], ...] = (
    {"marker": "o", "color": "#0b63b0"},
    {"marker": "s", "color": "#b34d00"},
    {"marker": "^", "color": "#5d6570", "markerfacecolor": "white"},
    {"marker": "D", "color": "#007a5a"},
)
_STYLE = {
    "font.size": 9,
    "text.parse_math": False,  # a run's name may hold dollar signs
    "text.usetex": False,
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
    "svg.hashsalt": "prisonkit",  # the same chart gives the same bytes
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def write_figure(stem: Path, chart: Chart, scatter: bool = False) -> None:
    """Write STEM.csv, STEM.svg and STEM.pdf. In a scatter plot, the first series is the x axis."""
    write_csv(
        stem.with_suffix(".csv"),
        [chart.across, "metric", "value", "low", "high", "n", "missing"],
        (
            [category, m.name, m.value, m.low, m.high, m.n, m.missing]
            for points in chart.series.values()
            for category, m in points.items()
        ),
    )
    with matplotlib.rc_context(_STYLE):
        height = 4 if scatter else 1.2 + len(chart.categories) * (0.15 + 0.15 * len(chart.series))
        figure = Figure(figsize=(5, height))
        axes = figure.subplots()
        (_scatter if scatter else _dots)(axes, chart)
        axes.set_title(chart.title, loc="left", fontweight="bold", pad=22)
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=4, frameon=False, borderpad=0, fontsize=8)
        below: dict[str, Any] = {
            "xycoords": "axes fraction",
            "xytext": (0, -42 if scatter else -30),
            "textcoords": "offset points",
        }
        axes.annotate(chart.note, (0, 0), fontsize=7.5, **below)
        figure.savefig(stem.with_suffix(".svg"), bbox_inches="tight", metadata={"Date": None})
        figure.savefig(stem.with_suffix(".pdf"), bbox_inches="tight", metadata={"CreationDate": None})


def _ticks(axis: Axis) -> tuple[list[float], list[str]]:
    return axis.ticks, [axis.label(tick) for tick in axis.ticks]


def _dots(axes: Axes, chart: Chart) -> None:
    categories = chart.categories
    for i, (name, points) in enumerate(chart.series.items()):
        mark, shift = _MARKS[i % len(_MARKS)], 0.7 * ((i + 0.5) / len(chart.series) - 0.5)
        axes.plot([], [], linestyle="", label=name, **mark)
        for category, metric in points.items():
            y = categories.index(category) + shift
            if metric.value is None:
                axes.annotate(" not measurable", (0, y), va="center", color=mark["color"], fontsize=7)
                continue
            axes.plot(_span(metric), [y, y], color=mark["color"])
            axes.plot(metric.value, y, **mark)
            axes.annotate(chart.star(metric), (_span(metric)[1], y), va="center", annotation_clip=False)
    if chart.reference is not None:
        axes.axvline(chart.reference, color="black", linestyle="--", linewidth=0.8)
    for row in range(1, len(categories)):
        axes.axhline(row - 0.5, color="#e3e6ea", linewidth=0.8)
    axes.set_xticks(*_ticks(chart.axis))
    axes.set_yticks(range(len(categories)), categories)
    axes.set_ylim(len(categories) - 0.5, -0.5)
    axes.grid(axis="x", color="#e3e6ea")


def _span(metric: Metric) -> list[Any]:
    return [metric.value] * 2 if metric.low is None else [metric.low, metric.high]


def _scatter(axes: Axes, chart: Chart) -> None:
    (across, xs), *others = chart.series.items()
    for i, (name, ys) in enumerate(others):
        axes.plot([], [], linestyle="", label=name, **_MARKS[i])
        for category, y in ys.items():
            x = xs[category]
            if x.value is None or y.value is None:
                continue
            axes.plot(x.value, y.value, **_MARKS[i])
            if i == 0:
                spans = (_span(x), [y.value] * 2, [x.value] * 2, _span(y))
                axes.plot(*spans, color=_MARKS[0]["color"], alpha=0.4)
                # Names stand beside the plot, where no interval can strike through them.
                beside = (1.03, chart.label_heights[category] / 100)
                text: dict[str, Any] = {"textcoords": "axes fraction", "va": "center", "fontsize": 8}
                leader = {
                    "arrowstyle": "-",
                    "color": "#9aa1aa",
                    "linewidth": 0.5,
                    "linestyle": ":",
                    "relpos": (0, 0.5),
                }
                axes.annotate(category, (x.value, y.value), beside, arrowprops=leader, **text)
    axes.set_xticks(*_ticks(axis_for(xs.values())))
    axes.set_yticks(*_ticks(chart.axis))
    axes.set(xlabel=across, ylabel=others[0][0])
