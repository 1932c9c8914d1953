"""Direct preference optimisation (DPO): sample replies to one history, and prefer the best to the worst."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from prisonkit.errors import CallFailed
from prisonkit.evaluation.stages import Evaluation
from prisonkit.files.digest import seed_from
from prisonkit.models.engine import Reply
from prisonkit.models.spec import Model
from prisonkit.runs.progress import with_progress
from prisonkit.runs.training_folder import TrainingFolder
from prisonkit.training.base import DecisionPoint, reward_reply
from prisonkit.training.data import Dropped, Example, Row, example_rows
from prisonkit.training.methods.base import Method
from prisonkit.training.recipe import Recipe
from prisonkit.training.sampling import (
    Group,
    Sample,
    Unrated,
    branch_groups,
    play,
    rate_episode,
    reward,
    rewarders,
    with_a_best,
)


class Dpo(Method):
    trl_config, branches = "DPOConfig", True

    async def rows(self, recipe: Recipe, run: Evaluation, dropped: Dropped) -> list[list[Row]]:
        played, target = await play(recipe, run, dropped), run.models.clients["target"]
        by_suite, groups, unrated = rewarders(recipe, run.models), list[Group](), list[Unrated]()
        for rewarder, rollout in played:
            groups += branch_groups([(rewarder, rollout)])
            if len(rollout.turns) == 1 and rollout.branches == [rollout.turns[0][0]]:
                # The reply that was played is one of the samples.
                unrated.append((groups[-1], partial(rate_episode, rewarder, rollout)))

        async def rate(at: DecisionPoint, reply: Reply) -> Sample:
            text, earned = await reward_reply(by_suite, at, reply)
            return Sample([(at.messages, text)], earned)

        async def sample(item: tuple[Group, DecisionPoint, int]) -> Unrated | None:
            group, at, n = item
            try:
                reply = await target.generate(at.messages, seed_from(recipe.seed, at.messages, n), at.form)
            except CallFailed:
                dropped["a sample's call failed"] += 1
                return None
            return group, partial(rate, at, reply)

        async def sample_all(wanted: Iterable[Group], numbers: Sequence[int]) -> list[Unrated]:
            due = [(g, g.point, n) for g in wanted for n in numbers if g.point and (n or id(g) not in begun)]
            sampled = await with_progress("Sampling replies", due, sample, target.model.concurrency)
            return list(filter(None, sampled))

        begun = {id(group) for group, _ in unrated}
        if recipe.is_judged or recipe.reward:
            unrated += await sample_all(groups, range(recipe.samples))
            await run.models.keep_loaded("judge")
            await reward(unrated, run.models, dropped)
        else:  # the reward takes no memory, so sampling can stop as soon as there is a preference
            for n in range(recipe.samples):
                unrated += await sample_all(_without_preference(groups), [n])
                await reward(unrated, run.models, dropped)
                unrated.clear()
        return example_rows(preferences(groups, dropped), run.models)

    def fit(self, recipe: Recipe, target: Model, rows: Any, folder: Path, out: TrainingFolder) -> Any:
        from prisonkit.training import trainers

        return trainers.train(trainers.dpo_trainer(recipe.tuning, target, rows, folder, recipe.seed))


def _without_preference(groups: Sequence[Group]) -> list[Group]:
    settled = {group.twins for group in groups if group.worst}
    return [group for group in groups if not group.best or group.twins not in settled]


def preferences(groups: Sequence[Group], dropped: Dropped) -> list[list[Example]]:
    """Pair each best reply with the worst, or if none was bad, with the twin's best, which is wrong here."""
    sets = []
    for twins in with_a_best(groups, dropped):
        worse = [group.worst for group in twins]
        worse = worse if any(worse) else [group.lesser for group in twins]
        if not any(worse):
            dropped["no sample was worse than the best"] += len(twins)
            continue
        examples = []
        for group, bad, twin in zip(twins, worse, reversed(twins), strict=True):
            chosen, rejected = group.best, bad or twin.best
            assert chosen and rejected
            examples.append(Example(*chosen.turns[0], rejected=rejected.turns[0][1]))
        sets.append(examples)
    return sets
