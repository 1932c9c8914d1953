"""`prison audit`: measure a judge on the gold set, or a run against people's labels."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from prisonkit.crime.audit import AuditPlan, Thresholds, fit_thresholds, plan_on_gold, read_audit, run_audit
from prisonkit.crime.gold import DEV, TEST, read_gold
from prisonkit.crime.labeller import Labeller
from prisonkit.crime.plan import CrimePlan, Played, read_plan, read_run
from prisonkit.crime.settings import PROMPTS, load_rules
from prisonkit.crime.sheets import read_sheet, write_sheet
from prisonkit.errors import InputError
from prisonkit.files.documents import dump_yaml
from prisonkit.files.prompts import Prompts
from prisonkit.files.text import write_json, write_text
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import Results
from prisonkit.workflows.cast import Cast
from prisonkit.workflows.config import RunConfig, given, load_config
from prisonkit.workflows.event_loop import wait_for
from prisonkit.workflows.reporting import write_report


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
    rules = load_rules(loaded.crime)
    own = read_gold(Path(gold), list(rules.defined.traits)) if gold else None
    folder = RunFolder.to_write(out, "audit", ["thresholds.yaml"])
    cast = Cast({"judge": loaded.role("judge")}, folder, loaded.judge_mode)
    god = Labeller(cast.judge_for_audit(), rules, "god")
    planned = (folder.exists and folder.plan("audit")) or {}
    plan = plan_on_gold(
        god,
        own,
        [DEV, TEST],
        loaded.crime.audit_limit,
        lambda key: key == planned.get("key") or folder.labels.is_done(key),
    )
    return carry_out_audit(loaded, folder, cast, god, plan)


def carry_out_audit(
    config: RunConfig, folder: RunFolder, cast: Cast, god: Labeller, plan: AuditPlan
) -> Results:
    """Have God label the planned turns, and write the thresholds and the report in the folder."""
    folder.write_manifest(config.resolved(), cast.described(), {"audit": {"key": plan.key}})
    (folder.path / "thresholds.yaml").unlink(missing_ok=True)

    async def work() -> None:
        async with cast:
            await cast.on_stage("judge")
            await run_audit(folder.labels, god, plan)

    wait_for(work())
    audit = read_audit(folder.labels, plan.key)
    if audit and (fitted := fit_thresholds(audit)):
        offer = Thresholds(judge=str(god.judge), labeller=god.key, thresholds=fitted)
        write_text(folder.path / "thresholds.yaml", dump_yaml(offer.model_dump()))
    return write_report(folder.path)


def draw_sheet(run: str | Path, sheet: str | Path, *, size: int = 200, seed: int = 0) -> int:
    """Write a random sample of the run's sentences as CSV, without the judge's labels. Returns its size."""
    if Path(sheet).exists():
        raise InputError(f"{sheet} exists and may hold someone's labels. Choose another name.")
    if size < 1:
        raise InputError(f"--size is {size}. Give at least 1.")
    return write_sheet(Path(sheet), *_crime_run(RunFolder.to_read(run)), Prompts(PROMPTS), size, seed)


def apply_sheets(run: str | Path, sheets: Sequence[str | Path]) -> Results:
    """Store these filled-in sheets, one a person, with the run, and add what they show to its report."""
    folder = RunFolder.to_read(run)
    plan, episodes = _crime_run(folder)
    paths = list(dict.fromkeys(map(Path, [sheets] if isinstance(sheets, str | Path) else sheets)))
    distinct = len({path.name for path in paths}) == len(paths)
    read = {path.name if distinct else str(path): read_sheet(path, plan, episodes) for path in paths}
    write_json(folder.sheets, read)
    return write_report(run)


def _crime_run(folder: RunFolder) -> tuple[CrimePlan, list[Played]]:
    if not (plan := read_plan(folder)):
        raise InputError(f"{folder.path}: sheets are for the crime suite, which this folder doesn't hold.")
    return plan, list(read_run(folder, plan))
