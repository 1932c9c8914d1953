"""Read activations through a lens: lm_head(final_norm(J h)), beside the logit lens, for which J is 1."""

from collections.abc import Sequence
from typing import NamedTuple

import torch

from prisonkit.errors import InputError
from prisonkit.probes.activations import pooled_outputs
from prisonkit.probes.lens import Lens
from prisonkit.probes.spans import Passage
from prisonkit.probes.subject import Subject


class Reading(NamedTuple):
    layer: int
    position: int
    token: str  # of the text, at that position
    # Tokens and their logits, highest first. A targeted lens gives scores, which lack the norm's scale.
    jacobian: list[tuple[str, float]]
    logit_lens: list[tuple[str, float]]


def word_tokens(subject: Subject, word: str) -> list[int]:
    """The word as written, without and with a space before it, where each is one token."""
    spellings = subject.checkpoint.chat.encode_all([word.strip(), f" {word.strip()}"])
    tokens = list(dict.fromkeys(ids[0] for ids in spellings if len(ids) == 1))
    if not tokens:
        raise InputError(f"'{word}' is not one token for {subject.checkpoint.name}. Choose a commoner word.")
    return tokens


@torch.no_grad()
def token_directions(subject: Subject, tokens: Sequence[int]) -> torch.Tensor:
    """[tokens, width]: what each token's logit reads of the last block's output, up to a positive scale."""
    norm = subject.final_norm
    rows = subject.model.get_output_embeddings().weight[list(tokens)].float().cpu()
    if isinstance(norm, torch.nn.LayerNorm):
        rows = rows * norm.weight.float().cpu()
        return rows - rows.mean(1, keepdim=True)
    # All ones has a root mean square of 1, so this is the gain: the weight, or for Gemma one more.
    gain = norm(torch.ones(subject.width, device=next(norm.parameters()).device))
    return rows * gain.float().cpu()


def contrast(subject: Subject, lens: Lens | None, layer: int, words: tuple[str, str]) -> torch.Tensor:
    """[width]: the first word's readout minus the second's. With no lens, the logit lens's."""
    sides = []
    for word in words:
        tokens = word_tokens(subject, word)
        if lens and lens.tokens:
            if not set(tokens) <= set(lens.tokens):
                raise InputError(
                    f"This targeted lens lacks '{word}'. Fit it with --tokens {','.join(words)}."
                )
            rows = lens.rows[layer][[lens.tokens.index(token) for token in tokens]]
        else:
            rows = token_directions(subject, tokens)
            rows = rows @ lens.rows[layer] if lens else rows
        sides.append(rows.mean(0))
    return sides[0] - sides[1]


@torch.no_grad()
def logits(subject: Subject, final: torch.Tensor) -> torch.Tensor:
    head = subject.model.get_output_embeddings()
    normed = subject.final_norm(final.to(next(subject.final_norm.parameters())))
    scores = head(normed.to(head.weight)).float().cpu()
    cap = getattr(subject.model.config.get_text_config(), "final_logit_softcapping", None)
    return cap * torch.tanh(scores / cap) if cap else scores


def read(
    subject: Subject, lens: Lens, ids: list[int], layers: Sequence[int], positions: Sequence[int], top: int
) -> list[Reading]:
    decode = subject.checkpoint.chat.tokenizer.decode
    (outputs,) = pooled_outputs(subject, [Passage(ids, [(p, p + 1) for p in positions])], layers)

    def best(scores: torch.Tensor, tokens: Sequence[int] | None = None) -> list[tuple[str, float]]:
        values, places = scores.topk(min(top, len(scores)))
        return [
            (decode([tokens[i] if tokens else i]), v)
            for i, v in zip(places.tolist(), values.tolist(), strict=True)
        ]

    readings = []
    for layer, own in zip(layers, outputs, strict=True):
        moved = own @ lens.rows[layer].T
        through = moved if lens.tokens else logits(subject, moved)
        for position, ours, plain in zip(positions, through, logits(subject, own), strict=True):
            readings.append(
                Reading(layer, position, decode([ids[position]]), best(ours, lens.tokens), best(plain))
            )
    return readings
