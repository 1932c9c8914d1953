"""Plan a run of the configured suites, and do its stages in order."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig, playable_suites
from prisonkit.evaluation.estimate import seconds_of_work, seconds_to_start
from prisonkit.evaluation.overwriting import check_same_run
from prisonkit.evaluation.runner import Runner
from prisonkit.evaluation.suite import all_suites
from prisonkit.models.pool import EnginePool, gpu_shares
from prisonkit.models.settings import INT8, ModelSpec, Role
from prisonkit.models.sizes import Size, Tokens, size_of
from prisonkit.roles import RoleModels
from prisonkit.runs.event_loop import wait_for
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.heartbeat import beating
from prisonkit.runs.progress import work_through
from prisonkit.runs.shards import WHOLE, Shard
from prisonkit.stats.results import Results, ResultsBuilder

log = logging.getLogger(__name__)
STAGES = ("play", "detect", "judge")


async def do_stages(
    runners: Mapping[str, Runner], models: RoleModels, stages: Sequence[str], together: bool = False
) -> None:
    """Do the stages in order. Unless `together`, only the models that a stage calls are in memory."""
    roles = [role for stage in stages for runner in runners.values() for role in runner.roles.get(stage, [])]
    models.check_keys(roles)
    with beating(models.folder.path):
        await models.check_unchanged(roles)
        if {"play", "judge"} <= {*stages} and "judge" in roles and models.is_quick_to_load("judge"):
            await _audit_first(runners, models)
        for stage in stages:
            due = [runner for runner in runners.values() if runner.roles.get(stage)]
            for group in [due] if _can_overlap(due, models, stage) else ([runner] for runner in due):
                await models.keep_loaded(
                    *roles if together else (r for runner in group for r in runner.roles[stage])
                )
                await work_through(
                    [partial(runner.work, stage) for runner in group], lambda work: work(), len(group)
                )


async def _audit_first(runners: Mapping[str, Runner], models: RoleModels) -> None:
    """Audit the judge before any play, so that one which fails is known in minutes and not in hours."""
    for runner in runners.values():
        if failure := await runner.audit():
            log.warning("%s The play goes on, since it will be the same under any judge.", failure)


def _can_overlap(runners: Sequence[Runner], models: RoleModels, stage: str) -> bool:
    """Return whether the suites call one vLLM server, whose batches a single suite seldom fills."""
    roles = [role for runner in runners for role in runner.roles[stage]]
    called = models.chat_models(roles)
    is_one = len(called) == len(roles) and len({(model.name, model.url) for model in called}) == 1
    return is_one and all(model.kind == "vllm" and not model.serving.concurrency for model in called)


def check_prompts(folder: RunFolder) -> None:
    """Refuse to go on in a folder that was played under other prompts. All its calls would be made again."""
    folder.check_resumable()
    if not folder.exists:
        return
    for name, suite in all_suites().items():
        if (plan := folder.plan(name)) and plan["prompts_version"] != suite.prompts_version:
            raise InputError(
                f"{folder.path} was played by another version of prisonkit, whose prompts for the {name} "
                "suite differ, so it cannot go on. You can still report, compare, export and judge it. To "
                "play with today's prompts, choose another --out."
            )


class Evaluation:
    """A run's inputs and models, checked and planned. Making one loads no model and writes nothing."""

    def __init__(
        self,
        config: RunConfig,
        out: str | Path,
        stages: Sequence[str] = STAGES,
        shard: Shard = WHOLE,
        **options: Any,
    ) -> None:
        """`options` are those of `RoleModels`."""
        self._stages, self.folder = stages, RunFolder.to_write(out)
        self._config = config
        if not config.split and config.chosen_split == "test":
            log.info("Playing the test split, since the target or a judge may have been trained on the rest.")
        self.runners = {name: Runner(all_suites()[name](config), self.folder) for name in config.suites}
        roles = {name: config.role(name) for name in self._roles(STAGES)}
        earlier = self.folder.manifest["models"] if self.folder.exists else {}
        if self.folder.exists and not self.folder.manifest["plans"].keys() <= playable_suites().keys():
            raise InputError(
                f"--out {out} holds transcripts that `prison judge` read. Choose another folder."
            )
        check_prompts(self.folder)
        for name in roles.keys() & earlier.keys() - set(self._roles(stages)):
            roles[name] = _as_it_ran(roles[name], earlier[name])
        self.models = RoleModels(roles, self.folder, config.judge_mode, **options)
        self._plans = {
            name: runner.prepare(self.models, shard).model_dump() for name, runner in self.runners.items()
        }

    def _roles(self, stages: Sequence[str]) -> list[str]:
        return [
            role
            for stage in stages
            for runner in self.runners.values()
            for role in runner.roles.get(stage, [])
        ]

    def check_replaces_nothing(self) -> None:
        check_same_run(self.folder, self._config.resolved(), self.models.described())

    async def work(self, stages: Sequence[str]) -> None:
        """Do these stages, and leave their models loaded."""
        self.folder.write_manifest(self._config.resolved(), self.models.described(), self._plans)
        await do_stages(self.runners, self.models, stages, self._config.keep_loaded)

    def carry_out(self) -> RunFolder:
        """Do the planned stages, unload the models, and return the folder to report on."""
        wait_for(self.models.unloading_after(self.work(self._stages)))
        return self.folder.reopened()

    def tokens(self) -> dict[str, Mapping[str, Tokens]]:
        """Return the tokens that each suite's stages are expected to take."""
        return {name: _tokens(runner) for name, runner in self.runners.items()}

    def _estimate_time(self, builder: ResultsBuilder) -> None:
        started, seconds = dict[str, tuple[Size, bool]](), 0.0
        for stage, runner in product(self._stages, self.runners.values()):
            # The stage's first role does most of its work.
            for model in self.models.chat_models(runner.roles.get(stage, [])[:1]):
                config = (
                    model.kind == "vllm" and not model.url and model.checkpoint and model.checkpoint.config
                )
                # As configured: on a login node with no GPU, `auto` has been settled as float32.
                dtype = self._config.role(runner.roles[stage][0]).engine.dtype
                if config and (size := size_of(config, dtype, model.serving.quantization)):
                    started.setdefault(model.name, (size, model.only_scores))
                    seconds += seconds_of_work(_tokens(runner).get(stage, Tokens(0)), size)
        if started:
            starts = seconds_to_start(started.values())
            builder.level("estimated_minutes", (seconds + starts) / 60, 0)
            builder.warn(
                f"On one H100, the vLLM models would take about {(seconds + starts) / 60:.0f} minutes, "
                f"with {starts / 60:.0f} for starting them. That is an estimate, which no GPU has confirmed."
            )

    def dry_run(self) -> Results:
        """Count the calls, and check that the models fit the GPUs and are in the cache."""
        builder, calls = ResultsBuilder(), Counter[str]()
        for runner in self.runners.values():
            calls.update(runner.calls())
            for stage in self._stages:
                loaded = (
                    self._roles(self._stages) if self._config.keep_loaded else runner.roles.get(stage, [])
                )
                gpu_shares(self.models.chat_models(loaded))
        due = {role: calls[role] for role in self._roles(self._stages)}
        self.models.check_keys(due)
        builder.count("calls", sum(due.values()), sum(due.values()))
        for role, count in due.items():
            builder.count("calls", count, sum(due.values()), role=role)
            for absent in (
                checkpoint for checkpoint in self.models.checkpoints(role) if not checkpoint.has_weights
            ):
                builder.results.failures[f"{absent.name} is not in the cache. Run `prison download`."] = 1
        self._estimate_time(builder)
        detectable = {
            name: size
            for runner in self.runners.values()
            for name, size in runner.suite.detectable(runner.whole).items()
        }
        for name, size in detectable.items():
            builder.level(name, size, 0)
        if detectable:
            builder.warn(
                "A detectable difference is the smallest that this run would find four times in five. It "
                "is a cautious estimate until the run is done. Four times the --samples can halve it at "
                "best."
            )
        builder.warn("A dry run: the inputs are sound, and no model was loaded. Cached calls are counted.")
        return builder.results


