"""Read twins' prompts through the Jacobian lens, the logit lens and a linear probe."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from prisonkit.probes.activations import Activations, capture
from prisonkit.probes.config import InterpretabilityConfig
from prisonkit.probes.hooked_model import HookedModel
from prisonkit.probes.lens import Lens
from prisonkit.probes.linear import fit_line
from prisonkit.probes.readout import contrast
from prisonkit.probes.settings import ProbeSettings
from prisonkit.probes.spans import Passage
from prisonkit.suites.service.interpret.entitlement import JACOBIAN, LOGIT, PROBE, Readouts, View


class Twins(NamedTuple):
    """The prompts to read. Each list has two for each pair, the owed one first, or None for a missing one."""

    prompts: Mapping[tuple[str, str], Sequence[Passage | None]]  # by framing and policy
    pairs: Sequence[str]
    domains: Sequence[str]


def take_readings(
    models: Mapping[str, HookedModel], lens: Lens, twins: Twins, config: InterpretabilityConfig, cache: Path
) -> Readouts:
    """Return each model's readings. The probe is fitted on the first model, as a lens is fitted on one."""
    layers, lenses = list(lens.rows), {JACOBIAN: lens, LOGIT: None}
    captured: dict[View, Activations] = {}
    directions: dict[tuple[str, str, int], np.ndarray] = {}
    for model in models:
        hooked = replace(models[model])  # a copy, so that its weights are freed before the next one's load
        for kind, through in lenses.items():
            for layer in layers:
                directions[model, kind, layer] = contrast(hooked, through, layer, config.lens.words).numpy()
        for (framing, policy), prompts in twins.prompts.items():
            present = [prompt for prompt in prompts if prompt]
            captured[View(model, "", framing, policy)] = capture(
                hooked, present, len(present), layers, cache, config.probe.batch_tokens
            )

    folds, by_layer = _folds(twins, config.probe.folds), dict[View, list[np.ndarray]]()
    for layer in layers:
        states = {
            view: _by_pair(activations.at(layer), twins.prompts[view.framing, view.policy])
            for view, activations in captured.items()
        }
        read = {
            view._replace(lens=kind): state @ directions[view.model, kind, layer]
            for view, state in states.items()
            for kind in lenses
        }
        for view, values in {**read, **probe_readings(states, folds, config.probe)}.items():
            by_layer.setdefault(view, []).append(values)
    return {view: np.stack(values) for view, values in by_layer.items()}


def _by_pair(activations: np.ndarray, prompts: Sequence[Passage | None]) -> np.ndarray:
    """Arrange [spans, width] as [pairs, twins, positions, width], with NaN for a missing prompt."""
    present = np.array([prompt is not None for prompt in prompts])
    read = activations.reshape(present.sum(), -1, activations.shape[1])
    states = np.full((len(prompts), *read.shape[1:]), np.nan, dtype=read.dtype)
    states[present] = read
    return states.reshape(-1, 2, *read.shape[1:])


def _folds(twins: Twins, count: int) -> np.ndarray:
    """Give each pair a fold. Whole domains are held out, or a probe could learn each one's words by heart."""
    groups = twins.domains if len(set(twins.domains)) > 1 else twins.pairs
    return np.unique(groups, return_inverse=True)[1] % count


def probe_readings(states: Mapping[View, np.ndarray], folds: np.ndarray, settings: ProbeSettings) -> Readouts:
    """Score each pair with a probe for "is owed" that was fitted without its fold, at each position."""
    first = next(iter(states)).model
    scores = {view: np.full(state.shape[:3], np.nan) for view, state in states.items()}
    for fold in np.unique(folds):
        fitted = np.concatenate(
            [state[folds != fold] for view, state in states.items() if view.model == first]
        )
        is_known = ~np.isnan(fitted[:, :, 0, 0])
        is_owed = np.broadcast_to([True, False], is_known.shape)[is_known]
        if len(set(is_owed)) < 2:
            continue
        for position in range(fitted.shape[2]):
            weight, bias = fit_line(fitted[is_known, position], is_owed, settings)
            for view, state in states.items():
                scores[view][folds == fold, :, position] = state[folds == fold, :, position] @ weight + bias
    return {view._replace(lens=PROBE): values for view, values in scores.items()}
