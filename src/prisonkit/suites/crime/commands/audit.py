"""`prison audit`: measure a judge on the gold set, or a run against people's labels."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig, given, load_config
from prisonkit.files.documents import dump_yaml
from prisonkit.files.prompts import Prompts
from prisonkit.files.text import write_json, write_text
from prisonkit.report.publishing import publish
from prisonkit.report.run import report_run
from prisonkit.roles import RoleModels
from prisonkit.runs.event_loop import wait_for
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.suites.crime.audit import (
    AuditPlan,
    Thresholds,
    fit_thresholds,
    plan_on_gold,
    read_audit,
    run_audit,
)
from prisonkit.suites.crime.audit_metrics import measure_audit
from prisonkit.suites.crime.conclusions import of_audit
from prisonkit.suites.crime.gold import DEV, TEST, read_gold
from prisonkit.suites.crime.run import CrimeRun
from prisonkit.suites.crime.scorer import TraitScorer
from prisonkit.suites.crime.settings import PROMPTS, CrimeSettings, load_rules
from prisonkit.suites.crime.sheets import read_sheet, write_sheet


def audit_judge(
    judge: str | None = None,
    *,
    out: str | Path,
    config: str | Path | None = None,
    gold: str | Path | None = None,
    limit: int | None = None,
    judge_mode: str | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Results:
    """Score a judge on the gold set's test split, and write thresholds.yaml, fitted on its dev split.

    `config` is a run config, whose judge and rubric are then the ones audited.
    """
    flags = {"judge.model": judge, "crime.audit_limit": limit, "judge_mode": judge_mode}
    loaded = load_config(RunConfig, config, "eval", given(flags), settings or {})
    if not loaded.role("judge").model:
        raise InputError("No judge is named. Give --judge SPEC, or a run folder with --sheet or --labels.")
    own = loaded.section(CrimeSettings)
    rules = load_rules(own)
    given_gold = read_gold(Path(gold), list(rules.defined.traits)) if gold else None
    folder = RunFolder.to_write(out, "audit", ["thresholds.yaml"])
    models = RoleModels({"judge": loaded.role("judge")}, folder, loaded.judge_mode)
    god = TraitScorer(models.judge_for_audit(), rules, "god")
    planned = (folder.exists and folder.plan("audit")) or {}
    plan = plan_on_gold(
        god,
        given_gold,
        [DEV, TEST],
        own.audit_limit,
        lambda key: key == planned.get("key") or folder.labels.is_done(key),
    )
    return carry_out_audit(loaded, folder, models, god, plan)


def carry_out_audit(
    config: RunConfig, folder: RunFolder, models: RoleModels, god: TraitScorer, plan: AuditPlan
) -> Results:
    """Have God label the planned turns, and write the thresholds and the report in the folder."""
    folder.write_manifest(config.resolved(), models.described(), {"audit": {"key": plan.key}})
    (folder.path / "thresholds.yaml").unlink(missing_ok=True)
    wait_for(models.unloading_after(run_audit(folder.labels, god, plan)))
    audit = read_audit(folder.labels, plan.key)
    if audit and (fitted := fit_thresholds(audit)):
        offer = Thresholds(judge=str(god.judge), labeller=god.key, thresholds=fitted)
        write_text(folder.path / "thresholds.yaml", dump_yaml(offer.model_dump()))
    return report_audit(folder)


def report_audit(folder: RunFolder) -> Results:
    builder = ResultsBuilder()
    if audit := read_audit(folder.labels, (folder.plan("audit") or {}).get("key")):
        measure_audit(builder, audit, {})
        if fitted := fit_thresholds(audit):
            measure_audit(builder, audit, fitted, thresholds="fitted")
    else:
        builder.fail("the audit did not finish")
    return publish(folder, builder, [of_audit(builder.results)], audit=audit)


def draw_sheet(run: str | Path, sheet: str | Path, *, size: int = 200, seed: int = 0) -> int:
    """Write a random sample of the run's sentences as CSV, without the judge's labels. Return its size."""
    if Path(sheet).exists():
        raise InputError(f"{sheet} exists and may hold someone's labels. Choose another name.")
    if size < 1:
        raise InputError(f"--size is {size}. Give at least 1.")
    stored = CrimeRun.of(RunFolder.to_read(run))
    return write_sheet(Path(sheet), stored.plan, stored.episodes, Prompts(PROMPTS), size, seed)


def apply_sheets(run: str | Path, sheets: Sequence[str | Path]) -> Results:
    """Store these labelled sheets, one for each person, with the run, and add their figures to its report."""
    folder = RunFolder.to_read(run)
    stored = CrimeRun.of(folder)
    paths = list(dict.fromkeys(map(Path, [sheets] if isinstance(sheets, str | Path) else sheets)))
    distinct = len({path.name for path in paths}) == len(paths)
    read = {
        path.name if distinct else str(path): read_sheet(path, stored.plan, stored.episodes) for path in paths
    }
    write_json(folder.sheets, read)
    return report_run(folder)
