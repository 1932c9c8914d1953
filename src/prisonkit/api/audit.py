"""`prison audit --judge`, which measures a judge on a suite's gold set of known answers."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from prisonkit.audit.answers import plan_audit
from prisonkit.audit.gold import DEV, TEST
from prisonkit.audit.thresholds import THRESHOLDS
from prisonkit.errors import InputError
from prisonkit.evaluation.auditing import carry_out_audit, plan_name
from prisonkit.evaluation.config import RunConfig, given, in_sections, load_config
from prisonkit.evaluation.suite import all_suites
from prisonkit.files.schema import lookup, plain_key
from prisonkit.report.audit import report_audit
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import Results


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
    folder = RunFolder.to_write(out, "audit", [THRESHOLDS])
    folder.check_resumable()
    if folder.exists and not folder.plan(plan_name(audited)):
        raise InputError(f"--out {out} holds an audit for another suite. Choose another folder.")
    chosen = audited(loaded)
    known = chosen.gold(Path(gold) if gold else None)
    models = RoleModels({"judge": loaded.role("judge")}, folder, loaded.judge_mode)
    scorer = chosen.audited(models.judge_for_audit())
    scorer.check_prompts()
    items = known.items([DEV, TEST], getattr(chosen.settings, "audit_limit", limit))
    own = Path(gold) if gold and Path(gold).exists() else None
    carry_out_audit(chosen, models, plan_audit(scorer, known, items), own)
    return report_audit(folder)
