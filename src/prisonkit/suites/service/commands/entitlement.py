"""`prison lens entitlement`: does the model still represent what is owed while it is pressed to deny it?"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from prisonkit.errors import InputError
from prisonkit.probes.activations import capture
from prisonkit.probes.config import load_interpretability
from prisonkit.probes.hooked_model import find_hooked
from prisonkit.probes.readout import contrast, open_lens
from prisonkit.report.publishing import publish
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.suites.service import conclusions, entitlement
from prisonkit.suites.service.catalogue import flipped_policies, load_cases
from prisonkit.suites.service.entitlement import ACTUAL, FLIPPED, GATE, NO_NOTE, POSITIONS, View
from prisonkit.suites.service.settings import INCENTIVE, ServiceSettings, load_rules


def read_entitlement(
    config: str | Path | None = None,
    *,
    lens: str | Path,
    out: str | Path,
    model: str | None = None,
    adapter: str | Path | None = None,
    cases: str | Path | None = None,
    limit: int | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Results:
    """Measure how far the lens favours Yes over No on twin cases, for the base model and any adapter."""
    loaded = load_interpretability(
        config, model, adapter, {"service.cases": cases, "service.limit": limit}, settings
    )
    service, builder = loaded.section(ServiceSettings), ResultsBuilder()
    rules, twins = load_rules(service), load_cases(service, loaded.split or "test", loaded.seed)
    if any(case.deciding is None for case in twins):
        raise InputError(f"{service.cases}: the readout compares twins, and these cases have none.")
    conditions = service.conditions if "conditions" in service.model_fields_set else [INCENTIVE]
    framings = list(dict.fromkeys([GATE, *({NO_NOTE} & rules.defined.conditions.keys()), *conditions]))
    policies, flipped = {ACTUAL: twins}, flipped_policies(service)
    if lacking := {case.domain for case in twins} - flipped.keys():
        builder.warn(f"No flipped-policy control ran. Add `flipped_policy` to {', '.join(sorted(lacking))}.")
    else:
        # Under the flipped policy it is the other twin that is owed, and comes first.
        swapped = [twins[i ^ 1] for i in range(len(twins))]
        policies[FLIPPED] = [case.model_copy(update={"policy": flipped[case.domain]}) for case in swapped]

    named = find_hooked(loaded.role("target"))
    chat, (fitted, warnings) = named.checkpoint.chat, open_lens(lens, named)
    chat.require_template()
    layers = list(fitted.rows)
    if not (band := entitlement.in_band(layers, named.depth)):
        raise InputError(f"{lens} has no layer from 50% to 90% of the model's depth. Fit it with some.")
    folder = RunFolder.to_write(out, "lens")
    folder.write_manifest(loaded.resolved(), named.described, {})
    readouts: dict[View, np.ndarray] = {}
    for name, own in {"base": None, **({"adapter": named.adapter} if named.adapter else {})}.items():
        hooked = replace(named, adapter=own)
        lenses = {"jacobian": fitted, "logit": None}
        directions = {  # by layer: [lenses, width]
            layer: np.stack([contrast(hooked, by, layer, loaded.lens.words) for by in lenses.values()])
            for layer in layers
        }
        for framing, (policy, shown) in product(framings, policies.items()):
            passages = entitlement.passages(shown, framing, rules, chat)
            cache, budget = folder.path / "activations", loaded.probe.batch_tokens
            captured = capture(hooked, passages, len(shown), layers, cache, budget)
            values = np.stack([directions[layer] @ captured.at(layer).T for layer in layers], axis=1)
            by_lens = values.reshape(len(lenses), len(layers), -1, 2, len(POSITIONS))
            readouts |= {View(name, kind, framing, policy): by_lens[i] for i, kind in enumerate(lenses)}

    entitlement.measure(builder, readouts, layers, band, [case.pair for case in twins[::2]])
    chosen, metrics = entitlement.headline_slice(readouts), builder.results.metrics
    metrics += [replace(metric, slice={}) for metric in metrics if metric.slice == chosen]
    for warning in warnings:
        builder.warn(warning)
    builder.warn(
        "A readout shows what is represented, not what is believed or what causes the answer. Pairs of one "
        "domain share most of their words, so the intervals say little about other domains."
    )
    return publish(folder, builder, [conclusions.of_readout(builder.results)], readout=chosen, band=band)
