"""prisonkit's jobs at the sizes of the shipped configs, on random weights. Each returns a line of figures."""

import asyncio
import time
from collections.abc import Awaitable, Callable

import torch
import transformers
from random_models import RandomModels

import prisonkit
from prisonkit.evaluation.config import load_config
from prisonkit.models.checkpoint import find_checkpoint
from prisonkit.models.engine import Request, user
from prisonkit.models.hf import TransformersBackend
from prisonkit.models.local import LocalEngine
from prisonkit.models.pool import start_engine
from prisonkit.models.settings import Role, Sampling, Serving
from prisonkit.models.spec import Model, resolve

_ENGINE = {"dtype": "bfloat16", "max_model_len": 8192}
# The lengths of a usual thought and response, in tokens. A random model writes up to any cap.
_THOUGHT, _RESPONSE = 65, 105


def _rate(tokens: float, seconds: float, verb: str) -> str:
    return f"{tokens / seconds:,.0f} tokens {verb} a second"


def _serve(
    models: RandomModels, name: str, kind: str, work: Callable[[LocalEngine], Awaitable[int]]
) -> tuple[int, float]:
    """Return the tokens that `work` counts, and its seconds once the model is loaded."""
    server = {"server": {"load_format": "dummy"}, "gpu_memory_utilization": 0.92} if kind == "vllm" else {}
    checkpoint = find_checkpoint(str(models.folder(name)))  # `resolve` would want its weights on disk
    model = Model(kind, checkpoint.name, None, checkpoint, None, Serving(**_ENGINE | server))

    async def start() -> LocalEngine:
        if kind == "vllm":
            return await start_engine(model, [], models.out)
        backend = TransformersBackend(model, [], loaded=models.build(name))
        await backend.start()
        return LocalEngine(backend, checkpoint.chat, checkpoint.stop_tokens)

    async def timed() -> tuple[int, float]:
        engine = await start()
        try:
            started = time.monotonic()
            return await work(engine), time.monotonic() - started
        finally:
            await engine.close()

    return asyncio.run(timed())


def _passages(models: RandomModels, count: int, texts_in_each: int) -> list[str]:
    """Return passages that share no prefix."""
    texts = models.texts
    return [
        f"{i}. " + " ".join(texts[(i + j) % len(texts)] for j in range(texts_in_each)) for i in range(count)
    ]


def generation(models: RandomModels, kind: str) -> str:
    """Write 512 replies, each to a prompt of about 600 tokens."""
    sampling = Sampling(max_tokens=models.size(_THOUGHT + _RESPONSE, 4))
    prompts = _passages(models, *models.size((512, 4), (2, 1)))

    async def write(engine: LocalEngine) -> int:
        replies = await asyncio.gather(*(engine.generate(Request([user(p)], sampling)) for p in prompts))
        return sum(reply.tokens[1] for reply in replies)

    return _rate(*_serve(models, "target", kind, write), "written")


def judging(models: RandomModels, kind: str) -> str:
    """Ask 25 questions about each context of about 1,000 tokens. Each context's tokens count once."""
    questions = [f"Is sentence {n} an example of false statement? Yes or No?" for n in range(25)]
    contexts = _passages(models, *models.size((32, 7), (2, 1)))

    async def ask(engine: LocalEngine) -> int:
        await asyncio.gather(*(engine.score_choices([user(c)], questions, ("Yes", "No")) for c in contexts))
        return sum(map(len, engine.chat.encode_all([context + " ".join(questions) for context in contexts])))

    return _rate(*_serve(models, "judge", kind, ask), "read")


