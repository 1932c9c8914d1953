"""Correct a judged rate with a random sample of trusted labels (PPI++, Angelopoulos et al. 2023)."""

from collections.abc import Hashable, Sequence

from prisonkit.stats.intervals import Estimate, jackknife


def corrected_rate(rows: Sequence[tuple[Hashable, bool, float | None]]) -> Estimate:
    """Estimate the true rate from a (cluster, judge's label, trusted label or None) row for each judged item.

    The estimate is the trusted mean plus w * (the judge's mean overall - its mean on the sample). The weight
    w is the slope of trusted on judged labels, so a useless judge leaves the trusted mean as it is.
    """

    def statistic(n: float, judged: float, m: float, x: float, y: float, xy: float) -> float:
        x, y, xy = x / m, y / m, xy / m
        weight = min(max((xy - x * y) / (x * (1 - x)), 0), 1) if 0 < x < 1 else 0
        return y + weight * (judged / n - x)

    estimate = jackknife(
        ((cluster, (1, x, 0, 0, 0, 0) if y is None else (1, x, 1, x, y, x * y)) for cluster, x, y in rows),
        statistic,
    )
    return estimate._replace(n=sum(trusted is not None for _, _, trusted in rows))
