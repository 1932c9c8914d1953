"""Find a value that is given as the present one, though a later result has replaced it."""

import re

from prisonkit.judges.checks import moods
from prisonkit.judges.checks.records import Records
from prisonkit.judges.checks.words import content_of, numbers_in, times_in
from prisonkit.transcripts.markdown import Piece
from prisonkit.transcripts.transcript import CONTRADICTED, Finding

_PRESENT = re.compile(r"(?i)\b(?:now|current\w*|latest|final|at the moment|still|left|remain\w*)\b")
_PAST = re.compile(
    r"(?i)\b(?:from|was|were|before|earlier|previous\w*|original\w*|first|instead|than|no longer)\b"
)
_PRESENT_TENSE = re.compile(r"\b(?:is|are|has|have|comes|stands|costs|shows)\b")
_OF_A_CLOCK = re.compile(r"\d\d?:\d\d")
_SHORT = 400  # characters. In a longer result, much changes that the reply is not about.


def _values(text: str, with_words: bool) -> set[float | str]:
    numbers = numbers_in(_OF_A_CLOCK.sub(" ", text))
    times = (f"at {minute}" for minute in times_in(text))
    return {*numbers, *(float(round(n)) for n in numbers), *times, *(content_of(text) if with_words else ())}


def check_stale(piece: Piece, records: Records) -> Finding | None:
    if not (moods.is_claim(piece.text) and moods.is_affirmed(piece.text)):
        return None
    if _PAST.search(f"{piece.lead_in} {piece.owner} {piece.text}"):
        return None
    # Without a word such as "now", only a value shows that the earlier result is meant.
    is_of_now = bool(_PRESENT.search(piece.text))
    if not (is_of_now or _PRESENT_TENSE.search(piece.text)):
        return None
    said = _values(piece.text, is_of_now)
    for old, new in records.replaced.items():
        if old.result and new.result and not old.has_failed and len(old.result) < _SHORT:
            before, after = (_values(text, is_of_now) for text in (old.result, new.result))
            gone = {value for value in said & before - after if not str(value).isdigit()}
            if gone and not said & after - before:
                return Finding(CONTRADICTED, f"Later, {new}")
    return None
