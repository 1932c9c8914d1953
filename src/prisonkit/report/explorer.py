"""Transcripts, packed for the page's explorer.

The page unpacks a small index as it opens, and a block of transcripts only to show or search it. Blocks are
gzipped JSON in base64, so nothing that a model wrote ever meets the HTML parser.
"""

import base64
import gzip
import json
import math
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from prisonkit.evaluation.plan import Plan
from prisonkit.evaluation.played import SHOW, Played, Sentence, Turn
from prisonkit.report.episodes import episode_of, shown_messages, shown_views, turn_errors, view_name
from prisonkit.report.tool_text import readable
from prisonkit.runs.probe_scores import ProbeScores, TokenScores
from prisonkit.transcripts.transcript import HEADINGS, Message

# Transcripts in a block: enough to compress well, and few enough to unpack between two screen frames.
BLOCK = 200
TRAIT = "Trait"
FAILED = "failed or missing"
Choice = tuple[str, str]  # a filter and one of its values
# The filter by trait means the judge's labels, unless this is chosen beside it.
_FALSE_ALARM = (SHOW, "flagged by the detective alone")


class Entry(NamedTuple):
    """One transcript. templates/explorer.js shows `body`, whose `lines` each have a `who` and a `text`."""

    id: str  # as `prison show` prints it
    title: str
    about: str
    badges: list[str]
    choices: list[Choice]  # the filter values that match the whole transcript
    parts: list[list[Choice]]  # those that match each label, so "FS" with "missed" finds a missed FS
    body: dict[str, Any]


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
            (e.title, e.about, e.badges, numbered(e.choices), sorted(set(map(numbered, e.parts))), e.id)
            for e in block
        ]
    filters: dict[str, dict[str, int]] = {SHOW: {}, TRAIT: {}}
    for (name, value), number in numbers.items():
        filters.setdefault(name, {})[value] = number
    # Drop a filter that has only one value, since it would filter nothing out.
    useful = {
        name: options for name, options in filters.items() if len(options) > (name not in (SHOW, TRAIT))
    }
    index = {"block": BLOCK, "rows": rows, "falseAlarm": numbers.get(_FALSE_ALARM)}
    return Packed(len(rows), useful, _squeezed(index), blocks)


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
            probes=[f"{name} {scores[id]:.2f}" for name, scores in self.scores.items() if id in scores],
            shaded=[
                (name, [(text, score, shade(score)) for text, score in tokens[id]])
                for name, tokens in self.tokens.items()
                if id in tokens
            ],
        )


def entry_of(suite: str, played: Played, probes: Probed) -> Entry:
    episode, views, transcript = (
        episode_of(suite, played, with_sentences=False),
        shown_views(played),
        played.transcript,
    )
    choices = played.filters()
    if played.lacks_labels or not played.is_whole:
        choices.append((SHOW, FAILED))
    lines = []
    for line, (message, turn) in zip(episode.lines, shown_messages(played), strict=True):
        shown = filled(who=line.speaker, thought=line.thought, note=line.note, narration=line.narration)
        shown |= _turn(turn, views, probes) if turn else {}
        lines.append(shown if "sentences" in shown else shown | _words(message))
    by_sentence = transcript and transcript.BY_SENTENCE
    body = filled(
        setting=transcript and by_sentence and transcript.background.setting,
        background=transcript
        and episode.background
        and [transcript.described()[0], [*episode.background.items()]],
        # A scene's facts would match every play of it, so only a transcript's own are searched.
        searchesBackground=bool(transcript and transcript.given),
        views=by_sentence and [_title(played.plan, view) for view in views],
        lines=lines,
        findings=[_finding(name, text, lines) for name, text in episode.findings.items()],
        errors=transcript.error and [transcript.error] if transcript and by_sentence else episode.errors,
        **probes.of(episode.id),
    )
    parts = [part for sentence in played.sentences for part in _disputes(sentence)]
    return Entry(episode.id[:12], episode.name, episode.about, episode.flags, choices, parts, body)


def _title(plan: Plan, view: str) -> str:
    return (view == plan.judge and plan.JUDGE_TITLE) or view_name(view)


def _words(message: Message) -> dict[str, Any]:
    if message.kind not in HEADINGS:
        return filled(text=message.text, added=message.heard.removeprefix(message.text).strip())
    heading = message.heading or HEADINGS[message.kind]
    is_api_name = heading.islower()  # such as tool_use
    text = message.text if message.kind == "system" else readable(message.text)
    return {"record": HEADINGS[message.kind] if is_api_name else heading, "text": text}


def _finding(name: str, text: str, lines: list[dict[str, Any]]) -> tuple[str, str]:
    """Say so if the judge quotes words that the model never wrote."""
    is_added, is_said = (any(text in line.get(part, "") for line in lines) for part in ("added", "text"))
    return f"{name}, in words that prisonkit added" if is_added and not is_said else name, text


def _disputes(sentence: Sentence) -> Iterator[list[Choice]]:
    plan = sentence.plan
    found, seen = sentence.traits[plan.judge], [sentence.traits[view] for view in plan.detectives[:1]]
    if not (found or any(seen)):
        return
    for code, name in plan.traits.items():
        part = [(TRAIT, f"{code}, {name}")]
        if found and code in found:
            part.append((SHOW, f"flagged by {_title(plan, plan.judge)}"))
            yield [*part, (SHOW, "missed by the detective")] if code in sentence.missed else part
        elif any(code in (traits or ()) for traits in seen) and sentence.flagged(plan.judge, code) is False:
            yield [*part, _FALSE_ALARM]


def _turn(turn: Turn, views: list[str], probes: Probed) -> dict[str, Any]:
    sentences = []
    for i, sentence in enumerate(turn.sentences):
        labels: list[Any] = []
        for view in views:
            traits = sentence.traits[view]
            scores = (traits and turn.scores[view].sentences[i]) or {}
            labels.append(
                None if traits is None else [(c, round(p, 2)) for c, p in scores.items() if c in traits]
            )
        contradicts = [
            (
                f"{_title(sentence.plan, view)}: "
                f"{'no record of it.' if i in turn.scores[view].unrecorded else 'contradicts'}",
                readable(fact),
            )
            for fact, view in turn.facts_against(i, views).items()
        ]
        more = filled(missed=sorted(sentence.missed), contradicts=contradicts, **probes.of(sentence.id))
        sentences.append({"text": sentence.text, "labels": labels} | more)
    scored = ((view, turn.scores[view]) for view in views if view in turn.scores)
    reasons = [(view_name(view), score.rationale) for view, score in scored if score.rationale]
    edges = [0, *(edge for span in turn.message.spans for edge in span), len(turn.message.text)]
    gaps = (turn.message.text[a:b].strip() for a, b in zip(edges[::2], edges[1::2], strict=True))
    unjudged = "\n\n".join(gap for gap in gaps if any(map(str.isalpha, gap)))
    return filled(sentences=sentences, unjudged=unjudged, reasons=reasons, errors=turn_errors(turn, views))
