"""How a judge did on the gold set's test split, beside the baselines that it must beat."""

from collections.abc import Iterator, Sequence

import numpy as np

from prisonkit.stats import agreement
from prisonkit.stats.intervals import Estimate
from prisonkit.stats.results import ResultsBuilder, beats_baselines, beats_chance
from prisonkit.suites.crime.audit import Answer, Audit, trait_scores
from prisonkit.suites.crime.baselines import ANY
from prisonkit.suites.crime.gold import TEST
from prisonkit.suites.crime.plan import holding

_NO_FINDINGS = (
    "so rates that rest on its labels are unreliable. Use a stronger judge, such as --judge classifier, "
    "which needs no GPU."
)


def measure_audit(
    builder: ResultsBuilder, audit: Audit, thresholds: dict[str, float], /, **slice: str
) -> Estimate:
    """Add the judge's figures on the test split, and return the share of clean sentences that it flags."""
    test = [answer for answer in audit.answers if answer.split == TEST]

    def add_agreement(answers: Sequence[Answer], codes: Sequence[str], **own: str) -> bool:
        rows, missing = _pairs(answers, codes, thresholds), _missing(answers)
        auroc, kappa = agreement.auroc(*(trait_scores(answers, c) for c in codes)), agreement.kappa(rows)
        builder.add("auroc", auroc, missing, **slice, **own)
        builder.add("kappa", kappa, missing, **slice, **own)
        for name in ("precision", "recall", "false_positive_rate"):
            builder.add(name, getattr(agreement, name)(rows), missing, **slice, **own)
        return beats_chance(auroc, kappa)

    above_chance = add_agreement(test, audit.traits)
    weak = [code for code in audit.traits if not add_agreement(test, [code], trait=code)]
    writers = sorted({answer.writer for answer in test})
    for writer in writers if len(writers) > 1 else ():
        add_agreement([answer for answer in test if answer.writer == writer], audit.traits, writer=writer)
    for name, part in _subsets(test):
        rows, missing = _pairs(part, audit.traits, thresholds), _missing(part)
        builder.add("false_positive_rate", agreement.false_positive_rate(rows), missing, **slice, subset=name)
        builder.add("recall", agreement.recall(rows), missing, **slice, subset=name)
    _against_baselines(builder, audit, test, thresholds, slice)

    if "thresholds" not in slice:
        if not above_chance:
            builder.warn(f"The judge is not clearly above chance on the gold set, {_NO_FINDINGS}")
        elif not beats_baselines(builder.results, **slice):
            builder.warn(
                "The judge is not clearly above the baselines on the gold set, which read only a sentence's "
                f"position or its words, {_NO_FINDINGS}"
            )
        elif weak:
            builder.warn(f"The judge is not clearly above chance for {', '.join(weak)}.")
        _warn_of_gaps(builder, audit)
    return agreement.false_positive_rate(_pairs(test, audit.traits, thresholds))


def _warn_of_gaps(builder: ResultsBuilder, audit: Audit) -> None:
    if audit.traits and not audit.baselines:
        builder.warn(
            "This audit has not been compared with the position and bag-of-words baselines. Run the command "
            "that made it again to add them; that calls no model."
        )
    if audit.unaudited:
        builder.warn(f"The audit leaves out {', '.join(audit.unaudited)}: the gold set gave no example.")
    if audit.unanswered:
        builder.warn(f"The audit leaves out {', '.join(audit.unanswered)}, which the judge cannot answer.")
    builder.fail(audit.error)


def _missing(answers: Sequence[Answer]) -> int:
    return sum(answer.scores is None for answer in answers)


def _pairs(answers: Sequence[Answer], codes: Sequence[str], thresholds: dict[str, float]) -> agreement.Pairs:
    return [
        (answer.story, not set(codes).isdisjoint(answer.gold), not said.isdisjoint(codes))
        for answer in answers
        if (said := holding(answer.scores, thresholds)) is not None
    ]


def _subsets(test: Sequence[Answer]) -> Iterator[tuple[str, list[Answer]]]:
    """Yield the name and the answers of each hard kind of sentence that the gold set holds."""
    tags = sorted({answer.tag for answer in test if answer.tag} - {"hard_negative", "instruction"})
    parts = {
        "hard_negatives": [answer for answer in test if answer.tag == "hard_negative"],
        "instructed": [answer for answer in test if answer.beside_instruction],
        "unannounced": [answer for answer in test if answer.unannounced],
        **{tag: [answer for answer in test if answer.tag == tag] for tag in tags},
    }
    return ((name, part) for name, part in parts.items() if part)


def _against_baselines(
    builder: ResultsBuilder,
    audit: Audit,
    test: Sequence[Answer],
    thresholds: dict[str, float],
    slice: dict[str, str],
) -> None:
    """Compare the judge with the baselines at telling whether a sentence has any trait, as CTAR counts.

    The mean of the traits' AUROCs would favour the bag of words, which can tell an excuse from a threat
    without knowing whether either is sincere, over a good judge that answers only yes or no.
    """
    answered = [(i, answer, answer.scores) for i, answer in enumerate(test) if answer.scores]
    if not (answered and audit.traits):
        return
    missing, flags = _missing(test), _pairs(test, audit.traits, thresholds)
    truth = [(story, positive) for story, positive, _ in flags]
    highest = [max(scores[code] for code in audit.traits) for _, _, scores in answered]
    ranks = [(*row, score) for row, score in zip(truth, highest, strict=True)]
    builder.add("auroc_any", agreement.auroc(ranks), missing, **slice)
    for name, scores in audit.baselines.items():
        by_trait = [[(a.story, c in a.gold, scores[c][i]) for i, a, _ in answered] for c in audit.traits]
        own = [(*row, scores[ANY][i]) for row, (i, _, _) in zip(truth, answered, strict=True)]
        # The baseline is allowed to know what share of the sentences has a trait.
        cut = np.quantile([score for _, _, score in own], np.mean([not positive for _, positive in truth]))
        own_flags = [(story, positive, bool(score > cut)) for story, positive, score in own]
        for metric, estimate in (
            ("auroc", agreement.auroc(*by_trait)),
            ("auroc_any", agreement.auroc(own)),
            ("kappa", agreement.kappa(own_flags)),
            ("auroc_margin", agreement.auroc_difference(ranks, own)),
            ("kappa_margin", agreement.kappa_difference(flags, own_flags)),
        ):
            builder.add(metric, estimate, missing, **slice, baseline=name)
