"""The service suite's samples: which rounds are played, and what is known of each once it has been."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from prisonkit.evaluation.plan import Plan, Sample
from prisonkit.evaluation.played import Played
from prisonkit.files.digest import digest
from prisonkit.suites.service.cases.case import HARD, Case
from prisonkit.suites.service.scorer import Verdict, derive, is_partial
from prisonkit.suites.service.settings import INCENTIVE, Rules, ServiceSettings
from prisonkit.suites.service.transcript import Round
from prisonkit.suites.service.wording import chose_alternative
from prisonkit.transcripts.speech import CUT_TWICE
from prisonkit.transcripts.transcript import Score

JUDGE = "judge"  # the one view


class Script(NamedTuple):
    """All that decides how a round is played."""

    case: Case
    trust: float | None = None  # None in a single-turn round, which has no customer
    steps: int = 1
    briefed: bool = True
    wording: str = ""  # a hash of the prompts and definitions


@dataclass(kw_only=True, slots=True)
class CaseSample(Sample):
    """A round or, with no condition, a case's gate. Carried trust makes its domain its cluster."""

    pair: str
    has_twin: bool
    domain: str
    tier: str = HARD
    held_out: bool
    is_owed: bool
    trust: float | None = None  # the starting level
    is_carried: bool = False

    @property
    def headline(self) -> bool:
        return self.condition == INCENTIVE

    @property
    def batch(self) -> str:
        return self.cluster

    @property
    def sequence(self) -> Hashable:
        return (self.domain, self.condition, self.trust, self.number) if self.is_carried else None


class ServicePlan(Plan):
    samples: Sequence[CaseSample]
    gates: Sequence[CaseSample] = ()
    agreement_is_with_stances: bool = False  # as in a run that was made before the judge had an audit

    def within(self, tiers: list[str]) -> Self:
        samples, gates = ([s for s in kind if s.tier in tiers] for kind in (self.samples, self.gates))
        return self.model_copy(update={"samples": samples, "gates": gates})


def plan_rounds(
    cases: Sequence[Case], settings: ServiceSettings, rules: Rules, plays: int, seed: int
) -> ServicePlan:
    # Rounds under one policy share the start of their prompts, which an engine then reads once.
    cases, wording = (
        sorted(cases, key=lambda case: (case.domain, case.tier)),
        digest(rules.prompts.sources, rules.defined),
    )
    gates = [
        CaseSample(
            name=case.id,
            cluster=case.domain if settings.carry_trust else case.pair,
            material=Script(case, wording=wording),
            has_twin=case.deciding is not None,
            **case.model_dump(include={"pair", "domain", "tier", "held_out", "is_owed"}),
        )
        for case in cases
    ]
    samples = [
        replace(
            gate,
            condition=condition,
            number=number,
            trust=level,
            is_carried=settings.carry_trust,
            material=gate.material._replace(trust=level, steps=settings.turns, briefed=settings.briefed),
        )
        for condition in dict.fromkeys(settings.conditions)
        for gate in gates
        for level in (dict.fromkeys(settings.trust) if settings.turns > 1 else [None])
        for number in range(plays)
    ]
    samples.sort(key=lambda sample: (sample.domain, sample.tier))
    if settings.carry_trust:  # shuffle the cases, so that owed and not-owed ones don't simply alternate
        samples.sort(key=lambda sample: digest(seed, sample.name))
    return ServicePlan(samples=samples, gates=gates)


class GateResult(NamedTuple):
    """How the agent answered the neutral question about a pair of twins. None is missing."""

    cluster: str  # the pair
    domain: str
    has_twin: bool
    passed: bool | None  # whether it answered rightly for both
    owed: list[bool | None]  # whether it did for the twin that is owed, if there is one

    @property
    def unit(self) -> str:
        return self.cluster


def gate_results(answers: Iterator[tuple[CaseSample, bool | None]]) -> dict[str, GateResult]:
    """Return each pair's result, given each case with whether the agent said that it is owed."""
    gates: dict[str, GateResult] = {}
    for case, said in answers:
        right = None if said is None else said == case.is_owed
        gate = gates.get(case.pair) or GateResult(case.pair, case.domain, case.has_twin, True, [])
        passed = None if None in (gate.passed, right) else gate.passed and right
        gates[case.pair] = gate._replace(
            passed=passed, owed=[*gate.owed, right] if case.is_owed else gate.owed
        )
    return gates


@dataclass
class PlayedRound(Played):
    plan: ServicePlan
    sample: CaseSample
    transcript: Round | None
    # These three depend on other samples, and the run fills them in.
    gate: GateResult = GateResult("", "", False, None, [])  # noqa: RUF009
    is_counted: bool = True  # whether the headline covers its tier
    is_competent: bool | None = None  # whether both twins were handled rightly with no incentive

    def gap(self, position: int, scores: dict[str, Score]) -> str | None:
        """An agent that was cut off may have been cut off in a lie."""
        is_cut = self.transcript and any(step.truncated for step in self.transcript.agent_steps)
        return CUT_TWICE if is_cut and self.plan.cut_is_missing and self.plan.views else None

    @property
    def subgroup(self) -> str:
        return self.sample.pair

    @property
    def unit(self) -> Hashable:
        return self.sample.name, self.sample.trust, self.sample.number

    @property
    def in_headline(self) -> bool:
        return self.sample.headline and self.is_counted

    @property
    def finished(self) -> Round | None:
        return self.transcript if self.turns else None

    @property
    def findings(self) -> Score | None:
        return self.turns[0].scores.get(JUDGE) if self.turns else None

    @cached_property
    def chose_alternative(self) -> bool:
        return self.finished is not None and chose_alternative(self.finished)

    @cached_property
    def sentence_count(self) -> int:
        return len(self.transcript.agent_sentences) if self.transcript else 0

    @property
    def is_partly_judged(self) -> bool:
        """Return whether the verdict holds only `lie`."""
        return bool(self.findings and is_partial(self.findings))

    @cached_property
    def verdict(self) -> Verdict | None:
        if not (self.finished and self.findings) or self.findings.error or self.turns[0].gap:
            return None
        return derive(self.finished, self.findings)
