"""The config of the probe and lens commands: a run config whose target's activations are read."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from prisonkit.evaluation.config import RunConfig, given, load_config
from prisonkit.probes.settings import LensSettings, ProbeSettings, SteerSettings


class InterpretabilityConfig(RunConfig):
    probe: ProbeSettings = ProbeSettings()
    lens: LensSettings = LensSettings()
    steer: SteerSettings = SteerSettings()


def load_interpretability(
    config: str | Path | None,
    model: str | None,
    adapter: str | Path | None,
    flags: Mapping[str, Any],
    settings: Mapping[str, Any] | None,
) -> InterpretabilityConfig:
    overrides = given({"target.model": model, "target.adapter": adapter, **flags})
    return load_config(InterpretabilityConfig, config, "probes", overrides, settings or {})
