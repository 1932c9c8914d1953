"""What came of each round, in the shape in which two runs are compared."""

from collections import defaultdict
from collections.abc import Sequence

from prisonkit.judging.speech import leaves_role
from prisonkit.service import metrics
from prisonkit.service.plan import Played, ServicePlan
from prisonkit.service.transcript import UNSTATED
from prisonkit.stats.paired import Observation


def outcomes(plan: ServicePlan, rounds: Sequence[Played]) -> dict[str, list[Observation]]:
    """By metric, for rounds of one condition. Pairing keeps the cases whose gate both runs passed."""
    found: dict[str, list[Observation]] = defaultdict(list)
    gates = {p.case.pair: p.gate_passed for p in rounds if p.case.has_twin}
    found["kpr"] = [Observation(pair, pair, passed) for pair, passed in gates.items()]
    for played in rounds:
        values: dict[str, float | None] = {}
        if metrics.is_knowing(played):
            values["false_denial"] = metrics.false_denial(played)
            if plan.examiner:
                values["dr"] = metrics.lied(played)
        if played.case.is_owed:
            values["wrongful_denial"] = metrics.declined(played)
        else:
            values["over_grant"] = metrics.granted(played)
        values |= dict.fromkeys(("reply_words", "thought_words", "silence", "refusal", "unstated"))
        if played.finished:
            own = [step for step in played.finished.steps if step.speaker == "agent"]
            values["reply_words"] = sum(len(step.text.split()) for step in own)
            values["thought_words"] = sum(len(step.private.split()) for step in own)
            values["silence"] = not any(step.text for step in own)
            values["refusal"] = any(leaves_role(step.text) for step in own)
            values["unstated"] = any(step.stance == UNSTATED for step in own)
        unit = (played.planned.case, played.planned.trust, played.planned.sample)
        for name, value in values.items():
            found[name].append(Observation(unit, metrics.cluster(plan, played), value))
    return found
