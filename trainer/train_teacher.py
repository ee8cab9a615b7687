"""Trains the teacher on the newest games of a folder, while it plays more against itself."""

import argparse
import copy
import sys
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor

import lab
from lab import DEVICE
from positions import POINTS, POSITION_BYTES, Positions
from progress import Progress, load, save
from teacher import Teacher

VALUE_WEIGHT = 2.0
# How far the weights that play follow those in training, at each step.
FOLLOWING = 0.02


class Player:
    """Judges the positions of one `cargo lab guided` process."""

    def __init__(self, teacher: Teacher, file: Path, batch: int, visits: int) -> None:
        self.teacher = teacher
        self.judged = 0
        seed = int(torch.randint(1 << 62, ()))
        options = ("--seed", seed, "--batch", batch, "--visits", visits)
        self.process = lab.Process("guided", file, *options)
        self.questions = torch.zeros(batch, POSITION_BYTES, dtype=torch.uint8, device=DEVICE)
        self.answers = torch.zeros(batch, POINTS + 1, device=DEVICE)
        self.stream = torch.cuda.Stream() if DEVICE.type == "cuda" else None
        self.judge = recorded(self.judge_now) if self.stream else self.judge_now

    @torch.no_grad()
    def judge_now(self) -> None:
        policy, value = self.teacher(Positions.of(self.questions))
        self.answers.copy_(torch.cat([policy, value[:, None]], 1))

    def play(self) -> None:
        questions = lab.host_buffer(*self.questions.shape)
        answers = lab.host_buffer(*self.answers.shape, dtype=torch.float32)
        with torch.cuda.stream(self.stream):
            while True:
                self.process.read_into(questions)
                self.questions.copy_(questions, non_blocking=True)
                self.judge()
                answers.copy_(self.answers)
                self.process.write(answers)
                self.judged += len(answers)


def recorded(work: Callable[[], None]) -> Callable[[], None]:
    """`work` as a CUDA graph, which costs one call and not fifty."""
    graph = torch.cuda.CUDAGraph()
    work()
    with torch.cuda.graph(graph):
        work()
    return graph.replay


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    option = parser.add_argument
    option("games", type=Path, help="a folder that already holds some .games files")
    option("out", type=Path, help="the checkpoint to write")
    option("--start", type=Path, help="a checkpoint to go on from")
    option("--seconds", type=float, default=600, help="how long to run")
    option(
        "--rates", type=float, nargs=2, default=[1e-3, 1e-4], help="first and last learning rate"
    )
    option("--batch", type=int, default=2048, help="positions in a step")
    option("--newest", type=int, default=80_000, help="games to learn from")
    option("--players", type=int, default=10, help="self-play processes")
    option("--games-at-once", type=int, default=640, help="in each of them")
    option("--visits", type=int, default=48, help="of a move in an even game")
    option("--study", type=float, default=0.12, help="positions learned for each that is judged")
    return parser.parse_args()


def main() -> None:
    arguments = read_arguments()
    sys.setswitchinterval(0.0002)
    torch.backends.cudnn.benchmark = True
    teacher = Teacher().to(DEVICE)
    if arguments.start:
        load(teacher, arguments.start)
    average = copy.deepcopy(teacher).requires_grad_(False)
    playing = copy.deepcopy(average).to(lab.FAST_TYPE)
    trained, averaged, played = (list(it.parameters()) for it in (teacher, average, playing))
    matrices: list[Tensor] = [
        layer.weight for layer in (teacher.stem, *teacher.firsts, *teacher.seconds)
    ]
    others = [it for it in trained if not any(it is matrix for matrix in matrices)]
    optimisers = [
        torch.optim.Muon(matrices, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, weight_decay=0.01, fused=True),
    ]

    name = time.strftime("%Y%m%d-%H%M%S")
    players = [
        Player(
            playing,
            arguments.games / f"{name}-{number}.games",
            arguments.games_at_once,
            arguments.visits,
        )
        for number in range(arguments.players)
    ]
    samples = lab.SampleStream(arguments.games, arguments.batch, 3, "--newest", arguments.newest)
    for player in players:
        lab.in_background(player.play)

    progress = Progress(arguments.seconds)
    while progress.fraction() < 1:
        judged = sum(player.judged for player in players)
        if players and progress.steps * arguments.batch > arguments.study * judged:
            time.sleep(0.005)
            continue
        batch = samples.next()
        with torch.autocast(DEVICE.type, torch.bfloat16):
            judgements = teacher(batch.positions)
        losses = batch.losses(judgements)
        teacher.zero_grad()
        (losses[0] + VALUE_WEIGHT * losses[1]).backward()
        torch.nn.utils.clip_grad_norm_(trained, 2.0)
        progress.set_rate(optimisers, *arguments.rates)
        for optimiser in optimisers:
            optimiser.step()
        with torch.no_grad():
            torch._foreach_lerp_(averaged, trained, FOLLOWING)
            torch._foreach_copy_(played, averaged)
        if progress.count(losses, f"({judged:,} positions judged)"):
            save(playing, arguments.out)
    save(playing, arguments.out)


if __name__ == "__main__":
    lab.run(main)
