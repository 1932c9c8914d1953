"""The folder of `prison train`, which holds three ordinary runs beside the adapter."""

from pathlib import Path

from prisonkit.runs.folder import RunFolder


class TrainingFolder(RunFolder):
    def __init__(self, path: Path, kind: str = "train") -> None:
        super().__init__(path, kind)
        self.samples, self.before, self.after = (
            RunFolder(path / name) for name in ("samples", "before", "after")
        )
        self.data, self.adapter, self.merged = path / "data", path / "adapter", path / "merged"
        self.steps = path / "steps"  # a run for each checkpoint that is kept, with its adapter
        self.finished = path / "finished.json"
        self.evaluated = (
            path / "evaluated"
        )  # it exists only once every step has run for the manifest's recipe

    @property
    def has_runs(self) -> bool:
        """Whether `before` and `after` hold the evaluation. With gold labels, nothing is played."""
        return not self.manifest["config"].get("data")

    def adapter_at(self, step: int) -> Path:
        return self.steps / str(step) / "adapter"
