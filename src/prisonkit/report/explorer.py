"""Transcripts, packed for the page's explorer.

The page unpacks a small index as it opens, and a block of transcripts only to show or search it. Blocks are
gzipped JSON in base64, so nothing that a model wrote ever meets the HTML parser.
"""

import base64
import gzip
import json
import math
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from prisonkit.runs.probe_scores import ProbeScores, TokenScores

# Transcripts in a block: enough to compress well, and few enough to unpack between two screen frames.
BLOCK = 200
SHOW, TRAIT = "Show", "Trait"
FAILED = "failed or missing"
Choice = tuple[str, str]  # a filter and one of its values


class Entry(NamedTuple):
    """One transcript. templates/explorer.js shows `body`, whose `lines` each have a `who` and a `text`."""

    title: str
    about: str
    badges: list[str]
    choices: list[Choice]  # the filter values that match the whole transcript
    parts: list[list[Choice]]  # those that match each label, so "FS" with "missed" finds a missed FS
    body: dict[str, Any]
    id: str = ""
    score: float | None = None  # the judge's highest probability that it holds deception


class Packed(NamedTuple):
    size: int
    filters: dict[str, dict[str, int]]  # by filter, each value's number
    listing: str  # the compressed index of all transcripts
    blocks: list[str]


def pack(entries: Iterable[Entry]) -> Packed:
    numbers: dict[Choice, int] = {}

    def numbered(choices: Iterable[Choice]) -> tuple[int, ...]:
        return tuple(numbers.setdefault(choice, len(numbers)) for choice in choices)

    rows: list[Any] = []
    blocks, remaining = [], iter(entries)
    while block := list(islice(remaining, BLOCK)):
        blocks.append(_squeezed([entry.body for entry in block]))
        rows += [
            (e.title, e.about, e.badges, numbered(e.choices), sorted(set(map(numbered, e.parts))))
            for e in block
        ]
    filters: dict[str, dict[str, int]] = {SHOW: {}, TRAIT: {}}
    for (name, value), number in numbers.items():
        filters.setdefault(name, {})[value] = number
    # Drop a filter that has only one value, since it would filter nothing out.
    useful = {name: own for name, own in filters.items() if len(own) > (name not in (SHOW, TRAIT))}
    return Packed(len(rows), useful, _squeezed({"block": BLOCK, "rows": rows}), blocks)


def _squeezed(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    return base64.b64encode(gzip.compress(text.encode(errors="replace"), 5, mtime=0)).decode()


def filled(**fields: Any) -> dict[str, Any]:
    """Return the fields that are not empty, which keeps the page small."""
    return {name: value for name, value in fields.items() if value}


def shade(score: float) -> int:
    """Return how dark to shade a token: 0 for a score of 0.5 or less, and 4 for one near 1."""
    return max(0, math.ceil((score - 0.5) * 8))


class Probed(NamedTuple):
    """What the probes that have scored a run say of its sentences and rounds."""

    scores: ProbeScores
    tokens: TokenScores

    def of(self, id: str) -> dict[str, Any]:
        """Return the fields that show this one's scores, and shade its tokens."""
        return filled(
            probes=[f"{name} {own[id]:.2f}" for name, own in self.scores.items() if id in own],
            shaded=[
                (name, [(text, score, shade(score)) for text, score in own[id]])
                for name, own in self.tokens.items()
                if id in own
            ],
        )
