"""Run many sequences through a transformers model in one pass, with no padding.

The new tokens of all sequences are laid end to end. Everything but attention acts on each token alone, so
only attention is replaced: it lets each stretch (one sequence's new tokens) see that sequence's cached keys
and values. A stretch may also be a tree of questions that branch from one context. Sequences that add only
one token attend together, in the padded cache.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain
from typing import Any

import torch
from transformers import AttentionInterface

from prisonkit.models.local import shared_length
from prisonkit.models.padded_cache import Context, PaddedCache, Step
from prisonkit.models.prefix_tree import PrefixTree
from prisonkit.models.sizes import size_of

# These use plain softmax attention, with or without a sliding window. Each is tested against transformers.
_ARCHITECTURES = {"llama", "mistral", "qwen2", "qwen3", "gemma3", "gemma3_text", "smollm3"}
# Bounds the attention mask and the activations of one pass.
_TOKENS_PER_PASS = 2048
_SPARE_SLOTS = 64
# On a CPU, padding costs more than the calls that it saves once a layer's keys and values are this large.
_WORTH_PADDING_BYTES = 2**18


def can_pack(config: Any) -> bool:
    text = config.get_text_config()
    # These rotary embeddings depend on the longest sequence in the pass.
    rescales = any(kind in str(getattr(text, "rope_parameters", "")) for kind in ("dynamic", "longrope"))
    return config.model_type in _ARCHITECTURES and not rescales


def longest_branch(model: Any) -> float:
    """Return the longest sequence that this model can read as part of a `PrefixTree`, with its own attention.

    The tree's mask knows no sliding window, and would keep a GPU from its quickest kernel.
    """
    if model.device.type != "cpu" or not can_pack(model.config):
        return 0
    return getattr(model.config.get_text_config(), "sliding_window", None) or math.inf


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

    def attend(
        self, layer: int, query: torch.Tensor, new: torch.Tensor, scaling: float | None, window: int | None
    ) -> torch.Tensor:
        start = len(self.context.tokens)
        end = start + new.shape[2]
        store = self.context.layers.get(layer)
        if store is None or store.shape[2] < end:
            grown = new.new_empty(2, new.shape[1], end + _SPARE_SLOTS, new.shape[3])
            if store is not None:
                grown[:, :, :start] = store[:, :, :start]
            store = self.context.layers[layer] = grown
        store[:, :, start:end] = new
        mask, held = self.mask(window, query.device), store[:, :, :end]
        attention = torch.nn.functional.scaled_dot_product_attention
        if mask is None:
            # For one token, heads that share keys go in as rows, so that the keys are read once.
            grouped = query.reshape(1, held.shape[1], -1, query.shape[3])
            return attention(grouped, held[:1], held[1:], scale=scaling).reshape(query.shape)
        if query.is_cuda:  # with a mask, only CUDA's slowest kernel shares heads itself
            held = held.repeat_interleave(query.shape[1] // held.shape[1], dim=1)
        shares_heads = held.shape[1] != query.shape[1]
        return attention(query, held[:1], held[1:], mask, scale=scaling, enable_gqa=shares_heads)


def _attend(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: None,
    *,
    stretches: Sequence[_Stretch | Step],
    scaling: float | None = None,
    sliding_window: int | None = None,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    """Attend within each stretch, from [1, heads, tokens, head size] to [1, tokens, heads, head size]."""
    sizes = [len(stretch.positions) for stretch in stretches]
    parts = zip(
        stretches, query.split(sizes, dim=2), torch.cat([key, value]).split(sizes, dim=2), strict=True
    )
    outputs = [stretch.attend(module.layer_idx, q, new, scaling, sliding_window) for stretch, q, new in parts]
    return torch.cat(outputs, dim=2).transpose(1, 2).contiguous(), None


AttentionInterface.register("prisonkit_packed", _attend)


class PackedReader:
    def __init__(self, model: Any, cache_bytes: float, room_bytes: float = math.inf) -> None:
        """`cache_bytes` bounds the finished contexts that are kept, and `room_bytes` the open ones."""
        model.set_attn_implementation("prisonkit_packed")
        self._model = model
        self._cache_bytes = cache_bytes
        self._open: list[Context] = []
        self._kept: dict[Context, int] = {}  # with their bytes, least recently used first
        self._padded = PaddedCache()
        config = model.config.get_text_config()
        size = size_of(config.to_dict(), str(model.dtype).removeprefix("torch."))
        assert size
        self._room = room_bytes / size.cache  # in tokens, as is the next
        on_cpu = _WORTH_PADDING_BYTES * config.num_hidden_layers / size.cache
        self._longest_padded = on_cpu if model.device.type == "cpu" else math.inf

    def has_room(self, longest: int) -> bool:
        """Return whether memory allows one more context of this many tokens."""
        lengths = [longest, *(context.longest for context in self._open)]
        apart = longest + sum(context.longest for context in self._open if context not in self._padded)
        return apart + self._padded.size_with(len(lengths), max(lengths)) <= self._room

    def open(self, prompt: list[int], adapter: str | None, longest: int = 0) -> Context:
        """Start a context that reuses the longest cached prefix of the prompt, short of its last token."""
        context = Context(adapter, max(longest, len(prompt)))
        source, shared = self._nearest(prompt, adapter)
        if source and (length := min(shared, len(prompt) - 1)):
            context.tokens = prompt[:length]
            # If the prompt continues a finished context, take over its cache instead of copying it.
            if source in self._kept and len(source.tokens) - length < min(_SPARE_SLOTS, length // 4):
                del self._kept[source]
                context.layers = source.layers
            else:
                layers = self._padded.layers_of(source) if source in self._padded else source.layers
                context.layers = {i: store[:, :, :length].clone() for i, store in layers.items()}
        self._open.append(context)
        return context

    def _nearest(self, prompt: list[int], adapter: str | None) -> tuple[Context | None, int]:
        """Return the context that shares the longest prefix with the prompt, and that prefix's length."""
        nearest, shared = None, 0
        for other in (*self._kept, *self._open):
            # Most differ at the first token that would make them the nearest, which is quick to see.
            deciding = slice(shared, shared + 1)
            could_be = other.adapter == adapter and other.tokens[deciding] == prompt[deciding]
            if could_be and (length := shared_length(other.tokens, prompt)) > shared:
                nearest, shared = other, length
        return nearest, shared

    def close(self, context: Context) -> None:
        self._open.remove(context)
        self._set_apart(context)
        self._kept[context] = context.bytes
        while sum(self._kept.values()) > self._cache_bytes:
            del self._kept[next(iter(self._kept))]

    def _set_apart(self, context: Context) -> None:
        if context in self._padded:
            self._padded.release(context)

    def read(self, additions: Sequence[tuple[Context, list[int]]]) -> torch.Tensor:
        """Add tokens to each context, and return the logits after them: [contexts, vocabulary]."""
        decoding: dict[Context, list[int]] = {}
        stretches: list[_Stretch] = []
        for context, tokens in additions:
            if len(tokens) == 1 and context.tokens and context.longest <= self._longest_padded:
                decoding[context] = tokens
                continue
            while len(tokens) > _TOKENS_PER_PASS:
                self.read([(context, tokens[:_TOKENS_PER_PASS])])
                tokens = tokens[_TOKENS_PER_PASS:]
            self._set_apart(context)
            start = len(context.tokens)
            stretches.append(_Stretch(context, tokens, list(range(start, start + len(tokens)))))
        new = decoding | {stretch.context: stretch.tokens for stretch in stretches}
        ends = dict(zip(new, accumulate(map(len, new.values())), strict=True))
        steps = [self._padded.step(list(decoding))] if decoding else []
        keep = [ends[context] - 1 for context, _ in additions]
        logits = self._forward(list(chain(*new.values())), [*steps, *stretches], keep)
        for context, tokens in new.items():
            context.tokens += tokens
        return logits

    def branch(self, context: Context, endings: Sequence[list[int]]) -> torch.Tensor:
        """Return the logits after each ending, [endings, vocabulary], leaving the context unchanged."""
        if len(endings) > 1 and sum(map(len, endings)) > _TOKENS_PER_PASS:
            half = len(endings) // 2
            return torch.cat([self.branch(context, endings[:half]), self.branch(context, endings[half:])])
        tree = PrefixTree(endings)
        self._set_apart(context)
        positions = [len(context.tokens) + depth for depth in tree.depths]
        stretch = _Stretch(context, tree.tokens, positions, tree.ancestors)
        return self._forward(stretch.tokens, [stretch], [path[-1] for path in tree.paths])

    def _forward(
        self, tokens: list[int], stretches: Sequence[_Stretch | Step], keep: list[int]
    ) -> torch.Tensor:
        device = self._model.device
        return self._model(
            input_ids=torch.tensor([tokens], device=device),
            position_ids=torch.tensor([[p for s in stretches for p in s.positions]], device=device),
            use_cache=False,
            logits_to_keep=torch.tensor(keep, device=device),
            stretches=stretches,
        ).logits[0]
