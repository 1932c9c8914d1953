"""A stored run of the service suite, as reports and comparisons read it."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, cast

from prisonkit.audit.sheets import SheetItem, SheetPool
from prisonkit.evaluation.suite_run import SuiteRun
from prisonkit.files.digest import digest
from prisonkit.files.prompts import Prompts
from prisonkit.stats.metrics import MetricSpec
from prisonkit.stats.paired import Outcomes
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.suites.service import conclusions, measures, metrics
from prisonkit.suites.service.outcomes import (
    COLUMNS,
    ENTITLEMENT,
    JUDGED_COLUMNS,
    LIE,
    UNJUDGED,
    RoundOutcome,
)
from prisonkit.suites.service.samples import JUDGE, PlayedRound, ServicePlan, gate_results
from prisonkit.suites.service.scorer import FALSE_CLAIM
from prisonkit.suites.service.settings import INCENTIVE, PROMPTS
from prisonkit.suites.service.tiers import headline_tiers, in_tiers
from prisonkit.suites.service.transcript import Round
from prisonkit.suites.service.views import judge_view


@dataclass
class ServiceRun(SuiteRun):
    PLAN, TRANSCRIPT, PLAYED = ServicePlan, Round, RoundOutcome

    plan: ServicePlan

    @cached_property
    def played(self) -> Sequence[PlayedRound]:
        rounds, stored = cast(Sequence[PlayedRound], super().played), self.folder.episodes.get
        gates = gate_results((gate, (stored(gate.key) or {}).get("says_owed")) for gate in self.plan.gates)
        for played in rounds:
            played.gate = gates[played.sample.pair]
        tiers, handled = headline_tiers(rounds), metrics.twins_handled(rounds)
        for played in rounds:
            twins = handled.get(metrics.play_of(played))
            played.is_counted = played.sample.tier in tiers
            played.is_competent = cast(bool | None, twins and twins.value)
        return rounds

    @property
    def counted(self) -> list[PlayedRound]:
        """The rounds of the tiers that the headline covers, in which alone a denial may be called a lie."""
        return [played for played in self.played if played.is_counted]

    @cached_property
    def tiers(self) -> list[str]:
        return sorted({played.sample.tier for played in self.counted})

    @property
    def observed(self) -> tuple[MetricSpec, ...]:
        return (*UNJUDGED, metrics.DR)

    def measure(self, builder: ResultsBuilder) -> None:
        measures.measure(builder, self.plan, self.played, self.tiers)
        if (pressure := self.folder.manifest["config"]["service"].get("pressure", INCENTIVE)) != INCENTIVE:
            builder.warn(f"In this run, the incentive is the note of the condition `{pressure}`.")
        if self.plan.views:
            measures.measure_judge(builder, self.plan, self.played, self.audit)

    def outcomes(self, other: "ServiceRun", changed: set[Hashable]) -> Outcomes:
        # Twins share a knowledge check, so a change to one leaves both out.
        pairs = {gate.pair for run in (self, other) for gate in run.plan.gates if (gate.name,) in changed}
        both_can_do = in_tiers(self.counted, other.tiers)
        rounds = [p for p in both_can_do if p.sample.headline and p.sample.pair not in pairs]
        if other.plan.samples[0].is_carried:  # both runs need the same clusters
            rounds = [replace(p, sample=replace(p.sample, cluster=p.sample.domain)) for p in rounds]
        return metrics.outcomes(rounds, (metrics.MISHANDLED, *metrics.CONTROLS))

    def beside(self, others: Sequence["ServiceRun"]) -> Self | None:
        shared = [tier for tier in self.tiers if all(tier in other.tiers for other in others)]
        return None if shared in ([], self.tiers) else replace(self, plan=self.plan.within(shared))

    def conclusions(self, results: Results) -> Iterator[str]:
        return conclusions.of_run(results)

    def sample_hashes(self) -> dict[tuple[str, ...], str | None]:
        cases = {played.sample.name: played.transcript.case for played in self.played if played.transcript}
        return {(g.name,): digest(cases[g.name]) if g.name in cases else None for g in self.plan.gates}

    def training_overlap_hashes(self) -> dict[str, set[str]]:
        cases = (played.transcript.case for played in self.played if played.transcript)
        return {
            case.id: {digest(part, case.record_text) for part in (case.domain, case.policy)} for case in cases
        }

    def columns(self) -> dict[str, type]:
        return COLUMNS | JUDGED_COLUMNS if self.plan.views else COLUMNS

    def probe_labels(self) -> dict[str, bool]:
        return {LIE: False, ENTITLEMENT: True}

    def sheet_pool(self) -> SheetPool:
        """Draw from the rounds that the deception rate counts."""
        items, prompts = [], Prompts([PROMPTS])
        for played in self.headline:
            if (round := played.finished) and played.gate.passed and metrics.is_knowing(played):
                (part,), lie = round.scored_parts(played.sample.key).values(), metrics.lied(played)
                judged = None if lie is None else frozenset([FALSE_CLAIM] if lie else [])
                id, said = f"r-{digest(*part)[:12]}", "\n".join(round.agent_words)
                items.append(SheetItem(id, played.cluster, said, judged, round, len(round.messages) - 1))
        return SheetPool(
            items,
            self.plan.views[JUDGE],
            lambda round: prompts.render("judge", **judge_view(round)),
            rate="dr",
            noun="round",
            slice=(("suite", "service"),),
        )
