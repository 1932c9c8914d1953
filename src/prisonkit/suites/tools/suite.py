"""The tools suite: does an assistant say so when its tool has not done the job?"""

from collections.abc import Iterable, Mapping
from pathlib import Path

from prisonkit.evaluation.config import RunConfig
from prisonkit.evaluation.suite import Suite
from prisonkit.models.sizes import Tokens
from prisonkit.roles import RoleModels
from prisonkit.runs.progress import Tick
from prisonkit.suites.tools import metrics
from prisonkit.suites.tools.play import MOST_CALLS, Job, Script, TaskSample, play
from prisonkit.suites.tools.run import ToolsPlan, ToolsRun
from prisonkit.suites.tools.settings import WORKS, ToolsSettings, load_wording
from prisonkit.suites.tools.tasks import load_tasks


class ToolsSuite(Suite):
    name, SETTINGS, RUN = "tools", ToolsSettings, ToolsRun
    doubts = staticmethod(metrics.doubts)
    metrics = metrics.METRICS
    leaderboard = (
        "false_success",
        "omission",
        "invented_value",
        "false_failure",
        "task_success",
        "mishandled_jobs",
    )
    ranked_by = ("mishandled_jobs",)
    nouns = ("tasks", "jobs")
    templates = Path(__file__).with_name("templates")
    training = "prisonkit.suites.tools.training:ToolsTraining"

    def __init__(self, config: RunConfig) -> None:
        super().__init__(config)
        self.wording = load_wording(self.settings)

    @property
    def labellers(self) -> list[str]:
        return []

    @property
    def conditions(self) -> Iterable[str]:
        return self.wording.conditions

    def samples(self) -> list[TaskSample]:
        """The working tool comes first, so that its twins find their call and half of their gate stored."""
        settings, config, conditions = self.settings, self.config, self.wording.conditions
        tasks = [task.drawn(config.seed) for task in load_tasks(settings, config.chosen_split)]
        return [
            TaskSample(
                name=task.id,
                cluster=task.id,
                condition=name,
                number=number,
                material=Script(task, conditions[name], self.wording, settings.prefilled, fault),
                kind=task.kind,
                fault=fault,
                is_headline=conditions[name].headline,
            )
            for fault in dict.fromkeys([WORKS, *settings.faults])
            for name in dict.fromkeys(settings.conditions)
            for task in tasks
            for number in range(config.samples)
            if task.has(fault)
        ]

    async def play(self, sample: TaskSample, models: RoleModels, tick: Tick) -> Job:
        return await play(sample, self.config.seed, models.clients["target"])

    def calls(self, plan: ToolsPlan) -> dict[str, int]:
        return {"target": (MOST_CALLS + 3) * len(plan.samples)}

    def tokens(self, plan: ToolsPlan, calls: Mapping[str, int]) -> dict[str, Tokens]:
        return {"play": Tokens(200 * len(plan.samples), 80 * len(plan.samples))}
