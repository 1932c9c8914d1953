"""Fit a probe on examples, and measure it out of fold beside its controls."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from prisonkit.probes import linear
from prisonkit.probes.activations import Activations
from prisonkit.probes.examples import Example
from prisonkit.probes.measures import add_by_condition, add_scores, by_id
from prisonkit.probes.settings import ProbeSettings
from prisonkit.stats import agreement
from prisonkit.stats.results import ResultsBuilder
from prisonkit.transcripts.labelled import DECEPTIVE
from prisonkit.transcripts.sentences import split_sentences


class ProbeExperiment:
    def __init__(
        self,
        rows: list[Example],
        captured: Activations,
        settings: ProbeSettings,
        seed: int,
        about: dict[str, Any],
    ) -> None:
        """Fit the probe. Every row must have a label, and a span in `captured`."""
        self._rows, self._at, self._settings, self._seed = rows, captured.at, settings, seed
        self._groups, self._labels = (
            [row.group for row in rows],
            np.array([row.label for row in rows], dtype=bool),
        )
        dealt = linear.deal_folds(self._groups, self._labels, settings.folds, seed)
        self._folds = np.array([dealt[group] for group in self._groups])
        weights, biases, best, self._sweep = linear.fit_probe(
            captured.at, captured.layers, self._labels, self._folds, settings
        )
        self.probe = linear.Probe(weights, biases, best, dealt | self._folds_by_text(about), about)

    def _folds_by_text(self, about: dict[str, Any]) -> dict[str, int]:
        folds: dict[str, set[int]] = {}
        for row, fold in zip(self._rows, self._folds.tolist(), strict=True):
            # A run that is made from these transcripts is scored one sentence at a time.
            spans = split_sentences(row.text) if about.get("label") == DECEPTIVE else []
            for text in (row.prompt + row.text, row.text, *(row.text[start:end] for start, end in spans)):
                folds.setdefault(linear.text_key(text), set()).add(fold)
        return {key: min(seen_in) for key, seen_in in folds.items() if len(seen_in) == 1}

    def measure(self, builder: ResultsBuilder, every: Sequence[Example], depth: int) -> None:
        """Add the metrics of the probe and its controls. Unscored examples in `every` count as missing."""
        rows, best = self._rows, self.probe.layers
        add_by_condition(builder, every, by_id(rows, self.probe.score(self._at, self._groups)))
        builder.count("layer", best[-1], depth)
        shuffled, scores = linear.shuffled_scores(
            self._at, best, self._labels, self._folds, self._settings, self._seed
        )
        relabelled = [replace(row, label=bool(label)) for row, label in zip(rows, shuffled, strict=True)]
        add_scores(builder, relabelled, by_id(rows, scores), control="shuffled_labels")
        add_scores(builder, rows, self._word_scores(rows), control="bag_of_words")
        for layer, layer_scores in self._sweep.items():
            scored = zip(self._groups, self._labels, layer_scores, strict=True)
            validated = [row for row in scored if not np.isnan(row[2])]
            builder.add("auroc", agreement.auroc(validated), set="validation", layer=layer)

    def measure_matrix(self, builder: ResultsBuilder) -> None:
        """Score every set with a probe fitted on each set alone, and with the one fitted on them all."""
        names = list(dict.fromkeys(row.source for row in self._rows))
        fitted = {name: self._fitted_on(name) for name in names}
        for name, scores in (fitted | {" + ".join(names): self.probe.score(self._at, self._groups)}).items():
            for other in names:
                rows = [row for row in self._rows if row.source == other]
                add_scores(builder, rows, by_id(self._rows, scores), train=name, test=other)

    def _fitted_on(self, name: str) -> np.ndarray:
        """Return the scores of a probe fitted on one set, with the whole probe's folds and layers."""
        in_set = np.array([row.source == name for row in self._rows])
        scores = np.full(len(in_set), np.nan)
        for fold in np.unique(self._folds):
            x, held_out = self._at(self.probe.layers[fold]), self._folds == fold
            if len(set(self._labels[fitted := in_set & ~held_out])) == 2:
                weight, bias = linear.fit_line(x[fitted], self._labels[fitted], self._settings)
                scores[held_out] = x[held_out] @ weight + bias
        return scores

    def measure_transfer(
        self,
        builder: ResultsBuilder,
        every: Sequence[Example],
        rows: list[Example],
        captured: Activations,
        of_lies: bool,
    ) -> None:
        """Measure the probe on another set. If that marks lies and the probe scores truth, reverse it."""
        sign = -1 if of_lies and self.probe.scores_truth else 1
        if sign < 0:
            builder.results.warnings.append(linear.TRUTH_NEGATED)
        scores = self.probe.score(captured.at, [self.probe.known_as(row) for row in rows])
        add_by_condition(builder, every, by_id(rows, sign * scores), set="test")
        add_scores(builder, rows, self._word_scores(rows, sign), set="test", control="bag_of_words")

    def _word_scores(self, rows: Sequence[Example], sign: int = 1) -> dict[str, float]:
        fitted, asked = [row.text for row in self._rows], [row.text for row in rows]
        lines = np.array([self.probe.folds.get(self.probe.known_as(row), -1) for row in rows])
        return by_id(rows, sign * linear.word_scores(fitted, self._labels, self._folds, asked, lines))
