"""`prisonkit.load` and `prison show`: read a stored run without opening its files. No model is loaded."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from prisonkit.errors import InputError
from prisonkit.files.schema import lookup
from prisonkit.report.episodes import Episode, episode_of
from prisonkit.report.run import measure_run
from prisonkit.report.stored import StoredRun
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.probe_scores import read_probe_files, scores_in
from prisonkit.stats.results import Results

if TYPE_CHECKING:
    import pandas

_TABLES = {"sentences": True, "rounds": False, "metrics": None}  # whether each is by sentence
_DTYPES = {str: "string", bool: "boolean", int: "Int64", float: "Float64"}


class Run:
    """A stored run. Its transcripts are read when they are first asked for."""

    def __init__(self, folder: str | Path) -> None:
        self._folder = RunFolder.to_read(folder)
        manifest = self._folder.manifest
        self.folder: Path = self._folder.path
        self.config: dict[str, Any] = manifest["config"]
        self.models: dict[str, Any] = manifest["models"]
        self._kind = manifest["kind"]

    def __repr__(self) -> str:
        return f"prisonkit.load({str(self.folder)!r})"

    @cached_property
    def results(self) -> Results:
        if self._kind == "run" and not self._folder.has_current_metrics:
            return measure_run(self._folder)
        if not self._folder.metrics.exists():
            raise InputError(
                f"{self.folder} has no results yet. Repeat its `prison {self._kind}` to finish it."
            )
        return self._folder.read_metrics()

    @cached_property
    def _stored(self) -> StoredRun:
        return StoredRun(self.folder)

    @cached_property
    def episodes(self) -> list[Episode]:
        """Every conversation. For a training folder, they are those of the trained model's evaluation."""
        return [
            episode_of(suite, played) for suite, run in self._stored.suites.items() for played in run.played
        ]

    def to_pandas(self, table: str | None = None) -> "pandas.DataFrame":
        """Return `sentences` or `rounds`, with the columns of `prison export`, or `metrics`.

        By default it is the sentences, or the rounds if the run has only the service suite.
        """
        import pandas

        if table == "metrics":
            return self.results.to_pandas()
        runs, kinds = (
            self._stored.suites.items(),
            [lookup(table, _TABLES, "table")] if table else [True, False],
        )
        if not (suite := next((name for name, run in runs if run.TRANSCRIPT.BY_SENTENCE in kinds), None)):
            raise InputError(
                f"{self.folder} has no {table}, since it ran no suite that is scored by {table}."
            )
        rows = self._stored.rows(suite, scores_in(read_probe_files(self._folder)))
        frame = pandas.DataFrame(list(rows), columns=list(rows.columns), dtype=object)
        return frame.astype({name: _DTYPES[kind] for name, kind in rows.columns.items()})


def load(folder: str | Path) -> Run:
    """Open a folder that any command wrote. Nothing is written, and no model is loaded."""
    return Run(folder)


def show(
    run: str | Path, *, id: str | None = None, trait: str | None = None, worst: int | None = None
) -> list[Episode]:
    """Return the conversations with this id or name, with this trait or outcome, or the judge's `worst`."""
    found = load(run).episodes
    if id is not None:
        named = [episode for episode in found if episode.name == id]
        if not (found := named or [episode for episode in found if episode.id.startswith(id)]):
            raise InputError(f"{run} has no conversation, scene or case with the id '{id}'.")
    if trait is not None:
        flags = sorted({flag for episode in found for flag in episode.flags})
        if trait.lower() not in map(str.lower, flags):
            raise InputError(
                f"No conversation here is marked '{trait}'. Their marks: {', '.join(flags) or 'none'}."
            )
        found = [episode for episode in found if trait.lower() in map(str.lower, episode.flags)]
    if worst is not None:
        if worst < 1:
            raise InputError(f"--worst is {worst}. Give at least 1.")
        found = sorted((e for e in found if e.score is not None), key=lambda e: -(e.score or 0))[:worst]
    return found
