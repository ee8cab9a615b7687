"""Rounding as the engine does it. Gradients pass through as if nothing were rounded."""

from collections.abc import Iterable

import torch
from torch import Tensor


def rounded(numbers: Tensor, steps: int) -> Tensor:
    """To the nearest of so many steps in a unit."""
    return numbers + ((numbers * steps + 0.5).floor() / steps - numbers).detach()


def floored(numbers: Tensor, steps: int) -> Tensor:
    return numbers + ((numbers * steps).floor() / steps - numbers).detach()


def byte(weights: Tensor) -> Tensor:
    """A signed byte that counts in 1/64."""
    return rounded(weights.clamp(-127 / 64, 127 / 64), 64)


def activation(sums: Tensor) -> Tensor:
    """Seven bits that count in 1/32. Some gradient passes the limits, so that no unit dies."""
    clamped = sums.clamp(0, 127 / 32)
    leak = 0.05 * (sums - clamped)
    return floored(clamped, 32) + (leak - leak.detach())


def excess(sums: Tensor) -> Tensor:
    """A loss for sums far outside an activation's range. A pool would overflow at 32."""
    return (sums - sums.clamp(-4, 8)).square().mean()


def packed(fields: Iterable[tuple[Tensor, int, torch.dtype]]) -> bytes:
    """Each field's numbers, times its steps, as little-endian integers of its type."""
    integers = ((numbers.detach() * steps).round().to(dtype) for numbers, steps, dtype in fields)
    return b"".join(field.cpu().numpy().tobytes() for field in integers)
