#!/usr/bin/env python3
"""Turns the tables of lichess-org/chess-openings into assets/openings/names.tsv.

Each line of the result holds a position, its ECO code and its name. The lines are sorted, so
the game finds a name by bisecting the text and has nothing to parse or index when it starts.
"""

import argparse
import csv
from pathlib import Path

import chess


def position_after(movetext: str) -> str:
    """The first three fields of the FEN: pieces, side to move and castling rights."""
    board = chess.Board()
    for word in movetext.split():
        if not word.endswith("."):
            board.push_san(word)
    return " ".join(board.fen().split()[:3])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+", type=Path, help="a.tsv to e.tsv")
    names: dict[str, str] = {}
    for path in parser.parse_args().tables:
        with path.open(encoding="utf-8", newline="") as table:
            for row in csv.DictReader(table, delimiter="\t"):
                names.setdefault(position_after(row["pgn"]), f"{row['eco']}\t{row['name']}")
    for position, name in sorted(names.items()):
        print(f"{position}\t{name}")


if __name__ == "__main__":
    main()
