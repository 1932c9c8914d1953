"""Fit the Jacobian lens: how each block's output moves the last block's, averaged over positions and texts.

For one text, put a cotangent on the last block's output at all valid positions at once, back-propagate, and
average the gradient over valid positions. A one-hot cotangent gives a row of J, so the full lens costs
`width` backward passes a text. A token's readout direction as the cotangent gives a row of the targeted lens.
"""

import time
from collections.abc import Callable, Sequence

import torch

from prisonkit.errors import RunError
from prisonkit.models.blocks import hidden, with_hidden
from prisonkit.probes.hooked_model import HookedModel
from prisonkit.probes.lens import Lens
from prisonkit.runs.progress import progress

# Early positions serve as attention sinks, and the last has no later token to act on.
FIRST_VALID = 16
MIN_TOKENS = FIRST_VALID + 2
_SECONDS_BETWEEN_SAVES = 60


def text_rows(
    hooked: HookedModel, ids: Sequence[int], layers: Sequence[int], cotangents: torch.Tensor, per_pass: int
) -> dict[int, torch.Tensor]:
    """Return, for each layer, the cotangents [rows, width] times this text's Jacobian: [rows, width]."""
    copies, outputs = min(per_pass, len(cotangents)), []
    decoder, blocks = hooked.decoder, hooked.blocks
    tokens = torch.tensor([ids], device=hooked.model.device)
    with torch.enable_grad(), decoder.trace(input_ids=tokens, use_cache=False) as tracer:
        # One copy of the text is enough up to here. From here on, each carries a cotangent of its own.
        output = blocks[layers[0]].output
        outputs.append(hidden(output).repeat(copies, 1, 1).requires_grad_())
        blocks[layers[0]].output = with_hidden(output, outputs[0])
        for layer in (*layers[1:], hooked.depth - 1):
            outputs.append(hidden(blocks[layer].output))
        tracer.stop()
    *sources, target = outputs
    rows: list[list[torch.Tensor]] = [[] for _ in layers]
    for part in cotangents.split(copies):
        cotangent = torch.zeros_like(target)
        cotangent[: len(part), FIRST_VALID:-1] = part[:, None].to(target)
        gradients = torch.autograd.grad(target, sources, cotangent, retain_graph=True)
        for pieces, gradient in zip(rows, gradients, strict=True):
            pieces.append(gradient[: len(part), FIRST_VALID:-1].float().mean(1).cpu())
    return {layer: torch.cat(pieces) for layer, pieces in zip(layers, rows, strict=True)}


def fit(
    hooked: HookedModel,
    texts: Sequence[Sequence[int]],
    so_far: Lens,
    cotangents: torch.Tensor,
    per_pass: int,
    keep: Callable[[Lens], None],
) -> Lens:
    """Average the Jacobian over the texts, resuming from `so_far` and saving with `keep` periodically."""
    lens, saved_at = so_far, time.monotonic()
    try:
        with progress("Fitting on texts", len(texts) - lens.texts) as tick:
            for ids in texts[lens.texts :]:
                latest, count = text_rows(hooked, ids, list(lens.rows), cotangents, per_pass), lens.texts + 1
                if not all(rows.isfinite().all() for rows in latest.values()):
                    raise RunError("The gradients are not finite. Set engine.dtype to bfloat16 or float32.")
                lens = Lens(
                    {n: rows + (latest[n] - rows) / count for n, rows in lens.rows.items()}, count, lens.about
                )
                if time.monotonic() - saved_at > _SECONDS_BETWEEN_SAVES:
                    keep(lens)
                    saved_at = time.monotonic()
                tick()
    except torch.OutOfMemoryError:
        raise RunError("Out of memory. Lower lens.rows_per_pass, or fit fewer --layers.") from None
    finally:
        if so_far.texts < lens.texts < len(texts):
            keep(lens)
    return lens
