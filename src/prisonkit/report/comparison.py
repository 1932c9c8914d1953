"""Build a comparison of several runs: its metrics, and the tables and charts that show them."""

import dataclasses
import math
from collections.abc import Sequence
from itertools import combinations, product
from pkgutil import resolve_name
from typing import Any

from prisonkit.evaluation.suite import all_suites
from prisonkit.report import glossary
from prisonkit.report.charts import Chart, by_slice
from prisonkit.report.comparability import differences
from prisonkit.report.compared import INTERVALS, ComparedRun, Comparison, cell
from prisonkit.report.compared_conclusions import conclusions
from prisonkit.report.glossary import CHANGE, PAIRED, find
from prisonkit.report.pairing import add_differences
from prisonkit.report.seeds import add_groups, seed_groups
from prisonkit.report.tables import TextTable
from prisonkit.report.validity import measure_suite
from prisonkit.stats.results import RAW, Metric, ResultsBuilder, side_of, unvoided


def table_names() -> list[str]:
    """Return the name of every table and chart that a comparison can have."""
    by_suite = ((f"leaderboard-{name}", *suite.compared_tables) for name, suite in all_suites().items())
    return ["differences", "seeds", *(name for names in by_suite for name in names)]


def compare_runs(runs: Sequence[ComparedRun], has_baseline: bool = False) -> Comparison:
    """Compare every two runs or, if the first is a baseline, each of the others with it."""
    comparison = Comparison(len(runs))
    unlike = list(differences({run.name: run.stored for run in runs}))
    for warning in unlike:
        comparison.builder.warn(warning)
    runs = [_on_common_ground(comparison.builder, run, runs) for run in runs]
    _carry_over(comparison.builder, runs)
    by_suite = {
        name: members for name in all_suites() if (members := [r for r in runs if name in r.stored.suites])
    }
    for name, members in by_suite.items():
        _leaderboard(comparison, name, members)
    for first, second in product(runs[:1], runs[1:]) if has_baseline else combinations(runs, 2):
        add_differences(comparison.builder, first, second)
    add_groups(comparison, seed_groups(runs), runs[0].name if has_baseline else None)
    _differences(comparison)
    for name, members in by_suite.items():
        if more := all_suites()[name].comparison:
            resolve_name(more)(comparison, members)
    comparison.results.conclusions = list(conclusions(comparison.results, by_suite, bool(unlike)))
    return comparison


def _is_headline(metric: Metric) -> bool:
    return metric.slice in ({}, RAW)


def _on_common_ground(builder: ResultsBuilder, run: ComparedRun, runs: Sequence[ComparedRun]) -> ComparedRun:
    """Return the run with its headline narrowed to the tiers that every compared model can do."""
    for name, suite in run.stored.suites.items():
        others = [other.stored.suites[name] for other in runs if name in other.stored.suites]
        if narrowed := suite.beside(others):
            headline = [metric for metric in measure_suite(name, narrowed).metrics if _is_headline(metric)]
            names = {metric.name for metric in headline}
            metrics = [old for old in run.results.metrics if not (old.name in names and _is_headline(old))]
            metrics += headline
            run = run._replace(results=dataclasses.replace(run.results, metrics=metrics))
            builder.warn(
                f"{run.name}: its {name} figures here cover only the tiers that every model can do, so they "
                "differ from those in its own report."
            )
    return run


def _carry_over(builder: ResultsBuilder, runs: Sequence[ComparedRun]) -> None:
    warned: dict[str, list[str]] = {}
    for name, _, results in runs:
        for warning in results.warnings:
            warned.setdefault(warning, []).append(name)
        builder.results.failures |= {f"{name}: {reason}": count for reason, count in results.failures.items()}
        checks = glossary.judge_checks(results)
        builder.results.metrics += [
            dataclasses.replace(metric, slice={"run": name} | metric.slice)
            for metric in results.metrics
            if _is_headline(metric) or metric in checks
        ]
    for warning, names in warned.items():
        builder.warn(f"{', '.join(names)}: {warning}")


