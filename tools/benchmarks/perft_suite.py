"""Checks every count of a perft suite, whose lines are "FEN ;D1 20 ;D2 400"."""

import subprocess
import sys
from pathlib import Path

from engines import engine_arguments


def main() -> int:
    parser = engine_arguments(__doc__)
    parser.add_argument("suite", type=Path)
    arguments = parser.parse_args()
    matches = []
    for line in arguments.suite.read_text().splitlines():
        fen, *counts = line.split(";")
        for depth, expected in (count.split() for count in counts):
            command = [arguments.engine, "perft", depth.removeprefix("D"), fen]
            found = subprocess.check_output(command, text=True).split()[-1]
            matches.append(found == expected)
            if found != expected:
                print(f"{fen} {depth}: {found}, not {expected}")
    print(f"{sum(matches)} of {len(matches)} counts match")
    return 0 if matches and all(matches) else 1


if __name__ == "__main__":
    sys.exit(main())
