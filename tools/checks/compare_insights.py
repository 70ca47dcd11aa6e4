#!/usr/bin/env python3
"""Checks the counts of `ferz-engine insights` against python-chess, which it needs.

Every game must have an Opening tag, as those that Lichess exports do.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

import chess.pgn

FIELDS = ("wins", "draws", "losses")
Tallies = dict[tuple[str, ...], Counter[str]]


def expected_tallies(path: Path, player: str) -> Tallies:
    tallies: Tallies = defaultdict(Counter)
    with path.open(encoding="utf-8-sig") as file:
        while game := chess.pgn.read_game(file):
            for colour, results in ("white", "1-0 1/2-1/2 0-1"), ("black", "0-1 1/2-1/2 1-0"):
                field = dict(zip(results.split(), FIELDS)).get(game.headers["Result"])
                if field and game.headers[colour.title()].lower() == player.lower():
                    family = game.headers["Opening"].split(":")[0].split(",")[0]
                    for key in (), (colour,), (colour, family):
                        tallies[key].update(["games", field])
    return tallies


def reported_tallies(engine: str, path: Path, player: str) -> Tallies:
    command = [engine, "insights", str(path), "--player", player, "--json", "--no-review"]
    report = json.loads(subprocess.check_output(command))
    rows = {(): report} | {(colour,): row for colour, row in report["by_colour"].items()}
    rows |= {(row["colour"], row["name"]): row for row in report["openings"]}
    return {key: Counter({field: row[field] for field in ("games", *FIELDS)})
            for key, row in rows.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("pgn", type=Path)
    parser.add_argument("player")
    options = parser.parse_args()
    theirs = expected_tallies(options.pgn, options.player)
    ours = reported_tallies(options.engine, options.pgn, options.player)
    keys = sorted(theirs.keys() | ours.keys())
    wrong = [key for key in keys if theirs[key] != ours.get(key, Counter())]
    for key in wrong:
        print(f"{key}: python-chess {theirs[key]}, Ferz {ours.get(key)}")
    print(f"{theirs[()]['games']} games, {len(keys)} tallies, {len(wrong)} differ")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
