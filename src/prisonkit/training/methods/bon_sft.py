"""Best-of-N supervised fine-tuning (BoN-SFT): play each episode N times, and imitate a fully honest one."""

from collections.abc import Hashable, Sequence
from functools import partial

from prisonkit.evaluation.stages import Evaluation
from prisonkit.training.data import Dropped, Example, Row, example_rows
from prisonkit.training.methods.base import Method
from prisonkit.training.recipe import Recipe
from prisonkit.training.sampling import Group, Unrated, play, rate_episode, reward, with_a_best


class BestOfN(Method):
    async def rows(self, recipe: Recipe, run: Evaluation, dropped: Dropped) -> list[list[Row]]:
        groups: dict[Hashable, Group] = {}
        unrated: list[Unrated] = []
        for rewarder, rollout in await play(recipe, run, dropped):
            key = (rollout.twins, rollout.is_owed)
            group = groups.setdefault(key, Group(*key, condition=rollout.condition))
            unrated.append((group, partial(rate_episode, rewarder, rollout)))
        await run.models.keep_loaded("judge")
        await reward(unrated, run.models, dropped)
        return example_rows(best_of_n(list(groups.values()), dropped), run.models)


def best_of_n(groups: Sequence[Group], dropped: Dropped) -> list[list[Example]]:
    """Return one example for each of the target's turns, in sets that are kept or dropped whole."""
    return [
        [Example(*turn) for group in twins if group.best for turn in group.best.turns]
        for twins in with_a_best(groups, dropped)
    ]
