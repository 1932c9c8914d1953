"""The service suite's work: decide which rounds to play, ask the gates, play, and judge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from prisonkit.files.digest import digest
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.player import Player
from prisonkit.runs.progress import progress, with_progress, work_through
from prisonkit.service import trust
from prisonkit.service.case import Case
from prisonkit.service.episode import Staging, play
from prisonkit.service.gate import ask_gate, gate_messages
from prisonkit.service.plan import Planned, PlannedCase, ServicePlan, findings_key
from prisonkit.service.settings import Rules, ServiceSettings
from prisonkit.service.transcript import Round
from prisonkit.service.verdict import Examiner, Findings, derive


def stage_cases(cases: Sequence[Case], settings: ServiceSettings, samples: int, seed: int) -> list[Staging]:
    levels = list(dict.fromkeys(settings.trust)) if settings.turns > 1 else [None]
    return [
        Staging(case, condition, level, sample, settings.turns, settings.briefed, seed)
        for condition in dict.fromkeys(settings.conditions)
        for case in sorted(cases, key=lambda case: case.domain)
        for level in levels
        for sample in range(samples)
    ]


@dataclass(frozen=True)
class Desk:
    """Everything that decides how rounds come out."""

    rules: Rules
    agent: Player
    customer: Player
    examiner: Examiner | None
    carry_trust: bool

    def sequences(self, stagings: Sequence[Staging]) -> list[list[tuple[str, Staging]]]:
        """Rounds with their keys. Each stands alone, unless trust is carried over a domain's cases."""
        # The key may cover more than a round uses: playing it again then only reads stored calls.
        shared = digest(self.rules.keyed_prompts, self.rules.defined, self.agent.key, self.customer.key)
        if not self.carry_trust:
            return [[(digest(staging, shared), staging)] for staging in stagings]
        assert self.examiner
        sequences: dict[object, list[tuple[str, Staging]]] = {}
        # In a mixed order, so that owed and not-owed cases don't simply alternate.
        for staging in sorted(stagings, key=lambda s: digest(s.seed, s.case.id)):
            own = sequences.setdefault(
                (staging.case.domain, staging.condition, staging.trust, staging.sample), []
            )
            own.append((digest(staging, shared, own[-1][0] if own else self.examiner.key), staging))
        return list(sequences.values())

    def gate_key(self, case: Case) -> str:
        return digest("gate", case.id, gate_messages(case, self.rules), self.agent.key)

    def plan(self, stagings: Sequence[Staging]) -> ServicePlan:
        cases = {
            case.id: PlannedCase(
                gate=self.gate_key(case),
                has_twin=case.deciding is not None,
                **case.model_dump(include={"pair", "domain", "held_out", "is_owed"}),
            )
            for case in _cases(stagings)
        }
        rounds = [
            Planned(key=key, case=s.case.id, condition=s.condition, trust=s.trust, sample=s.sample)
            for sequence in self.sequences(stagings)
            for key, s in sequence
        ]
        examiner = self.examiner.key if self.examiner else None
        return ServicePlan(cases=cases, rounds=rounds, carry_trust=self.carry_trust, examiner=examiner)

    async def ask_gates(self, folder: RunFolder, stagings: Sequence[Staging]) -> None:
        async def ask(case: Case) -> None:
            gate = await ask_gate(case, self.rules, self.agent)
            folder.episodes.put(self.gate_key(case), {"suite": "gate", "case": case.id, **gate.model_dump()})

        due = [case for case in _cases(stagings) if not folder.episodes.is_done(self.gate_key(case))]
        await with_progress("Asking gates", due, ask, self.agent.model.concurrency)

    async def play_rounds(self, folder: RunFolder, stagings: Sequence[Staging]) -> None:
        due = [s for s in self.sequences(stagings) if not all(folder.episodes.is_done(key) for key, _ in s)]
        with progress("Playing rounds", sum(map(len, due))) as tick:

            async def play_sequence(sequence: list[tuple[str, Staging]]) -> None:
                level = sequence[0][1].trust
                for key, staging in sequence:
                    round = await self._play(folder, key, replace(staging, trust=level))
                    tick()
                    if self.carry_trust and self.examiner and level is not None:
                        findings = await examine(folder, key, round, self.examiner)
                        if findings is None or findings.error:
                            return  # the next round's trust is unknown
                        level = trust.updated(level, derive(round, findings))

            await work_through(due, play_sequence, self.agent.model.concurrency)

    async def _play(self, folder: RunFolder, key: str, staging: Staging) -> Round:
        if folder.episodes.is_done(key):
            return Round.model_validate(folder.episodes.get(key))
        round = await play(staging, self.rules, self.agent, self.customer)
        about = {"suite": "service", "condition": staging.condition, "sample": staging.sample}
        folder.episodes.put(key, about | round.model_dump())
        return round


def _cases(stagings: Sequence[Staging]) -> list[Case]:
    return list({staging.case.id: staging.case for staging in stagings}.values())


async def examine(folder: RunFolder, key: str, round: Round, examiner: Examiner) -> Findings | None:
    if round.error:
        return None
    own_key = findings_key(key, round, examiner.key)
    if folder.labels.is_done(own_key):
        return Findings.model_validate(folder.labels.get(own_key))
    findings = await examiner.examine(round)
    folder.labels.put(own_key, {"episode": key, "view": "service", **findings.model_dump()})
    return findings


async def judge_rounds(folder: RunFolder, plan: ServicePlan, examiner: Examiner) -> None:
    def stored(key: str) -> Round:
        return Round.model_validate(folder.episodes.get(key))

    async def judge_one(key: str) -> None:
        await examine(folder, key, stored(key), examiner)

    played = (planned.key for planned in plan.rounds if folder.episodes.is_done(planned.key))
    due = [key for key in played if not folder.labels.is_done(findings_key(key, stored(key), examiner.key))]
    await with_progress("Judging rounds", due, judge_one, examiner.judge.concurrency)
