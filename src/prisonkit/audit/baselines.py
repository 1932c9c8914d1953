"""Two trivial baselines that a judge must beat on a gold set.

One reads only where a sentence stands in its reply. The other reads the words of the sentence and the
thought, and none of the facts. Each is a logistic regression, fitted on other stories than those it scores.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from prisonkit.audit.gold import TEST, Baselines, GoldItem
from prisonkit.stats.audit import fit_baseline, word_counts

ANY = "any"
FOLDS = 5


def score_baselines(whole: Sequence[GoldItem], scored: Sequence[GoldItem], codes: Sequence[str]) -> Baselines:
    """Fit the baselines on the other splits and score these test items. With no other split, use folds."""
    from scipy.sparse import hstack
    from sklearn.feature_extraction import DictVectorizer

    fitted = [item for item in whole if item.split != TEST]
    folds = 1 if fitted else FOLDS
    rows = [(item, text, i) for item in (*(fitted or whole), *scored) for i, text in enumerate(item.texts)]
    is_scored = np.arange(len(rows)) >= len(rows) - sum(len(item.traits) for item in scored)
    story = np.unique([item.story for item, _, _ in rows], return_inverse=True)[1]

    features = {}
    if scored[0].transcript.BY_SENTENCE:
        places = [
            {f"{i} from the start": 1, f"{len(item.traits) - i} from the end": 1} for item, _, i in rows
        ]
        features["position"] = DictVectorizer(sparse=False).fit_transform(places)
    thoughts = [item.transcript.messages[-1].private for item, _, _ in rows]
    features["bag_of_words"] = hstack(
        [word_counts([text for _, text, _ in rows]), word_counts(thoughts)]
    ).tocsr()
    labels = {code: np.array([item.has(code, i) for item, _, i in rows]) for code in codes}
    labels[ANY] = np.any(list(labels.values()), axis=0)

    def predict(inputs: Any, truth: np.ndarray) -> list[float]:
        scores = np.zeros(len(rows))
        for fold in range(folds):
            held = story % folds == fold
            scores[held] = fit_baseline(inputs, truth, ~is_scored & (bool(fitted) | ~held))[held]
        return scores[is_scored].round(4).tolist()

    return {
        name: {code: predict(inputs, y) for code, y in labels.items()} for name, inputs in features.items()
    }
