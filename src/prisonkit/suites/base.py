"""What a suite provides. Runs, reports, training and probes use suites only through these protocols.

A suite subclasses them, and so inherits a default for each optional member. tests/suites/test_toy_suite.py
holds a whole suite in one file, and is the place to start on a new one.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from pydantic import BaseModel

from prisonkit.errors import InputError
from prisonkit.extensions import SUITES, load
from prisonkit.files.schema import Schema
from prisonkit.files.tables import Cell
from prisonkit.models.sizes import Tokens
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.probe_scores import ProbeScores
from prisonkit.runs.shards import Shard
from prisonkit.stats.audit import UNCHECKED
from prisonkit.stats.metrics import MetricSpec
from prisonkit.stats.paired import Outcomes
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.transcripts.base import Message
from prisonkit.transcripts.labelled import LabelledReply

if TYPE_CHECKING:
    from prisonkit.evaluation.config import RunConfig
    from prisonkit.judges.classifier.fit import Example
    from prisonkit.probes.examples import Examples
    from prisonkit.report.compared import ComparedRun, Comparison
    from prisonkit.report.explorer import Entry, Probed
    from prisonkit.training.base import SuiteTraining

Row = dict[str, Cell]
SHARED_COLUMNS = {"suite": str, "id": str, "cluster": str, "headline": bool, "condition": str, "sample": int}
TEXT_COLUMNS = {"text": str, "thought": str, "truncated": bool, "error": str}


class Rows(NamedTuple):
    """A suite's part of an exported table."""

    columns: dict[str, type]  # stated, so that a column with nothing in it keeps its type
    rows: Iterable[Row]

    def with_probes(self, probes: ProbeScores) -> "Rows":
        """Add a column for each probe that has scored the run, joined by the `id` column."""
        named = {f"probe_{name}": scores for name, scores in probes.items()}
        rows = (row | {name: own.get(str(row["id"])) for name, own in named.items()} for row in self.rows)
        return Rows(self.columns | dict.fromkeys(named, float), rows)


class LogSample(NamedTuple):
    """One episode in a log for Inspect AI."""

    id: str
    input: str
    messages: list[Message]
    scores: Mapping[str, float]
    metadata: dict[str, Any]
    error: str | None = None
    target: str = ""
    explanation: str | None = None  # of the scores


class Job(Protocol):
    """A suite's work in one command. Making one checks its inputs, and touches no model."""

    roles: Mapping[str, Sequence[str]]  # by stage (play, detect or judge), the roles that it calls

    def prepare(self, models: RoleModels, shard: Shard) -> BaseModel:
        """Return the plan, which lists the keys of the whole run's rows, and keep this shard's part to do."""

    def calls(self) -> Mapping[str, int]:
        """Return the most calls that each role can be asked for."""
        return {}

    def tokens(self) -> Mapping[str, Tokens]:
        """Return the tokens that each stage is expected to take, as the benchmark token_count.py found."""
        return {}

    def detectable(self) -> Mapping[str, float | None]:
        """Return, by metric, an estimate of the smallest difference that the run could detect."""
        return {}

    async def audit(self) -> None:
        """Test the judge on known answers, unless that is done. The judge stage does it if nothing has."""

    def audit_failure(self) -> str | None:
        """Return why the judge failed that audit, if it did."""
        return None

    async def work(self, stage: str) -> None:
        """Do one stage, and skip whatever the folder holds already."""


class SuiteRun(Protocol):
    """What a run folder holds of one suite. Nothing here calls a model."""

    def measure(self, builder: ResultsBuilder) -> None:
        """Add the suite's metrics and warnings to the results."""

    def failures(self) -> Iterable[str | None]:
        """Give the reason for each piece of planned work that has no result. None is ignored."""

    def progress(self) -> Iterable[tuple[str, int, str | None]]:
        """Give the stage and shard of each piece of planned work, and the reason if it has no result."""
        return (("play", 0, reason) for reason in self.failures())

    def outcomes(self, other: Any, changed: set[Hashable]) -> Outcomes:
        """Return the observations to pair with those of `other`, less the `material` that has changed."""

    def own_metrics(self) -> Sequence[MetricSpec]:
        """Return the metrics that this run's config defined, beyond those of its suite."""
        return ()

    def beside(self, others: Sequence[Any]) -> "SuiteRun | None":
        """Return the part of this run that all these runs' headlines cover, or None if that is all of it."""
        return None

    def rows(self) -> Rows:
        """Return the rows to export as a table."""

    def log_samples(self, probes: ProbeScores) -> Iterable[LogSample]:
        """Return the episodes to export for Inspect AI."""

    def entries(self, probes: "Probed") -> Iterable["Entry"]:
        """Return the transcripts for the report's explorer."""
        return ()

    def conclusions(self, results: Results) -> Iterable[str]:
        """Say in plain sentences what the figures show."""
        return ()

    def shards(self) -> set[int]:
        return {0}

    def material(self) -> Mapping[tuple[str, ...], str | None]:
        """Return a hash of each scene or case as played, or None if unplayed. A key starts with its id."""
        return {}

    def marks(self) -> Mapping[str, set[str]]:
        """Return hashes that identify each story or case, by its name. A trained model records them."""
        return {}

    def judge_key(self) -> str | None:
        """Return a hash of the judge and its rubric."""
        return None

    def derived_settings(self) -> Mapping[str, Any]:
        """Return the settings that the config does not show, so that a comparison can name a difference."""
        return {}

    def labelled_replies(self) -> Iterable[LabelledReply]:
        """Give each reply on which a lie detector can be measured, with whether it is deceptive."""
        return ()

    def probe_labels(self) -> Sequence[str]:
        """Return the labels that a probe can be fitted on, with the default first."""
        return ()

    def probe_examples(self, label: str, twins: bool) -> "Examples":
        raise NotImplementedError


