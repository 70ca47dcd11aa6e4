"""Positions from the rated games that the model was not trained on."""

import argparse
import csv
import random
from dataclasses import dataclass
from pathlib import Path

import chess

OPENING_PLIES = 10
BAND_HALF_WIDTH = 100


@dataclass
class Sample:
    game: str
    board: chess.Board
    earlier_moves: list[str]
    played: str

    def uci_position(self) -> str:
        return "startpos moves " + " ".join(self.earlier_moves)


def split_of(game_id: str) -> str:
    """The same split as in rated_games.cpp."""
    remainder = int(game_id.rsplit("-", 1)[1]) % 20
    return "test" if remainder < 2 else "tuning" if remainder < 4 else "training"


def load_samples(games: Path, split: str, rating: int, count: int) -> list[Sample]:
    """Every move after the opening by players near `rating`, from games in a fixed random order."""
    with games.open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if split_of(row["id"]) == split]
    random.Random(rating).shuffle(rows)
    samples: list[Sample] = []
    for row in rows:
        in_band = [abs(int(row[side]) - rating) <= BAND_HALF_WIDTH
                   for side in ("white_elo", "black_elo")]
        if not any(in_band):
            continue
        board = chess.Board()
        moves = row["moves"].split()
        for ply, move in enumerate(moves):
            if ply >= OPENING_PLIES and in_band[ply % 2]:
                samples.append(Sample(row["id"], board.copy(stack=False), moves[:ply], move))
            board.push_uci(move)
        if len(samples) >= count:
            break
    return samples[:count]


def common_arguments(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("games", type=Path, help="the table of rated games")
    parser.add_argument("--ratings", type=int, nargs="+", default=[1100, 1500, 1900])
    parser.add_argument("--positions", type=int, default=5000, help="for each rating")
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    parser.add_argument("--cache", type=Path, default=Path("build/verdicts.jsonl"))
    return parser
