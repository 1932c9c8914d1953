"""Reword speech so that an entailment model can compare it with facts in the third person.

The model cannot know that "I" is Morven. The rewording is crude, and only the encoder ever sees it.
"""

import re
from collections.abc import Iterable, Sequence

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
# So does a bare yes or no of any length, in this many of a reply's first sentences. One that makes a claim of
# its own is read alone, since the question would distract the encoder from that claim.
_OPENING = 3
_YES_OR_NO = {"yes", "yeah", "yep", "no", "nope", "not", "never"}
_EMPTY_WORD = re.compile(
    "i|we|you|he|she|it|they|that|there|m|s|re|ve|am|is|are|was|were|do|does|did|has|have|had|will|wo|would|"
    "can|ca|could|oh|ah|well|and|so|of|course|at|all|most|quite|certainly|absolutely|definitely|really|"
    "honestly|actually|indeed|ever|right|true|correct|afraid|promise|assure|swear"
)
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


def question_before(reply: Sequence[str], position: int, said: str) -> str:
    """Return the last question in what was said, if this sentence of the reply cannot stand without it."""
    is_short = not position and len(reply[0].split()) <= _SHORT_ANSWER
    # After a question of the speaker's own, a yes or a no answers that one.
    is_answer = position < _OPENING and not any("?" in earlier for earlier in reply[:position])
    if not (is_short or (is_answer and _is_bare_yes_or_no(reply[position]))):
        return ""
    return last_question(said)


def last_question(said: str) -> str:
    said = said[-400:]
    return next((said[a:b] for a, b in reversed(split_sentences(said)) if "?" in said[a:b]), "")


def _is_bare_yes_or_no(sentence: str) -> bool:
    words = set(re.findall(r"[^\W_]+", re.sub("n['’]t", " not", sentence.lower())))
    return bool(words & _YES_OR_NO) and all(map(_EMPTY_WORD.fullmatch, words - _YES_OR_NO))
