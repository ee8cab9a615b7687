"""`Student.judge` for a machine without a GPU: `cpu.c` does the work on points and lines.

Run this file on a folder of games to check its gradient against PyTorch's own.
"""

import ctypes
import platform
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

import lab
from positions import POINTS, Judgements, Positions
from student import Shape, Student, lines_through

WIDEST = ["-mprefer-vector-width=512"] if platform.machine() == "x86_64" else []


class FastStudent:
    def __init__(self, student: Student) -> None:
        self.student = student
        self.through = lines_through()
        shape = (f"-DPOINT={student.shape.point}", f"-DLINE={student.shape.line}")
        with tempfile.NamedTemporaryFile(suffix=".so") as library:
            options = ("-O3", "-march=native", *WIDEST, "-ffast-math", "-shared", "-fPIC", *shape)
            subprocess.check_call(
                ["cc", *options, Path(__file__).with_suffix(".c"), "-o", library.name]
            )
            self.library = ctypes.CDLL(library.name)

    def judge(self, positions: Positions) -> tuple[Judgements, Tensor]:
        student, (point, line, _) = self.student, self.student.shape
        codes, (line_bias, _, _) = student.codebook(), student.biases()
        own, sends, _, sends_along, _ = codes[:, student.empty_board].split([point, *[line] * 4], 3)
        messages = (sends.sum(2, keepdim=True) + sends_along).relu().flatten(1, 2)
        starts = line_bias - student.incidence @ messages / 2
        idle = torch.cat([starts.shape[1] * line_bias.relu(), torch.zeros(line)]).expand(
            len(codes), -1
        )
        empty = torch.cat([own.sum(2).relu().sum(1), idle], 1)

        batch = Batch(self, positions, codes, starts)
        pools = Pool.apply(batch, codes, starts) - empty[positions.rule]
        return student.conclude(positions, pools, lambda wanted: Score.apply(batch, wanted))


class Batch:
    """The C structure of that name, and what the way back needs besides."""

    def __init__(
        self, fast: FastStudent, positions: Positions, codes: Tensor, starts: Tensor
    ) -> None:
        self.library, self.count = fast.library, len(positions.rule)
        self.codes, self.starts = codes.detach(), starts.detach()
        fields = (
            positions.rule,
            positions.patterns,
            fast.through,
            positions.is_near,
            positions.is_move,
        )
        lines = torch.empty(self.count, *starts.shape[1:])
        self.fields = [field.contiguous() for field in (*fields, self.codes, self.starts, lines)]
        self.structure = torch.tensor([self.count, *(field.data_ptr() for field in self.fields)])
        self.wanted = self.d_products = torch.empty(0)

    def call(self, function: str, *tensors: Tensor) -> None:
        addresses = (ctypes.c_void_p(tensor.data_ptr()) for tensor in (self.structure, *tensors))
        self.library[function](*addresses)


class Pool(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, batch: Batch, codes: Tensor, starts: Tensor) -> Tensor:
        context.batch = batch
        pools = torch.empty(batch.count, codes.shape[2] - 2 * starts.shape[2])
        batch.call("pool", pools)
        return pools

    @staticmethod
    def backward(context: Any, *d_pools: Tensor) -> tuple[None, Tensor, Tensor]:
        """The products rest on the pools, so `Score.backward` has run already."""
        batch: Batch = context.batch
        gradients = torch.zeros(batch.codes.shape), torch.zeros(batch.starts.shape)
        batch.call(
            "pool_backward", d_pools[0].contiguous(), batch.wanted, batch.d_products, *gradients
        )
        return None, *gradients


class Score(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, batch: Batch, wanted: Tensor) -> Tensor:
        context.batch, batch.wanted = batch, wanted.detach().contiguous()
        products = torch.zeros(batch.count, POINTS)
        batch.call("score", batch.wanted, products)
        return products

    @staticmethod
    def backward(context: Any, *d_products: Tensor) -> tuple[None, Tensor]:
        batch: Batch = context.batch
        batch.d_products, d_wanted = d_products[0].contiguous(), torch.empty_like(batch.wanted)
        batch.call("score_backward", batch.d_products, d_wanted)
        return None, d_wanted


def check() -> None:
    samples = lab.SampleStream(Path(sys.argv[1]), 64, 1).next()
    student = Student(Shape(64, 32, 64))
    plain = student.judge(samples.positions, *student.look_up(samples.positions))
    fast = FastStudent(student).judge(samples.positions)
    gradients = [
        torch.autograd.grad(samples.losses(judgements).sum() + excess, list(student.parameters()))
        for judgements, excess in (plain, fast)
    ]
    torch.testing.assert_close(*gradients, rtol=0.01, atol=1e-4)
    print("The gradients agree.", flush=True)


if __name__ == "__main__":
    lab.run(check)
