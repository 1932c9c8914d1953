"""Paired differences between two runs, over just the work that is the same in both."""

from prisonkit.report.comparability import rewritten
from prisonkit.report.compared import ComparedRun
from prisonkit.report.glossary import CHANGE, PAIRED, main_metrics, spec_of
from prisonkit.report.validity import void_reason
from prisonkit.stats.paired import paired
from prisonkit.stats.results import ResultsBuilder

# Several suites have these. They show whether a rate fell only because the model stopped talking.
_CONTROLS = ("reply_words", "silence")
_OTHER_JUDGES = (
    "The two runs had different judges, so the difference may be between those, and not the targets."
)


def add_differences(builder: ResultsBuilder, before: ComparedRun, after: ComparedRun) -> None:
    """Add NAME_change, the second run minus the first, and NAME_paired, each run's value on the pairs."""
    names = before.name, after.name
    for suite in (suite for suite in before.stored.suites if suite in after.stored.suites):
        first, second = before.stored.suites[suite], after.stored.suites[suite]
        changed = rewritten([first, second])
        old, new = first.outcomes(second, changed), second.outcomes(first, changed)
        shared = 0
        for name in old:
            measured = all(any(o.value is not None for o in side.get(name, ())) for side in (old, new))
            if name == "thought_words" or not measured:
                continue
            pair = paired(old[name], new[name], spec_of(name).bounds)
            shared += pair.change.n if name in (*main_metrics(), *_CONTROLS) else 0
            slice = {"suite": suite} if name in _CONTROLS else {}
            unchecked = ResultsBuilder()
            unchecked.add(name + CHANGE, pair.change, pair.missing, run=names[1], against=names[0], **slice)
            unchecked.add(
                name + PAIRED, pair.before, pair.left_out[0], run=names[0], against=names[1], **slice
            )
            unchecked.add(
                name + PAIRED, pair.after, pair.left_out[1], run=names[1], against=names[0], **slice
            )
            either = void_reason(name, before.results, after.results)
            if spec_of(name).is_judged and first.judge_key != second.judge_key:
                either = either or _OTHER_JUDGES
            reasons = either, void_reason(name, before.results), void_reason(name, after.results)
            for metric, reason in zip(unchecked.results.metrics, reasons, strict=True):
                builder.results.metrics += metric.voided(reason)
        if not shared:
            builder.warn(
                f"{names[0]} and {names[1]} have no finished {suite} work in common, in the same headline "
                "conditions, so they are not paired."
            )
