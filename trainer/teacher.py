"""The teacher: a residual network, far too slow to ship, whose judgement the student copies."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

import lab
from positions import PATTERNS, RULES, SIZE, Judgements, Positions

BLOCKS = 6
CHANNELS = 128
INPUTS = 64


class Convolution(nn.Module):
    """A 3×3 convolution and its ReLU. The weights are a matrix, as the Muon optimiser wants."""

    def __init__(self, inputs: int, gain: float) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(CHANNELS, 9 * inputs) * gain / (9 * inputs) ** 0.5)
        self.bias = nn.Parameter(torch.zeros(CHANNELS))

    def forward(self, planes: Tensor, skip: Tensor | None = None) -> Tensor:
        weight = self.weight.view(CHANNELS, 3, 3, -1).permute(0, 3, 1, 2)
        if planes.is_cuda and not torch.is_grad_enabled():
            # One kernel in place of three. It has no gradient.
            layout = ((1, 1), (1, 1), (1, 1), 1)
            if skip is None:
                return torch.cudnn_convolution_relu(planes, weight, self.bias, *layout)
            return torch.cudnn_convolution_add_relu(planes, weight, skip, 1, self.bias, *layout)
        sums = F.conv2d(planes, weight, self.bias, padding=1)
        return (sums if skip is None else sums + skip).relu_()


class Teacher(nn.Module):
    lines: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("lines", line_features(), persistent=False)
        self.stem = Convolution(INPUTS, 2.0)
        self.firsts = nn.ModuleList(Convolution(CHANNELS, 1.0) for _ in range(BLOCKS))
        self.seconds = nn.ModuleList(Convolution(CHANNELS, 0.1) for _ in range(BLOCKS))
        # The policy is the first output. Eight suit a GPU better than one.
        self.policy = nn.Linear(CHANNELS, 8)
        self.value = nn.Sequential(nn.Linear(2 * CHANNELS, 256), nn.ReLU(), nn.Linear(256, 1))

    def forward(self, positions: Positions) -> Judgements:
        planes = self.stem(self.inputs(positions).unflatten(1, (SIZE, SIZE)).permute(0, 3, 1, 2))
        for first, second in zip(self.firsts, self.seconds, strict=True):
            planes = second(first(planes), planes)
        points = planes.permute(0, 2, 3, 1).flatten(1, 2)
        summary = torch.cat([4 * points.mean(1), points.amax(1) / 4], 1)
        return Judgements(self.policy(points)[..., 0], self.value(summary)[:, 0])

    def inputs(self, positions: Positions) -> Tensor:
        """Every point's planes, as the side to move sees them."""
        side, rule = positions.side[:, None], positions.rule[:, None]
        lines = F.embedding(positions.patterns + (PATTERNS + 1) * side[..., None], self.lines)
        is_renju = rule == RULES.index("renju")
        flags = torch.broadcast_tensors(
            torch.where(side == 0, positions.is_black, positions.is_white),
            torch.where(side == 0, positions.is_white, positions.is_black),
            positions.is_move,
            positions.looks_foul,
            rule >= 0,
            rule == RULES.index("standard"),
            is_renju & (side == 0),
            is_renju & (side == 1),
        )
        return torch.cat([lines.flatten(2), torch.stack(flags, 2).to(lines.dtype)], 2)


def line_features() -> Tensor:
    """By side to move and pattern: each colour's shape from a two to an open four, and its room."""
    patterns = lab.patterns()
    shapes = F.one_hot(patterns["shapes"].clamp(max=8), 9)[..., 3:]
    colours = torch.cat([shapes, patterns["windows"].sum(2, keepdim=True) / 10], 2)
    by_side = torch.stack([colours, colours.flip(1)]).flatten(2)
    return F.pad(by_side, (0, 0, 0, 1)).flatten(0, 1)
