"""How every network here is stepped towards its examples."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

WARM_UP_SHARE = 0.02


class Descent:
    """AdamW, at a rate that rises briefly and then falls evenly to nothing."""

    def __init__(self, parameters: Iterable[Any], steps: int, rate: float, decay: float,
                 epsilon: float) -> None:
        self._optimizer = torch.optim.AdamW(parameters, rate, betas=(0.9, 0.995), eps=epsilon,
                                            weight_decay=decay, fused=True)
        self._schedule = torch.optim.lr_scheduler.LambdaLR(
            self._optimizer,
            lambda step: min((step + 1) / (steps * WARM_UP_SHARE), 1 - step / steps))

    def step(self, loss: Tensor) -> None:
        self._optimizer.zero_grad()
        loss.backward()
        self._optimizer.step()
        self._schedule.step()


def prepare_torch(threads: int) -> None:
    torch.manual_seed(1)
    torch.set_num_threads(threads)
    # Weights that decay towards zero would become subnormal numbers, which are slow.
    torch.set_flush_denormal(True)
