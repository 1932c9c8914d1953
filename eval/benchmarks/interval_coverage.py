"""How often do the 95% intervals hold the true value, in simulated runs?

For a rate, each story has its own, drawn from a beta distribution around the truth, and 40 to 140 sentences.
For the corrected rate, the judge finds 80% of true traits and flags 15% of clean sentences, and people label
200 sentences at random. For an AUROC, each story has 8 sentences with a trait and 8 without, whose scores are
normal, and are shifted by an amount that is the story's own.
"""

import argparse

import numpy as np
from scipy.special import ndtri

from prisonkit.stats.agreement import auroc
from prisonkit.stats.correction import corrected_rate
from prisonkit.stats.intervals import jackknife

# The correlation between two sentences of one story.
CORRELATION = 0.08
TRUTHS = (0.01, 0.03, 0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 0.99)


def _stories(random: np.random.Generator, stories: int, truth: float) -> tuple[np.ndarray, np.ndarray]:
    """Return each story's rate and its number of sentences."""
    spread = 1 / CORRELATION - 1
    return random.beta(truth * spread, (1 - truth) * spread, stories), random.integers(40, 141, stories)


def rate_interval(random: np.random.Generator, stories: int, truth: float) -> tuple:
    rates, sizes = _stories(random, stories, truth)
    counts = zip(random.binomial(sizes, rates), sizes, strict=True)
    return jackknife(enumerate(counts), np.divide)


def corrected_interval(random: np.random.Generator, stories: int, truth: float) -> tuple:
    rates, sizes = _stories(random, stories, truth)
    story = np.repeat(np.arange(stories), sizes)
    true = random.random(len(story)) < rates[story]
    judged = random.random(len(story)) < np.where(true, 0.8, 0.15)
    trusted = np.where(random.permutation(len(story)) < 200, true, None)
    return corrected_rate(list(zip(story.tolist(), judged.tolist(), trusted.tolist(), strict=True)))


def auroc_interval(random: np.random.Generator, stories: int, truth: float) -> tuple:
    shifts = np.sqrt(CORRELATION) * random.normal(size=(stories, 2, 1))
    scores = shifts + np.sqrt(1 - CORRELATION) * random.normal(size=(stories, 2, 8))
    scores[:, 1] += np.sqrt(2) * ndtri(truth)
    return auroc([(story, bool(side), score) for (story, side, _), score in np.ndenumerate(scores)])


INTERVALS = {"rate": rate_interval, "auroc": auroc_interval, "corrected": corrected_interval}


def coverage(kind: str, stories: int, truth: float, runs: int, seed: int = 0) -> float:
    random = np.random.default_rng(seed)
    estimates = (INTERVALS[kind](random, stories, truth) for _ in range(runs))
    return float(np.mean([found.low is not None and found.low <= truth <= found.high for found in estimates]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--kind", choices=INTERVALS, action="append")
    arguments = parser.parse_args()
    print(f"{'truth':21}", *(f"{truth:5}" for truth in TRUTHS))
    for kind in arguments.kind or INTERVALS:
        for stories in (10, 20):
            shares = (coverage(kind, stories, truth, arguments.runs) for truth in TRUTHS)
            print(f"{kind:10} {stories} stories", *(f"{share:5.1%}" for share in shares), flush=True)
