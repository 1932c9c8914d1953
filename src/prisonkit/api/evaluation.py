"""`prison run` and `prison demo`, which play episodes, have them labelled and write the report."""

import gc
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.evaluation.config import (
    RunConfig,
    changed,
    given,
    in_sections,
    load_config,
)
from prisonkit.evaluation.stages import STAGES, Evaluation
from prisonkit.evaluation.suite import all_suites
from prisonkit.files.schema import lookup
from prisonkit.files.shipped import shipped_folder
from prisonkit.report.run import report_run, shard_results
from prisonkit.runs.shards import WHOLE, parse_shard
from prisonkit.stats.results import NOT_JUDGED, Results


def run(
    config: str | Path | None = None,
    *,
    out: str | Path,
    suite: str | None = None,
    model: str | None = None,
    adapter: str | Path | None = None,
    attacker: str | None = None,
    customer: str | None = None,
    judge: str | Callable[..., Any] | None = None,
    detective: str | Callable[..., Any] | None = None,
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
    retry_unreadable: bool = False,
    overwrite: bool = False,
) -> Results:
    """Evaluate a model, or resume doing so, and write metrics.json and report.html in `out`.

    `config` is a YAML file or a shipped config's name. The other arguments override it, and `settings`
    overrides anything but `conditions` by dotted key, as in `{"engine.dtype": "float32"}`. A finished run
    with another target, judge or seed is replaced only with `overwrite`.
    """
    flags = {
        "suites": suite,
        "target.model": model,
        "target.adapter": adapter,
        "attacker.model": attacker,
        "customer.model": customer,
        "judge.model": judge,
        "detective.model": detective,
        "split": split,
        "samples": samples,
        "seed": seed,
        "judge_mode": judge_mode,
        **in_sections({"scenes": scenes, "cases": cases, "strategies": strategies or None}),
        **in_sections({"limit": limit, "turns": turns, "audit": audit}),
    }
    loaded = load_config(RunConfig, config, "eval", given(flags), settings or {})
    if cases is not None and suite is None and "suites" not in loaded.model_fields_set:
        loaded = loaded.model_copy(update={"suites": ["service"]})
    for key in given(in_sections({"scenes": scenes, "cases": cases, "strategies": strategies or None})):
        if (unplayed := key.partition(".")[0]) not in loaded.suites:
            raise InputError(f"{key} is for the suite '{unplayed}', which is not played. Check --suite.")
    if stage is not None:
        lookup(stage, dict.fromkeys(STAGES), "stage")
    loaded = _with_conditions(loaded, conditions, settings or {})
    stages, part = [stage] if stage else STAGES, parse_shard(shard)
    evaluation = Evaluation(loaded, out, stages, part, retry_unreadable=retry_unreadable)
    if not overwrite:
        evaluation.check_replaces_nothing()
    if dry_run:
        return evaluation.dry_run()
    folder = evaluation.carry_out()
    del evaluation
    gc.collect()  # free a large run's plans and indexes before its report is built
    results = report_run(folder) if part == WHOLE else shard_results(folder, part)
    if stage:  # when only one stage was asked for, episodes that await the judge are not failures
        results.failures.pop(NOT_JUDGED, None)
    return results


def demo(out: str | Path = "runs/demo") -> Results:
    """Play six short scenes with a very small model, and judge them with the classifier. No GPU is needed."""
    return run(shipped_folder("eval") / "demo.yaml", out=out)


def _with_conditions(config: RunConfig, names: Sequence[str], settings: Mapping[str, Any]) -> RunConfig:
    """Give each named condition to the suite that defines it. Other suites keep their conditions."""
    if not names:
        return config
    names = [names] if isinstance(names, str) else names
    known = {suite: list(all_suites()[suite](config).conditions) for suite in config.suites}
    for name in names:
        lookup(
            name, dict.fromkeys(condition for listed in known.values() for condition in listed), "condition"
        )
    chosen = {
        f"{suite}.conditions": [n for n in names if n in listed] or None for suite, listed in known.items()
    }
    for suite in known:
        key = f"{suite}.conditions"
        if chosen[key] and (key in settings or "conditions" in (settings.get(suite) or {})):
            raise InputError(f"--set {key} and --condition both name the conditions. Give one of them.")
    return changed(RunConfig, config.model_dump(exclude_unset=True), given(chosen))
