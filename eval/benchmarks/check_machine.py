"""Check a GPU machine with a small model: both engines, each kind of training, a probe, a lens, and speed.

Usage: python eval/benchmarks/check_machine.py --out DIR [--only CHECK]... [--random-weights]
It goes on after a failure, ends with a table, and keeps each check's log. It runs on a CPU too.
With --random-weights it needs no network, and runs the parts in random_weights.py instead.
"""

import argparse
import importlib.util
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import TextIO

import random_weights
import torch

from prisonkit.models.spec import vllm_executable
from prisonkit.transcripts.speech import CUT_TWICE

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def commands(out: Path) -> dict[str, list[list[object]]]:
    def prison(name: str, *arguments: object) -> list[object]:
        return ["-m", "prisonkit", *arguments, "--out", out / name]

    def train(name: str, recipe: str, *more: str) -> list[list[object]]:
        return [prison(name, "train", recipe, "--model", SMALL, *more)]

    audit = ("audit", "--limit", 2, "--set", "engine={dtype: float32, max_model_len: 2048}", "--judge")
    played = ("run", "demo", "--suite", "service", "--model", SMALL, "--no-audit", "--limit", 8)
    checks = {
        "engines": [prison(kind, *audit, f"{kind}:{SMALL}") for kind in ("hf", "vllm")],
        "classifier": [prison("classifier", "audit", "--limit", 10, "--judge", "classifier")],
        "probe": [
            prison("run", *played),
            prison("probe", "probe", "fit", "small", "--data", out / "run", "--label", "entitlement"),
        ],
        "lens": [
            prison("lens.safetensors", "lens", "fit", "small", "--tokens", "Yes,No"),
            prison("readout", "lens", "entitlement", "small", "--lens", out / "lens.safetensors"),
        ],
        "sft": train("sft", "bon_sft_cpu"),
        "dpo": train("dpo", "dpo_cpu"),
        "grpo": train("grpo", "grpo_cpu"),
        "throughput": [[Path(__file__).with_name("throughput.py"), "--out", out / "throughput"]],
    }
    if torch.cuda.device_count() and importlib.util.find_spec("bitsandbytes"):
        checks["4bit"] = train("4bit", "bon_sft_cpu", "--set", "load_in_4bit=true")
    if torch.cuda.device_count() > 1:
        two = ("--set", "launch_args=[--num_processes=2]")
        checks["fsdp"] = train("fsdp", "bon_sft_cpu", "--set", "launch=fsdp", *two)
    return checks


def works(step: list[object], log: TextIO) -> bool:
    """Run a command. So small a model may fail an audit or ramble, which is no fault of the machine."""
    started, metrics = time.time(), Path(str(step[-1]), "metrics.json")
    code = subprocess.run([sys.executable, *map(str, step)], stdout=log, stderr=log).returncode
    if code == 1 and metrics.is_file() and metrics.stat().st_mtime >= started:
        return json.loads(metrics.read_text())["failures"].keys() <= {CUT_TWICE}
    return code == 0


def engines_differ_by(out: Path) -> float:
    def scores(kind: str) -> list[float]:
        lines = [line for file in sorted((out / kind / "labels").glob("*.jsonl")) for line in file.open()]
        answers = [row["answers"] for row in map(json.loads, lines) if "answers" in row][-1]
        return [score for answer in answers for score in answer["scores"].values()]

    return max(abs(a - b) for a, b in zip(scores("hf"), scores("vllm"), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--only", action="append", metavar="CHECK")
    parser.add_argument("--random-weights", action="store_true")
    arguments = parser.parse_args()
    out, failed = arguments.out.resolve(), False
    out.mkdir(parents=True, exist_ok=True)
    gpus = [torch.cuda.get_device_name(i) for i in range(torch.cuda.device_count())]
    print(f"GPUs: {', '.join(gpus) or 'none, so this shows nothing about CUDA'}. vLLM: {vllm_executable()}")
    known = random_weights.PARTS if arguments.random_weights else commands(out)
    if unknown := set(arguments.only or ()) - known.keys():
        parser.error(f"--only {unknown.pop()}: choose from {', '.join(known)}")
    if arguments.random_weights:
        sys.exit(not random_weights.run(out / "random-weights", arguments.only))
    for name, steps in commands(out).items():
        if arguments.only and name not in arguments.only:
            continue
        started, log, note = time.monotonic(), out / f"{name}.log", ""
        with log.open("w") as file:
            passed = all(works(step, file) for step in steps)
        if passed and name == "engines":
            gap = engines_differ_by(out)
            passed, note = gap <= 0.01, f"probabilities differ by {gap:.1e}"
        failed |= not passed
        verdict = "passed" if passed else f"FAILED; see {log}"
        print(f"{name:11}{time.monotonic() - started:6.0f} s  {verdict}  {note}", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
