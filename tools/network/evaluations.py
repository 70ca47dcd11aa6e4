"""The network, as engine/eval plays it. It gives the logit of the expected result."""

import struct
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from batches import SampleBatch, Shape
from row_sums import RowSums, bounds_of

SIGNATURE, ALIGNMENT = b"FerzNet2", 64
CENTIPAWNS_PER_LOGIT = 200
HIDDEN_ONE, OUTPUT_ONE = 255, 64
# The kernels multiply an output weight by a hidden value within 16 bits.
LARGEST_OUTPUT_WEIGHT = 127 / OUTPUT_ONE
PIECES, SQUARES = 12, 64
ROUGH_WORTHS = (0.5, 1.6, 1.7, 2.5, 4.8)


class Outputs(torch.autograd.Function):
    """All that follows the sums, written out. It works in their memory and a bucket at a time,
    which keeps it in the cache and makes training on a processor three times as fast."""

    @staticmethod
    def forward(context: Any, pieces: Tensor, relations: Tensor, weights: Tensor,
                bounds: np.ndarray) -> Tensor:
        hidden = pieces.detach().view(len(relations), 2, -1)
        context.parts = [slice(*ends) for ends in zip(bounds, bounds[1:])]
        context.hidden, context.weights = hidden, weights
        context.related = related = relations.shape[1] // 2
        outputs = []
        for bucket, part in enumerate(context.parts):
            values = hidden[part]
            values[:, :, :related] += relations[part].view(-1, 2, related)
            plain = values[:, 0, bucket] - values[:, 1, bucket]
            outputs.append(plain + values.clamp_(0, 1).flatten(1).square() @ weights[bucket])
        return torch.cat(outputs)

    @staticmethod
    def backward(context: Any, slopes: Tensor) -> tuple[Tensor, Tensor, Tensor, None]:
        hidden, for_weights = context.hidden, []
        for bucket, part in enumerate(context.parts):
            values, slope = hidden[part].flatten(1), slopes[part]
            for_weights.append(slope @ values.square())
            # A value that is clipped at 1 has no slope, and its fraction is 0.
            values.frac_().mul_(slope[:, None]).mul_(2 * context.weights[bucket])
            hidden[part, 0, bucket] += slope
            hidden[part, 1, bucket] -= slope
        return (hidden.flatten(0, 1), hidden[:, :, :context.related].flatten(1),
                torch.stack(for_weights), None)


def padded(content: bytes) -> bytes:
    return content + bytes(-len(content) % ALIGNMENT)


def as_integers(values: Tensor, one: int, kind: str = "<i2") -> bytes:
    return bytes((values * one).round().detach().cpu().numpy().astype(kind).tobytes())


class Evaluation(nn.Module):
    """An input's weights are a sum of several, so that what holds on every square or in every
    zone is learned from all samples. So are the outputs'."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        width = shape.hidden
        self.by_piece = nn.Parameter(torch.zeros(PIECES, 1, width))
        self.by_square = nn.Parameter(0.02 * torch.randn(PIECES, SQUARES, width))
        self.by_zone = nn.Parameter(torch.zeros(shape.inputs, width))
        # About the side that sees it, and about the other.
        self.relations = nn.Parameter(0.01 * torch.randn(shape.relations // 2, 2, shape.related))
        self.shared_output = nn.Parameter(0.1 * torch.randn(width) * torch.tensor([[1], [-1]]))
        self.by_bucket = nn.Parameter(torch.zeros(shape.buckets, 2, width))
        self.biases = nn.Parameter(torch.zeros(shape.buckets))
        with torch.no_grad():
            # Each side has one king, whose weights serve as the hidden layer's biases.
            self.by_piece[PIECES - 2, :, shape.buckets:] = 0.25
            for kind, worth in enumerate(ROUGH_WORTHS):
                self.by_piece[2 * kind, :, :shape.buckets] = worth

    def groups(self) -> list[dict[str, Any]]:
        """Material must not decay."""
        return [{"params": [self.by_piece, self.biases], "weight_decay": 0},
                {"params": [self.by_square, self.by_zone, self.relations, self.shared_output,
                            self.by_bucket]}]

    def tables(self) -> tuple[Tensor, Tensor, Tensor]:
        shared = (self.by_piece + self.by_square).flatten(0, 1)
        inputs = (self.by_zone.view(-1, *shared.shape) + shared).flatten(0, 1)
        relations = torch.cat([self.relations, self.relations.flip(1)], 2).flatten(0, 1)
        # The first values serve the plain sums alone.
        is_weighed = torch.arange(self.shape.hidden, device=inputs.device) >= self.shape.buckets
        outputs = (self.shared_output + self.by_bucket) * is_weighed
        return inputs, relations, outputs.clamp(-LARGEST_OUTPUT_WEIGHT, LARGEST_OUTPUT_WEIGHT)

    def forward(self, batch: SampleBatch) -> Tensor:
        inputs, relations, outputs = self.tables()
        buckets = batch.stages.astype(np.int64)
        bounds = bounds_of(np.bincount(buckets, minlength=self.shape.buckets))
        return self.biases[torch.from_numpy(buckets)] + Outputs.apply(
            RowSums.apply(inputs, batch.pieces), RowSums.apply(relations, batch.relations),
            outputs.flatten(1), bounds)

    def save(self, path: Path) -> None:
        """The struct Network of network.hpp."""
        inputs, relations, outputs = self.tables()
        path.write_bytes(b"".join([
            padded(SIGNATURE + struct.pack("<i", CENTIPAWNS_PER_LOGIT)
                   + as_integers(self.biases, HIDDEN_ONE * OUTPUT_ONE, "<i4")),
            as_integers(inputs, HIDDEN_ONE), bytes(2 * self.shape.hidden),
            as_integers(outputs, OUTPUT_ONE), as_integers(relations, HIDDEN_ONE),
            padded(struct.pack("<i", 1))]))

    def load(self, path: Path) -> None:
        """What `save` wrote. Each sum is split again into a mean and what differs from it."""
        content, shape = path.read_bytes(), self.shape
        sizes = [shape.inputs * shape.hidden, shape.hidden, self.by_bucket.numel(),
                 2 * self.relations.numel()]
        if not content.startswith(SIGNATURE) or len(content) != 2 * (sum(sizes) + ALIGNMENT):
            raise ValueError(f"{path} is not a network of this shape")
        biases = struct.unpack_from(f"<{shape.buckets}i", content, len(SIGNATURE) + 4)
        numbers = torch.tensor(np.frombuffer(content, "<i2", sum(sizes), ALIGNMENT))
        inputs, _, outputs, relations = numbers.split(sizes)
        inputs = inputs.view(-1, *self.by_square.shape) / HIDDEN_ONE
        outputs = outputs.view(self.by_bucket.shape) / OUTPUT_ONE
        by_piece = inputs.mean((0, 2))[:, None]
        self.load_state_dict({
            "by_piece": by_piece, "by_square": inputs.mean(0) - by_piece,
            "by_zone": (inputs - inputs.mean(0)).flatten(0, 2),
            "relations": relations.view(-1, 4, shape.related)[:, :2] / HIDDEN_ONE,
            "shared_output": outputs.mean(0), "by_bucket": outputs - outputs.mean(0),
            "biases": torch.tensor(biases) / (HIDDEN_ONE * OUTPUT_ONE)})
