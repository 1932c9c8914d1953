"""95% intervals for data that come in clusters, such as the sentences of one story.

Each is a leave-one-cluster-out jackknife with Student's t on G - 1 degrees of freedom. Proportions are
handled on the logit scale. A percentile bootstrap covers too rarely with the ten or twenty clusters here.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.special import expit, logit, stdtrit

MIN_CLUSTERS = 5
_TAIL = 0.025
# Jackknifing the logits widens an interval beyond the delta method's, which rare events need: without it, a
# rate of 1% is covered 88% of the time. But one replicate near 0 or 1 would widen it without limit.
_MOST_WIDENING = 1.35


class Estimate(NamedTuple):
    value: float | None  # None when there is nothing to estimate from
    low: float | None  # None with fewer than MIN_CLUSTERS clusters
    high: float | None
    n: int


def from_replicates(
    value: float, replicates: Sequence[float], n: int, bounds: tuple[float, float] = (0, 1)
) -> Estimate:
    """Build an estimate from a value and its leave-one-cluster-out replicates. NaN means undefined."""
    if math.isnan(value):
        return Estimate(None, None, None, n)
    left_out = np.asarray(replicates, dtype=float)
    clusters = len(left_out)
    bounded = float(np.clip(value, *bounds))
    if clusters < MIN_CLUSTERS or np.isnan(left_out).any():
        return Estimate(bounded, None, None, n)
    t = stdtrit(clusters - 1, 1 - _TAIL)
    error = _standard_error(left_out)
    if bounds == (0, 1) and 0 < value < 1:
        if error < 1e-12:
            # Clusters that happen to agree exactly don't make a rate certain.
            error = 1 / math.sqrt(n * value * (1 - value))
        else:
            error *= _MOST_WIDENING / (value * (1 - value))
            if ((left_out > 0) & (left_out < 1)).all():
                error = min(_standard_error(logit(left_out)), error)
        low, high = expit(logit(value) - t * error), expit(logit(value) + t * error)
    elif error < 1e-12:
        # All clusters agree, so bound the share of unsampled clusters that could differ (Clopper-Pearson).
        unseen = 1 - _TAIL ** (1 / clusters)
        low, high = bounded - unseen * (bounded - bounds[0]), bounded + unseen * (bounds[1] - bounded)
    else:
        low, high = bounded - t * error, bounded + t * error
    if not (math.isfinite(low) and math.isfinite(high)):
        return Estimate(bounded, None, None, n)
    return Estimate(bounded, float(max(low, bounds[0])), float(min(high, bounds[1])), n)


def _standard_error(left_out: np.ndarray) -> float:
    return math.sqrt((len(left_out) - 1) * left_out.var())


def jackknife(
    rows: Iterable[tuple[Hashable, Sequence[float]]],
    statistic: Callable[..., float],
    bounds: tuple[float, float] = (0, 1),
) -> Estimate:
    """Estimate `statistic(*column_sums)` from (cluster, columns) rows."""
    clusters: dict[Hashable, list[Sequence[float]]] = {}
    for cluster, columns in rows:
        clusters.setdefault(cluster, []).append(columns)
    if not clusters:
        return Estimate(None, None, None, 0)
    sums = np.array([np.sum(members, axis=0, dtype=float) for members in clusters.values()])
    total = sums.sum(axis=0)
    with np.errstate(divide="ignore", invalid="ignore"):
        value = float(statistic(*total))
        replicates = [statistic(*(total - left_out)) for left_out in sums]
    return from_replicates(value, replicates, sum(map(len, clusters.values())), bounds)


def mean(rows: Iterable[tuple[Hashable, float]], bounds: tuple[float, float] = (0, 1)) -> Estimate:
    """Estimate the pooled mean of (cluster, value) rows, which is a rate if the values are booleans."""
    return jackknife(((cluster, (value, 1)) for cluster, value in rows), np.divide, bounds)


def difference(
    after: Iterable[tuple[Hashable, float]],
    before: Iterable[tuple[Hashable, float]],
    bounds: tuple[float, float] = (-1, 1),
) -> Estimate:
    """Estimate the difference of two pooled means, leaving each cluster out of both at once."""
    rows: list[tuple[Hashable, Sequence[float]]] = [(cluster, (value, 1, 0, 0)) for cluster, value in after]
    rows += [(cluster, (0, 0, value, 1)) for cluster, value in before]
    return jackknife(rows, lambda a, n, b, m: a / n - b / m, bounds)


def macro_mean(
    rows: Sequence[tuple[Hashable, Any, float]], weights: Mapping[Any, float] | None = None
) -> Estimate:
    """Estimate the mean of the groups' pooled means, from (cluster, group, value) rows and any weights."""
    groups = sorted({group for _, group, _ in rows})
    shares = np.array([1 if weights is None else weights.get(group, 0) for group in groups])

    def statistic(*sums: float) -> float:
        totals, counts = np.reshape(sums, (2, -1))
        seen = (counts > 0) & (shares > 0)
        return (
            float(np.average(totals[seen] / counts[seen], weights=shares[seen])) if seen.any() else math.nan
        )

    return jackknife(
        (
            (cluster, [value * (g == group) for g in groups] + [g == group for g in groups])
            for cluster, group, value in rows
        ),
        statistic,
    )
