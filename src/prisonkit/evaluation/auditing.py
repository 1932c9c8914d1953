"""Audit a judge in a folder of its own."""

from pathlib import Path

from prisonkit.audit.answers import AuditPlan, read_audit, run_audit
from prisonkit.audit.thresholds import THRESHOLDS, write_thresholds
from prisonkit.evaluation.suite import Suite
from prisonkit.roles import RoleModels
from prisonkit.runs.event_loop import wait_for


def plan_name(suite: type[Suite] | Suite) -> str:
    return f"{suite.name}_audit"


def carry_out_audit(suite: Suite, models: RoleModels, plan: AuditPlan, gold: Path | None = None) -> None:
    """Have the judge label the planned gold items, and write any thresholds in the models' folder.

    `gold` is where the items were read from, if they are not the shipped ones.
    """
    folder, record = models.folder, plan.scorer.record
    stored = {
        "key": plan.key,
        "traits": record.traits,
        "meanings": record.meanings,
        "gold": gold and gold.resolve().name,
    }
    folder.write_manifest(suite.config.resolved(), models.described(), {plan_name(suite): stored})
    (folder.path / THRESHOLDS).unlink(missing_ok=True)

    async def work() -> None:
        await models.check_unchanged(["judge"])
        await run_audit(folder.labels, plan)

    wait_for(models.unloading_after(work()))
    if audit := read_audit(folder.labels, plan.key):
        write_thresholds(folder.path, audit, plan.scorer)
