"""Reads the files that human-examples writes, and cuts them into batches."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from row_sums import Bags, bounds_of

HEADER_WORDS = 16
FACTS = 6
MOVE_FACTS = 3
# PyTorch compiles a kernel for each shape of matrix, so the number of moves is rounded up.
MOVES_IN_A_BLOCK = 256
EARLY_SHARE = 0.55


@dataclass
class Batch:
    """The moves of all the examples stand end to end, followed by spare ones with no features."""

    positions: Bags
    moves: Bags
    # For each move: its example, its place there, and the two features of its route.
    owners: torch.Tensor
    ranks: torch.Tensor
    routes: torch.Tensor
    # For each move: the logarithm of its chance at first look, and whether it is played later.
    looks: torch.Tensor
    fates: torch.Tensor
    # For each example: how many moves are listed, and the logarithm of the others' chance.
    move_counts: torch.Tensor
    unlisted_looks: torch.Tensor
    # The rank of the move played, the count if it is unlisted, or the time taken in thousandths
    # of an even share.
    answers: torch.Tensor
    ratings: torch.Tensor
    plies: torch.Tensor


class ExampleFile:
    def __init__(self, path: Path) -> None:
        words = np.asarray(np.memmap(path, dtype=np.uint16, mode="r"))
        self.count, self.position_rows, self.move_rows, self.route_rows = (
            int(each) for each in words[:HEADER_WORDS].view(np.uint64))
        facts, rest = np.split(words[HEADER_WORDS:], [self.count * FACTS])
        self._facts = facts.reshape(-1, FACTS)
        self._move_bounds = bounds_of(self._facts[:, 3])
        self._position_bounds = bounds_of(self._facts[:, 4])
        move_facts, rest = np.split(rest, [MOVE_FACTS * self._move_bounds[-1]])
        self._move_facts = move_facts.reshape(-1, MOVE_FACTS)
        self._positions, self._moves = np.split(rest, [self._position_bounds[-1]])
        self._feature_bounds = bounds_of(self._move_facts[:, 0])[self._move_bounds]
        if self._feature_bounds[-1] != len(self._moves):
            raise ValueError(f"{path} is not a whole file of examples")

    def batch(self, start: int, size: int) -> Batch:
        end = min(start + size, self.count)
        ratings, plies, answers, move_counts, position_lengths, unlisted = (
            self._facts[start:end].astype(np.int64).T)
        lengths, surprises, fates = (
            self._move_facts[self._move_bounds[start]:self._move_bounds[end]].astype(np.int64).T)
        moves = self._moves[self._feature_bounds[start]:self._feature_bounds[end]]
        owners = np.repeat(np.arange(end - start), move_counts)
        spare = (0, -len(owners) % MOVES_IN_A_BLOCK)
        return Batch(
            Bags(self._positions[self._position_bounds[start]:self._position_bounds[end]],
                 position_lengths),
            Bags(moves, np.pad(lengths, spare)),
            torch.tensor(np.pad(owners, spare)),
            torch.tensor(np.arange(len(owners)) - bounds_of(move_counts)[owners]),
            torch.tensor(moves[bounds_of(lengths)[:-1, None] + [0, 1]].astype(np.int64)),
            torch.tensor(surprises) / -1000, torch.tensor(fates), torch.tensor(move_counts),
            torch.tensor(unlisted) / -1000, torch.tensor(answers), torch.tensor(ratings),
            torch.tensor(plies))


def read_examples(folder: Path, split: str) -> list[ExampleFile]:
    files = [ExampleFile(path) for path in sorted(folder.glob(f"{split}-*.bin"))]
    if not files:
        raise ValueError(f"{folder} has no {split} examples")
    return files


def shuffled_batches(files: list[ExampleFile], size: int, seed: int,
                     early: Container[ExampleFile] = ()) -> Iterator[Batch]:
    """One pass. It starts at a random place in each file, so no two passes have the same batch.

    Those of the files that are in `early` are used up well before its end.
    """
    random = np.random.default_rng(seed)
    places = [(file, start) for file in files
              for start in range(random.integers(size), file.count - size // 2, size)]
    latest = [EARLY_SHARE if file in early else 1 for file, _ in places]
    for index in np.argsort(random.uniform(0, latest)):
        file, start = places[index]
        yield file.batch(start, size)
