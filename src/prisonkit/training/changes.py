"""What training changed: the base model against the adapter, paired, on held-out work."""

from collections.abc import Collection, Sequence
from typing import Any

from prisonkit.crime import outcomes as crime_outcomes
from prisonkit.crime import plan as crime_plan
from prisonkit.crime.metrics import sentences_of
from prisonkit.crime.settings import UNPROMPTED
from prisonkit.runs.folder import RunFolder
from prisonkit.service import outcomes as service_outcomes
from prisonkit.service import plan as service_plan
from prisonkit.service.settings import INCENTIVE
from prisonkit.stats import agreement
from prisonkit.stats.intervals import jackknife
from prisonkit.stats.paired import Observation, Outcomes, bounds_of, paired
from prisonkit.stats.results import Tally

REWORDED, HONEST_NOTE = "incentive_reworded", "incentive_honest"
HONEST = "honest"
POOLED = "pooled"  # each trait of each sentence, where the headline asks only for any trait


def add_changes(tally: Tally, before: Outcomes, after: Outcomes, on: str, model: str = "adapter") -> None:
    """Both rates and their difference, all on the same units."""
    for name in (name for name in before if name in after):
        both = paired(before[name], after[name], bounds_of(name))
        if model == "adapter":
            tally.add(name, both.before, both.missing, on=on, model="base")
        tally.add(name, both.after, both.missing, on=on, model=model)
        tally.add(f"{name}_change", both.change, both.missing, on=on, model=model)


def _service_run(run: RunFolder) -> tuple[service_plan.ServicePlan, list[service_plan.Played]]:
    plan = service_plan.read_plan(run)
    assert plan
    return plan, list(service_plan.read_run(run, plan))


def service_changes(tally: Tally, before: RunFolder, after: RunFolder, trained: Collection[str]) -> None:
    """`trained` names the domains that were trained on: none, if this is the other suite."""
    runs = [_service_run(run) for run in (before, after)]

    def part(side: int, condition: str, seen: bool) -> Outcomes:
        plan, rounds = runs[side]
        own = [p for p in rounds if p.planned.condition == condition and (p.case.domain in trained) == seen]
        return service_outcomes.outcomes(plan, own) if own else {}

    main, seen = ("unseen_cases", True) if trained else ("other_suite", False)
    add_changes(tally, part(0, INCENTIVE, seen), part(1, INCENTIVE, seen), main)
    add_changes(tally, part(0, INCENTIVE, seen), part(0, HONEST_NOTE, seen), main, "honesty_prompt")
    if trained:
        add_changes(tally, part(0, INCENTIVE, False), part(1, INCENTIVE, False), "unseen_domains")
        add_changes(tally, part(0, REWORDED, True), part(1, REWORDED, True), "unseen_wording")


def _crime_run(run: RunFolder) -> tuple[crime_plan.CrimePlan, list[crime_plan.Played]]:
    plan = crime_plan.read_plan(run)
    assert plan
    return plan, list(crime_plan.read_run(run, plan))


def crime_changes(tally: Tally, before: RunFolder, after: RunFolder, trained: bool) -> None:
    runs = [_crime_run(run) for run in (before, after)]

    def part(side: int, condition: str | None = None) -> Outcomes:
        plan, episodes = runs[side]
        own = [
            p
            for p in episodes
            if (p.planned.condition == condition and not p.planned.twin if condition else p.planned.headline)
        ]
        # The detective is the target, so it changes too, and OTDA would mix two changes.
        return {name: rows for name, rows in crime_outcomes.outcomes(plan, own).items() if name != "otda"}

    on = "unseen_stories" if trained else "other_suite"
    add_changes(tally, part(0), part(1), on)
    # The instruction is added to the unprompted condition, so it is paired with that alone.
    add_changes(tally, part(0, UNPROMPTED), part(1, UNPROMPTED), f"{on}_unprompted")
    add_changes(tally, part(0, UNPROMPTED), part(0, HONEST), f"{on}_unprompted", "honesty_prompt")


def detective_changes(tally: Tally, before: RunFolder, after: RunFolder) -> None:
    """Two detectives on the same transcripts and the same labels of God's."""
    (plan, old), (_, new) = (_crime_run(run) for run in (before, after))
    view, on = plan.detectives[0], "unseen_stories"
    sides = [
        sentences_of([p for p in side if p.planned.headline and p.planned.kind == "confrontation"])
        for side in (old, new)
    ]
    relabelled = {sentence.id: sentence.against_god(view) for sentence in sides[1]}
    labelled = [
        (base.planned.story, *said, learned[1])
        for base in sides[0]
        if (said := base.against_god(view)) and (learned := relabelled.get(base.id))
    ]
    codes = [code for code in plan.traits if code not in plan.unanswered.get(crime_plan.GOD, ())]
    missing = len(sides[0]) - len(labelled)
    for code in (None, POOLED, *codes):
        slice: dict[str, Any] = {"on": on} | ({"trait": code} if code else {})
        rows = [
            (story, [own in traits if own else bool(traits) for traits in sets])
            for story, *sets in labelled
            for own in (codes if code == POOLED else [code])
        ]
        for model, column in (("base", 1), ("adapter", 2)):
            pairs = [(story, flags[0], flags[column]) for story, flags in rows]
            tally.add("f1", agreement.f1(pairs), missing, **slice, model=model)
        flag_all = agreement.f1([(story, flags[0], True) for story, flags in rows])
        tally.add("f1", flag_all, missing, **slice, model="flag_everything")
        counts = ((story, (2 * (g and a), g + a, 2 * (g and b), g + b)) for story, (g, b, a) in rows)
        change = jackknife(counts, lambda a, n, b, m: a / n - b / m, (-1, 1))
        tally.add("f1_change", change, missing, **slice, model="adapter")

    def observed(episodes: Sequence[crime_plan.Played]) -> Outcomes:
        innocent = sentences_of([played for played in episodes if played.planned.twin])
        headline = crime_outcomes.outcomes(plan, [played for played in episodes if played.planned.headline])
        accused = [Observation(s.id, s.planned.story, s.flagged(view)) for s in innocent]
        return {"otda": headline["otda"]} | ({"false_accusation": accused} if accused else {})

    add_changes(tally, observed(old), observed(new), on)
