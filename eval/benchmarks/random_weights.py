"""Check a machine on models of the real shapes with random weights, which needs no network.

`check_machine.py --random-weights` calls this. A part fails if it raises an error, if its numbers differ from
their reference, or if it takes more GPU memory than its budget. Without a GPU the shapes are tiny.
"""

import importlib.util
import shutil
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import device_numbers
import torch
import workloads
from random_models import RandomModels

from prisonkit.models.sizes import GIB
from prisonkit.models.spec import cuda_present, vllm_executable
from prisonkit.models.weights import free_memory


class Part(NamedTuple):
    work: Callable[[RandomModels], str]
    budget: float | None = None  # in GiB, as the shipped configs and the manual state it
    needs: str | None = None  # a package that is optional, and that works only on a GPU


PARTS = {
    "reader": Part(device_numbers.reader),
    "sampler": Part(device_numbers.sampler),
    "lens-rows": Part(device_numbers.lens),
    "classifier": Part(device_numbers.classifier),
    "sft-gradient": Part(partial(device_numbers.gradient, method="bon_sft")),
    "dpo-gradient": Part(partial(device_numbers.gradient, method="dpo")),
    "generation": Part(partial(workloads.generation, kind="hf"), 65),
    "judging": Part(partial(workloads.judging, kind="hf"), 70),
    "vllm-generation": Part(partial(workloads.generation, kind="vllm"), needs="vllm"),
    "vllm-judging": Part(partial(workloads.judging, kind="vllm"), needs="vllm"),
    "sft": Part(partial(workloads.training, method="bon_sft"), 30),
    "sft-4bit": Part(partial(workloads.training, method="bon_sft", load_in_4bit=True), 30, "bitsandbytes"),
    "dpo": Part(partial(workloads.training, method="dpo"), 45),
    "grpo": Part(workloads.grpo, 40),
    "probe": Part(workloads.probe, 30),
    "lens": Part(workloads.lens, 30),
    "steering": Part(workloads.steering, 65),
}


def _outcome(part: Part, models: RandomModels) -> str:
    is_installed = vllm_executable if part.needs == "vllm" else partial(importlib.util.find_spec, part.needs)
    if part.needs and not (models.on_gpu and is_installed()):
        return f"skipped  it needs {part.needs} and a GPU"
    try:
        figures = part.work(models)
    except Exception as error:
        traceback.print_exc()
        return f"FAILED   {error!r:.200}"
    if not (part.budget and models.on_gpu):
        return f"passed   {figures}"
    peak = torch.cuda.max_memory_allocated() / GIB
    return f"{'passed' if peak <= part.budget else 'FAILED':9}{figures}; {peak:.1f} of {part.budget} GiB"


def run(out: Path, only: list[str] | None = None) -> bool:
    """Run the parts, going on after a failure, and return whether none failed."""
    models, rows = RandomModels(out, cuda_present()), []
    shutil.rmtree(out, ignore_errors=True)  # stored results would be resumed, and so not timed
    out.mkdir(parents=True)
    for name in only or PARTS:
        started = time.monotonic()
        outcome = _outcome(PARTS[name], models)
        rows.append(f"{name:16}{time.monotonic() - started:4.0f} s  {outcome}")
        print(rows[-1], flush=True)
        free_memory()
        if models.on_gpu:
            torch.cuda.reset_peak_memory_stats()
    shutil.rmtree(out)
    shapes = (
        "Real shapes, on a GPU:" if models.on_gpu else "Tiny shapes on a CPU, which show nothing about CUDA:"
    )
    print(f"\n{shapes}", *rows, sep="\n")
    return not any("FAILED" in row for row in rows)
