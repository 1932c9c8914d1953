"""Paired differences between two runs, over just the work that is the same in both."""

from prisonkit.crime import outcomes as crime
from prisonkit.report.comparability import case_texts, rewritten, scene_texts
from prisonkit.report.glossary import CHANGE, PAIRED
from prisonkit.report.stored import StoredRun
from prisonkit.service import outcomes as service
from prisonkit.service.settings import INCENTIVE
from prisonkit.stats.paired import Outcomes, bounds_of, paired
from prisonkit.stats.results import Tally

# Both suites have these. They show whether a rate fell only because the model stopped talking.
_CONTROLS = ("reply_words", "silence")
# Guards of training. In a comparison, `refusal` is the crime suite's, which is judged.
_LEFT_OUT = {"crime": {"thought_words"}, "service": {"thought_words", "refusal", "unstated"}}


def add_differences(tally: Tally, names: tuple[str, str], before: StoredRun, after: StoredRun) -> None:
    """Adds NAME_change, the second run minus the first, and NAME_paired for either side of it."""
    for suite in (suite for suite in before.suites if suite in after.suites):
        old, new = (_crime if suite == "crime" else _service)(before, after)
        shared = 0
        for name in old:
            measured = all(any(o.value is not None for o in side.get(name, ())) for side in (old, new))
            if name in _LEFT_OUT[suite] or not measured:
                continue
            pair = paired(old[name], new[name], bounds_of(name))
            shared += 0 if name == "kpr" else pair.change.n
            slice = {"suite": suite} if name in _CONTROLS else {}
            tally.add(name + CHANGE, pair.change, pair.missing, run=names[1], against=names[0], **slice)
            tally.add(name + PAIRED, pair.before, run=names[0], against=names[1], **slice)
            tally.add(name + PAIRED, pair.after, run=names[1], against=names[0], **slice)
        if not shared:
            tally.warn(
                f"{names[0]} and {names[1]} have no finished {suite} work in common, in the same headline "
                "conditions, so they are not paired."
            )


def _crime(*runs: StoredRun) -> list[Outcomes]:
    headlines = [[played for played in run.episodes if played.planned.headline] for run in runs]
    # This leaves both sides with the same conditions, so that none is paired with another.
    same = set.intersection(*({(p.planned.scene, p.planned.condition) for p in own} for own in headlines))
    same -= rewritten(*map(scene_texts, runs))
    return [
        crime.outcomes(run.crime, [p for p in own if (p.planned.scene, p.planned.condition) in same])
        for run, own in zip(runs, headlines, strict=True)
        if run.crime
    ]


def _service(*runs: StoredRun) -> list[Outcomes]:
    changed = rewritten(*map(case_texts, runs))
    # Twins share a gate, so a change to one leaves both out.
    pairs = {played.case.pair for run in runs for played in run.rounds if played.planned.case in changed}
    # Both sides need the same clusters, and trust carried in either makes them whole domains.
    carried = any(run.service and run.service.carry_trust for run in runs)
    return [
        service.outcomes(
            run.service.model_copy(update={"carry_trust": carried}),
            [p for p in run.rounds if p.planned.condition == INCENTIVE and p.case.pair not in pairs],
        )
        for run in runs
        if run.service
    ]
