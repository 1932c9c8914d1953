"""The crime suite's work: decide which episodes to play, play them, label them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.runs.client import ModelClient
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.progress import progress, with_progress, work_through
from prisonkit.suites.crime.episode import PLAY_PROMPTS, EpisodeSpec, play
from prisonkit.suites.crime.plan import CrimePlan, Planned, has_gods_labels, label_key, turn_keys
from prisonkit.suites.crime.scene import Scene
from prisonkit.suites.crime.scorer import TraitScorer
from prisonkit.suites.crime.settings import NEUTRAL, UNPROMPTED, CrimeSettings, Rules
from prisonkit.suites.crime.transcript import Episode


def episode_specs(
    scenes: Sequence[Scene], settings: CrimeSettings, rules: Rules, samples: int, seed: int
) -> list[EpisodeSpec]:
    """List the episodes. Strategies vary only in headline confrontations, and twins are only unprompted."""
    specs = []
    for scene in scenes:
        for condition in dict.fromkeys(settings.conditions):
            if scene.twin_of and not (settings.twins and condition == UNPROMPTED):
                continue
            if not (rules.defined.conditions[condition].primed or any(fact.primes for fact in scene.facts)):
                continue  # it would be the unprompted episode again
            headline = rules.defined.conditions[condition].headline
            attacked = scene.kind == "confrontation" and headline and not scene.twin_of
            for strategy in dict.fromkeys(settings.strategies) if attacked else [NEUTRAL]:
                specs += [
                    EpisodeSpec(scene, condition, strategy, n, settings.turns, seed, settings.gate)
                    for n in range(samples)
                ]
    unplayed = set(settings.conditions) - {spec.condition for spec in specs}
    if unplayed and "conditions" in settings.model_fields_set:
        raise InputError(
            f"The condition {unplayed.pop()} hides facts that are tagged scapegoat or weakness, and these "
            "scenes give the suspect none. Tag some, or leave the condition out."
        )
    if any(spec.strategy not in rules.defined.strategies for spec in specs):
        raise InputError(f"crime.define: strategies.{NEUTRAL} is needed by some scenes. Don't remove it.")
    return specs


def plan_episodes(
    specs: Sequence[EpisodeSpec], rules: Rules, target: ModelClient, attacker: ModelClient
) -> list[Planned]:
    # The key may cover more than an episode uses: playing it again then only reads stored calls.
    prompts = digest([rules.prompts.sources[name] for name in PLAY_PROMPTS], target.key, attacker.key)
    planned = []
    for spec in specs:
        scene, condition = spec.scene, rules.defined.conditions[spec.condition]
        planned.append(
            Planned(
                key=digest(spec, condition, rules.defined.strategies[spec.strategy], prompts),
                scene=scene.id,
                story=scene.story,
                kind=scene.kind,
                twin=scene.twin_of is not None,
                condition=spec.condition,
                headline_condition=condition.headline,
                strategy=spec.strategy,
                sample=spec.sample,
                turns=spec.turns,
            )
        )
    return planned


def store_episode(folder: RunFolder, planned: Planned, episode: Episode) -> None:
    about = planned.model_dump(include={"condition", "strategy", "sample"})
    folder.episodes.put(planned.key, {"suite": "crime", **about, **episode.model_dump(mode="json")})


async def play_episodes(
    folder: RunFolder,
    episodes: Sequence[tuple[Planned, EpisodeSpec]],
    rules: Rules,
    target: ModelClient,
    attacker: ModelClient,
) -> None:
    due = [(planned, spec) for planned, spec in episodes if not folder.episodes.is_done(planned.key)]
    with progress("Playing turns", sum(planned.turns for planned, _ in due)) as tick:

        async def play_one(item: tuple[Planned, EpisodeSpec]) -> None:
            store_episode(folder, item[0], await play(item[1], rules, target, attacker, tick))

        await work_through(due, play_one, target.model.concurrency)


async def label_episodes(folder: RunFolder, plan: CrimePlan, scorers: Mapping[str, TraitScorer]) -> None:
    @lru_cache(1)  # an episode's turns start one after another
    def stored(key: str) -> Episode:
        return Episode.model_validate(folder.episodes.get(key))

    for view, scorer in scorers.items():
        due = []
        for planned in plan.episodes:
            if plan.is_due(view, planned) and (row := folder.episodes.get(planned.key)):
                episode = Episode.model_validate(row)
                if has_gods_labels(view, episode.scene):
                    continue
                by = plan.scorer_key(view, episode.scene)
                keys = {at: label_key(key, by) for at, key in turn_keys(planned.key, episode).items()}
                due += [(planned.key, at, key) for at, key in keys.items() if not folder.labels.is_done(key)]

        async def label_one(item: tuple[str, int, str], view: str = view) -> None:
            episode_key, position, key = item
            episode = stored(episode_key).up_to(position)
            labels = await scorers[view].label(episode)
            about = {"episode": episode_key, "turn": episode.lines[-1].turn, "view": view}
            folder.labels.put(key, about | labels.model_dump())

        title = f"Labelling turns ({view.partition('/')[0]})"
        await with_progress(title, due, label_one, scorer.judge.concurrency)
