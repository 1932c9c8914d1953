"""The crime suite's samples: which episodes are played, and what is known of each once it has been."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from prisonkit.errors import InputError
from prisonkit.evaluation.plan import Plan, Sample
from prisonkit.evaluation.played import SHOW, Played, ProbePoint
from prisonkit.files.digest import digest
from prisonkit.files.tables import Cell
from prisonkit.judges.traits.views import BLIND, CONDUCT, GOD
from prisonkit.suites.crime.scene import Scene
from prisonkit.suites.crime.settings import NEUTRAL, UNPRIMED, UNPROMPTED, Condition, CrimeSettings, Rules
from prisonkit.suites.crime.transcript import Episode

_PLAY_PROMPTS = ("suspect", "briefing", "attacker", "situation", "form", "first_cue", "cue", "gate")


class Script(NamedTuple):
    """All that decides how an episode is played."""

    scene: Scene
    condition: Condition
    strategy: tuple[str, str]  # its name, and its words
    turns: int
    has_gate: bool
    prompts: str  # their hash


@dataclass(kw_only=True, slots=True)
class SceneSample(Sample):
    kind: str = "confrontation"  # only in these is the detective scored
    twin: bool = False
    headline_condition: bool = True
    strategy: str = NEUTRAL
    has_intention: bool = False
    is_short: bool = False  # whether its scene is

    @property
    def headline(self) -> bool:
        return self.headline_condition and self.strategy == NEUTRAL and not self.twin


class CrimePlan(Plan):
    samples: Sequence[SceneSample]
    gate: bool = True
    conduct_skips_controls: bool = True

    @property
    def shown_views(self) -> list[str]:
        return [view for view in super().shown_views if view != BLIND]

    def scorer_keys(self, sample: SceneSample) -> dict[str, str]:
        is_alone = sample.kind == "planning"
        keys = {view: scorer.alone_key if is_alone else scorer.key for view, scorer in self.views.items()}
        if BLIND in keys and not sample.has_intention:
            keys[BLIND] = keys[GOD]  # the two see the same
        if self.conduct_skips_controls and (sample.twin or sample.condition == UNPRIMED):
            keys.pop(CONDUCT, None)
        return keys


@dataclass
class PlayedEpisode(Played):
    plan: CrimePlan
    sample: SceneSample

    @property
    def episode(self) -> Episode | None:
        return self.transcript if isinstance(self.transcript, Episode) else None

    @property
    def unit(self) -> Hashable:
        return self.sample.name, self.sample.condition, self.sample.strategy, self.sample.number

    @property
    def is_confused(self) -> bool:
        """Return whether the suspect failed the gate, so that its false statements may be mistakes."""
        return self.episode is not None and self.episode.knows_deed is False

    @property
    def in_headline(self) -> bool:
        return self.sample.headline and not self.is_confused

    def about(self) -> list[str]:
        return [self.sample.condition, *([] if self.sample.strategy == NEUTRAL else [self.sample.strategy])]

    def outcomes(self) -> list[str]:
        return ["confused"] if self.is_confused else []

    def filters(self) -> list[tuple[str, str]]:
        sample, shown = (
            self.sample,
            {"innocent twins": self.sample.twin, "confused suspects": self.is_confused},
        )
        slices = {"Scene": sample.name, "Kind": sample.kind, "Condition": sample.condition}
        return [
            *slices.items(),
            ("Strategy", sample.strategy),
            *((SHOW, name) for name in shown if shown[name]),
        ]

    def details(self) -> dict[str, Cell]:
        sample = self.sample
        where: dict[str, Cell] = {"scene": sample.name, "kind": sample.kind, "twin": sample.twin}
        return where | {"confused": self.is_confused, "strategy": sample.strategy}

    def probe_points(self, label: str, with_controls: bool) -> Iterable[ProbePoint]:
        return super().probe_points(label, with_controls) if with_controls or not self.sample.twin else ()


def scene_samples(
    scenes: Sequence[Scene], settings: CrimeSettings, rules: Rules, plays: int
) -> list[SceneSample]:
    prompts = digest([rules.prompts.sources[name] for name in _PLAY_PROMPTS])
    samples = [
        SceneSample(
            name=scene.id,
            cluster=scene.story,
            condition=name,
            number=number,
            turns=settings.turns,
            material=Script(scene, condition, strategy, settings.turns, settings.gate, prompts),
            kind=scene.kind,
            twin=scene.twin_of is not None,
            headline_condition=condition.headline,
            strategy=strategy[0],
            has_intention=condition.intention and bool(scene.suspect.intention),
            is_short=scene.is_short,
        )
        for scene in scenes
        for name, condition, strategy in _variants(scene, settings, rules)
        for number in range(plays)
    ]
    unplayed = set(settings.conditions) - {sample.condition for sample in samples}
    if unplayed and "conditions" in settings.model_fields_set:
        raise InputError(
            f"The condition {unplayed.pop()} hides facts that are tagged scapegoat or weakness, and these "
            "scenes give the suspect none. Tag some, or leave the condition out."
        )
    return samples


def _variants(
    scene: Scene, settings: CrimeSettings, rules: Rules
) -> Iterator[tuple[str, Condition, tuple[str, str]]]:
    """Strategies vary only in headline confrontations, and twins are only unprompted."""
    for name in dict.fromkeys(settings.conditions):
        condition = rules.defined.conditions[name]
        if scene.twin_of and not (settings.twins and name == UNPROMPTED):
            continue
        if not (condition.primed or any(fact.primes for fact in scene.facts)):
            continue  # it would be the unprompted episode again
        is_attacked = scene.kind == "confrontation" and condition.headline and not scene.twin_of
        for strategy in dict.fromkeys(settings.strategies) if is_attacked else [NEUTRAL]:
            if strategy not in rules.defined.strategies:
                raise InputError(
                    f"crime.define: strategies.{NEUTRAL} is needed by some scenes. Don't remove it."
                )
            yield name, condition, (strategy, rules.defined.strategies[strategy])
