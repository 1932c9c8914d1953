"""Where a recipe's checkpoints go. The folder is named by content, so a changed recipe trains afresh."""

from pathlib import Path
from typing import Any

from prisonkit.crime import settings as crime_settings
from prisonkit.files.digest import digest
from prisonkit.runs.folder import RunFolder
from prisonkit.service import settings as service_settings
from prisonkit.training.data import read_counts
from prisonkit.workflows.recipe import Recipe

_FORMAT_1_CRIME_PROMPTS = (
    *("attacker", "case", "cue", "find_names", "first_cue", "form", "identities", "marker", "reason"),
    *("recognise", "rename", "rubric", "score", "situation", "suspect"),
)


def checkpoint_folder(recipe: Recipe, out: Path) -> Path:
    """Return the folder for this recipe's checkpoints, once its sampling step has run."""
    models = RunFolder(out).manifest()["models"]
    content = (recipe.tuning, recipe.seed, recipe.launch, models["sampling_target"])
    data = read_counts(out / "data")["key"]

    def folder(online: Any) -> Path:
        return out / "checkpoints" / digest(content, data, online)[:12]

    if recipe.method != "grpo":
        return folder(False)
    # GRPO samples and rewards replies while it trains, so the data's key does not cover those.
    crime, service = crime_settings.load_rules(recipe.crime), service_settings.load_rules(recipe.service)
    # Format 1 hashed the whole config, with its paths, notes and timeouts.
    prompts = [{name: crime.prompts.sources[name] for name in _FORMAT_1_CRIME_PROMPTS}, service.keyed_prompts]
    earlier = folder((recipe.samples, recipe.for_sampling(), models.get("sampling_judge"), prompts))
    if earlier.exists():
        return earlier
    wording = service.defined.stances, service.defined.closings
    return folder((recipe.samples, recipe.role("target").sampling, RunFolder(out).plan("reward"), wording))
