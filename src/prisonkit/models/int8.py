"""Run a model's linear layers on a CPU with 8-bit weights and activations. It needs no calibration.

A few features of a token are far larger than the rest, and would leave the others almost none of the 255
levels. So each block of features is first rotated by a Hadamard matrix, which spreads the large ones over the
block. The weights are rotated in the same way, so the product does not change.
"""

import contextlib
import math
import warnings
from collections.abc import Callable
from functools import cache, cached_property, partial
from typing import Any

import torch
from transformers.activations import SiLUActivation

# Larger blocks cost more arithmetic than they gain in fidelity.
_BLOCK = 64
_LARGEST, _ZERO_POINT = 127, 128
_ROWS_AT_ONCE = 256  # of a weight that is being quantised; these stay in the processor's cache

# From activations [tokens, inputs] within ±127, which it rounds, to float32 outputs [tokens, outputs].
Product = Callable[[torch.Tensor], torch.Tensor]
# From 8-bit weights [outputs, inputs] and the scale of each row, to their product.
Kernel = Callable[[torch.Tensor, torch.Tensor], Product]
Stored = Callable[[str], torch.Tensor | None]


def _onednn(weight: torch.Tensor, scales: torch.Tensor) -> Product:
    packed, zeros = torch.ops.onednn.qlinear_prepack(weight, None), torch.zeros(len(weight), dtype=torch.long)

    def product(x: torch.Tensor) -> torch.Tensor:
        levels = (x + (_ZERO_POINT + 0.5)).to(torch.uint8)
        return torch.ops.onednn.qlinear_pointwise(
            levels, 1.0, _ZERO_POINT, packed, scales, zeros, None, 1.0, 0, torch.float32, "none", [], ""
        )

    return product


def _fbgemm(weight: torch.Tensor, scales: torch.Tensor) -> Product:
    zeros, chosen = torch.zeros(len(weight), dtype=torch.long), torch.backends.quantized.engine
    torch.backends.quantized.engine = "fbgemm"
    try:
        with warnings.catch_warnings(action="ignore"):  # torch deprecates its quantised tensors
            quantised = torch._make_per_channel_quantized_tensor(weight, scales.double(), zeros, 0)
            packed = torch.ops.quantized.linear_prepack(quantised, None)
    finally:
        torch.backends.quantized.engine = chosen
    multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32
    return lambda x: multiply(x, 1.0, _ZERO_POINT, packed)


@cache
def find_kernel(for_decoding: bool = True) -> Kernel | None:
    """Return the quickest kernel that multiplies exactly on this processor, or None if none does."""
    features = torch.cpu.get_capabilities()
    if not features.get("avx2"):
        return None
    # Without VNNI, oneDNN takes twice FBGEMM's time for the few rows of a decoding step.
    kernels = (_onednn, _fbgemm) if features.get("avx512_vnni") or not for_decoding else (_fbgemm, _onednn)
    return next(filter(_is_exact, kernels), None)


def _is_exact(kernel: Kernel) -> bool:
    """Try the kernel on the largest values that it will meet."""
    weight = torch.tensor([[64, 64], [-64, -64], [127, 1], [-127, 127]]).repeat(8, _BLOCK)
    x = torch.tensor([[127.0, 127.0], [-127.0, 127.0], [3.0, -50.0]]).repeat(1, _BLOCK)
    with contextlib.suppress(AttributeError, RuntimeError):  # this build of torch lacks it
        return kernel(weight.to(torch.int8), torch.ones(len(weight)))(x).equal(x @ weight.float().T)
    return False


