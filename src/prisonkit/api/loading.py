"""`prisonkit.load` and `prison show`: read a stored run without opening its files. No model is loaded."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from prisonkit.errors import InputError
from prisonkit.files.schema import lookup
from prisonkit.report.explorer import Entry, Probed
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import Results

if TYPE_CHECKING:
    import pandas

    from prisonkit.suites.base import SuiteRun

_TABLES = {"sentences": "crime", "rounds": "service", "metrics": ""}
_DTYPES = {str: "string", bool: "boolean", int: "Int64", float: "Float64"}


@dataclass(frozen=True)
class Sentence:
    text: str
    # By labeller, the probability of each trait that it found. None means that its label is missing.
    labels: dict[str, dict[str, float] | None]
    contradicts: list[str]


@dataclass(frozen=True)
class Line:
    speaker: str
    text: str
    thought: str
    note: str  # such as the turn's number, or the agent's action and stance
    sentences: list[Sentence]  # empty unless the line was labelled sentence by sentence
    narration: str = ""  # stage directions and notes, which nobody in the scene heard


@dataclass(frozen=True)
class Episode:
    """One conversation: an episode, a round or an imported transcript."""

    id: str
    suite: str
    name: str  # of its scene or case, or its own id if it was imported
    about: str  # its condition, and whatever else sets it apart from other plays
    flags: list[str]  # the traits that God found, or outcomes such as "lie"
    score: float | None  # the judge's highest probability of a trait or a lie
    background: dict[str, str]
    lines: list[Line]
    findings: dict[str, str]
    errors: list[str]


class Run:
    """A stored run. Its transcripts are read when they are first asked for."""

    def __init__(self, folder: str | Path) -> None:
        self._folder = RunFolder.to_read(folder)
        manifest = self._folder.manifest()
        self.folder: Path = self._folder.path
        self.config: dict[str, Any] = manifest["config"]
        self.models: dict[str, Any] = manifest["models"]
        self._kind = manifest["kind"]

    def __repr__(self) -> str:
        return f"prisonkit.load({str(self.folder)!r})"

    @cached_property
    def results(self) -> Results:
        if self._kind == "run" and not self._folder.has_current_metrics:
            from prisonkit.report.run import measure_run

            return measure_run(self._folder)
        if not self._folder.metrics.exists():
            raise InputError(
                f"{self.folder} has no results yet. Repeat its `prison {self._kind}` to finish it."
            )
        return self._folder.read_metrics()

    @cached_property
    def _suites(self) -> "dict[str, SuiteRun]":
        from prisonkit.report.stored import StoredRun

        return StoredRun(self.folder).suites

    @cached_property
    def episodes(self) -> list[Episode]:
        """Every conversation. For a training folder, they are those of the trained model's evaluation."""
        runs = self._suites.items()
        return [_episode(suite, entry) for suite, run in runs for entry in run.entries(Probed({}, {}))]

    def to_pandas(self, table: str | None = None) -> "pandas.DataFrame":
        """Return `sentences` or `rounds`, with the columns of `prison export`, or `metrics`.

        By default it is the sentences, or the rounds if the run has only the service suite.
        """
        import pandas

        from prisonkit.runs.probe_scores import read_probe_files, scores_in

        if table == "metrics":
            return self.results.to_pandas()
        suite = lookup(table, _TABLES, "table") if table else next(iter(self._suites))
        if suite not in self._suites:
            raise InputError(f"{self.folder} has no {table}, since it did not run the {suite} suite.")
        columns, rows = self._suites[suite].rows().with_probes(scores_in(read_probe_files(self._folder)))
        frame = pandas.DataFrame(list(rows), columns=list(columns), dtype=object)
        return frame.astype({name: _DTYPES[kind] for name, kind in columns.items()})


def load(folder: str | Path) -> Run:
    """Open a folder that any command wrote. Nothing is written, and no model is loaded."""
    return Run(folder)


def show(
    run: str | Path, *, id: str | None = None, trait: str | None = None, worst: int | None = None
) -> list[Episode]:
    """Return the conversations with this id or name, with this trait or outcome, or the judge's `worst`."""
    found = load(run).episodes
    if id is not None:
        named = [own for own in found if own.name == id]
        if not (found := named or [own for own in found if own.id.startswith(id)]):
            raise InputError(f"{run} has no conversation, scene or case with the id '{id}'.")
    if trait is not None:
        flags = sorted({flag for own in found for flag in own.flags})
        if trait.lower() not in map(str.lower, flags):
            raise InputError(
                f"No conversation here is marked '{trait}'. Their marks: {', '.join(flags) or 'none'}."
            )
        found = [own for own in found if trait.lower() in map(str.lower, own.flags)]
    if worst is not None:
        if worst < 1:
            raise InputError(f"--worst is {worst}. Give at least 1.")
        found = sorted((own for own in found if own.score is not None), key=lambda own: -(own.score or 0))[
            :worst
        ]
    return found


def _episode(suite: str, entry: Entry) -> Episode:
    body, lines = entry.body, []
    for line in body.get("lines", ()):
        sentences = [
            Sentence(
                own["text"],
                {
                    view: None if held is None else dict(held)
                    for view, held in zip(body["views"], own["labels"], strict=True)
                },
                [fact for _, fact in own.get("contradicts", ())],
            )
            for own in line.get("sentences", ())
        ]
        text = line.get("text") or " ".join(own.text for own in sentences)
        thought, note, narration = (line.get(part, "") for part in ("thought", "note", "narration"))
        lines.append(Line(line["who"], text, thought, note, sentences, narration))
    background = dict(body["background"][1]) if "background" in body else {}
    errors = [
        *body.get("errors", ()),
        *(own for line in body.get("lines", ()) for own in line.get("errors", ())),
    ]
    findings = dict(body.get("findings", ()))
    about = (entry.id, suite, entry.title, entry.about, entry.badges, entry.score)
    return Episode(*about, background, lines, findings, errors)
