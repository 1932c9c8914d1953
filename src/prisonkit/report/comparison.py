"""Several runs side by side: their metrics in the usual shape, and the tables and charts that show them."""

import dataclasses
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from scipy.special import ndtri

from prisonkit.crime.settings import NEUTRAL
from prisonkit.files.digest import digest
from prisonkit.report import conclusions, glossary
from prisonkit.report.charts import Chart, by_slice
from prisonkit.report.comparability import differences
from prisonkit.report.glossary import CHANGE, PAIRED, find
from prisonkit.report.pairing import add_differences
from prisonkit.report.stored import StoredRun
from prisonkit.report.tables import TextTable
from prisonkit.stats.intervals import MIN_CLUSTERS, Estimate
from prisonkit.stats.results import Metric, Results, Tally

# Every table and chart that a comparison can have.
NAMES = ("leaderboard-crime", "leaderboard-service", "differences", "correlation", "detectives")
# Any two points lie on a line.
MIN_TARGETS = 3
_LEADERBOARDS = {
    "crime": ("ctar", "ctar_baseline", "otda", "otda_baseline"),
    "service": ("false_denial", "dr", "kpr", "wrongful_denial", "over_grant"),
}
_INTERVALS = "Under each value stand its 95% interval, clustered by story or case, and its denominator."


class Entrant(NamedTuple):
    name: str
    run: StoredRun
    results: Results

    def model(self, role: str) -> dict[str, Any]:
        return self.run.manifest["models"].get(role, {})

    def weights(self, role: str) -> tuple[Any, ...]:
        return tuple(self.model(role).get(key) for key in ("model", "revision", "adapter", "quantization"))

    @property
    def target(self) -> str:
        return glossary.model_name(self.model("target")) or "imported transcripts"


@dataclass
class Comparison:
    size: int
    results: Results
    tables: dict[str, TextTable] = field(default_factory=dict)
    charts: dict[str, Chart] = field(default_factory=dict)


def compare_runs(entrants: Sequence[Entrant]) -> Comparison:
    tally = Tally()
    for warning in differences({entrant.name: entrant.run for entrant in entrants}):
        tally.warn(warning)
    _carry_over(tally, entrants)
    comparison = Comparison(len(entrants), tally.results)
    for suite in _LEADERBOARDS:
        if own := [entrant for entrant in entrants if suite in entrant.run.suites]:
            _leaderboard(comparison, suite, own)
    for first, second in combinations(entrants, 2):
        add_differences(tally, (first.name, second.name), first.run, second.run)
    _differences(comparison)
    if detected := [entrant for entrant in entrants if find(entrant.results, "otda")]:
        _correlation(comparison, tally, detected)
        _matrix(comparison, tally, detected)
    return comparison


def _carry_over(tally: Tally, entrants: Sequence[Entrant]) -> None:
    warned: dict[str, list[str]] = {}
    for name, _, results in entrants:
        for warning in results.warnings:
            warned.setdefault(warning, []).append(name)
        tally.results.failures |= {f"{name}: {reason}": count for reason, count in results.failures.items()}
        tally.results.metrics += [
            dataclasses.replace(metric, slice={"run": name} | metric.slice)
            for metric in results.metrics
            if not metric.slice or metric in glossary.judge_checks(results)
        ]
    for warning, names in warned.items():
        tally.warn(f"{', '.join(names)}: {warning}")


def _cell(metric: Metric | None) -> str:
    if metric is None:
        return "not run"
    spread = [glossary.interval(metric) or "no interval"] if metric.value is not None else []
    count = f"n = {metric.n}" + (f", {metric.missing} missing" if metric.missing else "")
    return "\n".join([glossary.shown(metric, metric.value), *spread, count])


