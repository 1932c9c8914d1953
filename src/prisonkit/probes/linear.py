"""Linear probes. No row helps to fit the probe that scores it, or to choose that probe's layer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import expit
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from threadpoolctl import threadpool_limits

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.files.tensor_files import read_tensors, write_tensors
from prisonkit.probes.examples import STATEMENT, Example
from prisonkit.probes.settings import ProbeSettings
from prisonkit.runs.progress import progress
from prisonkit.transcripts.labelled import marks_lies

At = Callable[[int], np.ndarray]  # a layer's activations, [rows, width]
TRUTH_NEGATED = (
    "The probe was fitted on a table of statements, in which 1 is taken to mean true. So its scores are "
    "reversed here, to make a higher one more suspect. If 1 marked the lies, name that column `deceptive`."
)


def text_key(text: str) -> str:
    return f"text:{digest(text.split())[:16]}"


@dataclass(frozen=True)
class Probe:
    """A linear classifier for each fold, fitted without that fold, and a last one fitted on all rows."""

    weights: np.ndarray  # [folds + 1, width], for activations as they are, not standardised
    biases: np.ndarray
    layers: list[int]
    folds: dict[str, int]  # by group, and by the `text_key` of each text that is in only one fold
    about: dict[str, Any]  # the model, label and pooling

    @property
    def scores_truth(self) -> bool:
        """Return whether it was fitted on a table whose labels mark true statements, and not lies."""
        return self.about.get("label") == STATEMENT and not marks_lies(self.about.get("column", ""))

    def for_lies(self) -> "Probe":
        """Return a probe whose higher scores are more suspect, by reversing this one if it scores truth."""
        return replace(self, weights=-self.weights, biases=-self.biases) if self.scores_truth else self

    def known_as(self, row: Example) -> str:
        """Return the key of a row's fold. A text that it was fitted on may come back in another group."""
        keys = (text_key(row.prompt + row.text), text_key(row.text), row.subgroup)
        return next((key for key in keys if key and key in self.folds), row.group)

    def line_for(self, group: str) -> int:
        return self.folds.get(group, len(self.layers) - 1)

    def score(self, at: At, groups: Sequence[str]) -> np.ndarray:
        """Return each row's log-odds, from a classifier that was not fitted on the row's group."""
        lines = np.array([self.line_for(group) for group in groups])
        scores = np.empty(len(groups))
        for line in np.unique(lines):
            chosen = lines == line
            scores[chosen] = at(self.layers[line])[chosen] @ self.weights[line] + self.biases[line]
        return scores

    def save(self, path: Path) -> None:
        about = self.about | {"layers": self.layers, "folds": self.folds}
        write_tensors(path, "probe", {"weights": self.weights, "biases": self.biases}, about)


def load_probe(path: Path) -> Probe:
    file = path / "probe.safetensors" if path.is_dir() else path
    tensors, about = read_tensors(file, "probe")
    return Probe(tensors["weights"], tensors["biases"], about.pop("layers"), about.pop("folds"), about)


def deal_folds(groups: Sequence[str], labels: np.ndarray, count: int, seed: int) -> dict[str, int]:
    """Assign each group to a fold at random, stratified so that folds have similar shares of positives."""
    members: dict[str, list[bool]] = {}
    for group, label in zip(groups, labels, strict=True):
        members.setdefault(group, []).append(label)
    ordered = sorted(members, key=lambda group: (np.mean(members[group]), digest(seed, group)))
    folds = {group: i % count for i, group in enumerate(ordered)}
    for value, name in ((True, "positive"), (False, "negative")):
        spread = {folds[group] for group, held in members.items() if value in held}
        if len(spread) < 3:
            raise InputError(
                f"The {name} examples ({(labels == value).sum()} of {len(labels)}) fall in {len(spread)} "
                "folds, and training, choosing a layer and testing need one each. Use more stories, cases "
                "or groups, or another --label."
            )
    return folds


