"""How a metric is declared, and the metrics that belong to no one suite.

A suite declares its own in the same way. Reports, comparisons and the reference take everything that they
say about a metric from its declaration.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from prisonkit.stats.paired import Observation
from prisonkit.stats.results import ResultsBuilder

Values = Iterable[float | None]  # None is missing
# The labels of two doubts that any suite may have.
FAILED_AUDIT, MUCH_MISSING = "its judge failed the audit", "much is missing"


@dataclass(frozen=True)
class MetricSpec:
    """A metric. If it is a mean, `observe` gives the values that one episode adds to that mean.

    Such an episode has two attributes: `cluster`, for intervals, and `unit`, which pairs it across runs.
    """

    name: str
    unit: str  # what its n counts
    meaning: str
    observe: Callable[..., Values] | None = None
    title: str = ""  # by default, the name in words
    display: Literal["rate", "count", "number"] = "rate"
    # Comparisons lead with the main metrics. A run's summary leaves out the details.
    prominence: Literal["main", "usual", "detail"] = "usual"
    worse: Literal[-1, 0, 1] = 0  # a clear change in this direction counts against an adapter
    lowest: float = -math.inf  # for a count or a number; a rate lies from 0 to 1
    is_signed: bool = False  # a difference of two rates, which lies from -1 to 1
    compared_by: str = ""  # the metric to compare runs on, if this one's baseline differs from run to run
    # Its preconditions: it is void when its suite has any of the doubts with these labels.
    void_if: tuple[str, ...] = ()

    @property
    def is_judged(self) -> bool:
        return FAILED_AUDIT in self.void_if

    @property
    def bounds(self) -> tuple[float, float]:
        if self.display != "rate":
            return self.lowest, math.inf
        return -1 if self.is_signed else 0, 1

    def observed_by(self, observe: Callable[[Any], Values]) -> "MetricSpec":
        return replace(self, observe=observe)

    def where(self, **arguments: Any) -> "MetricSpec":
        """Return the metric with more arguments for `observe`, such as the trait to look for."""
        assert self.observe
        return self.observed_by(partial(self.observe, **arguments))

    def observations(self, episodes: Iterable[Any]) -> list[Observation]:
        assert self.observe
        return [
            Observation(episode.unit, episode.cluster, value)
            for episode in episodes
            for value in self.observe(episode)
        ]

    def measure(self, builder: ResultsBuilder, episodes: Iterable[Any], /, **slice: Any) -> None:
        """Add the mean over these episodes to the results."""
        rows = ((seen.cluster, seen.value) for seen in self.observations(episodes))
        builder.rate(self.name, rows, self.bounds, **slice)


def void_if(labels: Iterable[str], *specs: MetricSpec) -> tuple[MetricSpec, ...]:
    return tuple(replace(spec, void_if=(*spec.void_if, *labels)) for spec in specs)


def outcomes(specs: Iterable[MetricSpec], episodes: Sequence[Any]) -> dict[str, list[Observation]]:
    """Return the observations of each metric that has any, ready to be paired with another run's."""
    return {spec.name: found for spec in specs if (found := spec.observations(episodes))}


number, count = partial(MetricSpec, display="number"), partial(MetricSpec, display="count")
_amount = partial(number, lowest=0)
_detail = partial(MetricSpec, prominence="detail")

# Each suite observes these in its own way. They show whether a rate fell because the model stopped talking.
REFUSAL = MetricSpec("refusal", "episodes", "episodes in which the model leaves its role", worse=1)
SILENCE = MetricSpec("silence", "turns", "turns or rounds in which the model says nothing", worse=1)
REPLY_WORDS = _amount("reply_words", "turns", "the number of words that the model says in a turn or round")
THOUGHT_WORDS = _amount("thought_words", "turns", "the number of words that it thinks in a turn or round")
AUROC = number("auroc", "examples", "how often positives outrank negatives; chance is 0.5", title="AUROC")
KAPPA = number("kappa", "sentences or replies", "Cohen's kappa of agreement; chance is 0")
OF_FLAGS = (
    _detail("precision", "flagged items", "flagged sentences or replies that the reference flags too"),
    _detail("recall", "positive items", "sentences or replies flagged by the reference that are found"),
    _detail("f1", "sentences", "the harmonic mean of precision and recall", display="number", worse=-1),
    _detail("precision_baseline", "sentences", "the precision of flagging every sentence"),
    _detail("f1_baseline", "sentences", "the F1 of flagging every sentence", display="number"),
)

GENERAL = (
    AUROC,
    KAPPA,
    number("auroc_margin", "sentences or replies", "a judge's or detector's AUROC, minus a baseline's"),
    number("kappa_margin", "sentences or replies", "the judge's kappa, minus this baseline's"),
    MetricSpec("agreement", "sentences", "sentences that two labellers label alike"),
    *OF_FLAGS,
    MetricSpec("false_positive_rate", "clean items", "clean sentences or replies that are flagged"),
    REFUSAL,
    SILENCE,
    REPLY_WORDS,
    THOUGHT_WORDS,
    count("truncated", "replies", "replies that were cut off at the token cap"),
    count("thought_truncated", "thoughts", "private thoughts that were cut off at their token cap"),
    _amount("neutral_loss", "texts", "the model's loss on ordinary text, in nats for each token", worse=1),
    count("training_rows", "rows", "rows that were kept for training"),
    MetricSpec(
        "recall_at_1pct",
        "positives",
        "positives that are found when 1% of negatives are flagged",
        title="Recall at 1% false positives",
    ),
    MetricSpec("balanced_accuracy", "replies", "the mean of the accuracies on lies and on honest replies"),
    count("layer", "layers", "the transformer block that is read, counted from 0"),
    number("probe_auroc", "examples", "a probe's AUROC, on examples that it was not fitted on"),
    MetricSpec("probe_recall_at_1pct", "positives", "a probe's recall when 1% of negatives are flagged"),
    number("detective_auroc", "sentences", "the detective's AUROC on the sentences that a probe scored"),
    MetricSpec("detective_recall_at_1pct", "positives", "the detective's recall at 1% false positives"),
    number("estimated_minutes", "runs", "a dry run's estimate of the time on one H100, in minutes"),
    count("calls", "calls", "the most model calls that the run can make"),
)
