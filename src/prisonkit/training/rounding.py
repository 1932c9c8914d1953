"""Merge a LoRA into 16-bit weights without losing it.

Most of a young adapter's entries are smaller than half the gap between two neighbouring 16-bit numbers, so
rounding to the nearest gives the base weight back. Rounding up or down at random, with the odds that make it
right on average, keeps the change. Its noise is no larger than that of storing weights in 16 bits at all.
"""

import torch


def round_without_bias(exact: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    nearest = exact.to(dtype)
    error = exact - nearest.float()
    beyond = torch.nextafter(nearest, torch.full_like(nearest, torch.inf).copysign(error).to(dtype))
    gap = (beyond.float() - nearest.float()).abs()
    return torch.where(torch.rand_like(exact) * gap < error.abs(), beyond, nearest)
