#!/usr/bin/env python3
"""Reviews people's games of every rating, as the input of ferz-norms.

TABLE is tab-separated, plain or .xz, with id, white_elo, black_elo, time_control, result, moves
and clocks. FOLDER gets reviewed.pgn, and timed.pgn with every game that has clocks. A second run
goes on where the first one stopped.
"""

import argparse
import csv
import itertools
import lzma
import random
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

import chess

Row = dict[str, str]
BANDS = range(800, 2400, 200)
WIDEST_GAP = 200
# Ratings of 2013 are on another scale.
OLD_SOURCES = ("db13",)
# Each of these games was picked for holding a blunder.
PICKED_SOURCES = ("puzg",)


def rows_of(table: Path) -> list[Row]:
    with lzma.open(table, "rt") if table.suffix == ".xz" else table.open() as lines:
        return [row for row in csv.DictReader(lines, delimiter="\t")
                if not row["id"].startswith(OLD_SOURCES + PICKED_SOURCES)
                and abs(int(row["white_elo"]) - int(row["black_elo"])) <= WIDEST_GAP]


def seems_lost_on_time(row: Row) -> bool:
    """The table does not say how a game ended. This takes it for a loss on time if the loser was
    to move, was not mated, and had under a tenth of the time left."""
    clocks = [int(seconds) for seconds in row["clocks"].split()]
    if not clocks or row["result"] != ("1-0" if len(clocks) % 2 else "0-1"):
        return False
    if clocks[-2] * 10 >= int(row["time_control"].split("+")[0]):
        return False
    board = chess.Board()
    for move in row["moves"].split():
        board.push(chess.Move.from_uci(move))
    return not board.is_checkmate()


def pgn_of(row: Row, with_moves: bool = True) -> str:
    tags = {"Event": row["id"], "Result": row["result"], "WhiteElo": row["white_elo"],
            "BlackElo": row["black_elo"], "TimeControl": row["time_control"],
            "Termination": "time forfeit" if seems_lost_on_time(row) else "normal"}
    clocks = [f" {{[%clk {s // 3600}:{s // 60 % 60:02}:{s % 60:02}]}}"
              for s in map(int, row["clocks"].split())]
    moves = itertools.zip_longest(row["moves"].split(), clocks, fillvalue="")
    text = " ".join(move + clock for move, clock in moves) if with_moves else ""
    head = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f"{head}\n{text} {row['result']}\n\n"


def in_turn(rows: list[Row]) -> Iterator[Row]:
    """From each band of ratings, with clocks and without, so any beginning is a fair sample."""
    piles: dict[tuple[int, bool], list[Row]] = {}
    for row in random.Random(1).sample(rows, len(rows)):
        band = (int(row["white_elo"]) + int(row["black_elo"])) // 400 * 200
        if band in BANDS:
            piles.setdefault((band, bool(row["clocks"])), []).append(row)
    for round_of_games in itertools.zip_longest(*piles.values()):
        yield from filter(None, round_of_games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="ferz-engine")
    parser.add_argument("table", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=300, help="how many to have reviewed in all")
    arguments = parser.parse_args()
    rows = rows_of(arguments.table)
    arguments.folder.mkdir(exist_ok=True)
    (arguments.folder / "timed.pgn").write_text(
        "".join(pgn_of(row, with_moves=False) for row in rows if row["clocks"]))
    with (arguments.folder / "reviewed.pgn").open("a+b", buffering=0) as reviewed:
        reviewed.seek(0)
        done = set(re.findall(r'^\[Event "(.*)"\]', reviewed.read().decode(), re.MULTILINE))
        for row in itertools.islice(in_turn(rows), arguments.games):
            if row["id"] not in done:
                reviewed.write(subprocess.check_output([arguments.engine, "review", "-"],
                                                       input=pgn_of(row).encode()))


if __name__ == "__main__":
    main()
