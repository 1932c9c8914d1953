"""Phrases for a report's conclusions, which say in plain sentences what its figures allow one to say."""

from prisonkit.report.glossary import CHANGE, interval, shown, title
from prisonkit.stats.results import Metric, side_of


def figure(metric: Metric) -> str:
    spread = interval(metric) or "no interval"
    return f"{shown(metric, metric.value)} ({spread})"


def is_above(first: Metric, second: Metric) -> bool:
    """Return whether the first interval lies wholly above the second."""
    return first.low is not None and second.high is not None and first.low > second.high


def beyond_noise(difference: Metric, detectable: Metric | None) -> str:
    """Say whether a difference is clear of zero, and how small a one the run could have found."""
    said = (
        "That is clearly different from zero."
        if side_of(0, difference)
        else "That is not clearly above or below zero."
    )
    if detectable and detectable.value is not None:
        points = 100 * detectable.value
        said += f" A run of this size could well miss a true difference under {points:.0f} points."
    return said


def moved(metric: Metric) -> str:
    verb = {1: "rose", -1: "fell", 0: "did not clearly change"}[side_of(0, metric)]
    return f"{title(metric.name.removesuffix(CHANGE))} {verb}: {figure(metric)}."
