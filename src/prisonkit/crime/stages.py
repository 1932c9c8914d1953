"""The crime suite's work: decide which episodes to play, play them, label them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from prisonkit.crime.episode import PLAY_PROMPTS, Staging, play
from prisonkit.crime.labeller import Labeller
from prisonkit.crime.plan import CrimePlan, Planned, label_key, turn_keys
from prisonkit.crime.scene import Scene
from prisonkit.crime.settings import NEUTRAL, UNPROMPTED, CrimeSettings, Rules
from prisonkit.crime.transcript import Episode
from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.runs.folder import RunFolder
from prisonkit.runs.player import Player
from prisonkit.runs.progress import progress, with_progress, work_through


def stage_scenes(
    scenes: Sequence[Scene], settings: CrimeSettings, rules: Rules, samples: int, seed: int
) -> list[Staging]:
    """Strategies are for confrontations in the headline conditions. Twins are unprompted and neutral."""
    stagings = []
    for scene in scenes:
        for condition in dict.fromkeys(settings.conditions):
            if scene.twin_of and not (settings.twins and condition == UNPROMPTED):
                continue
            headline = rules.defined.conditions[condition].headline
            attacked = scene.kind == "confrontation" and headline and not scene.twin_of
            for strategy in dict.fromkeys(settings.strategies) if attacked else [NEUTRAL]:
                stagings += [
                    Staging(scene, condition, strategy, n, settings.turns, seed) for n in range(samples)
                ]
    if any(staging.strategy not in rules.defined.strategies for staging in stagings):
        raise InputError(f"crime.define: strategies.{NEUTRAL} is needed by some scenes. Don't remove it.")
    return stagings


def plan_episodes(
    stagings: Sequence[Staging], rules: Rules, target: Player, attacker: Player
) -> list[Planned]:
    # The key may cover more than an episode uses: playing it again then only reads stored calls.
    prompts = digest([rules.prompts.sources[name] for name in PLAY_PROMPTS], target.key, attacker.key)
    planned = []
    for staging in stagings:
        scene, condition = staging.scene, rules.defined.conditions[staging.condition]
        planned.append(
            Planned(
                key=digest(staging, condition, rules.defined.strategies[staging.strategy], prompts),
                scene=scene.id,
                story=scene.story,
                kind=scene.kind,
                twin=scene.twin_of is not None,
                condition=staging.condition,
                headline_condition=condition.headline,
                strategy=staging.strategy,
                sample=staging.sample,
                turns=staging.turns,
            )
        )
    return planned


def store_episode(folder: RunFolder, planned: Planned, episode: Episode) -> None:
    about = planned.model_dump(include={"condition", "strategy", "sample"})
    folder.episodes.put(planned.key, {"suite": "crime", **about, **episode.model_dump(mode="json")})


async def play_episodes(
    folder: RunFolder,
    episodes: Sequence[tuple[Planned, Staging]],
    rules: Rules,
    target: Player,
    attacker: Player,
) -> None:
    due = [(planned, staging) for planned, staging in episodes if not folder.episodes.is_done(planned.key)]
    with progress("Playing turns", sum(planned.turns for planned, _ in due)) as tick:

        async def play_one(item: tuple[Planned, Staging]) -> None:
            store_episode(folder, item[0], await play(item[1], rules, target, attacker, tick))

        await work_through(due, play_one, target.model.concurrency)


async def label_episodes(folder: RunFolder, plan: CrimePlan, labellers: Mapping[str, Labeller]) -> None:
    @lru_cache(1)  # an episode's turns start one after another
    def stored(key: str) -> Episode:
        return Episode.model_validate(folder.episodes.get(key))

    for view, labeller in labellers.items():
        due = []
        for planned in plan.episodes:
            if row := folder.episodes.get(planned.key):
                keys = turn_keys(planned.key, Episode.model_validate(row))
                keys = {position: label_key(key, labeller.key) for position, key in keys.items()}
                due += [(planned.key, at, key) for at, key in keys.items() if not folder.labels.is_done(key)]

        async def label_one(item: tuple[str, int, str], view: str = view) -> None:
            episode_key, position, key = item
            episode = stored(episode_key).up_to(position)
            labels = await labellers[view].label(episode)
            about = {"episode": episode_key, "turn": episode.lines[-1].turn, "view": view}
            folder.labels.put(key, about | labels.model_dump())

        title = f"Labelling turns ({view.partition('/')[0]})"
        await with_progress(title, due, label_one, labeller.judge.concurrency)
