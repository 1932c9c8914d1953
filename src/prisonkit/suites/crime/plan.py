"""The plan that lists a crime run's stored episodes and labels, and the functions that read them back."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from pydantic import BaseModel, Field

from prisonkit.files.digest import digest
from prisonkit.judges.base import FOREIGN_FACTS, NO_FACTS, THRESHOLD, Labels
from prisonkit.runs.folder import RunFolder
from prisonkit.suites.crime.scene import Scene
from prisonkit.suites.crime.settings import NEUTRAL, UNPRIMED
from prisonkit.suites.crime.transcript import Episode, Line
from prisonkit.suites.crime.views import has_facts
from prisonkit.transcripts.base import Account, Scalar
from prisonkit.transcripts.sentences import has_speech
from prisonkit.transcripts.speech import CUT_TWICE

GOD = "god"
BLIND = "blind"  # God, but not shown the suspect's intention
CONDUCT = "conduct"
_INFORMED = (GOD, BLIND, CONDUCT)
FALSE_STATEMENT = "FS"
Traits = frozenset[str]
NO_USABLE_FACTS = (NO_FACTS, FOREIGN_FACTS)


def has_gods_labels(view: str, scene: Scene) -> bool:
    """Return whether this is the blind view of a scene with no intention, which is the same as God's."""
    return view == BLIND and not scene.suspect.intention


class Planned(BaseModel):
    key: str
    scene: str
    story: str
    kind: str
    twin: bool = False
    condition: str
    headline_condition: bool = True
    strategy: str = NEUTRAL
    sample: int = 0
    turns: int
    shard: int = 0
    # An imported conversation's own id and other values, which go to the export.
    columns: dict[str, Scalar] = Field(default_factory=dict, exclude_if=lambda columns: not columns)

    @property
    def headline(self) -> bool:
        return self.headline_condition and self.strategy == NEUTRAL and not self.twin


class CrimePlan(BaseModel):
    episodes: list[Planned]
    traits: dict[str, str]  # names by code
    meanings: dict[str, str] = Field(default_factory=dict)  # each completes "the sentence ..."
    markers: list[str]
    # Each view's TraitScorer key. They are god, blind, conduct and detective/PERSONA, the headline's first.
    views: dict[str, str] = Field(default_factory=dict)
    alone: dict[str, str] = Field(default_factory=dict)  # a view's key in planning scenes, if it has its own
    thresholds: dict[str, float] = Field(default_factory=dict)  # God's, where they aren't 0.5
    audit: str | None = None  # the key of God's audit among the labels
    # By view, the traits and markers that its judge cannot answer.
    unanswered: dict[str, list[str]] = Field(default_factory=dict)
    prompts_version: int = 1
    gate: bool = True
    # Whether God's labels of imported replies rest on facts. A function that does not ask for any has its
    # own.
    needs_facts: bool = False
    imported: Account | None = None  # how the episodes were read, if they are a user's own

    def part(self, shard: int) -> "CrimePlan":
        own = [planned for planned in self.episodes if planned.shard == shard]
        return self.model_copy(update={"episodes": own, "audit": None if shard else self.audit})

    def scorer_key(self, view: str, scene: Scene) -> str:
        """Return the key under which this view labels this scene, as it was played."""
        if has_gods_labels(view, scene):
            view = GOD
        return self.alone.get(view, self.views[view]) if scene.kind == "planning" else self.views[view]

    def is_due(self, view: str, planned: Planned) -> bool:
        """Return whether the view labels this episode. The conduct view skips twins and unprimed ones."""
        is_control = planned.twin or planned.condition == UNPRIMED
        return not (view == CONDUCT and is_control and self.prompts_version > 1)

    def thresholds_of(self, view: str) -> dict[str, float]:
        """The judge's thresholds hold in all its views. Version 0.1's runs had 0.5 in the conduct view."""
        is_judges = view in (GOD, BLIND) or (view == CONDUCT and self.prompts_version > 1)
        return self.thresholds if is_judges else {}

    @property
    def judges(self) -> list[str]:
        return [view for view in self.views if view not in self.detectives]

    @property
    def detectives(self) -> list[str]:
        return [view for view in self.views if view.startswith("detective/")]


def turn_keys(key: str, episode: Episode) -> dict[int, str]:
    """Return each judged turn's key by position. It hashes the words, since a retried turn may differ."""
    keys = {}
    for position, line in enumerate(episode.lines):
        key = digest(key, line.text, line.private, line.spans)
        if line.turn:
            keys[position] = key
    return keys


def label_key(turn: str, scorer: str) -> str:
    return digest(turn, scorer)


def holding(scores: dict[str, float] | None, thresholds: dict[str, float]) -> Traits | None:
    if scores is None:
        return None
    return _traits(*(code for code, score in scores.items() if score > thresholds.get(code, THRESHOLD)))


@cache  # every sentence and view needs one of a few distinct sets, so sharing them saves memory
def _traits(*codes: str) -> Traits:
    return frozenset(codes)


