"""Samples of human games, and what Stockfish thinks of their positions."""

import csv
import json
import random
import resource
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.engine

MATE = 100_000
BEGINNER_RATING = 1200
# Each set has a part of the shuffled games to itself, so no game is in two.
SETS = {"test": 0, "tuning": 1}


@dataclass(frozen=True)
class Game:
    name: str
    ratings: tuple[int, int]
    moves: list[chess.Move]
    fen: str = chess.STARTING_FEN
    result: str = "*"

    def boards(self) -> list[chess.Board]:
        """The position before the first move and after each."""
        boards = [chess.Board(self.fen)]
        for move in self.moves:
            boards.append(boards[-1].copy())
            boards[-1].push(move)
        return boards


def choose_games(table: Path, set_name: str, count: int) -> list[Game]:
    """Games at random. Every second one is between players rated under 1200."""
    with table.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    random.Random(13).shuffle(rows)
    groups: tuple[list[dict[str, str]], ...] = ([], [])
    for row in rows[SETS[set_name]::len(SETS)]:
        groups[max(int(row["white_elo"]), int(row["black_elo"])) >= BEGINNER_RATING].append(row)
    return [
        Game(row["id"], (int(row["white_elo"]), int(row["black_elo"])),
             [chess.Move.from_uci(move) for move in row["moves"].split()], result=row["result"])
        for row in [row for pair in zip(*groups) for row in pair][:count]
    ]


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@dataclass(frozen=True)
class Opinion:
    """For the side to move."""

    score: int
    line: list[chess.Move]


class Stockfish:
    """Keeps its answers in a file, so a measurement goes on where it stopped."""

    def __init__(self, program: str, depth: int, cache: Path | None) -> None:
        self.engine = chess.engine.SimpleEngine.popen_uci(program, timeout=None)
        self.depth = depth
        self.path = cache / f"stockfish-depth-{depth}.jsonl" if cache else None
        lines = self.path.read_text().splitlines() if self.path and self.path.exists() else []
        self.known = {entry["fen"]: entry for entry in map(json.loads, lines)}

    def opinion(self, board: chess.Board) -> Opinion:
        if board.fen() not in self.known:
            info = self.engine.analyse(board, chess.engine.Limit(depth=self.depth))
            self.remember({"fen": board.fen(),
                           "score": info["score"].relative.score(mate_score=MATE),
                           "line": [move.uci() for move in info.get("pv", [])]})
        entry = self.known[board.fen()]
        return Opinion(entry["score"], [chess.Move.from_uci(move) for move in entry["line"]])

    def score_of(self, board: chess.Board, move: chess.Move) -> int:
        after = board.copy()
        after.push(move)
        return -self.opinion(after).score

    def is_mated_within(self, board: chess.Board, moves: int) -> bool:
        """A search to the usual depth may miss a mate, so a longer one has the last word."""
        if self.opinion(board).score <= moves - MATE:
            return True
        info = self.engine.analyse(board, chess.engine.Limit(depth=40, nodes=2_000_000))
        return bool(info["score"].relative.score(mate_score=MATE) <= moves - MATE)

    def best_of(self, board: chess.Board, moves: list[chess.Move]) -> chess.Move:
        return self.engine.play(board, chess.engine.Limit(depth=self.depth), root_moves=moves).move

    def remember(self, entry: dict[str, object]) -> None:
        self.known[entry["fen"]] = entry
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a") as file:
                print(json.dumps(entry), file=file)

    def close(self) -> None:
        self.engine.quit()
        self.engine.returncode.result()  # Its CPU time is counted once it has been waited for.
