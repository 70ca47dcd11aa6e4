"""Has python-chess, as an independent UCI client, run timed games against GNU Chess."""

import sys
import time

import chess
import chess.engine

from engines import engine_arguments


def play(engines: list[chess.engine.SimpleEngine], base: float, increment: float) -> str:
    """The result, or who lost on time. python-chess raises on an illegal move or a crash."""
    board = chess.Board()
    clocks = [base, base]
    game = object()
    while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
        side = board.ply() % 2
        limit = chess.engine.Limit(white_clock=clocks[0], black_clock=clocks[1],
                                   white_inc=increment, black_inc=increment)
        start = time.perf_counter()
        board.push(engines[side].play(board, limit, game=game).move)
        clocks[side] -= time.perf_counter() - start
        if clocks[side] < 0:
            return f"{engines[side].id['name']} lost on time"
        clocks[side] += increment
    return str(board.result(claim_draw=True))


def main() -> int:
    parser = engine_arguments(__doc__)
    parser.add_argument("--gnuchess", default="/usr/games/gnuchess")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--time", type=float, nargs=2, default=[2, 0.04], help="base, increment")
    arguments = parser.parse_args()
    start = chess.engine.SimpleEngine.popen_uci
    results = []
    with start(arguments.engine) as ours, start([arguments.gnuchess, "--uci"]) as peer:
        peer.configure({"OwnBook": False})
        for number in range(arguments.games):
            results.append(play([peer, ours] if number % 2 else [ours, peer], *arguments.time))
            print(f"Ferz as {'Black' if number % 2 else 'White'}: {results[-1]}", flush=True)
    return 1 if any(result.startswith("Ferz") for result in results) else 0


if __name__ == "__main__":
    sys.exit(main())