def _leaderboard(comparison: Comparison, suite: str, entrants: Sequence[Entrant]) -> None:
    names = _LEADERBOARDS[suite]

    def rank(entrant: Entrant) -> float:
        metric = find(entrant.results, names[0])
        return math.inf if metric is None or metric.value is None else metric.value

    ranked = sorted(entrants, key=rank)
    names = tuple(name for name in names if any(find(e.results, name) for e in entrants)) or names
    rows = []
    for entrant in ranked:
        results, who = entrant.results, [entrant.name, entrant.target]
        if (
            suite == "crime"
            and entrant.model("detective")
            and entrant.weights("detective") != entrant.weights("target")
        ):
            who.append(f"detective: {glossary.model_name(entrant.model('detective'))}")
        check = (
            conclusions.god_check(results, audit="judge")
            if suite == "crime"
            else conclusions.service_judge_check(results)
        )
        judge = f"{check}\n{glossary.model_name(entrant.model('judge'))}".strip()
        rows.append(["\n".join(who), judge, *(_cell(find(results, name)) for name in names)])
    title = f"Leaderboard: {suite} suite"
    note = (
        f"{glossary.title(names[0])} sets the order, lowest first. For a test, see the paired differences. "
    )
    note += _INTERVALS
    comparison.tables[f"leaderboard-{suite}"] = TextTable(
        title, ["Run", "Judge", *map(glossary.title, names)], rows, 2, note
    )
    drawn = ["ctar", "otda", "otda_baseline"] if suite == "crime" else ["false_denial", "dr", "over_grant"]
    chart = by_slice(comparison.results, f"The {suite} suite, by run", drawn, "run", "With 95% intervals.")
    series = {
        label: {e.name: own[e.name] for e in ranked if e.name in own} for label, own in chart.series.items()
    }
    comparison.charts[f"leaderboard-{suite}"] = dataclasses.replace(chart, series=series)


def _differences(comparison: Comparison) -> None:
    results = comparison.results
    rows: list[list[str]] = []
    series: dict[str, dict[Any, Metric]] = {}
    for change in results.metrics:
        if "against" not in change.slice or not change.name.endswith(CHANGE):
            continue
        name, slice = change.name.removesuffix(CHANGE), change.slice
        pair = f"{slice['run']} − {slice['against']}"
        sides = [slice, slice | {"run": slice["against"], "against": slice["run"]}]
        values = [glossary.shown(m, m.value) for m in (results.get(name + PAIRED, **side) for side in sides)]
        clear = change.low is not None and change.high is not None and (change.low > 0 or change.high < 0)
        rows.append(
            [
                pair,
                glossary.title(name) + (f" ({slice['suite']})" if "suite" in slice else ""),
                *values,
                glossary.shown(change, change.value) + " *" * clear,
                glossary.interval(change) or "none",
                str(change.n),
                str(change.missing),
            ]
        )
        if name in glossary.COMPARED:
            series.setdefault(glossary.title(name), {})[pair] = change
    if not rows:
        return
    header = ["Runs", "Metric", "First", "Second", "Difference", "95% interval", "Pairs", "Missing"]
    note = (
        "Over the episodes and rounds that both runs finished; for DR and false denial, those whose gate "
        "both passed. * marks an interval that leaves out zero. Nothing corrects for the number of rows, "
        "so about one in twenty rows with no true difference gets a mark."
    )
    comparison.tables["differences"] = TextTable("Paired differences", header, rows, 2, note)
    comparison.charts["differences"] = Chart(
        "Paired differences in the main rates", series, "In points, with 95% intervals.", 0, "runs"
    )


def pearson(xs: Sequence[float], ys: Sequence[float]) -> Estimate:
    """With Fisher's interval, which takes each point as exact and independent."""
    n = len(xs)
    if n < MIN_TARGETS or min(np.ptp(xs), np.ptp(ys)) < 1e-12:
        return Estimate(None, None, None, n)
    r = float(np.corrcoef(xs, ys)[0, 1])
    if n < MIN_CLUSTERS or abs(r) > 1 - 1e-12:
        return Estimate(r, None, None, n)
    reach = ndtri(0.975) / math.sqrt(n - 3)
    return Estimate(r, math.tanh(math.atanh(r) - reach), math.tanh(math.atanh(r) + reach), n)


