"""The student: the engine's large network (`eval/large`), with the engine's rounding in the loop.

One model holds all three rules, so that each learns from the others. It exports a file for each.
"""

from collections.abc import Callable
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, int8, int16, int32, nn

import lab
from positions import OFFSETS, PATTERNS, POINTS, RULES, SIZE, Judgements, Positions
from quantise import activation, byte, excess, floored, packed, rounded

MAGIC = b"SSGNET\x02\x00"
VALUE_HIDDEN = 32
# How fast the dense layers learn, beside the rest.
PACE = 0.4
# A GPU adds up one pattern's gradients in series, and most points have one of a few patterns.
CODEBOOK_COPIES = 8

Field = tuple[Tensor, int, torch.dtype]


class Shape(NamedTuple):
    point: int
    line: int
    hidden: int


class Codebook(nn.Module):
    """Computes each pattern's code from what the pattern is made of. Only the codes ship."""

    facts: Tensor

    def __init__(self, outputs: int, width: int = 192) -> None:
        super().__init__()
        it = lab.patterns()
        facts = [F.one_hot(it["shapes"], 11), it["windows"] / 2, it["stones"], it["room"] / 2]
        self.register_buffer("facts", torch.cat(facts, 2).flatten(1), persistent=False)
        self.first = nn.Linear(self.facts.shape[1], width)
        self.by_pattern = nn.Parameter(torch.zeros(PATTERNS, width))
        self.by_rule = nn.Parameter(torch.zeros(len(RULES), 1, width))
        self.second = nn.Linear(width, width)
        self.third = nn.Linear(width, outputs)

    def forward(self) -> Tensor:
        hidden = F.relu(self.first(self.facts) + 0.3 * self.by_pattern + self.by_rule)
        with torch.autocast(self.facts.device.type, torch.bfloat16, enabled=self.training):
            codes = self.third(hidden + F.relu(self.second(hidden)))
        return byte(codes.to(hidden.dtype))


class Dense(nn.Module):
    """A fully connected layer for each rule and side to move."""

    def __init__(self, inputs: int, outputs: int, gain: float) -> None:
        super().__init__()
        self.by_side = nn.Parameter(torch.randn(2, outputs, inputs) * gain / inputs**0.5 / PACE)
        self.by_rule = nn.Parameter(torch.zeros(len(RULES), 2, outputs, inputs))
        self.bias = nn.Parameter(torch.zeros(len(RULES), 2, outputs))

    def quantised(self) -> tuple[Tensor, Tensor]:
        return byte(PACE * (self.by_side + 0.3 * self.by_rule)), rounded(self.bias, 2048)

    def forward(self, inputs: Tensor, positions: Positions) -> Tensor:
        weights, biases = self.quantised()
        outputs = F.linear(inputs, weights.flatten(0, 2), biases.flatten())
        own = F.one_hot(2 * positions.rule + positions.side, 2 * len(RULES))
        return (outputs.unflatten(1, (2 * len(RULES), -1)) * own[..., None]).sum(1)

    def fields(self, rule: int, side: int) -> list[Field]:
        """For each four inputs in turn, every output's four weights. Then the biases."""
        weights, biases = (numbers[rule, side] for numbers in self.quantised())
        return [(weights.unflatten(1, (-1, 4)).transpose(0, 1), 64, int8), (biases, 2048, int32)]


