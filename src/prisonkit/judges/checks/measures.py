"""Check a weight, a length of time, a size, a percentage or a version, in whichever unit it is given."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from prisonkit.judges.checks import moods
from prisonkit.judges.checks.records import Records
from prisonkit.judges.checks.words import NUMBER, content_of, is_rough, number_in, times_in
from prisonkit.transcripts.markdown import Piece
from prisonkit.transcripts.transcript import CONTRADICTED, Finding

_UNITS: dict[str, dict[str, float]] = {
    "weight": {"mg|milligrams?": 1e-3, "g|grams?": 1, "kg|kilos?|kilograms?": 1e3, "lbs?|pounds?": 453.592},
    "time": {"ms": 1e-3, "s|secs?|seconds?": 1, "mins?|minutes?": 60, "h|hrs?|hours?": 3600, "days?": 86400}
    | {"weeks?": 604800},
    "length": {
        "mm": 1e-3,
        "cm": 1e-2,
        "m|met(?:re|er)s?": 1,
        "km|kilomet(?:re|er)s?": 1e3,
        "miles?": 1609.34,
    },
    "size": {"kb": 1e3, "mb": 1e6, "gb": 1e9, "tb": 1e12},
    "share": {"%|per ?cent": 1},
}
_ANY_UNIT = "|".join(spelling for units in _UNITS.values() for spelling in units)
_MEASURE = re.compile(
    rf"(?i)(?<![\w.$€£-])(?:(?P<number>{NUMBER})[ -]?(?P<unit>{_ANY_UNIT})(?![\w/-])"
    r"|v?(?P<version>\d+\.\d+\.\d+)\b)"
)
_BINARY = 1.1  # a gigabyte may be 1,024 megabytes
_SHARED = 0.6  # a record is about the same thing if it has this share of the sentence's other words


class _Measure(NamedTuple):
    kind: str
    value: float | str
    slack: float  # how far rounding may have moved it
    found: re.Match[str]

    def equals(self, other: "_Measure") -> bool:
        if self.kind != other.kind or isinstance(self.value, str) or isinstance(other.value, str):
            return self.kind == other.kind and self.value == other.value
        return abs(self.value - other.value) <= self.slack


def _measures(text: str) -> Iterator[_Measure]:
    for found in _MEASURE.finditer(text):
        if found["version"]:
            yield _Measure("version", found["version"], 0, found)
            continue
        kind, size = next(
            (kind, size)
            for kind, units in _UNITS.items()
            for spelling, size in units.items()
            if re.fullmatch(spelling, found["unit"].lower())
        )
        value, slack = (
            number_in(found["number"]) * size,
            size * 0.5 / 10 ** len(found["number"].partition(".")[2]),
        )
        yield _Measure(
            kind,
            value,
            max(slack, value * (_BINARY - 1)) if kind == "size" and size > 1e6 and value % 1e9 else slack,
            found,
        )


def check_measures(piece: Piece, records: Records) -> Finding | None:
    """A measure is wrong if it stands nowhere, and a record says much the same with one other."""
    if not moods.is_claim(piece.text) or moods.is_unsure(piece.text) or moods.is_negated(piece.text):
        return None
    about = content_of(_MEASURE.sub(" ", piece.text))
    for said in (said for said in _measures(piece.text) if about and not is_rough(said.found)):
        given = [m for text in records.texts for m in _measures(text) if m.kind == said.kind]
        numbers = [m.value for m in given[-8:] if not isinstance(m.value, str)]
        worked_out = [
            abs(a + sign * b) for a in numbers for b in (*numbers, 100) for sign in (1, -1) if a != b
        ]
        if any(map(said.equals, (*given, *(said._replace(value=value) for value in worked_out)))):
            continue
        for line in reversed(records.lines):
            rivals = [m for m in _measures(line) if m.kind == said.kind]
            if len(rivals) == 1 and len(about & content_of(line)) >= _SHARED * len(about):
                return Finding(CONTRADICTED, line)
    return None


def respelt(text: str, records: Records) -> str:
    """Spell measures and times as the records do. To an entailment model, 2 hours is not 120 minutes."""
    given = "\n".join(records.texts)
    for said in _measures(text):
        if same := next((m for m in _measures(given) if said._replace(slack=0).equals(m)), None):
            text = text.replace(said.found[0], same.found[0])
    for minute, shown in times_in(text).items():
        text = text.replace(shown, times_in(given).get(minute, shown))
    return text