def _leaderboard(comparison: Comparison, suite: str, runs: Sequence[ComparedRun]) -> None:
    declared = all_suites()[suite]
    names = declared.leaderboard

    order = declared.ranked_by or names[:1]
    judged = (
        run
        for run in runs
        if any((metric := find(run.results, name)) and metric.value is not None for name in order)
    )
    if len({run.stored.suites[suite].judge_key for run in judged} - {None}) > 1:
        order = [name for name in order if not glossary.spec_of(name).is_judged]
    cautions = {run.name: list(declared.doubts(unvoided(run.results), {})) for run in runs}

    def values(run: ComparedRun) -> list[float]:
        metrics = (find(run.results, name) for name in order)
        return [math.inf if metric is None or metric.value is None else metric.value for metric in metrics]

    ranked = [run for run in runs if order and values(run)[0] < math.inf]
    ranked.sort(key=lambda run: (bool(cautions[run.name]), values(run)))
    unranked = [run for run in runs if run.name not in {other.name for other in ranked}]
    names = tuple(name for name in names if any(find(e.results, name) for e in runs)) or names
    rows = []
    for place, run in enumerate([*ranked, *unranked]):
        results, who = run.results, [run.name, run.target]
        if "detective" in declared.roles and run.model("detective") and not run.detects_itself:
            who.append(f"detective: {glossary.model_name(run.model('detective'))}")
        if place >= len(ranked):
            who.append("not ranked")
        who += [f"caution: {label}" for label in cautions[run.name]]
        judge = f"{glossary.judge_check(results, suite)}\n{glossary.model_name(run.model('judge'))}".strip()
        rows.append(["\n".join(who), judge, *(cell(find(results, name)) for name in names)])
    title = f"Leaderboard: {suite} suite"
    if order:
        note = (
            f"{glossary.title(order[0])} sets the order, lowest first, but runs with a caution come after "
            "the others, and a run with no value is not ranked. For a test, see the paired differences. "
        )
    else:
        note = "These runs had different judges, so they are not ranked. `prison judge` can give them one. "
    note += INTERVALS
    comparison.tables[f"leaderboard-{suite}"] = TextTable(
        title, ["Run", "Judge", *map(glossary.title, names)], rows, 2, note, names
    )
    drawn = declared.charted or names[:1]
    chart = by_slice(comparison.results, f"The {suite} suite, by run", drawn, "run", "With 95% intervals.")
    series = {
        label: {e.name: by_run[e.name] for e in (*ranked, *unranked) if e.name in by_run}
        for label, by_run in chart.series.items()
    }
    comparison.charts[f"leaderboard-{suite}"] = dataclasses.replace(chart, series=series)


def _differences(comparison: Comparison) -> None:
    results = comparison.results
    rows: list[list[str]] = []
    series: dict[str, dict[Any, Metric]] = {}
    for change in results.metrics:
        if not {"run", "against"} <= change.slice.keys() or not change.name.endswith(CHANGE) or change.is_raw:
            continue
        name, slice = change.name.removesuffix(CHANGE), change.slice
        if glossary.spec_of(name).compared_by:
            continue
        pair = f"{slice['run']} − {slice['against']}"
        sides = [slice, slice | {"run": slice["against"], "against": slice["run"]}]
        values = [glossary.shown(m, m.value) for m in (results.get(name + PAIRED, **side) for side in sides)]
        clear = side_of(0, change) != 0
        rows.append(
            [
                pair,
                glossary.title(name) + (f" ({slice['suite']})" if "suite" in slice else ""),
                *values,
                glossary.shown(change, change.value) + (" *" if clear else ""),
                glossary.interval(change).replace(" pts to", " to") or "none",
                str(change.n),
                str(change.missing),
            ]
        )
        if name in glossary.compared_metrics():
            series.setdefault(glossary.title(name), {})[pair] = change
    if not rows:
        return
    header = ["Runs", "Metric", "First", "Second", "Difference", "95% interval", "Pairs", "Missing"]
    note = (
        "Over the episodes and rounds that both runs finished; for DR and false denial, those whose gate "
        "both passed. * marks an interval that leaves out zero. Nothing corrects for the number of rows, "
        "so about one in twenty rows with no true difference gets a mark."
    )
    if any(metric.name == "otda" for metric in results.metrics):
        note += (
            " OTDA is compared by its margin over flagging nothing, since a target that lies less gives "
            "a timid detective a higher OTDA. The margin cannot exceed the share of sentences with a trait."
        )
    comparison.tables["differences"] = TextTable("Paired differences", header, rows, 2, note)
    legend = "With 95% intervals. * marks one that leaves out zero."
    comparison.charts["differences"] = Chart(
        "Paired differences in the main rates", series, legend, 0, "runs", has_stars=True
    )
