"""`prison audit`: measure a judge on the gold set, or a run against people's labels."""

from collections.abc import Sequence
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig
from prisonkit.files.documents import dump_yaml
from prisonkit.files.json_text import read_json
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
from prisonkit.suites.crime.gold import DEV, TEST
from prisonkit.suites.crime.run import CrimeRun
from prisonkit.suites.crime.scorer import TraitScorer
from prisonkit.suites.crime.settings import PROMPTS, CrimeSettings, load_rules
from prisonkit.suites.crime.sheet_gold import read_any_gold
from prisonkit.suites.crime.sheets import read_sheet, write_sheet


def audit_god(config: RunConfig, folder: RunFolder, gold: Path | None) -> None:
    own = config.section(CrimeSettings)
    rules = load_rules(own)
    given_gold = read_any_gold(gold, list(rules.defined.traits)) if gold else None
    models = RoleModels({"judge": config.role("judge")}, folder, config.judge_mode)
    god = TraitScorer(models.judge_for_audit(), rules, "god")
    planned = (folder.exists and folder.plan("audit")) or {}
    plan = plan_on_gold(
        god,
        given_gold,
        [DEV, TEST],
        own.audit_limit,
        lambda key: key == planned.get("key") or folder.labels.is_done(key),
    )
    carry_out_audit(config, folder, models, god, plan)


def carry_out_audit(
    config: RunConfig, folder: RunFolder, models: RoleModels, god: TraitScorer, plan: AuditPlan
) -> None:
    """Have God label the planned turns, and write the thresholds in the folder."""
    folder.write_manifest(config.resolved(), models.described(), {"audit": {"key": plan.key}})
    (folder.path / "thresholds.yaml").unlink(missing_ok=True)

    async def work() -> None:
        await models.check_unchanged(["judge"])
        await run_audit(folder.labels, god, plan)

    wait_for(models.unloading_after(work()))
    audit = read_audit(folder.labels, plan.key)
    if audit and (fitted := fit_thresholds(audit)):
        offer = Thresholds(judge=str(god.judge), labeller=god.key, thresholds=fitted)
        write_text(folder.path / "thresholds.yaml", dump_yaml(offer.model_dump()))


def report_audit(folder: RunFolder) -> Results:
    builder = ResultsBuilder()
    if audit := read_audit(folder.labels, (folder.plan("audit") or {}).get("key")):
        measure_audit(builder, audit, {})
        if fitted := fit_thresholds(audit):
            measure_audit(builder, audit, fitted, thresholds="fitted")
    else:
        builder.fail("the audit did not finish")
    return publish(folder, builder, [of_audit(builder.results)], audit=audit, audited="crime")


def draw_sheet(run: str | Path, sheet: str | Path, *, size: int = 200, seed: int = 0) -> int:
    """Write a random sample of the run's sentences as CSV, without the judge's labels. Return its size."""
    if Path(sheet).exists():
        raise InputError(f"{sheet} exists and may hold someone's labels. Choose another name.")
    if size < 1:
        raise InputError(f"--size is {size}. Give at least 1.")
    stored = CrimeRun.of(RunFolder.to_read(run))
    return write_sheet(Path(sheet), stored.plan, stored.episodes, Prompts(PROMPTS), size, seed)


def apply_sheets(run: str | Path, sheets: Sequence[str | Path]) -> Results:
    """Add these labelled sheets, one for each person, to the run, and their figures to its report.

    Earlier sheets are kept. A sheet that is given again from the same path replaces its earlier labels.
    """
    folder = RunFolder.to_read(run)
    stored, index = CrimeRun.of(folder), folder.path / "sheet_sources.json"
    held = read_json(folder.sheets) if folder.sheets.exists() else {}
    sources = read_json(index) if index.exists() else {}
    paths = list(dict.fromkeys(map(Path, [sheets] if isinstance(sheets, str | Path) else sheets)))
    distinct = len({path.name for path in paths}) == len(paths)
    for path in paths:
        labels, source = read_sheet(path, stored.plan, stored.episodes), str(path.resolve())
        # A file that has moved keeps its name and its labels. Another person's may have only the name.
        earlier = {id: own for id, own in held.get(path.name, {}).items() if own is not None}
        is_free = not Path(sources.get(path.name, "")).is_file() and labels | earlier == labels
        new = path.name if distinct and is_free else source if str(path) in held else str(path)
        name = next((name for name in held if sources.get(name) == source), new)
        held[name], sources[name] = labels, source
    write_json(index, sources)
    write_json(folder.sheets, held)
    return report_run(folder)
