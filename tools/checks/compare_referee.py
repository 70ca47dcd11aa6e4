#!/usr/bin/env python3
"""Compares `ferz-engine referee` with python-chess at every ply of seeded random games.

The legal moves, the FEN, the status and the claims must be equal. Games go on past a draw, and
some shuffle their pieces on purpose, so that the repetition and move-count rules all come up.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator

import chess

MOST_PLIES = 400
PLIES_PAST_A_DRAW = 4


def status_of(board: chess.Board) -> str:
    outcomes = (
        ("checkmate", board.is_checkmate),
        ("stalemate", board.is_stalemate),
        ("insufficient-material", board.is_insufficient_material),
        ("seventy-five-moves", board.is_seventyfive_moves),
        ("fivefold-repetition", board.is_fivefold_repetition),
    )
    return next((name for name, applies in outcomes if applies()), "ongoing")


def claims_in(board: chess.Board) -> list[str]:
    claims = {"threefold-repetition": board.is_repetition(3), "fifty-moves": board.is_fifty_moves()}
    return [name for name, applies in claims.items() if applies]


def fen_of(board: chess.Board) -> str:
    return str(board.fen(shredder=board.chess960))


def choose_move(board: chess.Board, legal: list[chess.Move], shuffles: bool,
                dice: random.Random) -> chess.Move:
    rare = [move for move in legal if board.is_castling(move) or board.is_en_passant(move)]
    if rare and dice.random() < 0.5:
        return dice.choice(rare)
    if shuffles and len(board.move_stack) >= 2 and dice.random() < 0.8:
        last = board.move_stack[-2]
        back = chess.Move(last.to_square, last.from_square)
        if back in legal:
            return back
    return dice.choice(legal)


def random_game(seed: int, chess960: bool) -> Iterator[tuple[str, dict[str, object]]]:
    """For each ply, the line to send and the answer to expect."""
    dice = random.Random(seed)
    board = chess.Board.from_chess960_pos(dice.randrange(960)) if chess960 else chess.Board()
    line = (fen_of(board) if chess960 else "startpos") + " moves"
    shuffles = dice.random() < 0.2
    drawn_plies = 0
    for _ in range(MOST_PLIES):
        legal = list(board.legal_moves)
        status = status_of(board)
        yield line, {"fen": fen_of(board), "legal": sorted(board.uci(move) for move in legal),
                     "status": status, "claims": claims_in(board)}
        drawn_plies += status != "ongoing"
        if not legal or drawn_plies > PLIES_PAST_A_DRAW:
            return
        move = choose_move(board, legal, shuffles, dice)
        line += " " + board.uci(move)
        board.push(move)


def compare_game(engine: str, seed: int, chess960: bool, tally: Counter[str]) -> bool:
    plies = list(random_game(seed, chess960))
    run = subprocess.run([engine, "referee"], input="".join(line + "\n" for line, _ in plies),
                         capture_output=True, encoding="utf-8", check=True)
    for (line, expected), text in zip(plies, run.stdout.splitlines(), strict=True):
        answer = json.loads(text)
        if answer != expected:
            print(f"seed {seed}: {line}\nexpected {expected}\ngot      {answer}", file=sys.stderr)
            return False
        tally.update(["positions", answer["status"], *answer["claims"]])
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="the path of ferz-engine")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--chess960", action="store_true")
    options = parser.parse_args()
    tally: Counter[str] = Counter()
    seeds = range(options.first_seed, options.first_seed + options.games)
    differing = sum(not compare_game(options.engine, seed, options.chess960, tally)
                    for seed in seeds)
    print(json.dumps({"games": options.games, "differing": differing, **tally}))
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
