#!/usr/bin/env python3
"""Compares verdicts of won or drawn on endings from human games with a deep search by Stockfish.

Needs python-chess. GAMES has a column `moves` of UCI moves, as in DATA/human/games.tsv.
"""

import csv
import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.engine

from engines import engine_arguments

# A review studies a position with this many nodes, and 150 centipawns read as clearly better.
REVIEW_NODES = 22_000
CLEARLY_BETTER = 150
# Stockfish 15.1 wins half of its games at 100. Between these two it is not sure either.
PEER_DRAWN, PEER_WON = 70, 200


def endings(games: Path, most_pieces: int) -> Iterator[str]:
    """One position a game, with no bare king."""
    dice = random.Random(1)
    with games.open(encoding="utf-8") as file:
        rows = [row["moves"].split() for row in csv.DictReader(file, delimiter="\t")]
    dice.shuffle(rows)
    for moves in (moves for moves in rows if len(moves) > 90):
        board, found = chess.Board(), []
        for move in moves[:-1]:
            board.push(chess.Move.from_uci(move))
            armies = [chess.popcount(side) for side in board.occupied_co]
            if sum(armies) <= most_pieces and min(armies) > 1:
                found.append(board.fen())
        if found:
            yield dice.choice(found)


def white_score(engine: chess.engine.SimpleEngine, fen: str, nodes: int) -> int:
    info = engine.analyse(chess.Board(fen), chess.engine.Limit(nodes=nodes), game=fen)
    return int(info["score"].white().score(mate_score=30_000))


def outcome(ours: int, peers: int) -> str:
    if abs(peers) >= PEER_WON:
        return "right" if ours * (1 if peers > 0 else -1) >= CLEARLY_BETTER else "win missed"
    return "right" if abs(ours) < CLEARLY_BETTER else "draw called a win"


def main() -> None:
    parser = engine_arguments(__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--pieces", type=int, default=7, help="at most, with kings and pawns")
    parser.add_argument("--peer-nodes", type=int, default=1_000_000)
    parser.add_argument("--cache", type=Path, help="keeps the positions and Stockfish's scores")
    arguments = parser.parse_args()
    start = chess.engine.SimpleEngine.popen_uci

    if arguments.cache and arguments.cache.exists():
        peers = json.loads(arguments.cache.read_text())
    else:
        fens = zip(range(arguments.positions), endings(arguments.games, arguments.pieces))
        with start(arguments.stockfish) as peer:
            peers = {fen: white_score(peer, fen, arguments.peer_nodes) for _, fen in fens}
        if arguments.cache:
            arguments.cache.write_text(json.dumps(peers))

    sure = {fen: score for fen, score in peers.items() if not PEER_DRAWN < abs(score) < PEER_WON}
    counts: Counter[str] = Counter()
    with start(arguments.engine) as engine:
        for fen, score in sure.items():
            ours = white_score(engine, fen, REVIEW_NODES)
            counts[outcome(ours, score)] += 1
            if outcome(ours, score) != "right":
                print(f"{outcome(ours, score):18} Ferz {ours:6} Stockfish {score:6}  {fen}")
    print(f"Stockfish is sure of {len(sure)} of {len(peers)}: {dict(counts)}")


if __name__ == "__main__":
    main()
