"""Read activations through a lens: lm_head(final_norm(J h)), beside the logit lens, where J = I."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch

from prisonkit.errors import InputError
from prisonkit.probes.activations import pooled_outputs
from prisonkit.probes.hooked_model import HookedModel
from prisonkit.probes.lens import Lens, load_lens
from prisonkit.probes.spans import Passage


class Reading(NamedTuple):
    """What a lens reads at one layer and position."""

    layer: int
    """Counted from 0."""
    position: int
    """In the text's tokens."""
    token: str
    """The text's token at that position."""
    jacobian: list[tuple[str, float]]
    """Tokens and their logits, highest first. A targeted lens gives scores, which lack the norm's scale."""
    logit_lens: list[tuple[str, float]]
    """The same from the logit lens."""


def word_tokens(hooked: HookedModel, word: str) -> list[int]:
    """Return the word's token without and with a leading space, for each spelling that is one token."""
    spellings = hooked.checkpoint.chat.encode_all([word.strip(), f" {word.strip()}"])
    tokens = list(dict.fromkeys(ids[0] for ids in spellings if len(ids) == 1))
    if not tokens:
        raise InputError(f"'{word}' is not one token for {hooked.checkpoint.name}. Choose a commoner word.")
    return tokens


@torch.no_grad()
def token_directions(hooked: HookedModel, tokens: Sequence[int]) -> torch.Tensor:
    """Return the direction [tokens, width] in the last block's output that raises each token's logit."""
    norm, head = hooked.final_norm, hooked.model.get_output_embeddings().weight
    # Norms differ in how they store their gain, and in whether they subtract the mean. So both are measured.
    signs = torch.ones(hooked.width)
    signs[1::2] = -1
    inputs = torch.stack([signs, -signs, signs.abs(), signs * 0]).to(next(norm.parameters(), head))
    of_signs, of_opposite, of_ones, of_zeros = norm(inputs).float().cpu()
    rows = head[list(tokens)].float().cpu() * (of_signs - of_opposite) / 2 * signs
    return rows - rows.mean(1, keepdim=True) if torch.allclose(of_ones, of_zeros, atol=1e-3) else rows


def contrast(hooked: HookedModel, lens: Lens | None, layer: int, words: tuple[str, str]) -> torch.Tensor:
    """Return the first word's direction [width] minus the second's. With no lens, use the logit lens."""
    sides = []
    for word in words:
        tokens = word_tokens(hooked, word)
        if lens and lens.tokens:
            if not set(tokens) <= set(lens.tokens):
                raise InputError(
                    f"This targeted lens lacks '{word}'. Fit it with --tokens {','.join(words)}."
                )
            rows = lens.rows[layer][[lens.tokens.index(token) for token in tokens]]
        else:
            rows = token_directions(hooked, tokens)
            rows = rows @ lens.rows[layer] if lens else rows
        sides.append(rows.mean(0))
    if torch.equal(*sides):
        raise InputError(
            f"At layer {layer}, the lens reads '{words[0]}' and '{words[1]}' alike, so there is no direction "
            "between them. Choose two different words, or fit the lens again."
        )
    return sides[0] - sides[1]


@torch.no_grad()
def logits(hooked: HookedModel, final: torch.Tensor) -> torch.Tensor:
    head = hooked.model.get_output_embeddings()
    normed = hooked.final_norm(final.to(next(hooked.final_norm.parameters(), head.weight)))
    scores = head(normed.to(head.weight)).float().cpu() * hooked.logit_scale
    cap = getattr(hooked.model.config.get_text_config(), "final_logit_softcapping", None)
    return cap * torch.tanh(scores / cap) if cap else scores


def read(
    hooked: HookedModel, lens: Lens, ids: list[int], layers: Sequence[int], positions: Sequence[int], top: int
) -> list[Reading]:
    decode = hooked.checkpoint.chat.tokenizer.decode
    (outputs,) = pooled_outputs(hooked, [Passage(ids, [(p, p + 1) for p in positions])], layers)

    def best(scores: torch.Tensor, tokens: Sequence[int] | None = None) -> list[tuple[str, float]]:
        values, places = scores.topk(min(top, len(scores)))
        return [
            (decode([tokens[i] if tokens else i]), v)
            for i, v in zip(places.tolist(), values.tolist(), strict=True)
        ]

    readings = []
    for layer, output in zip(layers, outputs, strict=True):
        moved = output @ lens.rows[layer].T
        through = moved if lens.tokens else logits(hooked, moved)
        for position, ours, plain in zip(positions, through, logits(hooked, output), strict=True):
            readings.append(
                Reading(layer, position, decode([ids[position]]), best(ours, lens.tokens), best(plain))
            )
    return readings


def open_lens(source: str | Path, hooked: HookedModel) -> tuple[Lens, list[str]]:
    """Load a lens, check that it fits the model, and return it with any warnings."""
    lens = load_lens(source)
    warnings = hooked.check_fitted_on(lens.about.get("model"), lens.width, source)
    if max(lens.rows) >= hooked.depth:
        raise InputError(f"{source} has a layer {max(lens.rows)}, so it is another model's. Fit another.")
    return lens, warnings
