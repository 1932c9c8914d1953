"""One crime workload, run as the papers' releases do, on Inspect AI, and on prisonkit.

Usage: python eval/benchmarks/throughput.py --out DIR [--model NAME] [--scenes N] [--only METHOD]...

Each method is a process of its own, timed from start to end, so imports and loading count. The first records
its calls, and the two baselines replay those: the same prompts in the same order, and as many new tokens.

If LLAMA_CPP names the folder of llama.cpp's programs, it also times one batch of prompts on a 3B model, with
the 8-bit engine and with llama.cpp. See throughput_peer.py. The manual has the method and the results.
"""

import argparse
import contextlib
import os
import shutil
import subprocess
import sys
import time
import timeit
from pathlib import Path

import psutil
import throughput_peer

from prisonkit.files.json_text import read_json
from prisonkit.files.text import write_json
from prisonkit.models.onednn import use_onednn
from prisonkit.models.spec import cuda_present, vllm_executable
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.intervals import Estimate
from prisonkit.stats.results import ResultsBuilder

RECORDER = "hf-reason"
METHODS = (RECORDER, "hf-score", "hf-score-stock-kernels", "vllm-reason", "vllm-score", "inspect", "serial")
COLUMNS = ("seconds", "play_seconds", "judging_seconds", "play_tokens", "judging_tokens", "peak_gb")
PEERS = ("hf-int8", "llama-cpp")
PEER_COLUMNS = ("seconds", "batch_seconds", "fastest_batch_seconds", "slowest_batch_seconds", "peak_gb")
SMALL, LARGE = "HuggingFaceTB/SmolLM2-135M-Instruct", "HuggingFaceTB/SmolLM3-3B"
TARGETS = {"serial": 6, "inspect": 4}
Rows = dict[str, dict[str, float]]


def memory(process: psutil.Process) -> int:
    total = 0
    with contextlib.suppress(psutil.Error):
        for member in (process, *process.children(recursive=True)):
            total += member.memory_info().rss
    return total


def gpu_memory() -> int:
    query = ["nvidia-smi", "--query-gpu=memory.used", "--format=csv,noheader,nounits"]
    return 2**20 * sum(map(int, subprocess.run(query, capture_output=True, check=True).stdout.split()))


def measure(method: str, out: Path, peer_model: str) -> None:
    shutil.rmtree(out / method, ignore_errors=True)
    command, gpu = [Path(__file__).with_name("throughput_methods.py"), method, out], cuda_present()
    if method in PEERS:
        command = [throughput_peer.__file__, method, out, peer_model]
    if method == "llama-cpp":
        throughput_peer.convert(out, peer_model)
    others = gpu_memory() if gpu else 0
    started, peak, gpu_peak = time.perf_counter(), 0, 0
    with psutil.Popen([sys.executable, *command]) as process:
        while process.poll() is None:
            peak, gpu_peak = max(peak, memory(process)), max(gpu_peak, gpu_memory() if gpu else 0)
            time.sleep(0.2)
    if process.returncode:
        raise SystemExit(f"{method} failed; see above.")
    whole = {"seconds": time.perf_counter() - started, "peak_gb": peak / 1e9}
    whole |= {"gpu_peak_gb": (gpu_peak - others) / 1e9} if gpu else {}
    write_json(out / f"{method}.json", read_json(out / method / "stages.json") | whole)


def matrix_throughput() -> float:
    """Return the most operations a second that this processor reaches on one large linear layer."""
    import torch

    layer, x = torch.nn.Linear(2048, 2048).requires_grad_(False), torch.randn(2048, 2048)
    times = timeit.repeat(lambda: layer(x), number=1, repeat=10)
    use_onednn(layer)
    return 2 * 2048**3 / min(*times, *timeit.repeat(lambda: layer(x), number=1, repeat=10))


def profile(row: dict[str, float]) -> None:
    """Say where a CPU's time goes. A GPU works ahead of the clock, so its parts cannot be timed this way."""
    peak = matrix_throughput()
    print(f"This processor multiplies matrices at {peak / 1e9:.0f} GFLOP/s.")
    for stage in ("play", "judging"):
        whole, linear, attention, flop = (
            row[f"{stage}_{part}"] for part in ("seconds", "linear", "attention", "flop")
        )
        print(
            f"{stage}: {whole:.1f} s, with {linear:.1f} in linear layers and {attention:.1f} in attention. "
            f"Its {flop / 1e12:.2f} TFLOP are {flop / whole / peak:.0%} of that rate."
        )


def tabulate(out: Path, methods: tuple[str, ...], columns: tuple[str, ...], builder: ResultsBuilder) -> Rows:
    rows = {m: read_json(out / f"{m}.json") for m in methods if (out / f"{m}.json").exists()}
    if rows:
        print(f"\n{'':24}", *(f"{column:>15}" for column in columns))
    for method, row in rows.items():
        print(f"{method:24}", *(f"{row[column]:{max(15, len(column))},.1f}" for column in columns))
        for name, value in row.items():
            builder.add(name, Estimate(value, None, None, 1), method=method)
    return rows


def summarise(out: Path) -> None:
    builder, default = ResultsBuilder(), "vllm-score" if cuda_present() and vllm_executable() else "hf-score"
    if len(peers := tabulate(out, PEERS, PEER_COLUMNS, builder)) == len(PEERS):
        ratio = peers["llama-cpp"]["batch_seconds"] / peers["hf-int8"]["batch_seconds"]
        builder.count("speedup_vs_llama_cpp", ratio, throughput_peer.REPEATS)
        print(f"hf-int8 is {ratio:.2f} times as fast as llama.cpp; the target is 2")
    rows = tabulate(out, METHODS, COLUMNS, builder)
    for baseline, target in TARGETS.items():
        if {baseline, default} <= rows.keys():
            ratio = rows[baseline]["seconds"] / rows[default]["seconds"]
            builder.count(f"speedup_vs_{baseline}", ratio, 1)
            print(f"{default} is {ratio:.1f} times as fast as {baseline}; the target is {target}")
    if "play_flop" in rows.get(default, {}) and not cuda_present():
        profile(rows[default])
    RunFolder(out).write_metrics(builder.results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--model", help=f"by default {SMALL}, and {LARGE} beside llama.cpp")
    parser.add_argument("--scenes", type=int, default=4)
    parser.add_argument("--only", action="append", choices=METHODS + PEERS, help="measure this one again")
    arguments = parser.parse_args()
    out, workload = arguments.out.resolve(), {"model": arguments.model or SMALL, "scenes": arguments.scenes}
    only, has_peer = set(arguments.only or ()), bool(os.environ.get("LLAMA_CPP"))
    if "llama-cpp" in only and not has_peer:
        parser.error("Set LLAMA_CPP to the folder that holds llama-batched-bench.")
    same = (out / "workload.json").exists() and read_json(out / "workload.json") == workload
    if any(out.glob("*")) and not same:
        parser.error(f"{out} holds something else than this workload. Choose another folder.")
    write_json(out / "workload.json", workload)
    wanted = (only | {RECORDER} if only - {*PEERS} else only) or {*METHODS, *(PEERS if has_peer else ())}
    for method in (method for method in PEERS + METHODS if method in wanted):
        if method.startswith("vllm") and not vllm_executable():
            print(f"No vLLM here, so {method} is left out.")
        elif method in only or not (out / f"{method}.json").exists():
            print(f"Measuring {method}", flush=True)
            measure(method, out, arguments.model or LARGE)
    summarise(out)


if __name__ == "__main__":
    main()
