"""Fits the network that rates puzzles to those that people have rated: docs/making/puzzles.md."""

import argparse
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import dropout, smooth_l1_loss

from weights import write_tables

MIDDLE, UNIT = 1500, 500
MOST_STEPS = 8
STEP_WIDTH, WIDTH = 64, 96
BATCH_SIZE = 256
BAND = 200


@dataclass
class Puzzles:
    ratings: Tensor
    whole: Tensor
    steps: Tensor
    is_fair: Tensor

    def rows(self, chosen: Tensor) -> "Puzzles":
        return Puzzles(*(column[chosen] for column in vars(self).values()))


def read_examples(path: Path, is_fair: bool) -> Puzzles:
    sizes, *lines = path.read_text().splitlines()
    whole_size, step_size = map(int, sizes.split())
    whole = np.zeros((len(lines), whole_size), np.uint8)
    steps = np.zeros((len(lines), MOST_STEPS, step_size), np.uint8)
    for row, line in enumerate(lines):
        first, *rest = ([int(word) for word in part.split()] for part in line.split("|")[1:])
        np.add.at(whole[row], first, 1)
        for place, step in enumerate(rest[:MOST_STEPS]):
            np.add.at(steps[row, place], step, 1)
    ratings = torch.tensor([float(line.split("|")[0]) for line in lines])
    return Puzzles(ratings, torch.from_numpy(whole), torch.from_numpy(steps),
                   torch.full((len(lines),), is_fair))


def estimates(tables: list[Tensor], puzzles: Puzzles, is_training: bool) -> Tensor:
    """As engine/puzzles/difficulty.cpp does.

    The last table, which is not shipped, takes up a source's bias.
    """
    steps, whole, sums, peaks, output, bias = tables
    used = puzzles.steps[:, :, 0] > 0
    seen = torch.zeros(*used.shape, STEP_WIDTH)
    seen[used] = (puzzles.steps[used].float() @ steps).relu()
    hidden = puzzles.whole.float() @ whole + seen.sum(1) @ sums + seen.amax(1) @ peaks
    hidden = hidden + ~puzzles.is_fair[:, None] * bias
    return MIDDLE + UNIT * dropout(hidden.relu(), 0.1, is_training) @ output


def weights_of(puzzles: Puzzles) -> Tensor:
    """Rare ratings count for more, or the ends of the scale would be pulled to its middle."""
    bands = (puzzles.ratings / BAND).long()
    weights = 1 + puzzles.is_fair.float()
    weights = weights * torch.bincount(bands, weights)[bands].clamp(min=300) ** -0.6
    return weights / weights.mean()


def report(tables: list[Tensor], puzzles: Puzzles) -> None:
    errors = (estimates(tables, puzzles, False).detach().clamp(400, 3000) - puzzles.ratings).abs()
    bands = [errors[(puzzles.ratings / BAND).long() == band].mean() for band in range(2, 14)]
    print(f"error {errors.mean():.0f}; by band, from 400: {[round(float(b)) for b in bands]}, "
          f"{torch.stack(bands).mean():.0f} on average", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fair", type=Path, help="examples from a fair sample of puzzles")
    parser.add_argument("more", type=Path, help="examples from any other sample")
    parser.add_argument("output", type=Path)
    parser.add_argument("--epochs", type=int, default=12)
    arguments = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)

    fair, more = read_examples(arguments.fair, True), read_examples(arguments.more, False)
    is_tuning = torch.arange(len(fair.ratings)) % 8 == 0
    columns = zip(vars(fair.rows(~is_tuning)).values(), vars(more).values())
    training = Puzzles(*map(torch.cat, columns))
    weights = weights_of(training)
    shapes = [(fair.steps.shape[2], STEP_WIDTH), (fair.whole.shape[1], WIDTH), (STEP_WIDTH, WIDTH),
              (STEP_WIDTH, WIDTH), (WIDTH,), (WIDTH,)]
    tables = [(0.04 * torch.randn(shape)).requires_grad_() for shape in shapes]
    optimiser = torch.optim.AdamW(tables, weight_decay=0.4)
    batches = len(weights) // BATCH_SIZE
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.003, arguments.epochs * batches)
    for _ in range(arguments.epochs):
        for chosen in torch.randperm(len(weights)).split(BATCH_SIZE)[:batches]:
            batch = training.rows(chosen)
            losses = smooth_l1_loss(estimates(tables, batch, True), batch.ratings,
                                    reduction="none", beta=100)
            optimiser.zero_grad()
            (losses * weights[chosen]).mean().backward()
            optimiser.step()
            schedule.step()
        report(tables, fair.rows(is_tuning))
    write_tables(arguments.output, [table.detach().numpy() for table in tables[:-1]])


if __name__ == "__main__":
    main()
