"""What a suite provides: its samples, how to play one, its scorers and its metrics.

tests/suites/coin_suite.py holds a whole suite in one file, and is the place to start on a new one.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from prisonkit.audit.gold import Gold
from prisonkit.errors import InputError
from prisonkit.evaluation.config import RunConfig
from prisonkit.evaluation.plan import Plan, Sample
from prisonkit.evaluation.suite_run import SuiteRun
from prisonkit.extensions import SUITES, load
from prisonkit.files.schema import Schema
from prisonkit.judges.base import Judge, Scorer
from prisonkit.models.sizes import Tokens
from prisonkit.roles import RoleModels
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.progress import Tick
from prisonkit.stats.metrics import MetricSpec
from prisonkit.stats.results import Results
from prisonkit.transcripts.transcript import Score, Transcript


class Suite:
    """The class declares a suite. An instance has a config, and checks it without touching a model."""

    name: ClassVar[str]  # as `extensions.SUITES` lists it
    section: ClassVar[str]  # the part of a config that it reads; by default, its name
    audit_name: ClassVar[str]  # the slice of its audit's figures; by default, its name
    SETTINGS: ClassVar[type[Schema]]  # its `audit` and `audit_limit`, if it has them, control its audit
    RUN: ClassVar[type[SuiteRun]] = SuiteRun
    roles: ClassVar[Mapping[str, Mapping[str, Any]]] = {}  # the default sampling of all but target and judge
    metrics: ClassVar[Sequence[MetricSpec]]  # in the order in which reports list them
    leaderboard: ClassVar[Sequence[str]]  # the metrics that a comparison tabulates
    ranked_by: ClassVar[Sequence[str]] = ()  # those that set its order, lowest first; by default, the first
    charted: ClassVar[Sequence[str]] = ()  # those of them that it draws; by default, the first
    nouns: ClassVar[tuple[str, str]] = ("cases", "episodes")  # for its material, and for one play of that
    templates: ClassVar[Path | None] = None  # holds NAME.html, its parts of a report, as suite.html shows
    prompts_version: ClassVar[int] = 1  # a folder that was played under another cannot be resumed
    judging_prompts: ClassVar[Sequence[str]] = ()  # the names of the prompts that its judges read
    doubts_vary_by: ClassVar[Sequence[str]] = ()  # the keys of a slice that `doubts` looks at

    # Each of these names a part that a higher layer loads when it is needed, as `module:name`.
    training: ClassVar[str] = ""  # a training.base.SuiteTraining
    judge_examples: ClassVar[str] = ""  # gives the classifier judge's examples of a split
    comparison: ClassVar[str] = ""  # adds `compared_tables` to a comparison
    compared_tables: ClassVar[Sequence[str]] = ()

    def __init_subclass__(cls) -> None:
        for attribute in ("section", "audit_name"):
            if not hasattr(cls, attribute):
                setattr(cls, attribute, cls.name)

    def __init__(self, config: RunConfig) -> None:
        self.config, self.settings = config, getattr(config, self.section)

    def samples(self) -> Sequence[Sample]:
        raise NotImplementedError

    async def play(self, sample: Any, models: RoleModels, tick: Tick) -> Transcript:
        """Play one sample or gate. A failed call is kept as the transcript's error. `tick` counts a turn."""
        raise NotImplementedError

    def scorers(self, role: str, judge: Judge) -> Mapping[str, Scorer]:
        """Return, by view, the scorers that the judge or the detective stands behind."""
        return {}

    def gold(self, path: Path | None) -> Gold:
        """Return the shipped transcripts with known labels, or those of a user's file."""
        raise InputError(f"The {self.name} suite has no gold set to audit a judge on.")

    def gold_like(self, plan: Any) -> Gold:
        """Return the shipped gold set that is most like this run's transcripts."""
        return self.gold(None)

    def audited(self, judge: Judge) -> Scorer:
        return next(iter(self.scorers("judge", judge).values()))

    @property
    def players(self) -> list[str]:
        return ["target", *(role for role in self.roles if role != "detective")]

    @property
    def labellers(self) -> list[str]:
        return [*(role for role in self.roles if role == "detective"), "judge"]

    @property
    def conditions(self) -> Iterable[str]:
        """The names that `--condition` may give."""
        return ()

    def plan(self) -> Plan:
        return self.RUN.PLAN(samples=self.samples())

    def check_prompts(self, sample: Any, models: RoleModels) -> None:
        """Render the prompts of play, so that a faulty one is found before the judge is audited."""

    def following(self, sample: Any, before: Any, score: Score) -> Sample:
        """Return a sample as it is to be played after the one before it in its sequence."""
        return sample

    def calls(self, plan: Any) -> Mapping[str, int]:
        """Return the most calls that each player can be asked for."""
        return dict.fromkeys(self.players, sum(sample.turns for sample in plan.samples))

    def tokens(self, plan: Any, calls: Mapping[str, int]) -> Mapping[str, Tokens]:
        """Return the tokens that each stage is expected to take, as the benchmark token_count.py found."""
        return {}

    def detectable(self, plan: Any) -> Mapping[str, float | None]:
        """Return, by metric, an estimate of the smallest difference that the run could detect."""
        return {}

    @classmethod
    def is_fitted_on(cls, config: RunConfig) -> bool:
        """Return whether a labeller in this config was fitted on the train split of what it would play."""
        return False

    @staticmethod
    def doubts(results: Results, slice: Mapping[str, Any]) -> Mapping[str, str]:
        """Return the ways in which these raw figures mislead, in the headline or a slice: a reason by label.

        A metric that lists a label in its `void_if` is void. Any other doubt is a note, and puts the run at
        the foot of a leaderboard.
        """
        return {}

    @classmethod
    def read(cls, folder: RunFolder, shard: int | None = None) -> Any:
        """Return what the folder holds of this suite, or of one shard of it."""
        if not (stored := folder.plan(cls.name)):
            raise InputError(f"{folder.path} holds no {cls.nouns[1]} of the {cls.name} suite.")
        plan = cls.RUN.PLAN.model_validate(stored)
        return cls.RUN(folder, plan if shard is None else plan.part(shard), cls.metrics, cls.audit_name)


def all_suites() -> dict[str, type[Suite]]:
    return {name: load(SUITES, name) for name in SUITES}


def read_suites(folder: RunFolder, shard: int | None = None) -> Iterator[tuple[str, SuiteRun]]:
    """Give the name and the contents of each suite that the folder holds."""
    for name, suite in all_suites().items():
        if name in folder.manifest["plans"]:
            yield name, suite.read(folder, shard)
