"""The first layer of every network here: for each list of features, the sum of their rows."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag


@dataclass
class Bags:
    """Lists of features, end to end."""

    features: np.ndarray
    lengths: np.ndarray


def bounds_of(lengths: np.ndarray) -> np.ndarray:
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def summed(table: Tensor, rows: np.ndarray, lengths: np.ndarray) -> Tensor:
    indices, bounds = (torch.from_numpy(each.astype(np.int32, copy=False)).to(table.device)
                       for each in (rows, bounds_of(lengths)))
    return embedding_bag(indices, table.detach(), bounds, mode="sum", include_last_offset=True)


class RowSums(torch.autograd.Function):
    """embedding_bag, with a gradient that is one too: several times faster than PyTorch's own."""

    @staticmethod
    def forward(context: Any, table: Tensor, bags: Bags) -> Tensor:
        context.bags, context.rows = bags, len(table)
        return summed(table, bags.features, bags.lengths)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        bags = context.bags
        # Each feature above its owner in one number, since plain numbers sort fastest.
        shift = len(bags.lengths).bit_length()
        kind = np.uint32 if context.rows << shift < 1 << 32 else np.uint64
        owners = np.repeat(np.arange(len(bags.lengths), dtype=kind), bags.lengths)
        pairs = np.sort(bags.features.astype(kind) << kind(shift) | owners)
        bounds = np.searchsorted(pairs, np.arange(context.rows + 1, dtype=kind) << kind(shift))
        return summed(gradient.contiguous(), pairs & kind((1 << shift) - 1), np.diff(bounds)), None
