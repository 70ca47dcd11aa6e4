"""Perft and search speed beside Stockfish, the gain from a second thread, and memory."""

import re
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from engines import engine_arguments

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
MIDDLEGAME = "r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w - - 8 11"
ENDGAME = "8/5pk1/6p1/P6p/r6P/5KP1/5P2/R7 w - - 3 42"
POSITIONS = [START, MIDDLEGAME, ENDGAME]
PERFT_DEPTHS = [6, 5, 6]
HASH_MEGABYTES = 64
ROUNDS = 7


class Engine:
    def __init__(self, path: str, threads: int = 1) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([path], stdin=pipe, stdout=pipe, text=True, bufsize=1)
        self.ask(f"setoption name Threads value {threads}\n"
                 f"setoption name Hash value {HASH_MEGABYTES}\nisready", "readyok")

    def ask(self, lines: str, answer: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(lines, file=self.process.stdin)
        output = ""
        for line in self.process.stdout:
            output += line
            if line.startswith(answer):
                return output
        raise SystemExit(f"{self.process.args!r} ended without saying {answer}")

    def timed(self, fen: str, go: str, answer: str) -> tuple[int, float]:
        """The nodes of one search and its seconds, without the engine's start."""
        self.ask(f"ucinewgame\nposition fen {fen}\nisready", "readyok")
        start = time.perf_counter()
        output = self.ask(go, answer)
        seconds = time.perf_counter() - start
        return int(re.findall(r"(?:nodes|Nodes searched:) (\d+)", output)[-1]), seconds

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024


def rate(runs: list[tuple[int, float]]) -> float:
    return sum(nodes for nodes, _ in runs) / sum(seconds for _, seconds in runs) / 1e6


def perft_rate(engine: Engine) -> float:
    return rate([engine.timed(fen, f"go perft {depth}", "Nodes searched")
                 for fen, depth in zip(POSITIONS, PERFT_DEPTHS)])


def search_rate(engine: Engine) -> float:
    return rate([engine.timed(fen, "go movetime 1000", "bestmove") for fen in POSITIONS])


def rate_side_by_side(engines: list[Engine]) -> float:
    """Separate processes share nothing, so this is the most that the machine can give."""
    with ThreadPoolExecutor(len(engines)) as pool:
        return sum(pool.map(search_rate, engines))


def report(name: str, rates: tuple[float, ...], other: str, others: tuple[float, ...]) -> None:
    ratios = [ours / theirs for ours, theirs in zip(rates, others)]
    print(f"{name}: {statistics.median(rates):.2f} M nodes/s, {other} "
          f"{statistics.median(others):.2f}, ratio {statistics.median(ratios):.2f} "
          f"({min(ratios):.2f} to {max(ratios):.2f})", flush=True)


def main() -> None:
    parser = engine_arguments(__doc__)
    parser.add_argument("--long-think", type=int, default=60, help="seconds, for the memory")
    arguments = parser.parse_args()
    ours, peer = Engine(arguments.engine), Engine(arguments.stockfish)
    doubled = Engine(arguments.engine, threads=2)
    twin = Engine(arguments.engine)
    # A shared machine's speed drifts, so each ratio is taken within a round, and the median counts.
    rounds = [(perft_rate(ours), perft_rate(peer), search_rate(peer), search_rate(ours),
               search_rate(doubled), rate_side_by_side([ours, twin])) for _ in range(ROUNDS)]
    perft, peer_perft, peer_search, search, two_threads, two_processes = zip(*rounds)
    report("perft", perft, "Stockfish", peer_perft)
    report("search", search, "Stockfish", peer_search)
    report("two threads", two_threads, "one thread", search)
    report("two processes", two_processes, "one process", search)
    before = doubled.peak_megabytes() - HASH_MEGABYTES
    doubled.timed(MIDDLEGAME, f"go movetime {1000 * arguments.long_think}", "bestmove")
    print(f"memory beyond the hash: {before:.1f} MB, after a long think "
          f"{doubled.peak_megabytes() - HASH_MEGABYTES:.1f}, "
          f"Stockfish {peer.peak_megabytes() - HASH_MEGABYTES:.0f}")


if __name__ == "__main__":
    main()
