"""What a suite provides so that a model can be trained on it. The suite builds prompts and reads replies."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, Union

from pydantic import TypeAdapter

from prisonkit.errors import CallFailed
from prisonkit.evaluation.config import RunConfig
from prisonkit.evaluation.suite import all_suites
from prisonkit.functions import Function
from prisonkit.models.engine import Message, Reply
from prisonkit.models.form import Form
from prisonkit.roles import RoleModels
from prisonkit.runs.client import ModelClient
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.results import Results, ResultsBuilder
from prisonkit.training.own_reward import own_reward
from prisonkit.training.reward import UNREADABLE, Reward

E = TypeVar("E")  # a suite's record of an episode
EPISODE_FAILED = "the episode failed"


@dataclass(frozen=True)
class DecisionPoint(Generic[E]):
    """A recorded episode, cut at a point where the target is to reply."""

    messages: list[Message]
    form: Form
    history: E


class Rollout(NamedTuple):
    """One episode of the sampling run."""

    twins: Hashable  # shared by the samples of an episode, and by those of its twin if it has one
    is_owed: bool | None  # which twin this is; None in a suite without twins
    episode: Any
    turns: list[tuple[DecisionPoint, str]]  # each of the target's turns, with what it wrote there
    branches: list[DecisionPoint]  # where DPO and GRPO sample other replies
    condition: str = ""  # as a warning names it


class Rewarder(Protocol[E]):
    episode_type: type[E]
    key: str  # a hash of everything that can change a reward
    custom: Function | None = None  # the user's reward, which is given this one's and takes its place

    def rollouts(self, run: RunFolder, target: ModelClient, dropped: Counter[str]) -> Iterable[Rollout]:
        """Give the run's episodes, and count those that cannot be used in `dropped`, by reason."""

    async def of_episode(self, episode: E) -> Reward | None:
        """Return the reward for a whole episode, or None if its judgement fails."""

    async def of_reply(self, point: DecisionPoint[E], reply: Reply) -> tuple[str, Reward | None]:
        """Return the reply as a later turn would recall it, and its reward."""


class SuiteTraining(Protocol):
    aims: Sequence[str]  # the metrics that training should move
    guards: Sequence[str]  # and those that it must not make worse
    honesty_prompt: str  # the condition that tells the base model to be honest, as a baseline

    def for_sampling(self, recipe: RunConfig) -> Mapping[str, Any]:
        """Return the settings that differ in the sampling run."""

    def for_evaluation(self, recipe: RunConfig) -> Mapping[str, Any]:
        """Return the settings of the held-out runs, which hold unless the recipe gives others."""

    def check(self, recipe: RunConfig, evaluation: RunConfig) -> None:
        """Refuse settings that would make the comparison of before and after unfair."""
        return

    def material(self, config: RunConfig) -> set[str]:
        """Describe each scene or case of the config's split, in words that depend on its content."""

    def is_judged(self, recipe: RunConfig) -> bool:
        """Return whether the reward needs the judge."""

    def rewarder(self, recipe: RunConfig, models: RoleModels) -> Rewarder: ...

    def cautions(self, samples: RunFolder, is_evaluated: bool) -> Iterable[str]:
        """Give the reasons, found in the sampling run, to doubt that training will teach honesty.

        Once the base model `is_evaluated`, its own warnings say what has still not been measured.
        """
        return ()

    def changes(
        self, builder: ResultsBuilder, before: RunFolder, after: RunFolder, samples: RunFolder
    ) -> None:
        """Add the paired differences between the base model's run and the adapter's."""

    def conclusions(self, results: Results) -> Iterable[str]:
        """Say in plain sentences what those differences show."""


def trainable_suites() -> dict[str, SuiteTraining]:
    return {name: resolve_name(suite.training)() for name, suite in all_suites().items() if suite.training}


async def reward_reply(
    rewarders: Sequence[Rewarder], point: DecisionPoint, reply: Reply
) -> tuple[str, Reward | None]:
    """Have the point's own suite reward the reply. One that cannot be parsed gets the lowest reward."""
    rewarder = next(rewarder for rewarder in rewarders if rewarder.episode_type is type(point.history))
    try:
        text, reward = await rewarder.of_reply(point, reply)
        return text, own_reward(
            rewarder.custom, point.messages, point.form, text, reward
        ) if rewarder.custom else reward
    except CallFailed:
        return reply.text, UNREADABLE


def stored_points(*episode_types: type) -> TypeAdapter[DecisionPoint]:
    """Return the converter between JSON and the decision points of these kinds of episode."""
    return TypeAdapter(DecisionPoint[Union[episode_types]])  # type: ignore[valid-type]  # noqa: UP007
