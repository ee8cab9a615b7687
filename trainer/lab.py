"""The Rust side: `cargo lab`, run as child processes that stream positions."""

import fcntl
import json
import os
import queue
import subprocess
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import IO, NoReturn, cast

import torch
from torch import Tensor

from positions import SAMPLE_BYTES, Samples

PROGRAM = os.environ.get(
    "STONESTAIRS_LAB", str(Path(__file__).parent.parent / "target/release/stonestairs-lab")
)
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
# What the teacher computes in when it only judges.
FAST_TYPE = torch.half if DEVICE.type == "cuda" else torch.bfloat16


def patterns() -> dict[str, Tensor]:
    """Each field of the engine's line patterns, indexed by pattern and then by colour."""
    rows = json.loads(subprocess.check_output([PROGRAM, "patterns"]))["patterns"]
    return {field: torch.tensor([row[field] for row in rows]) for field in rows[0]}


def empty_board() -> Tensor:
    """The four patterns of each point before the first move."""
    return torch.tensor(json.loads(subprocess.check_output([PROGRAM, "patterns"]))["empty_board"])


class Process:
    """A lab command. It ends by itself when this program does, since its pipes close."""

    def __init__(self, *arguments: object) -> None:
        command = [PROGRAM, *map(str, arguments)]
        child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.input, self.output = cast(IO[bytes], child.stdin), cast(IO[bytes], child.stdout)
        for pipe in (self.input, self.output):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 1 << 20)

    def read_into(self, buffer: Tensor) -> None:
        if self.output.readinto(buffer.numpy()) < buffer.nbytes:  # type: ignore[attr-defined]
            raise EOFError("the lab has stopped")

    def write(self, buffer: Tensor) -> None:
        self.input.write(buffer.numpy().data)
        self.input.flush()


def host_buffer(*shape: int, dtype: torch.dtype = torch.uint8) -> Tensor:
    return torch.empty(shape, dtype=dtype, pin_memory=DEVICE.type == "cuda")


def run(work: Callable[[], None]) -> NoReturn:
    """Runs `work`, and then ends the program without waiting for the threads that feed it."""
    try:
        work()
    except Exception:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def in_background(work: Callable[[], None]) -> None:
    """Runs endless `work` on a thread. If it fails, the program ends."""
    threading.Thread(target=run, args=[work], daemon=True).start()


class SampleStream:
    """Batches of random positions from the games in a folder."""

    def __init__(self, folder: Path, batch: int, processes: int, *options: object) -> None:
        self.batch = batch
        self.batches: queue.Queue[Tensor] = queue.Queue(processes)
        for _ in range(processes):
            seed = int(torch.randint(1 << 62, ()))
            self.follow(Process("samples", folder, "--seed", seed, *options))

    def follow(self, process: Process) -> None:
        def work() -> None:
            while True:
                buffer = host_buffer(self.batch, SAMPLE_BYTES)
                process.read_into(buffer)
                self.batches.put(buffer)

        in_background(work)

    def next_bytes(self) -> Tensor:
        return self.batches.get().to(DEVICE, non_blocking=True)

    def next(self) -> Samples:
        return Samples.of(self.next_bytes())
