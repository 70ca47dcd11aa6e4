#!/usr/bin/env python3
"""Times and tries the library through build/library_benchmark.

import: 10,000 games beside `ferz-engine pgn`, and a tenth of them. Fails above twice its time.
large:  opening and deleting one game of 100,000 in one file.
review: "Review all" beside Stockfish at depth 15 on every position. Fails above a fifth.
kill:   SIGKILL at random moments of imports and reviews. Fails if a game is lost, cut or doubled.
"""

import argparse
import csv
import itertools
import random
import resource
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Callable


class Bench:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options = options
        self.folder = folder
        self.library = options.build / "library_benchmark"
        self.engine = options.build / "ferz-engine"
        self.clock: Callable[[], float] = processor_time if options.cpu else time.perf_counter

    def rows(self, count: int) -> list[dict[str, str]]:
        with self.options.table.open(encoding="utf-8") as lines:
            return list(itertools.islice(itertools.cycle(csv.DictReader(lines, delimiter="\t")),
                                         count))

    def write_games(self, count: int) -> Path:
        text = "".join(f'[White "Player"]\n[Black "Opponent {number}"]\n'
                       f'[WhiteElo "{row["white_elo"]}"]\n[BlackElo "{row["black_elo"]}"]\n\n'
                       f'{row["moves"]} {row["result"]}\n\n'
                       for number, row in enumerate(self.rows(count)))
        path = self.folder / f"{count}.pgn"
        with path.open("wb") as output:
            subprocess.run([self.engine, "pgn", "-"], input=text.encode(), stdout=output,
                           check=True)
        return path

    def new_data_folder(self) -> str:
        return tempfile.mkdtemp(dir=self.folder)

    def seconds(self, *command: Any) -> float:
        start = self.clock()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        return self.clock() - start

    def counts(self, data: str) -> list[int]:
        printed = subprocess.check_output([self.library, "count", data])
        return [int(word) for word in printed.split()]


def processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_import(bench: Bench) -> bool:
    count = bench.options.games or 10_000
    small, large = bench.write_games(count // 10), bench.write_games(count)
    rounds = [(bench.seconds(bench.library, "import", bench.new_data_folder(), small),
               bench.seconds(bench.library, "import", bench.new_data_folder(), large),
               bench.seconds(bench.engine, "pgn", large)) for _ in range(3)]
    tenth, ours, peer = (float(min(runs)) for runs in zip(*rounds))
    print(f"{count} games imported in {ours:.2f} s, {ours / peer:.2f} times `ferz-engine pgn`; "
          f"ten times the games take {ours / tenth:.1f} times the time")
    return ours <= 2 * peer and ours <= 11 * tenth


def time_large_file(bench: Bench) -> bool:
    games = Path(bench.new_data_folder(), "games")
    games.mkdir()
    bench.write_games(bench.options.games or 100_000).rename(games / "large.pgn")
    return subprocess.run([bench.library, "handle", games.parent], check=False).returncode == 0


def ask_peer(peer: Path, games: list[dict[str, str]]) -> None:
    with subprocess.Popen([peer], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as uci:
        assert uci.stdin and uci.stdout
        for game in games:
            moves = game["moves"].split()
            print("ucinewgame", file=uci.stdin)
            for plies in range(len(moves), -1, -1):
                print(f"position startpos moves {' '.join(moves[:plies])}\ngo depth 15",
                      file=uci.stdin, flush=True)
                next(line for line in uci.stdout if line.startswith("bestmove"))


def time_review(bench: Bench) -> bool:
    count = bench.options.games or 200
    data = bench.new_data_folder()
    bench.seconds(bench.library, "import", data, bench.write_games(count))
    ours = bench.seconds(bench.library, "review", data)
    start = bench.clock()
    ask_peer(bench.options.peer, bench.rows(count))
    peer = bench.clock() - start
    print(f"{count} games reviewed in {ours:.1f} s, {ours / peer:.2f} of the peer's {peer:.1f} s")
    return ours <= peer / 5


def try_kills(bench: Bench) -> bool:
    def kill(longest: float, *command: Any) -> None:
        with subprocess.Popen([bench.library, *command], stdout=subprocess.DEVNULL) as process:
            time.sleep(random.uniform(0, longest))
            process.kill()
        if process.returncode not in (0, -signal.SIGKILL):
            raise SystemExit(f"{command[0]} ended by itself with status {process.returncode}")

    def whole(count: int) -> list[int]:
        return [count, sum(len(row["moves"].split()) for row in bench.rows(count)), 0]

    sound = 0
    many, few, reviewed = bench.write_games(4000), bench.write_games(30), bench.new_data_folder()
    start = time.perf_counter()
    bench.seconds(bench.library, "import", bench.new_data_folder(), many)
    import_time = time.perf_counter() - start
    bench.seconds(bench.library, "import", reviewed, few)
    for _ in range(bench.options.kills):
        data = bench.new_data_folder()
        kill(import_time, "import", data, many)
        left = bench.counts(data)
        bench.seconds(bench.library, "import", data, many)
        sound += left == whole(left[0]) and bench.counts(data) == whole(4000)
        kill(2, "review", reviewed)
        sound += bench.counts(reviewed) == whole(30)
    print(f"{sound} of {2 * bench.options.kills} kills left every game whole, and once")
    return bool(sound == 2 * bench.options.kills)


def main() -> int:
    trials = {"import": time_import, "large": time_large_file, "review": time_review,
              "kill": try_kills}
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("trial", choices=trials)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("table", type=Path, help="games.tsv, with moves in UCI form")
    parser.add_argument("--games", type=int)
    parser.add_argument("--kills", type=int, default=10, help="of each kind")
    parser.add_argument("--peer", type=Path, default="/usr/games/stockfish")
    parser.add_argument("--cpu", action="store_true", help="processor time, for a busy machine")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        return 0 if trials[options.trial](Bench(options, Path(folder))) else 1


if __name__ == "__main__":
    sys.exit(main())
