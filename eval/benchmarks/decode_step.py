"""Time one step of the transformers engine, on a deep model that has almost no arithmetic.

Usage: python eval/benchmarks/decode_step.py
What is left is the cost of Python and of launching each operation, which is what limits a GPU.
"""

import asyncio
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import torch
import transformers
from random_models import RandomModels

from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.models.hf import TransformersBackend
from prisonkit.models.local import Continuation
from prisonkit.models.settings import Serving
from prisonkit.models.spec import Model

LAYERS, PROMPT, STEPS, MOST_RATIO = 32, 32, 60, 3


async def seconds_a_step(folder: Path, rows: int) -> float:
    """Return the median time between two passes that each decode all the rows, sampling included."""
    config = transformers.AutoConfig.from_pretrained(folder, num_hidden_layers=LAYERS)
    weights = transformers.AutoModelForCausalLM.from_config(config, dtype=torch.float32).eval()
    starts: list[float] = []
    weights.get_input_embeddings().register_forward_pre_hook(
        lambda _, ids: starts.append(time.perf_counter()) if ids[0].numel() == rows else None
    )
    checkpoint = find_checkpoint(str(folder))
    model = Model("hf", checkpoint.name, None, checkpoint, None, Serving(concurrency=rows))
    backend = TransformersBackend(model, [], loaded=weights)
    await backend.start()
    jobs = [Continuation([3 + row] * PROMPT, STEPS, 0.7, 1.0, row, ()) for row in range(rows)]
    await asyncio.gather(*map(backend.sample, jobs))
    await backend.close()
    return statistics.median(later - earlier for earlier, later in pairwise(starts))


def main() -> None:
    with tempfile.TemporaryDirectory() as out:
        folder = RandomModels(Path(out), on_gpu=False).folder("target")
        seconds = {rows: asyncio.run(seconds_a_step(folder, rows)) for rows in (1, 16, 64)}
    for rows, step in seconds.items():
        print(f"{rows:3} rows  {1000 * step:6.1f} ms a step")
    print(f"64 rows cost {seconds[64] / seconds[1]:.1f} times as much as one. The target is {MOST_RATIO}.")


if __name__ == "__main__":
    main()
