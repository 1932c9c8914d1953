"""Run a model on stored tokens, and cache the pooled outputs of the chosen blocks on disk."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import torch

from prisonkit.errors import InputError, RunError
from prisonkit.files.digest import digest
from prisonkit.files.text import atomic_write
from prisonkit.models.blocks import hidden
from prisonkit.models.packed import longest_branch
from prisonkit.models.prefix_tree import PrefixTree
from prisonkit.probes.hooked_model import HookedModel
from prisonkit.probes.spans import Passage
from prisonkit.runs.progress import progress

_PASSAGES_PER_FILE = 64
# Attention over a tree grows with the square of its tokens. So a tree is kept small, and must save a third.
_TREE_TOKENS, _WORTH_A_TREE = 1536, 2 / 3


@dataclass(frozen=True)
class Activations:
    layers: list[int]
    files: list[Path]  # each [layers, spans, width]

    def at(self, layer: int) -> np.ndarray:
        """Return one layer's activations, [spans, width], in the order of the passages."""
        return np.concatenate([np.load(file, mmap_mode="r")[self.layers.index(layer)] for file in self.files])


def capture(
    hooked: HookedModel,
    passages: Iterable[Passage],
    count: int,
    layers: Sequence[int],
    cache: Path,
    batch_tokens: int = 4096,
    onto: np.ndarray | None = None,
) -> Activations:
    """Read each span's mean activation. Given directions `onto`, [count, width], keep only its products."""
    directions = None if onto is None else torch.tensor(onto, dtype=torch.float32)
    key = [] if onto is None else [digest(onto.tolist())]
    files, remaining = [], iter(passages)
    with progress("Reading activations", count) as tick:
        while chunk := list(islice(remaining, _PASSAGES_PER_FILE)):
            file = cache / f"{digest(hooked.identity, layers, chunk, *key)}.npy"
            if file.exists():
                for _ in chunk:
                    tick()
            else:
                pooled: dict[int, torch.Tensor] = {}
                batches = _tree_batches if _tree_of(hooked, chunk) else _padded_batches
                for batch in batches(chunk, batch_tokens):
                    outputs = pooled_outputs(hooked, [chunk[i] for i in batch], layers)
                    for i, output in zip(batch, outputs, strict=True):
                        pooled[i] = output if directions is None else output @ directions.T
                        tick()
                with atomic_write(file) as draft:
                    np.save(draft, torch.cat([pooled[i] for i in range(len(chunk))], dim=1).numpy())
            files.append(file)
    return Activations(list(layers), files)


def _tree_batches(passages: Sequence[Passage], budget: int) -> Iterator[list[int]]:
    """Yield batches of indices into `passages`, grouping those that share a prefix."""
    batch, tree = list[int](), PrefixTree()
    for i in sorted(range(len(passages)), key=lambda i: passages[i].ids):
        tree.add(ids := passages[i].ids[: _needed(passages[i])])
        if batch and len(tree) > min(budget, max(_TREE_TOKENS, 1.5 * len(ids))):
            yield batch
            batch, tree = [], PrefixTree([ids])
        batch.append(i)
    yield batch


def _padded_batches(passages: Sequence[Passage], budget: int) -> Iterator[list[int]]:
    """Yield batches of indices into `passages`, grouping similar lengths to keep padding small."""
    batch: list[int] = []
    for i in sorted(range(len(passages)), key=lambda i: _needed(passages[i])):
        if batch and (len(batch) + 1) * _needed(passages[i]) > budget:
            yield batch
            batch = []
        batch.append(i)
    yield batch


def _needed(passage: Passage) -> int:
    return max(end for _, end in passage.spans)


def _tree_of(hooked: HookedModel, passages: Sequence[Passage]) -> PrefixTree | None:
    """Return the passages as a tree, if they share so much that they are quicker to read as one."""
    lengths = list(map(_needed, passages))
    if max(lengths) > longest_branch(hooked.model):
        return None
    tree = PrefixTree(passage.ids[:length] for passage, length in zip(passages, lengths, strict=True))
    return tree if len(tree) < _WORTH_A_TREE * sum(lengths) else None


@torch.no_grad()
def pooled_outputs(
    hooked: HookedModel, passages: Sequence[Passage], layers: Sequence[int]
) -> list[torch.Tensor]:
    """Return each passage's mean activation over each span, as [layers, spans, width] in float32."""
    length, limit = max(map(_needed, passages)), hooked.checkpoint.max_positions
    if limit and length > limit:
        raise InputError(
            f"A text has {length} tokens, and {hooked.checkpoint.name} reads {limit}. Shorten it."
        )
    spans = [(row, start, end) for row, passage in enumerate(passages) for start, end in passage.spans]
    places: list[tuple[int, slice | list[int]]]
    if tree := _tree_of(hooked, passages):
        inputs, places = (
            tree.as_inputs(hooked.model.dtype),
            [(0, tree.paths[row][a:b]) for row, a, b in spans],
        )
    else:
        # Padding on the right comes after all that is kept, so no mask is needed and no position shifts.
        ids = torch.tensor([(passage.ids + [0] * length)[:length] for passage in passages])
        inputs, places = {"input_ids": ids.to(hooked.model.device)}, [(r, slice(a, b)) for r, a, b in spans]
    kept: list[torch.Tensor] = []
    decoder, blocks = hooked.decoder, hooked.blocks
    try:
        with decoder.trace(**inputs, use_cache=False) as tracer:
            for layer in layers:
                output = hidden(blocks[layer].output)
                kept.append(torch.stack([output[place].float().mean(0) for place in places]).cpu())
            tracer.stop()
    except torch.OutOfMemoryError:
        raise RunError("Out of memory. Lower probe.batch_tokens; the same command then resumes.") from None
    stacked = torch.stack(kept)
    if not stacked.isfinite().all():
        raise RunError("The activations are not finite. Set engine.dtype to bfloat16 or float32.")
    return list(stacked.split([len(passage.spans) for passage in passages], dim=1))
