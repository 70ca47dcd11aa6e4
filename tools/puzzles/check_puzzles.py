#!/usr/bin/env python3
"""Prints the puzzles on standard input whose solution Stockfish, too, finds to be the only one."""

import argparse
import sys

import chess
import chess.engine

WINNING = chess.engine.Cp(200)
NOT_WINNING = chess.engine.Cp(130)


def is_sound(engine: chess.engine.SimpleEngine, row: str, depth: int) -> bool:
    _, theme, fen, line = row.split("\t")
    moves = [chess.Move.from_uci(move) for move in line.split()]
    board = chess.Board(fen)
    is_mate = theme in ("mate", "back-rank-mate")
    for ply in range(1, len(moves), 2):
        board.push(moves[ply - 1])
        first, second = engine.analyse(board, chess.engine.Limit(depth=depth), multipv=2)
        best, other = first["score"].relative, second["score"].relative
        # Once a mate is under way, slower ones are no rivals: the puzzle names the number of moves.
        is_alone = other < best if is_mate and ply > 1 else other <= NOT_WINNING
        expected_mate = (len(moves) - ply + 1) // 2 if is_mate else None
        if first["pv"][0] != moves[ply] or best < WINNING or not is_alone:
            return False
        if best.mate() != expected_mate:
            return False
        board.push(moves[ply])
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--depth", type=int, default=14)
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    args = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci(args.stockfish) as engine:
        for row in sys.stdin:
            if is_sound(engine, row, args.depth):
                print(row, end="", flush=True)


if __name__ == "__main__":
    main()
