"""How every network here is stepped towards its examples."""

from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch import Tensor

WARM_UP_SHARE = 0.02


class Descent:
    """AdamW, at a rate that rises briefly and then falls evenly to nothing.

    The matrices in `dense` are stepped by Muon, which learns more from each example.
    """

    def __init__(self, parameters: Iterable[Any], steps: int, rate: float, decay: float,
                 epsilon: float, dense: Sequence[Tensor] = ()) -> None:
        others = [each for each in parameters if all(each is not matrix for matrix in dense)]
        self._optimizers: list[torch.optim.Optimizer] = [torch.optim.AdamW(
            others, rate, betas=(0.9, 0.995), eps=epsilon, weight_decay=decay, fused=True)]
        if dense:
            self._optimizers.append(
                torch.optim.Muon(dense, rate, weight_decay=decay, adjust_lr_fn="match_rms_adamw"))
        self._schedules = [torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: min((step + 1) / (steps * WARM_UP_SHARE), 1 - step / steps))
            for optimizer in self._optimizers]

    def step(self, loss: Tensor) -> None:
        loss.backward()
        for optimizer, schedule in zip(self._optimizers, self._schedules):
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()


def prepare_torch(threads: int) -> None:
    torch.manual_seed(1)
    torch.set_num_threads(threads)
    # Weights that decay towards zero would become subnormal numbers, which are slow.
    torch.set_flush_denormal(True)