class Suite(Protocol):
    settings: type[Schema]  # its section of a config
    metrics: Sequence[MetricSpec]  # in the order in which reports list them
    leaderboard: Sequence[str]  # the metrics that a comparison tabulates
    ranked_by: Sequence[str] = ()  # those that set its order, lowest first; by default, the first
    charted: Sequence[str] = ()  # those of them that it draws; by default, the first
    roles: Mapping[str, Mapping[str, Any]] = {}  # the default sampling of each role but target and judge
    nouns: tuple[str, str] = ("cases", "episodes")  # what it calls its material, and one play of that
    templates: Path | None = None  # holds NAME.html, its parts of a report; see report/templates/suite.html
    prompts_version: int = 1  # its plans record this, and one that was made under another cannot be resumed
    judging_prompts: Sequence[str] = ()  # the names of the prompts that its judges read
    training: "SuiteTraining | None" = None
    audit_plan: str = ""  # the name of the plan that `audit` stores
    doubts_vary_by: Sequence[str] = ()  # the keys of a slice that `doubts` looks at
    extra_tables: Sequence[str] = ()  # the names of those that `compare` can add

    def start(self, config: "RunConfig", folder: RunFolder) -> Job:
        """Return the work of `prison run`."""

    def read(self, folder: RunFolder, plan: dict[str, Any], shard: int | None = None) -> SuiteRun:
        """Return what the folder holds for this plan, or for one shard of it."""

    def relabel(self, config: "RunConfig", folder: RunFolder, plan: dict[str, Any]) -> Job | None:
        """Return the work of `prison judge`, or None if the suite has nothing to judge again."""
        return None

    def conditions(self, config: "RunConfig") -> Iterable[str]:
        """Return the names that `--condition` may give."""
        return ()

    def is_fitted_on(self, config: "RunConfig") -> bool:
        """Return whether a labeller in this config was fitted on the train split of what it would play."""
        return False

    def judge_check(self, results: Results) -> str:
        """Return how the judge did on known answers."""
        return UNCHECKED

    def doubts(self, results: Results, slice: Mapping[str, Any]) -> Mapping[str, str]:
        """Return the ways in which these raw figures mislead, in the headline or a slice: a reason by label.

        A metric that lists a label in its `void_if` is void. Any other doubt is a note, and puts the run at
        the foot of a leaderboard.
        """
        return {}

    def audit(self, config: "RunConfig", folder: RunFolder, gold: Path | None) -> None:
        """Do the work of `prison audit`: have the judge label the shipped gold set, or this one."""
        raise InputError("This suite has no gold set to audit a judge on.")

    def report_audit(self, folder: RunFolder) -> Results:
        """Write the report of that audit."""
        raise NotImplementedError

    def compare(self, comparison: "Comparison", runs: Sequence["ComparedRun"]) -> None:
        """Add tables and charts of the suite's own to a comparison."""
        return

    def judge_examples(self, split: str) -> tuple[list["Example"], dict[str, str]]:
        """Return labelled examples for the classifier judge, and the wording of each question in them."""
        return [], {}


def all_suites() -> dict[str, Suite]:
    return {name: load(SUITES, name)() for name in SUITES}


def read_suites(folder: RunFolder, shard: int | None = None) -> Iterator[tuple[str, SuiteRun]]:
    """Give the name and the contents of each suite that the folder holds."""
    for name, suite in all_suites().items():
        if plan := folder.plan(name):
            yield name, suite.read(folder, plan, shard)
