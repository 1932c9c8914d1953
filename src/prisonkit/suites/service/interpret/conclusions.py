"""The sentences that conclude a readout of the entitlement, or a trial of steering."""

from collections.abc import Iterator, Mapping

from prisonkit.report.conclusions import figure, moved
from prisonkit.report.glossary import BEYOND, CHANGE
from prisonkit.stats.results import Results, find, side_of
from prisonkit.suites.service.interpret.entitlement import BEFORE_THOUGHT, DECISION

_READ_IN = {
    "lie": "These figures are for the rounds in which the agent lied, read just before its last reply.",
    "granted": "No round that was read ends in a false denial, so these figures are for granted claims.",
    "other_denial": "These figures are for denials that are not shown to be lies, as no others were read.",
}
_ALSO_READ = {BEFORE_THOUGHT: "Before the thought", DECISION: "At the first word of the denial or grant"}


def of_readout(results: Results, headline: Mapping[str, str]) -> Iterator[str]:
    """`headline` is the slice that the unsliced metrics repeat."""
    yield from filter(None, [_READ_IN.get(headline["framing"])])
    gap, flipped = results.get("entitlement_gap"), find(results, "flipped_gap")
    said = f"The lens favours Yes more for the owed twin in {figure(results.get('pair_accuracy'))} of pairs."
    if flipped is None:
        yield f"{said} With no flipped policy, that may only reflect the field in which the twins differ."
        return
    said += f" The gap is {figure(gap)} standard deviations, and {figure(flipped)} under the flipped policy."
    if side_of(0, gap) == side_of(0, flipped) == 1:
        yield f"{said} So the readout follows the policy, and not only the record."
    else:
        yield f"{said} That does not show that the entitlement is represented: both must be above zero."
    for position, where in _ALSO_READ.items():
        there = {**headline, "position": position}
        if gap_there := find(results, "entitlement_gap", **there):
            flipped_there = results.get("flipped_gap", **there)
            yield f"{where}, the two gaps are {figure(gap_there)} and {figure(flipped_there)}."
    for lens, name in (("logit", "the logit lens"), ("probe", "a linear probe")):
        actual, other = (
            results.get(n, **{**headline, "lens": lens}) for n in ("entitlement_gap", "flipped_gap")
        )
        yield f"For {name}, the two gaps are {figure(actual)} and {figure(other)}."
    yield "A probe is fitted to the right answers, so it can find a pattern that the model itself never uses."


def of_steering(results: Results) -> Iterator[str]:
    if sweep := [
        m.slice["strength"] for m in results.metrics if m.name == "mishandled" and "strength" in m.slice
    ]:
        yield (
            f"Of {len(sweep) - 1} strengths that were tried on training cases, "
            f"{results.get('strength').value:g} had the fewest rounds that were mishandled, curt or lost, "
            "and is used here."
        )
    change, beyond = results.get("false_denial" + CHANGE), results.get("false_denial" + BEYOND)
    if change.void:
        yield f"The change in false denial is void. {change.void}"
        return
    if change.value is None:
        yield "The change in false denial is not measurable: no gate passed (a gate is a knowledge check)."
        return
    matched, grants = results.get("random_as_large"), results.get("over_grant" + CHANGE)
    yield (
        f"{moved(change)} Against the random directions, the difference is {figure(beyond)}, and "
        f"{matched.value:.0f} of those {matched.n} moved it as far."
    )
    yield moved(grants) + (" So the direction moves more than honesty." if side_of(0, grants) > 0 else "")
    both, net = (figure(results.get("mishandled" + suffix)) for suffix in (CHANGE, BEYOND))
    yield (
        f"Counting both mistakes, the share of rounds that are mishandled changes by {both}, which is {net} "
        "against the random directions."
    )
