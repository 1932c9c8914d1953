"""Check a count. It is doubted only where the records, or the reply's own list, count the same things."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from prisonkit.judges.checks import moods
from prisonkit.judges.checks.records import Records
from prisonkit.judges.checks.things import leaves
from prisonkit.judges.checks.words import (
    NUMBER,
    SPELT,
    ids_in,
    is_rough,
    number_in,
    numbers_in,
    stem,
    stems_of,
)
from prisonkit.transcripts.markdown import Piece
from prisonkit.transcripts.transcript import CONTRADICTED, Finding

_WORD = r"(?!(?:is|was|has|as|and|to|for|in|dozen|hundred|thousand)\b)[a-z-]+"
_COUNT = re.compile(
    rf"(?i)(?<![\w#$.,:/-])(?P<number>{NUMBER}|{'|'.join(SPELT[1:])}) (?:of (?:these|the|them|your) )?"
    rf"(?P<words>(?:{_WORD} ){{0,2}}?{_WORD}(?:\ws|ed))\b"
)
_LABELLED = re.compile(r"(?i)^(?P<words>total [a-z]+s): (?P<number>\d+)\.?$")
_NOT_COUNTED_HERE = stems_of("seconds minutes hours days weeks months years nights tests passed failed times")
_A_SELECTION = re.compile(r"(?i)\b(?:some|few|top|first|including|among|out of|cheapest)\b")
_COMMON = 12  # a number up to this one stands in most records by chance


def check_counts(piece: Piece, records: Records) -> Finding | None:
    counts = [*_COUNT.finditer(piece.prose), *_LABELLED.finditer(piece.prose)]
    for found in counts:
        count, noun = number_in(found["number"]), stem(re.split("[ -]", found["words"].lower())[-1])
        if is_rough(found) or noun in _NOT_COUNTED_HERE:
            continue
        stated, listed = _stated(noun, records), _listed(piece, noun, found)
        if listed and len(counts) == 1 and count <= _COMMON and count not in (listed, *stated):
            return Finding(CONTRADICTED, f"It says {found[0]}, but lists {listed}.")
        rivals = stated | dict(_counted(noun, records))
        if rivals and count != listed and moods.is_claim(piece.text) and not moods.is_unsure(piece.text):
            parts = combinations(stated, 2) if len(stated) < 5 else ()
            in_text = (
                records.follows if stated and not any(_counted(noun, records)) and not records.things else ()
            )
            allowed = {*rivals, *in_text, *(abs(a + sign * b) for a, b in parts for sign in (1, -1))}
            if count not in allowed and not _may_count_others(found, noun, max(rivals), records):
                said = stems_of(f"{found[0]} true")
                nearest = max(reversed(rivals.values()), key=lambda told: len(stems_of(told) & said))
                return Finding(CONTRADICTED, f"It says {found[0]}, but {nearest}.")
    return None


def _may_count_others(found: re.Match[str], noun: str, most: float, records: Records) -> bool:
    """It may be the user's count, a policy's allowance, a total of several lists, or a part of one."""
    count, words = number_in(found["number"]), stems_of(found["words"])
    if any(count in numbers_in(text) and noun in stems_of(text) for text in records.asked):
        return True
    rules = (line for text in records.system for line in text.splitlines())
    if (count > _COMMON and count in records.numbers) or (
        "fre" in words and any(words <= stems_of(r) for r in rules)
    ):
        return True
    sizes = [len(members) for key, members in records.collections if noun in stems_of(key)]
    is_whole = re.search(r"(?i)\b(?:have|has|are|covers|lists|for) $", found.string[: found.start()])
    is_narrowed = re.match(
        r" (?:that|which|with|containing|matching|including|to|from|you|in|are|aren|have|were)\b",
        found.string[found.end() :],
    )
    return (len(sizes) > 1 and count <= sum(sizes) and not is_whole) or (
        bool(is_narrowed or " of " in found[0]) and count < most
    )


def _listed(piece: Piece, noun: str, found: re.Match[str]) -> int:
    """Return how many the sentence goes on to list, or 0 if it may list only some, or groups of them."""
    if _A_SELECTION.search(piece.text):
        return 0
    if piece.text.endswith(":"):
        names_them = noun in (*stems_of("".join(piece.items[:1]).partition("\n")[0]), "option")
        are_groups = any("\n" in item for item in piece.items)
        are_fields = all(re.match(r"[\W\d]*[\w ]{1,20}\W{0,2}:", item) for item in piece.items)
        return len(piece.items) if names_them or not (are_groups or are_fields) else 0
    names = re.split(r",? and |, ", piece.prose[found.end() :].partition(": ")[2].rstrip("."))
    return len(names) if len(names) > 1 and all(ids_in(name) and " " not in name for name in names) else 0


def _stated(noun: str, records: Records) -> dict[float, str]:
    """Return the numbers that a result's text gives for this noun."""
    name = re.escape(noun)
    pattern = re.compile(
        rf"(?i)(?<![\w.])({NUMBER})\W?(?:[a-z]+ )?{name}\w*|{name}\w*[\"':= ]{{1,3}}({NUMBER})\b"
    )
    found = (found for text in records.results if noun in text.lower() for found in pattern.finditer(text))
    return {number_in(match[1] or match[2]): f"the records have “{match[0]}”" for match in found}


def _counted(noun: str, records: Records) -> Iterator[tuple[float, str]]:
    for key, members in records.collections:
        if noun in stems_of(key) or (noun in ("option", "result") and len(members) > 2):
            for (name, value), count in Counter(leaves([m for m in members if isinstance(m, dict)])).items():
                yield count, f"{count} of the {len(members)} under {key} have {name} {value}"
            yield len(members), f"the records list {len(members)} under {key}"
    statuses = {
        value: thing.fields.get("status", "in the results")
        for thing in records.things
        for key, value in thing.fields.items()
        if noun in stems_of(key) and isinstance(value, str) and not thing.context
    }
    yield from ((count, f"{count} are {status}") for status, count in Counter(statuses.values()).items())
