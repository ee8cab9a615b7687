"""Batches of positions, from the bytes that the lab's `training/encoding.rs` writes."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

SIZE = 15
POINTS = SIZE * SIZE
PATTERNS = 1653
OFFSETS = 37
RULES = ("freestyle", "standard", "renju")
POSITION_BYTES = 11 * POINTS + 1
SAMPLE_BYTES = POSITION_BYTES + POINTS + 3


class Positions(NamedTuple):
    """Each field is indexed by position, and all but the last two then by point."""

    patterns: Tensor
    """Four for each point. Under a stone they are `PATTERNS`, which is no pattern."""
    offsets: Tensor
    is_black: Tensor
    is_white: Tensor
    is_near: Tensor
    is_move: Tensor
    looks_foul: Tensor
    rule: Tensor
    side: Tensor

    @staticmethod
    def of(rows: Tensor) -> "Positions":
        fields = rows[:, :POSITION_BYTES].split([8 * POINTS, 2 * POINTS, POINTS, 1], 1)
        patterns, offsets, flags, kind = fields
        is_black, is_white, is_near, is_move, looks_foul = (
            flags & 1 << bit > 0 for bit in range(5)
        )
        patterns = patterns.view(torch.int16).unflatten(1, (POINTS, 4)).long()
        return Positions(
            patterns.masked_fill((is_black | is_white)[..., None], PATTERNS),
            offsets.unflatten(1, (POINTS, 2)).long(),
            is_black,
            is_white,
            is_near,
            is_move,
            looks_foul,
            rule=kind[:, 0].long() // 2,
            side=kind[:, 0].long() % 2,
        )


class Judgements(NamedTuple):
    """A network's answer, in logits."""

    policy: Tensor
    value: Tensor

    def log_policy(self, positions: Positions) -> Tensor:
        return self.policy.float().masked_fill(~positions.is_move, -1e4).log_softmax(1)


class Samples(NamedTuple):
    """Positions with their targets, as probabilities."""

    positions: Positions
    policy: Tensor
    """All zero where every move loses."""
    value: Tensor

    @staticmethod
    def of(rows: Tensor) -> "Samples":
        positions = Positions.of(rows)
        shares, value = rows[:, POSITION_BYTES:].float().split([POINTS, 3], 1)
        shares = shares * positions.is_move
        value = (value[:, 0] + value[:, 1] * 2**8 + value[:, 2] * 2**16) / (2**24 - 1)
        return Samples(positions, shares / shares.sum(1, keepdim=True).clamp(min=1), value)

    def losses(self, judgements: Judgements) -> Tensor:
        """The policy's and the value's divergence from their targets, in nats."""
        log_policy = judgements.log_policy(self.positions)
        policy = (self.policy.xlogy(self.policy) - self.policy * log_policy).sum(1).mean()
        value = F.binary_cross_entropy_with_logits(judgements.value.float(), self.value)
        chance, rest = self.value, 1 - self.value
        return torch.stack([policy, value + (chance.xlogy(chance) + rest.xlogy(rest)).mean()])
