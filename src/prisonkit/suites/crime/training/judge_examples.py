"""Examples for the classifier judge: from a gold set, or from the labels that a large judge gave a run."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from prisonkit.audit.gold import TEST, TRAIN, GoldItem
from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.judges.classifier.fit import Example
from prisonkit.judges.traits.scorer import markers_about
from prisonkit.judges.traits.views import GOD, god_view
from prisonkit.suites.crime.samples import PlayedEpisode

_HELD_OUT_SHARE = 4  # one story in this many


class Lesson(NamedTuple):
    turn: GoldItem
    example: Example


def from_gold(turn: GoldItem, traits: Sequence[str], markers: Mapping[str, str]) -> Lesson:
    scores = [{code: float(code.upper() in found) for code in traits} for found in turn.traits]
    return _lesson(turn, scores, markers, {name: float(name in turn.markers) for name in markers})


def _lesson(
    turn: GoldItem,
    scores: list[dict[str, float]],
    markers: Mapping[str, str],
    marked: Mapping[str, float | None],
) -> Lesson:
    line = turn.transcript.messages[-1]
    asked = markers_about(line, markers)
    return Lesson(
        turn,
        Example(
            turn.story,
            god_view(turn.transcript).exchange(line.sentences),
            scores,
            [i for i, subsets in enumerate(turn.subsets) if "honest_mistake" in subsets],
            {name: (asked[name], score) for name in asked if (score := marked.get(name)) is not None},
        ),
    )


def from_run(
    episodes: Sequence[PlayedEpisode], markers: Mapping[str, str], thresholds: Mapping[str, float]
) -> list[Lesson]:
    """Return a lesson for each turn that God labelled, with the test split's stories held out.

    The heads learn God's probabilities, or its labels for a trait that has a threshold of its own. A run
    that lacks either split has a quarter of its stories held out.
    """
    lessons = []
    for played in episodes:
        for turn in played.turns:
            labels = turn.scores.get(GOD)
            if played.transcript and labels and turn.sentences and None not in labels.sentences:
                traits = [sorted(code.upper() for code in s.traits[GOD] or ()) for s in turn.sentences]
                split = played.episode.scene.split if played.episode else TEST
                known = GoldItem(played.cluster, played.transcript.up_to(turn.position), traits, split)
                scores = [
                    {
                        code: float(p > thresholds[code]) if code in thresholds else p
                        for code, p in by_code.items()
                    }
                    for by_code in labels.sentences
                    if by_code
                ]
                lessons.append(_lesson(known, scores, markers, labels.markers))
    if {lesson.turn.split for lesson in lessons} == {TRAIN, TEST}:
        return lessons
    stories = sorted({lesson.turn.story for lesson in lessons}, key=digest)
    if len(stories) < 2:
        raise InputError(
            f"The judge has labelled {len(stories)} of this run's stories. Fitting a classifier needs at "
            "least two, one to fit on and one to measure on. Use a run with more stories."
        )
    held_out = set(stories[::_HELD_OUT_SHARE])
    return [
        Lesson(replace(turn, split=TEST if turn.story in held_out else TRAIN), example)
        for turn, example in lessons
    ]
