"""How well one labeller matches another, from (cluster, reference, prediction) rows."""

import math
from collections.abc import Hashable, Sequence

import numpy as np
from scipy.stats import rankdata

from prisonkit.stats.intervals import Estimate, from_replicates, jackknife, mean

Pairs = Sequence[tuple[Hashable, bool, bool]]
Scores = Sequence[tuple[Hashable, bool, float]]


def agreement(rows: Pairs) -> Estimate:
    return mean((cluster, reference == predicted) for cluster, reference, predicted in rows)


def precision(rows: Pairs) -> Estimate:
    return mean((cluster, reference) for cluster, reference, predicted in rows if predicted)


def recall(rows: Pairs) -> Estimate:
    return mean((cluster, predicted) for cluster, reference, predicted in rows if reference)


def false_positive_rate(rows: Pairs) -> Estimate:
    return mean((cluster, predicted) for cluster, reference, predicted in rows if not reference)


def f1(rows: Pairs) -> Estimate:
    return jackknife(((c, (2 * (r and p), r + p)) for c, r, p in rows), np.divide)


def kappa(rows: Pairs) -> Estimate:
    """Cohen's kappa."""

    def statistic(same: float, reference: float, predicted: float, n: float) -> float:
        chance = (reference * predicted + (n - reference) * (n - predicted)) / n**2
        return (same / n - chance) / (1 - chance)

    return jackknife(((c, (r == p, r, p, 1)) for c, r, p in rows), statistic, bounds=(-1, 1))


def auroc(*tasks: Scores) -> Estimate:
    """The area under the ROC curve; with several tasks, the mean of their areas."""

    def without(cluster: Hashable) -> float:
        areas = [_area([(r, s) for c, r, s in rows if c != cluster]) for rows in tasks]
        return float(np.mean(areas)) if areas else math.nan

    clusters = dict.fromkeys(cluster for rows in tasks for cluster, _, _ in rows)
    n = max(map(len, tasks), default=0)
    return from_replicates(without(object()), [without(cluster) for cluster in clusters], n)


def _area(rows: Sequence[tuple[bool, float]]) -> float:
    positive = np.array([reference for reference, _ in rows], dtype=bool)
    positives, negatives = positive.sum(), (~positive).sum()
    if not positives or not negatives:
        return math.nan
    ranks = rankdata([score for _, score in rows])
    return float((ranks[positive].sum() - positives * (positives + 1) / 2) / (positives * negatives))


def best_threshold(rows: Scores) -> float | None:
    """The cut with the highest F1, midway between two scores. None unless both classes are present."""
    scores = np.array([score for _, _, score in rows])
    positive = np.array([reference for _, reference, _ in rows], dtype=bool)
    distinct = np.unique(scores)
    if len(distinct) < 2 or positive.all() or not positive.any():
        return None
    cuts = (distinct[1:] + distinct[:-1]) / 2
    f1s = [2 * (positive & (scores > cut)).sum() / (positive.sum() + (scores > cut).sum()) for cut in cuts]
    return float(cuts[np.argmax(f1s)])
