"""Group the runs that differ only in their seed, and give each group a mean with an interval."""

import math
import string
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from scipy.special import stdtrit

from prisonkit.evaluation.suite import all_suites
from prisonkit.files.digest import digest
from prisonkit.report import glossary
from prisonkit.report.charts import by_slice
from prisonkit.report.comparability import settings_of
from prisonkit.report.compared import ComparedRun, Comparison, cell
from prisonkit.report.glossary import CHANGE, find
from prisonkit.report.tables import TextTable
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.intervals import Estimate
from prisonkit.stats.results import NOT_JUDGED, NOT_PLAYED, Metric


def _recipe_of(adapter: Path) -> dict[str, Any] | None:
    """Return the recipe that made an adapter, if the adapter is still in its training folder."""
    folder = RunFolder(adapter.parent)
    manifest = folder.manifest if adapter.name == "adapter" and folder.exists else {}
    if manifest.get("kind") != "train":
        return None
    # A reward function keeps its name when its code changes.
    return manifest["config"] | {"reward_key": folder.plan("reward")}


def _origin(run: ComparedRun) -> tuple[str, tuple[Any, ...]]:
    """Return a hash of all about a run but its seeds, and those seeds. An adapter's own is its training's."""
    settings, models = settings_of(run.stored), {}
    seeds = [settings.pop("seed", None)]
    for role, model in run.stored.manifest["models"].items():
        models[role] = {key: model.get(key) for key in ("model", "revision", "adapter", "url")}
        if recipe := _recipe_of(Path(model.get("adapter_path") or "")):
            seeds.append(recipe.pop("seed"))
            models[role]["adapter"] = recipe
    material = {
        suite: sorted(map(str, suite_run.sample_hashes().items()))
        for suite, suite_run in run.stored.suites.items()
    }
    judges = {suite: suite_run.judge_key for suite, suite_run in run.stored.suites.items()}
    return digest(settings, models, material, judges), tuple(seeds)


def seed_groups(runs: Sequence[ComparedRun]) -> dict[str, list[ComparedRun]]:
    """Return each group of two or more runs by its name. A seed that was run twice counts once.

    An unfinished run is left out, since its rates are for another part of the work.
    """
    alike: dict[str, dict[tuple[Any, ...], ComparedRun]] = {}
    for run in (run for run in runs if not run.results.failures.keys() & {NOT_PLAYED, NOT_JUDGED}):
        key, seeds = _origin(run)
        alike.setdefault(key, {}).setdefault(seeds, run)
    groups = [list(by_seed.values()) for by_seed in alike.values() if len(by_seed) > 1]
    short = [group[0].name.rstrip(string.digits) + "*" for group in groups]
    short = [
        name if all(run.name.startswith(name[:-1]) for run in group) else ""
        for name, group in zip(short, groups, strict=True)
    ]
    names = [
        name if len(name) > 1 and short.count(name) == 1 else " + ".join(r.name for r in group)
        for name, group in zip(short, groups, strict=True)
    ]
    return dict(zip(names, groups, strict=True))


def across_seeds(metrics: Sequence[Metric], bounds: tuple[float, float]) -> Estimate:
    """Return the mean, with an interval that adds the spread between seeds to that within one run.

    The runs play the same stories or cases, so more seeds do not narrow the second part.
    """
    values = [metric.value for metric in metrics if metric.value is not None]
    if len(values) < len(metrics):
        return Estimate(None, None, None, len(values))
    mean = fmean(values)
    ends = [
        (m.value - m.low, m.high - m.value)
        for m in metrics
        if m.value is not None and m.low is not None and m.high is not None
    ]
    if len(ends) < len(metrics):
        return Estimate(mean, None, None, len(values))
    between = float(stdtrit(len(values) - 1, 0.975)) * stdev(values) / math.sqrt(len(values))
    below, above = (math.hypot(between, fmean(side)) for side in zip(*ends, strict=True))
    return Estimate(mean, max(mean - below, bounds[0]), min(mean + above, bounds[1]), len(values))


def add_groups(
    comparison: Comparison, groups: Mapping[str, Sequence[ComparedRun]], baseline: str | None
) -> None:
    results, rows = comparison.results, []
    names = list(dict.fromkeys(name for suite in all_suites().values() for name in suite.leaderboard))
    for group, runs in groups.items():
        for name in names:
            cells = []
            for metric, slice, bounds in (
                (name, {}, (0, 1)),
                (name + CHANGE, {"against": baseline}, (-1, 1)),
            ):
                found = [m for run in runs if (m := find(results, metric, run=run.name, **slice))]
                if len(found) == len(runs):
                    comparison.builder.add(metric, across_seeds(found, bounds), 0, group=group, **slice)
                cells.append(find(results, metric, group=group, **slice))
            if cells[0]:
                change = [cell(cells[1], "no paired difference")] if baseline else []
                rows.append([group, glossary.title(name), cell(cells[0]), *change])
    if rows:
        header = ["Runs", "Metric", "Mean", *([f"Minus {baseline}"] if baseline else [])]
        note = "Here n counts finished seeds, and each 95% interval includes the spread between them."
        comparison.tables["seeds"] = TextTable("Means over seeds", header, rows, 2, note)
        comparison.charts["seeds"] = by_slice(
            results, "Means over seeds", glossary.main_metrics(), "group", note
        )
