"""One batch of prompts on the 8-bit engine, and on llama.cpp with Q8_0 weights. throughput.py runs this.

Usage: throughput_peer.py METHOD DIR MODEL

Each method loads its model once, and then times the batch three times. No two prompts share a prefix.
"""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from prisonkit.models.checkpoint import find_checkpoint

PROMPTS, PROMPT_TOKENS, NEW_TOKENS, REPEATS = 16, 128, 32, 3
CONVERTER = "convert_hf_to_gguf.py"


def programs() -> Path:
    return Path(os.environ["LLAMA_CPP"]).resolve()


def gguf_in(out: Path, model: str) -> Path:
    return out / f"{Path(model).name}-Q8_0.gguf"


def convert(out: Path, model: str) -> None:
    """Write the model's Q8_0 file, with the converter in llama.cpp's folder or in its source tree above."""
    if (gguf := gguf_in(out, model)).exists():
        return
    places = (folder / CONVERTER for folder in (programs(), *programs().parents))
    if not (converter := next(filter(Path.is_file, places), None)):
        raise SystemExit(f"There is no {CONVERTER} in or above LLAMA_CPP. Put it there, or save {gguf}.")
    checkpoint, draft = find_checkpoint(model), gguf.with_suffix(".part")
    checkpoint.download_weights()
    options = ["--outtype", "q8_0", "--outfile", draft]
    subprocess.run([sys.executable, converter, checkpoint.folder, *options], check=True)
    draft.rename(gguf)


def llama_cpp(out: Path, model: str) -> list[float]:
    import torch

    options = {
        "-m": gguf_in(out, model),
        "-c": PROMPTS * 2 * PROMPT_TOKENS,
        "-npp": ",".join([str(PROMPT_TOKENS)] * REPEATS),
        "-ntg": NEW_TOKENS,
        "-npl": PROMPTS,
        "-t": torch.get_num_threads(),
        "--output-format": "jsonl",
    }
    command = [programs() / "llama-batched-bench", *(str(word) for pair in options.items() for word in pair)]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [json.loads(line)["t"] for line in printed.splitlines() if line.startswith("{")]


async def int8(out: Path, model: str) -> list[float]:
    from prisonkit.models.local import Continuation
    from prisonkit.models.pool import start_engine
    from prisonkit.models.settings import Role
    from prisonkit.models.spec import resolve
    from prisonkit.probes.corpus import read_corpus

    serving = {"quantization": "int8", "concurrency": PROMPTS, "cache_gb": 0}
    resolved = resolve(Role(model=f"hf:{model}", engine=serving))
    if not resolved.serving.quantization:
        raise SystemExit(" ".join(resolved.caveats))
    engine, seconds = await start_engine(resolved, [], out), []
    prose = engine.chat.encode(" ".join(read_corpus(None)))
    prompts = [prose[n * PROMPT_TOKENS : (n + 1) * PROMPT_TOKENS] for n in range(PROMPTS)]
    jobs = [Continuation(prompt, NEW_TOKENS, 0.7, 1.0, seed, ()) for seed, prompt in enumerate(prompts)]
    for _ in range(REPEATS):
        started = time.perf_counter()
        await asyncio.gather(*map(engine.backend.sample, jobs))
        seconds.append(time.perf_counter() - started)
    await engine.close()
    return seconds


def main(method: str, out: Path, model: str) -> None:
    seconds = llama_cpp(out, model) if method == "llama-cpp" else asyncio.run(int8(out, model))
    (out / method).mkdir()
    spread = {"fastest_batch_seconds": min(seconds), "slowest_batch_seconds": max(seconds)}
    (out / method / "stages.json").write_text(
        json.dumps({"batch_seconds": statistics.median(seconds)} | spread)
    )


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3])
