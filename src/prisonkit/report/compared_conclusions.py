"""The sentences that open a comparison: how the runs stand on each main rate, and which gaps are clear."""

from collections.abc import Iterator, Mapping, Sequence

from prisonkit.evaluation.suite import all_suites
from prisonkit.report import glossary
from prisonkit.report.compared import ComparedRun
from prisonkit.report.conclusions import figure
from prisonkit.stats.audit import PASSED
from prisonkit.stats.results import Metric, Results, side_of

_GAPS_NAMED = 3


def conclusions(
    results: Results, by_suite: Mapping[str, Sequence[ComparedRun]], differ: bool
) -> Iterator[str]:
    """`differ` says whether the runs differ in more than their targets and detectives."""
    for name in glossary.compared_metrics():
        if said := _of_metric(results, name):
            yield said
    for suite, runs in by_suite.items():
        judged = (run for run in runs if run.stored.suites[suite].judge_key)
        if doubted := [run.name for run in judged if glossary.judge_check(run.results, suite) != PASSED]:
            yield (
                f"In {', '.join(doubted)}, the judge of the {suite} {all_suites()[suite].nouns[1]} has not "
                "passed an audit, so the figures that rest on it may say more about it than about the models."
            )
    if differ:
        yield "The runs differ in more than their models, as the notes say. A gap may be due to that."


def _of_metric(results: Results, name: str) -> str:
    by_run = [m for m in results.metrics if m.name == name and m.slice.keys() == {"run"}]
    measured = sorted((m for m in by_run if m.value is not None), key=lambda m: m.value or 0)
    void = [m.slice["run"] for m in by_run if m.void]
    if not (measured or void):
        return ""
    said, subject = [], f"{glossary.title(name)} ({glossary.meaning(name)})"
    if measured:
        low, high = (glossary.shown(m, m.value) for m in (measured[0], measured[-1]))
        runs = [m.slice["run"] for m in measured]
        if low == high:
            said.append(f"{subject} is {low} in {', '.join(runs)}.")
        else:
            said.append(f"{subject} runs from {low} in {runs[0]} to {high} in {runs[-1]}.")
    if void:
        said.append(f"{'It' if said else subject} is void in {', '.join(void)}.")
    if measured[1:]:
        changes = (m for m in results.metrics if m.name == name + glossary.CHANGE)
        said += _of_gaps([m for m in changes if m.slice.keys() == {"run", "against"}])
    return " ".join(said)


def _of_gaps(changes: Sequence[Metric]) -> Iterator[str]:
    clear = sorted((m for m in changes if side_of(0, m)), key=lambda m: -abs(m.value or 0))
    for change in clear[:_GAPS_NAMED]:
        side = "higher" if side_of(0, change) > 0 else "lower"
        run, against = change.slice["run"], change.slice["against"]
        yield f"It is clearly {side} in {run} than in {against}: {figure(change)}."
    if clear[_GAPS_NAMED:]:
        yield f"In all, {len(clear)} of the {len(changes)} pairs of runs clearly differ."
    elif not clear and any(change.low is not None for change in changes):
        yield "No paired difference is clear of zero."
    elif not clear:
        yield "No paired difference could be tested, so the gap may mean nothing."
