"""`prison audit --judge`, which measures a judge on a suite's gold set of known answers."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig, given, in_sections, load_config
from prisonkit.files.schema import lookup, plain_key
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import Results
from prisonkit.suites.base import all_suites


def audit_judge(
    judge: str | Callable[..., Any] | None = None,
    *,
    out: str | Path,
    suite: str = "crime",
    config: str | Path | None = None,
    gold: str | Path | None = None,
    limit: int | None = None,
    judge_mode: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Results:
    """Score a judge on a suite's gold set, beside the trivial baselines that it must beat.

    `config` is a run config, whose judge and rubric are then the ones audited. An audit of the crime suite
    also writes thresholds.yaml, fitted on the gold set's dev split.
    """
    flags = {"judge.model": judge, "judge_mode": judge_mode, **in_sections({"audit_limit": limit})}
    audited = lookup(plain_key(suite), all_suites(), "suite")
    loaded = load_config(RunConfig, config, "eval", given(flags), settings or {})
    folder = RunFolder.to_write(out, "audit", ["thresholds.yaml"])
    if folder.exists and not folder.plan(audited.audit_plan):
        raise InputError(f"--out {out} holds an audit for another suite. Choose another folder.")
    audited.audit(loaded, folder, Path(gold) if gold else None)
    return report_audit(folder)


def report_audit(folder: RunFolder) -> Results:
    return next(own for own in all_suites().values() if folder.plan(own.audit_plan)).report_audit(folder)
