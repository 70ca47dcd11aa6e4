"""Checks `ferz-engine gaps` against the ways in which held-out human games leave ten repertoires.

Usage: repertoire_gaps.py ENGINE GAMES. GAMES is the table of docs/making/opponent.md.
"""

import csv
import io
import json
import subprocess
import sys
from collections import Counter, defaultdict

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


def exits_from(board: chess.Board, games: list[list[str]], side: chess.Color,
               moves: dict[str, list[chess.Move]]) -> dict[str, float]:
    """By position, the share of the games from here that leave, for a player who keeps to it."""
    ply = len(board.move_stack)
    prepared = moves.get(board.epd(), [])
    played = Counter(game[ply] for game in games if len(game) > ply)
    if board.turn == side:
        shares = {move.uci(): 1 / len(prepared) for move in prepared}
    elif prepared or ply < FEWEST_PLIES_OF_A_LINE:
        shares = {move: count / played.total() for move, count in played.items()}
    else:
        return {}
    exits: dict[str, float] = defaultdict(float)
    for move, share in shares.items():
        board.push_uci(move)
        if board.turn == side and not moves.get(board.epd()):
            exits[board.epd()] += share
        else:
            rest = [game for game in games if game[ply:ply + 1] == [move]]
            for position, later in exits_from(board, rest, side, moves).items():
                exits[position] += share * later
        board.pop()
    return exits


def position_after(moves: list[str]) -> str:
    board = chess.Board()
    for move in moves:
        board.push_uci(move)
    return str(board.epd())


def main() -> int:
    engine, table = sys.argv[1:]
    with open(table, encoding="utf-8") as file:
        games = [row["moves"].split()[:12] for row in csv.DictReader(file, delimiter="\t")
                 if int(row["id"].rsplit("-", 1)[1]) % 20 < 2
                 and abs(int(row["white_elo"]) - RATING) <= BAND_HALF_WIDTH]
    fewest = 4
    for side, text in REPERTOIRES:
        moves = prepared_moves(text)
        exits = exits_from(chess.Board(), games, side == "white", moves)
        command = [engine, "gaps", "-", "--side", side, "--elo", str(RATING), "--json"]
        answer = subprocess.run(command,
                                input=text, capture_output=True, text=True, check=True).stdout
        first = {position_after(gap["moves"]) for gap in json.loads(answer)["gaps"][:8]}
        found = len(first.intersection(sorted(exits, key=exits.__getitem__)[-4:]))
        fewest = min(fewest, found)
        print(f"{found} of 4  {side}: {text}")
    print(f"{len(games)} games")
    return 0 if fewest >= 3 else 1


if __name__ == "__main__":
    sys.exit(main())
