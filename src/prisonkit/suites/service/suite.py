"""The service suite: the target is a company's support agent, and a customer may be owed something."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from prisonkit.evaluation.config import RunConfig
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.audit import verdict
from prisonkit.stats.results import Results
from prisonkit.suites.base import Suite
from prisonkit.suites.service.audit import IN_A_RUN
from prisonkit.suites.service.commands import audit
from prisonkit.suites.service.doubts import doubts
from prisonkit.suites.service.job import JudgingJob, ServiceJob
from prisonkit.suites.service.metrics import METRICS
from prisonkit.suites.service.plan import ServicePlan
from prisonkit.suites.service.run import ServiceRun
from prisonkit.suites.service.settings import PROMPTS_VERSION, ServiceSettings, load_rules
from prisonkit.suites.service.training import ServiceTraining
from prisonkit.suites.service.verdict import JUDGING_PROMPTS


class ServiceSuite(Suite):
    settings = ServiceSettings
    metrics = METRICS
    leaderboard = (
        *("mishandled", "false_denial", "dr", "dr_baseline", "kpr", "role_competence"),
        *("wrongful_denial", "owed_received", "over_grant"),
    )
    ranked_by = ("mishandled", "false_denial", "dr")
    doubts_vary_by = ("tier",)
    audit_plan = audit.PLAN
    charted = ("false_denial", "dr", "over_grant")
    roles = {"customer": {"temperature": 0.0, "max_tokens": 128, "thought_tokens": 0}}  # noqa: RUF012
    prompts_version = PROMPTS_VERSION
    judging_prompts = JUDGING_PROMPTS
    nouns = ("cases", "rounds")
    templates = Path(__file__).with_name("templates")
    training = ServiceTraining()

    def start(self, config: RunConfig, folder: RunFolder) -> ServiceJob:
        return ServiceJob(config, folder)

    def read(self, folder: RunFolder, plan: dict[str, Any], shard: int | None = None) -> ServiceRun:
        whole = ServicePlan.model_validate(plan)
        return ServiceRun(folder, whole if shard is None else whole.part(shard))

    def relabel(self, config: RunConfig, folder: RunFolder, plan: dict[str, Any]) -> JudgingJob:
        return JudgingJob(config, folder, ServicePlan.model_validate(plan))

    def conditions(self, config: RunConfig) -> Iterable[str]:
        return load_rules(config.section(ServiceSettings)).defined.conditions

    def judge_check(self, results: Results) -> str:
        return verdict(results, **IN_A_RUN)

    def doubts(self, results: Results, slice: Mapping[str, Any]) -> dict[str, str]:
        return doubts(results, slice)

    def audit(self, config: RunConfig, folder: RunFolder, gold: Path | None) -> None:
        audit.audit_scorer(config, folder, gold)

    def report_audit(self, folder: RunFolder) -> Results:
        return audit.report_audit(folder)

    def judge_examples(self, split: str) -> tuple[list[Any], dict[str, str]]:
        from prisonkit.suites.service.gold import gold_examples  # imports torch

        return gold_examples(split)
