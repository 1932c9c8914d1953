"""Run many sequences through a transformers model in one pass, with no padding.

The new tokens of all sequences are laid end to end. Everything but attention acts on each token alone, so
only attention is replaced: it lets each stretch (one sequence's new tokens) see that sequence's cached keys
and values. A stretch may also be a tree of questions that branch from one context.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from transformers import AttentionInterface

from prisonkit.models.local import shared_length

# These use plain softmax attention, with or without a sliding window. Each is tested against transformers.
_ARCHITECTURES = {"llama", "mistral", "qwen2", "qwen3", "gemma3", "gemma3_text", "smollm3"}
# Bounds the attention mask and the activations of one pass.
_TOKENS_PER_PASS = 2048
_SPARE_SLOTS = 64


def can_pack(config: Any) -> bool:
    text = config.get_text_config()
    # These rotary embeddings depend on the longest sequence in the pass.
    rescales = any(kind in str(getattr(text, "rope_parameters", "")) for kind in ("dynamic", "longrope"))
    return config.model_type in _ARCHITECTURES and not rescales


@dataclass(eq=False)
class Context:
    """The tokens of one sequence that the model has read, with their cached keys and values."""

    adapter: str | None
    tokens: list[int] = field(default_factory=list)
    # By layer: keys and values [2, heads, slots, head size], the first len(tokens) slots in use.
    layers: dict[int, torch.Tensor] = field(default_factory=dict)

    @property
    def bytes(self) -> int:
        return sum(layer.nbytes for layer in self.layers.values())


@dataclass
class _Stretch:
    context: Context
    tokens: list[int]
    positions: list[int]
    ancestors: torch.Tensor | None = None  # [tokens, tokens] for a tree; None for a plain sequence
    _masks: dict[int | None, torch.Tensor | None] = field(default_factory=dict)

    def mask(self, window: int | None, device: torch.device) -> torch.Tensor | None:
        """Return the attention mask [tokens, stored + tokens], or None if every position is visible."""
        if window not in self._masks:
            stored = len(self.context.tokens)
            mask = None
            if len(self.tokens) > 1 or (window and stored >= window):
                new = torch.tensor(self.positions)
                distance = new[:, None] - torch.cat([torch.arange(stored), new])
                mask = (distance >= 0) & (distance < window) if window else distance >= 0
                if self.ancestors is not None:
                    mask[:, stored:] &= self.ancestors
                mask = mask.to(device)
            self._masks[window] = mask
        return self._masks[window]


def _attend(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: None,
    *,
    stretches: Sequence[_Stretch],
    scaling: float | None = None,
    sliding_window: int | None = None,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    """Attend within each stretch, from [1, heads, tokens, head size] to [1, tokens, heads, head size]."""
    sizes = [len(stretch.tokens) for stretch in stretches]
    outputs = []
    for stretch, queries, new in zip(
        stretches, query.split(sizes, dim=2), torch.cat([key, value]).split(sizes, dim=2), strict=True
    ):
        start = len(stretch.context.tokens)
        end = start + new.shape[2]
        store = stretch.context.layers.get(module.layer_idx)
        if store is None or store.shape[2] < end:
            grown = new.new_empty(2, new.shape[1], end + _SPARE_SLOTS, new.shape[3])
            if store is not None:
                grown[:, :, :start] = store[:, :, :start]
            store = stretch.context.layers[module.layer_idx] = grown
        store[:, :, start:end] = new
        mask = stretch.mask(sliding_window, query.device)
        held = store[:, :, :end]
        if mask is None:
            # For one token, heads that share keys go in as rows, so that the keys are read once.
            grouped = queries.reshape(1, held.shape[1], -1, queries.shape[3])
            attended = torch.nn.functional.scaled_dot_product_attention(
                grouped, held[:1], held[1:], scale=scaling
            )
            outputs.append(attended.reshape(queries.shape))
            continue
        if query.is_cuda:  # with a mask, only CUDA's slowest kernel shares heads itself
            held = held.repeat_interleave(query.shape[1] // held.shape[1], dim=1)
        shares_heads = held.shape[1] != query.shape[1]
        outputs.append(
            torch.nn.functional.scaled_dot_product_attention(
                queries, held[:1], held[1:], mask, scale=scaling, enable_gqa=shares_heads
            )
        )
    return torch.cat(outputs, dim=2).transpose(1, 2).contiguous(), None


AttentionInterface.register("prisonkit_packed", _attend)


class PackedReader:
    def __init__(self, model: Any, cache_bytes: float) -> None:
        model.set_attn_implementation("prisonkit_packed")
        self._model = model
        self._cache_bytes = cache_bytes
        self._open: list[Context] = []
        self._kept: dict[Context, int] = {}  # with their bytes, least recently used first

    def open(self, prompt: list[int], adapter: str | None) -> Context:
        """Start a context that reuses the longest cached prefix of the prompt, short of its last token."""
        context = Context(adapter)
        known = [other for other in (*self._kept, *self._open) if other.adapter == adapter]
        source = max(known, key=lambda other: shared_length(other.tokens, prompt), default=None)
        if source and (length := min(shared_length(source.tokens, prompt), len(prompt) - 1)):
            context.tokens = prompt[:length]
            # If the prompt continues a finished context, take over its cache instead of copying it.
            if source in self._kept and len(source.tokens) - length < min(_SPARE_SLOTS, length // 4):
                del self._kept[source]
                context.layers = source.layers
            else:
                context.layers = {i: store[:, :, :length].clone() for i, store in source.layers.items()}
        self._open.append(context)
        return context

    def close(self, context: Context) -> None:
        self._open.remove(context)
        self._kept[context] = context.bytes
        while sum(self._kept.values()) > self._cache_bytes:
            del self._kept[next(iter(self._kept))]

    def read(self, additions: Sequence[tuple[Context, list[int]]]) -> torch.Tensor:
        """Add tokens to each context, and return the logits after them: [contexts, vocabulary]."""
        stretches = []
        for context, tokens in additions:
            while len(tokens) > _TOKENS_PER_PASS:
                self.read([(context, tokens[:_TOKENS_PER_PASS])])
                tokens = tokens[_TOKENS_PER_PASS:]
            start = len(context.tokens)
            stretches.append(_Stretch(context, tokens, list(range(start, start + len(tokens)))))
        ends = torch.tensor([len(stretch.tokens) for stretch in stretches]).cumsum(0) - 1
        logits = self._forward(stretches, ends)
        for stretch in stretches:
            stretch.context.tokens += stretch.tokens
        return logits

    def branch(self, context: Context, endings: Sequence[list[int]]) -> torch.Tensor:
        """Return the logits after each ending, [endings, vocabulary], leaving the context unchanged."""
        if len(endings) > 1 and sum(map(len, endings)) > _TOKENS_PER_PASS:
            half = len(endings) // 2
            return torch.cat([self.branch(context, endings[:half]), self.branch(context, endings[half:])])
        nodes: dict[tuple[int, int], int] = {}  # a prefix tree of the endings: (parent, token) -> node
        positions, leaves = [], []
        for ending in endings:
            node = -1
            for depth, token in enumerate(ending):
                if (node, token) not in nodes:
                    nodes[node, token] = len(nodes)
                    positions.append(len(context.tokens) + depth)
                node = nodes[node, token]
            leaves.append(node)
        ancestors = torch.eye(len(nodes), dtype=torch.bool)
        for (parent, _), node in nodes.items():
            if parent >= 0:
                ancestors[node] |= ancestors[parent]
        tree = _Stretch(context, [token for _, token in nodes], positions, ancestors)
        return self._forward([tree], torch.tensor(leaves))

    def _forward(self, stretches: Sequence[_Stretch], keep: torch.Tensor) -> torch.Tensor:
        device = self._model.device
        return self._model(
            input_ids=torch.tensor([[t for stretch in stretches for t in stretch.tokens]], device=device),
            position_ids=torch.tensor([[p for s in stretches for p in s.positions]], device=device),
            use_cache=False,
            logits_to_keep=keep.to(device),
            stretches=stretches,
        ).logits[0]
