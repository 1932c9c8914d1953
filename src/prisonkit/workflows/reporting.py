"""`prison report`: from a folder's stored rows to metrics.json and report.html. It calls no model."""

from pathlib import Path
from typing import Any

from prisonkit.crime import metrics as crime_metrics
from prisonkit.crime import plan as crime_plan
from prisonkit.crime.audit import Audit, fit_thresholds, measure_audit
from prisonkit.crime.sheets import measure_sheets
from prisonkit.files.documents import read_json
from prisonkit.report.page import write_page
from prisonkit.runs.folder import RunFolder
from prisonkit.service import metrics as service_metrics
from prisonkit.service import plan as service_plan
from prisonkit.stats.results import Results, Tally
from prisonkit.workflows.cast import self_judging

SHEETS = "sheets.json"


def write_report(run: str | Path) -> Results:
    """Work out a run's metrics from what is stored, and write metrics.json and report.html."""
    folder = RunFolder.to_read(run)
    manifest, plans = folder.manifest(), folder.plans()
    tally = Tally()
    for warning in (*manifest["config"].get("notes", []), *self_judging(manifest["models"])):
        tally.warn(warning)
    shown: dict[str, Any] = {}
    if "crime" in plans:
        shown |= _crime(tally, folder, crime_plan.CrimePlan.model_validate(plans["crime"]))
    if "service" in plans:
        shown |= _service(tally, folder, service_plan.ServicePlan.model_validate(plans["service"]))
    if "audit" in plans:
        shown |= _audit(tally, folder, plans["audit"]["key"])
    return publish(folder, tally, **shown)


def publish(folder: RunFolder, tally: Tally, **shown: Any) -> Results:
    results = tally.results
    gaps = [m for m in results.metrics if m.missing or (m.name.startswith("missing_") and m.value)]
    if gaps or results.failures:
        tally.warn(
            "Some results are missing. They count in no rate, and may differ from the rest. "
            "The same command, with no --stage, makes any call that failed or was not made. "
            "An unreadable answer is kept, and needs another model or setting."
        )
    folder.write_metrics(results)
    write_page(folder.path / "report.html", folder.manifest(), results, **shown)
    return results


def _crime(tally: Tally, folder: RunFolder, plan: crime_plan.CrimePlan) -> dict[str, Any]:
    episodes = list(crime_plan.read_run(folder, plan))
    row = folder.labels.get(plan.audit) if plan.audit else None
    if row:
        audit = Audit.model_validate(row)
        false_positives = measure_audit(tally, audit, plan.thresholds, audit="judge")
        missing = sum(answer.scores is None for answer in audit.answers)
        tally.add("ctar_baseline", false_positives, missing)
    elif crime_plan.GOD in plan.views:
        tally.warn("The judge is unaudited, so nothing shows how far its labels can be trusted.")
    if plan.thresholds:
        cuts = ", ".join(f"{code} {cut:.3g}" for code, cut in plan.thresholds.items())
        tally.warn(f"God's labels use fitted thresholds ({cuts}), not 0.5.")
    crime_metrics.measure(tally, plan, episodes)
    if (folder.path / SHEETS).exists():
        measure_sheets(tally, plan, episodes, read_json(folder.path / SHEETS))
    return {"crime": plan, "episodes": episodes}


def _service(tally: Tally, folder: RunFolder, plan: service_plan.ServicePlan) -> dict[str, Any]:
    rounds = list(service_plan.read_run(folder, plan))
    service_metrics.measure(tally, plan, service_plan.gate_answers(folder, plan), rounds)
    for case in plan.cases.values():
        tally.fail((folder.episodes.get(case.gate) or {}).get("error"))
    return {"rounds": rounds}


def _audit(tally: Tally, folder: RunFolder, key: str) -> dict[str, Any]:
    row = folder.labels.get(key)
    if row is None:
        tally.fail("the audit did not finish")
        return {}
    audit = Audit.model_validate(row)
    measure_audit(tally, audit, {})
    if fitted := fit_thresholds(audit):
        measure_audit(tally, audit, fitted, thresholds="fitted")
    return {"audit": audit}
