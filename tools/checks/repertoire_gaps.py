"""Checks `ferz-engine gaps` against the ways in which held-out human games leave ten repertoires.

Usage: repertoire_gaps.py ENGINE GAMES. GAMES is the table of docs/making/opponent.md.
"""

import csv
import io
import json
import subprocess
import sys
from collections import Counter

import chess
import chess.pgn

RATING = 1500
BAND_HALF_WIDTH = 200
# A first move alone is no line, as in the engine.
FEWEST_PLIES_OF_A_LINE = 3
REPERTOIRES = [
    ("white", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3"),
    ("white", "1. e4 e5 (1... c5 2. c3 d5 3. exd5) (1... e6 2. d4 d5 3. e5) 2. Nf3 Nc6 3. d4"),
    ("white", "1. d4 d5 (1... Nf6 2. c4 e6 3. Nc3) 2. c4 e6 3. Nc3"),
    ("white", "1. d4 d5 (1... Nf6 2. Bf4) (1... e6 2. Bf4) 2. Bf4 Nf6 3. e3"),
    ("white", "1. e4 e5 (1... c5 2. Nf3 d6 3. d4) (1... d5 2. exd5 Qxd5 3. Nc3) 2. f4 exf4 3. Nf3"),
    ("black", "1. e4 e5 2. Nf3 Nc6 3. Bc4 (3. Bb5 a6) Bc5"),
    ("black", "1. e4 (1. d4 d5 2. c4 c6) c6 2. d4 d5 3. e5 Bf5"),
    ("black", "1. e4 c5 2. Nf3 d6 3. d4 cxd4"),
    ("black", "1. e4 (1. d4 Nf6 2. c4 g6) e6 2. d4 d5 3. Nc3 Bb4"),
    ("black", "1. e4 (1. d4 d5 2. c4 e6) d5 2. exd5 Qxd5 3. Nc3 Qa5"),
]


def prepared_moves(text: str) -> dict[str, list[chess.Move]]:
    game = chess.pgn.read_game(io.StringIO(text))
    assert game is not None
    moves: dict[str, list[chess.Move]] = {}
    waiting: list[chess.pgn.GameNode] = [game]
    while waiting:
        node = waiting.pop()
        moves.setdefault(node.board().epd(), []).extend(child.move for child in node.variations)
        waiting.extend(node.variations)
    return moves


def exit_of(game: list[str], side: chess.Color, moves: dict[str, list[chess.Move]]) -> str | None:
    """The position after the reply that left the repertoire, where the player had kept to it."""
    board = chess.Board()
    for ply, text in enumerate(game):
        prepared = moves.get(board.epd(), [])
        is_own = board.turn == side
        move = board.push_uci(text)
        if is_own and move not in prepared:
            return None
        if not is_own and not prepared and ply >= FEWEST_PLIES_OF_A_LINE:
            return None
        if not is_own and not moves.get(board.epd()):
            return board.epd()
    return None


def position_after(moves: list[str]) -> str:
    board = chess.Board()
    for move in moves:
        board.push_uci(move)
    return board.epd()


def main() -> int:
    engine, table = sys.argv[1:]
    with open(table, encoding="utf-8") as file:
        games = [row["moves"].split()[:12] for row in csv.DictReader(file, delimiter="\t")
                 if int(row["id"].rsplit("-", 1)[1]) % 20 < 2
                 and abs(int(row["white_elo"]) - RATING) <= BAND_HALF_WIDTH]
    fewest = 4
    for side, text in REPERTOIRES:
        moves = prepared_moves(text)
        exits = Counter(filter(None, (exit_of(game, side == "white", moves) for game in games)))
        command = [engine, "gaps", "-", "--side", side, "--elo", str(RATING), "--json"]
        answer = subprocess.run(command,
                                input=text, capture_output=True, text=True, check=True).stdout
        first = {position_after(gap["moves"]) for gap in json.loads(answer)["gaps"][:8]}
        found = sum(position in first for position, _ in exits.most_common(4))
        fewest = min(fewest, found)
        print(f"{found} of 4  {side}: {text}")
    print(f"{len(games)} games")
    return 0 if fewest >= 3 else 1


if __name__ == "__main__":
    sys.exit(main())
