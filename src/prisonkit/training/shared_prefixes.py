"""On a CPU, spare training the work that would be repeated. The loss and its gradient stay the same.

The rows of a batch, such as a pair of twins or the replies to one prompt, share most of their tokens, and so
are read as one tree. The blocks below the adapter give the same output in every epoch and for the reference
model, and so that output is kept.
"""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import Any

import torch
from trl.trainer import utils

from prisonkit.models.blocks import blocks_of
from prisonkit.models.packed import longest_branch
from prisonkit.models.prefix_tree import PrefixTree

_KEPT_BYTES = 5e8
# Attention over a tree grows with the square of the whole, so a large one must save more to be worth it.
_ALWAYS_WORTH_IT = 2048  # tokens

# Unless Triton is in use, TRL puts the prompts through the output head too, and then throws those rows away.
_uses_triton = utils._use_triton
utils._use_triton = lambda device: device.type == "cpu" or _uses_triton(device)


def share_prefixes(model: Any) -> None:
    """Change how a model that already has its adapter reads a batch, if its architecture allows that."""
    decoder = model.get_decoder()
    if decoder is model.base_model and longest_branch(model):
        decoder.forward = _TreeReader(model).read


def _is_frozen(module: torch.nn.Module) -> bool:
    return not any(weight.requires_grad for weight in module.parameters())


class _TreeReader:
    def __init__(self, model: Any) -> None:
        self._forward, self._dtype = model.get_decoder().forward, model.dtype
        self._longest = longest_branch(model)
        self._kept: dict[Any, torch.Tensor] = {}  # by tree, the least recently used first
        self._key: Any = None  # of the tree that is being read
        frozen = list(takewhile(_is_frozen, [model.get_input_embeddings(), *blocks_of(model)[1]]))[1:]
        for block in frozen:
            block.forward = partial(self._frozen_block, block.forward, block is frozen[-1])

    def read(self, input_ids: Any = None, attention_mask: Any = None, **options: Any) -> Any:
        as_given = partial(self._forward, input_ids=input_ids, attention_mask=attention_mask, **options)
        is_plain_batch = attention_mask is not None and options.get("use_cache") is False
        if (
            not is_plain_batch
            or options.get("position_ids") is not None
            or input_ids.shape[1] > self._longest
        ):
            return as_given()
        is_token = attention_mask.bool()
        rows = [ids[real].tolist() for ids, real in zip(input_ids, is_token, strict=True)]
        # GRPO shuffles a batch after its reference model has read it. Sorted first, it makes the same tree.
        order = sorted(range(len(rows)), key=rows.__getitem__)
        tree = PrefixTree(rows[i] for i in order)
        if len(tree) > max(_ALWAYS_WORTH_IT, input_ids.numel() / 2):
            return as_given()
        self._key = tree.key
        try:
            output = self._forward(**options | tree.as_inputs(self._dtype))
        finally:
            self._key = None
        nodes = torch.zeros_like(input_ids)
        for i, path in zip(order, tree.paths, strict=True):
            nodes[i, is_token[i]] = nodes.new_tensor(path)
        output.last_hidden_state = output.last_hidden_state[0, nodes]
        return output

    def _frozen_block(
        self, forward: Callable[..., Any], is_last: bool, states: Any, *a: Any, **k: Any
    ) -> Any:
        if not self._key or not is_last:
            return states if self._key in self._kept else forward(states, *a, **k)
        states = self._kept.pop(self._key) if self._key in self._kept else forward(states, *a, **k)
        self._kept[self._key] = states
        while sum(kept.nbytes for kept in self._kept.values()) > _KEPT_BYTES:
            del self._kept[next(iter(self._kept))]
        return states
