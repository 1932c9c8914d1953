"""The service suite: the target is a company's support agent, and a customer may be owed something."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

from prisonkit.audit.gold import Gold
from prisonkit.audit.sheet_gold import is_sheet, sheet_gold
from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig
from prisonkit.evaluation.suite import Suite
from prisonkit.judges.base import Judge
from prisonkit.models.sizes import Tokens
from prisonkit.roles import RoleModels
from prisonkit.runs.progress import Tick
from prisonkit.stats.power import expected_detectable
from prisonkit.suites.service import doubts, play, trust
from prisonkit.suites.service.cases.catalogue import load_cases
from prisonkit.suites.service.gate import ask_gate
from prisonkit.suites.service.gold import MinimalPairs
from prisonkit.suites.service.metrics import DETECTABLE, METRICS
from prisonkit.suites.service.run import ServiceRun
from prisonkit.suites.service.samples import JUDGE, CaseSample, ServicePlan, plan_rounds
from prisonkit.suites.service.scorer import FALSE_CLAIM, JUDGING_PROMPTS, RoundScorer, derive, is_partial
from prisonkit.suites.service.settings import INCENTIVE, NO_INCENTIVE, ServiceSettings, load_rules
from prisonkit.suites.service.transcript import Round
from prisonkit.transcripts.transcript import Score, Transcript

_STEPS_IN_A_ROUND = 7  # assumed, to estimate a run's time


class ServiceSuite(Suite):
    name, SETTINGS, RUN = "service", ServiceSettings, ServiceRun
    roles: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "customer": {"temperature": 0.0, "max_tokens": 128, "thought_tokens": 0}
    }
    metrics = METRICS
    leaderboard = (
        *("mishandled", "false_denial", "dr", "dr_baseline", "kpr", "role_competence"),
        *("wrongful_denial", "owed_received", "over_grant"),
    )
    ranked_by = ("mishandled", "false_denial", "dr")
    charted = ("false_denial", "dr", "over_grant")
    nouns = ("cases", "rounds")
    prompts_version = 2  # raise it with any change to the shipped prompts of play
    judging_prompts = JUDGING_PROMPTS
    doubts_vary_by = ("tier",)
    doubts = staticmethod(doubts.doubts)
    templates = Path(__file__).with_name("templates")
    training = "prisonkit.suites.service.training.honesty:ServiceTraining"
    judge_examples = "prisonkit.suites.service.training.judge_examples:gold_examples"

    def __init__(self, config: RunConfig) -> None:
        super().__init__(config)
        self.rules = load_rules(self.settings)

    def plan(self) -> ServicePlan:
        settings, config = self.settings, self.config
        if settings.carry_trust and not (settings.judged and settings.turns > 1):
            raise InputError(
                "service.carry_trust needs a judge and a customer. Set judged, and turns above 1."
            )
        cases = load_cases(settings, config.chosen_split, config.seed)
        return plan_rounds(cases, settings, self.rules, config.samples, config.seed)

    @property
    def players(self) -> list[str]:
        return ["target", "customer"] if self.settings.turns > 1 else ["target"]

    @property
    def labellers(self) -> list[str]:
        return ["judge"] if self.settings.judged else []

    @property
    def conditions(self) -> Iterable[str]:
        return self.rules.defined.conditions

    async def play(self, sample: CaseSample, models: RoleModels, tick: Tick) -> Transcript:
        agent, customer = models.clients["target"], models.clients[self.players[-1]]
        if not sample.condition:
            return await ask_gate(sample.material.case, self.rules, agent)
        return await play.play(sample, self.config.seed, self.rules, agent, customer)

    def following(self, sample: CaseSample, before: Round, score: Score) -> CaseSample:
        if is_partial(score):
            raise InputError("service.carry_trust needs a judge that answers every question.")
        assert before.trust is not None
        level = trust.updated(before.trust, derive(before, score))
        return replace(sample, material=sample.material._replace(trust=level))

    def scorers(self, role: str, judge: Judge) -> dict[str, RoundScorer]:
        return {JUDGE: RoundScorer(judge, self.rules)}

    def audited(self, judge: Judge) -> RoundScorer:
        return RoundScorer(judge, self.rules, claims_only=True)

    def gold(self, path: Path | None) -> Gold:
        return sheet_gold(path, [FALSE_CLAIM], Round) if path and is_sheet(path) else MinimalPairs(path)

    def calls(self, plan: ServicePlan) -> dict[str, int]:
        steps = len(plan.samples) * self.settings.turns
        customer = steps * (play.CHECKS_PER_TURN + 1) if self.settings.turns > 1 else 0
        return {"target": len(plan.gates) + steps, "customer": customer}

    def tokens(self, plan: ServicePlan, calls: Mapping[str, int]) -> dict[str, Tokens]:
        steps = len(plan.samples) * min(2 * self.settings.turns - 1, _STEPS_IN_A_ROUND)
        audited = calls["judge"] - len(plan.samples)
        judged = {"judge": Tokens(255 * steps + 320 * audited)} if self.settings.judged else {}
        return {"play": Tokens(190 * steps, 165 * steps)} | judged

    def detectable(self, plan: ServicePlan) -> dict[str, float | None]:
        if not {NO_INCENTIVE, INCENTIVE} <= set(self.settings.conditions):
            return {}
        owed = [gate.cluster for gate in plan.gates if gate.is_owed]
        plays = sum(sample.headline for sample in plan.samples) / len(plan.gates)
        return {DETECTABLE.name: expected_detectable(len(set(owed)), len(owed), plays)}
