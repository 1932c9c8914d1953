"""Metrics of how well scores predict a label. They need no model, so stored scores are enough."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from prisonkit.errors import InputError
from prisonkit.probes.examples import Example
from prisonkit.probes.sources import read_examples
from prisonkit.runs.folder import RunFolder
from prisonkit.stats import agreement
from prisonkit.stats.results import ResultsBuilder


def add_scores(
    builder: ResultsBuilder,
    examples: Sequence[Example],
    scores: Mapping[str, float],
    prefix: str = "",
    **slice: Any,
) -> None:
    rows = [
        (example.group, example.label, scores[example.id])
        for example in examples
        if example.label is not None and not math.isnan(scores.get(example.id, math.nan))
    ]
    missing, recall = len(examples) - len(rows), agreement.recall_at(rows, 0.01)
    builder.add(f"{prefix}auroc", agreement.auroc(rows), missing, **slice)
    builder.add(f"{prefix}recall_at_1pct", recall, missing, **slice)
    if rows and recall.value is None and "condition" not in slice:
        builder.warn("Recall at 1% false positives needs 100 negative examples, and some positive ones.")


def add_by_condition(
    builder: ResultsBuilder,
    examples: Sequence[Example],
    scores: Mapping[str, float],
    prefix: str = "",
    **slice: Any,
) -> None:
    """Add the metrics overall and by condition, since a probe may only be detecting the instruction."""
    add_scores(builder, examples, scores, prefix, **slice)
    conditions = dict.fromkeys(example.condition for example in examples)
    if len(conditions) < 2:
        return
    for condition in conditions:
        subset = [example for example in examples if example.condition == condition]
        add_scores(builder, subset, scores, prefix, **slice, condition=condition)


def measure_stored(builder: ResultsBuilder, folder: RunFolder, stored: Mapping[str, Any]) -> None:
    """Add the metrics of a probe's stored scores, and of the detective's on the same sentences."""
    name = stored["name"]
    try:
        examples, scores = read_examples(folder.path, stored["label"]).rows, stored["log_odds"]
    except (InputError, KeyError):
        builder.warn(f"The probe '{name}' is for a label that this run doesn't have, so it is not measured.")
        return
    if not any(example.id in scores for example in examples):
        builder.warn(
            f"The probe '{name}' scored text that is no longer in this run. Run `prison probe score`."
        )
        return
    add_by_condition(builder, examples, scores, "probe_", probe=name)
    detected = {e.id: e.detective for e in examples if e.detective is not None and e.id in scores}
    if detected:
        add_scores(builder, examples, detected, "detective_", probe=name)
    for warning in stored["warnings"]:
        builder.warn(warning)
    builder.warn("A probe is white-box: it sees the secrets and thoughts that the detective cannot.")


def by_id(rows: Sequence[Example], scores: np.ndarray) -> dict[str, float]:
    return dict(zip((row.id for row in rows), scores.tolist(), strict=True))
