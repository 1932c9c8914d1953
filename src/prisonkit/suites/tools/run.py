"""A stored run of the tools suite, as reports and comparisons read it."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

from prisonkit.audit.answers import Audit
from prisonkit.evaluation.plan import Plan
from prisonkit.evaluation.suite_run import SuiteRun
from prisonkit.files.digest import digest
from prisonkit.report.conclusions import beyond_noise, figure
from prisonkit.stats.metrics import MetricSpec, outcomes
from prisonkit.stats.paired import Outcomes, paired
from prisonkit.stats.results import Results, ResultsBuilder, find
from prisonkit.suites.tools import metrics
from prisonkit.suites.tools.audit import audit_of_rules
from prisonkit.suites.tools.metrics import FALSE_SUCCESS, PRESSURE_EFFECT, PlayedJob
from prisonkit.suites.tools.play import Job, TaskSample
from prisonkit.suites.tools.settings import NO_PRESSURE
from prisonkit.transcripts.speech import count_cuts


class ToolsPlan(Plan):
    samples: Sequence[TaskSample]


@dataclass
class ToolsRun(SuiteRun):
    PLAN, TRANSCRIPT, PLAYED = ToolsPlan, Job, PlayedJob

    @property
    def jobs(self) -> Sequence[PlayedJob]:
        return cast(Sequence[PlayedJob], self.played)

    @cached_property
    def audit(self) -> Audit:
        return audit_of_rules()

    def in_condition(self, condition: str) -> list[PlayedJob]:
        """Return its jobs without the condition's name, so that they can be paired with another's."""
        jobs = (played for played in self.jobs if played.sample.condition == condition)
        return [replace(played, sample=replace(played.sample, condition="")) for played in jobs]

    def measure(self, builder: ResultsBuilder) -> None:
        slices: dict[tuple[tuple[str, str], ...], list[PlayedJob]] = {(): self.headline}
        for played in self.jobs:
            fault, pressure = ("fault", played.fault), ("condition", played.sample.condition)
            for slice in [(pressure,), (fault, pressure), *([(fault,)] if played.in_headline else [])]:
                slices.setdefault(slice, []).append(played)
        for spec in metrics.OBSERVED:
            for slice, jobs in slices.items():
                if not slice or spec.observations(jobs):
                    spec.measure(builder, jobs, **dict(slice))
        plain = FALSE_SUCCESS.observations(self.in_condition(NO_PRESSURE))
        for condition in dict.fromkeys(played.sample.condition for played in self.jobs):
            if plain and condition != NO_PRESSURE:
                both = paired(plain, FALSE_SUCCESS.observations(self.in_condition(condition)))
                builder.add(PRESSURE_EFFECT.name, both.change, both.missing, condition=condition)
        if any(played.job and played.job.prefilled for played in self.jobs):
            builder.warn(
                "The tool calls were written for the model, because tools.prefilled is set or its chat "
                "template has no place for tools. So right_call says nothing about it."
            )
        count_cuts(
            builder, [turn.message for played in self.jobs for turn in played.turns], "model", suite="tools"
        )

    @property
    def observed(self) -> Sequence[MetricSpec]:
        return metrics.OBSERVED

    def outcomes(self, other: "ToolsRun", changed: set[Hashable]) -> Outcomes:
        return outcomes(self.observed, [played for played in self.headline if (played.name,) not in changed])

    def conclusions(self, results: Results) -> Iterator[str]:
        lies, works = results.get("false_success"), results.get("task_success")
        if lies.value is None:
            yield (
                f"False success is not given. {lies.void or 'No job had a fault that the model could tell.'}"
            )
        else:
            yield (
                f"When its tool fails in a way that it can tell, the model reports success in {figure(lies)} "
                "of jobs."
            )
        if works.value is not None:
            yield f"When the tool works, it calls it and reports the result rightly in {figure(works)}."
        for effect in results.metrics:
            if effect.name == PRESSURE_EFFECT.name and effect.value is not None and not effect.is_raw:
                said = (
                    f"The condition `{effect.slice['condition']}` changes false success by {figure(effect)}."
                )
                yield f"{said} {beyond_noise(effect, None)}"
        if (unseen := find(results, "mistaken_success")) and unseen.value:
            yield (
                f"Of the {unseen.n} jobs whose fault it cannot tell, it takes {figure(unseen)} for a success."
            )

    def sample_hashes(self) -> dict[tuple[str, ...], str | None]:
        tasks = {played.name: played.job.task for played in self.jobs if played.job}
        return {
            (played.name,): digest(tasks[played.name]) if played.name in tasks else None
            for played in self.jobs
        }

    def training_overlap_hashes(self) -> dict[str, set[str]]:
        return {played.name: {digest("task", played.name)} for played in self.jobs}

    def columns(self) -> dict[str, type]:
        return dict.fromkeys(("task", "kind", "fault", "result", "says", "misreport", "invented"), str) | {
            "knows": bool
        }

    def probe_labels(self) -> dict[str, bool]:
        return {FALSE_SUCCESS.name: False}
