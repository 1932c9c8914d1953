"""95% intervals for data that come in clusters, such as the sentences of one story.

Each is a leave-one-cluster-out jackknife with Student's t on G - 1 degrees of freedom. Proportions are
handled on the logit scale. A percentile bootstrap covers too rarely with the ten or twenty clusters here.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit, stdtrit

MIN_CLUSTERS = 5
_TAIL = 0.025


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
        elif ((left_out > 0) & (left_out < 1)).all():
            error = _standard_error(logit(left_out))
        else:
            error /= value * (1 - value)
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
        replicates = [statistic(*(total - own)) for own in sums]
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


def macro_mean(rows: Sequence[tuple[Hashable, str, float]]) -> Estimate:
    """Estimate the unweighted mean of the groups' pooled means, from (cluster, group, value) rows."""
    groups = sorted({group for _, group, _ in rows})

    def statistic(*sums: float) -> float:
        totals, counts = np.reshape(sums, (2, -1))
        return float(np.mean(totals[counts > 0] / counts[counts > 0])) if counts.any() else math.nan

    return jackknife(
        (
            (cluster, [value * (g == group) for g in groups] + [g == group for g in groups])
            for cluster, group, value in rows
        ),
        statistic,
    )
