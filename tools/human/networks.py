"""The opponent's networks, as policy_network.hpp, second_look.cpp and thinking_time.cpp play."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout

from examples import Batch, ExampleFile
from move_lists import NO_MOVE, Blend, Spread, by_example, plan_scores
from row_sums import RowSums
from weights import read_policy, write_policy, write_tables


def table(*shape: int, spread: float = 0.0) -> nn.Parameter:
    return nn.Parameter(spread * torch.randn(shape))


def surprises_and_hits(scores: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
    """The likeliest move is always a listed one."""
    listed = scores.detach().scatter(1, batch.move_counts[:, None], NO_MOVE)
    return cross_entropy(scores, batch.answers, reduction="none"), listed.argmax(1) == batch.answers


class Network(nn.Module):
    def losses_and_hits(self, batch: Batch) -> tuple[Tensor, Tensor]:
        raise NotImplementedError

    def dense_layers(self) -> list[Tensor]:
        return []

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

    def losses_and_hits(self, batch: Batch) -> tuple[Tensor, Tensor]:
        setting = Spread.apply(RowSums.apply(self.setting, batch.positions), batch)
        outlook = RowSums.apply(self.outlook, batch.positions).relu()
        first = (RowSums.apply(self.moves, batch.moves) + setting).relu()
        scores = ((first @ self.mixing + self.bias).relu() @ self.output)[:len(batch.looks)]
        scores = by_example(scores + plan_scores(outlook, self.plans, batch),
                            torch.full_like(batch.unlisted_looks, NO_MOVE), batch)
        return surprises_and_hits(scores, batch)

    def load(self, path: Path) -> None:
        weights = torch.from_numpy(read_policy(path))
        if len(weights) != sum(each.numel() for each in self.parameters()):
            raise ValueError(f"{path} was trained on other features")
        nn.utils.vector_to_parameters(weights, self.parameters())

    def save(self, path: Path) -> None:
        write_policy(path, [each.detach().numpy() for each in self.parameters()])


class Comparison(nn.Module):
    """One round in which each move is weighed beside its rivals."""

    def __init__(self, width: int, outlook: int, hidden: int, outputs: int) -> None:
        super().__init__()
        self.mixing = table(width, hidden, spread=width ** -0.5)
        self.rivalry = table(width + outlook, hidden, spread=0.02)
        self.bias = table(hidden)
        self.output = table(hidden, outputs, spread=0.02)

    def forward(self, moves: Tensor, outlook: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        """Gives the moves' outputs, and the context that they shared."""
        mixing, rivalry, bias, output = (each.to(moves.dtype) for each in self.parameters())
        context = torch.addmm(bias, torch.cat([Blend.apply(moves, batch), outlook], 1), rivalry)
        return (moves @ mixing).add_(Spread.apply(context, batch)).relu_() @ output, context


class SecondNetwork(Network):
    """Scores the shortlist, each move beside its rivals, and the unlisted moves as one."""

    FATES = 3
    WEIGHT_OF_FATES = 0.15
    # Else it learns the training games by heart.
    DROPOUT = 0.1
    # Finer weights foretell no better, and make the browser's download larger.
    FINEST_STEP = 2 ** -8

    def __init__(self, sizes: ExampleFile, shape: list[int], precision: torch.dtype) -> None:
        super().__init__()
        width, outlook, hidden, rounds = shape
        self.width, self.precision = width, precision
        self.positions = table(sizes.position_rows, width + outlook, spread=0.015)
        self.moves = table(sizes.move_rows, width, spread=0.015)
        self.plans = table(sizes.route_rows, outlook, spread=0.002)
        self.steering = table(outlook, 2 * width, spread=0.01)
        self.unlisted = table(hidden)
        self.trust = nn.Parameter(torch.ones(2))
        # The last round gives a score and the fates, which play has no use for.
        self.rounds = nn.ModuleList(Comparison(width, outlook, hidden, outputs)
                                    for outputs in [width] * (rounds - 1) + [1 + self.FATES])

    def dense_layers(self) -> list[Tensor]:
        return [self.steering, *(each for each in self.rounds.parameters()
                                 if each.dim() == 2 and each.shape[1] > 1 + self.FATES)]

    def losses_and_hits(self, batch: Batch) -> tuple[Tensor, Tensor]:
        moves, outlook = self._first_layer(batch)
        for comparison in self.rounds[:-1]:
            moves = moves + comparison(moves, outlook, batch)[0]
        outputs, context = self.rounds[-1](moves, outlook, batch)
        outputs = outputs[:len(batch.looks)].float()
        scores = (outputs[:, 0] + self.trust[0] * batch.looks
                  + plan_scores(outlook, self.plans.to(self.precision), batch))
        unlisted = context.relu().float() @ self.unlisted + self.trust[1] * batch.unlisted_looks
        losses, hits = surprises_and_hits(by_example(scores, unlisted, batch), batch)
        if self.training:
            fates = cross_entropy(outputs[:, 1:].T[None], batch.fates[None], reduction="none")[0]
            losses = losses.index_add(0, batch.owners[:len(fates)], self.WEIGHT_OF_FATES * fates)
        return losses, hits

    def _first_layer(self, batch: Batch) -> tuple[Tensor, Tensor]:
        sums = RowSums.apply(self.positions.to(self.precision), batch.positions)
        setting, outlook = sums.split([self.width, sums.shape[1] - self.width], 1)
        outlook = dropout(outlook.relu(), self.DROPOUT, self.training)
        shift, gain = (outlook @ self.steering.to(self.precision)).chunk(2, 1)
        moves = RowSums.apply(self.moves.to(self.precision), batch.moves)
        moves = moves * Spread.apply(1 + gain, batch)
        return moves.add_(Spread.apply(setting + shift, batch)).relu_(), outlook

    def start_from(self, first: FirstNetwork) -> None:
        """Takes over what the first network has learned to see."""
        def put(corner: Tensor, known: Tensor) -> None:
            corner[tuple(slice(size) for size in known.shape)] = known

        with torch.no_grad():
            put(self.positions, first.setting)
            put(self.positions[:, self.width:], first.outlook)
            put(self.moves, first.moves)

    def save(self, path: Path) -> None:
        tables = [each.detach().numpy() for each in self.parameters()]
        write_tables(path, [*tables[:-1], tables[-1][:, 0]], self.FINEST_STEP)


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
