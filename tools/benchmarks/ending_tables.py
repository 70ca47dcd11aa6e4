"""The time and memory of making each table of endings, beside a review, and the cache's size.

Needs python-chess.
"""

import itertools
import os
import random
import subprocess
import tempfile
from pathlib import Path

from endings import random_ending
from engines import engine_arguments


def measure(command: list[str], typed: str, cache: str) -> tuple[float, float]:
    """The processor's seconds and the most memory in MB."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True,
                          env={**os.environ, "XDG_CACHE_HOME": cache}) as program:
        assert program.stdin
        program.stdin.write(typed)
        program.stdin.close()
        _, status, used = os.wait4(program.pid, 0)
    if status != 0:
        raise SystemExit(f"{command} failed")
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 1024


def make_table(engine: str, name: str, cache: str) -> tuple[float, float]:
    fen = random_ending(name, random.Random(1)).fen()
    return measure([engine], f"position fen {fen}\ngo depth 1\n", cache)


def main() -> None:
    parser = engine_arguments(__doc__)
    parser.add_argument("game", help="a PGN file with one game of 40 moves")
    arguments = parser.parse_args()
    # Each comes after those that it is made from.
    pairs = sorted(itertools.combinations_with_replacement("QRBNP", 2), key=lambda x: x.count("P"))
    names = [name for a, b in pairs for name in (f"K{a}{b}vK", f"K{a}vK{b}")]
    with tempfile.TemporaryDirectory() as cache:
        costs = {name: make_table(arguments.engine, name, cache) for name in names}
        files = list(Path(cache).glob("ferz/endings/*"))
        print(f"{len(files)} tables, {sum(path.stat().st_size for path in files) / 2 ** 20:.0f} MB")
        review, _ = measure([arguments.engine, "review", arguments.game], "", cache)
    with tempfile.TemporaryDirectory() as cache:
        from_nothing = make_table(arguments.engine, "KPvKP", cache)
    slowest = max(names, key=lambda name: costs[name][0])
    print(f"The review: {review:.2f} s")
    for title, (seconds, memory) in ((f"The slowest, {slowest}", costs[slowest]),
                                     ("KPvKP with all that it needs", from_nothing)):
        print(f"{title}: {seconds:.2f} s, {seconds / review:.2f} of the review, {memory:.0f} MB")


if __name__ == "__main__":
    main()
