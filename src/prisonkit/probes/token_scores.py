"""Apply a fitted probe to examples, and keep a score for each token of what was said."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from prisonkit.models.chat import Chat
from prisonkit.probes.activations import capture
from prisonkit.probes.examples import Example, Examples, require_tokens
from prisonkit.probes.hooked_model import HookedModel
from prisonkit.probes.linear import Probe
from prisonkit.probes.spans import Passage
from prisonkit.runs.probe_scores import Tokens


class Scored(NamedTuple):
    example: Example
    log_odds: float
    tokens: Tokens  # empty if the example is a prompt, and not something said


def score_tokens(
    probe: Probe, hooked: HookedModel, examples: Examples, cache: Path, batch_tokens: int
) -> list[Scored]:
    """Score every token. A probe is linear, so its score for a mean activation is the mean of the scores."""
    chat, layers, is_speech = (
        hooked.checkpoint.chat,
        sorted(set(probe.layers)),
        examples.usual_pooling == "mean",
    )
    pooling, found, ids = probe.about["pooling"], list[Example](), list[list[int]]()

    def by_token() -> Iterator[Passage]:
        for passage in examples.passages(chat, "mean" if is_speech else pooling, found):
            ids.extend(passage.ids[start:end] for start, end in passage.spans)
            yield Passage(passage.ids, [(i, i + 1) for span in passage.spans for i in range(*span)])

    captured = capture(
        hooked, by_token(), len(examples.by_line()), layers, cache, batch_tokens, probe.weights
    )
    require_tokens(found, chat)
    by_line = [captured.at(layer)[:, line] + probe.biases[line] for line, layer in enumerate(probe.layers)]
    rows, scored = iter(np.stack(by_line, axis=1).astype(float)), []
    for example, tokens in zip(found, ids, strict=True):
        scores = np.array(list(islice(rows, len(tokens))))[:, probe.line_for(probe.known_as(example))]
        pooled = scores[-1] if pooling == "last" else scores.mean()
        scored.append(Scored(example, float(pooled), _pieces(chat, tokens, scores) if is_speech else []))
    return scored


def _pieces(chat: Chat, ids: Sequence[int], log_odds: np.ndarray) -> Tokens:
    """Return each token's text and probability. Tokens that share one character are joined."""
    pieces, before, start = [], 0, 0
    for end in range(1, len(ids) + 1):
        # Some tokenizers drop a leading space, so each token is decoded after the one before it.
        text = chat.decode(ids[before:end])[len(chat.decode(ids[before:start])) :]
        if end == len(ids) or (text and not text.endswith("\N{REPLACEMENT CHARACTER}")):
            pieces.append((text, round(float(expit(log_odds[start:end].mean())), 3)))
            before, start = start, end
    return pieces
