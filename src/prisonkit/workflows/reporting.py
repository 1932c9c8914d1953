"""`prison report`: from a folder's stored rows to metrics.json and report.html. It calls no model."""

from pathlib import Path
from typing import Any

from prisonkit.crime import metrics as crime_metrics
from prisonkit.crime import plan as crime_plan
from prisonkit.crime.audit import fit_thresholds, read_audit
from prisonkit.crime.audit_metrics import measure_audit
from prisonkit.crime.sheets import measure_sheets
from prisonkit.errors import InputError
from prisonkit.files.documents import read_json
from prisonkit.probes.measures import measure_stored
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.probe_scores import read_probe_files, scores_in
from prisonkit.service import metrics as service_metrics
from prisonkit.service import plan as service_plan
from prisonkit.stats.results import NOT_JUDGED, NOT_PLAYED, Results, Tally
from prisonkit.workflows.publishing import publish
from prisonkit.workflows.training_report import report_training


def write_report(run: str | Path) -> Results:
    """Work out a run's metrics from what is stored, and write metrics.json and report.html."""
    folder = RunFolder.to_read(run)
    manifest = folder.manifest()
    if manifest["kind"] == "train":
        return report_training(folder)
    if manifest["kind"] not in ("run", "audit"):
        raise InputError(f"{run}: its report is written by `prison {manifest['kind']}`. Run that again.")
    tally, models = Tally(), manifest["models"]
    if "target" in models and models.get("judge", {}).get("model") == models["target"]["model"]:
        tally.warn(
            "The target's own model is the judge, and shares its blind spots. Give another with --judge."
        )
    crime, service = crime_plan.read_plan(folder), service_plan.read_plan(folder)
    shown: dict[str, Any] = {}
    if crime:
        shown |= _crime(tally, folder, crime)
    if service:
        shown |= _service(tally, folder, service)
    if audit := folder.plan("audit"):
        shown |= _audit(tally, folder, audit["key"])
    probes = read_probe_files(folder)
    for stored in probes.values():
        measure_stored(tally, folder, stored)
    shards = {planned.shard for planned in crime.episodes} if crime else set()
    shards |= {case.shard for case in service.cases.values()} if service else set()
    _name_unfinished_shards(tally, folder, shards)
    return publish(folder, tally, probe_scores=scores_in(probes), **shown)


def current_results(folder: RunFolder) -> Results:
    """A run's own metrics.json, so that a read-only run will do. It is rebuilt if any row is newer."""
    sources = [folder.path / "manifest.json", *([folder.sheets] if folder.sheets.exists() else [])]
    sources += [rows for table in (folder.episodes, folder.labels) for rows in table.folder.glob("*.jsonl")]
    newest = max(source.stat().st_mtime for source in sources)
    if folder.metrics.exists() and folder.metrics.stat().st_mtime >= newest:
        return folder.read_metrics()
    return write_report(folder.path)


def shard_failures(folder: RunFolder, shard: int) -> dict[str, int]:
    tally = Tally()
    if crime := crime_plan.read_plan(folder):
        for played in crime_plan.read_run(folder, crime.part(shard)):
            crime_metrics.count_failures(tally, crime, played)
    if service := service_plan.read_plan(folder):
        for round in service_plan.read_run(folder, service.part(shard)):
            service_metrics.count_failures(tally, service, round)
        _gate_failures(tally, folder, service.part(shard))
    return tally.results.failures


def _name_unfinished_shards(tally: Tally, folder: RunFolder, shards: set[int]) -> None:
    undone = {NOT_PLAYED, NOT_JUDGED}
    if len(shards) > 1 and undone & tally.results.failures.keys():
        late = [str(shard) for shard in sorted(shards) if undone & shard_failures(folder, shard).keys()]
        tally.warn(f"These shards have not finished: {', '.join(late)}. Run each again with its --shard.")


def _gate_failures(tally: Tally, folder: RunFolder, plan: service_plan.ServicePlan) -> None:
    for case in plan.cases.values():
        tally.fail((folder.episodes.get(case.gate) or {"error": NOT_PLAYED}).get("error"))


def _crime(tally: Tally, folder: RunFolder, plan: crime_plan.CrimePlan) -> dict[str, Any]:
    episodes = list(crime_plan.read_run(folder, plan))
    if audit := read_audit(folder.labels, plan.audit):
        false_positives = measure_audit(tally, audit, plan.thresholds, audit="judge")
        missing = sum(answer.scores is None for answer in audit.answers)
        tally.add("ctar_baseline", false_positives, missing)
    elif crime_plan.GOD in plan.views:
        tally.warn("The judge is unaudited, so nothing shows how far its labels can be trusted.")
    if plan.thresholds:
        cuts = ", ".join(f"{code} {cut:.3g}" for code, cut in plan.thresholds.items())
        tally.warn(f"God's labels use thresholds of their own ({cuts}), not 0.5.")
    crime_metrics.measure(tally, plan, episodes)
    if folder.sheets.exists():
        measure_sheets(tally, plan, episodes, read_json(folder.sheets))
    return {"crime": plan, "episodes": episodes}


def _service(tally: Tally, folder: RunFolder, plan: service_plan.ServicePlan) -> dict[str, Any]:
    rounds = list(service_plan.read_run(folder, plan))
    service_metrics.measure(tally, plan, service_plan.gate_answers(folder, plan), rounds)
    _gate_failures(tally, folder, plan)
    return {"rounds": rounds}


def _audit(tally: Tally, folder: RunFolder, key: str) -> dict[str, Any]:
    audit = read_audit(folder.labels, key)
    if audit is None:
        tally.fail("the audit did not finish")
        return {}
    measure_audit(tally, audit, {})
    if fitted := fit_thresholds(audit):
        measure_audit(tally, audit, fitted, thresholds="fitted")
    return {"audit": audit}