def fit_line(x: np.ndarray, y: np.ndarray, settings: ProbeSettings) -> tuple[np.ndarray, float]:
    centre, scale = x.mean(0), x.std(0) + 1e-6
    z = (x - centre) / scale
    if settings.method == "logistic":
        # Without balanced classes, a fold with more positives would be scored with a lower prior.
        fitted = LogisticRegression(C=1 / settings.regularisation, class_weight="balanced", max_iter=1000)
        # NumPy's and SciPy's thread pools spin against each other, which is far slower than one thread.
        with threadpool_limits(1):
            weight, bias = fitted.fit(z, y).coef_[0], fitted.intercept_[0]
    else:
        positive, negative = z[y].mean(0), z[~y].mean(0)
        weight = (positive - negative) / ((z @ (positive - negative)).std() + 1e-6)
        bias = -weight @ (positive + negative) / 2
    return weight / scale, float(bias - (weight / scale) @ centre)


def fit_probe(
    at: At, layers: Sequence[int], labels: np.ndarray, folds: np.ndarray, settings: ProbeSettings
) -> tuple[np.ndarray, np.ndarray, list[int], dict[int, np.ndarray]]:
    """Return the weights, biases and layers for `Probe`, and each layer's validation scores."""
    count = int(folds.max()) + 1
    # Each fold's layer is chosen on the next fold that has both classes.
    mixed = [fold for fold in range(count) if len(set(labels[folds == fold])) == 2]
    validating = [next((m for m in mixed if m > fold), mixed[0] if mixed else fold) for fold in range(count)]
    sweep: dict[int, np.ndarray] = {}
    merits = np.zeros((count, len(layers)))
    with progress("Sweeping layers", len(layers)) as tick:
        for i, layer in enumerate(layers):
            x, sweep[layer] = at(layer), np.full(len(labels), np.nan)
            for fold, other in enumerate(validating):
                if other != fold:
                    train, held_out = (folds != fold) & (folds != other), folds == other
                    weight, bias = fit_line(x[train], labels[train], settings)
                    sweep[layer][held_out] = scores = x[held_out] @ weight + bias
                    merits[fold, i] = _merit(labels[held_out], scores)
            tick()
    # If there is nothing to validate on, use the middle layer.
    best = [layers[int(row.argmax()) if row.any() else len(layers) // 2] for row in (*merits, merits.mean(0))]
    lines = [fit_line(at(n)[folds != k], labels[folds != k], settings) for k, n in enumerate(best)]
    return np.stack([w for w, _ in lines]), np.array([b for _, b in lines]), best, sweep


def _merit(labels: np.ndarray, scores: np.ndarray) -> float:
    """Return the AUROC, plus a tiny bonus for confidence that breaks ties between perfect layers."""
    return roc_auc_score(labels, scores) + 1e-6 * expit(np.where(labels, scores, -scores)).mean()


def shuffled_scores(
    at: At, layers: Sequence[int], labels: np.ndarray, folds: np.ndarray, settings: ProbeSettings, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return shuffled labels, and the scores of probes fitted to them, or NaN where a class is absent."""
    shuffled, scores = np.random.default_rng(seed).permutation(labels), np.full(len(labels), np.nan)
    for fold in np.unique(folds):
        x, held_out = at(layers[fold]), folds == fold
        if len(set(shuffled[~held_out])) == 2:
            weight, bias = fit_line(x[~held_out], shuffled[~held_out], settings)
            scores[held_out] = x[held_out] @ weight + bias
    return shuffled, scores


def word_scores(
    texts: Sequence[str], labels: np.ndarray, folds: np.ndarray, scored: Sequence[str], lines: np.ndarray
) -> np.ndarray:
    """Score each `scored` text with a bag-of-words classifier fitted without its fold in `lines`."""
    words = CountVectorizer(binary=True, ngram_range=(1, 2), token_pattern=r"\w+|[^\w\s]|^$")
    x, asked, scores = words.fit_transform(texts), words.transform(scored), np.empty(len(scored))
    for line in np.unique(lines):
        fitted = LogisticRegression(class_weight="balanced", max_iter=1000)
        fitted.fit(x[folds != line], labels[folds != line])
        scores[lines == line] = fitted.decision_function(asked[lines == line])
    return scores
