"""Plays random won endings of up to four men on a fast clock, against Stockfish with Syzygy tables.

Needs python-chess. Ferz is not given those tables.
"""

import random
import sys
import time
from pathlib import Path

import chess
import chess.engine
import chess.syzygy

from engines import engine_arguments

TRIES = 2000
# A win that is over sooner, or that turns into another ending, shows little.
LEAST_PLIES = 3


def random_ending(name: str, dice: random.Random) -> chess.Board:
    """The name is such as KRvKP."""
    white, black = name.split("v")
    while True:
        board = chess.Board(None)
        board.turn = dice.choice(chess.COLORS)
        for letter, square in zip(white + black.lower(), dice.sample(chess.SQUARES, len(name) - 1)):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        if board.is_valid() and any(board.legal_moves):
            return board


def won_positions(name: str, tables: chess.syzygy.Tablebase, wanted: int) -> list[chess.Board]:
    """For the side to move, whichever that is. A drawn ending may have none."""
    dice = random.Random(name)
    boards = (random_ending(name, dice) for _ in range(TRIES))
    won = (board for board in boards if tables.probe_dtz(board) >= LEAST_PLIES)
    return [board for _, board in zip(range(wanted), won)]


def is_won(board: chess.Board, ours: chess.engine.SimpleEngine,
           defender: chess.engine.SimpleEngine, clock: float, increment: float) -> bool:
    winner = board.turn
    while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
        if board.turn == winner:
            start = time.monotonic()
            move = ours.play(board, chess.engine.Limit(
                white_clock=clock, black_clock=clock, white_inc=increment, black_inc=increment))
            clock += increment - (time.monotonic() - start)
        else:
            move = defender.play(board, chess.engine.Limit(nodes=2000))
        board.push(move.move)
    return board.is_checkmate() and board.turn != winner and clock > 0


def main() -> int:
    parser = engine_arguments(__doc__)
    parser.add_argument("syzygy", type=Path, help="the folder of the tables")
    parser.add_argument("--positions", type=int, default=10, help="of each ending")
    parser.add_argument("--clock", type=float, default=4.0)
    parser.add_argument("--increment", type=float, default=0.04)
    arguments = parser.parse_args()
    start = chess.engine.SimpleEngine.popen_uci
    names = [path.stem for path in sorted(arguments.syzygy.glob("*.rtbz")) if len(path.stem) <= 5]
    played = won = 0
    with (start(arguments.engine) as ours, start(arguments.stockfish) as defender,
          chess.syzygy.open_tablebase(arguments.syzygy) as tables):
        defender.configure({"SyzygyPath": str(arguments.syzygy)})
        for name in names:
            for board in won_positions(name, tables, arguments.positions):
                played += 1
                if is_won(board, ours, defender, arguments.clock, arguments.increment):
                    won += 1
                else:
                    how = "on time" if board.is_checkmate() else f"ended in {board.fen()}"
                    print(f"not won, {how}: {board.root().fen()}", flush=True)
    print(f"won {won} of {played}")
    return 0 if played and won == played else 1


if __name__ == "__main__":
    sys.exit(main())
