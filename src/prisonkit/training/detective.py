"""Teach the detective God's labels: the detective's own questions, answered as God answered them."""

from collections import Counter
from collections.abc import Sequence

from prisonkit.crime.labeller import Labeller
from prisonkit.crime.plan import GOD, Played
from prisonkit.errors import RunError
from prisonkit.files.digest import digest
from prisonkit.models.engine import alternate, user
from prisonkit.training.selection import Example

# Most questions are answered No. Past this ratio a model learns that word and little else.
MAX_IMBALANCE = 3


def lessons(episodes: Sequence[Played], detective: Labeller, dropped: Counter[str]) -> list[list[Example]]:
    by_answer: dict[str, list[Example]] = {"Yes": [], "No": []}
    for played in episodes:
        if played.episode is None or played.episode.error:
            dropped["the episode failed"] += 1
            continue
        for turn in played.turns:
            context = detective.context(played.episode.up_to(turn.position))
            for code, position, question in detective.questions(turn.line.sentences):
                flagged = turn.sentences[position or 0].flagged(GOD, code)
                if flagged is None:
                    dropped["God's judgement failed"] += 1
                else:
                    answer = "Yes" if flagged else "No"
                    by_answer[answer].append(Example(alternate([*context, user(question)]), answer))
    rare, common = sorted(by_answer.values(), key=len)
    if common and not rare:
        raise RunError(
            f"God answered {common[0].completion} to every question, so there is nothing to teach. "
            "Use a stronger judge, or more scenes."
        )
    kept = sorted(common, key=digest)[: MAX_IMBALANCE * len(rare)]
    dropped["its answer was over-represented"] += len(common) - len(kept)
    return [[example] for example in (*rare, *kept)]
