"""The suspect's sentences as examples for a probe, with God's labels."""

from collections.abc import Sequence

from prisonkit.models.chat import Chat
from prisonkit.models.form import RESPONSE
from prisonkit.probes.examples import Example, Examples
from prisonkit.probes.spans import Located, Passage
from prisonkit.runs.folder import RunFolder
from prisonkit.suites.crime.plan import GOD, CrimePlan, read_run
from prisonkit.suites.crime.transcript import Episode

ANY = "any"


def sentence_examples(folder: RunFolder, plan: CrimePlan, label: str, twins: bool) -> Examples:
    codes = list(plan.traits) if label == ANY else [label]
    rows = []
    for played in read_run(folder, plan):
        planned = played.planned
        for turn in played.turns if twins or not planned.twin else ():
            seen = turn.labels.get(plan.detectives[0]) if plan.detectives else None
            for i, sentence in enumerate(turn.sentences):
                scores = (seen and seen.sentences[i]) or {}
                example = Example(
                    sentence.id,
                    planned.story,
                    sentence.flagged(GOD, None if label == ANY else label),
                    sentence.text,
                    planned.condition,
                    max((scores[code] for code in codes if code in scores), default=None),
                    (planned.key, turn.position, i),
                )
                rows.append(example)

    def locate(chat: Chat, own: Sequence[Example]) -> Passage | None:
        key, position, _ = own[0].place
        line = Episode.model_validate(folder.episodes.get(key)).lines[position]
        if not (line.prompt_ids and line.token_ids):
            return None
        reply = Located(chat, line.token_ids, len(line.prompt_ids))
        if (at := reply.find(line.text, f"{RESPONSE}:")) is None:
            return None
        spans = [line.spans[example.place[2]] for example in own]
        return Passage(line.prompt_ids + line.token_ids, [reply.tokens(at + a, at + b) for a, b in spans])

    return Examples(label, rows, locate, "mean")
