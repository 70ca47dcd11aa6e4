#!/usr/bin/env python3
"""Has Stockfish judge a random sample of the table of puzzles on standard input.

It agrees with a puzzle if each of the solver's moves is its own choice, and the only good one.
"""

import argparse
import csv
import random
import sys

import chess
import chess.engine

WINNING = chess.engine.Cp(150)
LOSING = chess.engine.Cp(-150)


def objection(engine: chess.engine.SimpleEngine, row: dict[str, str], depth: int) -> str:
    moves = [chess.Move.from_uci(move) for move in row["Moves"].split()]
    themes = row["Themes"].split()
    board = chess.Board(row["FEN"])
    for ply in range(1, len(moves), 2):
        board.push(moves[ply - 1])
        lines = engine.analyse(board, chess.engine.Limit(depth=depth), multipv=2)
        best, other = lines[0]["score"].relative, lines[-1]["score"].relative
        if "defence" in themes:
            is_alone = best > LOSING >= other
        elif "mate" in themes:
            # The puzzle names the number of moves, so a slower win is no rival.
            is_alone = best.mate() == (len(moves) - ply + 1) // 2 and other < best
        else:
            is_alone = best >= WINNING > other
        if lines[0]["pv"][0] != moves[ply] or not (is_alone or len(lines) == 1):
            return f"at {moves[ply]}, {lines[0]['pv'][0]} scores {best} and the next best {other}"
        board.push(moves[ply])
    return ""


def has_second_win(engine: chess.engine.SimpleEngine, row: dict[str, str], depth: int) -> bool:
    board = chess.Board(row["FEN"])
    for ply, move in enumerate(map(chess.Move.from_uci, row["Moves"].split())):
        others = [other for other in board.legal_moves if other != move]
        if ply % 2 == 1 and others and engine.analyse(
                board, chess.engine.Limit(depth=depth), root_moves=others
        )["score"].relative >= WINNING:
            return True
        board.push(move)
    return False


def sift(rows: list[dict[str, str]], stockfish: str, depth: int) -> None:
    print(",".join(rows[0]))
    with chess.engine.SimpleEngine.popen_uci(stockfish) as engine:
        for row in rows:
            is_exempt = not {"mate", "defence"}.isdisjoint(row["Themes"].split())
            if is_exempt or not has_second_win(engine, row, depth):
                print(",".join(row.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--depth", type=int, default=18)
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    parser.add_argument("--sift", action="store_true",
                        help="print the table, less the puzzles that have a second way to win")
    args = parser.parse_args()
    rows = list(csv.DictReader(sys.stdin))
    if args.sift:
        sift(rows, args.stockfish, args.depth)
        return
    sample = random.Random(args.seed).sample(rows, min(args.sample, len(rows)))
    agreed = 0
    with chess.engine.SimpleEngine.popen_uci(args.stockfish) as engine:
        for row in sample:
            if words := objection(engine, row, args.depth):
                print(f"{row['PuzzleId']}: {words}", flush=True)
            else:
                agreed += 1
    print(f"Stockfish agrees with {agreed} of {len(sample)}")


if __name__ == "__main__":
    main()
