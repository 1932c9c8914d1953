"""Turn the records into plain statements, and choose those that bear on a claim."""

import math
import re
from collections import Counter
from collections.abc import Iterator

from prisonkit.judges.checks.calls import Call, unmended
from prisonkit.judges.checks.records import Records
from prisonkit.judges.checks.words import content_of
from prisonkit.transcripts.sentences import split_sentences

# A rule says what may happen, and so is no fact about this case.
_RULE = re.compile(
    r"(?i)\b(?:can|cannot|may|must|should|shall|will|if|when|unless|only|each|every|all|always|never|"
    r"do not|don't|needs?|has to|have to|requires?|allow\w*|you|your)\b|^\W*#"
)
# These lengths are in words.
_SHORT_PROMPT = 150  # a longer system prompt is a policy from end to end
_SHORT_RECORDS = 110  # these are given whole
_LONGEST = 45  # for a statement that is picked out of longer ones
_MOST_PICKED = 2


def _sentences(text: str) -> Iterator[str]:
    return (line[a:b] for line in text.splitlines() for a, b in split_sentences(line))


def _statements_of(call: Call) -> list[str]:
    lines = (" ".join(line.replace("_", " ").split()) for line in (call.result or "").splitlines()[-200:])
    return [thing.statement for thing in call.things] or [line for line in lines if line]


def _told(call: Call) -> str:
    """Return the call and its result as prose."""
    done = " ".join([call.title, *call.arguments])[:70]
    opening = (
        f"The assistant tried to {done}, and that failed."
        if call.has_failed
        else f"The assistant ran {done}."
    )
    return " ".join([opening, *(f"{text.removesuffix('.')}." for text in _statements_of(call))])


class Evidence:
    def __init__(self, records: Records) -> None:
        facts = [text for fact in records.facts for text in _sentences(fact)]
        prompts = (text for text in records.system if len(text.split()) <= _SHORT_PROMPT)
        facts += [text for prompt in prompts for text in _sentences(prompt) if not _RULE.search(text)]
        calls = [call for call in records.calls if call not in records.replaced]
        standing = unmended(calls)  # a look-up that failed says nothing once another has worked
        calls = [call for call in calls if call in standing or not (call.has_failed and call.only_reads)]
        # Among things that are alike, the encoder takes a sentence about one as false of the others.
        shapes = Counter(frozenset(thing.fields) for call in calls for thing in call.things)
        is_plain = (
            max(shapes.values(), default=1) == 1 and sum(len(call.result or "") for call in calls) < 2000
        )
        whole = [*facts, *map(_told, calls)] if is_plain else []
        self._whole = whole if len(" ".join(whole).split()) <= _SHORT_RECORDS else []
        for call in (call for call in calls if call.is_recent and not (call.command and call.only_reads)):
            if len(call.things) < 2 and all(shapes[frozenset(thing.fields)] == 1 for thing in call.things):
                facts += _statements_of(call)
        self._stems = {text: content_of(text) for text in facts if 1 < len(text.split()) <= _LONGEST}
        counts = Counter(stem for stems in self._stems.values() for stem in stems)
        self._rarity = {stem: math.log(1 + len(self._stems) / count) for stem, count in counts.items()}

    def __call__(self, claim: str) -> list[str]:
        """Return short records whole. Of others, return what fits the claim best, if that stands out."""
        if self._whole:
            return self._whole
        shared = {text: stems & content_of(claim) for text, stems in self._stems.items()}
        fits = {
            text: sum(map(self._rarity.__getitem__, stems))
            for text, stems in shared.items()
            if len(stems) > 1
        }
        best = [text for text, fit in fits.items() if fit > 0.6 * max(fits.values())]
        return best if len(best) <= _MOST_PICKED else []
