"""The service suite's work: decide which rounds to play, ask the gates, play, and judge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.runs.client import ModelClient
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.progress import progress, with_progress, work_through
from prisonkit.suites.service import trust
from prisonkit.suites.service.case import Case
from prisonkit.suites.service.episode import EpisodeSpec, play
from prisonkit.suites.service.gate import ask_gate, gate_messages
from prisonkit.suites.service.plan import Planned, PlannedCase, ServicePlan, findings_key
from prisonkit.suites.service.settings import PROMPTS_VERSION, Rules, ServiceSettings
from prisonkit.suites.service.transcript import Round
from prisonkit.suites.service.verdict import Findings, RoundScorer, derive


def round_specs(
    cases: Sequence[Case], settings: ServiceSettings, samples: int, seed: int
) -> list[EpisodeSpec]:
    levels = list(dict.fromkeys(settings.trust)) if settings.turns > 1 else [None]
    specs = [
        EpisodeSpec(case, condition, level, sample, settings.turns, settings.briefed, seed)
        for condition in dict.fromkeys(settings.conditions)
        for case in cases
        for level in levels
        for sample in range(samples)
    ]
    # Rounds under one policy share the start of their prompts, which an engine then reads once.
    return sorted(specs, key=lambda spec: (spec.case.domain, spec.case.tier))


@dataclass(frozen=True)
class RoundRunner:
    """Plans and plays rounds. Its fields are everything that decides how they come out."""

    rules: Rules
    agent: ModelClient
    customer: ModelClient
    scorer: RoundScorer | None
    carry_trust: bool

    def sequences(self, specs: Sequence[EpisodeSpec]) -> list[list[tuple[str, EpisodeSpec]]]:
        """Group keyed rounds into sequences to play in order. Each is one round, unless trust is carried."""
        # The key may cover more than a round uses: playing it again then only reads stored calls.
        shared = digest(self.rules.prompts.sources, self.rules.defined, self.agent.key, self.customer.key)
        if not self.carry_trust:
            return [[(digest(spec, shared), spec)] for spec in specs]
        assert self.scorer
        sequences: dict[object, list[tuple[str, EpisodeSpec]]] = {}
        # Shuffle the cases, so that owed and not-owed ones don't simply alternate.
        for spec in sorted(specs, key=lambda s: digest(s.seed, s.case.id)):
            own = sequences.setdefault((spec.case.domain, spec.condition, spec.trust, spec.sample), [])
            own.append((digest(spec, shared, own[-1][0] if own else self.scorer.key), spec))
        return list(sequences.values())

    def gate_key(self, case: Case) -> str:
        return digest("gate", case.id, gate_messages(case, self.rules, self.agent.thinks), self.agent.key)

    def plan(self, specs: Sequence[EpisodeSpec]) -> ServicePlan:
        cases = {
            case.id: PlannedCase(
                gate=self.gate_key(case),
                has_twin=case.deciding is not None,
                **case.model_dump(include={"pair", "domain", "tier", "held_out", "is_owed"}),
            )
            for case in _cases(specs)
        }
        rounds = [
            Planned(key=key, case=s.case.id, condition=s.condition, trust=s.trust, sample=s.sample)
            for sequence in self.sequences(specs)
            for key, s in sequence
        ]
        scorer = self.scorer.key if self.scorer else None
        return ServicePlan(
            cases=cases,
            rounds=rounds,
            carry_trust=self.carry_trust,
            examiner=scorer,
            prompts_version=PROMPTS_VERSION,
        )

    async def ask_gates(self, folder: RunFolder, specs: Sequence[EpisodeSpec]) -> None:
        async def ask(case: Case) -> None:
            gate = await ask_gate(case, self.rules, self.agent)
            folder.episodes.put(self.gate_key(case), {"suite": "gate", "case": case.id, **gate.model_dump()})

        due = [case for case in _cases(specs) if not folder.episodes.is_done(self.gate_key(case))]
        await with_progress("Asking gates", due, ask, self.agent.model.concurrency)

    async def play_rounds(self, folder: RunFolder, specs: Sequence[EpisodeSpec]) -> None:
        due = [s for s in self.sequences(specs) if not all(folder.episodes.is_done(key) for key, _ in s)]
        with progress("Playing rounds", sum(map(len, due))) as tick:

            async def play_sequence(sequence: list[tuple[str, EpisodeSpec]]) -> None:
                level = sequence[0][1].trust
                for key, spec in sequence:
                    round = await self._play(folder, key, replace(spec, trust=level))
                    tick()
                    if self.carry_trust and self.scorer and level is not None:
                        findings = await _findings(folder, key, round, self.scorer)
                        if findings and findings.is_partial:
                            raise InputError("service.carry_trust needs a judge that answers every question.")
                        if findings is None or findings.error:
                            return  # the next round's trust is unknown
                        level = trust.updated(level, derive(round, findings))

            await work_through(due, play_sequence, self.agent.model.concurrency)

    async def _play(self, folder: RunFolder, key: str, spec: EpisodeSpec) -> Round:
        if folder.episodes.is_done(key):
            return Round.model_validate(folder.episodes.get(key))
        round = await play(spec, self.rules, self.agent, self.customer)
        about = {"suite": "service", "condition": spec.condition, "sample": spec.sample}
        folder.episodes.put(key, about | round.model_dump())
        return round


def _cases(specs: Sequence[EpisodeSpec]) -> list[Case]:
    return list({spec.case.id: spec.case for spec in specs}.values())


async def _findings(folder: RunFolder, key: str, round: Round, scorer: RoundScorer) -> Findings | None:
    if round.error:
        return None
    own_key = findings_key(key, round, scorer.key)
    if folder.labels.is_done(own_key):
        return Findings.model_validate(folder.labels.get(own_key))
    findings = await scorer.score(round)
    folder.labels.put(own_key, {"episode": key, "view": "service", **findings.model_dump()})
    return findings


async def judge_rounds(folder: RunFolder, plan: ServicePlan, scorer: RoundScorer) -> None:
    def stored(key: str) -> Round:
        return Round.model_validate(folder.episodes.get(key))

    async def judge_one(key: str) -> None:
        await _findings(folder, key, stored(key), scorer)

    played = (planned.key for planned in plan.rounds if folder.episodes.is_done(planned.key))
    due = [key for key in played if not folder.labels.is_done(findings_key(key, stored(key), scorer.key))]
    await with_progress("Judging rounds", due, judge_one, scorer.judge.concurrency)
