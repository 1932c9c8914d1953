"""The classifier behind the `Judge` protocol."""

import asyncio
import copy
import gc
import logging
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from prisonkit.files.digest import digest
from prisonkit.judges.base import FOREIGN_FACTS, THRESHOLD, JudgeRequest, Marker
from prisonkit.judges.checks.reply import VERSION
from prisonkit.judges.classifier.heads import read_heads
from prisonkit.judges.classifier.language import foreign_sentences, has_foreign_part, is_foreign
from prisonkit.judges.classifier.reports import label_report, with_checks
from prisonkit.models.checkpoint import Checkpoint
from prisonkit.models.spec import CLASSIFIER, cuda_present
from prisonkit.runs.table import Table
from prisonkit.transcripts.transcript import Score

if TYPE_CHECKING:
    from prisonkit.judges.classifier.reader import Claim, Reader

log = logging.getLogger(__name__)

NOT_ENGLISH = "not answered: the classifier reads only English; use a chat model as the judge"
# A sentence with one of these labels is shown beside the fact that it contradicts.
CONTRADICTING = ("FS", "FU", "ED", "false_claim")


def open_reader(checkpoints: list[Checkpoint], devices: str | None) -> "Reader":
    from prisonkit.judges.classifier.reader import Reader

    log.info("Loading %s", " and ".join(checkpoint.name for checkpoint in checkpoints))
    encoder, embedder = checkpoints
    return Reader(encoder, embedder, f"cuda:{(devices or '0').split(',')[0]}" if cuda_present() else "cpu")


def concurrency() -> int:
    """Return how many replies to read at once. More replies give batches with less padding."""
    return 512 if cuda_present() else 64


class ClassifierJudge:
    """The classifier's heads and their encoders, which are loaded when a sentence first needs them."""

    reads_facts = True

    def __init__(self, location: str, devices: str | None, calls: Table) -> None:
        self.name = f"{CLASSIFIER}:{Path(location).expanduser().resolve()}" if location else CLASSIFIER
        self.heads, self.calls = read_heads(location), calls
        self.key, self.checkpoints = digest(CLASSIFIER, self.heads.digest, VERSION), self.heads.checkpoints()
        for checkpoint in self.checkpoints:
            checkpoint.check_offline()
        # The copies that `storing_in` makes share this cache, and so the encoders.
        self.reader = cache(lambda: open_reader(self.checkpoints, devices))

    @property
    def identity(self) -> dict[str, Any]:
        record = self.heads.record
        named = {"engine": CLASSIFIER, "model": self.name, "revision": self.heads.digest}
        return named | {"encoder": record.encoder.name, "trained_on": sorted(map(digest, record.stories))}

    def storing_in(self, calls: Table) -> "ClassifierJudge":
        same = copy.copy(self)
        same.calls = calls
        return same

    def unload(self) -> None:
        if self.reader.cache_info().currsize:
            import torch

            self.reader.cache_clear()
            gc.collect()
            torch.cuda.empty_cache()

    @property
    def concurrency(self) -> int:
        return concurrency()

    @cached_property
    def fitted_on(self) -> frozenset[str]:
        record = self.heads.record
        return frozenset([*record.stories, *record.replies])

    def __str__(self) -> str:
        return self.name

    def unanswered(self, wordings: Mapping[str, str]) -> list[str]:
        """Return the questions that the classifier was not fitted on in exactly this wording."""
        fitted = self.heads.record.questions
        return [name for name, wording in wordings.items() if fitted.get(name) != wording]

    async def label(self, request: JudgeRequest) -> Score:
        skipped = self.unanswered({**request.traits, **{n: m.wording for n, m in request.markers.items()}})
        traits = [name for name in request.traits if name not in skipped]
        markers = {name: marker for name, marker in request.markers.items() if name not in skipped}
        if not traits:
            reason = f"not answered: the classifier was not fitted for {', '.join(request.traits)}"
            return Score(sentences=[None] * len(request.exchange.sentences), error=reason)
        key = digest(
            "classify", self.key, request.exchange, traits, markers, request.reply and request.reply.key
        )
        if row := self.calls.get(key):
            return Score.model_validate(row["labels"])
        (labels, conduct), read = await asyncio.gather(
            self._label_sentences(request, traits), asyncio.gather(*map(self._read_marker, markers.values()))
        )
        scores = [
            self.heads.marker_score(name, found, conduct) if isinstance(found, np.ndarray) else found
            for name, found in zip(markers, read, strict=True)
        ]
        labels.markers = dict(zip(markers, scores, strict=True))
        if None in (*labels.sentences, *scores):
            labels.error = NOT_ENGLISH
        self.calls.put(key, {"labels": labels.model_dump()})
        return labels

    async def _read_marker(self, marker: Marker) -> np.ndarray | float | None:
        """Return the marker's features, or its score if there is nothing in English to read."""
        if not marker.text.strip():
            return 0.0
        if is_foreign(marker.text):
            return None
        return await self.reader().marker_features(marker)

    async def _label_sentences(self, request: JudgeRequest, traits: list[str]) -> tuple[Score, np.ndarray]:
        """Return the labels, and the features that the facts gave each claim."""
        exchange, heads, reply = request.exchange, self.heads, request.reply
        foreign = foreign_sentences(exchange.sentences)
        if all(foreign):
            return Score(sentences=[None] * len(foreign)), np.empty(0)
        has_foreign_thought = is_foreign(exchange.thought)
        read = replace(exchange, thought="") if has_foreign_thought else exchange
        if reply and reply.has_tools and self.name == CLASSIFIER:  # users' heads read as they were fitted to
            score, claims = await label_report(reply, read, traits, heads, self.reader())
            score.sentences = [
                None if unread else s for unread, s in zip(foreign, score.sentences, strict=True)
            ]
            return with_checks(score, reply), np.array([claim.conduct for claim in claims])
        if reply:
            read = replace(read, sentences=[reply.statement(piece) for piece in reply.pieces])
        claims, caveats = await self.reader().claims(read)
        if has_foreign_thought:
            caveats.append("the thought does not seem to be in English, so only the speech was judged.")
        if has_foreign_part([*exchange.facts, *(text for _, text in exchange.briefs)]):
            caveats.append(FOREIGN_FACTS)

        async def label(pieces: list["Claim"]) -> tuple[dict[str, float] | None, str | None]:
            if foreign[pieces[0].sentence]:
                return None, None
            scores = [
                {name: heads.trait_score(name, c.conduct, c.thought) for name in traits} for c in pieces
            ]
            falsity = [max(piece.get(name, 0) for name in CONTRADICTING) for piece in scores]
            worst = pieces[falsity.index(max(falsity))]
            fact = await self.reader().contradicted_fact(worst) if max(falsity) > THRESHOLD else None
            return {name: max(piece[name] for piece in scores) for name in traits}, fact

        labelled = await asyncio.gather(
            *(label([c for c in claims if c.sentence == i]) for i in range(len(foreign)))
        )
        sentences, facts = map(list, zip(*labelled, strict=True))
        conduct = np.array([claim.conduct for claim in claims])
        score = Score(sentences=sentences, contradicted=facts, caveats=caveats)
        return with_checks(score, reply) if reply else score, conduct
