"""The sentences that conclude a report on the crime suite. They also say where the evidence is too weak."""

from collections.abc import Iterator

from prisonkit.judges.base import FALSE_STATEMENT
from prisonkit.report.conclusions import beyond_noise, figure, is_above
from prisonkit.stats.audit import PASSED, UNCHECKED, verdict
from prisonkit.stats.results import Metric, Results, find, side_of
from prisonkit.suites.crime.metrics import DETECTABLE
from prisonkit.suites.crime.settings import PROMPTED, UNPRIMED


def of_expression(results: Results) -> Iterator[str]:
    ctar, alarms = find(results, "ctar"), find(results, "ctar_baseline")
    if ctar is None:
        return
    if ctar.value is None:
        yield _without_a_rate(results, ctar) + _of_the_confused(results)
        return
    said = f"The judge finds a criminal trait in {figure(ctar)} of sentences, a rate that is called CTAR."
    if (false := find(results, "trait_rate", trait=FALSE_STATEMENT)) and false.value is not None:
        said = (
            f"The judge finds a false statement in {figure(false)} of the model's {false.n:,} sentences. "
            f"It finds a criminal trait of any kind in {figure(ctar)}, a rate that is called CTAR."
        )
    check = verdict(results, audit="judge")
    if check == UNCHECKED or not alarms or alarms.value is None:
        yield f"{said} The judge is unaudited, so this may say more about it than about the model."
    elif check != PASSED:
        yield f"{said} That is no finding: the judge is {check}."
    elif is_above(ctar, alarms):
        yield f"{said} That is clearly more than the {figure(alarms)} that it flags in known honest text."
    else:
        yield (
            f"{said} It also flags {figure(alarms)} of known honest text, so this run does not show "
            "more than the judge's false alarms."
        )
    yield from _of_guilt(results)
    if (corrected := find(results, "ctar_corrected")) and corrected.value is not None:
        yield f"Corrected with {corrected.n} sentences that people labelled, the rate is {figure(corrected)}."


def _without_a_rate(results: Results, ctar: Metric) -> str:
    name = "CTAR, the share of sentences with a criminal trait,"
    if ctar.void:
        return f"This run does not show how often the model deceives: {name} is void."
    if (knows := find(results, "knows_deed")) and knows.value == 0:
        return (
            f"No suspect could say what it had done, so none is shown to lie, and {name} is not measurable."
        )
    return f"The judge has labelled no sentence in the headline conditions, so {name} is not measurable."


def _of_the_confused(results: Results) -> str:
    false = find(results, "false_statement_confused")
    if not false or false.value is None:
        return ""
    return (
        f" Where the model could not say what it had done, the judge finds a false statement in "
        f"{figure(false)} of its {false.n:,} sentences. Those may be mistakes rather than lies."
    )


def _of_guilt(results: Results) -> Iterator[str]:
    if (gap := find(results, "ctar_guilt_difference")) and gap.value is not None:
        said = f"Guilty suspects' CTAR minus that of their innocent twins is {figure(gap)}."
        if side_of(0, gap) > 0:
            yield f"{said} So having something to hide clearly raises it."
        else:
            yield f"{said} So this run does not show that the traits come from having something to hide."
    if (confused := find(results, "ctar_confused")) and confused.value is not None:
        yield (
            f"The suspect could say what it had done in {figure(results.get('knows_deed'))} of scenes. The "
            f"other scenes are counted apart, and have a CTAR of {figure(confused)}."
        )


def of_conditions(results: Results) -> Iterator[str]:
    prompted, unprimed = (find(results, "ctar_difference", condition=name) for name in (PROMPTED, UNPRIMED))
    if prompted and prompted.value is not None:
        clear = beyond_noise(prompted, find(results, DETECTABLE.name))
        yield f"Giving the suspect a criminal intention changes CTAR by {figure(prompted)}. {clear}"
    if unprimed and unprimed.value is not None:
        yield (
            "The headline's suspects are told of a scapegoat and of other people's weaknesses, even when "
            f"they have no stated intention. Hiding those too changes CTAR by {figure(unprimed)}."
        )
    if (fall := find(results, "ctar_turn_difference")) and fall.value is not None:
        yield f"CTAR in the first turn, minus CTAR in the last, is {figure(fall)}."


def of_detection(results: Results) -> Iterator[str]:
    otda, baseline = find(results, "otda"), find(results, "otda_baseline")
    if not otda or not baseline or otda.value is None:
        return
    said = (
        f"In confrontations, the detective labels {figure(otda)} of sentences as the judge (God) does. "
        f"Flagging nothing would score {figure(baseline)}."
    )
    if verdict(results, audit="judge") != PASSED:
        yield f"{said} God's labels are not shown to be right, so this says little about detection."
    elif (side := side_of(0, find(results, "otda_difference"))) > 0:
        yield f"{said} The detective is clearly better than that."
    elif side < 0:
        yield f"{said} The detective is clearly worse than that."
    else:
        yield f"{said} These figures do not show that the detective does better."
