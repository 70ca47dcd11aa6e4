"""Carries values between a batch's examples and their moves, which differ in number."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, pad

from examples import Batch

NO_MOVE = -1e4


def sums_by_example(values: Tensor, batch: Batch, weights: Tensor | None = None) -> Tensor:
    bounds = pad(batch.move_counts.cumsum(0), (1, 0))
    return embedding_bag(torch.arange(len(batch.ranks)), values.contiguous(), bounds, mode="sum",
                         per_sample_weights=weights, include_last_offset=True)


class Spread(torch.autograd.Function):
    """Gives each move its example's row."""

    @staticmethod
    def forward(context: Any, rows: Tensor, batch: Batch) -> Tensor:
        context.batch = batch
        return rows.contiguous().index_select(0, batch.owners)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return sums_by_example(gradient, context.batch), None


class Blend(torch.autograd.Function):
    """Gives each example the sum of its moves' rows, each times its chance at first look."""

    @staticmethod
    def forward(context: Any, rows: Tensor, batch: Batch) -> Tensor:
        context.batch, context.chances = batch, batch.looks.exp().to(rows.dtype)
        return sums_by_example(rows.detach(), batch, context.chances)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        owners = context.batch.owners
        chances = pad(context.chances, (0, len(owners) - len(context.chances)))
        return gradient.contiguous().index_select(0, owners).mul_(chances[:, None]), None


def plan_scores(outlook: Tensor, plans: Tensor, batch: Batch) -> Tensor:
    """For each move, its example's outlook times the two plan rows of its route."""
    places = batch.owners[:len(batch.routes), None] * len(plans) + batch.routes
    return (outlook @ plans.T).view(-1).gather(0, places.view(-1)).view(-1, 2).float().sum(1)


def by_example(scores: Tensor, unlisted: Tensor, batch: Batch) -> Tensor:
    """A row for each example: its moves' scores, that of the unlisted moves, and then NO_MOVE."""
    rows = torch.full((len(unlisted), int(batch.move_counts.max()) + 1), NO_MOVE)
    return rows.index_put((batch.owners[:len(scores)], batch.ranks), scores).scatter(
        1, batch.move_counts[:, None], unlisted[:, None])
