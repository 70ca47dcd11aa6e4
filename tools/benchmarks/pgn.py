#!/usr/bin/env python3
"""Times `ferz-engine pgn` beside pgn-extract on the same games, and on a tenth of them.

Both check every move and write export format. Fails unless Ferz is twice as fast, and ten times the
games cost about ten times the time and no more memory.
"""

import argparse
import csv
import itertools
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def write_games(engine: str, table: Path, count: int, path: Path) -> None:
    with table.open(encoding="utf-8") as lines:
        rows = itertools.islice(itertools.cycle(csv.DictReader(lines, delimiter="\t")), count)
        text = "".join(f'[Event "{row["id"]}"]\n[WhiteElo "{row["white_elo"]}"]\n'
                       f'[BlackElo "{row["black_elo"]}"]\n\n{row["moves"]} {row["result"]}\n\n'
                       for row in rows)
    with path.open("wb") as output:
        subprocess.run([engine, "pgn", "-"], input=text.encode(), stdout=output, check=True)


def measure(command: list[str]) -> tuple[float, int]:
    """Seconds, and the peak memory in KiB. A child of Python would inherit Python's peak."""
    start = time.perf_counter()
    run = subprocess.run(["time", "--format=%M", *command], stdout=subprocess.DEVNULL,
                         stderr=subprocess.PIPE, check=True)
    return time.perf_counter() - start, int(run.stderr.split()[-1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="the path of ferz-engine")
    parser.add_argument("table", type=Path, help="games.tsv, with moves in UCI form")
    parser.add_argument("--peer", default="/usr/games/pgn-extract")
    parser.add_argument("--games", type=int, default=50_000, help="a multiple of ten")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.pgn"), Path(folder, "large.pgn")
        write_games(options.engine, options.table, options.games // 10, small)
        large.write_bytes(small.read_bytes() * 10)
        commands = ([options.engine, "pgn", str(small)], [options.engine, "pgn", str(large)],
                    [options.peer, "-s", str(large)])
        rounds = [[measure(command) for command in commands] for _ in range(options.rounds)]
    tenth, ours, peer = (min(runs) for runs in zip(*rounds))
    for name, (seconds, memory) in (("Ferz, a tenth", tenth), ("Ferz", ours), ("peer", peer)):
        print(f"{name:14}{seconds:7.3f} s{memory:8} KiB")
    speed, time_growth, memory_growth = peer[0] / ours[0], ours[0] / tenth[0], ours[1] / tenth[1]
    print(f"{speed:.1f} times as fast; ten times the games take {time_growth:.1f} times the time "
          f"and {memory_growth:.2f} times the memory")
    return 0 if speed >= 2 and time_growth <= 11 and memory_growth <= 1.05 else 1


if __name__ == "__main__":
    sys.exit(main())
