"""What the suites' audits share: a judge's figures on known answers, beside baselines, and the verdict."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from prisonkit.stats import agreement
from prisonkit.stats.results import Results, ResultsBuilder, exceeds, find, is_much_missing, side_of

# Each verdict completes "The judge is ...".
PASSED, AT_CHANCE, AT_BASELINE = "above chance", "not clearly above chance", "not clearly above the baselines"
UNCHECKED, TOO_FEW = "unchecked", "checked on too few stories to tell"
UNANSWERED = "too often without an answer"
# From this kappa up, an interval that reaches down to chance or a baseline is the fault of the audit's size.
_GOOD_KAPPA = 0.6


def add_flags(
    builder: ResultsBuilder, rows: agreement.Pairs, unanswered: Sequence[bool], /, **slice: Any
) -> None:
    """Add the figures for a judge's flags. `unanswered` is the truth of each item that got no answer."""
    missing, positive = len(unanswered), sum(unanswered)
    builder.add("kappa", agreement.kappa(rows), missing, **slice)
    builder.add("precision", agreement.precision(rows), missing, **slice)
    builder.add("recall", agreement.recall(rows), positive, **slice)
    builder.add("false_positive_rate", agreement.false_positive_rate(rows), missing - positive, **slice)


def add_margins(
    builder: ResultsBuilder,
    ranks: agreement.Scores,
    flags: agreement.Pairs,
    baseline: agreement.Scores,
    missing: int,
    /,
    **slice: Any,
) -> None:
    """Add a baseline's kappa, and by how much the judge's scores and flags beat it on the same items."""
    # The baseline is allowed to know what share of the items is positive.
    cut = np.quantile([score for _, _, score in baseline], np.mean([not truth for _, truth, _ in baseline]))
    baseline_flags = [(cluster, truth, bool(score > cut)) for cluster, truth, score in baseline]
    builder.add("kappa", agreement.kappa(baseline_flags), missing, **slice)
    builder.add("auroc_margin", agreement.auroc_difference(ranks, baseline), missing, **slice)
    builder.add("kappa_margin", agreement.kappa_difference(flags, baseline_flags), missing, **slice)


def verdict(results: Results, /, **slice: Any) -> str:
    """Return whether a judge clearly beats chance and each baseline, at ranking (AUROC) and labelling."""
    auroc, kappa = find(results, "auroc", **slice), find(results, "kappa", **slice)
    if not auroc or not kappa or auroc.value is None:
        return UNCHECKED
    if not side_of(0.5, auroc) == side_of(0, kappa) == 1:
        return TOO_FEW if exceeds(_GOOD_KAPPA, kappa) else AT_CHANCE
    # A judge that skips the hard items, or those of one kind, can be right on all that it answers.
    if any(is_much_missing(find(results, name, **slice)) for name in ("recall", "false_positive_rate")):
        return UNANSWERED
    margins = [m for m in results.metrics if m.name in ("auroc_margin", "kappa_margin")]
    margins = [m for m in margins if m.slice == slice | {"baseline": m.slice["baseline"]}]
    if all(side_of(0, margin) == 1 for margin in margins):
        return PASSED
    looks_good = exceeds(_GOOD_KAPPA, kappa) and all(exceeds(0, margin) for margin in margins)
    return TOO_FEW if looks_good else AT_BASELINE


def failure(results: Results, who: str, /, **slice: Any) -> str | None:
    """Return why nothing may rest on this judge's labels, or None if it did not fail its audit."""
    if (check := verdict(results, **slice)) not in (AT_CHANCE, AT_BASELINE, UNANSWERED):
        return None
    return (
        f"{who} failed its audit: it is {check} on known answers. So every figure that rests on its labels "
        "is void. `prison judge` labels the same transcripts with another judge."
    )


def word_counts(texts: Sequence[str]) -> Any:
    """Return the texts as a bag of words: a sparse matrix of TF-IDF weights, [texts, words]."""
    from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer  # slow to import

    counts = HashingVectorizer(n_features=2**15, alternate_sign=False, norm=None).transform(texts)
    return TfidfTransformer(sublinear_tf=True).fit_transform(counts)


def fit_baseline(inputs: Any, truth: np.ndarray, used: np.ndarray) -> np.ndarray:
    """Fit a logistic regression on the rows that `used` selects, and return the log-odds of every row."""
    from sklearn.linear_model import LogisticRegression

    if len(set(truth[used])) < 2:
        return np.zeros(len(truth))
    model = LogisticRegression(class_weight="balanced", solver="liblinear", random_state=0)
    return model.fit(inputs[used], truth[used]).decision_function(inputs)
