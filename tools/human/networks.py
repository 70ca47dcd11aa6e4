"""The opponent's networks, as policy_network.hpp, second_look.cpp and thinking_time.cpp play."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout

from examples import NO_MOVE, Batch, ExampleFile
from row_sums import RowSums
from weights import read_policy, write_policy, write_tables


def table(*shape: int, spread: float = 0.0) -> nn.Parameter:
    return nn.Parameter(spread * torch.randn(shape))


class Network(nn.Module):
    """One that scores moves, unless it says otherwise."""

    def losses_and_hits(self, batch: Batch) -> tuple[Tensor, Tensor]:
        scores = self(batch)
        return (cross_entropy(scores, batch.answers, reduction="none"),
                scores.argmax(1) == batch.answers)

    def save(self, path: Path) -> None:
        write_tables(path, [each.detach().numpy() for each in self.parameters()])


class FirstNetwork(Network):
    """Scores each legal move by itself. The sizes are those of policy_network.hpp."""

    POSITION_ROWS = 1420
    MOVE_ROWS = 5267
    WIDTH = 96
    SECOND_WIDTH = 32

    def __init__(self, sizes: ExampleFile) -> None:
        super().__init__()
        self.setting = table(self.POSITION_ROWS, self.WIDTH, spread=0.02)
        self.outlook = table(self.POSITION_ROWS, self.WIDTH, spread=0.02)
        self.moves = table(self.MOVE_ROWS, self.WIDTH, spread=0.02)
        self.plans = table(sizes.route_rows, self.WIDTH, spread=0.02)
        self.mixing = table(self.WIDTH, self.SECOND_WIDTH, spread=0.15)
        self.bias = table(self.SECOND_WIDTH)
        self.output = table(self.SECOND_WIDTH, spread=0.15)

    def forward(self, batch: Batch) -> Tensor:
        shape = (*batch.looks.shape, -1)
        setting = RowSums.apply(self.setting, batch.positions)[:, None]
        outlook = RowSums.apply(self.outlook, batch.positions).relu()[:, None]
        first = (RowSums.apply(self.moves, batch.moves).view(shape) + setting).relu()
        plans = RowSums.apply(self.plans, batch.routes).view(shape)
        scores = (first @ self.mixing + self.bias).relu() @ self.output + (outlook * plans).sum(2)
        return scores.masked_fill(batch.looks == NO_MOVE, NO_MOVE)

    def load(self, path: Path) -> None:
        weights = torch.from_numpy(read_policy(path))
        if len(weights) != sum(each.numel() for each in self.parameters()):
            raise ValueError(f"{path} was trained on other features")
        nn.utils.vector_to_parameters(weights, self.parameters())

    def save(self, path: Path) -> None:
        write_policy(path, [each.detach().numpy() for each in self.parameters()])


class SecondNetwork(Network):
    """Scores the shortlist, each move beside its rivals."""

    def __init__(self, sizes: ExampleFile, width: int, outlook: int, second: int) -> None:
        super().__init__()
        self.width = width
        self.positions = table(sizes.position_rows, width + outlook, spread=0.01)
        self.moves = table(sizes.move_rows, width, spread=0.01)
        self.plans = table(sizes.route_rows, outlook, spread=0.002)
        self.steering = table(outlook, width, spread=0.01)
        self.mixing = table(width, second, spread=0.1)
        self.rivalry = table(width + outlook, second, spread=0.01)
        self.bias = table(second)
        self.output = table(second, spread=0.01)
        self.trust = table(1)

    def forward(self, batch: Batch) -> Tensor:
        shape = (*batch.looks.shape, -1)
        sums = RowSums.apply(self.positions, batch.positions)
        setting, outlook = sums.split([self.width, sums.shape[1] - self.width], 1)
        # Else it learns the training games by heart from the third epoch on.
        outlook = dropout(outlook.relu(), 0.2, self.training)
        setting = torch.addmm(setting, outlook, self.steering)
        first = (RowSums.apply(self.moves, batch.moves).view(shape) + setting[:, None]).relu_()
        rivals = (batch.looks.exp()[:, :, None] * first).sum(1)
        context = torch.addmm(self.bias, torch.cat([rivals, outlook], 1), self.rivalry)
        second = (first @ self.mixing + context[:, None]).relu_()
        plans = RowSums.apply(self.plans, batch.routes).view(shape)
        scores = second @ self.output + (outlook[:, None] * plans).sum(2) + self.trust * batch.looks
        return scores.masked_fill(batch.looks == NO_MOVE, NO_MOVE)

    def start_from(self, first: FirstNetwork) -> None:
        """Half of the score from a copy of the first network, and half from its verdict."""
        def put(corner: Tensor, known: Tensor) -> None:
            corner[tuple(slice(size) for size in known.shape)] = known

        with torch.no_grad():
            self.mixing[:, :first.SECOND_WIDTH] = 0
            put(self.positions, first.setting)
            put(self.positions[:, self.width:], first.outlook)
            put(self.moves, first.moves)
            put(self.plans, first.plans / 2)
            put(self.mixing, first.mixing)
            put(self.bias, first.bias)
            put(self.output, first.output / 2)
            self.trust.fill_(0.5)


class TimeNetwork(Network):
    """Gives the logarithm of the mean time for a move, in even shares of the clock."""

    WIDTH = 32

    def __init__(self, sizes: ExampleFile) -> None:
        super().__init__()
        self.positions = table(sizes.position_rows, self.WIDTH, spread=0.05)
        self.output = table(self.WIDTH, spread=0.1)

    def losses_and_hits(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Poisson's loss, which gets the totals right. A hit is within a factor of two."""
        guess = RowSums.apply(self.positions, batch.positions).relu() @ self.output
        taken = batch.answers / 1000
        return guess.exp() - taken * guess, (taken.log2() - guess.exp().log2()).abs() <= 1
