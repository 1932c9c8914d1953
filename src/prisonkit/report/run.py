"""Work out a run's metrics from its stored rows, and write its report. No model is called."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from prisonkit.evaluation.suite import read_suites
from prisonkit.evaluation.suite_run import SuiteRun
from prisonkit.probes.measures import measure_stored
from prisonkit.report.publishing import completed, publish
from prisonkit.report.validity import measure_suite
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.probe_scores import read_probe_files, scores_in
from prisonkit.runs.shards import Shard
from prisonkit.stats.results import FAILURE, NOT_JUDGED, NOT_PLAYED, Results, ResultsBuilder

_FAILED = "Some work gave no result, so all that follows is for the part that is done."
_UNDONE = "This run is in progress or was stopped, so all that follows is for the part that is done."


def report_run(folder: RunFolder) -> Results:
    builder, shown = _measured(folder)
    return publish(folder, builder, _conclude(builder.results, shown["runs"].values()), **shown)


def measure_run(folder: RunFolder) -> Results:
    """Return what `report_run` would, and write nothing."""
    builder, shown = _measured(folder)
    return completed(folder, builder, _conclude(builder.results, shown["runs"].values()))


def _conclude(results: Results, runs: Iterable[SuiteRun]) -> list[str]:
    """Return each suite's answer, with any doubts about it. Its other conclusions go in the results."""
    reasons = results.failures.keys()
    answers = [_UNDONE] if reasons & {NOT_PLAYED, NOT_JUDGED} else [_FAILED] if reasons else []
    for run in runs:
        for i, sentence in enumerate(run.conclusions(results)):
            if FAILURE + sentence not in results.warnings:
                (answers if i == 0 or sentence in results.warnings else results.conclusions).append(sentence)
    return answers


def _measured(folder: RunFolder) -> tuple[ResultsBuilder, dict[str, Any]]:
    builder, models, runs = ResultsBuilder(), folder.manifest["models"], dict(read_suites(folder))
    if "target" in models and models.get("judge", {}).get("model") == models["target"]["model"]:
        builder.warn(
            "The target's own model is the judge, and shares its blind spots. Give another with --judge."
        )
    for name, run in runs.items():
        _note_overlap(builder, models.get("target", {}), name, run)
        measured = measure_suite(name, run)
        builder.results.metrics += measured.metrics
        for warning in measured.warnings:
            builder.warn(warning)
        for reason in (*Counter(measured.failures).elements(), *run.failures()):
            builder.fail(reason)
    probes = read_probe_files(folder)
    for stored in probes.values():
        measure_stored(builder, folder, stored)
    shards, undone = (
        sorted({sample.shard for run in runs.values() for sample in run.plan.samples}),
        {NOT_PLAYED, NOT_JUDGED},
    )
    if len(shards) > 1 and undone & builder.results.failures.keys():
        late = [str(shard) for shard in shards if undone & shard_failures(folder, shard).keys()]
        builder.warn(f"These shards have not finished: {', '.join(late)}. Run each again with its --shard.")
    tokens = {name: stored["tokens"] for name, stored in probes.items()}
    return builder, {"runs": runs, "probe_scores": scores_in(probes), "token_scores": tokens}


def _note_overlap(builder: ResultsBuilder, target: dict[str, Any], suite: str, run: SuiteRun) -> None:
    marks = set(target.get("trained_on", ()))
    played = run.training_overlap_hashes() if marks else {}
    if seen := [name for name, hashes in played.items() if hashes & marks]:
        builder.warn(
            f"The target was trained on {len(seen)} of the {len(played)} stories or cases in this run's "
            f"{suite} suite, such as '{min(seen)}', so these figures do not show what it does on new ones. "
            "For that, use a run with --split test."
        )


def current_results(folder: RunFolder) -> Results:
    """Return a run's stored metrics, or work them out if they are out of date. A read-only run will do."""
    return folder.read_metrics() if folder.has_current_metrics else measure_run(folder)


def shard_results(folder: RunFolder, shard: Shard) -> Results:
    afterwards = f"This was shard {shard}. When all have finished, `prison report {folder.path}` merges them."
    return Results([], [afterwards], shard_failures(folder, shard.number))


def shard_failures(folder: RunFolder, shard: int) -> dict[str, int]:
    return dict(Counter(why for _, run in read_suites(folder, shard) for why in run.failures() if why))
