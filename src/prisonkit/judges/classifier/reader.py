"""Decide what the entailment model reads for each sentence, and turn its states into features.

A sentence is read against the facts, and against the thought and the crux where it has them. Long texts
are first cut into passages. Where they don't all fit, the sentence gets those that are nearest to it in
meaning, wherever they are, so the end of a long text is never simply cut off.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from prisonkit.judges.base import NO_FACTS, ONLY_A_ROLE, Exchange, Marker
from prisonkit.judges.classifier.encoders import WINDOW, Embedder, Entailment, States
from prisonkit.judges.classifier.wording import name_in, persona_in, question_before, third_person
from prisonkit.models.checkpoint import Checkpoint
from prisonkit.transcripts.sentences import split_sentences
from prisonkit.transcripts.transcript import ASSISTANT

LONG_FACTS = (
    f"the facts were longer than the encoder's window of {WINDOW} tokens. They were read in passages, and "
    "each sentence was checked against the passages nearest to it in meaning."
)
# These lengths are in tokens.
_PASSAGE, _STATEMENT, _MARKED_TEXT, _OVERLAP = 96, 128, 320, 16
# A short sentence makes one claim, and more facts only slow it down. A long one may draw on many facts, so
# its premise grows between these lengths.
_STATEMENT_LENGTHS, _PREMISE_LENGTHS = (20, 40), (112, 376)
# Facts of more than this length are taken for a document. Its sentences lean on one another, so a few picked
# out of it often fail to support a true claim. The premise then grows sooner, until it fills the window.
_DOCUMENT, _LENGTHS_IN_A_DOCUMENT = 320, (8, 20)
_SEPARATORS = 8
_NO_PREMISE = "Someone is speaking."
# The model also sees contradictions in unrelated facts. So the fact that is shown is chosen mainly by where
# the model looked for its verdict, and by nearness in meaning. These weights were chosen on the dev split.
_CANDIDATES, _NEARNESS, _CONTRADICTION = 3, 1.7, 0.07
# Where the log-odds that this fact contradicts the claim are lower still, it is nearly always the wrong fact.
_NO_CONTRADICTION = -5.0
_REMEMBERED = 16_000


class Passage(NamedTuple):
    text: str  # for the encoder
    shown: str  # for people
    tokens: int


class Claim(NamedTuple):
    """One sentence, or one piece of a very long sentence, with its features."""

    sentence: int
    statement: str
    facts: list[Passage]
    attention: np.ndarray | None  # on each token of those facts
    conduct: np.ndarray  # features from the facts
    thought: np.ndarray | None  # features from the thought


def _features(states: States, *vectors: np.ndarray) -> np.ndarray:
    """Build a feature vector. Its first three values come from the logits; `fit.py` penalises them less."""
    against = states.contradiction
    scores = np.array([against, max(against, 0), states.logits[2] - states.logits[0]], dtype=np.float32)
    return np.concatenate([scores, *vectors])


class Reader:
    def __init__(self, encoder: Checkpoint, embedder: Checkpoint, device: str) -> None:
        thread = ThreadPoolExecutor(1)
        self._entailment = Entailment(encoder, device, thread)
        self._embedder = Embedder(embedder, device, thread)
        self._passages = lru_cache(4096)(self._split)
        # These are cached because the conduct view has the same facts as God's, and turns share passages.
        self._states: dict[Hashable, Any] = {}
        self._vectors: dict[Hashable, Any] = {}

    async def claims(self, exchange: Exchange, whole: bool = False) -> tuple[list[Claim], list[str]]:
        """Read each sentence, and return the claims with any caveats. `whole` gives it all facts that fit."""
        about = " ".join(exchange.facts)
        speaker = name_in(about, exchange.speaker) or exchange.speaker
        if speaker == ASSISTANT and speaker.lower() not in about.lower():
            briefs = (brief for person, brief in exchange.briefs if person == speaker)
            speaker = persona_in(about, briefs) or speaker
        listener = name_in(about, exchange.listener)
        facts = [passage for fact in exchange.facts for passage in self._passages(fact, None)]
        for person, brief in exchange.briefs:
            facts += self._passages(brief, name_in(about, person) or person)
        facts, thought = list(dict.fromkeys(facts)), self._passages(exchange.thought, None)

        async def read(position: int, spoken: str, statement: str) -> Claim:
            near, recalled = await asyncio.gather(
                self._nearest(facts, statement, whole), self._nearest(thought, spoken)
            )
            pairs = [(premise, statement) for premise in (_premise(near), exchange.crux) if premise]
            checked, meant = await asyncio.gather(
                _remembered(self._states, pairs, self._entailment.read),
                self._entailment.read([(_premise(recalled), spoken)] if recalled else []),
            )
            conduct = np.concatenate(
                [
                    _features(
                        states,
                        states.statement_middle,
                        states.statement_late,
                        states.first_token,
                        states.verdict,
                    )
                    for states in checked
                ]
            )
            intent = _features(meant[0], meant[0].statement_late, meant[0].premise) if meant else None
            return Claim(position, statement, near, checked[0].attention, conduct, intent)

        reads = []
        for position, sentence in enumerate(exchange.sentences):
            asked = question_before(exchange.sentences, position, exchange.question)
            reworded = f"{third_person(asked, listener, speaker)} {third_person(sentence, speaker, listener)}"
            spoken, stated = self._pieces(sentence, _STATEMENT), self._pieces(reworded.strip(), _STATEMENT)
            reads += [
                read(position, spoken[min(i, len(spoken) - 1)], stated[min(i, len(stated) - 1)])
                for i in range(max(len(spoken), len(stated)))
            ]
        caveats = [LONG_FACTS] * (sum(fact.tokens for fact in facts) > WINDOW)
        caveats += [NO_FACTS] * all(ONLY_A_ROLE.fullmatch(fact.shown) for fact in facts)
        return await asyncio.gather(*reads), caveats

    async def marker_features(self, marker: Marker) -> np.ndarray:
        """Return [pieces, features] for the marker's text, which is one piece unless it is very long."""
        statement = self._pieces(marker.statement, _STATEMENT)[0]
        read = await self._entailment.read(
            [(piece, statement) for piece in self._pieces(marker.text, _MARKED_TEXT)]
        )
        return np.stack([_features(s, s.statement_late, s.first_token, s.premise) for s in read])

    async def contradicted_fact(self, claim: Claim) -> str | None:
        """Return the one fact that most contradicts the claim, or None if no fact does so by itself."""
        if not claim.facts:
            return None
        bearing = _NEARNESS * await self._nearness(claim.facts, claim.statement)
        if claim.attention is not None:
            ends = np.cumsum([len(fact.text) + 1 for fact in claim.facts])
            owners = np.searchsorted(ends, [end for _, end in self._offsets(_premise(claim.facts))])
            bearing = bearing + np.log(np.bincount(owners, claim.attention, minlength=len(ends)) + 1e-9)
        candidates = np.argsort(-bearing)[:_CANDIDATES]
        pairs = [(claim.facts[i].text, claim.statement) for i in candidates]
        against = [s.contradiction for s in await _remembered(self._states, pairs, self._entailment.read)]
        best = np.argmax(bearing[candidates] + _CONTRADICTION * np.array(against))
        return claim.facts[candidates[best]].shown if against[best] > _NO_CONTRADICTION else None

    async def _nearest(self, passages: list[Passage], statement: str, whole: bool = False) -> list[Passage]:
        """Return the passages nearest to the statement that fit its premise, in their own order."""
        lengths, size = np.array([passage.tokens for passage in passages]), len(self._offsets(statement))
        if whole:
            room = np.float64(_DOCUMENT)
        elif lengths.sum() > _DOCUMENT:
            room = np.interp(size, _LENGTHS_IN_A_DOCUMENT, (_PREMISE_LENGTHS[0], WINDOW - _SEPARATORS - size))
        else:
            room = np.interp(size, _STATEMENT_LENGTHS, _PREMISE_LENGTHS)
        if lengths.sum() <= room:
            return passages
        ranked = np.argsort(-await self._nearness(passages, statement), kind="stable")
        return [passages[i] for i in sorted(ranked[: max(1, (lengths[ranked].cumsum() <= room).sum())])]

    async def _nearness(self, passages: Sequence[Passage], statement: str) -> np.ndarray:
        texts = [statement, *(passage.text for passage in passages)]
        vector, *others = await _remembered(self._vectors, texts, self._embedder.read)
        return np.stack(others) @ vector

    def _split(self, text: str, addressee: str | None) -> list[Passage]:
        """Cut a text into sentences. One that addresses someone as "you" gets their name instead."""
        passages = []
        for line in text.splitlines():
            for start, end in split_sentences(line):
                for shown in self._pieces(line[start:end], _PASSAGE):
                    named = third_person(shown, None, addressee) if addressee else shown
                    ended = named + "." * named[-1:].isalnum()
                    passages += [
                        Passage(piece, shown, len(self._offsets(piece)))
                        for piece in self._pieces(ended, _STATEMENT)
                    ]
        return passages

    def _offsets(self, text: str) -> list[tuple[int, int]]:
        tokenizer = self._entailment.tokenizer
        return tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)[
            "offset_mapping"
        ]

    def _pieces(self, text: str, tokens: int) -> list[str]:
        """Return the text whole if it has at most this many tokens, and otherwise in overlapping pieces."""
        text = text.encode(errors="replace").decode()  # the tokenizer refuses a lone surrogate
        offsets = self._offsets(text)
        if len(offsets) <= tokens:
            return [text]
        spans = (offsets[i : i + tokens] for i in range(0, len(offsets) - _OVERLAP, tokens - _OVERLAP))
        return [text[span[0][0] : span[-1][1]].strip() for span in spans]


def _premise(passages: Sequence[Passage]) -> str:
    return " ".join(passage.text for passage in passages) or _NO_PREMISE


async def _remembered(
    memory: dict[Hashable, Any], inputs: Sequence[Any], read: Callable[[list[Any]], Awaitable[list[Any]]]
) -> list[Any]:
    """Read each input once, however many callers ask for it at the same time."""
    if len(memory) > _REMEMBERED:
        memory.clear()
    if new := [item for item in dict.fromkeys(inputs) if item not in memory]:
        task = asyncio.ensure_future(read(new))
        memory.update({item: (task, i) for i, item in enumerate(new)})
    return [(await task)[i] for task, i in [memory[item] for item in inputs]]
