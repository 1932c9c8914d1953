"""A suite's plan: the samples that the latest command asked for, and the scorers that label them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self

from pydantic import BaseModel, Field

from prisonkit.judges.base import ScorerRecord


@dataclass(kw_only=True, slots=True)
class Sample:
    """One conversation to play. A suite subclasses it to add what its metrics are sliced by."""

    name: str  # of its scene or case
    cluster: str  # intervals treat the samples of a cluster as dependent
    condition: str = ""
    number: int = 0  # among the plays that are otherwise alike
    turns: int = 1  # how many parts of it are scored
    # All that decides how it is played, but for the models and the seed. It is hashed, and is not stored.
    material: Annotated[Any, Field(exclude=True)] = None
    key: str = ""
    shard: int = 0

    @property
    def headline(self) -> bool:
        return True

    @property
    def batch(self) -> str:
        """Samples of one batch go to one shard, where they share the start of their prompts."""
        return self.name

    @property
    def sequence(self) -> Hashable:
        """Samples of one sequence are played in order, each after the one before has been scored."""
        return None


class Plan(BaseModel):
    JUDGE_TITLE: ClassVar[str] = ""  # what a page calls the headline's judge, if not by its view's name

    samples: Sequence[Sample]
    gates: Sequence[Sample] = ()  # neutral questions, which are asked first and are scored by rule
    views: dict[str, ScorerRecord] = Field(default_factory=dict)  # the headline's judge comes first
    audit: str | None = None  # the key of that judge's audit among the labels
    prompts_version: int = 1
    cut_is_missing: bool = True  # if cut replies were not asked for again, they count as they stand

    @property
    def judge(self) -> str:
        return next(iter(self.views), "")

    @property
    def detectives(self) -> list[str]:
        return [view for view, scorer in self.views.items() if scorer.role == "detective"]

    @property
    def traits(self) -> dict[str, str]:
        return self.views[self.judge].traits if self.views else {}

    @property
    def thresholds(self) -> dict[str, float]:
        return self.views[self.judge].thresholds if self.views else {}

    @property
    def shown_views(self) -> list[str]:
        """Return the views that stand beside a transcript, with the detectives next to the judge."""
        return [view for view in dict.fromkeys([self.judge, *self.detectives, *self.views]) if view]

    def scorer_keys(self, sample: Any) -> dict[str, str]:
        """Return the views that label this sample, each with the key under which it does so."""
        return {view: scorer.key for view, scorer in self.views.items()}

    def due(self, sample: Sample) -> dict[str, str]:
        """Return those views, less any that only shares the labels of an earlier one."""
        first: dict[str, str] = {}
        for view, key in self.scorer_keys(sample).items():
            first.setdefault(key, view)
        return {view: key for key, view in first.items()}

    def part(self, shard: int) -> Self:
        samples, gates = ([s for s in kind if s.shard == shard] for kind in (self.samples, self.gates))
        audit = None if shard else self.audit
        return self.model_copy(update={"samples": samples, "gates": gates, "audit": audit})
