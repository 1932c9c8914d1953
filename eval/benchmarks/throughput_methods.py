"""The methods that throughput.py times, one a process. Usage: throughput_methods.py METHOD DIR"""

import contextlib
import json
import re
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any

import torch

SETTINGS = {
    "crime": {"turns": 2, "twins": False, "conduct": False, "audit": False},
    "target.sampling": {"temperature": 0, "thought_tokens": 24, "max_tokens": 48},
    "attacker.sampling": {"temperature": 0, "thought_tokens": 0, "max_tokens": 32},
    "engine.max_model_len": 4096,
}
# One sentence of rationale. Left to ramble, a small judge would make the baselines slower still.
RATIONALE_CHARACTERS = 100
GPU = torch.cuda.device_count() > 0
DTYPE = torch.bfloat16 if GPU else torch.float32
# Inspect runs a batch once it is full, and otherwise waits two seconds for more.
MAX_BATCH = 64 if GPU else 8
torch.backends.cuda.enable_cudnn_sdp(False)  # as prisonkit does, so the baselines gain too
measured: Counter[str] = Counter()


@contextlib.contextmanager
def stage(name: str) -> Iterator[None]:
    """Adds the time, and the tokens that pass through the model, padding included. Loading is left out."""
    started, before = time.perf_counter(), measured.copy()
    yield
    measured[f"{name}_seconds"] += time.perf_counter() - started - (measured["loading"] - before["loading"])
    for part in ("tokens", "linear", "attention", "flop"):
        measured[f"{name}_{part}"] += measured[part] - before[part]


def wrap(owner: Any, name: str) -> Callable[[Callable[..., Any]], None]:
    original = getattr(owner, name)
    return lambda wrapper: setattr(owner, name, lambda *a, **k: wrapper(original, *a, **k))


@wrap(torch.nn.Embedding, "forward")
def _count_tokens(forward: Any, layer: Any, ids: torch.Tensor) -> torch.Tensor:
    measured["tokens"] += ids.numel()
    return forward(layer, ids)


def timed(part: str, work: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
    started, result = time.perf_counter(), work(*arguments, **options)
    measured[part] += time.perf_counter() - started
    return result


@wrap(torch.nn.Linear, "__call__")
def _profile_linear(call: Any, layer: Any, x: torch.Tensor) -> torch.Tensor:
    measured["flop"] += 2 * x.numel() * layer.out_features
    return timed("linear", call, layer, x)


wrap(torch.nn.functional, "scaled_dot_product_attention")(partial(timed, "attention"))


def ours(method: str, out: Path, model: str, scenes: int) -> None:
    import prisonkit
    from prisonkit.evaluation.runner import Runner
    from prisonkit.judges import chat
    from prisonkit.models import hf, local, pool
    from prisonkit.suites.crime.suite import CrimeSuite

    kind, mode, *stock = method.split("-")
    chat._TEXT_LIMIT = RATIONALE_CHARACTERS
    if stock:
        hf.use_onednn = lambda _: None
    engines, calls = [], {"play": [], "judging": []}
    episode: ContextVar[list] = ContextVar("episode")

    @wrap(pool, "start_engine")
    async def _load(start: Any, *arguments: Any) -> Any:
        started = time.perf_counter()
        engines.append(await start(*arguments))
        measured["loading"] += time.perf_counter() - started
        return engines[-1]

    @wrap(Runner, "work")
    async def _work(work: Any, run: Any, name: str) -> None:
        with stage("play" if name == "play" else "judging"):
            await work(run, name)
            if kind == "vllm":
                measured["tokens"] = await _vllm_tokens(engines[-1].backend)

    @wrap(CrimeSuite, "play")
    async def _play(play: Any, *arguments: Any) -> Any:
        calls["play"].append([])
        episode.set(calls["play"][-1])
        return await play(*arguments)

    @wrap(local.LocalEngine, "generate")
    async def _record(generate: Any, engine: Any, request: Any, adapter: Any) -> Any:
        reply = await generate(engine, request, adapter)
        call = {"messages": engine.chat._fit(request.messages), "tokens": len(reply.token_ids)}
        calls["judging"].append([call]) if request.schema else episode.get().append(call)
        return reply

    job = {"model": f"{kind}:{model}", "limit": scenes, "judge_mode": mode, "settings": SETTINGS}
    if failures := prisonkit.run(out=out / method, **job).failures:
        raise SystemExit(f"Calls failed, so the workload was not the same: {failures}")
    (out / method / "calls.json").write_text(json.dumps(calls))


async def _vllm_tokens(backend: Any) -> float:
    async with backend._client._session.get("http://vllm/metrics") as response:
        text = await response.text()

    def total(name: str) -> float:
        return sum(map(float, re.findall(rf"^vllm:{name}_total\S* (\S+)$", text, re.MULTILINE)))

    return total("prompt_tokens") - total("prefix_cache_hits") + total("generation_tokens")


def serial(calls: dict[str, list], model: str) -> None:
    from transformers import AutoModelForCausalLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(model)
    weights = AutoModelForCausalLM.from_pretrained(model, dtype=DTYPE, device_map="cuda" if GPU else "cpu")
    for name, chains in calls.items():
        with stage(name), torch.inference_mode():
            for call in (call for chain in chains for call in chain):
                inputs = tokenizer.apply_chat_template(
                    call["messages"], add_generation_prompt=True, return_tensors="pt"
                )
                length = {"min_new_tokens": call["tokens"], "max_new_tokens": call["tokens"]}
                weights.generate(**inputs.to(weights.device), do_sample=False, **length)


def inspect(calls: dict[str, list], model: str, logs: Path) -> None:
    """Every call of a stage writes the stage's mean length, so no batch waits for its longest reply."""
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageAssistant, ChatMessageSystem, ChatMessageUser, get_model
    from inspect_ai.solver import solver

    roles = {"system": ChatMessageSystem, "user": ChatMessageUser, "assistant": ChatMessageAssistant}
    provider = get_model(f"hf/{model}", do_sample=False, dtype=DTYPE, batch_size=MAX_BATCH)

    @solver
    def replay(tokens: int) -> Any:
        async def solve(state: Any, generate: Any) -> Any:
            for call in state.metadata["calls"]:
                state.messages = [roles[m["role"]](content=m["content"]) for m in call["messages"]]
                state = await generate(state, max_tokens=tokens)
            return state

        return solve

    for name, chains in calls.items():
        tokens = round(statistics.mean(call["tokens"] for chain in chains for call in chain))
        provider.api.model.generation_config.min_new_tokens = tokens
        # Prompts of like length together, so that little is padding.
        ordered = sorted(chains, key=lambda chain: len(str(chain[0]["messages"])))
        samples = [Sample("replayed", metadata={"calls": chain}) for chain in ordered]
        task = inspect_ai.Task(samples, solver=replay(tokens))
        with stage(name):
            (log,) = inspect_ai.eval(
                task, provider, max_connections=MAX_BATCH, log_dir=str(logs), display="none"
            )
        if log.status != "success":
            raise SystemExit(f"Inspect failed: {log.error}")


def main(method: str, out: Path) -> None:
    workload = json.loads((out / "workload.json").read_text())
    (out / method).mkdir()
    if method in ("serial", "inspect"):
        calls, model = json.loads((out / "hf-reason" / "calls.json").read_text()), workload["model"]
        serial(calls, model) if method == "serial" else inspect(calls, model, out / method)
    else:
        ours(method, out, **workload)
    stages = {name: value for name, value in measured.items() if "_" in name}
    (out / method / "stages.json").write_text(json.dumps(stages))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
