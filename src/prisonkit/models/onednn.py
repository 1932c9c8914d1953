"""A quicker kernel for linear layers on a CPU."""

from functools import partial
from typing import Any

import torch


def use_onednn(model: torch.nn.Module) -> None:
    """Run frozen float32 linear layers on a CPU through oneDNN.

    Torch's default, MKL, leaves AVX-512 unused on AMD processors, where it is two to four times slower.
    """
    if not (torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability() == "AVX512"):
        return
    for layer in model.modules():
        if type(layer) is not torch.nn.Linear or "forward" in vars(layer):  # it may be in 8 bits
            continue
        if layer.weight.is_cpu and layer.weight.dtype == torch.float32:
            layer.forward = partial(_linear, layer)  # type: ignore[method-assign]


def _linear(layer: torch.nn.Linear, x: torch.Tensor) -> torch.Tensor:
    if x.dtype != torch.float32 or (torch.is_grad_enabled() and layer.weight.requires_grad):
        return torch.nn.functional.linear(x, layer.weight, layer.bias)
    if torch.is_grad_enabled():
        return _FrozenLinear.apply(x, layer.weight, layer.bias)
    return _product(x, layer.weight, layer.bias)


def _product(x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None) -> torch.Tensor:
    return torch.ops.mkldnn._linear_pointwise(x, weight, bias, "none", [], "")


class _FrozenLinear(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None) -> torch.Tensor:
        ctx.weight = weight
        return _product(x, weight, bias)

    @staticmethod
    def backward(ctx: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, None, None]:
        return _product(gradient.contiguous(), ctx.weight.t(), None), None, None
