"""Tunes the search's constants by SPSA: all are nudged at once, the engine plays the opposite
nudge, and they move towards the winner. Prints the values as they stand after every round."""

import argparse
import random
import re
import subprocess
import tempfile
from pathlib import Path

from adjustable_engine import build_adjustable_engine, command_with, shipped_constants
from engines import BUILT_ENGINE

# Plies and counts are too coarse to nudge.
SMALLEST_TUNED = 10
NOT_TUNED = {"ply_fraction", "null_move_verification_depth", "expected_moves_left"}
NUDGE_SHARE = 0.25
GAMES_A_ROUND = 16


def lead_of_first(match: list[str]) -> int:
    report = subprocess.run(match, check=True, text=True, capture_output=True).stdout
    wins, _, losses = re.findall(r"\+(\d+) =(\d+) -(\d+)", report)[-1]
    return int(wins) - int(losses)


def tune(engine: Path, rounds: int, rate: float, match_arguments: list[str]) -> None:
    values = {name: float(value) for name, value in shipped_constants().items()
              if abs(value) >= SMALLEST_TUNED and name not in NOT_TUNED}
    nudges = {name: abs(value) * NUDGE_SHARE for name, value in values.items()}
    chance = random.Random(1)
    for number in range(rounds):
        way = {name: chance.choice((-1, 1)) * nudge for name, nudge in nudges.items()}
        engines = [command_with(engine, {name: round(values[name] + sign * way[name])
                                         for name in values}) for sign in (1, -1)]
        lead = lead_of_first([str(BUILT_ENGINE.with_name("ferz-match")), *engines,
                              "--games", str(GAMES_A_ROUND),
                              "--skip", str(number * GAMES_A_ROUND // 2), *match_arguments])
        for name in values:
            values[name] += rate * (1 - number / rounds / 2) * lead * way[name]
        print(number + 1, *(f"{name}={value:.0f}" for name, value in values.items()), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other arguments, such as --openings, go to ferz-match.")
    parser.add_argument("--rounds", type=int, default=200, help=f"of {GAMES_A_ROUND} games each")
    parser.add_argument("--rate", type=float, default=0.025, help="nudges moved for each win")
    arguments, match_arguments = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        tune(build_adjustable_engine(Path(scratch)), arguments.rounds, arguments.rate,
             match_arguments)


if __name__ == "__main__":
    main()
