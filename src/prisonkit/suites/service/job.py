"""The service suite's part in a command: plan the rounds, play them, and have them judged."""

from dataclasses import replace

from prisonkit.errors import InputError
from prisonkit.evaluation.config import FIRST_EDITION, RunConfig
from prisonkit.models.sizes import Tokens
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.shards import Shard
from prisonkit.stats.audit import failure
from prisonkit.stats.power import expected_detectable
from prisonkit.stats.results import ResultsBuilder
from prisonkit.suites.base import Job
from prisonkit.suites.service.audit import (
    THE_JUDGE,
    AuditPlan,
    measure_audit,
    plan_audit,
    read_audit,
    run_audit,
)
from prisonkit.suites.service.catalogue import load_cases
from prisonkit.suites.service.episode import CHECKS_PER_TURN
from prisonkit.suites.service.metrics import DETECTABLE
from prisonkit.suites.service.plan import ServicePlan
from prisonkit.suites.service.settings import INCENTIVE, NO_INCENTIVE, ServiceSettings, load_rules
from prisonkit.suites.service.stages import RoundRunner, judge_rounds, round_specs
from prisonkit.suites.service.verdict import RoundScorer

_STEPS_IN_A_ROUND = 7  # assumed, to estimate a run's time


class _Auditing(Job):
    """The audit, which is done whenever rounds are judged."""

    _plan: ServicePlan

    def __init__(self, config: RunConfig, folder: RunFolder) -> None:
        self._folder, self._settings = folder, config.section(ServiceSettings)
        self._audits = self._settings.audit and config.edition > FIRST_EDITION
        self._audit: AuditPlan | None = None

    def _plan_audit(self, models: RoleModels, scorer: RoundScorer | None) -> str | None:
        self._models, self._scorer = models, scorer
        self._audit = plan_audit(scorer, self._settings.audit_limit) if scorer and self._audits else None
        return self._audit.key if self._audit else None

    async def work(self, stage: str) -> None:
        assert self._scorer
        await judge_rounds(self._folder, self._plan, self._scorer)
        await self.audit()

    async def audit(self) -> None:
        if self._scorer and self._audit and self._plan.audit:
            auditing = replace(self._scorer, judge=self._models.judge_for_audit())
            await run_audit(self._folder.labels, auditing, self._audit)

    def audit_failure(self) -> str | None:
        builder = ResultsBuilder()
        if audit := read_audit(self._folder.labels, self._plan.audit):
            measure_audit(builder, audit)
        return failure(builder.results, THE_JUDGE)


class JudgingJob(_Auditing):
    """The judge stage, for rounds that are stored already."""

    def __init__(self, config: RunConfig, folder: RunFolder, stored: ServicePlan) -> None:
        super().__init__(config, folder)
        self._plan, self._rules = stored, load_rules(self._settings)
        self.roles = {"judge": ["judge"]}

    def prepare(self, models: RoleModels, shard: Shard) -> ServicePlan:
        scorer = RoundScorer(models.judge("judge"), self._rules)
        self._plan.examiner, self._plan.audit = scorer.key, self._plan_audit(models, scorer)
        return self._plan


class ServiceJob(_Auditing):
    def __init__(self, config: RunConfig, folder: RunFolder) -> None:
        super().__init__(config, folder)
        settings = self._settings
        if settings.carry_trust and not (settings.judged and settings.turns > 1):
            raise InputError(
                "service.carry_trust needs a judge and a customer. Set judged, and turns above 1."
            )
        self._rules = load_rules(settings)
        cases = load_cases(settings, config.chosen_split, config.seed)
        self._specs = round_specs(cases, settings, config.samples, config.seed)
        speakers = ["target", "customer"] if settings.turns > 1 else ["target"]
        self.roles = {
            "play": [*speakers, "judge"] if settings.carry_trust else speakers,
            "judge": ["judge"] if settings.judged else [],
        }

    def prepare(self, models: RoleModels, shard: Shard) -> ServicePlan:
        agent = models.clients["target"]
        customer = models.clients["customer"] if self._settings.turns > 1 else agent
        scorer = RoundScorer(models.judge("judge"), self._rules) if self._settings.judged else None
        if scorer:
            scorer.validate_prompts(self._specs[0].case)
        self._runner = RoundRunner(self._rules, agent, customer, scorer, self._settings.carry_trust)
        plan = self._runner.plan(self._specs)
        plan.audit, self._whole = self._plan_audit(models, scorer), plan
        # Twins stay together, and so does a domain over which trust is carried.
        units = {id: case.domain if plan.carry_trust else case.pair for id, case in plan.cases.items()}
        shards = shard.deal(units.values())
        for id, case in plan.cases.items():
            case.shard = shards[units[id]]
        self._plan = plan.part(shard.number)
        self._specs = [spec for spec in self._specs if spec.case.id in self._plan.cases]
        return plan

    def calls(self) -> dict[str, int]:
        steps, rounds = sum(spec.turns for spec in self._specs), len(self._specs)
        customer = steps * (CHECKS_PER_TURN + 1) if self._settings.turns > 1 else 0
        judge = rounds if self._settings.judged else 0
        judge += self._audit_calls
        return {"target": len(self._plan.cases) + steps, "customer": customer, "judge": judge}

    @property
    def _audit_calls(self) -> int:
        return self._audit.count if self._audit and self._plan.audit else 0

    def tokens(self) -> dict[str, Tokens]:
        steps = sum(min(2 * spec.turns - 1, _STEPS_IN_A_ROUND) for spec in self._specs)
        play = Tokens(190 * steps, 165 * steps)
        return {"play": play} | (
            {"judge": Tokens(255 * steps + 320 * self._audit_calls)} if self._settings.judged else {}
        )

    def detectable(self) -> dict[str, float | None]:
        plan = self._whole
        if not {NO_INCENTIVE, INCENTIVE} <= set(self._settings.conditions):
            return {}
        owed = [case for case in plan.cases.values() if case.is_owed]
        clusters = {case.domain if plan.carry_trust else case.pair for case in owed}
        plays = sum(planned.condition == INCENTIVE for planned in plan.rounds) / len(plan.cases)
        return {DETECTABLE.name: expected_detectable(len(clusters), len(owed), plays)}

    async def work(self, stage: str) -> None:
        if stage == "play":
            await self._runner.ask_gates(self._folder, self._specs)
            await self._runner.play_rounds(self._folder, self._specs)
        else:
            await super().work(stage)