@cache
def _hadamard(size: int) -> torch.Tensor:
    if size == 1:
        return torch.ones(1, 1)
    return torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]) / math.sqrt(2), _hadamard(size // 2))


def _rotated(x: torch.Tensor) -> torch.Tensor:
    """Return the rows of x [..., features], rotated, as [rows, features]."""
    block = math.gcd(x.shape[-1], _BLOCK)
    return (x.reshape(-1, block) @ _hadamard(block)).view(-1, x.shape[-1])


def _scales(peaks: torch.Tensor) -> torch.Tensor:
    return peaks.div_(_LARGEST).clamp_min_(torch.finfo(torch.float32).tiny)


def _quantised(weight: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    rows = _rotated(weight.float())
    # Without VNNI, a processor adds two neighbouring products in 16 bits, where they could saturate. They
    # cannot if the two weights add up to at most 128, which costs half a bit.
    pairs = rows[:, 0::2] + rows[:, 1::2]
    scales = _scales(torch.maximum(rows.abs().amax(1), pairs.abs_().amax(1)))
    return rows.div_(scales[:, None]).round_().to(torch.int8), scales


class _Inputs:
    """Rotates and scales a layer's input. It keeps the last, since neighbouring layers read the same one."""

    def __init__(self) -> None:
        self._last: tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None = None

    def levels_and_scales(self, x: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        if self._last is None or self._last[0] is not x:
            self._last = None  # so that its memory is used again, while it is still in the processor's cache
            rows = _rotated(x)
            scales = _scales(torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)))
            self._last = x, rows.div_(scales), scales
        return self._last[1:]


class _Linear:
    """A linear layer's forward pass. Gradients pass back through it as if nothing had been rounded."""

    def __init__(
        self,
        weight: torch.Tensor,
        bias: torch.Tensor | None,
        kernel: Kernel,
        inputs: _Inputs,
        read_again: Callable[[], torch.Tensor] | None = None,
    ) -> None:
        self._bias, self._kernel, self._inputs, self._read_again = bias, kernel, inputs, read_again
        levels, scales = zip(*map(_quantised, weight.split(_ROWS_AT_ONCE)), strict=True)
        self._product = kernel(torch.cat(levels), torch.cat(scales))

    @cached_property
    def transposed(self) -> "_Linear":
        """It is made when first needed, so that the layers below an adapter take no memory for it."""
        assert self._read_again
        return _Linear(self._read_again().T.contiguous(), None, self._kernel, self._inputs)

    def __call__(self, x: torch.Tensor) -> torch.Tensor:
        if self._read_again and torch.is_grad_enabled() and x.requires_grad:
            return _StraightThrough.apply(x, self)
        levels, scales = self._inputs.levels_and_scales(x)
        outputs = self._product(levels).mul_(scales).view(*x.shape[:-1], -1)
        return outputs if self._bias is None else outputs.add_(self._bias)


class _StraightThrough(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: torch.Tensor, layer: _Linear) -> torch.Tensor:
        ctx.layer = layer
        return layer(x)

    @staticmethod
    def backward(ctx: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, None]:
        return ctx.layer.transposed(gradient), None


def _gated_in_place(mlp: Any, x: torch.Tensor) -> torch.Tensor:
    """Compute a Llama-style feed-forward block with no new tensor of its full width."""
    return mlp.down_proj(torch.nn.functional.silu(mlp.gate_proj(x), inplace=True).mul_(mlp.up_proj(x)))


def _as_stored(stored: Stored, name: str, loaded: torch.Tensor) -> torch.Tensor:
    weight = stored(name)
    return loaded if weight is None else weight


@torch.no_grad()
def quantise(model: Any, kernel: Kernel, stored: Stored, for_gradients: bool = False) -> None:
    """Put the linear layers in 8 bits, and everything else in float32. Their own weights cannot be trained.

    `stored` reads one weight by its name. The model's own weights are mapped from their files, and reading
    those would keep all of them in memory until the end. `for_gradients` leaves the model fit for adapters
    to be trained on it, and for lenses, both of which read the output head's weights.
    """
    inputs, head = _Inputs(), model.get_output_embeddings() if for_gradients else None
    for name, layer in model.named_modules():
        if hasattr(layer, "gate_proj") and isinstance(layer.act_fn, SiLUActivation) and not for_gradients:
            layer.forward = partial(_gated_in_place, layer)
        if type(layer) is torch.nn.Linear and layer.in_features % 2 == 0:
            weight = partial(_as_stored, stored, f"{name}.weight", layer.weight.data)
            again = weight if for_gradients else None
            layer.forward = _Linear(weight(), layer.bias, kernel, inputs, again)  # type: ignore[assignment]
            if layer is not head:  # PEFT reads an adapter's device and dtype from this
                layer.weight = torch.nn.Parameter(torch.empty(0), requires_grad=False)
    model.float()
