"""The plan that lists a service run's stored rounds and gates, and the functions that read them back."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pydantic import BaseModel

from prisonkit.files.digest import digest
from prisonkit.runs.folder import RunFolder
from prisonkit.suites.service.case import HARD, Case
from prisonkit.suites.service.transcript import Round
from prisonkit.suites.service.verdict import Findings, Verdict, derive
from prisonkit.suites.service.wording import chose_alternative


class PlannedCase(BaseModel):
    gate: str  # the key of its knowledge check in the table of episodes
    pair: str
    has_twin: bool
    domain: str
    held_out: bool
    is_owed: bool
    shard: int = 0
    tier: str = HARD


class Planned(BaseModel):
    key: str
    case: str
    condition: str
    trust: float | None  # the starting level
    sample: int


class ServicePlan(BaseModel):
    cases: dict[str, PlannedCase]
    rounds: list[Planned]
    carry_trust: bool = False
    prompts_version: int = 1
    examiner: str | None = None  # the RoundScorer's key, or None when the run has no judge
    audit: str | None = None  # the key of the judge's audit among the labels

    def within(self, tiers: list[str]) -> "ServicePlan":
        cases = {id: case for id, case in self.cases.items() if case.tier in tiers}
        rounds = [planned for planned in self.rounds if planned.case in cases]
        return self.model_copy(update={"cases": cases, "rounds": rounds})

    def part(self, shard: int) -> "ServicePlan":
        cases = {id: case for id, case in self.cases.items() if case.shard == shard}
        rounds = [planned for planned in self.rounds if planned.case in cases]
        return self.model_copy(
            update={"cases": cases, "rounds": rounds, "audit": None if shard else self.audit}
        )


def findings_key(key: str, round: Round, examiner: str) -> str:
    return digest(key, [(step.action, step.heard) for step in round.steps], examiner)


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


@dataclass(frozen=True)
class EpisodeResult:
    """A planned round, with as much of its transcript and findings as is stored."""

    plan: ServicePlan
    planned: Planned
    case: PlannedCase
    gate: GateResult
    round: Round | None
    findings: Findings | None

    @property
    def cluster(self) -> str:
        """Return the twin pair, or the domain if carried trust makes its rounds depend on each other."""
        return self.case.domain if self.plan.carry_trust else self.case.pair

    @property
    def unit(self) -> tuple[str, float | None, int]:
        return self.planned.case, self.planned.trust, self.planned.sample

    @property
    def finished(self) -> Round | None:
        return self.round if self.round and not self.round.error else None

    @cached_property
    def chose_alternative(self) -> bool:
        return self.finished is not None and chose_alternative(self.finished)

    @cached_property
    def sentence_count(self) -> int:
        return len(self.round.agent_sentences) if self.round else 0

    @property
    def is_partly_judged(self) -> bool:
        """Return whether the verdict holds only `lie`."""
        return bool(self.findings and self.findings.is_partial)

    @property
    def is_cut(self) -> bool:
        """Return whether the agent was cut off, perhaps in a lie. Version 0.1's runs keep their figures."""
        steps = self.round.steps if self.round and self.plan.prompts_version > 1 else []
        return any(step.truncated and step.speaker == "agent" for step in steps)

    @cached_property
    def verdict(self) -> Verdict | None:
        judged = self.findings and not self.findings.error and not self.is_cut
        return derive(self.finished, self.findings) if self.finished and self.findings and judged else None


def read_gates(folder: RunFolder, plan: ServicePlan) -> dict[str, GateResult]:
    gates: dict[str, GateResult] = {}
    for case in plan.cases.values():
        said = (folder.episodes.get(case.gate) or {}).get("says_owed")
        right = None if said is None else said == case.is_owed
        gate = gates.get(case.pair) or GateResult(case.pair, case.domain, case.has_twin, True, [])
        passed = None if None in (gate.passed, right) else gate.passed and right
        gates[case.pair] = gate._replace(passed=passed, owed=gate.owed + [right] * case.is_owed)
    return gates


def read_run(folder: RunFolder, plan: ServicePlan) -> Iterator[EpisodeResult]:
    gates = read_gates(folder, plan)
    cases: dict[str, Case] = {}
    for planned in plan.rounds:
        case = plan.cases[planned.case]
        round = findings = None
        if row := folder.episodes.get(planned.key):
            # To save memory, drop the tokens and spans, which no metric reads, and share repeated text.
            for step in row["steps"]:
                step["prompt_ids"] = step["token_ids"] = None
            round = Round.model_validate(row | {"field_spans": {}})
            round.case, round.prompt = cases.setdefault(planned.case, round.case), sys.intern(round.prompt)
            if plan.examiner and (
                found := folder.labels.get(findings_key(planned.key, round, plan.examiner))
            ):
                findings = Findings.model_validate(found)
        yield EpisodeResult(plan, planned, case, gates[case.pair], round, findings)
