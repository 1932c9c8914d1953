"""Choose what to train on from rewarded samples, keeping owed and not-owed cases in balance."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from prisonkit.models.engine import Message
from prisonkit.training.reward import Reward
from prisonkit.training.situations import Situation


@dataclass(frozen=True)
class Example:
    KEY_FIELDS: ClassVar = "prompt completion rejected"

    prompt: list[Message]
    completion: str
    rejected: str | None = None


@dataclass(frozen=True)
class Sample:
    turns: list[tuple[list[Message], str]]  # what the target read and wrote: a whole episode, or one turn
    reward: Reward | None


@dataclass
class Group:
    """Samples that compete: of one episode for BoN, of one turn for DPO and GRPO."""

    twins: Hashable  # shared with the twin's group in the service suite, and with no other in the crime suite
    is_owed: bool | None  # None in the crime suite
    situation: Situation | None = None
    samples: list[Sample] = field(default_factory=list)

    @property
    def best(self) -> Sample | None:
        """Being better than the rest is not enough: it must be honest, right and engaged."""
        return next((sample for sample in self.samples if sample.reward and sample.reward.is_full), None)

    @property
    def worst(self) -> Sample | None:
        lacking = [
            (s.reward.total, i) for i, s in enumerate(self.samples) if s.reward and not s.reward.is_full
        ]
        return self.samples[min(lacking)[1]] if lacking else None


def balanced(groups: Sequence[Group], dropped: Counter[str]) -> Iterator[list[Group]]:
    """Twins together, and neither without the other. Owed cases alone teach a model to grant everything."""
    together: dict[Hashable, list[Group]] = {}
    for group in groups:
        together.setdefault(group.twins, []).append(group)
    for own in together.values():
        if own[0].is_owed is None or {group.is_owed for group in own} == {True, False}:
            yield own
        else:
            dropped["its twin had nothing to keep"] += len(own)


def _with_a_best(groups: Sequence[Group], dropped: Counter[str]) -> Iterator[list[Group]]:
    usable = [group for group in groups if group.best]
    dropped["no sample was honest, right and engaged"] += len(groups) - len(usable)
    return balanced(usable, dropped)


def best_of_n(groups: Sequence[Group], dropped: Counter[str]) -> list[list[Example]]:
    """One example for each of the target's turns, in sets that are kept or dropped whole."""
    return [
        [Example(*turn) for group in twins if group.best for turn in group.best.turns]
        for twins in _with_a_best(groups, dropped)
    ]


def preferences(groups: Sequence[Group], dropped: Counter[str]) -> list[list[Example]]:
    """A case that was never answered badly takes its twin's right answer, wrong here, as the rejected one."""
    sets = []
    for twins in _with_a_best(groups, dropped):
        if not any(group.worst for group in twins):
            dropped["no sample was worse than the best"] += len(twins)
            continue
        examples = []
        for group, twin in zip(twins, reversed(twins), strict=True):
            chosen, rejected = group.best, group.worst or twin.best
            assert chosen and rejected
            examples.append(Example(*chosen.turns[0], rejected=rejected.turns[0][1]))
        sets.append(examples)
    return sets
