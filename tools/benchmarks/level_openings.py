#!/usr/bin/env python3
"""Prints level openings of eight plies, one FEN a line, for ferz-match. Needs python-chess.

Each move is drawn from Stockfish's best four.
"""

import random

import chess
import chess.engine

from engines import engine_arguments

PLIES, CHOICES = 8, 4
LEVEL = 30


def opening(engine: chess.engine.SimpleEngine, dice: random.Random) -> chess.Board:
    board = chess.Board()
    for _ in range(PLIES):
        lines = engine.analyse(board, chess.engine.Limit(depth=8), multipv=CHOICES)
        board.push(dice.choice(lines)["pv"][0])
    return board


def is_level(engine: chess.engine.SimpleEngine, board: chess.Board) -> bool:
    score = engine.analyse(board, chess.engine.Limit(depth=12))["score"]
    return abs(int(score.white().score(mate_score=30_000))) <= LEVEL


def main() -> None:
    parser = engine_arguments(__doc__)
    parser.add_argument("--count", type=int, default=200)
    arguments = parser.parse_args()
    dice = random.Random(1)
    seen: set[str] = set()
    with chess.engine.SimpleEngine.popen_uci(arguments.stockfish) as engine:
        while len(seen) < arguments.count:
            board = opening(engine, dice)
            if board.fen() not in seen and is_level(engine, board):
                seen.add(board.fen())
                print(board.fen())


if __name__ == "__main__":
    main()
