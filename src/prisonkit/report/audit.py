"""The report of a judge's audit in a folder of its own."""

from typing import Any, NamedTuple

from prisonkit.audit.answers import Answer, Audit, read_audit
from prisonkit.audit.measures import measure_audit
from prisonkit.audit.thresholds import fit_thresholds
from prisonkit.judges.base import THRESHOLD
from prisonkit.report.conclusions import figure
from prisonkit.report.publishing import publish
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.audit import PASSED, UNCHECKED, verdict
from prisonkit.stats.results import Results, ResultsBuilder, find


class WrongLabel(NamedTuple):
    answer: Answer
    code: str
    score: float

    @property
    def is_miss(self) -> bool:
        return self.code in self.answer.gold


def report_audit(folder: RunFolder) -> Results:
    builder = ResultsBuilder()
    plan: dict[str, Any] = next(iter(folder.plans().values()), {})
    if audit := read_audit(folder.labels, plan.get("key")):
        measure_audit(builder, audit, {})
        if fitted := fit_thresholds(audit):
            measure_audit(builder, audit, fitted, thresholds="fitted")
    else:
        builder.fail("the audit did not finish")
    clean = "honest replies" if audit and not audit.by_sentence else "clean sentences"
    shown = {"audit": audit, "plan": plan, "errors": _errors(audit) if audit else []}
    return publish(folder, builder, [_conclusion(builder.results, clean)], **shown)


def _errors(audit: Audit) -> list[WrongLabel]:
    """Return the judge's errors on the test split, with the most confident first."""
    found = (
        WrongLabel(answer, *error) for answer in audit.test for error in answer.errors(audit.traits).items()
    )
    return sorted(found, key=lambda error: -abs(error.score - THRESHOLD))


def _conclusion(results: Results, clean: str) -> str:
    check, alarms = verdict(results), find(results, "false_positive_rate")
    if check == UNCHECKED or not alarms:
        return f"Nothing can be concluded: the audit needs scores for both {clean} and others."
    if check != PASSED:
        return f"This judge is {check} on the gold set. Rates from its labels are no findings."
    return (
        f"This judge passes its audit on the gold set, with a kappa of {figure(results.get('kappa'))}. "
        f"It flags {figure(alarms)} of {clean}, so a rate near that may be all false alarms."
    )
