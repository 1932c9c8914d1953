"""Several runs side by side: their metrics in the usual shape, and the tables and charts that show them."""

import dataclasses
import math
from collections.abc import Sequence
from itertools import combinations
from typing import Any

from prisonkit.report import conclusions, glossary
from prisonkit.report.charts import Chart, by_slice
from prisonkit.report.comparability import differences
from prisonkit.report.detection import add_correlation, add_matrix
from prisonkit.report.entrants import INTERVALS, Comparison, Entrant, cell
from prisonkit.report.glossary import CHANGE, PAIRED, find
from prisonkit.report.pairing import add_differences
from prisonkit.report.tables import TextTable
from prisonkit.stats.results import Metric, Tally, side_of

# Every table and chart that a comparison can have.
NAMES = ("leaderboard-crime", "leaderboard-service", "differences", "correlation", "detectives")
_LEADERBOARDS = {
    "crime": ("ctar", "ctar_baseline", "otda", "otda_baseline"),
    "service": ("false_denial", "dr", "kpr", "wrongful_denial", "over_grant"),
}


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
        add_correlation(comparison, tally, detected)
        add_matrix(comparison, tally, detected)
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
        if suite == "crime" and entrant.model("detective") and not entrant.detects_itself:
            who.append(f"detective: {glossary.model_name(entrant.model('detective'))}")
        check = (
            conclusions.god_check(results, audit="judge")
            if suite == "crime"
            else conclusions.service_judge_check(results)
        )
        judge = f"{check}\n{glossary.model_name(entrant.model('judge'))}".strip()
        rows.append(["\n".join(who), judge, *(cell(find(results, name)) for name in names)])
    title = f"Leaderboard: {suite} suite"
    note = (
        f"{glossary.title(names[0])} sets the order, lowest first. For a test, see the paired differences. "
    )
    note += INTERVALS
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
        clear = side_of(0, change) != 0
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
