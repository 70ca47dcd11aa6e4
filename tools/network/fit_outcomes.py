#!/usr/bin/env python3
"""Fits the constants of engine/cli/outcome_chances.cpp to samples from `ferz-network play`."""

import argparse
import math
import struct
from collections import Counter
from pathlib import Path

# As in sample.hpp: the occupied squares, the pieces, the score and the result.
SAMPLE = struct.Struct("<Q16xhB5x")
Cases = Counter[tuple[int, int, int]]


def surprise(cases: Cases, constants: list[float]) -> float:
    """The mean negative logarithm of the chance that the model gives to the real result."""
    total = 0.0
    for (men, score, result), count in cases.items():
        fullness = (men - 2) / 30
        margin = constants[0] + (constants[1] - constants[0]) * fullness
        spread = constants[2] + (constants[3] - constants[2]) * fullness
        loss, win = (1 / (1 + math.exp((margin - lead) / spread)) for lead in (-score, score))
        total -= count * math.log(max((loss, 1 - win - loss, win)[result], 1e-9))
    return total / cases.total()


def cases_in(samples: list[tuple[int, ...]]) -> Cases:
    return Counter((occupied.bit_count(), round(score, -1), result)
                   for occupied, score, result in samples if abs(score) < 1500)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path)
    samples = list(SAMPLE.iter_unpack(parser.parse_args().samples.read_bytes()))
    cut = len(samples) * 4 // 5
    fitting, held_out = cases_in(samples[:cut]), cases_in(samples[cut:])
    constants = [200.0, 100.0, 100.0, 200.0]
    for step in (32, 8, 2):
        while True:
            nearby = [[max(10, value + (change if place == index else 0))
                       for place, value in enumerate(constants)]
                      for index in range(len(constants)) for change in (-step, step)]
            best = min([constants, *nearby], key=lambda tried: surprise(fitting, tried))
            if best is constants:
                break
            constants = best
    print("margin and spread, each with two men and with 32:", constants)
    print(f"surprise on the last fifth of {len(samples)}: {surprise(held_out, constants):.3f}")


if __name__ == "__main__":
    main()
