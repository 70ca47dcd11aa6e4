"""Trains a network that tells what people play or how long they think.

See docs/making/opponent.md.
"""

import argparse
import itertools
import sys
import time
from pathlib import Path

import torch

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "training"))
from examples import ExampleFile, read_examples, shuffled_batches  # noqa: E402
from networks import FirstNetwork, Network, SecondNetwork, TimeNetwork  # noqa: E402
from optimiser import Descent, prepare_torch  # noqa: E402

BATCH_SIZE = 2048
OPENING_PLIES = 10
# Most of our players meet these levels, and few of the games are theirs.
LEARNERS_BELOW = 1200
WEIGHT_OF_LEARNERS = 1.5
REPORTED_RATINGS = (900, 1100, 1500, 1900)


def report(title: str, network: Network, files: list[ExampleFile]) -> None:
    """The share of hits and the mean loss, after the opening."""
    rows = []
    network.eval()
    with torch.no_grad():
        for file in files:
            for start in range(0, file.count, BATCH_SIZE):
                batch = file.batch(start, BATCH_SIZE)
                losses, hits = network.losses_and_hits(batch)
                after_opening = batch.plies >= OPENING_PLIES
                rows.append(torch.stack([batch.ratings, hits, losses], 1)[after_opening])
    network.train()
    results = torch.cat(rows)
    groups = {str(rating): results[(results[:, 0] - rating).abs() <= 100]
              for rating in REPORTED_RATINGS} | {"all": results}
    print(f"{title} at {time.process_time():.0f} s", *(
        f"{name}: {group[:, 1].mean():.2%} {group[:, 2].mean():.4f}"
        for name, group in groups.items()), sep="  ", flush=True)


def train(network: Network, fresh: list[ExampleFile], seen: list[ExampleFile],
          tuning: list[ExampleFile], arguments: argparse.Namespace) -> None:
    """The first network is too good on the games that it has seen, so no pass ends with them."""
    training = fresh + seen
    steps_in_epoch = sum(file.count for file in training) // BATCH_SIZE
    steps = max(int(arguments.epochs * steps_in_epoch), 1)
    descent = Descent(network.parameters(), steps, arguments.rate, arguments.decay, epsilon=1e-5,
                      dense=network.dense_layers())
    batches = itertools.chain.from_iterable(
        shuffled_batches(training, BATCH_SIZE, epoch, seen) for epoch in itertools.count())
    for step, batch in enumerate(itertools.islice(batches, steps), 1):
        weights = torch.where(batch.ratings < LEARNERS_BELOW, WEIGHT_OF_LEARNERS, 1.0)
        descent.step((weights * network.losses_and_hits(batch)[0]).mean())
        if step % steps_in_epoch == 0 or step == steps:
            network.save(arguments.output)
            report(f"{step * BATCH_SIZE / 1e6:.1f} million", network, tuning)


def new_network(sizes: ExampleFile, arguments: argparse.Namespace) -> Network:
    if arguments.network == "time":
        return TimeNetwork(sizes)
    first = FirstNetwork(sizes)
    if arguments.start:
        first.load(arguments.start)
    if arguments.network == "first":
        return first
    second = SecondNetwork(sizes, arguments.shape, getattr(torch, arguments.precision))
    second.start_from(first)
    return second


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["first", "second", "time"])
    parser.add_argument("examples", type=Path, help="the folder that human-examples has filled")
    parser.add_argument("output", type=Path)
    parser.add_argument("--start", type=Path, help="a first network to start from")
    parser.add_argument("--seen", type=Path,
                        help="more examples, from games that the first network has learned from")
    parser.add_argument("--epochs", type=float, default=2)
    parser.add_argument("--rate", type=float, default=0.0025)
    parser.add_argument("--decay", type=float, default=0.35)
    parser.add_argument("--shape", type=int, nargs=4, default=[192, 128, 192, 3],
                        metavar=("WIDTH", "OUTLOOK", "HIDDEN", "ROUNDS"),
                        help="of the second network")
    parser.add_argument("--precision", choices=["bfloat16", "float32"], default="bfloat16",
                        help="of the second network's sums; bfloat16 needs a processor that has it")
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    prepare_torch(arguments.threads)
    training = read_examples(arguments.examples, "training")
    seen = read_examples(arguments.seen, "training") if arguments.seen else []
    tuning = read_examples(arguments.examples, "tuning")
    network = new_network(training[0], arguments)
    report("untrained", network, tuning)
    train(network, training, seen, tuning, arguments)


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError) as error:
        sys.exit(str(error))
