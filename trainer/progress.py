"""A training run's clock, learning rate, log and checkpoints."""

import time
from collections.abc import Iterable
from pathlib import Path

import torch
from torch import Tensor, nn

WARM_UP_STEPS = 100
REPORT_SECONDS = 15


class Progress:
    """Runs are limited by time, since a GPU is lent by the minute."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.started = self.reported = time.monotonic()
        self.steps = 0
        self.losses: list[Tensor] = []

    def fraction(self) -> float:
        return (time.monotonic() - self.started) / self.seconds

    def set_rate(
        self, optimisers: Iterable[torch.optim.Optimizer], first: float, last: float
    ) -> None:
        """The rate rises at the start, and then falls in a straight line from `first` to `last`."""
        rate = first + (last - first) * min(self.fraction(), 1)
        for optimiser in optimisers:
            for group in optimiser.param_groups:
                group["lr"] = rate * min((self.steps + 1) / WARM_UP_STEPS, 1)

    def count(self, losses: Tensor, note: str = "") -> bool:
        """Counts a step. Now and then it prints the mean losses, and returns true."""
        self.steps += 1
        self.losses.append(losses.detach())
        now = time.monotonic()
        if now - self.reported < REPORT_SECONDS and self.fraction() < 1:
            return False
        policy, value = torch.stack(self.losses).mean(0).tolist()
        print(
            f"{now - self.started:.0f} s, step {self.steps}:",
            f"policy {policy:.4f}, value {value:.5f} {note}",
            flush=True,
        )
        self.reported, self.losses = now, []
        return True


def save(model: nn.Module, path: Path) -> None:
    """A run that is stopped while it saves leaves the last checkpoint whole."""
    partial = path.with_suffix(".partial")
    torch.save(model.state_dict(), partial)
    partial.replace(path)


def load(model: nn.Module, path: Path) -> None:
    model.load_state_dict(torch.load(path, map_location="cpu"))
