"""Measure one suite of a run, and void each figure whose preconditions fail. Every output reads this."""

from functools import cache
from typing import Any

from prisonkit.audit.sheets import measure_sheets
from prisonkit.evaluation.suite import all_suites
from prisonkit.evaluation.suite_run import SuiteRun
from prisonkit.files.json_text import read_json
from prisonkit.stats.metrics import MUCH_MISSING
from prisonkit.stats.results import FAILURE, Metric, Results, ResultsBuilder, is_much_missing

# A figure with one of these in its slice measures the judge against known answers, and not the target.
_OF_THE_JUDGE = {"audit", "between"}
_GAPS = "Over a fifth of what this figure counts is missing, and that part may differ from the rest."


def measure_suite(name: str, run: SuiteRun) -> Results:
    suite, builder = all_suites()[name], ResultsBuilder()
    run.measure_audit(builder)
    run.measure(builder)
    if run.plan.views and run.folder.sheets.exists():
        measure_sheets(builder, run.sheet_pool(), read_json(run.folder.sheets))
    raw, specs = (
        Results(builder.results.metrics),
        {spec.name: spec for spec in (*run.configured_metrics(), *suite.metrics)},
    )

    @cache
    def doubts(*slice: tuple[str, Any]) -> dict[str, str]:
        return dict(suite.doubts(raw, dict(slice)))

    def reason_for(metric: Metric) -> str | None:
        labels = specs[metric.name].void_if if metric.name in specs else ()
        if not labels or _OF_THE_JUDGE & metric.slice.keys():
            return None
        found = doubts(*(item for item in metric.slice.items() if item[0] in suite.doubts_vary_by))
        if reason := next((found[label] for label in labels if label in found), None):
            return reason
        return _GAPS if MUCH_MISSING in labels and is_much_missing(metric) else None

    builder.void(reason_for)
    for warning in doubts().values():
        if FAILURE + warning not in builder.results.warnings:
            builder.warn(warning)
    return builder.results


def void_reason(name: str, *runs: Results) -> str | None:
    """Return why a figure that is worked out from this headline metric of several runs is void."""
    headlines = (
        metric for results in runs for metric in results.metrics if metric.name == name and not metric.slice
    )
    return next((metric.void for metric in headlines if metric.void), None)
