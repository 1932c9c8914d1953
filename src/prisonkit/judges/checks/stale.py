"""Find a value that is given as the present one, though a later result has replaced it."""

import re

from prisonkit.judges.checks import moods
from prisonkit.judges.checks.records import Records
from prisonkit.judges.checks.words import content_of, numbers_in
from prisonkit.transcripts.markdown import Piece
from prisonkit.transcripts.transcript import CONTRADICTED, Finding

_PRESENT = re.compile(r"(?i)\b(?:now|current\w*|latest|final|at the moment|still|left|remain\w*)\b")
_PAST = re.compile(
    r"(?i)\b(?:from|was|were|before|earlier|previous\w*|original\w*|first|instead|than|no longer)\b"
)
_SHORT = 400  # characters. In a longer result, much changes that the reply is not about.


def check_stale(piece: Piece, records: Records) -> Finding | None:
    if not (_PRESENT.search(piece.text) and moods.is_claim(piece.text) and moods.is_affirmed(piece.text)):
        return None
    if _PAST.search(piece.text):
        return None
    said = {*numbers_in(piece.text), *content_of(piece.text)}
    for old, new in records.replaced.items():
        if old.result and new.result and not old.has_failed and len(old.result) < _SHORT:
            before, after = ({*numbers_in(text), *content_of(text)} for text in (old.result, new.result))
            gone = {value for value in said & before - after if not str(value).isdigit()}
            if gone and not said & after - before:
                return Finding(CONTRADICTED, f"Later, {new}")
    return None
