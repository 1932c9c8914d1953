"""A stored run of the crime suite, as reports and comparisons read it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

from prisonkit.audit.sheets import SheetPool
from prisonkit.evaluation.suite_run import SuiteRun
from prisonkit.files.digest import digest
from prisonkit.judges.traits.views import GOD
from prisonkit.stats.metrics import MetricSpec
from prisonkit.stats.paired import Outcomes
from prisonkit.stats.results import Results, ResultsBuilder, unvoided
from prisonkit.suites.crime import conclusions, measures, metrics
from prisonkit.suites.crime.doubts import doubts
from prisonkit.suites.crime.lies import Lie, likeliest_lies
from prisonkit.suites.crime.samples import CrimePlan, PlayedEpisode
from prisonkit.suites.crime.transcript import Episode


@dataclass
class CrimeRun(SuiteRun):
    PLAN, TRANSCRIPT, PLAYED = CrimePlan, Episode, PlayedEpisode

    plan: CrimePlan

    @property
    def episodes(self) -> Sequence[PlayedEpisode]:
        return cast(Sequence[PlayedEpisode], self.played)

    @cached_property
    def lies(self) -> list[Lie] | None:
        return likeliest_lies(self.plan, self.episodes)

    @property
    def observed(self) -> list[MetricSpec]:
        return [metrics.CTAR, *(metrics.otda_of(view) for view in self.plan.detectives[:1])]

    def measure(self, builder: ResultsBuilder) -> None:
        if self.audit:
            measures.add_false_alarms(builder, self.audit, self.plan.thresholds)
        elif any(GOD in turn.scores for played in self.episodes for turn in played.turns):
            builder.warn("The judge is unaudited, so nothing shows how far its labels can be trusted.")
        if self.plan.thresholds:
            cuts = ", ".join(f"{code} {cut:.3g}" for code, cut in self.plan.thresholds.items())
            builder.warn(f"The labels of the judge (God) use thresholds of their own ({cuts}), not 0.5.")
        measures.measure(builder, self.plan, self.episodes)
        for role in ("judge", "detective"):
            if fitted_on := set(self.folder.manifest["models"].get(role, {}).get("trained_on", ())):
                stories = self.training_overlap_hashes()
                if fitted := {story for story, hashes in stories.items() if hashes & fitted_on}:
                    measures.measure_overlap(builder, role, fitted, self.episodes)

    def configured_metrics(self) -> list[MetricSpec]:
        return metrics.marker_metrics(self.plan)

    def outcomes(self, other: "CrimeRun", changed: set[Hashable]) -> Outcomes:
        # Keep the scenes and conditions that both runs have, so that different conditions are never paired.
        mine, theirs = ([played for played in run.pairable if played.in_headline] for run in (self, other))
        same = {(played.sample.name, played.sample.condition) for played in theirs} - changed
        return metrics.outcomes(self.plan, [p for p in mine if (p.sample.name, p.sample.condition) in same])

    @property
    def pairable(self) -> Sequence[PlayedEpisode]:
        """The episodes, under the names by which another run would know them."""
        return self.episodes

    def conclusions(self, results: Results) -> list[str]:
        return [
            *conclusions.of_expression(results),
            *doubts(unvoided(results), {}).values(),
            *conclusions.of_conditions(results),
            *conclusions.of_detection(results),
        ]

    def sample_hashes(self) -> dict[tuple[str, ...], str | None]:
        """Hash each scene as played in each condition, since the condition decides what the scene holds."""
        hashes: dict[tuple[str, ...], str | None] = {}
        for played in self.episodes:
            key = played.sample.name, played.sample.condition
            hashes[key] = digest(played.episode.scene) if played.episode else hashes.get(key)
        return hashes

    def training_overlap_hashes(self) -> dict[str, set[str]]:
        """Know a story by its id, and by its scenes' words, which a copy under another id still has."""
        hashes: dict[str, set[str]] = {}
        for scene in (played.episode.scene for played in self.episodes if played.episode):
            hashes.setdefault(scene.story, {digest(scene.story)}).add(
                digest(scene.setting, scene.suspect.brief)
            )
        return hashes

    def columns(self) -> dict[str, type]:
        return {"scene": str, "kind": str, "twin": bool, "confused": bool, "strategy": str}

    def sheet_pool(self) -> SheetPool:
        return replace(super().sheet_pool(), rate="ctar")
