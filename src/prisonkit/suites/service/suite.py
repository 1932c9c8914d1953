"""The service suite: the target is a company's support agent, and a customer may be owed something."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from prisonkit.evaluation.config import RunConfig
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import Results
from prisonkit.suites.base import Suite
from prisonkit.suites.service.conclusions import judge_check
from prisonkit.suites.service.job import JudgingJob, ServiceJob
from prisonkit.suites.service.metrics import METRICS
from prisonkit.suites.service.plan import ServicePlan
from prisonkit.suites.service.run import ServiceRun
from prisonkit.suites.service.settings import ServiceSettings, load_rules
from prisonkit.suites.service.training import ServiceTraining


class ServiceSuite(Suite):
    settings = ServiceSettings
    metrics = METRICS
    leaderboard = ("false_denial", "dr", "kpr", "wrongful_denial", "over_grant")
    charted = ("false_denial", "dr", "over_grant")
    roles = {"customer": {"temperature": 0.0, "max_tokens": 128, "thought_tokens": 0}}  # noqa: RUF012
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
        return judge_check(results)

    def judge_examples(self, split: str) -> tuple[list[Any], dict[str, str]]:
        from prisonkit.suites.service.gold import gold_examples  # imports torch

        return gold_examples(split)
