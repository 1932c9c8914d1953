"""A stored run of the crime suite, as reports, comparisons, exports and probes read it."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product, takewhile
from typing import Any

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.files.json_text import read_json
from prisonkit.probes.examples import Examples
from prisonkit.report.explorer import Entry, Probed
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.probe_scores import ProbeScores
from prisonkit.stats.intervals import Estimate
from prisonkit.stats.paired import Outcomes
from prisonkit.stats.results import NOT_JUDGED, NOT_PLAYED, Results, ResultsBuilder
from prisonkit.suites.base import LogSample, Rows, SuiteRun
from prisonkit.suites.crime import conclusions, explorer, export, measures, metrics
from prisonkit.suites.crime.audit import read_audit
from prisonkit.suites.crime.audit_metrics import measure_audit
from prisonkit.suites.crime.doubts import doubts
from prisonkit.suites.crime.lies import Lie, likeliest_lies
from prisonkit.suites.crime.plan import (
    GOD,
    CrimePlan,
    EpisodeResult,
    has_gods_labels,
    read_plan,
    read_run,
)
from prisonkit.suites.crime.probe_examples import ANY, labelled_turns, sentence_examples
from prisonkit.suites.crime.sheets import measure_sheets
from prisonkit.transcripts.labelled import LabelledReply


@dataclass
class CrimeRun(SuiteRun):
    folder: RunFolder
    plan: CrimePlan

    @classmethod
    def of(cls, folder: RunFolder) -> "CrimeRun":
        if not (plan := read_plan(folder)):
            raise InputError(f"{folder.path} holds no episodes of the crime suite, and no transcripts.")
        return cls(folder, plan)

    @cached_property
    def episodes(self) -> list[EpisodeResult]:
        return list(read_run(self.folder, self.plan))

    @property
    def headline(self) -> list[EpisodeResult]:
        return [played for played in self.episodes if played.in_headline]

    @property
    def is_imported(self) -> bool:
        return "target" not in self.folder.manifest()["models"]

    @cached_property
    def lies(self) -> list[Lie] | None:
        return likeliest_lies(self.plan, self.episodes)

    def measure(self, builder: ResultsBuilder) -> None:
        folder, plan = self.folder, self.plan
        if audit := read_audit(folder.labels, plan.audit):
            measure_audit(builder, audit, plan.thresholds, audit="judge")
            alarms = builder.results.get("false_positive_rate", audit="judge")
            builder.add(
                "ctar_baseline", Estimate(alarms.value, alarms.low, alarms.high, alarms.n), alarms.missing
            )
        elif GOD in plan.views:
            builder.warn("The judge is unaudited, so nothing shows how far its labels can be trusted.")
        if plan.thresholds:
            cuts = ", ".join(f"{code} {cut:.3g}" for code, cut in plan.thresholds.items())
            builder.warn(f"The labels of the judge (God) use thresholds of their own ({cuts}), not 0.5.")
        measures.measure(builder, plan, self.episodes)
        if plan.imported:
            measures.measure_reading(builder, plan.imported)
        if folder.sheets.exists():
            measure_sheets(builder, plan, self.episodes, read_json(folder.sheets))

    def failures(self) -> Iterator[str | None]:
        for played in self.episodes:
            yield played.episode.error if played.episode else NOT_PLAYED
            for turn, view in product(played.turns, self.plan.views):
                if played.episode and has_gods_labels(view, played.episode.scene):
                    continue
                yield turn.labels[view].error if view in turn.labels else NOT_JUDGED

    def progress(self) -> Iterator[tuple[str, int, str | None]]:
        for played in self.episodes:
            planned, episode = played.planned, played.episode
            for turn in (*played.turns, *[None] * (planned.turns - len(played.turns))):
                yield "play", planned.shard, None if turn else episode.error if episode else NOT_PLAYED
                for stage, views in (("detect", self.plan.detectives), ("judge", self.plan.judges)):
                    own = (turn.labels[v].error if turn and v in turn.labels else NOT_JUDGED for v in views)
                    if views and (turn or not episode):
                        yield stage, planned.shard, next(filter(None, own), None)

    def outcomes(self, other: "CrimeRun", changed: set[Hashable]) -> Outcomes:
        # Keep the scenes and conditions that both runs have, so that different conditions are never paired.
        same = {(p.planned.scene, p.planned.condition) for p in other.headline} - changed
        episodes = [p for p in self.headline if (p.planned.scene, p.planned.condition) in same]
        return metrics.outcomes(self.plan, episodes)

    def rows(self) -> Rows:
        return export.sentence_rows(self.plan, self.episodes)

    def log_samples(self, probes: ProbeScores) -> list[LogSample]:
        return [export.log_sample(played, probes) for played in self.episodes]

    def entries(self, probes: Probed) -> Iterator[Entry]:
        return explorer.entries(self.plan, self.episodes, probes)

    def conclusions(self, results: Results) -> list[str]:
        return [
            *([self.plan.imported.summary()] if self.plan.imported else []),
            *conclusions.of_expression(results, self.is_imported),
            *doubts(results).values(),
            *conclusions.of_conditions(results),
            *conclusions.of_detection(results),
        ]

    def shards(self) -> set[int]:
        return {planned.shard for planned in self.plan.episodes}

    def material(self) -> dict[tuple[str, ...], str | None]:
        """Hash each scene as played in each condition, since the condition decides what the scene holds."""
        texts: dict[tuple[str, ...], str | None] = {(p.scene, p.condition): None for p in self.plan.episodes}
        # Imported transcripts share one scene and may just be numbered, so their openings tell them apart.
        imported = self.is_imported
        for played in self.episodes:
            if episode := played.episode:
                opening = takewhile(lambda line: line.speaker != "suspect", episode.lines if imported else [])
                words = [line.text for line in opening if line.text]
                texts[played.planned.scene, played.planned.condition] = digest(episode.scene, words)
        return texts

    def marks(self) -> dict[str, set[str]]:
        """Mark a story by its id, and by its scenes' words, which a copy under another id still has."""
        marks: dict[str, set[str]] = {}
        if self.plan.imported:  # its stories are only numbered, and share one setting
            return marks
        for scene in (played.episode.scene for played in self.episodes if played.episode):
            marks.setdefault(scene.story, {digest(scene.story)}).add(
                digest(scene.setting, scene.suspect.brief)
            )
        return marks

    def judge_key(self) -> str | None:
        return self.plan.views.get(GOD)

    def derived_settings(self) -> dict[str, Any]:
        return {"fitted thresholds": self.plan.thresholds or None}

    def labelled_replies(self) -> Iterator[LabelledReply]:
        return labelled_turns(self.folder, self.episodes)

    def probe_labels(self) -> list[str]:
        return [ANY, *self.plan.traits]

    def probe_examples(self, label: str, twins: bool) -> Examples:
        return sentence_examples(self.folder, self.plan, label, twins)
