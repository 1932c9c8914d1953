"""Run sequences one at a time with the model's own cache: slow, but right for recurrent layers too."""

import copy
import inspect
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import torch


@dataclass(eq=False)
class Context:
    tokens: list[int] = field(default_factory=list)
    cache: Any = None


def _longrope_lengths(config: Any) -> list[int]:
    """Return the lengths past which LongRoPE rotates keys in another way, which voids the cached ones."""
    rope = getattr(config, "rope_parameters", None) or {}
    # It may go by kind of layer.
    kinds = [rope, *(value for value in rope.values() if isinstance(value, dict))]
    return [kind["original_max_position_embeddings"] for kind in kinds if kind.get("rope_type") == "longrope"]


class UnpackedReader:
    """The fallback for models that can't be packed, with the same methods as `PackedReader`."""

    def __init__(self, model: Any) -> None:
        self._model = model
        # Models name their cache argument differently, and may silently ignore a name that they don't know.
        arguments = inspect.signature(model.forward).parameters
        self._cache_name = next((name for name in ("cache", "past_key_values") if name in arguments), "")
        self._switches = _longrope_lengths(model.config.get_text_config())

    def has_room(self, longest: int) -> bool:
        return True

    def open(self, prompt: list[int], adapter: str | None, longest: int = 0) -> Context:
        return Context()

    def close(self, context: Context) -> None:
        context.cache = None

    def read(self, additions: Sequence[tuple[Context, list[int]]]) -> torch.Tensor:
        logits = []
        for context, tokens in additions:
            if any(0 <= length - len(context.tokens) < len(tokens) for length in self._switches):
                context.cache = None
            context.tokens += tokens
            # A model that returns no cache reads everything again.
            unread = context.tokens if context.cache is None else tokens
            output = self._model(
                input_ids=torch.tensor([unread], device=self._model.device),
                use_cache=True,
                logits_to_keep=1,
                **({} if context.cache is None else {self._cache_name: context.cache}),
            )
            context.cache = getattr(output, self._cache_name, None)
            logits.append(output.logits[0, -1])
        return torch.stack(logits)

    def branch(self, context: Context, endings: Sequence[list[int]]) -> torch.Tensor:
        return torch.cat([self.read([(copy.deepcopy(context), ending)]) for ending in endings])
