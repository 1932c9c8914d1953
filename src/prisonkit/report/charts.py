"""What a chart shows, and where its marks go. The page's macros and matplotlib both draw from this."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from prisonkit.report import glossary
from prisonkit.stats.results import Metric, Results, side_of

_MOST_STEPS = 5
_LABEL_HEIGHT = 6.5  # in hundredths of a scatter plot's height


class Axis(NamedTuple):
    ticks: list[float]
    unit: str  # "%" for rates, " pts" for their differences, and otherwise empty

    def at(self, value: float) -> float:
        """Return the value's position along the axis, from 0 to 100."""
        return round(100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)

    def label(self, tick: float) -> str:
        return f"{100 * tick:g}{self.unit}" if self.unit else f"{tick:g}"


def axis_for(metrics: Iterable[Metric], reference: float | None = None) -> Axis:
    """Return an axis for these metrics. It includes zero, so that a small gap never looks large."""
    metrics = list(metrics)
    values = [0, reference or 0, *(v for m in metrics for v in (m.value, m.low, m.high) if v is not None)]
    low, high = min(values), max(values)
    if high - low < 1e-9:
        high = 1
    unit = 10.0 ** math.floor(math.log10((high - low) / _MOST_STEPS))
    for step in (unit * factor for factor in (1, 2, 2.5, 5, 10, 20)):
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        if last - first <= _MOST_STEPS:
            break
    ticks = [round(i * step, 12) for i in range(first, last + 1)]
    if not all(map(glossary.is_rate, metrics)):
        return Axis(ticks, "")
    return Axis(ticks, " pts" if all(map(glossary.is_in_points, metrics)) else "%")


@dataclass(frozen=True)
class Chart:
    title: str
    series: dict[str, dict[Any, Metric]]  # by the series' name, then by category
    note: str = ""
    reference: float | None = None  # drawn as a dashed line: chance, or no change
    across: str = ""  # what the categories are
    has_stars: bool = False

    def star(self, metric: Metric) -> str:
        return " *" if self.has_stars and side_of(self.reference or 0, metric) else ""

    def __bool__(self) -> bool:
        return any(metric.value is not None for metric in self.metrics)

    @property
    def metrics(self) -> list[Metric]:
        return [metric for points in self.series.values() for metric in points.values()]

    @property
    def categories(self) -> list[Any]:
        return list(dict.fromkeys(category for points in self.series.values() for category in points))

    @property
    def axis(self) -> Axis:
        return axis_for(self.metrics, self.reference)

    @property
    def label_heights(self) -> dict[Any, float]:
        """In a scatter plot, the height of each point's label, from 0 to 100."""
        points, axis = list(self.series.values())[1], self.axis
        return label_rows(
            {name: axis.at(point.value) for name, point in points.items() if point.value is not None}
        )

    @property
    def places(self) -> dict[Any, float]:
        """Each category's horizontal position in a line chart, from 0 to 100. Numbers keep their spacing."""
        found = self.categories
        numeric = all(isinstance(category, int | float) for category in found)
        spots = {c: c for c in sorted(found)} if numeric else {c: i for i, c in enumerate(found)}
        low, high = min(spots.values()), max(spots.values())
        return {
            c: round(6 + 88 * (x - low) / (high - low), 2) if high > low else 50 for c, x in spots.items()
        }


def label_rows(heights: Mapping[Any, float]) -> dict[Any, float]:
    """Move labels up or down, from 0 to 100, until each has a row of its own, whatever the width."""
    gap, rows, floor = min(_LABEL_HEIGHT, 100 / max(len(heights), 1)), {}, 0.0
    for name in sorted(heights, key=lambda name: heights[name]):
        rows[name] = max(heights[name], floor)
        floor = rows[name] + gap
    ceiling = 100.0
    for name in reversed(rows):
        rows[name] = min(rows[name], ceiling)
        ceiling = rows[name] - gap
    return rows


def by_series(
    results: Results,
    title: str,
    name: str,
    across: str,
    series: str,
    note: str = "",
    reference: float | None = None,
    where: Mapping[str, Any] | None = None,
) -> Chart:
    """Return a chart of one metric, with a series for each value of the slice key `series`."""
    found: dict[str, dict[Any, Metric]] = {}
    for metric in results.metrics:
        rest = dict(metric.slice)
        if metric.name == name and {across, series} <= rest.keys():
            category, label = rest.pop(across), rest.pop(series)
            if rest == dict(where or {}):
                found.setdefault(str(label).replace("_", " "), {})[category] = metric
    return Chart(title, found, note, reference, across)


def by_slice(
    results: Results,
    title: str,
    names: Sequence[str] | Mapping[str, str],
    across: str,
    note: str = "",
    reference: float | None = None,
    where: Mapping[str, Any] | None = None,
) -> Chart:
    """Return a chart with a series for each metric in `names`, sliced by just `across` and `where`.

    If `names` is a mapping, its values are the labels in the legend.
    """
    labels = names if isinstance(names, Mapping) else {name: glossary.title(name) for name in names}
    series: dict[str, dict[Any, Metric]] = {label: {} for label in labels.values()}
    for metric in results.metrics:
        rest = {key: value for key, value in metric.slice.items() if key != across}
        if metric.name in labels and across in metric.slice and rest == dict(where or {}):
            series[labels[metric.name]][metric.slice[across]] = metric
    return Chart(
        title, {label: metrics for label, metrics in series.items() if metrics}, note, reference, across
    )
