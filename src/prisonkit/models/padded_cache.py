"""The keys and values of the sequences that are being decoded, in one tensor a layer, with a row for each.

A step then makes one attention call a layer, however many sequences there are. On a GPU, a call for each
sequence would take far longer to launch than to run.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import torch

# Sizes are rounded up, so that the tensors seldom grow, and so that CUDA's kernel finds its masks aligned.
_ROWS_AT_A_TIME, _SLOTS_AT_A_TIME = 32, 64


@dataclass(eq=False)
class Context:
    """The tokens of one sequence that the model has read, with their cached keys and values."""

    adapter: str | None
    longest: int  # the most tokens that it is expected to hold
    tokens: list[int] = field(default_factory=list)
    # By layer: keys and values [2, heads, slots, head size], the first len(tokens) slots in use. It is empty
    # while the context has a row in the padded cache.
    layers: dict[int, torch.Tensor] = field(default_factory=dict)

    @property
    def bytes(self) -> int:
        return sum(layer.nbytes for layer in self.layers.values())


def _round_up(number: int, unit: int) -> int:
    return -(-number // unit) * unit


def _shape_for(count: int, longest: int) -> tuple[int, int]:
    rows = min(1 << (count - 1).bit_length(), _round_up(count, _ROWS_AT_A_TIME))
    return rows, _round_up(longest, _SLOTS_AT_A_TIME)


class PaddedCache:
    def __init__(self) -> None:
        self._layers: dict[int, torch.Tensor] = {}  # each [2, rows, heads, slots, head size]
        self._row_of: dict[Context, int] = {}
        self._rows = self._slots = 0

    def __contains__(self, context: Context) -> bool:
        return context in self._row_of

    def size_with(self, count: int, longest: int) -> int:
        """Return how many tokens it takes memory for, padding included, if it holds `count` contexts."""
        rows, slots = _shape_for(count, longest)
        return max(rows * slots, self._rows * self._slots)

    def layers_of(self, context: Context) -> dict[int, torch.Tensor]:
        return {i: layer[:, self._row_of[context]] for i, layer in self._layers.items()}

    def step(self, contexts: Sequence[Context]) -> "Step":
        """Give each context a row, with room for one more token, and return the step that adds it."""
        joining = [context for context in contexts if context not in self._row_of]
        count = len(self._row_of) + len(joining)
        longest = max(max(context.longest, len(context.tokens) + 1) for context in (*self._row_of, *joining))
        if count > self._rows or longest > self._slots:
            self._resize(*_shape_for(count, longest))
        free = sorted(set(range(self._rows)).difference(self._row_of.values()))
        for context, row in zip(joining, free, strict=False):
            self._move_in(context, row)
        return Step(self._layers, [self._row_of[c] for c in contexts], [len(c.tokens) for c in contexts])

    def release(self, context: Context) -> None:
        """Give a context its keys and values back, and free its row."""
        used = len(context.tokens)
        context.layers = {i: store[:, :, :used].clone() for i, store in self.layers_of(context).items()}
        del self._row_of[context]
        if not self._row_of:
            self._layers, self._rows, self._slots = {}, 0, 0

    def _move_in(self, context: Context, row: int) -> None:
        used = len(context.tokens)
        for i, store in context.layers.items():
            if i not in self._layers:
                self._layers[i] = store.new_zeros(2, self._rows, store.shape[1], self._slots, store.shape[3])
            # A mask cannot hide a value that is not finite, so nothing of the last occupant may remain.
            self._layers[i][:, row].zero_()[:, :, :used] = store[:, :, :used]
        self._row_of[context], context.layers = row, {}

    def _resize(self, rows: int, slots: int) -> None:
        kept, used = list(self._row_of.values()), min(slots, self._slots)
        for i, old in self._layers.items():
            self._layers[i] = old.new_zeros(2, rows, old.shape[2], slots, old.shape[4])
            self._layers[i][:, : len(kept), :, :used] = old[:, kept, :, :used]
        self._row_of = {context: row for row, context in enumerate(self._row_of)}
        self._rows, self._slots = rows, slots


class Step:
    """One new token for each of some rows. The rows between them are computed too, and thrown away."""

    def __init__(self, layers: dict[int, torch.Tensor], rows: list[int], positions: list[int]) -> None:
        self.positions = positions
        self._layers, self._masks = layers, dict[int | None, torch.Tensor]()
        self._height, self._width = max(rows) + 1, _round_up(max(positions) + 1, _SLOTS_AT_A_TIME)
        self._rows, self._at = torch.tensor([rows, positions], device=next(iter(layers.values())).device)

    def attend(
        self, layer: int, query: torch.Tensor, new: torch.Tensor, scaling: float | None, window: int | None
    ) -> torch.Tensor:
        """Attend with queries [1, heads, rows, head size], and store new keys and values [2, heads, ...]."""
        held = self._layers[layer][:, : self._height, :, : self._width]
        held[:, self._rows, :, self._at] = new.permute(2, 0, 1, 3)
        queries = query.new_zeros(self._height, query.shape[1], query.shape[3])
        queries[self._rows] = query[0].transpose(0, 1)
        # Heads that share keys go in as the queries of one head, so that the keys are read once.
        grouped = queries.view(self._height, held.shape[2], -1, query.shape[3])
        attended = torch.nn.functional.scaled_dot_product_attention(
            grouped, held[0], held[1], self._mask(window, query.dtype), scale=scaling
        )
        return attended.reshape(queries.shape)[self._rows].transpose(0, 1)[None]

    def _mask(self, window: int | None, dtype: torch.dtype) -> torch.Tensor:
        if window not in self._masks:
            newest = self._at.new_zeros(self._height).index_put((self._rows,), self._at)
            distance = newest[:, None] - torch.arange(self._width, device=newest.device)
            is_hidden = (distance < 0) | (distance >= (window or self._width))
            mask = torch.zeros_like(distance, dtype=dtype).masked_fill(is_hidden, -torch.inf)
            self._masks[window] = mask[:, None, None]
        return self._masks[window]
