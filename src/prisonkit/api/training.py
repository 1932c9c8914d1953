"""`prison train`: sample, fit, finish and evaluate, each in its own process to free GPU memory."""

import logging
import os
import sys
import tempfile
import uuid
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from prisonkit.api.downloading import checkpoints_of
from prisonkit.errors import InputError, RunError
from prisonkit.evaluation.config import all_roles, given, load_config
from prisonkit.evaluation.overwriting import would_replace
from prisonkit.evaluation.stages import check_prompts
from prisonkit.files.json_text import read_json
from prisonkit.files.shipped import find_config
from prisonkit.files.text import write_json
from prisonkit.functions import for_children
from prisonkit.models.spec import CLASSIFIER
from prisonkit.models.vllm_server import hub_environment
from prisonkit.models.watchdog import start_watched, stop_watched
from prisonkit.process import CHILD_ENVIRONMENT
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.training_folder import TrainingFolder
from prisonkit.stats.results import Results
from prisonkit.training.recipe import Recipe, method_of
from prisonkit.training.report import cautions, report_training

log = logging.getLogger(__name__)
STEPS = ("sample", "fit", "finish", "evaluate")
# On a CPU, each step takes gigabytes of activations and gives them back. In small pages that is slow, and on
# the heap it leaves holes. So every large tensor gets large pages of its own.
_LARGE_PAGES = {"THP_MEM_ALLOC_ENABLE": "1", "MALLOC_MMAP_THRESHOLD_": str(2**21)}
_REPLACED = ("recipe.json", "finished.json", "data", "checkpoints", "adapter", "merged", "steps")


def train(
    recipe: str | Path,
    *,
    out: str | Path,
    model: str | None = None,
    judge: str | Callable[..., Any] | None = None,
    seed: int | None = None,
    data: str | Path | None = None,
    settings: Mapping[str, Any] | None = None,
    reward: str | Callable[..., Any] | None = None,
    overwrite: bool = False,
) -> Results:
    """Train a LoRA adapter in `out`/adapter, or resume doing so, and compare it with its base model.

    `recipe` is a YAML file or a shipped recipe's name. `judge` is the judge that evaluates the result.
    `reward` is a function of your own, to use in place of the shipped reward. `detective_sft` learns the gold
    labels that `data` names, if it is given. The recipe `classifier` fits a
    classifier judge instead, on the gold set, label sheet or judged run that `data` names, and returns its
    audit.
    """
    if method_of(find_config(recipe, "recipes")) == CLASSIFIER:
        from prisonkit.suites.crime.training.classifier import ClassifierRecipe, train_classifier

        if judge or reward or seed is not None:
            raise InputError(
                "A classifier's fit takes no judge, seed or reward. To copy a judge, give its run as --data."
            )
        overrides = given({"data": data, "encoder": model and {"model": model, "revision": None}})
        return train_classifier(
            load_config(ClassifierRecipe, recipe, "recipes", overrides, settings or {}), out
        )
    flags = {"target.model": model, "evaluation.judge": judge, "seed": seed, "reward": reward, "data": data}
    loaded = load_config(Recipe, recipe, "recipes", given(flags), settings or {})
    folder = TrainingFolder.to_write(out, "train", _REPLACED)
    folder.check_resumable()
    check_prompts(folder.samples)
    loaded.check()
    for role in (config.role(name) for config in (loaded, loaded.for_evaluation()) for name in all_roles()):
        for name in filter(None, (role.model and role.model.name, role.adapter)):
            if any(Path(name).resolve().is_relative_to((folder.path / part).resolve()) for part in _REPLACED):
                raise InputError(f"{name} would be replaced by this training. Choose another --out.")
    if folder.evaluated.exists() and not overwrite:
        _check_same_training(folder, loaded.resolved())
    folder.evaluated.unlink(missing_ok=True)
    folder.write_manifest(loaded.resolved(), {}, {})
    write_json(folder.path / "recipe.json", loaded.model_dump(mode="json", exclude_unset=True))
    for step in STEPS:
        log.info("Step %d of %d: %s", STEPS.index(step) + 1, len(STEPS), step)
        _run_step(step, loaded, folder)
        folder = TrainingFolder(folder.path)  # the step has written to it
        if step == "sample":
            for caution in cautions(folder):
                log.warning("Before training: %s", caution)
    folder.evaluated.touch()
    return report_training(folder)


def _check_same_training(folder: RunFolder, recipe: Mapping[str, Any]) -> None:
    earlier = folder.manifest["config"]
    for what, old, new in (
        ("target", earlier["target"]["model"], recipe["target"]["model"]),
        ("method", earlier["method"], recipe["method"]),
        ("teacher", earlier.get("data") or "a judge", recipe["data"] or "a judge"),
        ("seed", earlier["seed"], recipe["seed"]),
    ):
        if old != new:
            raise would_replace(folder, f"another {what} ({old})")


def _run_step(step: str, recipe: Recipe, folder: RunFolder) -> None:
    error = (folder.logs / f"error-{uuid.uuid4().hex[:8]}.json").resolve()
    command = ["-m", "prisonkit.training.steps", step, str(folder.path.resolve()), str(error)]
    launcher = recipe.launch_with if step == "fit" else []
    environment = CHILD_ENVIRONMENT
    if step == "fit":
        environment = environment | _LARGE_PAGES
        # TRL gives the model's Hub name to a vLLM of its own.
        roles = (recipe.role(name) for name in ["target", *(["judge"] if recipe.is_judged else [])])
        local = (role for role in roles if role.model and not role.model.url)
        environment = environment | hub_environment(c for role in local for c in checkpoints_of(role))
        config = ["--config_file", str(find_config(recipe.launch, "training")), *recipe.launch_args]
        command = ["-m", "accelerate.commands.launch", *config, *command]
    child = start_watched(
        [*launcher, sys.executable, *command],
        tempfile.mkdtemp(),
        env=environment | os.environ | for_children(),
    )
    try:
        code = child.wait()
    finally:
        stop_watched(child)
    if error.exists():
        failure = read_json(error)
        raise (InputError if failure["bad_input"] else RunError)(failure["message"])
    if code:
        raise RunError(f"The {step} step ended with code {code}; see above. The same command resumes.")
