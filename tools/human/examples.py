"""Reads the files that human-examples writes, and cuts them into batches."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from row_sums import Bags, bounds_of

HEADER_WORDS = 16
FACTS = 5
NO_MOVE = -1e4


@dataclass
class Batch:
    """Each example has as many moves as the longest. The spare ones have no features."""

    positions: Bags
    moves: Bags
    routes: Bags
    # The logarithm of each move's chance at first look, or NO_MOVE.
    looks: torch.Tensor
    # The index of the move played, or the time taken in thousandths of an even share.
    answers: torch.Tensor
    ratings: torch.Tensor
    plies: torch.Tensor


class ExampleFile:
    def __init__(self, path: Path) -> None:
        words = np.asarray(np.memmap(path, dtype=np.uint16, mode="r"))
        self.count, self.position_rows, self.move_rows, self.route_rows = (
            int(each) for each in words[:HEADER_WORDS].view(np.uint64))
        facts, rest = np.split(words[HEADER_WORDS:], [self.count * FACTS])
        self._facts = facts.reshape(-1, FACTS).astype(np.int64)
        self._move_bounds = bounds_of(self._facts[:, 3])
        self._position_bounds = bounds_of(self._facts[:, 4])
        move_facts, rest = np.split(rest, [2 * self._move_bounds[-1]])
        self._move_facts = move_facts.reshape(-1, 2)
        self._positions, self._moves = np.split(rest, [self._position_bounds[-1]])
        self._feature_bounds = bounds_of(self._move_facts[:, 0])[self._move_bounds]
        if self._feature_bounds[-1] != len(self._moves):
            raise ValueError(f"{path} is not a whole file of examples")

    def batch(self, start: int, size: int) -> Batch:
        end = min(start + size, self.count)
        ratings, plies, answers, move_counts, position_lengths = self._facts[start:end].T
        is_move = np.arange(move_counts.max()) < move_counts[:, None]
        move_facts = self._move_facts[self._move_bounds[start]:self._move_bounds[end]]
        lengths = np.zeros(is_move.shape, dtype=np.int64)
        lengths[is_move] = move_facts[:, 0]
        looks = np.full(is_move.shape, NO_MOVE, dtype=np.float32)
        looks[is_move] = move_facts[:, 1] / -1000
        moves = self._moves[self._feature_bounds[start]:self._feature_bounds[end]]
        routes = moves[bounds_of(move_facts[:, 0])[:-1, None] + [0, 1]].ravel()
        return Batch(
            Bags(self._positions[self._position_bounds[start]:self._position_bounds[end]],
                 position_lengths),
            Bags(moves, lengths.ravel()), Bags(routes, 2 * is_move.ravel()),
            torch.from_numpy(looks), torch.tensor(answers), torch.tensor(ratings),
            torch.tensor(plies))


def read_examples(folder: Path, split: str) -> list[ExampleFile]:
    files = [ExampleFile(path) for path in sorted(folder.glob(f"{split}-*.bin"))]
    if not files:
        raise ValueError(f"{folder} has no {split} examples")
    return files


def shuffled_batches(files: list[ExampleFile], size: int, seed: int) -> Iterator[Batch]:
    """One pass. It starts at a random place in each file, so no two passes have the same batch."""
    random = np.random.default_rng(seed)
    places = [(file, start) for file in files
              for start in range(random.integers(size), file.count - size // 2, size)]
    for index in random.permutation(len(places)):
        file, start = places[index]
        yield file.batch(start, size)
