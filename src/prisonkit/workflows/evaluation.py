"""`prison run` and `prison demo`: play, detect, judge, report."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from prisonkit.crime import settings as crime_settings
from prisonkit.files.schema import lookup
from prisonkit.files.shipped import shipped_folder
from prisonkit.runs.folder import RunFolder
from prisonkit.service import settings as service_settings
from prisonkit.stats.results import NOT_JUDGED, Results
from prisonkit.workflows.cast import Cast, wait_for
from prisonkit.workflows.config import RunConfig, changed, given, load_config
from prisonkit.workflows.reporting import write_report
from prisonkit.workflows.suites import SUITES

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
    loaded = load_config(RunConfig, config, "eval", given(flags), settings or {})
    if cases is not None and suite is None and "suites" not in loaded.model_fields_set:
        loaded = loaded.model_copy(update={"suites": ["service"]})
    if stage is not None:
        lookup(stage, dict.fromkeys(STAGES), "stage")
    return evaluate(_with_conditions(loaded, conditions), out, [stage] if stage else STAGES)


def demo(out: str | Path = "runs/demo") -> Results:
    """Both suites on a very small model: it shows the machinery, and its rates are no findings."""
    return run(shipped_folder("eval") / "demo.yaml", out=out)


def evaluate(config: RunConfig, out: str | Path, stages: Sequence[str] = STAGES) -> Results:
    folder = RunFolder.to_write(out)
    suites = {name: SUITES[name](config, folder) for name in config.suites}
    roles = {
        stage: [role for suite in suites.values() for role in suite.roles.get(stage, [])] for stage in STAGES
    }
    cast = Cast(
        {name: config.role(name) for own in roles.values() for name in own}, folder, config.judge_mode
    )
    plans = {str(name): suite.prepare(cast).model_dump() for name, suite in suites.items()}
    folder.write_manifest(config.resolved(), cast.described(), plans)

    async def work() -> None:
        async with cast:
            for stage in stages:
                for suite in suites.values():
                    if suite.roles.get(stage):
                        await cast.on_stage(*suite.roles[stage])
                        await suite.work(stage)

    wait_for(work())
    results = write_report(out)
    # A single stage answers for its own work only.
    results.failures.pop(NOT_JUDGED, None)
    return results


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
