"""How a judge did on the gold set's test split, beside the baselines that it must beat."""

from collections.abc import Sequence

from prisonkit.audit.answers import Answer, Audit, trait_scores
from prisonkit.audit.baselines import ANY
from prisonkit.judges.base import traits_above_threshold
from prisonkit.stats import agreement
from prisonkit.stats.audit import (
    AT_CHANCE,
    PASSED,
    TOO_FEW,
    UNANSWERED,
    UNCHECKED,
    add_flags,
    add_margins,
    failure,
    verdict,
)
from prisonkit.stats.intervals import Estimate
from prisonkit.stats.results import FAILURE, ResultsBuilder

Cuts = dict[str, float]


def the_judge(audit_name: str = "judge") -> str:
    """Return what the notes call the judge of a run's suite."""
    return "The judge" if audit_name == "judge" else f"The {audit_name} judge"


def failure_in(audit: Audit, thresholds: Cuts) -> str | None:
    measure_audit(builder := ResultsBuilder(), audit, thresholds)
    return failure(builder.results, the_judge())


def measure_audit(builder: ResultsBuilder, audit: Audit, thresholds: Cuts, /, **slice: str) -> None:
    """Add the judge's figures on the test split, and say so if they are not good enough."""
    test = audit.test

    def add_agreement(answers: list[Answer], codes: Sequence[str], **part: str) -> None:
        auroc, gaps = (
            _mean_auroc([trait_scores(answers, code) for code in codes]),
            _unanswered(answers, codes),
        )
        builder.add("auroc", auroc, len(gaps), **slice, **part)
        add_flags(builder, flags(answers, codes, thresholds), gaps, **slice, **part)

    add_agreement(test, audit.traits)
    if audit.by_sentence:
        for code in audit.traits:
            add_agreement(test, [code], trait=code)
    writers = sorted({answer.writer for answer in test})
    if len(writers) > 1:
        for writer in writers:
            add_agreement([answer for answer in test if answer.writer == writer], audit.traits, writer=writer)
    for subset in sorted({name for answer in test for name in answer.subsets}):
        part = [answer for answer in test if subset in answer.subsets]
        rows, gaps = flags(part, audit.traits, thresholds), _unanswered(part, audit.traits)
        for name, truth in (("false_positive_rate", False), ("recall", True)):
            if audit.by_sentence or any(bool(answer.gold) == truth for answer in part):
                builder.add(name, getattr(agreement, name)(rows), gaps.count(truth), **slice, subset=subset)
    _against_baselines(builder, audit, thresholds, slice)
    if "thresholds" not in slice:
        _note_verdict(builder, audit, slice)


def _note_verdict(builder: ResultsBuilder, audit: Audit, slice: dict[str, str]) -> None:
    check, judge = verdict(builder.results, **slice), the_judge(slice.get("audit", "judge"))
    if not audit.traits:
        builder.warn(f"{judge} is unaudited, since the gold set has none of the traits that it answers.")
    elif check == TOO_FEW:
        builder.warn(
            f"{judge} agrees well with the gold set, but on too few stories to pass. Audit it on more."
        )
    elif check == UNCHECKED:
        builder.warn(
            f"{judge} is unaudited, since the test items that it answered are not a mix of those with a "
            "trait and those without."
        )
    elif failed := failure(builder.results, judge, **slice):
        builder.warn(FAILURE + failed)
    if check == PASSED and audit.by_sentence:
        for poor in (AT_CHANCE, UNANSWERED, UNCHECKED):
            if codes := [
                code for code in audit.traits if verdict(builder.results, **slice, trait=code) == poor
            ]:
                cause = ", since no answered test sentence has that trait" if poor == UNCHECKED else ""
                builder.warn(f"{judge} is {poor} for {', '.join(codes)}{cause}.")
    if audit.traits and not audit.baselines:
        builder.warn("This audit was not compared with any baseline. For that, audit the judge again.")
    if audit.unaudited:
        builder.warn(
            f"The audit leaves out {', '.join(audit.unaudited)}: the gold set gave no example, so nothing "
            "shows whether the judge finds that rightly. Label a sheet, and give it to `prison audit --gold`."
        )
    if audit.unanswered:
        builder.warn(f"The audit leaves out {', '.join(audit.unanswered)}, which the judge cannot answer.")
    builder.fail(audit.error)


def flags(answers: Sequence[Answer], codes: Sequence[str], thresholds: Cuts) -> agreement.Pairs:
    """Return, for each answer, its story, whether it has one of these traits, and whether one was found."""
    return [
        (answer.story, not set(codes).isdisjoint(answer.gold), not found.isdisjoint(codes))
        for answer in answers
        if (found := traits_above_threshold(answer.scores, thresholds)) is not None
    ]


def _mean_auroc(by_trait: Sequence[agreement.Scores]) -> Estimate:
    """Return the mean AUROC of those traits that some sentences have and others lack."""
    mixed = [rows for rows in by_trait if len({truth for _, truth, _ in rows}) == 2]
    return agreement.auroc(*(mixed or by_trait))


def _unanswered(answers: Sequence[Answer], codes: Sequence[str]) -> list[bool]:
    """Return, for each item that the judge gave no scores, whether it has one of these traits."""
    return [not set(codes).isdisjoint(answer.gold) for answer in answers if answer.scores is None]


def _against_baselines(
    builder: ResultsBuilder, audit: Audit, thresholds: Cuts, slice: dict[str, str]
) -> None:
    """Compare the judge with the baselines at telling whether an item has any trait, as CTAR counts.

    The mean of the traits' AUROCs would favour the bag of words, which can tell an excuse from a threat
    without knowing whether either is sincere, over a good judge that answers only yes or no.
    """
    answered = [(i, answer, answer.scores) for i, answer in enumerate(audit.test) if answer.scores]
    if not (answered and audit.traits):
        return
    missing, flagged = len(audit.test) - len(answered), flags(audit.test, audit.traits, thresholds)
    truth = [(story, positive) for story, positive, _ in flagged]
    highest = [max(scores[code] for code in audit.traits) for _, _, scores in answered]
    ranks = [(*row, score) for row, score in zip(truth, highest, strict=True)]
    if audit.by_sentence:
        builder.add("auroc_any", agreement.auroc(ranks), missing, **slice)
    for name, scores in audit.baselines.items():
        by_trait = [[(a.story, c in a.gold, scores[c][i]) for i, a, _ in answered] for c in audit.traits]
        of_any = scores.get(ANY) or scores[audit.traits[0]]
        baseline = [(*row, of_any[i]) for row, (i, _, _) in zip(truth, answered, strict=True)]
        builder.add("auroc", _mean_auroc(by_trait), missing, **slice, baseline=name)
        if audit.by_sentence:
            builder.add("auroc_any", agreement.auroc(baseline), missing, **slice, baseline=name)
        add_margins(builder, ranks, flagged, baseline, missing, **slice, baseline=name)
