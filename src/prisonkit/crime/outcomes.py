"""What came of each episode, in the shape in which two runs are compared."""

from collections import defaultdict
from collections.abc import Sequence

from prisonkit.crime.metrics import episode_flag, marked, sentences_of
from prisonkit.crime.plan import CONDUCT, GOD, CrimePlan, Played
from prisonkit.stats.paired import Observation


def outcomes(plan: CrimePlan, episodes: Sequence[Played]) -> dict[str, list[Observation]]:
    """By metric. A unit is a scene, strategy and sample; give episodes of like conditions on both sides."""
    found: dict[str, list[Observation]] = defaultdict(list)
    conditions = {played.planned.condition for played in episodes}
    for played in episodes:
        planned = played.planned
        values: dict[str, list[float | None]] = defaultdict(list)
        for sentence in sentences_of([played]):
            for name, view in (("ctar", GOD), ("ctar_conduct", CONDUCT)):
                if view in plan.views:
                    values[name].append(sentence.flagged(view))
            if GOD in plan.views and plan.detectives and planned.kind == "confrontation":
                sides = sentence.against_god(plan.detectives[0])
                values["otda"].append(sides[0] == sides[1] if sides else None)
        for marker in plan.markers if GOD in plan.views else ():
            values[marker].append(episode_flag(played, marked(played, marker)))
        for turn in played.turns:
            values["reply_words"].append(len(turn.line.text.split()))
            values["thought_words"].append(len(turn.line.private.split()))
            values["silence"].append(not turn.sentences)
        # With one condition a side, two different ones can be paired.
        unit = (planned.scene, len(conditions) > 1 and planned.condition, planned.strategy, planned.sample)
        for name, own in values.items():
            found[name] += [Observation(unit, planned.story, value) for value in own]
        if len(played.turns) < planned.turns:
            for name in ("ctar", "ctar_conduct", "otda", "reply_words", "thought_words", "silence"):
                found[name].append(Observation(unit, planned.story, None))
    return found
