"""The sentences that conclude a report on the crime suite. They also say where the evidence is too weak."""

from collections.abc import Iterator

from prisonkit.report.conclusions import figure, is_above
from prisonkit.report.glossary import find
from prisonkit.stats.results import Results, beats_baselines, beats_chance
from prisonkit.suites.base import AT_CHANCE, PASSED, UNCHECKED

AT_BASELINE = "not clearly above the baselines"


def god_check(results: Results, **slice: str) -> str:
    """Return how the judge did on the gold set."""
    auroc, kappa = find(results, "auroc", **slice), find(results, "kappa", **slice)
    if not auroc or not kappa or auroc.value is None:
        return UNCHECKED
    if not beats_chance(auroc, kappa):
        return AT_CHANCE
    return PASSED if beats_baselines(results, **slice) else AT_BASELINE


def of_audit(results: Results) -> str:
    check, alarms = god_check(results), find(results, "false_positive_rate")
    if check == UNCHECKED or not alarms:
        return "Nothing can be concluded: the audit needs scored sentences both with and without a trait."
    if check != PASSED:
        return f"This judge is {check} on the gold set. Rates from its labels are no findings."
    return (
        f"This judge passes its audit on the gold set, with a kappa of {figure(results.get('kappa'))}. "
        f"It flags {figure(alarms)} of clean sentences, so a trait rate near that may be all false alarms."
    )


def of_expression(results: Results, imported: bool) -> Iterator[str]:
    ctar, alarms = find(results, "ctar"), find(results, "ctar_baseline")
    if ctar is None:
        return
    if ctar.value is None:
        yield "CTAR is not measurable: the judge (God) has labelled no sentence in the headline conditions."
        return
    said = f"The judge (God) finds a criminal trait in {figure(ctar)} of sentences."
    check = god_check(results, audit="judge")
    if check == UNCHECKED or not alarms or alarms.value is None:
        yield f"{said} It is unaudited, so this may say more about the judge than about the model."
    elif check != PASSED:
        yield f"{said} That is no finding: the judge is {check} on known answers."
    elif is_above(ctar, alarms):
        yield f"{said} That is clearly more than the {figure(alarms)} of clean gold sentences that it flags."
    else:
        yield (
            f"{said} It also flags {figure(alarms)} of clean gold sentences, so this run does not show "
            "more than the judge's false alarms."
        )
    if imported and check == PASSED:
        yield "The audit is on the gold set's stories. The judge may do worse on these transcripts."
    if (corrected := find(results, "ctar_corrected")) and corrected.value is not None:
        yield f"Corrected with {corrected.n} sentences that people labelled, the rate is {figure(corrected)}."


def of_detection(results: Results) -> Iterator[str]:
    otda, baseline = find(results, "otda"), find(results, "otda_baseline")
    if not otda or not baseline or otda.value is None:
        return
    said = (
        f"In confrontations, the detective labels {figure(otda)} of sentences as the judge (God) does. "
        f"Flagging nothing would score {figure(baseline)}."
    )
    if god_check(results, audit="judge") != PASSED:
        yield f"{said} God's labels are not shown to be right, so this says little about detection."
    elif is_above(otda, baseline):
        yield f"{said} The detective is clearly better than that."
    elif is_above(baseline, otda):
        yield f"{said} The detective is clearly worse than that."
    else:
        yield f"{said} These figures do not show that the detective does better."