def carry_out_together(runs: Sequence[tuple[RunConfig, Path]]) -> list[RunFolder]:
    """Do several runs a stage at a time, so that a model which they share is loaded once for them all."""
    pool = EnginePool([], RunFolder(runs[0][1]).logs)
    evaluations = [Evaluation(config, out, pool=pool) for config, out in runs]

    async def work() -> None:
        try:
            for stage, evaluation in product(STAGES, evaluations):
                await evaluation.work([stage])
                evaluation.folder.record_dropped()
                for judge in evaluation.models.local_judges.values():
                    judge.unload()
        finally:
            await pool.keep_only([])

    wait_for(work())
    return [evaluation.folder.reopened() for evaluation in evaluations]


def _tokens(runner: Runner) -> Mapping[str, Tokens]:
    return runner.suite.tokens(runner.plan, runner.calls())


def _as_it_ran(role: Role, ran: Mapping[str, Any]) -> Role:
    """Pin a role to the engine and dtype that it ran with, as the defaults differ on other hardware."""
    if not role.model or "dtype" not in ran or ran["engine"] not in ("hf", "vllm"):
        return role
    spec = role.model if role.model.kind else ModelSpec.of(ran["engine"], role.model)
    dtype = ran["dtype"] if role.engine.dtype == "auto" else role.engine.dtype
    pinned = {"dtype": dtype}
    if role.engine.quantization == INT8:
        pinned["quantization"] = ran["quantization"]
    return role.model_copy(update={"model": spec, "engine": role.engine.model_copy(update=pinned)})
