"""`prison status`: what a run has finished, failed and left. It only reads, so it is safe at any time."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.evaluation.stages import STAGES
from prisonkit.evaluation.suite import read_suites
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.heartbeat import live_processes
from prisonkit.runs.training_folder import TrainingFolder
from prisonkit.stats.results import NOT_JUDGED, NOT_PLAYED


@dataclass(frozen=True)
class StageStatus:
    """One stage of one shard, counted in the suite's own pieces of work, such as turns or rounds."""

    run: str  # in a training folder, which of its runs this is
    suite: str
    stage: str
    shard: int
    finished: int
    failed: int
    left: int


@dataclass(frozen=True)
class Status:
    stages: list[StageStatus]
    running: list[str]  # what each live process is doing
    seconds_left: float | None  # at the current pace; None if nothing is running, or no pace is known yet
    failures: dict[str, int]
    is_training_unfinished: bool = False  # whether an adapter is still to be fitted and evaluated


def status(run: str | Path) -> Status:
    """Say how far a run, or the runs in a training folder, have got. Nothing is written."""
    top = RunFolder.to_read(run)
    kind, stages, failures, beats = top.manifest["kind"], [], Counter[str](), []
    if kind not in ("run", "train"):
        raise InputError(f"{run} holds the results of `prison {kind}`, which has no stages. Give a run.")
    trained = TrainingFolder(top.path)
    inner = (trained.samples, trained.before, *map(RunFolder, sorted(trained.steps.glob("*"))), trained.after)
    for folder in [top] if kind == "run" else [f for f in inner if f.exists and trained.has_runs]:
        name = "" if folder is top else str(folder.path.relative_to(top.path))
        counts: dict[tuple[str, str, int], Counter[str | None]] = {}
        for suite, stored in read_suites(folder):
            for stage, shard, outcome in stored.progress():
                if (
                    folder is not trained.samples or stage == "play"
                ):  # the sampling run is rewarded, and not judged
                    counts.setdefault((suite, stage, shard), Counter())[outcome] += 1
        for key in sorted(counts, key=lambda key: (STAGES.index(key[1]), key)):
            finished, left = (
                counts[key].pop(None, 0),
                sum(counts[key].pop(n, 0) for n in (NOT_PLAYED, NOT_JUDGED)),
            )
            stages.append(StageStatus(name, *key, finished, counts[key].total(), left))
            failures.update({str(reason): count for reason, count in counts[key].items()})
        beats += live_processes(folder.path)
    pace = sum(beat.done / beat.seconds for beat in beats if beat.done and beat.seconds)
    left = max(sum(stage.left for stage in stages), sum(beat.total - beat.done for beat in beats))
    running = [f"{beat.step}: {beat.done} of {beat.total}, on {beat.host}" for beat in beats]
    is_unfinished = kind == "train" and not trained.evaluated.exists()
    return Status(stages, running, left / pace if pace else None, dict(failures), is_unfinished)
