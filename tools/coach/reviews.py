"""Runs `ferz-engine review --json`, and keeps each build's answers."""

import hashlib
import json
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import chess
import chess.pgn
from reference import Game, children_cpu_seconds

Entry = dict[str, Any]


def pgn_of(game: Game) -> str:
    record = chess.pgn.Game()
    record.setup(game.fen)
    record.headers.update(WhiteElo=str(game.ratings[0]), BlackElo=str(game.ratings[1]),
                          Result=game.result)
    record.add_line(game.moves)
    return f"{record}\n\n"


def review_each(engine: str, games: list[Game], language: str = "en") -> list[Entry]:
    output = subprocess.check_output([engine, "review", "-", "--json", "--lang", language],
                                     input="".join(map(pgn_of, games)), text=True) if games else ""
    return [json.loads(line) for line in output.splitlines()]


def review_of(engine: str, game: Game, language: str = "en") -> Entry:
    start = children_cpu_seconds()
    review = review_each(engine, [game], language)[0]
    return {**review, "cpu_seconds": children_cpu_seconds() - start}


def cached_reviews(engine: str, games: list[Game], cache: Path, language: str) -> list[Entry]:
    folder = cache / hashlib.sha256(Path(engine).read_bytes()).hexdigest()[:12]
    folder.mkdir(parents=True, exist_ok=True)
    reviews = []
    for game in games:
        path = folder / f"{game.name}-{language}.json"
        if not path.exists():
            path.write_text(json.dumps(review_of(engine, game, language)))
        reviews.append(json.loads(path.read_text()))
    return reviews


@dataclass(frozen=True)
class Judged:
    """One move of a game, with the board before it and the review's entry on it."""

    game: Game
    board: chess.Board
    entry: Entry

    @property
    def move(self) -> chess.Move:
        return chess.Move.from_uci(self.entry["move"])

    @property
    def is_fault(self) -> bool:
        return self.entry["verdict"] not in ("best", "good")

    @property
    def is_mistake(self) -> bool:
        return self.entry["verdict"] in ("mistake", "blunder")

    @property
    def rating(self) -> int:
        return self.game.ratings[not self.board.turn]

    def __str__(self) -> str:
        return f"{self.game.name} [{self.board.fen()}] {self.board.variation_san([self.move])}"


def judged_moves(games: list[Game], reviews: list[Entry]) -> Iterator[Judged]:
    for game, review in zip(games, reviews, strict=True):
        for board, entry in zip(game.boards(), review["moves"]):
            yield Judged(game, board, entry)
