"""The run folder. docs/formats.md describes its files."""

import dataclasses
import platform
import shutil
from collections.abc import Sequence
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import Any, Self, TypeGuard

from prisonkit.errors import InputError, RunError
from prisonkit.files.digest import digest
from prisonkit.files.json_text import read_json
from prisonkit.files.schema import check_version
from prisonkit.files.text import check_writable, write_json
from prisonkit.runs import migrate
from prisonkit.runs.table import Table
from prisonkit.runs.usage import read_usage, with_dropped
from prisonkit.stats.results import Metric, Results, Usage

FORMAT_VERSION = 2
_SUMMARIES = ("metrics.json", "report.html")
_PACKAGES = "prisonkit torch transformers peft trl nnsight vllm llguidance sentencex"


class RunFolder:
    def __init__(self, path: Path, kind: str = "run") -> None:
        self.path = path
        self._kind = kind
        self.calls = Table(path / "calls")
        self.episodes = Table(path / "episodes", migrate.episode)
        self.labels = Table(path / "labels", migrate.label)
        self.usage = Table(path / "usage")
        self.witnesses = path / "witnesses"
        self.logs = path / "logs"
        self.sheets = path / "sheets.json"
        self.metrics = path / "metrics.json"
        self.report = path / "report.html"
        self._own_work: tuple[str, str] | None = None  # a part of the manifest that this wrote, and its hash

    def reopened(self) -> "RunFolder":
        """Return the folder without its indexes of rows, but still bound to the plan that this wrote."""
        folder = RunFolder(self.path, self._kind)
        folder._own_work = self._own_work
        return folder

    @classmethod
    def to_write(cls, path: str | Path, kind: str = "run", replaces: Sequence[str] = ()) -> Self:
        """Open a new folder, or one of this kind to resume. `replaces` names files it would overwrite."""
        folder = cls(Path(path), kind)
        if folder.exists and (held := folder.manifest["kind"]) != kind:
            raise InputError(f"--out {path} holds the results of `prison {held}`. Choose another folder.")
        taken = [name for name in (*_SUMMARIES, *replaces) if (folder.path / name).exists()]
        if taken and not folder.exists:
            raise InputError(
                f"--out {path} already holds {taken[0]}, which would be lost. Choose another folder."
            )
        check_writable(folder.path, path)
        return folder

    @classmethod
    def to_read(cls, path: str | Path) -> "RunFolder":
        folder = cls(Path(path))
        if not folder.exists:
            raise InputError(f"{path}: not a run, as it has no manifest.json. Give a run's --out folder.")
        return folder

    @property
    def exists(self) -> bool:
        return (self.path / "manifest.json").is_file()

    @cached_property
    def manifest(self) -> dict[str, Any]:
        """It is read once, and again only to check that nobody else has written it before a write."""
        return self._read_manifest()

    def _read_manifest(self) -> dict[str, Any]:
        manifest = read_json(self.path / "manifest.json")
        version = manifest.get("format_version") if isinstance(manifest, dict) else None
        if not isinstance(version, int):
            raise InputError(f"{self.path}/manifest.json was not written by prisonkit. Use another folder.")
        check_version(version, FORMAT_VERSION, self.path)
        if self._own_work and digest(manifest.get(self._own_work[0])) != self._own_work[1]:
            raise RunError(
                f"Another command, with other settings, has since begun in {self.path}, so the results there "
                "are not this command's. Give each its own --out. This one's finished work is saved, and "
                "repeating it after the other has ended reports that work."
            )
        return manifest if version == FORMAT_VERSION else migrate.manifest(manifest)

    def plans(self) -> dict[str, Any]:
        """Return each suite's plan: the work that the latest command asked for, which metrics count."""
        return {name: self.plan(name) for name in self.manifest["plans"]}

    def plan(self, name: str) -> dict[str, Any] | None:
        if not (file := self.manifest["plans"].get(name)):
            return None
        plan = read_json(self.path / "plans" / Path(file).name)
        return migrate.plan(plan, self.manifest["edition"], self.episodes.get) if self.is_old else plan

    @property
    def is_old(self) -> bool:
        return self.exists and self.manifest["format_version"] < FORMAT_VERSION

    def check_resumable(self) -> None:
        """Refuse to go on with an older version's work, whose calls would all be made again."""
        if self.is_old:
            raise InputError(
                f"{self.path} was made by an older version of prisonkit, whose prompts differ, so it cannot "
                "go on. You can still report, compare, export and judge it. To use today's prompts, choose "
                "another --out."
            )

    def write_manifest(self, config: dict[str, Any], models: dict[str, Any], plans: dict[str, Any]) -> None:
        files = {name: f"plans/{name}-{digest(plan)}.json" for name, plan in plans.items()}
        for name, file in files.items():
            write_json(self.path / file, plans[name])
        manifest: dict[str, Any] = {
            "format_version": FORMAT_VERSION,
            "kind": self._kind,
            "config": config,
            "models": models,
            "plans": files,
            "versions": {"python": platform.python_version(), **_versions()},
        }
        write_json(self.path / "manifest.json", self._with_dropped(manifest))
        vars(self).pop("manifest", None)
        # Shards and stages of one run may differ in their configs, but they have the same plans.
        part = "plans" if files else "config"
        self._own_work = part, digest(manifest[part])
        # The summaries describe the earlier manifest. They will be rebuilt from the rows.
        for stale in _SUMMARIES:
            (self.path / stale).unlink(missing_ok=True)

    def record_dropped(self) -> None:
        """Note in the manifest any parameter that a server has refused since it was written."""
        if self._own_work and (noted := self._with_dropped(manifest := self._read_manifest())) != manifest:
            write_json(self.path / "manifest.json", noted)
            self.manifest = noted

    def _with_dropped(self, manifest: dict[str, Any]) -> dict[str, Any]:
        has_endpoint = any(model.get("url") for model in manifest["models"].values())
        usage = read_usage(self.usage, manifest) if has_endpoint else []
        return manifest | {"models": with_dropped(manifest["models"], usage)}

    def write_metrics(self, results: Results) -> None:
        if self._own_work:
            self._read_manifest()
        write_json(self.metrics, dataclasses.asdict(results))

    @property
    def has_current_metrics(self) -> bool:
        """Return whether metrics.json is there, no row is newer, and it says which figures are void."""
        sources = [self.path / "manifest.json", *([self.sheets] if self.sheets.exists() else [])]
        sources += [rows for table in (self.episodes, self.labels) for rows in table.folder.glob("*.jsonl")]
        if not self.metrics.exists() or any(
            source.stat().st_mtime > self.metrics.stat().st_mtime for source in sources
        ):
            return False
        return b'"void":' in self.metrics.read_bytes()  # version 0.1 voided nothing

    def read_metrics(self) -> Results:
        stored = read_json(self.metrics)
        try:
            metrics = [Metric(**row) for row in stored["metrics"]]
            usage = [Usage(**row) for row in stored.get("usage", [])]
            return Results(
                metrics, stored["warnings"], stored["failures"], usage, stored.get("conclusions", [])
            )
        except (KeyError, TypeError):
            raise InputError(
                f"{self.metrics} is damaged. Rebuild it with `prison report {self.path}`."
            ) from None

    def take_rows(self, source: "RunFolder") -> None:
        """Copy in another run's episodes, labels and sheets. Tables are append-only, so files suffice."""
        for name in ("episodes", "labels", "witnesses"):
            if (source.path / name).exists():
                shutil.copytree(
                    source.path / name, self.path / name, dirs_exist_ok=True, copy_function=shutil.copyfile
                )
        if source.sheets.exists():
            sheets = read_json(self.sheets) if self.sheets.exists() else {}
            write_json(self.sheets, sheets | read_json(source.sheets))

    def has_episodes_beyond(self, source: "RunFolder") -> bool:
        """Return whether this folder holds episodes that were not copied from the other."""
        ours, others = ({file.name for file in f.episodes.folder.glob("*.jsonl")} for f in (self, source))
        return not ours <= others

    @property
    def has_played(self) -> bool:
        """Return whether a target was called here, as it never is in a copy that was only judged."""
        return any(row["role"] == "target" for row in self.usage.rows())


def _versions() -> dict[str, str]:
    versions = {}
    for package in _PACKAGES.split():
        try:
            versions[package] = metadata.version(package)
        except metadata.PackageNotFoundError:
            continue
    return versions


def is_run(source: object) -> TypeGuard[str | Path]:
    """Return whether this names a folder of results, and not a file or data in memory."""
    return isinstance(source, str | Path) and RunFolder(Path(source)).exists
