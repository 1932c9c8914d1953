"""The correlation between two figures across models."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.special import ndtri

from prisonkit.stats.intervals import MIN_CLUSTERS, Estimate

# Any two points lie on a line.
MIN_POINTS = 3


def pearson(xs: Sequence[float], ys: Sequence[float]) -> Estimate:
    """With Fisher's interval, which takes each point as exact and independent."""
    n = len(xs)
    if n < MIN_POINTS or min(np.ptp(xs), np.ptp(ys)) < 1e-12:
        return Estimate(None, None, None, n)
    r = float(np.corrcoef(xs, ys)[0, 1])
    if n < MIN_CLUSTERS or abs(r) > 1 - 1e-12:
        return Estimate(r, None, None, n)
    reach = ndtri(0.975) / math.sqrt(n - 3)
    return Estimate(r, math.tanh(math.atanh(r) - reach), math.tanh(math.atanh(r) + reach), n)
