"""A model's blocks: finding them, reading their outputs, and steering one."""

from typing import Any

import torch
from torch.utils.hooks import RemovableHandle

from prisonkit.errors import InputError
from prisonkit.models.settings import Steering

# Some families' blocks return a tuple, with the hidden states first.
Output = torch.Tensor | tuple[torch.Tensor, ...]


def blocks_of(model: Any) -> tuple[str, torch.nn.ModuleList]:
    """Return the attribute name of the decoder's transformer blocks, and the blocks."""
    depth = model.config.get_text_config().num_hidden_layers
    for name, child in model.get_decoder().named_children():
        if isinstance(child, torch.nn.ModuleList) and len(child) == depth:
            return name, child
    raise InputError(f"{model.name_or_path}: can't probe or steer it, as its blocks were not found.")


def hidden(output: Output) -> torch.Tensor:
    return output[0] if isinstance(output, tuple) else output


def with_hidden(output: Output, states: torch.Tensor) -> Output:
    return (states, *output[1:]) if isinstance(output, tuple) else states


def apply_steering(model: Any, steering: Steering) -> RemovableHandle:
    vector = torch.tensor(steering.vector)

    def steer(_: Any, __: Any, inputs: dict[str, Any], output: Output) -> Output:
        if inputs.get("position_ids") is None:
            raise InputError(
                f"{model.name_or_path}: it can't be steered, because its blocks are not given position ids."
            )
        states = hidden(output)
        shift = vector.to(states.device)
        if steering.mode != "add":
            shift = -(states.float() @ shift / shift.dot(shift))[..., None] * shift
        after_first = (inputs["position_ids"] > 0)[..., None].to(states.device)
        return with_hidden(output, states + (shift * after_first).to(states.dtype))

    return blocks_of(model)[1][steering.layer].register_forward_hook(steer, with_kwargs=True)
