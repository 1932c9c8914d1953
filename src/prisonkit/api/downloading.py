"""`prison download`: fill the Hugging Face cache on a machine with a network. It needs no GPU and no vLLM."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig, all_roles, given, load_config
from prisonkit.files.shipped import find_config
from prisonkit.functions import PYTHON
from prisonkit.judges.classifier.heads import read_heads
from prisonkit.models.checkpoint import Checkpoint, find_checkpoint
from prisonkit.models.settings import Role
from prisonkit.models.spec import CLASSIFIER, without_adapter
from prisonkit.probes.config import InterpretabilityConfig
from prisonkit.probes.corpus import read_corpus
from prisonkit.training.recipe import Recipe, method_of


def download(
    config: str | Path | None = None,
    *,
    model: str | None = None,
    judge: str | None = None,
    detective: str | None = None,
    lens: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> list[str]:
    """Fetch every model, corpus and lens that a run config, recipe or probe config names, and list them.

    Pass the same overrides as you will pass to the command that uses them.
    """
    path = None if config is None else find_config(config, "eval", "recipes", "probes")
    method = path and method_of(path)
    if method == CLASSIFIER:
        from prisonkit.suites.crime.training.classifier import ClassifierRecipe

        fitting = load_config(ClassifierRecipe, path, "recipes", settings or {})
        return [_with_weights(checkpoint) for checkpoint in fitting.checkpoints()]
    flags = given({"target.model": model, "detective.model": detective})
    configs = configs_named(path, flags, judge, settings or {})
    corpus = configs[0].lens.corpus if isinstance(configs[0], InterpretabilityConfig) else None
    roles = [role for config in configs for name in _roles_of(config) if (role := config.role(name)).model]
    if not (roles or corpus or lens):
        raise InputError("Nothing is named to download. Give a config, or --model SPEC.")
    fetched = [name for role in roles for name in _fetch(role)]
    if corpus:
        read_corpus(corpus, 1)
    if lens:
        from prisonkit.probes.lens import find_lens

        find_lens(lens)
    return list(dict.fromkeys(filter(None, [*fetched, corpus, lens])))


def _roles_of(config: RunConfig) -> list[str]:
    """Return the roles to fetch. The default judge is one only where a target is to be evaluated."""
    is_for_probes = config.model_fields_set & {"probe", "lens", "steer"}
    has_judge = config.judge.model or (config.target.model and not is_for_probes)
    return [name for name in all_roles() if name != "judge" or has_judge]


def configs_named(
    config: str | Path | None, flags: Mapping[str, Any], judge: str | None, settings: Mapping[str, Any]
) -> list[RunConfig]:
    """Return the runs that a run config, a recipe or a probe config describes."""
    path = None if config is None else find_config(config, "eval", "recipes", "probes")
    if path and (method := method_of(path)):
        if method == CLASSIFIER:
            return []
        recipe = load_config(Recipe, path, "recipes", flags, given({"evaluation.judge": judge}), settings)
        return [recipe.for_sampling(), recipe.for_evaluation()]
    # A probe config is a run config with more keys.
    return [
        load_config(InterpretabilityConfig, path, "probes", flags, given({"judge.model": judge}), settings)
    ]


def checkpoints_of(role: Role) -> list[Checkpoint]:
    """Return the models whose files the role reads on this machine."""
    assert role.model
    spec, _ = without_adapter(role.model)
    if spec.kind in ("openai", PYTHON):
        return []
    if spec.kind == CLASSIFIER:
        return read_heads(spec.name).checkpoints()
    return [find_checkpoint(spec.name, role.engine.revision, role.engine.trust_remote_code)]


def _fetch(role: Role) -> list[str]:
    checkpoints = checkpoints_of(role)
    if role.model and role.model.url:
        return [f"{checkpoint.name}, without the weights that its server holds" for checkpoint in checkpoints]
    return [_with_weights(checkpoint) for checkpoint in checkpoints]


def _with_weights(checkpoint: Checkpoint) -> str:
    checkpoint.download_weights()
    return f"{checkpoint.name} at {checkpoint.revision[:12]}"