class Student(nn.Module):
    empty_board: Tensor
    incidence: Tensor

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = point, line, hidden = shape
        self.register_buffer("empty_board", lab.empty_board(), persistent=False)
        self.register_buffer(
            "incidence", F.one_hot(lines_through().flatten()).T.float(), persistent=False
        )
        self.codebook = Codebook(point + 4 * line)
        self.line_bias = nn.Parameter(torch.zeros(line))
        self.pool_bias = nn.Parameter(torch.full((point + 2 * line,), 0.3))
        self.bonuses = nn.Parameter(torch.zeros(2, OFFSETS))
        self.hidden = Dense(point + 2 * line, hidden, 1.4)
        self.value_hidden = Dense(hidden, VALUE_HIDDEN, 1.4)
        self.policy = Dense(hidden, point + line, 0.3)
        self.value = Dense(VALUE_HIDDEN, 1, 1.0)
        # The type of what is computed for every point. Training uses 16 bits, to save time.
        self.wide_type = torch.float32

    def forward(self, positions: Positions) -> Judgements:
        return self.judge(positions, *self.look_up(positions))[0]

    def look_up(self, positions: Positions) -> tuple[Tensor, Tensor]:
        """The codes that are summed over a point's four lines, and those that are for one line.

        Each rule's empty board comes after the positions.
        """
        rules = torch.arange(len(RULES), device=positions.rule.device)
        rule = torch.cat([positions.rule, rules])
        copy = torch.arange(len(rule), device=rule.device) % CODEBOOK_COPIES
        patterns = torch.cat([positions.patterns, self.empty_board.expand(len(RULES), -1, -1)])
        places = patterns + (PATTERNS + 1) * (rule + len(RULES) * copy)[:, None, None]
        codes = F.pad(self.codebook(), (0, 0, 0, 1)).flatten(0, 1).to(self.wide_type)
        summed, along = codes.split(
            [self.shape.point + 2 * self.shape.line, 2 * self.shape.line], 1
        )
        sums = F.embedding_bag(places.view(-1, 4), summed.repeat(CODEBOOK_COPIES, 1), mode="sum")
        return sums.view(len(rule), POINTS, -1), F.embedding(
            places, along.repeat(CODEBOOK_COPIES, 1)
        )

    def judge(self, positions: Positions, sums: Tensor, along: Tensor) -> tuple[Judgements, Tensor]:
        """The judgements, and a loss that keeps the layers' sums within reach of their ranges."""
        count, wide, exact = len(positions.rule), self.wide_type, self.line_bias.dtype
        own, sends, hears = sums.split([self.shape.point, self.shape.line, self.shape.line], 2)
        sends_along, hears_along = along.chunk(2, 3)
        line_bias, _, _ = self.biases()

        def since_empty_board(totals: Tensor) -> Tensor:
            played, empty = totals.to(exact).flatten(1).split([count, len(RULES)])
            rule = F.one_hot(positions.rule, len(RULES)).to(exact)
            return (played - rule @ empty).view(count, *totals.shape[1:])

        own = own.relu()
        messages = (sends[:, :, None] + sends_along).relu().flatten(1, 2)
        lines = (since_empty_board(self.incidence.to(wide) @ messages) / 2 + line_bias).relu()
        through = (self.incidence.to(wide).T @ lines.to(wide)).unflatten(1, (POINTS, 4))
        echoes = through * hears_along[:count]
        heard = (hears[:count] + (echoes if self.training else rounded(echoes, 64)).sum(2)).relu()

        pools = [
            since_empty_board(own.sum(1, dtype=exact)),
            (lines - line_bias.relu()).sum(1),
            (heard * positions.is_near[..., None]).sum(1, dtype=exact),
        ]

        def products(wanted: Tensor) -> Tensor:
            of_own, of_heard = wanted.to(wide)[..., None].split(
                [self.shape.point, self.shape.line], 1
            )
            return ((own[:count] @ of_own).to(exact) + (heard @ of_heard).to(exact))[..., 0]

        return self.conclude(positions, torch.cat(pools, 1), products)

    def conclude(
        self, positions: Positions, pools: Tensor, products: Callable[[Tensor], Tensor]
    ) -> tuple[Judgements, Tensor]:
        """The layers after the pools. `products` scores each point against a wanted vector."""
        _, pool_bias, bonuses = self.biases()
        pooled = pools / 16 + pool_bias
        hidden_sums = self.hidden(activation(pooled), positions)
        hidden = activation(hidden_sums)
        value_sums = self.value_hidden(hidden, positions)
        value = 2 * self.value(activation(value_sums), positions)[:, 0]
        wanted = floored(self.policy(hidden, positions), 256).clamp(-8191 / 256, 8191 / 256)
        bonus = (
            bonuses.expand(len(pools), -1, -1).gather(2, positions.offsets.transpose(1, 2)).sum(1)
        )
        judgements = Judgements(floored(products(wanted), 64) + bonus, value)
        return judgements, excess(torch.cat([pooled, hidden_sums, value_sums], 1))

    def biases(self) -> tuple[Tensor, Tensor, Tensor]:
        return (
            rounded(self.line_bias, 128),
            rounded(self.pool_bias, 1024),
            rounded(3 * self.bonuses, 64),
        )

    def file(self, rule: int) -> bytes:
        """The weights file that `eval/large/network.rs` reads."""
        point, line, _ = self.shape
        line_bias, pool_bias, bonuses = self.biases()
        of_points, of_lines, of_heard = pool_bias.split([point, line, line])
        fields: list[Field] = [
            (torch.tensor(self.shape), 1, int16),
            (self.codebook()[rule], 64, int8),
            (line_bias, 128, int16),
            (torch.cat([of_points, 2 * of_lines, of_heard]), 1024, int16),
            (bonuses, 64, int16),
        ]
        for side in range(2):
            for layer in (self.hidden, self.value_hidden, self.policy, self.value):
                fields += layer.fields(rule, side)
        return MAGIC + packed(fields)


def lines_through() -> Tensor:
    """The numbers of each point's four lines, in the order of its patterns."""
    y, x = torch.arange(POINTS) // SIZE, torch.arange(POINTS) % SIZE
    return torch.stack([y, SIZE + x, 3 * SIZE - 1 + x - y, 4 * SIZE - 1 + x + y], 1)
