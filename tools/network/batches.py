"""Reads what `ferz-network batches` writes."""

import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

import numpy as np
import torch

from row_sums import Bags


@dataclass
class Shape:
    """The sizes of engine/eval/network.hpp."""

    inputs: int
    relations: int
    hidden: int
    related: int
    buckets: int


@dataclass
class SampleBatch:
    pieces: Bags
    relations: Bags
    targets: torch.Tensor
    results: torch.Tensor
    # The output bucket, in rising order.
    stages: np.ndarray


def next_array(stream: IO[bytes], kind: type) -> np.ndarray:
    """Empty at the end."""
    return np.frombuffer(stream.read(int.from_bytes(stream.read(8), "little")), kind)


class Feed:
    """Runs the program for each pass over the samples."""

    def __init__(self, command: list[str], device: torch.device) -> None:
        self._command, self._device = command, device

    def shape(self) -> Shape:
        more_than_there_are = ["--size", str(2 ** 40)]
        written = subprocess.run(self._command + more_than_there_are, stdout=subprocess.PIPE,
                                 check=True).stdout
        return Shape(*np.frombuffer(written[8:], np.int32).tolist())

    def one_pass(self, seed: int, size: int) -> Iterator[SampleBatch]:
        command = [*self._command, "--seed", str(seed), "--size", str(size)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, pipesize=1 << 20) as program:
            assert program.stdout is not None
            next_array(program.stdout, np.int32)
            while True:
                lists = [next_array(program.stdout, np.uint16) for _ in range(4)]
                facts = next_array(program.stdout, np.float32).reshape(-1, 3)
                if len(facts) == 0:
                    break
                targets, results = torch.tensor(facts[:, :2].T, device=self._device)
                yield SampleBatch(Bags(*lists[:2]), Bags(*lists[2:]), targets, results, facts[:, 2])
        if program.returncode != 0:
            raise subprocess.CalledProcessError(program.returncode, command)
