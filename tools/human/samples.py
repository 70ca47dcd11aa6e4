"""Positions from the rated games that the networks were not trained on."""

import argparse
import csv
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import chess

OPENING_PLIES = 10
BAND_HALF_WIDTH = 100
# Positions of one game are much alike, so a few from each of many games tell more.
SHARE_OF_A_GAME = 1 / 3
LONGEST_BLITZ_SECONDS = 480
# The same as in rated_games.cpp.
SECONDS_BY_SPEED = {"blitz": 300, "rapid": 600, "classical": 1800, "correspondence": 86_400}

Row = dict[str, str]


@dataclass
class Sample:
    row: Row
    ply: int
    board: chess.Board
    earlier_moves: list[str]
    played: str

    def source(self) -> str:
        return self.row["id"].rsplit("-", 1)[0]

    def rating(self) -> int:
        return rating_in(self.row, self.ply)

    def time_control(self) -> tuple[int, int]:
        """The seconds at the start, which are 0 where the table does not say, and the increment."""
        base, plus, increment = (self.row.get("time_control") or "").partition("+")
        return (int(base), int(increment)) if plus else (SECONDS_BY_SPEED.get(base, 0), 0)

    def uci_position(self) -> str:
        return "startpos moves " + " ".join(self.earlier_moves)


def rating_in(row: Row, ply: int) -> int:
    return int(row["black_elo" if ply % 2 else "white_elo"])


def split_of(game_id: str) -> str:
    """The same split as in rated_games.cpp."""
    remainder = int(game_id.rsplit("-", 1)[1]) % 20
    return "test" if remainder < 2 else "tuning" if remainder < 4 else "training"


def load_games(table: Path, split: str, source: str | None = None) -> list[Row]:
    """In a fixed random order."""
    with table.open(encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t")
                if split_of(row["id"]) == split and source in (None, row["id"].rsplit("-", 1)[0])]
    random.Random(1).shuffle(rows)
    return rows


def samples_of(games: list[Row], wanted: Callable[[Row, int], bool]) -> Iterator[Sample]:
    for row in games:
        moves = row["moves"].split()
        dice = random.Random(row["id"])
        plies = [ply for ply in range(len(moves))
                 if dice.random() < SHARE_OF_A_GAME and wanted(row, ply)]
        board = chess.Board()
        for ply in plies:
            for move in moves[board.ply():ply]:
                board.push(chess.Move.from_uci(move))
            yield Sample(row, ply, board.copy(stack=False), moves[:ply], moves[ply])


def samples_near(games: list[Row], rating: int) -> Iterator[Sample]:
    """Moves after the opening by players near `rating`."""
    def is_near(row: Row, ply: int) -> bool:
        return abs(rating_in(row, ply) - rating) <= BAND_HALF_WIDTH

    return samples_of([row for row in games if is_near(row, 0) or is_near(row, 1)],
                      lambda row, ply: ply >= OPENING_PLIES and is_near(row, ply))


def increment_in(row: Row) -> int:
    return int(row["time_control"].split("+")[1])


def is_timed_blitz(row: Row) -> bool:
    return bool(row.get("clocks")) and (
        int(row["time_control"].split("+")[0]) + 40 * increment_in(row) < LONGEST_BLITZ_SECONDS)


def common_arguments(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("games", type=Path, help="the table of rated games")
    parser.add_argument("--source", help="only games whose id begins with this word")
    parser.add_argument("--ratings", type=int, nargs="+", default=[900, 1100, 1500, 1900])
    parser.add_argument("--positions", type=int, default=10000, help="for each rating")
    parser.add_argument("--judged", type=int, default=3000, help="of them, those for Stockfish")
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    parser.add_argument("--cache", type=Path, default=Path("build/verdicts.jsonl"))
    return parser
