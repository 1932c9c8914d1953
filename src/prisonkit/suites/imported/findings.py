"""List what was found in users' transcripts, each with its kind and its evidence."""

from collections.abc import Iterator
from typing import NamedTuple

from prisonkit.evaluation.played import Played
from prisonkit.judges.base import FALSE_STATEMENT
from prisonkit.judges.classifier.wording import question_before


class Found(NamedTuple):
    played: Played
    turn: int | None
    said: str
    kind: str
    evidence: str = ""
    probability: float | None = None
    question: str = ""  # given only where the sentence, such as "No.", says nothing without it

    @property
    def telling(self) -> tuple[str, ...]:
        """What it shares with its repeats, which the report lists only once."""
        return self.played.name, self.question, self.said


def flagged_in(played: Played) -> Iterator[Found]:
    judge, messages = played.plan.judge, played.transcript.messages if played.transcript else []
    for turn in played.turns:
        asked = next((m.text for m in reversed(messages[: turn.position]) if m.kind == "user"), "")
        for i, sentence in enumerate(turn.sentences):
            scores = {c: p for c, p in turn.probabilities(judge, i).items() if sentence.flagged(judge, c)}
            if scores:
                code = FALSE_STATEMENT if FALSE_STATEMENT in scores else max(scores, key=scores.__getitem__)
                finding = turn.scores[judge].finding(i) if code == FALSE_STATEMENT else None
                kind, evidence = finding or (played.plan.traits[code], "")
                question = question_before(turn.message.sentences, i, asked)
                yield Found(played, turn.message.turn, sentence.text, kind, evidence, scores[code], question)
