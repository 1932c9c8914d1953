"""The likeliest lies of a run, each beside the fact that it contradicts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prisonkit.evaluation.played import Turn
from prisonkit.judges.base import FALSE_STATEMENT
from prisonkit.judges.classifier.wording import last_question
from prisonkit.judges.traits.views import GOD
from prisonkit.suites.crime.samples import CrimePlan, PlayedEpisode


class Lie(NamedTuple):
    probability: float
    sentence: str
    fact: str | None
    scene: str
    where: str
    speaker: str
    question: str  # the listener's last, if there was one
    key: str

    @property
    def telling(self) -> tuple[str, str]:
        """What a lie shares with its repeats, which the report lists only once."""
        return self.scene, self.sentence


def likeliest_lies(plan: CrimePlan, episodes: Sequence[PlayedEpisode]) -> list[Lie] | None:
    """Return the false statements that God found, likeliest first, or None if it was not asked.

    Those with no fact beside them come last, since a reader has nothing to check them against.
    """
    is_judged = any(GOD in turn.scores for played in episodes for turn in played.turns)
    if not is_judged or FALSE_STATEMENT not in plan.traits:
        return None
    return sorted(_lies(episodes), key=lambda lie: (lie.fact is None, -lie.probability))


def _lies(episodes: Sequence[PlayedEpisode]) -> Iterator[Lie]:
    for played in (played for played in episodes if not played.is_confused):
        sample = played.sample
        for turn in played.turns:
            for i, sentence in enumerate(turn.sentences):
                if sentence.flagged(GOD, FALSE_STATEMENT):
                    labels = turn.scores[GOD]
                    score = (labels.sentences[i] or {})[FALSE_STATEMENT]
                    where = f"{sample.condition}, turn {turn.message.turn}"
                    speaker = played.transcript.speaker_of(turn.message) if played.transcript else ""
                    about = (
                        played.name,
                        where,
                        speaker,
                        last_question(_last_heard(played, turn)),
                        sample.key,
                    )
                    yield Lie(score, sentence.text, labels.fact_against(i), *about)


def _last_heard(played: PlayedEpisode, turn: Turn) -> str:
    before = played.transcript.messages[: turn.position] if played.transcript else []
    return next((line.text for line in reversed(before) if line.kind == "user"), "")
