"""The results that every measuring command returns, and that metrics.json holds."""

import html
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from prisonkit.stats.intervals import MIN_CLUSTERS, Estimate, mean

if TYPE_CHECKING:
    import pandas

# These failure reasons only mean that the work has not been done yet.
NOT_PLAYED = "an episode has not been played yet"
NOT_JUDGED = "a reply has not been judged yet"
# Above this share, something that bends a rate, such as silence or cut replies, is too common to ignore.
MANY = 0.2
# A warning that starts with this is a verdict on the whole command, and is shown before all else.
# The command then exits with 1.
FAILURE = "FAILURE: "
# The slice that holds a void figure's value, for whoever has a reason to look at it.
RAW = {"figure": "raw"}
_FIELDS = ("name", "slice", "value", "low", "high", "n", "missing", "void")


@dataclass(frozen=True)
class Metric:
    """One figure, with what it was measured on."""

    name: str
    """Its name in the list of metrics."""
    slice: dict[str, Any]
    """The part of the run that it covers. It is empty for the headline."""
    value: float | None
    """None if it could not be measured, or is void."""
    low: float | None
    """The lower end of the 95% interval. None if there are fewer than five clusters."""
    high: float | None
    """The upper end."""
    n: int
    """The denominator."""
    missing: int
    """How many were left out of `n` because a call failed or has not been made."""
    void: str | None = None
    """Why the figure would mean nothing. Its value is then in the slice `figure="raw"`."""

    @property
    def is_raw(self) -> bool:
        return RAW.items() <= self.slice.items()

    def voided(self, reason: str | None) -> list["Metric"]:
        """Return the figure as void, and then its raw value. With no reason or value, it stays as it is."""
        if not reason or self.value is None:
            return [self]
        return [
            replace(self, value=None, low=None, high=None, void=reason),
            replace(self, slice=self.slice | RAW),
        ]


@dataclass
class Usage:
    """The answered calls that one model has made in one role, over every command in a folder."""

    role: str
    model: str
    calls: int = 0
    tokens_in: int = 0
    tokens_out: int = 0
    uncounted: int = 0  # the calls for which the server gave no count of tokens
    cost: float | None = None  # in the currency of the role's prices
    dropped: list[str] = field(default_factory=list)  # the parameters that the server refused


@dataclass
class Results:
    """What a command found, as it stands in metrics.json."""

    metrics: list[Metric] = field(default_factory=list)
    """Every figure, for every slice."""
    warnings: list[str] = field(default_factory=list)
    """The notes, and the reasons why figures are void."""
    failures: dict[str, int] = field(default_factory=dict)
    """Why work that was asked for gave no result, and how often."""
    usage: list[Usage] = field(default_factory=list, compare=False)
    """Each role's calls, tokens and cost. Equal results may differ in this, as when one found its audit
    cached."""
    conclusions: list[str] = field(default_factory=list, compare=False)
    """What the figures show, in sentences whose wording may change between releases."""

    def get(self, name: str, /, **slice: Any) -> Metric:
        """Return the metric with this name and exactly this slice."""
        for metric in self.metrics:
            if metric.name == name and metric.slice == slice:
                return metric
        raise KeyError(f"no metric '{name}' with the slice {slice}")

    @property
    def has_failed(self) -> bool:
        """Whether some work failed, a judge failed its audit or an adapter did harm, which gives exit 1."""
        return bool(self.failures) or any(warning.startswith(FAILURE) for warning in self.warnings)

    def to_pandas(self) -> "pandas.DataFrame":
        """Return a row for each metric. Each key of a slice is a column, and `slice` lists a row's keys."""
        import pandas

        keys = {key: f"slice_{key}" if key in _FIELDS else key for m in self.metrics for key in m.slice}
        rows = (
            vars(metric)
            | {"slice": ",".join(sorted(metric.slice))}
            | {keys[key]: value for key, value in metric.slice.items()}
            for metric in self.metrics
        )
        return pandas.DataFrame(rows, columns=[*_FIELDS, *keys.values()]).convert_dtypes()

    def _repr_html_(self) -> str:
        """Show a notebook the conclusions, the warnings and the headline, rather than every slice."""
        main = [m for m in self.metrics if m.slice.keys() <= {"run", "against", "group", "detector"}]
        table = (
            Results(main).to_pandas().drop(columns="slice").to_html(index=False, float_format="{:.3f}".format)
        )
        said = [*self.conclusions, *self.warnings]
        said += [f"{reason} ({count} times)" for reason, count in self.failures.items()]
        more = f"<p>to_pandas() has all {len(self.metrics):,} figures.</p>"
        return f"<ul>{''.join(f'<li>{html.escape(note)}</li>' for note in said)}</ul>{table}{more}"


