"""Trains the engine's network on self-play. See docs/making/engine.md."""

import argparse
import itertools
import math
import subprocess
import sys
import time
from pathlib import Path

import torch
from torch.nn.utils import parameters_to_vector, vector_to_parameters

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "training"))
from batches import Feed  # noqa: E402
from evaluations import Evaluation  # noqa: E402
from optimiser import Descent, prepare_torch  # noqa: E402

SAMPLE_BYTES = 32


def report(title: str, model: torch.nn.Module, held_out: Feed, size: int) -> None:
    with torch.no_grad():
        errors = [(model(batch).sigmoid() - torch.stack([batch.targets, batch.results])).square()
                  for batch in held_out.one_pass(1, size)]
    on_targets, on_results = torch.cat(errors, 1).mean(1).tolist()
    print(f"{title} at {time.process_time():.0f} s: held out {on_targets:.6f} on targets and "
          f"{on_results:.6f} on results", flush=True)


def load_mean(model: Evaluation, paths: list[Path]) -> None:
    """Outputs that descend from one another share what is true, and their noise cancels."""
    weights = []
    for path in paths:
        model.load(path)
        weights.append(parameters_to_vector(model.parameters()).detach())
    vector_to_parameters(torch.stack(weights).mean(0), model.parameters())


def train(arguments: argparse.Namespace) -> None:
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    command = [arguments.program, "batches"]
    held_out = Feed([*command, str(arguments.held_out)], device)
    training = Feed([*command, *map(str, arguments.samples),
                     "--hindsight", str(arguments.hindsight),
                     "--result-weight", str(arguments.result_weight)], device)
    for path in [arguments.held_out, *arguments.samples]:
        if path.stat().st_size < arguments.batch * SAMPLE_BYTES:
            raise ValueError(f"{path} has too few samples for a batch")
    count = sum(path.stat().st_size for path in arguments.samples) // SAMPLE_BYTES
    steps = math.ceil(arguments.epochs * count / arguments.batch)
    model = Evaluation(held_out.shape()).to(device)
    if arguments.start:
        load_mean(model, arguments.start)
    descent = Descent(model.groups(), max(steps, 1), arguments.rate, arguments.decay, epsilon=1e-7)
    batches = itertools.chain.from_iterable(
        training.one_pass(count + epoch, arguments.batch) for epoch in itertools.count())
    for batch in itertools.islice(batches, steps):
        descent.step((model(batch).sigmoid() - batch.targets).square().mean())
    model.save(arguments.output)
    report(f"{steps * arguments.batch / 1e6:.1f} million", model, held_out, arguments.batch)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, nargs="+")
    parser.add_argument("--held-out", type=Path, required=True, help="samples to measure on")
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--start", type=Path, nargs="+",
                        help="an earlier output to go on from, or several to take the mean of")
    parser.add_argument("--epochs", type=float, default=4)
    parser.add_argument("--batch", type=int, default=4096)
    parser.add_argument("--rate", type=float, default=0.0015)
    parser.add_argument("--decay", type=float, default=0.1)
    parser.add_argument("--hindsight", type=float, default=0.85)
    parser.add_argument("--result-weight", type=float, default=0)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--program", default="build/ferz-network")
    arguments = parser.parse_args()
    prepare_torch(arguments.threads)
    train(arguments)


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
