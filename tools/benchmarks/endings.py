"""Plays random won endings against Stockfish's defence. Needs python-chess."""

import random
import sys

import chess
import chess.engine

from engines import engine_arguments

ENDINGS = ["Q", "R", "BB", "BN", "P"]


def random_position(pieces: str, dice: random.Random) -> chess.Board:
    """White to move, with bishops on both colours and nothing that the king can take at once."""
    while True:
        board = chess.Board(None)
        for letter, square in zip("kK" + pieces, dice.sample(chess.SQUARES, len(pieces) + 2)):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        in_reach = board.attacks_mask(board.king(chess.BLACK)) & board.occupied
        if board.is_valid() and not board.is_game_over() and not in_reach:
            return board


def won_position(pieces: str, dice: random.Random, judge: chess.engine.SimpleEngine) -> chess.Board:
    while True:
        board = random_position(pieces, dice)
        # Stockfish scores a drawn king and pawn ending as 0.
        score = judge.analyse(board, chess.engine.Limit(depth=10))["score"].white()
        if score > chess.engine.Cp(200):
            return board


def main() -> int:
    parser = engine_arguments(__doc__)
    parser.add_argument("--endings", nargs="+", choices=ENDINGS, default=ENDINGS)
    parser.add_argument("--positions", type=int, default=20, help="of each ending")
    parser.add_argument("--seconds", type=float, default=1.0, help="for each move")
    arguments = parser.parse_args()
    limit = chess.engine.Limit(time=arguments.seconds)
    start = chess.engine.SimpleEngine.popen_uci
    failures = 0
    with start(arguments.engine) as ours, start(arguments.stockfish) as defender:
        for pieces in arguments.endings:
            dice = random.Random(pieces)
            lengths = []
            for _ in range(arguments.positions):
                board = won_position(pieces, dice, defender)
                while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
                    board.push((ours if board.turn else defender).play(board, limit).move)
                if board.is_checkmate():
                    lengths.append(board.fullmove_number)
                else:
                    failures += 1
                    print(f"not won: {board.root().fen()}")
            print(f"K{pieces}K: won {len(lengths)} of {arguments.positions}, "
                  f"the longest in {max(lengths, default=0)} moves", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
