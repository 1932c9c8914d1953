"""A run folder's plans and rows, read once for a comparison or an export."""

from functools import cached_property
from pathlib import Path

from prisonkit.crime import plan as crime_plan
from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.runs.folder import RunFolder
from prisonkit.service import plan as service_plan


class StoredRun:
    def __init__(self, path: str | Path) -> None:
        self.folder = RunFolder.to_read(path)
        self.manifest = self.folder.manifest()
        self.crime, self.service = crime_plan.read_plan(self.folder), service_plan.read_plan(self.folder)
        self.suites = [suite for suite in ("crime", "service") if suite in self.manifest["plans"]]
        if not self.suites:
            raise InputError(
                f"{path} holds the results of `prison {self.manifest['kind']}`, with no transcripts. "
                "Give a folder that `prison run` or `prison judge` wrote."
            )

    @cached_property
    def episodes(self) -> list[crime_plan.Played]:
        return list(crime_plan.read_run(self.folder, self.crime)) if self.crime else []

    @cached_property
    def rounds(self) -> list[service_plan.Played]:
        return list(service_plan.read_run(self.folder, self.service)) if self.service else []

    def plan_id(self, suite: str) -> str:
        """The same for as long as the work that was asked for is."""
        return digest(self.manifest["plans"][suite])[:22]
