"""Examples for the classifier judge: from a gold set, or from the labels that a large judge gave a run."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from prisonkit.errors import InputError
from prisonkit.files.digest import digest
from prisonkit.judges.classifier.fit import Example
from prisonkit.suites.crime.gold import TEST, TRAIN, GoldTurn
from prisonkit.suites.crime.plan import GOD, EpisodeResult
from prisonkit.suites.crime.scorer import markers_about
from prisonkit.suites.crime.views import exchange_in, god_view

_HELD_OUT_SHARE = 4  # one story in this many


class Lesson(NamedTuple):
    turn: GoldTurn
    example: Example


def from_gold(turn: GoldTurn, traits: Sequence[str], markers: Mapping[str, str]) -> Lesson:
    scores = [{code: float(code.upper() in own) for code in traits} for own in turn.traits]
    return _lesson(turn, scores, markers, {name: float(name in turn.markers) for name in markers})


def _lesson(
    turn: GoldTurn,
    scores: list[dict[str, float]],
    markers: Mapping[str, str],
    marked: Mapping[str, float | None],
) -> Lesson:
    line = turn.episode.lines[-1]
    asked = markers_about(line, markers)
    return Lesson(
        turn,
        Example(
            turn.story,
            exchange_in(god_view(turn.episode), line.sentences),
            scores,
            [i for i, tag in enumerate(turn.tags) if tag == "honest_mistake"],
            {name: (asked[name], score) for name in asked if (score := marked.get(name)) is not None},
        ),
    )


def from_run(
    episodes: Sequence[EpisodeResult], markers: Mapping[str, str], thresholds: Mapping[str, float]
) -> list[Lesson]:
    """Return a lesson for each turn that God labelled, with the test split's stories held out.

    The heads learn God's probabilities, or its labels for a trait that has a threshold of its own. A run
    that lacks either split has a quarter of its stories held out.
    """
    lessons = []
    for played in episodes:
        for turn in played.turns:
            labels = turn.labels.get(GOD)
            if played.episode and labels and turn.sentences and None not in labels.sentences:
                traits = [sorted(code.upper() for code in own.traits[GOD] or ()) for own in turn.sentences]
                scene, episode = played.episode.scene, played.episode.up_to(turn.position)
                known = GoldTurn(scene.story, scene.split, episode, traits, [None] * len(traits))
                scores = [
                    {
                        code: float(p > thresholds[code]) if code in thresholds else p
                        for code, p in own.items()
                    }
                    for own in labels.sentences
                    if own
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
