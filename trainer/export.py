"""Writes a student's weights into the engine, with what PyTorch makes of some positions.

A Rust test then checks that the engine's integers give exactly the same.
"""

import argparse
import gzip
import json
from pathlib import Path

import torch
from torch import Tensor

import lab
from positions import OFFSETS, RULES, SIZE, Positions
from progress import load
from student import Shape, Student

WEIGHTS = Path(__file__).parent.parent / "crates/engine/weights/large"
CASES = 24
# The score at which the odds are e to 1, as in the engine's `score.rs`.
LOGIT = 200


def names(mask: Tensor) -> list[str]:
    return [
        f"{chr(97 + place % SIZE)}{place // SIZE + 1}" for place in mask.nonzero()[:, 0].tolist()
    ]


def cases(student: Student, positions: Positions) -> list[dict[str, object]]:
    """The positions are set-ups, in which no move is the last one."""
    positions = positions._replace(offsets=torch.full_like(positions.offsets, OFFSETS - 1))
    policy, value = student(positions)
    return [
        {
            "rule": RULES[positions.rule[index]],
            "black": " ".join(names(positions.is_black[index])),
            "white": " ".join(names(positions.is_white[index])),
            "value": int((value[index] * LOGIT).floor()),
            "logits": dict(
                list(zip(names(moves), (64 * policy[index, moves]).long().tolist(), strict=True))[
                    ::7
                ]
            ),
        }
        for index, moves in enumerate(positions.is_move)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("student", type=Path, help="a checkpoint from train_student.py")
    parser.add_argument("games", type=Path, help="a folder of .games files")
    parser.add_argument(
        "--shape", type=int, nargs=3, default=[64, 32, 64], help="as it was trained"
    )
    arguments = parser.parse_args()
    student = Student(Shape(*arguments.shape))
    load(student, arguments.student)
    student.to(lab.DEVICE, torch.float64).eval()
    student.wide_type = torch.float64
    for rule, name in enumerate(RULES):
        (WEIGHTS / f"{name}.bin.gz").write_bytes(gzip.compress(student.file(rule), mtime=0))
    torch.manual_seed(0)
    positions = lab.SampleStream(arguments.games, CASES, 1).next().positions
    lines = (json.dumps(case, separators=(",", ":")) + "\n" for case in cases(student, positions))
    (WEIGHTS / "expected.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    lab.run(main)
