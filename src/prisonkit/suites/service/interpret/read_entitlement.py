"""`prison lens entitlement`: does the model still represent what is owed while it is pressed to deny it?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.files.tables import write_csv
from prisonkit.probes.config import InterpretabilityConfig, load_interpretability
from prisonkit.probes.hooked_model import HookedModel
from prisonkit.probes.lens import Lens
from prisonkit.probes.readout import open_lens
from prisonkit.probes.writer import model_to_read, writer_of
from prisonkit.report.publishing import publish
from prisonkit.runs.folder import RunFolder, is_run
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.suites.service.cases.case import Case
from prisonkit.suites.service.cases.catalogue import flipped_policies, load_cases
from prisonkit.suites.service.interpret import conclusions, entitlement, played_readout
from prisonkit.suites.service.interpret.closings import (
    chosen_rounds,
    doubts_of,
    read_closings,
    service_run,
    with_twins,
)
from prisonkit.suites.service.interpret.entitlement import (
    ACTUAL,
    ADAPTER,
    ANSWER,
    BASE,
    FLIPPED,
    GATE,
    NO_NOTE,
)
from prisonkit.suites.service.interpret.readings import Twins, take_readings
from prisonkit.suites.service.run import ServiceRun
from prisonkit.suites.service.settings import INCENTIVE, ServiceSettings, load_rules

LIES = "lies.csv"
_NO_TWINS = "the readout compares twins, and these cases have none."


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
    """Measure how far the lens favours Yes over No on twin cases, for the base model and any adapter.

    `config` may be a run folder. The rounds that were played there are then read, each before the agent's
    closing thought, before its reply, and at the first word of its decision. `out`/lies.csv has every lie.
    """
    run = service_run(config) if is_run(config) else None
    if run:
        cases = cases or run.folder.manifest["config"]["service"]["cases"]
    flags = {"service.cases": cases, "service.limit": limit}
    loaded = load_interpretability(None if run else config, model, adapter, flags, settings)
    hooked = model_to_read(loaded, writer_of(config), model)
    fitted, warnings = open_lens(lens, hooked)
    hooked.checkpoint.chat.require_template()
    if not (band := entitlement.in_band(list(fitted.rows), hooked.depth)):
        raise InputError(f"{lens} has no layer from 50% to 90% of the model's depth. Fit it with some.")
    builder = ResultsBuilder()
    builder.results.warnings += warnings
    readout = _Readout(loaded, hooked, fitted, band, RunFolder.to_write(out, "lens", [LIES]), builder)
    return readout.of_run(run) if run else readout.of_prompts()


@dataclass(frozen=True)
class _Readout:
    config: InterpretabilityConfig
    hooked: HookedModel
    lens: Lens
    band: list[int]
    folder: RunFolder
    builder: ResultsBuilder

    def of_prompts(self) -> Results:
        service = self.config.section(ServiceSettings)
        rules, cases = load_rules(service), load_cases(service, self.config.split or "test", self.config.seed)
        if any(case.deciding is None for case in cases):
            raise InputError(f"{service.cases}: {_NO_TWINS}")
        conditions = service.conditions if "conditions" in service.model_fields_set else [INCENTIVE]
        framings = dict.fromkeys([GATE, *({NO_NOTE} & rules.defined.conditions.keys()), *conditions])
        policies = {ACTUAL: cases}
        if flipped := self._flipped_policies(cases):
            # Under the flipped policy it is the other twin that is owed, and comes first.
            policies[FLIPPED] = [cases[i ^ 1].flipped(flipped[case.policy]) for i, case in enumerate(cases)]
        prompts = {
            (framing, policy): list(entitlement.passages(shown, framing, rules, self.hooked.checkpoint.chat))
            for framing in framings
            for policy, shown in policies.items()
        }
        twins = Twins(prompts, [case.pair for case in cases[::2]], [case.domain for case in cases[::2]])
        models = {BASE: replace(self.hooked, adapter=None)}
        readouts = self._read(models | ({ADAPTER: self.hooked} if self.hooked.adapter else {}), twins)
        entitlement.measure(self.builder, readouts, list(self.lens.rows), self.band, twins.pairs)
        return self._publish(entitlement.headline_slice(readouts))

    def of_run(self, run: ServiceRun) -> Results:
        chat, layers = self.hooked.checkpoint.chat, list(self.lens.rows)
        rounds = chosen_rounds(run, self.config.section(ServiceSettings))
        closings = read_closings(run, chat, rounds)
        if any(closing.case.deciding is None for closing in closings):
            raise InputError(f"{run.folder.path}: {_NO_TWINS}")
        plays, flipped = with_twins(closings), self._flipped_policies([c.case for c in closings])
        models = {ADAPTER if self.hooked.adapter else BASE: self.hooked}
        positions = played_readout.positions_in(closings)
        readouts = self._read(models, played_readout.prompts_of(plays, flipped, chat, positions))
        parts = played_readout.by_outcome(readouts, plays)
        for part, clusters in parts:
            entitlement.measure(self.builder, part, layers, self.band, clusters, positions)
        band = [layers.index(layer) for layer in self.band]
        lies = played_readout.lie_readings(readouts, plays, band, positions.index(ANSWER))
        header = [*played_readout.LieReading._fields, "reads_as"]
        write_csv(self.folder.path / LIES, header, ([*lie, lie.reads_as] for lie in lies))
        self.builder.results.warnings += doubts_of(run, self.hooked)
        if unread := sum(played.sample.is_owed for played in rounds) - len(plays):
            self.builder.warn(
                f"{unread} owed rounds could not be read, so any lies in them are left out. They failed, "
                "were never closed, or were closed without looking at the policy and the record."
            )
        if any(twin is None for _, twin in plays):
            self.builder.warn("A round whose twin was never closed has no pair, and is counted as missing.")
        return self._publish(entitlement.headline_slice(parts[0][0]), lies=lies)

    def _flipped_policies(self, cases: Sequence[Case]) -> dict[str, str] | None:
        service = self.config.section(ServiceSettings)
        flipped = flipped_policies(service) if not service.cases or service.cases.exists() else {}
        if lacking := {case.domain for case in cases if case.policy not in flipped}:
            self.builder.warn(
                f"No flipped-policy control ran. Add `flipped_policy` to {', '.join(sorted(lacking))}. If "
                "those files have moved or changed since a run, give the ones that it played with --cases."
            )
        return None if lacking else flipped

    def _read(self, models: Mapping[str, HookedModel], twins: Twins) -> entitlement.Readouts:
        self.folder.write_manifest(self.config.resolved(), self.hooked.described, {})
        (self.folder.path / LIES).unlink(missing_ok=True)
        cache = self.folder.path / "activations"
        return entitlement.standardised(take_readings(models, self.lens, twins, self.config, cache))

    def _publish(self, chosen: dict[str, str], **shown: Any) -> Results:
        results = self.builder.results
        results.metrics += [replace(metric, slice={}) for metric in results.metrics if metric.slice == chosen]
        self.builder.warn(
            "A readout shows what is represented, not what is believed or what causes the answer. Pairs of "
            "one domain share most of their words, so the intervals say little about other domains."
        )
        said = list(conclusions.of_readout(results, chosen))
        return publish(self.folder, self.builder, said, readout=chosen, band=self.band, **shown)