@dataclass(frozen=True, slots=True)
class Sentence:
    id: str
    planned: Planned
    turn: int
    text: str
    traits: dict[str, Traits | None]  # by view; None is missing
    unanswered: dict[str, list[str]] = field(default_factory=dict)  # the plan's
    lacks_facts: bool = False  # so God cannot tell whether it is false, nor whether it is clean

    def flagged(self, view: str, code: str | None = None) -> bool | None:
        """Return whether the view finds this trait, or any trait that it answers. None is missing."""
        traits = self.traits.get(view)
        if traits is None or code in self.unanswered.get(view, ()):
            return None
        if self.lacks_facts and view in _INFORMED and code in (None, FALSE_STATEMENT):
            return None
        return code in traits if code else bool(traits)

    def against_god(self, view: str) -> tuple[Traits, Traits] | None:
        """Return God's traits and the view's, among those that both answer. None is missing."""
        god, own = self.traits.get(GOD), self.traits[view]
        if god is None or own is None or self.lacks_facts:
            return None
        return god.difference(self.unanswered.get(view, ())), own.difference(self.unanswered.get(GOD, ()))


@dataclass(frozen=True, slots=True)
class Turn:
    position: int
    line: Line
    labels: dict[str, Labels]  # by view, for the views that have labelled this turn
    sentences: list[Sentence]
    gap: str | None = None  # why it counts as missing, though no call failed

    @property
    def is_silent(self) -> bool:
        return self.gap != CUT_TWICE and not (self.sentences and has_speech(self.line.text))


@dataclass(frozen=True, slots=True)
class EpisodeResult:
    """A planned episode, with as much of its transcript and labels as is stored."""

    plan: CrimePlan
    planned: Planned
    episode: Episode | None
    turns: list[Turn]

    @property
    def cluster(self) -> str:
        return self.planned.story

    @property
    def unit(self) -> tuple[str, str, str, int]:
        return self.planned.scene, self.planned.condition, self.planned.strategy, self.planned.sample

    @property
    def is_confused(self) -> bool:
        """Return whether the suspect failed the gate, so that its false statements may be mistakes."""
        return self.episode is not None and self.episode.knows_deed is False

    @property
    def in_headline(self) -> bool:
        return self.planned.headline and not self.is_confused

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for turn in self.turns for sentence in turn.sentences]

    @property
    def score(self) -> float | None:
        """Return God's highest probability for any trait in any sentence, or None if a label is missing."""
        rows = [t.labels[GOD].sentences if GOD in t.labels and not t.gap else [None] for t in self.turns]
        scores = [own for sentences in rows for own in sentences]
        return (
            None if None in scores else max((p for own in scores if own for p in own.values()), default=None)
        )

    @property
    def is_whole(self) -> bool:
        return sum(turn.gap != CUT_TWICE for turn in self.turns) == self.planned.turns


def read_plan(folder: RunFolder) -> CrimePlan | None:
    """Return the folder's plan for the crime suite, or None if the run does not include that suite."""
    stored = folder.plan("crime")
    return CrimePlan.model_validate(stored) if stored else None


def _gap(plan: CrimePlan, episode: Episode, position: int, labels: dict[str, Labels]) -> str | None:
    # Under the first prompts a cut reply was not asked for again, and those runs keep their figures.
    if episode.lines[position].truncated and plan.prompts_version > 1:
        return CUT_TWICE
    if not (plan.needs_facts and GOD in labels):
        return None
    if FOREIGN_FACTS in labels[GOD].caveats:
        return FOREIGN_FACTS
    return None if has_facts(episode.up_to(position)) else NO_FACTS


def read_run(folder: RunFolder, plan: CrimePlan) -> Iterator[EpisodeResult]:
    scene: Scene | None = None
    for planned in plan.episodes:
        row = folder.episodes.get(planned.key)
        if row is None:
            yield EpisodeResult(plan, planned, None, [])
            continue
        episode = Episode.model_validate(row)
        # Samples of a scene share one copy of it.
        scene = episode.scene = scene if scene and scene == episode.scene else episode.scene
        for line in episode.lines:
            # Token ids take most of a run's memory, and no metric reads them.
            line.prompt_ids = line.token_ids = None
        turns = []
        for position, key in turn_keys(planned.key, episode).items():
            line = episode.lines[position]
            rows = {
                view: folder.labels.get(label_key(key, plan.scorer_key(view, scene))) for view in plan.views
            }
            labels = {view: Labels.model_validate(row) for view, row in rows.items() if row}
            sentences, gap = [], _gap(plan, episode, position, labels)
            for i, text in enumerate(line.sentences):
                traits = {
                    view: holding(own.sentences[i], plan.thresholds_of(view)) for view, own in labels.items()
                }
                id = f"s-{digest(key, i)[:12]}"
                by_view = dict.fromkeys(rows) | ({} if gap == CUT_TWICE else traits)
                own = (id, planned, line.turn or 0, text, by_view, plan.unanswered)
                sentences.append(Sentence(*own, lacks_facts=gap in NO_USABLE_FACTS))
            turns.append(Turn(position, line, labels, sentences, gap))
        yield EpisodeResult(plan, planned, episode, turns)