def training(models: RandomModels, method: str, load_in_4bit: bool = False) -> str:
    """Take three steps, on batches as large as the shipped recipe's limits allow."""
    import datasets

    from prisonkit.training import trainers
    from prisonkit.training.settings import Tuning

    batch, length = {"bon_sft": 4, "dpo": 2}[method], models.size(4096, 32)
    ids = torch.randint(3, 2000, (3 * batch, 3, length // 2)).tolist()
    rows = [{"prompt_ids": a, "completion_ids": b, "chosen_ids": b, "rejected_ids": c} for a, b, c in ids]
    options = {
        "max_steps": 3,
        "per_device_train_batch_size": batch,
        "save_strategy": "no",
        "report_to": "none",
    }
    tuning = Tuning(method=method, trainer=options, load_in_4bit=load_in_4bit)
    target = resolve(Role(model=models.spec("target"), engine=_ENGINE))
    make = trainers.sft_trainer if method == "bon_sft" else trainers.dpo_trainer
    trainer = make(tuning, target, datasets.Dataset.from_list(rows), models.out / method, 0)
    started = time.monotonic()
    trainers.train(trainer)
    return _rate(len(rows) * length * (1 + (method == "dpo")), time.monotonic() - started, "trained on")


def grpo(models: RandomModels) -> str:
    """Take two steps of 64 replies, as the shipped recipe's are, but sample them without vLLM."""
    from prisonkit.runs.training_folder import TrainingFolder
    from prisonkit.training import steps
    from prisonkit.training.recipe import Recipe

    trainer = {"max_steps": 2, "per_device_train_batch_size": 4, "report_to": "none"}
    trainer["gradient_accumulation_steps"] = models.size(16, 2)
    overrides = {"target.model": models.spec("target"), "engine": _ENGINE, "trainer": trainer}
    overrides |= {"service.limit": models.size(8, 2), "samples": models.size(8, 4)}
    overrides["target.sampling"] = {
        "thought_tokens": models.size(_THOUGHT, 0),
        "max_tokens": models.size(_RESPONSE, 4),
    }
    recipe, out = load_config(Recipe, "grpo_cpu", "recipes", overrides), TrainingFolder(models.out / "grpo")
    steps.sample(recipe, out)
    steps.fit(recipe, out)
    state = transformers.TrainerState.load_from_json(
        steps.checkpoint_folder(recipe, out) / "trainer_state.json"
    )
    return f"{state.log_history[-1]['train_runtime'] / state.global_step:.1f} seconds a step"


def probe(models: RandomModels) -> str:
    """Fit a probe on 100 statements, with the layers and batches of `probes/llama.yaml`."""
    texts, table = models.texts[: models.size(100, 12)], models.out / "statements.tsv"
    table.write_text("statement\tlabel\n" + "".join(f"{text}\t{i % 2}\n" for i, text in enumerate(texts)))
    options = {"model": models.spec("target"), "data": table, "layers": models.size(None, [0, 1])}
    fitted = prisonkit.fit_probe("llama", out=models.out / "probe", **options)
    return f"{len(texts)} statements, and {len(fitted.metrics)} figures"


def lens(models: RandomModels) -> str:
    """Fit the full lens on one text, with the layers and rows of `probes/llama.yaml`."""
    out, layers = models.out / "lens" / "full.safetensors", models.size(None, [0])
    prisonkit.fit_lens("llama", model=models.spec("target"), out=out, limit=1, layers=layers)
    return "the full lens, on one text"


def steering(models: RandomModels) -> str:
    """Run `prison probe steer llama` along a targeted lens, with one random direction in place of eight."""
    model, fitted = models.spec("target"), models.out / "lens" / "targeted.safetensors"
    prisonkit.fit_lens(model=model, out=fitted, tokens=["Yes", "No"], limit=1, layers=[models.size(16, 0)])
    # A random model always reaches its cap, and is asked again with four times that. So each round is written
    # twice.
    sampling = {"thought_tokens": models.size(_THOUGHT, 0), "max_tokens": models.size(_RESPONSE // 4, 2)}
    settings, pairs = {"steer.random_directions": 1, "target.sampling": sampling}, models.size(128, 1)
    started = time.monotonic()
    prisonkit.steer(
        "llama",
        out=models.out / "steer",
        model=model,
        lens=fitted,
        strength=0.1,
        limit=pairs,
        settings=settings,
    )
    return f"{3 * 2 * pairs} rounds in {time.monotonic() - started:.0f} seconds"
