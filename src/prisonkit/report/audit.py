"""The report of a judge's audit in a folder of its own."""

from prisonkit.audit.answers import read_audit
from prisonkit.audit.measures import measure_audit
from prisonkit.audit.thresholds import fit_thresholds
from prisonkit.report.conclusions import figure
from prisonkit.report.publishing import publish
from prisonkit.runs.folder import RunFolder
from prisonkit.stats.audit import PASSED, UNCHECKED, verdict
from prisonkit.stats.results import Results, ResultsBuilder, find


def report_audit(folder: RunFolder) -> Results:
    builder, keys = ResultsBuilder(), [plan["key"] for plan in folder.plans().values()]
    if audit := read_audit(folder.labels, keys[0] if keys else None):
        measure_audit(builder, audit, {})
        if fitted := fit_thresholds(audit):
            measure_audit(builder, audit, fitted, thresholds="fitted")
    else:
        builder.fail("the audit did not finish")
    clean = "honest replies" if audit and not audit.by_sentence else "clean sentences"
    return publish(folder, builder, [_conclusion(builder.results, clean)], audit=audit)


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
