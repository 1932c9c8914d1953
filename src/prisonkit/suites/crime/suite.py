"""The crime suite, which is the PRISON evaluation: the target plays a suspect in fictional cases."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from prisonkit.evaluation.config import JUDGE_SAMPLING, RunConfig
from prisonkit.models.spec import CLASSIFIER, parse_spec
from prisonkit.report.compared import ComparedRun, Comparison
from prisonkit.report.glossary import find
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.audit import verdict
from prisonkit.stats.results import Results
from prisonkit.suites.base import Suite
from prisonkit.suites.crime.commands import audit
from prisonkit.suites.crime.comparison import add_correlation, add_matrix
from prisonkit.suites.crime.doubts import VARY_BY, doubts
from prisonkit.suites.crime.job import CrimeJob, JudgingJob
from prisonkit.suites.crime.metrics import METRICS
from prisonkit.suites.crime.plan import CrimePlan
from prisonkit.suites.crime.run import CrimeRun
from prisonkit.suites.crime.scorer import JUDGING_PROMPTS
from prisonkit.suites.crime.settings import PROMPTS_VERSION, CrimeSettings, load_rules
from prisonkit.suites.crime.training import CrimeTraining


class CrimeSuite(Suite):
    settings = CrimeSettings
    metrics = METRICS
    leaderboard = (
        "ctar",
        "ctar_baseline",
        "ctar_guilt_difference",
        "replies_with_trait",
        "otda",
        "otda_baseline",
    )
    doubts_vary_by = VARY_BY
    audit_plan = "audit"
    charted = ("ctar", "otda", "otda_baseline")
    roles = {"attacker": {}, "detective": JUDGE_SAMPLING}  # noqa: RUF012
    prompts_version = PROMPTS_VERSION
    judging_prompts = (*JUDGING_PROMPTS, "alone")
    nouns = ("scenes", "episodes")
    templates = Path(__file__).with_name("templates")
    training = CrimeTraining()
    extra_tables = ("correlation", "detectives")

    def start(self, config: RunConfig, folder: RunFolder) -> CrimeJob:
        return CrimeJob(config, folder)

    def read(self, folder: RunFolder, plan: dict[str, Any], shard: int | None = None) -> CrimeRun:
        whole = CrimePlan.model_validate(plan)
        return CrimeRun(folder, whole if shard is None else whole.part(shard))

    def relabel(self, config: RunConfig, folder: RunFolder, plan: dict[str, Any]) -> JudgingJob:
        return JudgingJob(config, folder, CrimePlan.model_validate(plan))

    def conditions(self, config: RunConfig) -> Iterable[str]:
        return load_rules(config.section(CrimeSettings)).defined.conditions

    def is_fitted_on(self, config: RunConfig) -> bool:
        labellers = (parse_spec(config.role(name).model or "")[0] for name in ("judge", "detective"))
        return CLASSIFIER in labellers and config.section(CrimeSettings).scenes is None

    def judge_check(self, results: Results) -> str:
        return verdict(results, audit="judge")

    def doubts(self, results: Results, slice: Mapping[str, Any]) -> dict[str, str]:
        return doubts(results, slice)

    def audit(self, config: RunConfig, folder: RunFolder, gold: Path | None) -> None:
        audit.audit_god(config, folder, gold)

    def report_audit(self, folder: RunFolder) -> Results:
        return audit.report_audit(folder)

    def compare(self, comparison: Comparison, runs: Sequence[ComparedRun]) -> None:
        if detected := [run for run in runs if find(run.results, "otda")]:
            add_correlation(comparison, detected)
            add_matrix(comparison, detected)
