"""Shares and ratios over samples, with their standard errors."""

import math
from collections import defaultdict

from judge import BLUNDER_POINTS, Judge
from samples import Sample

FEWEST_OF_A_SOURCE = 250


def ratio(samples: list[Sample], tops: list[float], bottoms: list[float]) -> tuple[float, float]:
    """A ratio of sums and its standard error, with each game as one independent draw."""
    value = sum(tops) / sum(bottoms)
    residuals: dict[str, float] = defaultdict(float)
    for sample, top, bottom in zip(samples, tops, bottoms):
        residuals[sample.row["id"]] += top - value * bottom
    return value, math.sqrt(sum(each * each for each in residuals.values())) / sum(bottoms)


def describe_ratio(samples: list[Sample], tops: list[float], bottoms: list[float]) -> str:
    return "x{:.2f} ± {:.2f}".format(*ratio(samples, tops, bottoms))


def describe_matches(samples: list[Sample], moves: list[str]) -> str:
    hits = [float(move == sample.played) for sample, move in zip(samples, moves)]
    share, error = ratio(samples, hits, [1.0] * len(hits))
    return f"{100 * share:.1f}% ± {100 * error:.1f}"


def describe_losses(judge: Judge, samples: list[Sample], moves: list[str]) -> str:
    """What the moves give away, as a multiple of what the people did: in all and by source."""
    ours = [judge.loss(sample.board, move) for sample, move in zip(samples, moves)]
    people = [judge.loss(sample.board, sample.played) for sample in samples]
    blunders = [[float(loss >= BLUNDER_POINTS) for loss in each] for each in (ours, people)]
    parts = [f"{describe_ratio(samples, ours, people)} of {sum(people) / len(people):.2f} points",
             f"blunders {describe_ratio(samples, *blunders)}"]
    by_source: dict[str, list[int]] = defaultdict(list)
    for index, sample in enumerate(samples):
        by_source[sample.source()].append(index)
    for source, indices in sorted(by_source.items()):
        if len(indices) >= FEWEST_OF_A_SOURCE:
            parts.append(source + " " + describe_ratio(
                [samples[i] for i in indices], [ours[i] for i in indices],
                [people[i] for i in indices]))
    return ", ".join(parts)
