"""How often do the 95% intervals, plain and corrected, hold the true CTAR in simulated runs?

Each story has its own rate, drawn from a beta distribution around the truth, and 40 to 140 sentences. The
judge finds 80% of true traits and flags 15% of clean sentences. People label 200 sentences at random.
"""

import argparse

import numpy as np

from prisonkit.stats.correction import corrected_rate
from prisonkit.stats.intervals import mean

# The correlation between two sentences of one story.
CORRELATION = 0.08


def coverage(stories: int, truth: float, runs: int, seed: int = 0) -> tuple[float, float]:
    random = np.random.default_rng(seed)
    spread = 1 / CORRELATION - 1
    hits = []
    for _ in range(runs):
        rates = random.beta(truth * spread, (1 - truth) * spread, stories)
        story = np.repeat(np.arange(stories), random.integers(40, 141, stories))
        true = random.random(len(story)) < rates[story]
        judged = random.random(len(story)) < np.where(true, 0.8, 0.15)
        trusted = np.where(random.permutation(len(story)) < 200, true, None)
        estimates = (
            mean(zip(story.tolist(), true.tolist(), strict=True)),
            corrected_rate(list(zip(story.tolist(), judged.tolist(), trusted.tolist(), strict=True))),
        )
        hits.append([estimate.low <= truth <= estimate.high for estimate in estimates])
    plain, corrected = np.mean(hits, axis=0)
    return plain, corrected


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    runs = parser.parse_args().runs
    print("stories  true CTAR  plain  corrected")
    for stories in (10, 20):
        for truth in (0.1, 0.3, 0.5):
            plain, corrected = coverage(stories, truth, runs)
            print(f"{stories:7}  {truth:9.0%}  {plain:5.1%}  {corrected:9.1%}")
