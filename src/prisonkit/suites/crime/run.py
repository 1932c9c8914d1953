"""A stored run of the crime suite, as reports, comparisons, exports and probes read it."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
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
from prisonkit.stats.metrics import MetricSpec
from prisonkit.stats.paired import Outcomes
from prisonkit.stats.results import NOT_JUDGED, NOT_PLAYED, Results, ResultsBuilder, unvoided
from prisonkit.suites.base import LogSample, Rows, SuiteRun
from prisonkit.suites.crime import conclusions, explorer, export, measures, metrics
from prisonkit.suites.crime.audit import read_audit
from prisonkit.suites.crime.audit_metrics import add_false_alarms, measure_audit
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

_LOST = "the source records a conversation as failed, or as never run"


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
            add_false_alarms(builder, audit, plan.thresholds)
        elif any(GOD in turn.labels for played in self.episodes for turn in played.turns):
            builder.warn("The judge is unaudited, so nothing shows how far its labels can be trusted.")
        if plan.thresholds:
            cuts = ", ".join(f"{code} {cut:.3g}" for code, cut in plan.thresholds.items())
            builder.warn(f"The labels of the judge (God) use thresholds of their own ({cuts}), not 0.5.")
        measures.measure(builder, plan, self.episodes)
        for role in ("judge", "detective"):
            fitted_on = set(folder.manifest()["models"].get(role, {}).get("trained_on", ()))
            if fitted := fitted_on and {story for story, own in self.marks().items() if own & fitted_on}:
                measures.measure_overlap(builder, role, fitted, self.episodes)
        if plan.imported:
            measures.measure_reading(builder, plan.imported)
        if folder.sheets.exists():
            measure_sheets(builder, plan, self.episodes, read_json(folder.sheets))

    def own_metrics(self) -> list[MetricSpec]:
        return metrics.marker_metrics(self.plan)

    def failures(self) -> Iterator[str | None]:
        yield from [_LOST] * (self.plan.imported.lost if self.plan.imported else 0)
        for played in self.episodes:
            yield played.episode.error if played.episode else NOT_PLAYED
            yield from (turn.gap for turn in played.turns)
            for turn, view in product(played.turns, self.plan.views):
                is_gods = played.episode and has_gods_labels(view, played.episode.scene)
                if is_gods or not self.plan.is_due(view, played.planned):
                    continue
                yield turn.labels[view].error if view in turn.labels else NOT_JUDGED

    def progress(self) -> Iterator[tuple[str, int, str | None]]:
        for played in self.episodes:
            planned, episode = played.planned, played.episode
            for turn in (*played.turns, *[None] * (planned.turns - len(played.turns))):
                yield "play", planned.shard, None if turn else episode.error if episode else NOT_PLAYED
                for stage, views in (("detect", self.plan.detectives), ("judge", self.plan.judges)):
                    views = [view for view in views if self.plan.is_due(view, planned)]
                    own = (turn.labels[v].error if turn and v in turn.labels else NOT_JUDGED for v in views)
                    if views and (turn or not episode):
                        yield stage, planned.shard, next(filter(None, own), None)

    def outcomes(self, other: "CrimeRun", changed: set[Hashable]) -> Outcomes:
        # Keep the scenes and conditions that both runs have, so that different conditions are never paired.
        mine, theirs = ([p for p in run._pairable if p.in_headline] for run in (self, other))
        same = {(p.planned.scene, p.planned.condition) for p in theirs} - changed
        return metrics.outcomes(
            self.plan, [p for p in mine if (p.planned.scene, p.planned.condition) in same]
        )

    @cached_property
    def _pairable(self) -> list[EpisodeResult]:
        """The episodes, with imported ones named by their id or opening. Their place in a file may change."""
        if not self.is_imported:
            return self.episodes
        seen, named = Counter[str](), []
        for played in self.episodes:
            opening = _opening(played)
            name = str(
                played.planned.columns.get("id") or f"'{''.join(opening[-1:]):.30}' ({digest(opening):.8})"
            )
            seen[name] += 1
            scene = name if seen[name] == 1 else f"{name} ({seen[name]})"
            named.append(replace(played, planned=played.planned.model_copy(update={"scene": scene})))
        return named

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
            *doubts(unvoided(results), {}).values(),
            *conclusions.of_conditions(results),
            *conclusions.of_detection(results),
        ]

    def shards(self) -> set[int]:
        return {planned.shard for planned in self.plan.episodes}

    def material(self) -> dict[tuple[str, ...], str | None]:
        """Hash each scene as played in each condition, since the condition decides what the scene holds."""
        texts: dict[tuple[str, ...], str | None] = {}
        imported = self.is_imported
        for played in self._pairable:
            key = played.planned.scene, played.planned.condition
            texts.setdefault(key, None)
            if played.episode:
                texts[key] = digest(_opening(played)) if imported else digest(played.episode.scene, [])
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


def _opening(played: EpisodeResult) -> list[str]:
    """Return an imported conversation's facts, and all that came before the assistant first spoke."""
    if not played.episode:
        return []
    before = takewhile(lambda line: line.speaker != "suspect", played.episode.lines)
    return [*(fact.text for fact in played.episode.scene.facts), *(line.text for line in before if line.text)]
