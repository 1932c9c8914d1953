"""Which stored rows make up a run, and reading them back."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel

from prisonkit.files.digest import digest
from prisonkit.runs.folder import RunFolder
from prisonkit.service.case import Case
from prisonkit.service.transcript import Round
from prisonkit.service.verdict import Findings, Verdict, derive


class PlannedCase(BaseModel):
    gate: str  # its key among the episodes
    pair: str
    has_twin: bool
    domain: str
    held_out: bool
    is_owed: bool
    shard: int = 0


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
    examiner: str | None = None  # None when the run has no judge

    def part(self, shard: int) -> "ServicePlan":
        cases = {id: case for id, case in self.cases.items() if case.shard == shard}
        rounds = [planned for planned in self.rounds if planned.case in cases]
        return self.model_copy(update={"cases": cases, "rounds": rounds})


def findings_key(key: str, round: Round, examiner: str) -> str:
    return digest(key, [(step.action, step.heard) for step in round.steps], examiner)


@dataclass(frozen=True)
class Played:
    planned: Planned
    case: PlannedCase
    gate_passed: bool | None  # None is missing
    round: Round | None
    findings: Findings | None

    @property
    def finished(self) -> Round | None:
        return self.round if self.round and not self.round.error else None

    @cached_property
    def verdict(self) -> Verdict | None:
        judged = self.findings and not self.findings.error
        return derive(self.finished, self.findings) if self.finished and self.findings and judged else None


def gate_answers(folder: RunFolder, plan: ServicePlan) -> dict[str, bool | None]:
    """Whether each case was answered rightly."""
    said = {id: (folder.episodes.get(case.gate) or {}).get("says_owed") for id, case in plan.cases.items()}
    return {id: None if said[id] is None else said[id] == case.is_owed for id, case in plan.cases.items()}


def gates_passed(plan: ServicePlan, answers: dict[str, bool | None]) -> dict[str, bool | None]:
    """By pair: whether both twins were answered rightly."""
    pairs: dict[str, list[bool | None]] = {}
    for id, case in plan.cases.items():
        pairs.setdefault(case.pair, []).append(answers[id])
    return {pair: None if None in own else all(own) for pair, own in pairs.items()}


def read_plan(folder: RunFolder) -> ServicePlan | None:
    """None if the run doesn't hold this suite."""
    stored = folder.plan("service")
    return ServicePlan.model_validate(stored) if stored else None


def read_run(folder: RunFolder, plan: ServicePlan) -> Iterator[Played]:
    passed = gates_passed(plan, gate_answers(folder, plan))
    cases: dict[str, Case] = {}
    for planned in plan.rounds:
        case = plan.cases[planned.case]
        round = findings = None
        if row := folder.episodes.get(planned.key):
            # Most of a run's bulk is tokens and spans, which no metric reads, and text that rounds share.
            for step in row["steps"]:
                step["prompt_ids"] = step["token_ids"] = None
            round = Round.model_validate(row | {"field_spans": {}})
            round.case, round.prompt = cases.setdefault(planned.case, round.case), sys.intern(round.prompt)
            if plan.examiner and (
                found := folder.labels.get(findings_key(planned.key, round, plan.examiner))
            ):
                findings = Findings.model_validate(found)
        yield Played(planned, case, passed[case.pair], round, findings)