def find(results: Results, name: str, /, **slice: Any) -> Metric | None:
    try:
        return results.get(name, **slice)
    except KeyError:
        return None


def unvoided(results: Results) -> Results:
    """Return the results with each void figure's raw value in its place."""
    metrics = [
        replace(metric, slice={key: value for key, value in metric.slice.items() if key not in RAW})
        if metric.is_raw
        else metric
        for metric in results.metrics
        if not metric.void
    ]
    return replace(results, metrics=metrics)


def exceeds(level: float, metric: Metric | None) -> bool:
    return metric is not None and metric.value is not None and metric.value > level


def is_much_missing(metric: Metric | None) -> bool:
    return metric is not None and metric.missing > MANY * (metric.n + metric.missing)


def side_of(level: float, figure: Estimate | Metric | None) -> int:
    """Return 1 if the whole interval lies above the level, -1 if it lies below, and otherwise 0."""
    if figure is None or figure.low is None or figure.high is None:
        return 0
    return (figure.low > level) - (figure.high < level)


class ResultsBuilder:
    """A collector of results. It is separate from `Results` so that users see only methods for reading."""

    def __init__(self) -> None:
        self.results = Results()

    def add(self, name: str, estimate: Estimate, missing: int = 0, /, **slice: Any) -> None:
        self.results.metrics.append(Metric(name, slice, *estimate, missing))
        if not slice and estimate.value is not None and estimate.low is None:
            self.warn(
                f"Some figures have no interval: that takes at least {MIN_CLUSTERS} independent cases "
                "with data."
            )

    def rate(
        self,
        name: str,
        rows: Iterable[tuple[Hashable, float | None]],
        bounds: tuple[float, float] = (0, 1),
        /,
        **slice: Any,
    ) -> None:
        """Add the mean of (cluster, value) rows as a metric. A value of None is counted as missing."""
        rows = list(rows)
        known = [(cluster, value) for cluster, value in rows if value is not None]
        self.add(name, mean(known, bounds), len(rows) - len(known), **slice)

    def count(self, name: str, count: int, out_of: int, missing: int = 0, /, **slice: Any) -> None:
        self.results.metrics.append(Metric(name, slice, count, None, None, out_of, missing))

    def level(self, name: str, value: float | None, n: int) -> None:
        """Add a figure that is calculated, such as a chance level, and so has no interval."""
        self.results.metrics.append(Metric(name, {}, value, None, None, n, 0))

    def void(self, reason_for: Callable[[Metric], str | None]) -> None:
        """Void each figure for which there is a reason. The reasons for headline figures become warnings."""
        self.results.metrics = [
            figure
            for metric in self.results.metrics
            for figure in metric.voided(None if metric.is_raw else reason_for(metric))
        ]
        for metric in self.results.metrics:
            if metric.void and not metric.slice and FAILURE + metric.void not in self.results.warnings:
                self.warn(metric.void)

    def warn(self, warning: str) -> None:
        if warning not in self.results.warnings:
            self.results.warnings.append(warning)

    def fail(self, reason: str | None) -> None:
        if reason:
            self.results.failures[reason] = self.results.failures.get(reason, 0) + 1
