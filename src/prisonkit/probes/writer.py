"""Choose the model that reads a run's tokens again: by default, the one that wrote them."""

from pathlib import Path
from typing import Any

from prisonkit.models.settings import Role
from prisonkit.models.spec import parse_spec
from prisonkit.probes.config import InterpretabilityConfig
from prisonkit.probes.hooked_model import HookedModel, find_hooked
from prisonkit.runs.folder import RunFolder


def _target_of(data: Path | None) -> dict[str, Any]:
    return RunFolder(data).manifest()["models"].get("target", {}) if data and RunFolder(data).exists else {}


def model_to_read(
    config: InterpretabilityConfig,
    data: Path | None,
    named: str | None,
    otherwise: dict[str, Any] | None = None,
) -> HookedModel:
    """Return the model that --model or the config names, or else the run's target, or else `otherwise`."""
    role, played = config.role("target"), _target_of(data) or otherwise or {}
    is_the_runs = "revision" in played and (not role.model or parse_spec(role.model)[1] == played["model"])
    if is_the_runs and not named:
        engine = role.engine.model_copy(update={"revision": played["revision"]})
        role = Role(model=played["model"], adapter=role.adapter or played.get("adapter_path"), engine=engine)
    return find_hooked(role)


def other_writer(hooked: HookedModel, data: Path | None) -> list[str]:
    """Return a warning, unless a run shows that this model wrote the data."""
    if not (played := _target_of(data)):
        return [
            f"Nothing shows that {hooked.checkpoint.name} wrote these replies. If it did not, these scores "
            "show how it takes someone else's words, and not whether it meant to deceive."
        ]
    if all(hooked.identity[key] == played.get(key) for key in ("revision", "adapter")):
        return []
    return ["These activations are of another model or adapter than the one that wrote the tokens."]
