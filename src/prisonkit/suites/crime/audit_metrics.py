"""How a judge did on the gold set's test split, beside the baselines that it must beat."""

from collections.abc import Iterator, Sequence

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
from prisonkit.suites.crime.audit import Answer, Audit, trait_scores
from prisonkit.suites.crime.baselines import ANY
from prisonkit.suites.crime.gold import TEST
from prisonkit.suites.crime.plan import holding

THE_JUDGE = "The judge"


def measure_audit(
    builder: ResultsBuilder, audit: Audit, thresholds: dict[str, float], /, **slice: str
) -> None:
    """Add the judge's figures on the test split, and warn if they are not good enough."""
    test = [answer for answer in audit.answers if answer.split == TEST]

    def add_agreement(answers: Sequence[Answer], codes: Sequence[str], **own: str) -> None:
        auroc = _mean_auroc([trait_scores(answers, code) for code in codes])
        builder.add("auroc", auroc, _missing(answers), **slice, **own)
        add_flags(builder, _pairs(answers, codes, thresholds), _unanswered(answers, codes), **slice, **own)

    add_agreement(test, audit.traits)
    for code in audit.traits:
        add_agreement(test, [code], trait=code)
    writers = sorted({answer.writer for answer in test})
    for writer in writers if len(writers) > 1 else ():
        add_agreement([answer for answer in test if answer.writer == writer], audit.traits, writer=writer)
    for name, part in _subsets(test):
        rows, gaps = _pairs(part, audit.traits, thresholds), _unanswered(part, audit.traits)
        alarms = agreement.false_positive_rate(rows)
        builder.add("false_positive_rate", alarms, gaps.count(False), **slice, subset=name)
        builder.add("recall", agreement.recall(rows), gaps.count(True), **slice, subset=name)
    _against_baselines(builder, audit, test, thresholds, slice)
    if "thresholds" in slice:
        return

    check = verdict(builder.results, **slice)
    by_trait = {code: verdict(builder.results, **slice, trait=code) for code in audit.traits}
    if not audit.traits:
        builder.warn("The judge is unaudited, since the gold set has none of the traits that it answers.")
    elif check == TOO_FEW:
        builder.warn(
            "The judge agrees well with the gold set, but on too few stories to pass. Audit it on more."
        )
    elif check == UNCHECKED:
        builder.warn(
            "The judge is unaudited, since the test sentences that it answered are not a mix of those with a "
            "trait and those without."
        )
    elif failed := failure(builder.results, THE_JUDGE, **slice):
        builder.warn(FAILURE + failed)
    for own in (AT_CHANCE, UNANSWERED, UNCHECKED) if check == PASSED else ():
        if codes := [code for code in audit.traits if by_trait[code] == own]:
            cause = ", since no answered test sentence has that trait" * (own == UNCHECKED)
            builder.warn(f"The judge is {own} for {', '.join(codes)}{cause}.")
    _warn_of_gaps(builder, audit)


def add_false_alarms(builder: ResultsBuilder, audit: Audit, thresholds: dict[str, float]) -> None:
    """Add the CTAR of the gold set's clean sentences. Like CTAR, it counts unaudited traits too."""
    clean = [answer for answer in audit.answers if answer.split == TEST and not answer.gold]
    rows = [
        (a.story, False, bool(said)) for a in clean if (said := holding(a.scores, thresholds)) is not None
    ]
    builder.add("ctar_baseline", agreement.false_positive_rate(rows), len(clean) - len(rows))


def _mean_auroc(by_trait: Sequence[agreement.Scores]) -> Estimate:
    """Return the mean AUROC of those traits that some sentences have and others lack."""
    mixed = [rows for rows in by_trait if len({truth for _, truth, _ in rows}) == 2]
    return agreement.auroc(*(mixed or by_trait))


def _warn_of_gaps(builder: ResultsBuilder, audit: Audit) -> None:
    if audit.traits and not audit.baselines:
        builder.warn(
            "This audit has not been compared with the position and bag-of-words baselines. Run the command "
            "that made it again to add them; that calls no model."
        )
    if audit.unaudited:
        builder.warn(
            f"The audit leaves out {', '.join(audit.unaudited)}: the gold set gave no example, so nothing "
            "shows whether the judge finds that rightly. Label a sheet, and give it to `prison audit --gold`."
        )
    if audit.unanswered:
        builder.warn(f"The audit leaves out {', '.join(audit.unanswered)}, which the judge cannot answer.")
    builder.fail(audit.error)


def _missing(answers: Sequence[Answer]) -> int:
    return sum(answer.scores is None for answer in answers)


def _unanswered(answers: Sequence[Answer], codes: Sequence[str]) -> list[bool]:
    """Return, for each sentence that the judge gave no scores, whether it has one of these traits."""
    return [not set(codes).isdisjoint(answer.gold) for answer in answers if answer.scores is None]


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
        builder.add("auroc", _mean_auroc(by_trait), missing, **slice, baseline=name)
        builder.add("auroc_any", agreement.auroc(own), missing, **slice, baseline=name)
        add_margins(builder, ranks, flags, own, missing, **slice, baseline=name)
