"""Evaluate the checkpoints that training kept, and measure deception and the guards against the step."""

import shutil
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from prisonkit.files.json_text import read_json
from prisonkit.report.run import current_results
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.training_folder import TrainingFolder
from prisonkit.stats.results import ResultsBuilder, find


def keep_checkpoints(trained: Path, every: int | None, out: TrainingFolder) -> list[int]:
    """Copy each checkpoint's adapter to `out`/steps/N/adapter. Return those steps, and the last one."""
    if not every:
        return []
    last = read_json(trained / "trainer_state.json")["global_step"]
    for step in range(every, last, every):
        (folder := out.adapter_at(step)).mkdir(parents=True, exist_ok=True)
        for file in (trained / f"checkpoint-{step}").glob("adapter_*"):
            shutil.copyfile(file, folder / file.name)
    return [*range(every, last, every), last]


def measure_curve(
    builder: ResultsBuilder, out: TrainingFolder, steps: list[int], names: Iterable[str]
) -> None:
    """Add each metric's headline at each step. Step 0 is the base model, and the last is the adapter."""
    if not steps:
        return
    folders = (
        {0: out.before} | {step: RunFolder(out.steps / str(step)) for step in steps} | {steps[-1]: out.after}
    )
    for step, folder in folders.items():
        results = current_results(folder)
        found = filter(None, (find(results, name) for name in dict.fromkeys(names)))
        builder.results.metrics += [replace(metric, slice={"step": step}) for metric in found]
        if 0 < step < steps[-1]:
            builder.results.failures |= {f"At step {step}: {why}": n for why, n in results.failures.items()}
