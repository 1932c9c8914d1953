"""A run folder's plans and rows, read once for a comparison or an export."""

from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.evaluation.suite import all_suites, read_suites
from prisonkit.files.digest import digest
from prisonkit.report.rows import Rows
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.probe_scores import ProbeScores
from prisonkit.runs.training_folder import TrainingFolder


class StoredRun:
    def __init__(self, path: str | Path) -> None:
        self.folder = RunFolder.to_read(path)
        if self.folder.manifest["kind"] == "train" and (trained := TrainingFolder(self.folder.path)).has_runs:
            self.folder = RunFolder.to_read(trained.after.path)  # the transcripts of the trained model
        self.manifest = self.folder.manifest
        self.suites = dict(read_suites(self.folder))
        if not self.suites:
            raise InputError(
                f"{path} holds the results of `prison {self.manifest['kind']}`, with no transcripts. "
                "Give a folder that `prison run` or `prison judge` wrote."
            )

    def rows(self, suite: str, probes: ProbeScores) -> Rows:
        return Rows(all_suites()[suite].section, self.suites[suite], probes)

    def plan_id(self, suite: str) -> str:
        """Return an id that changes only when other work is asked of the suite."""
        return digest(self.manifest["plans"][suite])[:22]
