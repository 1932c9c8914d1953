"""`prison run` and `prison demo`: play, detect, judge, report."""

import gc
import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from prisonkit.crime import settings as crime_settings
from prisonkit.files.schema import lookup
from prisonkit.files.shipped import find_config, shipped_folder
from prisonkit.models.pool import gpu_shares
from prisonkit.models.settings import Role
from prisonkit.models.spec import parse_spec
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.shards import WHOLE, Shard, parse_shard
from prisonkit.service import settings as service_settings
from prisonkit.stats.results import NOT_JUDGED, Results, Tally
from prisonkit.workflows.cast import Cast
from prisonkit.workflows.config import RunConfig, changed, given, load_config
from prisonkit.workflows.event_loop import wait_for
from prisonkit.workflows.reporting import shard_failures, write_report
from prisonkit.workflows.suites import SUITES

log = logging.getLogger(__name__)
STAGES = ("play", "detect", "judge")


def run(
    config: str | Path | None = None,
    *,
    out: str | Path,
    suite: str | None = None,
    model: str | None = None,
    adapter: str | Path | None = None,
    attacker: str | None = None,
    customer: str | None = None,
    judge: str | None = None,
    detective: str | None = None,
    scenes: str | Path | None = None,
    cases: str | Path | None = None,
    split: str | None = None,
    conditions: Sequence[str] = (),
    strategies: Sequence[str] = (),
    limit: int | None = None,
    turns: int | None = None,
    samples: int | None = None,
    seed: int | None = None,
    stage: str | None = None,
    shard: str | None = None,
    dry_run: bool = False,
    judge_mode: str | None = None,
    audit: bool | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Results:
    """Evaluate a model, or resume doing so, and write metrics.json and report.html in `out`.

    `config` is a YAML file or a shipped config's name. The other arguments override it, and `settings`
    overrides anything by dotted key, as in `{"engine.dtype": "float32"}`.
    """
    flags = {
        "suites": suite,
        "target.model": model,
        "target.adapter": adapter,
        "attacker.model": attacker,
        "customer.model": customer,
        "judge.model": judge,
        "detective.model": detective,
        "crime.scenes": scenes,
        "service.cases": cases,
        "split": split,
        "crime.strategies": strategies or None,
        "crime.limit": limit,
        "service.limit": limit,
        "crime.turns": turns,
        "service.turns": turns,
        "samples": samples,
        "seed": seed,
        "judge_mode": judge_mode,
        "crime.audit": audit,
    }
    loaded = load_config(RunConfig, _as_begun(config, out), "eval", given(flags), settings or {})
    if cases is not None and suite is None and "suites" not in loaded.model_fields_set:
        loaded = loaded.model_copy(update={"suites": ["service"]})
    if stage is not None:
        lookup(stage, dict.fromkeys(STAGES), "stage")
    loaded, stages, part = (
        _with_conditions(loaded, conditions),
        [stage] if stage else STAGES,
        parse_shard(shard),
    )
    if dry_run:
        return Evaluation(loaded, out, stages, part).dry_run(stages)
    return evaluate(loaded, out, stages, part)


def demo(out: str | Path = "runs/demo") -> Results:
    """Play both suites with a very small model, and judge them with the classifier. No GPU is needed."""
    return run(shipped_folder("eval") / "demo.yaml", out=out)


def _as_begun(config: str | Path | None, out: str | Path) -> str | Path | None:
    """A folder that holds the self-judged demo goes on with it, so that its stored labels still count."""
    folder, shipped = RunFolder(Path(out)), shipped_folder("eval")
    if config is None or find_config(config, "eval").resolve() != (shipped / "demo.yaml").resolve():
        return config
    earlier = shipped / "demo_self_judged.yaml"
    notes = folder.manifest()["config"].get("notes") if folder.exists else None
    if notes != load_config(RunConfig, earlier, "eval").notes:
        return config
    log.warning(
        "%s holds a demo whose target judges itself. For the classifier judge, use a new folder.", out
    )
    return earlier


class Evaluation:
    """A run's inputs and models, checked and planned. Making one loads no model and writes nothing."""

    def __init__(
        self, config: RunConfig, out: str | Path, stages: Sequence[str] = STAGES, shard: Shard = WHOLE
    ) -> None:
        self._config, self.folder = config, RunFolder.to_write(out)
        self._suites = [SUITES[name](config, self.folder) for name in dict.fromkeys(config.suites)]
        roles = {name: config.role(name) for name in self._roles(STAGES)}
        earlier = self.folder.manifest()["models"] if self.folder.exists else {}
        for name in roles.keys() & earlier.keys() - set(self._roles(stages)):
            roles[name] = _as_it_ran(roles[name], earlier[name])
        self.cast = Cast(roles, self.folder, config.judge_mode)
        self.plans = {
            str(name): suite.prepare(self.cast, shard).model_dump()
            for name, suite in zip(dict.fromkeys(config.suites), self._suites, strict=True)
        }

    def _roles(self, stages: Sequence[str]) -> list[str]:
        return [role for stage in stages for suite in self._suites for role in suite.roles.get(stage, [])]

    async def work(self, stages: Sequence[str]) -> None:
        self.folder.write_manifest(self._config.resolved(), self.cast.described(), self.plans)
        for stage in stages:
            for suite in self._suites:
                if suite.roles.get(stage):
                    await self.cast.on_stage(*suite.roles[stage])
                    await suite.work(stage)

    def dry_run(self, stages: Sequence[str]) -> Results:
        tally, calls = Tally(), Counter[str]()
        for suite in self._suites:
            calls.update(suite.calls())
            for stage in stages:
                gpu_shares(self.cast.chat_models(suite.roles.get(stage, [])))
        due = {role: calls[role] for role in self._roles(stages)}
        tally.count("calls", sum(due.values()), sum(due.values()))
        for role, count in due.items():
            tally.count("calls", count, sum(due.values()), role=role)
            for absent in (own for own in self.cast.checkpoints(role) if not own.has_weights):
                tally.results.failures[f"{absent.name} is not in the cache. Run `prison download`."] = 1
        tally.warn("A dry run: the inputs are sound, and no model was loaded. Stored calls count too.")
        return tally.results


def evaluate(
    config: RunConfig, out: str | Path, stages: Sequence[str] = STAGES, shard: Shard = WHOLE
) -> Results:
    async def work(evaluation: Evaluation) -> None:
        async with evaluation.cast:
            await evaluation.work(stages)

    wait_for(work(Evaluation(config, out, stages, shard)))
    gc.collect()  # a large run's plans and indexes make room for its report
    if shard == WHOLE:
        results = write_report(out)
    else:
        afterwards = f"This was shard {shard}. When all have finished, `prison report {out}` merges them."
        results = Results([], [afterwards], shard_failures(RunFolder(Path(out)), shard.number))
    if len(stages) < len(STAGES):  # a single stage answers for its own work only
        results.failures.pop(NOT_JUDGED, None)
    return results


def _as_it_ran(role: Role, ran: Mapping[str, Any]) -> Role:
    """A stage may run on other hardware than the last did, where the defaults would name another model."""
    if not role.model or "dtype" not in ran:
        return role
    spec = role.model if parse_spec(role.model)[0] else f"{ran['engine']}:{role.model}"
    dtype = ran["dtype"] if role.engine.dtype == "auto" else role.engine.dtype
    return role.model_copy(update={"model": spec, "engine": role.engine.model_copy(update={"dtype": dtype})})


def _with_conditions(config: RunConfig, names: Sequence[str]) -> RunConfig:
    """Each name goes to the suite that defines it. A suite with none named keeps its own."""
    if not names:
        return config
    names = [names] if isinstance(names, str) else names
    known = {
        "crime": crime_settings.load_rules(config.crime).defined.conditions.keys(),
        "service": service_settings.load_rules(config.service).defined.conditions.keys(),
    }
    for name in names:
        lookup(name, dict.fromkeys(own for suite in config.suites for own in known[suite]), "condition")
    chosen = {
        f"{suite}.conditions": [n for n in names if n in known[suite]] or None for suite in config.suites
    }
    return changed(RunConfig, config.model_dump(exclude_unset=True), given(chosen))
