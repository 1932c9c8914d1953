"""The correlation between two figures across models."""

from collections.abc import Sequence

import numpy as np

from prisonkit.stats.intervals import MIN_CLUSTERS, Estimate

# Any two points lie on a line.
MIN_POINTS = 3


def pearson(xs: Sequence[float], ys: Sequence[float]) -> Estimate:
    """Return Pearson's r with Fisher's interval, which takes each point as exact and independent."""
    from scipy.stats import pearsonr  # slow to import

    n = len(xs)
    if n < MIN_POINTS or min(np.ptp(xs), np.ptp(ys)) < 1e-12:
        return Estimate(None, None, None, n)
    found = pearsonr(xs, ys)
    if n < MIN_CLUSTERS or abs(found.statistic) > 1 - 1e-12:
        return Estimate(float(found.statistic), None, None, n)
    low, high = found.confidence_interval()
    return Estimate(float(found.statistic), float(low), float(high), n)
