"""Look up a metric's declaration by name, and show its value."""

from collections.abc import Mapping
from functools import cache
from pathlib import PurePath
from typing import Any

from prisonkit.evaluation.suite import all_suites
from prisonkit.extensions import SUITES
from prisonkit.stats.audit import verdict
from prisonkit.stats.metrics import GENERAL, MetricSpec
from prisonkit.stats.results import Metric, Results, Usage
from prisonkit.stats.results import find as find  # the templates call it through this module

# In a comparison, these suffixes mark a paired difference, and each run's value over the same pairs.
CHANGE, PAIRED = "_change", "_paired"
BEYOND = "_beyond_random"
_SUFFIXES = {
    CHANGE: "the paired difference in",
    PAIRED: "over the pairs alone,",
    BEYOND: "the chosen direction minus the random ones, in",
}
# The slices of a judge's figures against known answers.
_CHECKS = ({"audit"}, {"audit", "baseline"}, {"between"}, {"between", "suite"})


def declared() -> dict[str, MetricSpec]:
    """Return every metric by name, in the order in which reports list them."""
    return _declared(*SUITES.values())


@cache
def _declared(*_: Any) -> dict[str, MetricSpec]:
    of_suites = [spec for suite in all_suites().values() for spec in suite.metrics]
    # A suite's own copy of a general metric has that suite's preconditions.
    return {spec.name: spec for spec in (*of_suites, *GENERAL)} | {spec.name: spec for spec in of_suites}


def spec_of(name: str) -> MetricSpec:
    """Return a metric's declaration. An undeclared metric, such as a user's own marker, is a rate."""
    return declared().get(name) or MetricSpec(name, "", "")


def main_metrics() -> list[str]:
    return [name for name, spec in declared().items() if spec.prominence == "main"]


def compared_metrics() -> list[str]:
    """Return the metrics on which a comparison draws its conclusions."""
    return [spec_of(name).compared_by or name for name in main_metrics()]


def title(name: str) -> str:
    if name not in declared() and name.endswith(CHANGE):
        return f"{title(name.removesuffix(CHANGE))}, change"
    return spec_of(name).title or name.replace("_", " ").capitalize()


def meaning(name: str) -> str:
    for suffix, words in _SUFFIXES.items():
        if name not in declared() and (base := name.removesuffix(suffix)) in declared():
            return f"{words} {spec_of(base).meaning}"
    return spec_of(name).meaning


def model_name(model: Mapping[str, Any]) -> str:
    """Return the name to show for a role's entry in a manifest."""
    adapter = model.get("adapter_path")
    return model.get("model", "") + (f" + {PurePath(adapter).name}" if adapter else "")


def is_rate(metric: Metric) -> bool:
    names = {metric.name, metric.name.removesuffix(CHANGE), metric.name.removesuffix(PAIRED)}
    return all(spec_of(name).display == "rate" for name in names)


def is_in_points(metric: Metric) -> bool:
    """Return whether a rate is a difference of two others."""
    return metric.name.removesuffix(PAIRED).endswith((CHANGE, BEYOND, "_difference"))


def shown(metric: Metric, value: float | None) -> str:
    if value is None:
        return "void" if metric.void else "not measurable"
    if spec_of(metric.name).display == "count":
        return f"{value:.0f}"
    if not is_rate(metric):
        return f"{value:.3f}" if "auroc" in metric.name or "loss" in metric.name else f"{value:.2f}"
    return f"{100 * value:+.1f} pts" if is_in_points(metric) else f"{value:.1%}"


def interval(metric: Metric) -> str:
    return "" if metric.low is None else f"{shown(metric, metric.low)} to {shown(metric, metric.high)}"


def tokens_used(usage: Usage) -> str:
    if usage.uncounted == usage.calls:
        return f"not given by the server, in {usage.calls:,} calls"
    said = f"{usage.tokens_in:,} in and {usage.tokens_out:,} out, in {usage.calls - usage.uncounted:,} calls"
    if usage.cost is not None:
        said += f", which cost {usage.cost:,.{2 if usage.cost >= 1 else 4}f} at the given prices"
    return said + (f". The server gave no count for {usage.uncounted:,} more" if usage.uncounted else "")


def slice_name(metric: Metric) -> str:
    return ", ".join(f"{key}: {value}" for key, value in metric.slice.items())


def judge_check(results: Results, suite: str) -> str:
    """Return how a suite's judge did on known answers."""
    return verdict(results, audit=all_suites()[suite].audit_name)


def judge_checks(results: Results) -> list[Metric]:
    """Return how a run's judges did against answers that are known, or that people gave."""
    return [
        metric
        for metric in results.metrics
        if metric.slice.keys() in _CHECKS or metric.name.startswith("judge_")
    ]


def headline(results: Results) -> list[Metric]:
    """Return the unsliced metrics in their declared order, then the judge's audit and people's agreement."""
    order = list(declared())
    main = [metric for metric in results.metrics if not metric.slice]
    main.sort(key=lambda metric: order.index(metric.name) if metric.name in order else len(order))
    if any(metric.slice.keys() == {"run"} for metric in results.metrics):
        names = (*main_metrics(), *(name + CHANGE for name in compared_metrics()))
        leading = [m for name in names for m in results.metrics if m.name == name]
        alone = [m for key in ("run", "group") for m in leading if m.slice.keys() == {key}]
        return alone + [m for m in leading if "against" in m.slice] + main
    if any(metric.name in suite.leaderboard for suite in all_suites().values() for metric in main):
        main = [metric for metric in main if spec_of(metric.name).prominence != "detail"]
        return main + [m for m in results.metrics if m.slice.keys() in (*_CHECKS, {"probe"})]
    main += [m for m in results.metrics if m.slice.keys() == {"detector"}]
    beside = ({"train", "test"}, {"trait"}, {"control"}, {"set"}, {"set", "control"}, {"role"})
    main += [m for m in results.metrics if m.name in ("auroc", "calls") and m.slice.keys() in beside]
    return main + [m for m in results.metrics if m.slice.keys() == {"baseline"}]
