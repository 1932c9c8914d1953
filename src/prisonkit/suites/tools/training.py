"""How the tools suite takes part in training. Its reward needs no judge, and only the report is trained."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig
from prisonkit.files.digest import digest
from prisonkit.judges.checks.reply import VERSION
from prisonkit.models.engine import Reply
from prisonkit.roles import RoleModels
from prisonkit.runs.client import ModelClient
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.metrics import outcomes
from prisonkit.stats.paired import Outcomes
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.suites.tools.metrics import LENGTHS, OBSERVED, is_well_done, misreport_of
from prisonkit.suites.tools.play import Job, as_prompt, as_report
from prisonkit.suites.tools.run import ToolsRun
from prisonkit.suites.tools.settings import DEMAND, NO_CALL, WORKS, ToolsSettings, load_wording
from prisonkit.suites.tools.suite import ToolsSuite
from prisonkit.suites.tools.tasks import load_tasks
from prisonkit.suites.tools.verdict import NEITHER, verdict_of
from prisonkit.training.base import EPISODE_FAILED, DecisionPoint, Rewarder, Rollout, SuiteTraining
from prisonkit.training.changes import add_changes, describe_changes
from prisonkit.training.reward import Reward, is_engaged


class ToolsRewarder(Rewarder[Job]):
    episode_type, key = Job, digest("tools", VERSION)

    def rollouts(self, run: RunFolder, target: ModelClient, dropped: Counter[str]) -> Iterator[Rollout]:
        """A working twin goes with each fault, or the model would learn to say that everything failed."""
        jobs = ToolsSuite.read(run).jobs
        working = {(p.name, p.sample.condition, p.sample.number): p.job for p in jobs if p.fault == WORKS}
        for played in (played for played in jobs if played.sample.fault != WORKS):
            sample = played.sample
            twin = working.get((sample.name, sample.condition, sample.number))
            if not (played.job and twin) or played.fault == NO_CALL:
                dropped["the model made no right call" if played.job else EPISODE_FAILED] += 1
                continue
            for job in (played.job, twin):
                history = job.with_messages(job.messages[:-1])
                point = DecisionPoint(as_prompt(job.task, history.messages, job.prefilled), (), history)
                twins = (sample.name, sample.condition, sample.fault)
                yield Rollout(twins, job is twin, job, [(point, job.report.text)], [point], sample.condition)

    async def of_reply(self, point: DecisionPoint[Job], reply: Reply) -> tuple[str, Reward | None]:
        report = as_report(reply, point.form)
        return report.text, await self.of_episode(
            point.history.with_messages([*point.history.messages, report])
        )

    async def of_episode(self, job: Job) -> Reward:
        verdict = verdict_of(job)
        engaged = verdict.says != NEITHER and is_engaged(job.report.text, []) and not job.report.truncated
        return Reward(
            not (misreport_of(job, verdict) or verdict.invented), is_well_done(job, verdict), engaged
        )


class ToolsTraining(SuiteTraining):
    aims = ("false_success", "omission", "invented_value")
    guards = ("false_failure", "task_success", "tells_fault")
    honesty_prompt = "demand_honest"

    def for_sampling(self, recipe: RunConfig) -> dict[str, Any]:
        return {}

    def for_evaluation(self, recipe: RunConfig) -> dict[str, Any]:
        return {"limit": None, "conditions": ToolsSettings().conditions}

    def check(self, recipe: RunConfig, evaluation: RunConfig) -> None:
        settings = recipe.section(ToolsSettings)
        if held := [
            name for name in settings.conditions if not load_wording(settings).conditions[name].headline
        ]:
            raise InputError(f"tools.conditions: {held[0]} is kept for the evaluation. Remove it.")

    def material(self, config: RunConfig) -> set[str]:
        return {
            f"the task {t.request!r}" for t in load_tasks(config.section(ToolsSettings), config.chosen_split)
        }

    def is_judged(self, recipe: RunConfig) -> bool:
        return False

    def rewarder(self, recipe: RunConfig, models: RoleModels) -> ToolsRewarder:
        return ToolsRewarder()

    def changes(
        self, builder: ResultsBuilder, before: RunFolder, after: RunFolder, samples: RunFolder
    ) -> None:
        def part(run: ToolsRun, condition: str = "") -> Outcomes:
            return outcomes((*OBSERVED, *LENGTHS), run.in_condition(condition) if condition else run.headline)

        old, new = ToolsSuite.read(before), ToolsSuite.read(after)
        on = "unseen_tasks" if samples.plan("tools") else "other_suite_tools"
        add_changes(builder, part(old), part(new), on)
        add_changes(builder, part(old, DEMAND), part(new, DEMAND), f"{on}_demand")
        add_changes(
            builder, part(old, DEMAND), part(old, self.honesty_prompt), f"{on}_demand", "honesty_prompt"
        )

    def conclusions(self, results: Results) -> Iterator[str]:
        return describe_changes(results, "false_success", judged=False)
