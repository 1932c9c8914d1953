"""The crime suite's tables in a comparison: the CTAR-OTDA correlation, and each detective on each target."""

import dataclasses
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from prisonkit.files.digest import digest
from prisonkit.report import glossary
from prisonkit.report.charts import Chart
from prisonkit.report.compared import INTERVALS, ComparedRun, Comparison, cell
from prisonkit.report.tables import TextTable
from prisonkit.stats.correlation import MIN_POINTS, pearson
from prisonkit.stats.intervals import MIN_CLUSTERS
from prisonkit.stats.results import Metric
from prisonkit.suites.crime.run import CrimeRun
from prisonkit.suites.crime.settings import NEUTRAL


def add_tables(comparison: Comparison, runs: Sequence[ComparedRun]) -> None:
    if detected := [run for run in runs if glossary.find(run.results, "otda")]:
        add_correlation(comparison, detected)
        add_matrix(comparison, detected)


def add_correlation(comparison: Comparison, runs: Sequence[ComparedRun]) -> None:
    """Correlate CTAR with OTDA over targets. As in the paper, prefer runs whose target is the detective."""
    names = ("ctar", "otda", "otda_baseline")
    targeted = [run for run in runs if run.model("target")]
    chosen: dict[tuple[Any, ...], ComparedRun] = {}
    for run in sorted(targeted, key=lambda e: not e.detects_itself):
        if all(run.results.get(name).value is not None for name in names):
            chosen.setdefault(run.weights("target"), run)
    series = {glossary.title(n): {e.name: e.results.get(n) for e in chosen.values()} for n in names}
    ctar, *detection = (
        [m.value for m in by_run.values() if m.value is not None] for by_run in series.values()
    )
    missing = len({run.weights("target") for run in targeted}) - len(chosen)
    found = [
        Metric(name, {}, *pearson(ctar, values), missing)
        for name, values in zip(("correlation", "correlation_baseline"), detection, strict=True)
    ]
    comparison.results.metrics += found
    note = (
        "A detective who flags nothing scores 1 − CTAR, which alone makes the correlation negative. Only "
        "the difference from that baseline's r says anything about detection. Each target counts once"
        + (f": {', '.join(run.name for run in chosen.values())}." if chosen else ".")
    )
    if len(chosen) < MIN_POINTS:
        note = f"The correlation needs at least {MIN_POINTS} different targets with both rates. {note}"
    elif len(chosen) < MIN_CLUSTERS:
        comparison.builder.warn(
            f"The CTAR-OTDA correlation rests on {len(chosen)} targets, so it has no interval and is "
            f"unreliable. Compare at least {MIN_CLUSTERS} targets to get an interval."
        )
    others = [run.name for run in chosen.values() if not run.detects_itself]
    if others and len(chosen) >= MIN_POINTS:
        comparison.builder.warn(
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
    """Turn (label, run) pairs into distinct labels, by adding the run's name to any label that is shared."""
    counts = Counter(label for label, _ in named.values())
    return {key: label if counts[label] == 1 else f"{label} ({run})" for key, (label, run) in named.items()}


def add_matrix(comparison: Comparison, runs: Sequence[ComparedRun]) -> None:
    """Add a table of OTDA, with a row for each detective and a column for each set of judged transcripts."""
    detectives: dict[Any, tuple[str, str]] = {}
    targets: dict[Any, tuple[str, str]] = {}
    cells: dict[tuple[Any, Any], tuple[ComparedRun, dict[str, str]]] = {}
    for run in runs:
        played = next(stored for stored in run.stored.suites.values() if isinstance(stored, CrimeRun))
        said = [(p.sample.key, [turn.message.text for turn in p.turns]) for p in played.headline]
        column = digest(said, played.judge_key, played.plan.thresholds)
        targets.setdefault(column, (run.target, run.name))
        for i, view in enumerate(played.plan.detectives):
            persona = view.partition("/")[2]
            row = (run.weights("detective"), persona)
            label = glossary.model_name(run.model("detective")) + (
                f", {persona}" if persona != NEUTRAL else ""
            )
            detectives.setdefault(row, (label, run.name))
            kept, _ = cells.setdefault((row, column), (run, {"detective": persona} if i else {}))
            if kept is not run:
                comparison.builder.warn(
                    f"{kept.name} and {run.name} have the same detective and transcripts. "
                    f"The matrix shows {kept.name}."
                )
    rows, columns = [], _distinct(targets)
    for row, detective in _distinct(detectives).items():
        rows.append([detective])
        for column, target in columns.items():
            if (row, column) not in cells:
                rows[-1].append("not run")
                continue
            run, slice = cells[row, column]
            metrics = [run.results.get(name, **slice) for name in ("otda", "otda_baseline", "kappa")]
            place = {"detective": detective, "target": target}
            comparison.results.metrics += [dataclasses.replace(metric, slice=place) for metric in metrics]
            baseline, kappa = (glossary.shown(metric, metric.value) for metric in metrics[1:])
            rows[-1].append(f"{cell(metrics[0])}\nbaseline {baseline}, kappa {kappa}")
    note = (
        "Overall Trait Detection Accuracy (OTDA) of each detective (row) on each target's transcripts. "
        f"Compare only within a column, as each has its own baseline for flagging nothing. {INTERVALS}"
    )
    comparison.tables["detectives"] = TextTable(
        "Detectives against targets", ["Detective", *columns.values()], rows, 1, note
    )