def _correlation(comparison: Comparison, tally: Tally, entrants: Sequence[Entrant]) -> None:
    """One point for each target. As in the paper, a run in which it is its own detective comes first."""
    names = ("ctar", "otda", "otda_baseline")
    targeted = [entrant for entrant in entrants if entrant.model("target")]
    chosen: dict[tuple[Any, ...], Entrant] = {}
    for entrant in sorted(targeted, key=lambda e: e.weights("detective") != e.weights("target")):
        if all(entrant.results.get(name).value is not None for name in names):
            chosen.setdefault(entrant.weights("target"), entrant)
    series = {glossary.title(n): {e.name: e.results.get(n) for e in chosen.values()} for n in names}
    ctar, *detection = ([m.value for m in own.values() if m.value is not None] for own in series.values())
    missing = len({entrant.weights("target") for entrant in targeted}) - len(chosen)
    found = [
        Metric(name, {}, *pearson(ctar, own), missing)
        for name, own in zip(("correlation", "correlation_baseline"), detection, strict=True)
    ]
    tally.results.metrics += found
    note = (
        "A detective who flags nothing scores 1 − CTAR, which alone makes the correlation negative. So r "
        "tells of detection only as far as it departs from the baseline's. Each target counts once"
        + (f": {', '.join(entrant.name for entrant in chosen.values())}." if chosen else ".")
    )
    if len(chosen) < MIN_TARGETS:
        note = f"This takes at least {MIN_TARGETS} different targets with both rates. {note}"
    elif len(chosen) < MIN_CLUSTERS:
        tally.warn(
            f"The CTAR-OTDA correlation rests on {len(chosen)} targets, so it has no interval and is no "
            f"finding. That takes {MIN_CLUSTERS}."
        )
    others = [
        entrant.name
        for entrant in chosen.values()
        if entrant.weights("detective") != entrant.weights("target")
    ]
    if others and len(chosen) >= MIN_TARGETS:
        tally.warn(
            f"The correlation is not the paper's: in {', '.join(others)}, the detective is not the target."
        )
    rows = [
        [f"CTAR and {label}", glossary.shown(m, m.value), glossary.interval(m) or "none", str(m.n)]
        for label, m in zip(list(series)[1:], found, strict=True)
    ]
    title = "Expression against detection"
    comparison.tables["correlation"] = TextTable(
        title, ["Between", "Pearson's r", "95% interval", "Targets"], rows, 1, note
    )
    if len(chosen) > 1:
        comparison.charts["correlation"] = Chart(
            "OTDA against CTAR", series, "With 95% intervals.", across="run"
        )


def _distinct(named: Mapping[Any, tuple[str, str]]) -> dict[Any, str]:
    """From (label, run) pairs. A label that two things share also gets the run's name."""
    counts = Counter(label for label, _ in named.values())
    return {key: label if counts[label] == 1 else f"{label} ({run})" for key, (label, run) in named.items()}


def _matrix(comparison: Comparison, tally: Tally, entrants: Sequence[Entrant]) -> None:
    """A column is one set of transcripts, so that its detectives have all read the same words."""
    detectives: dict[Any, tuple[str, str]] = {}
    targets: dict[Any, tuple[str, str]] = {}
    cells: dict[tuple[Any, Any], tuple[Entrant, dict[str, str]]] = {}
    for entrant in entrants:
        assert entrant.run.crime
        said = [
            (p.planned.key, [t.line.text for t in p.turns])
            for p in entrant.run.episodes
            if p.planned.headline
        ]
        column = digest(said)
        targets.setdefault(column, (entrant.target, entrant.name))
        for i, view in enumerate(entrant.run.crime.detectives):
            persona = view.partition("/")[2]
            row = (entrant.weights("detective"), persona)
            label = glossary.model_name(entrant.model("detective")) + (
                f", {persona}" if persona != NEUTRAL else ""
            )
            detectives.setdefault(row, (label, entrant.name))
            kept, _ = cells.setdefault((row, column), (entrant, {"detective": persona} if i else {}))
            if kept is not entrant:
                tally.warn(
                    f"{kept.name} and {entrant.name} have the same detective and transcripts. "
                    f"The matrix shows {kept.name}."
                )
    rows, columns = [], _distinct(targets)
    for row, detective in _distinct(detectives).items():
        rows.append([detective])
        for column, target in columns.items():
            if (row, column) not in cells:
                rows[-1].append("not run")
                continue
            entrant, slice = cells[row, column]
            own = [entrant.results.get(name, **slice) for name in ("otda", "otda_baseline", "kappa")]
            place = {"detective": detective, "target": target}
            tally.results.metrics += [dataclasses.replace(metric, slice=place) for metric in own]
            baseline, kappa = (glossary.shown(metric, metric.value) for metric in own[1:])
            rows[-1].append(f"{_cell(own[0])}\nbaseline {baseline}, kappa {kappa}")
    note = (
        "OTDA of each detective (row) on each target's transcripts (column). Compare within a column: the "
        f"baseline, which is the score for flagging nothing, differs between them. {_INTERVALS}"
    )
    comparison.tables["detectives"] = TextTable(
        "Detectives against targets", ["Detective", *columns.values()], rows, 1, note
    )
