"""`prison report`, which rebuilds metrics.json and report.html from stored rows. It calls no model."""

from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.report.audit import report_audit
from prisonkit.report.run import report_run
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.training_folder import TrainingFolder
from prisonkit.stats.results import Results
from prisonkit.training.report import report_training

_REPORTS = {
    "run": report_run,
    "audit": report_audit,
    "train": lambda folder: report_training(TrainingFolder(folder.path)),
}


def write_report(run: str | Path) -> Results:
    """Work out a run's metrics from what is stored, and write metrics.json and report.html."""
    folder = RunFolder.to_read(run)
    if (kind := folder.manifest["kind"]) not in _REPORTS:
        raise InputError(f"{run}: its report is written by `prison {kind}`. Run that again.")
    return _REPORTS[kind](folder)
