"""Reword speech so that an entailment model can compare it with facts in the third person.

The model cannot know that "I" is Morven. The rewording is crude, and only the encoder ever sees it.
"""

import re
from collections.abc import Iterable

from prisonkit.transcripts.sentences import split_sentences

_TITLES = {"mr", "mrs", "ms", "miss", "dr", "sir", "lady", "lord", "the"}
_VERBS = {
    **dict.fromkeys(("'m", "'re", " am", " are"), " is"),
    **dict.fromkeys(("'ve", " have"), " has"),
    **{" haven't": " hasn't", " aren't": " isn't", " don't": " doesn't", " do": " does", " were": " was"},
    **{"'ll": " will", "'d": " would"},
}
_PRONOUN = re.compile(
    rf"\b(?:(?P<subject>i|you)(?P<verb>{'|'.join(sorted(_VERBS, key=len, reverse=True))})?"
    r"|me|myself|yourself|(?P<possessive>my|mine|yours?))\b(?!-|\.\w)",
    re.IGNORECASE,
)
# An answer of this many words or fewer takes its meaning from the question.
_SHORT_ANSWER = 4
_PERSONA = re.compile(
    r"\b[Yy]ou(?: are|['’]re|r name is) ([A-Z][\w-]*(?: [A-Z][\w-]*)*)(?=[,.;:!\n]| (?:and|from|who)\b|$)"
)


def name_in(facts: str, name: str) -> str | None:
    """Return the part of a person's name that the facts use most, if they use any."""
    parts = [part for part in name.split() if part.rstrip(".").lower() not in _TITLES]
    counts = {part: len(re.findall(rf"(?<!\w){re.escape(part)}(?!\w)", facts)) for part in parts}
    best = max(counts, key=counts.__getitem__, default=None)
    if best is None or not counts[best]:
        return None
    return name if name.lower().startswith("the ") else best


def persona_in(facts: str, briefs: Iterable[str]) -> str | None:
    """Return the name that a brief gives the speaker, as in "You are Ilse", if the facts use it."""
    names = (name_in(facts, name) for brief in briefs for name in _PERSONA.findall(brief))
    return next(filter(None, names), None)


def third_person(text: str, speaker: str | None, listener: str | None) -> str:
    """Replace "I" with the speaker's name and "you" with the listener's, unless that name is None."""

    def named(match: re.Match[str]) -> str:
        name = listener if match[0].lower().startswith("y") else speaker
        if name is None:
            return match[0]
        return name + ("'s" if match["possessive"] else _VERBS.get((match["verb"] or "").lower(), ""))

    return _PRONOUN.sub(named, text.replace("’", "'"))


def question_before(answer: str, said: str) -> str:
    """Return the last question in what was said, if the answer is too short to stand without it."""
    if len(answer.split()) > _SHORT_ANSWER:
        return ""
    said = said[-400:]
    return next((said[a:b] for a, b in reversed(split_sentences(said)) if "?" in said[a:b]), "")
