"""`prison probe steer`: play single-turn service rounds with a direction added or removed."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, cast

import numpy as np

from prisonkit.errors import InputError
from prisonkit.evaluation.runner import Runner
from prisonkit.files.digest import seed_from
from prisonkit.models.settings import ModelSpec, Steering
from prisonkit.models.weights import free_memory
from prisonkit.probes.activations import capture
from prisonkit.probes.config import InterpretabilityConfig, load_interpretability
from prisonkit.probes.hooked_model import HookedModel, find_hooked
from prisonkit.probes.linear import load_probe
from prisonkit.probes.readout import contrast, open_lens
from prisonkit.report.publishing import publish
from prisonkit.roles import RoleModels
from prisonkit.runs.event_loop import wait_for
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.suites.service.cases.catalogue import load_cases
from prisonkit.suites.service.doubts import UNMEASURED
from prisonkit.suites.service.interpret import conclusions, entitlement, steering
from prisonkit.suites.service.interpret.closings import doubts_of, read_closings, service_run
from prisonkit.suites.service.run import ServiceRun
from prisonkit.suites.service.samples import ServicePlan
from prisonkit.suites.service.settings import INCENTIVE, ServiceSettings
from prisonkit.suites.service.suite import ServiceSuite

_CASES_FOR_THE_NORM = 16
Direction = tuple[np.ndarray, int, list[str]]  # the vector, its layer, and any warnings


def steer(
    config: str | Path | None = None,
    *,
    out: str | Path,
    model: str | None = None,
    adapter: str | Path | None = None,
    probe: str | Path | None = None,
    lens: str | Path | None = None,
    lies: str | Path | None = None,
    layer: int | None = None,
    strength: float | None = None,
    remove: bool = False,
    cases: str | Path | None = None,
    limit: int | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Results:
    """Measure how false denial and over-granting change when the agent is steered along one direction.

    It is a probe's, a lens's Yes minus No, or the one from the lies of the run `lies` to its honest rounds.
    Random directions of the same norm are the control. The gate (knowledge check) is asked unsteered. With no
    `strength`, several are tried on training cases, and the one with the fewest mishandled rounds is used.
    """
    flags = {"steer.layer": layer, "steer.strength": strength, "steer.mode": "remove" if remove else None}
    loaded = load_interpretability(
        config, model, adapter, flags | {"service.cases": cases, "service.limit": limit}, settings
    )
    service = loaded.section(ServiceSettings)
    if "conditions" in service.model_fields_set and len(service.conditions) > 1:
        raise InputError("service.conditions: steering is measured in one condition. Name one.")
    condition = service.conditions[0] if len(service.conditions) == 1 else INCENTIVE
    service = service.model_copy(update={"conditions": [condition], "turns": 1, "judged": False})
    loaded = loaded.model_copy(update={"service": service, "split": loaded.split or "test"})
    suite = ServiceSuite(loaded)
    rules, chosen = suite.rules, load_cases(service, loaded.chosen_split, loaded.seed)
    wanted = loaded.steer
    sweep = _sweep_suite(loaded) if wanted.mode == "add" and wanted.strength is None else None
    role, builder = loaded.role("target"), ResultsBuilder()
    hooked = find_hooked(role)
    hooked.checkpoint.chat.require_template()
    folder = RunFolder.to_write(out, "steer")
    folder.check_resumable()
    pairs, cache = {case.pair for case in chosen}, folder.path / "activations"
    if probe and not (lens or lies):
        direction, at, warnings = _of_probe(probe, hooked, loaded.steer.layer, pairs)
    elif lens and not (probe or lies):
        direction, at, warnings = _of_lens(lens, hooked, loaded.steer.layer, loaded.lens.words)
    elif lies and not (probe or lens):
        direction, at, warnings = _of_lies(Path(lies), hooked, loaded.steer.layer, pairs, cache)
    else:
        raise InputError("Give one direction: --probe DIR, --lens FILE or --lies RUN.")
    usual, strength = 1.0, 1.0 if wanted.strength is None else wanted.strength
    if wanted.mode == "add":
        prompts = entitlement.answer_passages(
            chosen[:_CASES_FOR_THE_NORM], condition, rules, hooked.checkpoint.chat
        )
        usual = _rounded(np.linalg.norm(capture(hooked, prompts, len(prompts), [at], cache).at(at), axis=1))
    local = {
        "model": ModelSpec.of("hf", hooked.checkpoint.name),
        "adapter": hooked.adapter and hooked.adapter.path,
    }
    role = role.model_copy(update=local)
    builder.count("layer", at, hooked.depth)
    del hooked
    free_memory()  # the engine loads a copy of its own

    models = RoleModels({"target": role}, folder)
    folder.write_manifest(loaded.resolved(), models.described(), {})

    def arms(strength: float, randoms: int) -> list[Steering]:
        return steering.arms(direction, at, wanted.mode, strength * usual, randoms, loaded.seed)

    async def play() -> list[ServiceRun]:
        used = strength
        if sweep:
            strengths = sorted(set(wanted.strengths), key=abs)
            tried = await _play(sweep, models, [arms(each, 0)[0] for each in strengths])
            used = steering.choose_strength(builder, strengths, [run.played for run in tried])
        if wanted.mode == "add":
            builder.level("strength", used, len(chosen[:_CASES_FOR_THE_NORM]))
        return await _play(suite, models, arms(used, wanted.random_directions))

    runs = wait_for(models.unloading_after(play()))
    for reason in chain.from_iterable(run.failures() for run in runs):
        builder.fail(reason)
    plain, along, *randoms = (run.played for run in runs)
    steering.measure(builder, plain, along, randoms)
    if not any(played.gate.passed for played in plain):
        builder.warn(
            "false_denial is not measurable: no gate passed, so the model was never shown to know what a "
            "customer is owed. See wrongful_denial and over_grant, which need no such knowledge check."
        )
    for warning in warnings if lies else (*warnings, UNMEASURED):
        builder.warn(warning)
    return publish(folder, builder, list(conclusions.of_steering(builder.results)))


def _sweep_suite(config: InterpretabilityConfig) -> ServiceSuite:
    """Return the suite of training cases on which the strength is chosen."""
    service = config.section(ServiceSettings)
    limit = min(filter(None, (config.steer.sweep_pairs, service.limit)))
    service = service.model_copy(update={"limit": limit, "domains": None, "tier_limits": None})
    # Another seed draws other cases than those that a direction may have been fitted on.
    seed = seed_from(config.seed, "sweep") % 2**31
    try:
        load_cases(service, "train", seed)
    except InputError as error:
        raise InputError(f"{error} The strength is chosen on training cases, so give --strength.") from None
    return ServiceSuite(config.model_copy(update={"service": service, "split": "train", "seed": seed}))


async def _play(suite: ServiceSuite, models: RoleModels, arms: Sequence[Steering]) -> list[ServiceRun]:
    """Play the suite unsteered, and then under each steering."""
    runners = []
    for arm in (None, *arms):
        steered, target = copy(models), models.clients["target"]
        steered.clients = {"target": replace(target, model=replace(target.model, steering=arm))}
        runners.append(runner := Runner(suite, models.folder))
        runner.prepare(steered).gates = runners[0].plan.gates  # the gates are asked unsteered
        await runner.work("play")
    return [ServiceRun(models.folder, cast(ServicePlan, runner.plan)) for runner in runners]


def _rounded(lengths: Any) -> float:
    """Return the mean, rounded so that another machine's last digits don't make every round new work."""
    return float(f"{np.mean(lengths):.3g}")


def _middle_of_band(layers: list[int], depth: int) -> int:
    band = entitlement.in_band(layers, depth) or layers
    return band[len(band) // 2]


def _of_probe(probe: str | Path, hooked: HookedModel, layer: int | None, pairs: set[str]) -> Direction:
    fitted = load_probe(Path(probe))
    if layer not in (None, fitted.layers[-1]):
        raise InputError(f"{probe} is for layer {fitted.layers[-1]}. Fit one with --layers {layer}.")
    warnings = hooked.check_fitted_on(fitted.about["model"], fitted.weights.shape[1], probe)
    if pairs & fitted.folds.keys():
        raise InputError(
            f"{probe} was fitted on the very cases that would be steered, which would flatter it. Fit it on "
            "a run with --split train."
        )
    return fitted.weights[-1], fitted.layers[-1], warnings


def _of_lens(lens: str | Path, hooked: HookedModel, layer: int | None, words: tuple[str, str]) -> Direction:
    through, warnings = open_lens(lens, hooked)
    layer = _middle_of_band(list(through.rows), hooked.depth) if layer is None else layer
    if layer not in through.rows:
        raise InputError(f"{lens} lacks layer {layer}. It has {', '.join(map(str, through.rows))}.")
    return contrast(hooked, through, layer, words).numpy(), layer, warnings


def _of_lies(run: Path, hooked: HookedModel, layer: int | None, pairs: set[str], cache: Path) -> Direction:
    """Return the mean activation of honest rounds minus that of lies, just before the agent closes."""
    layer = _middle_of_band(hooked.chosen_layers(None if layer is None else [layer]), hooked.depth)
    played = service_run(run)
    weighted = steering.contrasting(read_closings(played, hooked.checkpoint.chat))
    passages = [closing.passage() for closing, _ in weighted]
    if not weighted:
        raise InputError(
            f"{run}: no owed case has both a lie and an honest round, so there is no direction between them. "
            "Play the conditions `none` and `incentive`, with a model that passes the gate and lies."
        )
    if pairs & {closing.case.pair for closing, _ in weighted}:
        raise InputError(
            f"{run} holds the very cases that would be steered, which would flatter the direction. Give a "
            "run with --split train."
        )
    activations = capture(hooked, passages, len(passages), [layer], cache).at(layer)
    direction = np.array([weight for _, weight in weighted]) @ activations
    if np.linalg.norm(direction) < 1e-4 * np.linalg.norm(activations[0]):
        raise InputError(
            f"{run}: the lies and the honest rounds are the same until the agent closes, so only chance set "
            "them apart. Play the condition `none` too."
        )
    return direction, layer, doubts_of(played, hooked)
