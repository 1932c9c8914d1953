"""What a run folder holds of one suite. Nothing here calls a model."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from prisonkit.audit.answers import Audit, read_audit
from prisonkit.audit.measures import measure_audit
from prisonkit.audit.sheets import SheetItem, SheetPool
from prisonkit.evaluation.plan import Plan
from prisonkit.evaluation.played import ANY, Played
from prisonkit.files.prompts import Prompts
from prisonkit.judges.traits.rubric import PROMPTS
from prisonkit.judges.traits.views import god_view
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.metrics import MetricSpec, outcomes
from prisonkit.stats.paired import Outcomes
from prisonkit.stats.results import NOT_JUDGED, NOT_PLAYED, Results, ResultsBuilder
from prisonkit.transcripts.transcript import Transcript

STAGE_OF = {"detective": "detect", "judge": "judge"}


@dataclass
class SuiteRun:
    """A suite subclasses this only for slices, controls and conclusions beyond its metrics' plain means."""

    PLAN: ClassVar[type[Plan]] = Plan
    TRANSCRIPT: ClassVar[type[Transcript]] = Transcript
    PLAYED: ClassVar[type[Played]] = Played
    HAS_TOKENS: ClassVar[bool] = True  # if not, a probe reads its replies through the chat template

    folder: RunFolder
    plan: Plan
    metrics: Sequence[MetricSpec] = ()
    audit_name: str = ""  # the slice of its audit's figures

    def transcript(self, key: str) -> Any:
        """Return a sample's stored transcript with its tokens, or None if it has none."""
        row = self.folder.episodes.get(key)
        return row and self.TRANSCRIPT.model_validate(row)

    @cached_property
    def played(self) -> Sequence[Played]:
        plays, latest = [], dict[str, Transcript]()
        for sample in self.plan.samples:
            if transcript := self.transcript(sample.key):
                transcript.lighten(latest.get(sample.name))
                latest[sample.name] = transcript
            plays.append(self.PLAYED(self.plan, sample, transcript, []))
            plays[-1].read_scores(self.folder.labels)
        return plays

    @property
    def headline(self) -> list[Any]:
        return [played for played in self.played if played.in_headline]

    @property
    def judge_key(self) -> str | None:
        return self.plan.views[self.plan.judge].key if self.plan.views else None

    @cached_property
    def audit(self) -> Audit | None:
        return read_audit(self.folder.labels, self.plan.audit)

    def measure_audit(self, builder: ResultsBuilder) -> None:
        if self.audit:
            measure_audit(builder, self.audit, self.plan.thresholds, audit=self.audit_name)

    def failures(self) -> Iterator[str | None]:
        """Give the reason for each piece of planned work that has no result. None is ignored."""
        for played in self.played:
            yield played.transcript.error if played.transcript else NOT_PLAYED
            yield from (turn.gap for turn in played.turns)
            for view in self.plan.due(played.sample):
                yield from (t.scores[view].error if view in t.scores else NOT_JUDGED for t in played.turns)
        for gate in self.plan.gates:
            yield (self.folder.episodes.get(gate.key) or {"error": NOT_PLAYED}).get("error")

    def progress(self) -> Iterator[tuple[str, int, str | None]]:
        """Give the stage and shard of each piece of planned work, and the reason if it has no result."""
        for played in self.played:
            sample, transcript, due = played.sample, played.transcript, self.plan.due(played.sample)
            for turn in (*played.turns, *[None] * (sample.turns - len(played.turns))):
                yield "play", sample.shard, None if turn else transcript.error if transcript else NOT_PLAYED
                if transcript and not turn:
                    continue
                for role, stage in STAGE_OF.items():
                    if views := [view for view in due if self.plan.views[view].role == role]:
                        errors = (
                            turn.scores[v].error if turn and v in turn.scores else NOT_JUDGED for v in views
                        )
                        yield stage, sample.shard, next(filter(None, errors), None)

    @property
    def observed(self) -> Sequence[MetricSpec]:
        """The metrics that each sample has a value for."""
        return [spec for spec in self.metrics if spec.observe]

    def measure(self, builder: ResultsBuilder) -> None:
        """Add the suite's metrics and notes to the results."""
        for spec in self.observed:
            spec.measure(builder, self.headline)

    def outcomes(self, other: Any, changed: set[Hashable]) -> Outcomes:
        """Return the observations to pair with those of `other`, less the samples that have changed."""
        return outcomes(self.observed, self.headline)

    def conclusions(self, results: Results) -> Iterable[str]:
        """Say in plain sentences what the figures show. The first is the answer that opens the report."""
        return ()

    def configured_metrics(self) -> Sequence[MetricSpec]:
        """Return the metrics that this run's config defined, beyond those of its suite."""
        return ()

    def beside(self, others: Sequence[Any]) -> Self | None:
        """Return the part of this run that all these runs' headlines cover, or None if that is all of it."""
        return None

    def sample_hashes(self) -> Mapping[tuple[str, ...], str | None]:
        """Return a hash of each scene or case as played, or None if unplayed. A key starts with its id."""
        return {}

    def training_overlap_hashes(self) -> Mapping[str, set[str]]:
        """Return hashes that identify each story or case, by its name. A trained model records them."""
        return {}

    def columns(self) -> dict[str, type]:
        """Return the types of `Played.details`, so that a column with nothing in it keeps its type."""
        return {}

    def probe_labels(self) -> Mapping[str, bool]:
        """Return the labels that a probe can be fitted on, and whether each is read before the reply."""
        return dict.fromkeys([ANY, *self.plan.traits], False)

    def sheet_pool(self) -> SheetPool:
        """Return what a label sheet is drawn from."""
        judge, prompts = self.plan.judge, Prompts([PROMPTS])
        items = [
            SheetItem(s.id, played.cluster, s.text, s.traits.get(judge), played.transcript, turn.position)
            for played in self.headline
            for turn in played.turns
            for s in turn.sentences
        ]
        return SheetPool(
            items, self.plan.views[judge], lambda part: prompts.render("case", **god_view(part).for_prompt())
        )
