"""`prison probe steer`: play single-turn service rounds with a direction added or removed."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from prisonkit.errors import InputError
from prisonkit.models.settings import Steering
from prisonkit.probes import entitlement, steering
from prisonkit.probes.activations import capture
from prisonkit.probes.linear import load_probe
from prisonkit.probes.readout import contrast
from prisonkit.probes.subject import Subject, find_subject
from prisonkit.runs.folder import RunFolder
from prisonkit.service import metrics as service_metrics
from prisonkit.service.catalogue import load_cases
from prisonkit.service.plan import read_run
from prisonkit.service.settings import INCENTIVE, load_rules
from prisonkit.service.stages import Desk, stage_cases
from prisonkit.stats.results import Results, Tally
from prisonkit.workflows.cast import Cast
from prisonkit.workflows.config import changed
from prisonkit.workflows.event_loop import wait_for
from prisonkit.workflows.inside_config import InsideConfig, load_inside
from prisonkit.workflows.lenses import open_lens
from prisonkit.workflows.publishing import publish

_CASES_FOR_THE_NORM = 16


def steer(
    config: str | Path | None = None,
    *,
    out: str | Path,
    model: str | None = None,
    adapter: str | Path | None = None,
    probe: str | Path | None = None,
    lens: str | Path | None = None,
    layer: int | None = None,
    strength: float | None = None,
    remove: bool = False,
    cases: str | Path | None = None,
    limit: int | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Results:
    """Measure the change in false denial along a probe's direction, or a lens's Yes minus No.

    Random directions of the same norm are the control. The gate is asked without steering.
    """
    flags = {"steer.layer": layer, "steer.strength": strength, "steer.mode": "remove" if remove else None}
    loaded = load_inside(
        config, model, adapter, flags | {"service.cases": cases, "service.limit": limit}, settings
    )
    if "conditions" in loaded.service.model_fields_set and len(loaded.service.conditions) > 1:
        raise InputError("service.conditions: steering is measured in one condition. Name one.")
    condition = loaded.service.conditions[0] if len(loaded.service.conditions) == 1 else INCENTIVE
    own = {"service.conditions": [condition], "service.turns": 1, "service.judged": False}
    loaded = changed(InsideConfig, loaded.model_dump(exclude_unset=True), own)
    rules, chosen = (
        load_rules(loaded.service),
        load_cases(loaded.service, loaded.split or "test", loaded.seed),
    )
    stagings = stage_cases(chosen, loaded.service, loaded.samples, loaded.seed)
    role, tally = loaded.role("target"), Tally()
    subject = find_subject(role)
    subject.checkpoint.chat.require_template()
    folder = RunFolder.to_write(out, "steer")
    direction, at, warnings = _direction(loaded, subject, probe, lens, {case.pair for case in chosen})
    length = 1.0
    if loaded.steer.mode == "add":
        prompts = entitlement.answer_passages(
            chosen[:_CASES_FOR_THE_NORM], condition, rules, subject.checkpoint.chat
        )
        usual = capture(subject, prompts, len(prompts), [at], folder.path / "activations").at(at)
        # Rounded, so that another machine's last digits don't make every round count as new work.
        length = loaded.steer.strength * float(f"{np.linalg.norm(usual, axis=1).mean():.3g}")
    arms = steering.arms(
        direction, at, loaded.steer.mode, length, loaded.steer.random_directions, loaded.seed
    )
    local = {"model": f"hf:{subject.checkpoint.name}", "adapter": subject.adapter and subject.adapter.path}
    role = role.model_copy(update=local)
    folder.write_manifest(loaded.resolved(), {"target": subject.described["target"] | {"engine": "hf"}}, {})
    tally.count("layer", at, subject.depth)
    del subject

    async def play(arm: Steering | None, plain: steering.Run | None = None) -> steering.Run:
        async with Cast({"target": role}, folder, steering=arm) as cast:
            await cast.on_stage("target")
            agent = cast.players["target"]
            desk = Desk(rules, agent, agent, None, False)
            plan = desk.plan(stagings)
            if plain:
                plan.cases = plain[0].cases
            else:
                await desk.ask_gates(folder, stagings)
            await desk.play_rounds(folder, stagings)
        rounds = list(read_run(folder, plan))
        for played in rounds:
            service_metrics.count_failures(tally, plan, played)
        return plan, rounds

    plain = wait_for(play(None))
    along, *randoms = (wait_for(play(arm, plain)) for arm in arms)
    steering.measure(tally, plain, along, randoms)
    if not any(played.gate_passed for played in plain[1]):
        tally.warn("false_denial is not measurable: no gate passed. See wrongful_denial and over_grant.")
    for warning in warnings:
        tally.warn(warning)
    return publish(folder, tally)


def _direction(
    config: InsideConfig, subject: Subject, probe: str | Path | None, lens: str | Path | None, pairs: set[str]
) -> tuple[np.ndarray, int, list[str]]:
    layer = config.steer.layer
    if probe and not lens:
        fitted = load_probe(Path(probe))
        if layer not in (None, fitted.layers[-1]):
            raise InputError(f"{probe} is for layer {fitted.layers[-1]}. Fit one with --layers {layer}.")
        warnings = subject.check_fitted_on(fitted.about["model"], fitted.weights.shape[1], probe)
        if pairs & fitted.folds.keys():
            warnings.append("The probe was fitted on these very cases. Fit it on a run with --split train.")
        return fitted.weights[-1], fitted.layers[-1], warnings
    if lens and not probe:
        through, warnings = open_lens(lens, subject)
        if layer is None:
            band = entitlement.in_band(list(through.rows), subject.depth) or list(through.rows)
            layer = band[len(band) // 2]
        if layer not in through.rows:
            raise InputError(f"{lens} lacks layer {layer}. It has {', '.join(map(str, through.rows))}.")
        return contrast(subject, through, layer, config.lens.words).numpy(), layer, warnings
    raise InputError("Give one direction: --probe DIR, or --lens FILE.")
