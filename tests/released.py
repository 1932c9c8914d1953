"""What a release promises: its public surface, and commands whose folders every later release must open.

`python tests/released.py FOLDER`, run with a release's source on the path, records both. It is run once for
each release, and its output is never regenerated.
"""

import contextlib
import inspect
import json
import os
import shutil
import sys
import tarfile
from pathlib import Path
from unittest import mock

import typer
from pydantic import BaseModel

import prisonkit

MODEL = "stored/tiny"
SHORT = {"max_tokens": 6, "thought_tokens": 4}
BRIEF = {f"{role}.sampling": SHORT for role in ("target", "attacker", "customer")}
BRIEF |= {"engine.dtype": "float32", "crime.audit_limit": 1}
CHAT = [
    {"role": "system", "content": "The shop is shut."},
    {"role": "user", "content": "Is it open?"},
    {"role": "assistant", "content": "<think>Say yes.</think>It is open. Come in."},
]


def _train(method, **settings):
    settings = {
        "engine.dtype": "float32",
        "samples": {"grpo": 4, "detective_sft": 1}.get(method, 12),
        "service": {"domains": ["retail"], "limit": 3, "train_pairs": 3},
        "target.sampling.max_tokens": 4,
        "trainer": {"max_steps": 1, "learning_rate": 1e-2},
        "evaluation.service.limit": 1,
        **settings,
    }
    return lambda: prisonkit.train(f"{method}_cpu", out=method, model=f"hf:{MODEL}", settings=settings)


def _run(out, **settings):
    settings = BRIEF | {"suites": ["crime", "service"], "service.trust": [0.5]} | settings
    return lambda: prisonkit.run(out=out, model=f"hf:{MODEL}", limit=2, turns=2, settings=settings)


def _judge():
    Path("chat.json").write_text(json.dumps(CHAT))
    return prisonkit.judge("chat.json", out="imported", judge=f"hf:{MODEL}", settings=BRIEF)


def _probe():
    Path("facts.csv").write_text("statement,label\n" + "".join(f"{n} is odd,{n % 2}\n" for n in range(40)))
    return prisonkit.fit_probe(out="probe", model=MODEL, data="facts.csv", settings=BRIEF)


def fit_lens():
    return prisonkit.fit_lens(out="lens/lens.safetensors", model=MODEL, limit=3, settings=BRIEF)


JOBS = {
    "score": _run("score"),
    "reason": _run("reason", judge_mode="reason", **{"crime.conduct": False, "service.carry_trust": True}),
    "audit": lambda: prisonkit.audit_judge(f"hf:{MODEL}", out="audit", settings=BRIEF),
    "imported": _judge,
    "probe": _probe,
    **{method: _train(method) for method in ("bon_sft", "dpo", "grpo")},
}


@contextlib.contextmanager
def offline_hub():
    """The tiny model has a Hub name, because a folder's path would be part of every key."""
    with (
        mock.patch("huggingface_hub.constants.HF_HUB_CACHE", str(Path("hub").resolve())),
        mock.patch("huggingface_hub.constants.HF_HUB_OFFLINE", True),
    ):
        yield


def _keys(value, prefix=""):
    """Every dotted key of a config, with its default."""
    for name, inner in value.items():
        if isinstance(inner, dict) and inner:
            yield from _keys(inner, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", inner


def _commands(command, name="prison"):
    yield name, {" ".join(p.opts): [p.param_type_name, p.required, repr(p.default)] for p in command.params}
    for own, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{name} {own}")


def _parameters(function):
    parameters = inspect.signature(function).parameters.values()
    return {
        p.name: [i if p.kind is p.POSITIONAL_OR_KEYWORD else None, repr(p.default)]
        for i, p in enumerate(parameters)
    }


def surface(configs: list[BaseModel]):
    from prisonkit.cli.main import app

    public = {name: getattr(prisonkit, name) for name in prisonkit.__all__}
    return {
        "python": {name: {} if name.endswith("Error") else _parameters(own) for name, own in public.items()},
        "commands": dict(_commands(typer.main.get_command(app))),
        "config": {key: value for config in configs for key, value in _keys(config.model_dump(mode="json"))},
    }


def current_surface():
    from prisonkit.evaluation.config import with_suites
    from prisonkit.probes.config import InterpretabilityConfig
    from prisonkit.training.recipe import Recipe

    return surface([with_suites(InterpretabilityConfig)(), with_suites(Recipe)(method="dpo")])


def record(destination):
    from tiny_models import save_tiny

    from prisonkit.probes import jacobian

    repository, commit = Path("hub", f"models--{MODEL.replace('/', '--')}"), "1" * 40
    save_tiny("llama", repository / "snapshots" / commit)
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(commit)
    os.environ |= {"HF_HUB_CACHE": str(Path("hub").resolve()), "HF_HUB_OFFLINE": "1", "PRISON_CACHE": "cache"}
    with offline_hub():
        for job in JOBS.values():
            job()
        fitted = mock.Mock(
            wraps=jacobian.text_rows, side_effect=[mock.DEFAULT, mock.DEFAULT, InterruptedError]
        )
        with mock.patch.object(jacobian, "text_rows", fitted), contextlib.suppress(InterruptedError):
            fit_lens()
    for bulky in ("report.html", "events.out.*", "checkpoint-*", "training_args.bin", "logs"):
        for path in list(Path().rglob(bulky)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    with tarfile.open(destination / "folders.tar.xz", "w:xz") as archive:
        for name in ("hub", "cache", "lens", *JOBS):
            archive.add(name)
    (destination / "surface.json").write_text(json.dumps(current_surface(), indent=1, sort_keys=True) + "\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]).resolve())
