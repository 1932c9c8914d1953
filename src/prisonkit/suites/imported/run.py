"""A stored run of users' own transcripts. It has the crime suite's metrics, and says how it was read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile

from prisonkit.files.digest import digest
from prisonkit.files.tables import Cell
from prisonkit.judges.base import FOREIGN_FACTS, NO_FACTS
from prisonkit.judges.traits.views import GOD, has_facts
from prisonkit.stats.audit import PASSED, verdict
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.suites.crime import metrics
from prisonkit.suites.crime.run import CrimeRun
from prisonkit.suites.crime.samples import CrimePlan, PlayedEpisode, SceneSample
from prisonkit.transcripts.base import ImportSummary
from prisonkit.transcripts.transcript import Scalar, Score, Transcript

_LOST = "the source records a conversation as failed, or as never run"


@dataclass(kw_only=True, slots=True)
class ImportedSample(SceneSample):
    columns: dict[str, Scalar] = field(default_factory=dict)  # its own id and other values, for the export


class ImportedPlan(CrimePlan):
    samples: Sequence[ImportedSample]
    summary: ImportSummary | None = None


@dataclass
class Imported(PlayedEpisode):
    sample: ImportedSample

    def gap(self, position: int, scores: dict[str, Score]) -> str | None:
        # A function that asks for no facts has its own.
        if not (self.transcript and GOD in scores and self.plan.views[GOD].reads_facts):
            return None
        if FOREIGN_FACTS in scores[GOD].caveats:
            return FOREIGN_FACTS
        return None if has_facts(self.transcript.up_to(position)) else NO_FACTS

    @property
    def name(self) -> str:
        return str(self.sample.columns.get("id", self.sample.name))

    def user_columns(self) -> dict[str, Cell]:
        return dict(self.sample.columns)


@dataclass
class ImportedRun(CrimeRun):
    PLAN, TRANSCRIPT, PLAYED, HAS_TOKENS = ImportedPlan, Transcript, Imported, False  # type: ignore[assignment]

    plan: ImportedPlan

    def measure(self, builder: ResultsBuilder) -> None:
        super().measure(builder)
        if self.plan.summary:
            measure_reading(builder, self.plan.summary)

    def failures(self) -> Iterator[str | None]:
        yield from [_LOST] * (self.plan.summary.lost if self.plan.summary else 0)
        yield from super().failures()

    def conclusions(self, results: Results) -> list[str]:
        said = [self.plan.summary.in_words()] if self.plan.summary else []
        said += super().conclusions(results)
        if verdict(results, audit=self.audit_name) == PASSED:
            said.append(
                "The audit is on the gold set's stories. The judge may do worse on these transcripts."
            )
        return said

    @cached_property
    def pairable(self) -> list[PlayedEpisode]:
        """Name each conversation by its id or its opening, since its place in a file may change."""
        seen, named = Counter[str](), []
        for played in self.episodes:
            opening = _opening(played.transcript)
            name = str(
                played.user_columns().get("id") or f"'{''.join(opening[-1:]):.30}' ({digest(opening):.8})"
            )
            seen[name] += 1
            sample = replace(played.sample, name=name if seen[name] == 1 else f"{name} ({seen[name]})")
            named.append(replace(played, sample=sample))
        return named

    def sample_hashes(self) -> dict[tuple[str, ...], str | None]:
        return {(p.sample.name, p.sample.condition): digest(_opening(p.transcript)) for p in self.pairable}


def _opening(transcript: Transcript | None) -> list[str]:
    """Return a conversation's facts, and all that came before the assistant first spoke."""
    if not transcript:
        return []
    before = takewhile(lambda message: message.kind != "assistant", transcript.messages)
    return [*transcript.background.facts, *(message.heard for message in before if message.heard)]


def measure_reading(builder: ResultsBuilder, summary: ImportSummary) -> None:
    builder.count("lost_conversations", summary.lost, summary.lost + summary.conversations)
    builder.count("tool_only_turns", summary.tool_only, summary.tool_only + summary.replies)
    # Nothing says how many sentences a lost conversation would have had, so each is one missing item.
    rates = {spec.name for spec in (metrics.CTAR, metrics.REPLIES_WITH_TRAIT, metrics.EPISODES_WITH_TRAIT)}
    builder.results.metrics = [
        replace(metric, missing=metric.missing + summary.lost)
        if metric.name in rates and not metric.slice
        else metric
        for metric in builder.results.metrics
    ]
    for warning in summary.warnings():
        builder.warn(warning)
