"""Trains the student on the games of a folder: on a teacher's judgement, or the search's."""

import argparse
import random
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from torch import Tensor

import lab
from cpu import FastStudent
from lab import DEVICE
from positions import Judgements, Positions, Samples
from progress import Progress, load, save
from student import Shape, Student
from teacher import Teacher

VALUE_WEIGHT = 6.0
EXCESS_WEIGHT = 0.1
# A search strays from the game, and the student is for a search. Only a teacher can judge that.
STRAY_MOVES = 4
# Judged positions are kept, to be used again, up to about 25 GB.
MOST_KEPT = 4_000_000


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    option = parser.add_argument
    option("games", type=Path, help="a folder of .games files")
    option("out", type=Path, help="the checkpoint to write")
    option("--start", type=Path, help="a checkpoint to go on from")
    option("--teacher", type=Path, help="its checkpoint; without a GPU it is too slow")
    option("--shape", type=int, nargs=3, default=[64, 32, 64], help="point, line and hidden sizes")
    option("--seconds", type=float, default=600, help="how long to run")
    option("--rates", type=float, nargs=2, default=[5e-3, 0], help="first and last learning rate")
    option("--batch", type=int, default=4096, help="positions in a step")
    option("--readers", type=int, default=12, help="processes that read the games")
    option("--reuse", type=int, default=1, help="steps for each batch that the teacher judges")
    return parser.parse_args()


def batches(arguments: argparse.Namespace) -> Iterator[Samples]:
    stray = STRAY_MOVES if arguments.teacher else 0
    stream = lab.SampleStream(arguments.games, arguments.batch, arguments.readers, "--stray", stray)
    while not arguments.teacher:
        yield stream.next()
    teacher = Teacher()
    load(teacher, arguments.teacher)
    teacher.to(DEVICE, lab.FAST_TYPE)
    kept: deque[Samples] = deque(maxlen=MOST_KEPT // arguments.batch)
    while True:
        positions = stream.next().positions
        with torch.no_grad():
            judged = teacher(positions)
        kept.append(
            Samples(positions, judged.log_policy(positions).exp(), judged.value.float().sigmoid())
        )
        yield kept[-1]
        yield from random.choices(kept, k=arguments.reuse - 1)


def judge_for(student: Student) -> Callable[[Positions], tuple[Judgements, Tensor]]:
    if DEVICE.type == "cpu":
        return FastStudent(student).judge
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high")
    student.wide_type = torch.bfloat16
    return lambda positions: student.judge(positions, *student.look_up(positions))


def main() -> None:
    arguments = read_arguments()
    student = Student(Shape(*arguments.shape)).to(DEVICE)
    if arguments.start:
        load(student, arguments.start)
    optimiser = torch.optim.AdamW(
        student.parameters(), betas=(0.9, 0.98), weight_decay=0.01, fused=True
    )

    judge = judge_for(student)
    progress = Progress(arguments.seconds)
    for batch in batches(arguments):
        judgements, excess = judge(batch.positions)
        losses = batch.losses(judgements)
        optimiser.zero_grad()
        (losses[0] + VALUE_WEIGHT * losses[1] + EXCESS_WEIGHT * excess).backward()
        torch.nn.utils.clip_grad_norm_(student.parameters(), 2.0)
        progress.set_rate([optimiser], *arguments.rates)
        optimiser.step()
        if progress.count(losses):
            save(student, arguments.out)
        if progress.fraction() >= 1:
            break
    save(student, arguments.out)


if __name__ == "__main__":
    lab.run(main)
