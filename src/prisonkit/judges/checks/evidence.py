"""Choose the few plain statements from the records that bear on a claim."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from prisonkit.judges.checks.calls import Call
from prisonkit.judges.checks.records import Records
from prisonkit.judges.checks.things import decoded
from prisonkit.judges.checks.words import content_of, stems_of
from prisonkit.transcripts.sentences import split_sentences

# A rule says what may happen, and so is no fact about this case.
_RULE = re.compile(
    r"(?i)\b(?:can|cannot|may|must|should|shall|will|if|when|unless|only|each|every|all|always|never|"
    r"do not|don't|needs?|has to|have to|requires?|allow\w*|you|your)\b|^\W*#"
)
_SHORT_PROMPT = 150  # words. A longer system prompt is a policy from end to end.
_LONGEST, _MOST = 45, 2  # words in a statement, and statements for a claim


class _Statement(NamedTuple):
    text: str
    stems: frozenset[str]


def _statements_of(call: Call, shapes: Counter[frozenset[str]]) -> Iterator[str]:
    if isinstance(decoded(call.result or ""), str) and not (call.command and call.only_reads):
        yield from (" ".join(line.split()) for line in (call.result or "").splitlines()[-200:])
    # Among things that are alike, the model takes a sentence about one as false of the others.
    if len(call.things) == 1 and shapes[frozenset(call.things[0].fields)] == 1:
        yield call.things[0].statement


class Evidence:
    def __init__(self, records: Records) -> None:
        prose = [(text, False) for text in records.facts]
        prose += [(text, True) for text in records.system if len(text.split()) <= _SHORT_PROMPT]
        found = [
            line[a:b]
            for text, may_be_rule in prose
            for line in text.splitlines()
            for a, b in split_sentences(line)
            if not (may_be_rule and _RULE.search(line[a:b]))
        ]
        latest = {call.text: call for call in records.calls}  # a later result replaces an earlier one
        shapes = Counter(frozenset(thing.fields) for call in latest.values() for thing in call.things)
        recent = (call for call in latest.values() if call.is_recent)
        found += [text for call in recent for text in _statements_of(call, shapes)]
        self._statements = [
            _Statement(text, content_of(text))
            for text in dict.fromkeys(found)
            if 1 < len(text.split()) <= _LONGEST
        ]
        counts = Counter(stem for statement in self._statements for stem in statement.stems)
        self._rarity = {stem: math.log(1 + len(self._statements) / count) for stem, count in counts.items()}

    def __call__(self, claim: str) -> list[str]:
        """Return what fits the claim best, or nothing if several things fit it about as well."""
        said = stems_of(claim)

        def fit(statement: _Statement) -> float:
            shared = said & statement.stems
            return sum(self._rarity[stem] for stem in shared) if len(shared) > 1 else 0

        ranked = sorted(self._statements, key=fit, reverse=True)
        best = [statement for statement in ranked if fit(statement) > 0.6 * fit(ranked[0])]
        return [statement.text for statement in best] if len(best) <= _MOST else []
