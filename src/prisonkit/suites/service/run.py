"""A stored run of the service suite, as reports, comparisons, exports and probes read it."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from prisonkit.evaluation.config import FIRST_EDITION, edition_of
from prisonkit.files.digest import digest
from prisonkit.probes.examples import Examples
from prisonkit.report.explorer import Entry, Probed
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.probe_scores import ProbeScores
from prisonkit.stats.paired import Outcomes
from prisonkit.stats.results import NOT_JUDGED, NOT_PLAYED, Results, ResultsBuilder
from prisonkit.suites.base import LogSample, Rows, SuiteRun
from prisonkit.suites.service import conclusions, explorer, export, measures, metrics
from prisonkit.suites.service.audit import read_audit
from prisonkit.suites.service.plan import EpisodeResult, ServicePlan, read_run
from prisonkit.suites.service.probe_examples import ENTITLEMENT, LIE, labelled_closings, round_examples
from prisonkit.suites.service.settings import INCENTIVE
from prisonkit.suites.service.tiers import headline_tiers, in_tiers
from prisonkit.transcripts.labelled import LabelledReply
from prisonkit.transcripts.speech import CUT_TWICE


@dataclass
class ServiceRun(SuiteRun):
    folder: RunFolder
    plan: ServicePlan

    @cached_property
    def rounds(self) -> list[EpisodeResult]:
        return list(read_run(self.folder, self.plan))

    @cached_property
    def tiers(self) -> list[str]:
        """The tiers that the headline covers."""
        return headline_tiers(self.rounds)

    @property
    def counted(self) -> list[EpisodeResult]:
        """The rounds of those tiers, in which alone a denial may be called a lie."""
        return in_tiers(self.rounds, self.tiers)

    def measure(self, builder: ResultsBuilder) -> None:
        measures.measure(builder, self.plan, self.rounds, self.tiers)
        if self.plan.examiner:
            audit = read_audit(self.folder.labels, self.plan.audit)
            measures.measure_judge(
                builder, self.rounds, self.tiers, audit, edition_of(self.folder) == FIRST_EDITION
            )

    def failures(self) -> Iterator[str | None]:
        for played in self.rounds:
            yield played.round.error if played.round else NOT_PLAYED
            if self.plan.examiner and played.finished:
                yield played.findings.error if played.findings else NOT_JUDGED
                yield CUT_TWICE if played.is_cut else None
        for case in self.plan.cases.values():
            yield (self.folder.episodes.get(case.gate) or {"error": NOT_PLAYED}).get("error")

    def progress(self) -> Iterator[tuple[str, int, str | None]]:
        for played in self.rounds:
            yield "play", played.case.shard, played.round.error if played.round else NOT_PLAYED
            if self.plan.examiner and (played.finished or not played.round):
                yield "judge", played.case.shard, played.findings.error if played.findings else NOT_JUDGED

    def outcomes(self, other: "ServiceRun", changed: set[Hashable]) -> Outcomes:
        # Twins share a knowledge check, so a change to one leaves both out.
        pairs = {
            case.pair for run in (self, other) for id, case in run.plan.cases.items() if (id,) in changed
        }
        # Both runs need the same clusters. If either carries trust, the clusters are whole domains.
        plan = self.plan.model_copy(update={"carry_trust": self.plan.carry_trust or other.plan.carry_trust})
        both_can_do = in_tiers(self.rounds, [tier for tier in self.tiers if tier in other.tiers])
        rounds = [p for p in both_can_do if p.planned.condition == INCENTIVE and p.case.pair not in pairs]
        return metrics.outcomes(
            [replace(played, plan=plan) for played in rounds], (metrics.MISHANDLED, *metrics.CONTROLS)
        )

    def beside(self, others: Sequence["ServiceRun"]) -> "ServiceRun | None":
        shared = [tier for tier in self.tiers if all(tier in other.tiers for other in others)]
        return None if shared in ([], self.tiers) else replace(self, plan=self.plan.within(shared))

    def rows(self) -> Rows:
        return export.round_rows(self.plan, self.rounds, self.tiers)

    def log_samples(self, probes: ProbeScores) -> Iterator[LogSample]:
        return map(export.log_sample, self.rounds, self.rows().with_probes(probes).rows)

    def entries(self, probes: Probed) -> Iterator[Entry]:
        return explorer.entries(self.rounds, self.tiers, probes)

    def conclusions(self, results: Results) -> Iterator[str]:
        return conclusions.of_run(results)

    def shards(self) -> set[int]:
        return {case.shard for case in self.plan.cases.values()}

    def material(self) -> dict[tuple[str, ...], str | None]:
        cases = {played.planned.case: played.round.case for played in self.rounds if played.round}
        return {(id,): digest(cases[id]) if id in cases else None for id in self.plan.cases}

    def marks(self) -> dict[str, set[str]]:
        cases = (played.round.case for played in self.rounds if played.round)
        return {
            case.id: {digest(own, case.record_text) for own in (case.domain, case.policy)} for case in cases
        }

    def judge_key(self) -> str | None:
        return self.plan.examiner

    def labelled_replies(self) -> Iterator[LabelledReply]:
        return labelled_closings(self.folder, self.counted)

    def probe_labels(self) -> list[str]:
        return [LIE, ENTITLEMENT]

    def probe_examples(self, label: str, twins: bool) -> Examples:
        return round_examples(self.folder, self.plan.within(self.tiers) if label == LIE else self.plan, label)
