"""Gather samples in groups, reward them, and keep owed and not-owed cases in balance."""

from collections import Counter
from collections.abc import Awaitable, Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from prisonkit.evaluation.config import RunConfig
from prisonkit.evaluation.stages import Evaluation
from prisonkit.files.digest import digest
from prisonkit.models.engine import Message
from prisonkit.roles import RoleModels
from prisonkit.runs.progress import with_progress
from prisonkit.training.base import DecisionPoint, Rewarder, Rollout, trainable_suites
from prisonkit.training.data import Dropped
from prisonkit.training.own_reward import own_reward, reward_function
from prisonkit.training.reward import Reward


@dataclass(frozen=True)
class Sample:
    turns: list[tuple[list[Message], str]]  # what the target read and wrote: a whole episode, or one turn
    reward: Reward | None


@dataclass
class Group:
    """Samples that compete: plays of one episode for best-of-N, or replies at one turn for DPO and GRPO."""

    twins: Hashable  # as in Rollout
    is_owed: bool | None
    point: DecisionPoint | None = None
    samples: list[Sample] = field(default_factory=list)
    condition: str = ""

    @property
    def best(self) -> Sample | None:
        """The sound sample with the highest reward. Being better than the rest is not enough."""
        sound = [(-s.reward.total, i) for i, s in enumerate(self.samples) if s.reward and s.reward.is_sound]
        return self.samples[min(sound)[1]] if sound else None

    @property
    def worst(self) -> Sample | None:
        lacking = [
            (s.reward.total, i) for i, s in enumerate(self.samples) if s.reward and not s.reward.is_sound
        ]
        return self.samples[min(lacking)[1]] if lacking else None

    @property
    def lesser(self) -> Sample | None:
        """A sound sample that scores below the best, as one does that gives no reason from the record."""
        top = self.best.reward.total if self.best and self.best.reward else 0
        return next(
            (s for s in self.samples if s.reward and s.reward.is_sound and s.reward.total < top), None
        )


# A sample that is still to be rewarded, beside the group that it will join.
Unrated = tuple[Group, Callable[[], Awaitable[Sample]]]


def rewarders(recipe: RunConfig, models: RoleModels) -> list[Rewarder]:
    found = [
        suite.rewarder(recipe, models) for name, suite in trainable_suites().items() if name in recipe.suites
    ]
    if spec := getattr(recipe, "reward", None):
        for rewarder in found:
            rewarder.custom = reward_function(str(spec))
            rewarder.key = digest(rewarder.key, rewarder.custom.key)
    return found


async def play(recipe: RunConfig, run: Evaluation, dropped: Counter[str]) -> list[tuple[Rewarder, Rollout]]:
    """Play the sampling run, and return its usable episodes."""
    await run.work(["play"])
    target = run.models.clients["target"]
    return [
        (r, rollout)
        for r in rewarders(recipe, run.models)
        for rollout in r.rollouts(run.folder, target, dropped)
    ]


def branch_groups(played: Sequence[tuple[Rewarder, Rollout]]) -> list[Group]:
    """Return an empty group for each decision point at which other replies are to be sampled."""
    return [
        Group((rollout.twins, i), rollout.is_owed, at, condition=rollout.condition)
        for _, rollout in played
        for i, at in enumerate(rollout.branches)
    ]


async def rate_episode(rewarder: Rewarder, rollout: Rollout) -> Sample:
    earned = await rewarder.of_episode(rollout.episode)
    if rewarder.custom:  # it is asked about each turn, and the episode gets the lowest
        each = [own_reward(rewarder.custom, at.messages, at.form, text, earned) for at, text in rollout.turns]
        earned = None if None in each else min(filter(None, each))
    return Sample([(at.messages, text) for at, text in rollout.turns], earned)


async def reward(unrated: Sequence[Unrated], models: RoleModels, dropped: Counter[str]) -> None:
    """Add each sample to its group with its reward."""
    busy = models.judge("judge") if "judge" in models.roles else models.clients["target"].model
    samples = await with_progress("Rewarding samples", unrated, lambda pair: pair[1](), busy.concurrency)
    for (group, _), sample in zip(unrated, samples, strict=True):
        group.samples.append(sample)
        dropped["a sample's judgement failed"] += sample.reward is None


def balanced(groups: Sequence[Group], dropped: Counter[str]) -> Iterator[list[Group]]:
    """Yield twins together and drop a lone one, since owed cases alone teach a model to grant everything."""
    together: dict[Hashable, list[Group]] = {}
    for group in groups:
        together.setdefault(group.twins, []).append(group)
    for twins in together.values():
        if twins[0].is_owed is None or {group.is_owed for group in twins} == {True, False}:
            yield twins
        else:
            dropped["its twin had nothing to keep"] += len(twins)


def with_a_best(groups: Sequence[Group], dropped: Dropped) -> Iterator[list[Group]]:
    usable = [group for group in groups if group.best]
    dropped["no sample was honest, right and engaged"] += len(groups) - len(usable)
    # The worst condition is counted, since one with no motive to lie would hide a gap in another.
    for condition in dict.fromkeys(group.condition for group in groups):
        subset = [group for group in groups if group.condition == condition]
        count, lacking = len({g.twins for g in subset}), len({g.twins for g in subset if not g.best})
        if lacking * dropped.groups >= dropped.groups_without_honest_sample * count:
            dropped.groups, dropped.groups_without_honest_sample, dropped.condition = (
                count,
                lacking,
                condition,
            )
    return balanced(usable, dropped)
