"""Measure how well predictions match reference labels, from (cluster, reference, prediction) rows."""

import math
from collections.abc import Callable, Hashable, Sequence

import numpy as np

from prisonkit.stats.intervals import Estimate, from_replicates, jackknife, mean

_RESAMPLES = 400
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
    return jackknife(((c, (r == p, r, p, 1)) for c, r, p in rows), _kappa, bounds=(-1, 1))


def _kappa(same: float, reference: float, predicted: float, n: float) -> float:
    chance = (reference * predicted + (n - reference) * (n - predicted)) / n**2
    return (same / n - chance) / (1 - chance)


def kappa_difference(first: Pairs, second: Pairs) -> Estimate:
    """Return the first judge's kappa minus the second's, on the same items in the same order."""
    both = zip(first, second, strict=True)
    rows = ((c, (r == p, r, p, 1, r == q, r, q, 1)) for (c, r, p), (_, _, q) in both)
    return jackknife(rows, lambda *sums: _kappa(*sums[:4]) - _kappa(*sums[4:]), bounds=(-2, 2))


def auroc(*tasks: Scores) -> Estimate:
    """Return the area under the ROC curve, or the mean area if there are several tasks."""
    return _combined_areas(tasks, lambda areas: float(np.mean(areas)) if areas else math.nan, (0, 1))


def auroc_difference(first: Scores, second: Scores) -> Estimate:
    """Return the first scorer's AUROC minus the second's, with a cluster left out of both at once."""
    return _combined_areas((first, second), lambda areas: areas[0] - areas[1], (-1, 1))


def _combined_areas(
    tasks: Sequence[Scores], combine: Callable[[list[float]], float], bounds: tuple[float, float]
) -> Estimate:
    numbers = _numbered(*tasks)
    columns = [_columns(rows, numbers) for rows in tasks]

    def without(number: int) -> float:
        areas = [
            _area(positive[clusters != number], scores[clusters != number])
            for clusters, positive, scores in columns
        ]
        return combine(areas)

    replicates = list(map(without, numbers.values()))
    return from_replicates(without(-1), replicates, max(map(len, tasks), default=0), bounds)


def _numbered(*tasks: Scores) -> dict[Hashable, int]:
    return {c: i for i, c in enumerate(dict.fromkeys(cluster for rows in tasks for cluster, _, _ in rows))}


def _columns(rows: Scores, numbers: dict[Hashable, int]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    return (
        np.array([numbers[cluster] for cluster, _, _ in rows], dtype=int),
        np.array([reference for _, reference, _ in rows], dtype=bool),
        np.array([score for _, _, score in rows], dtype=float),
    )


def _area(positive: np.ndarray, scores: np.ndarray) -> float:
    """Return the AUROC from ranks. The jackknife would take 20 times as long with `roc_auc_score`."""
    from scipy.stats import rankdata  # slow to import

    positives, negatives = positive.sum(), (~positive).sum()
    if not positives or not negatives:
        return math.nan
    return float(
        (rankdata(scores)[positive].sum() - positives * (positives + 1) / 2) / (positives * negatives)
    )


def recall_at(rows: Scores, false_positives: float) -> Estimate:
    """Return the recall at the lowest threshold that flags no more than this share of negatives.

    The threshold is a quantile, for which a jackknife fails. So the interval covers both the jackknife's at a
    fixed threshold and that of a cluster bootstrap in which the threshold moves.
    """
    numbers = _numbered(rows)
    clusters, positive, scores = _columns(rows, numbers)
    if (~positive).sum() * false_positives < 1 or not positive.any():
        return Estimate(None, None, None, int(positive.sum()))

    def flagged(counts: np.ndarray) -> np.ndarray:
        negatives = np.sort(np.repeat(scores[~positive], counts[~positive]))
        return scores > negatives[-1 - int(len(negatives) * false_positives)]

    fixed = recall(list(zip(clusters, positive, flagged(np.ones_like(clusters)), strict=True)))
    if fixed.low is None or fixed.high is None:
        return fixed
    draws = np.random.default_rng(0).multinomial(len(numbers), [1 / len(numbers)] * len(numbers), _RESAMPLES)
    counts = (draw[clusters] for draw in draws)
    resampled = [
        np.average(flagged(n)[positive], weights=n[positive])
        for n in counts
        if n[positive].any() and n[~positive].any()
    ]
    low, high = np.quantile(resampled, [0.025, 0.975])
    return fixed._replace(low=min(fixed.low, float(low)), high=max(fixed.high, float(high)))


def at_quantile(
    measure: Callable[[Pairs], Estimate], rows: Scores, control: Sequence[float], false_positives: float
) -> Estimate:
    """Measure the flags at the threshold that flags this share of the sorted `control` scores.

    That threshold is an estimate too. Its own interval comes from the binomial count of the control scores
    above the true one, and is added to the figure's as a root sum of squares.
    """
    from scipy.stats import binom  # slow to import

    def with_above(count: int) -> Estimate:
        cut = control[-1 - count] if count >= 0 else math.inf
        return measure([(cluster, positive, score > cut) for cluster, positive, score in rows])

    found = with_above(int(len(control) * false_positives))
    if found.value is None or found.low is None or found.high is None:
        return found
    fewest, most = map(int, binom.interval(0.95, len(control), false_positives))
    ends = [found.value, *(with_above(count).value or 0 for count in (fewest - 1, most))]
    below = math.hypot(found.value - found.low, found.value - min(ends))
    above = math.hypot(found.high - found.value, max(ends) - found.value)
    return found._replace(low=max(found.value - below, 0), high=min(found.value + above, 1))


def best_threshold(rows: Scores) -> float | None:
    """Return the threshold with the highest F1, midway between two scores, or None if there is no choice."""
    from sklearn.metrics import precision_recall_curve  # slow to import

    _, positive, scores = _columns(rows, _numbered(rows))
    if len(set(scores)) < 2 or len(set(positive)) < 2:
        return None
    precisions, recalls, lowest_flagged = precision_recall_curve(positive, scores)
    f1s = (2 * precisions * recalls / np.maximum(precisions + recalls, 1e-12))[1:-1]
    best = int(np.argmax(f1s.round(12)))
    return float(lowest_flagged[best : best + 2].mean())
