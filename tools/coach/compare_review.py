#!/usr/bin/env python3
"""Compares `ferz-engine review` with Stockfish at depth 15 on human games.

`verdicts` caches Stockfish's scores and each build's reviews, so it goes on where it stopped.
`time` runs both afresh.
"""

import argparse
import csv
import hashlib
import json
import math
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import chess
import chess.engine
import chess.pgn

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "games"))
from chances import winning_chances  # noqa: E402

DEPTH = 15
MATE = 100_000
SETS = {"held-out": slice(0, 50), "tuning": slice(50, 66)}


@dataclass(frozen=True)
class Game:
    name: str
    moves: list[chess.Move]


def choose_games(table: Path, set_name: str) -> list[Game]:
    with table.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    random.Random(7).shuffle(rows)
    return [
        Game(row["id"], [chess.Move.from_uci(move) for move in row["moves"].split()])
        for row in rows[SETS[set_name]]
    ]


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def stockfish_scores(stockfish: str, game: Game) -> list[int]:
    """White's score in centipawns before the first move and after each."""
    board = chess.Board()
    scores = []
    with chess.engine.SimpleEngine.popen_uci(stockfish) as engine:
        for move in [None, *game.moves]:
            if move:
                board.push(move)
            info = engine.analyse(board, chess.engine.Limit(depth=DEPTH))
            scores.append(info["score"].white().score(mate_score=MATE))
        engine.quit()  # Its CPU time is counted only once it has been waited for.
        engine.returncode.result()
    return scores


def run_review(engine: str, games: list[Game]) -> list[dict[str, Any]]:
    with tempfile.NamedTemporaryFile("w", suffix=".pgn") as file:
        for game in games:
            record = chess.pgn.Game()
            record.add_line(game.moves)
            print(record, end="\n\n", file=file, flush=True)
        output = subprocess.check_output([engine, "review", file.name, "--json"], text=True)
    return [json.loads(line) for line in output.splitlines()]


def losses(scores: list[int]) -> list[float]:
    chances = [winning_chances(score) for score in scores]
    return [
        (before - after) * (-1 if ply % 2 else 1)
        for ply, (before, after) in enumerate(zip(chances, chances[1:]))
    ]


def report_share(label: str, hits: list[bool]) -> None:
    print(f"{label}: {sum(hits)} of {len(hits)} ({100 * sum(hits) / len(hits):.1f}%)")


def cached(
    folder: Path, games: list[Game], seconds: float, work: Callable[[Game], dict[str, Any]]
) -> list[dict[str, Any]]:
    """The result of `work` for each game, with its CPU time. Exits when the time is up."""
    deadline = time.monotonic() + seconds
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{game.name}.json" for game in games]
    for done, (game, path) in enumerate(zip(games, paths)):
        if not path.exists():
            if time.monotonic() > deadline:
                sys.exit(f"{len(games) - done} games left: run it again")
            start = children_cpu_seconds()
            entry = work(game)
            path.write_text(json.dumps({**entry, "cpu_seconds": children_cpu_seconds() - start}))
    return [json.loads(path.read_text()) for path in paths]


def compare_verdicts(args: argparse.Namespace, games: list[Game]) -> None:
    build = hashlib.sha256(Path(args.engine).read_bytes()).hexdigest()[:12]
    reference = cached(
        args.cache, games, args.seconds, lambda game: {"scores": stockfish_scores(args.peer, game)}
    )
    reviews = cached(
        args.cache / build, games, args.seconds, lambda game: run_review(args.engine, [game])[0]
    )
    ours = sum(entry["cpu_seconds"] for entry in reviews)
    theirs = sum(entry["cpu_seconds"] for entry in reference)
    pairs = [
        pair
        for review, entry in zip(reviews, reference, strict=True)
        for pair in zip(review["moves"], losses(entry["scores"]), strict=True)
    ]
    blunders = [(move, loss) for move, loss in pairs if move["verdict"] == "blunder"]
    print(f"{len(games)} games, {len(pairs)} moves")
    report_share(
        "moves losing 20 or more that we mark mistake or blunder",
        [move["verdict"] in ("mistake", "blunder") for move, loss in pairs if loss >= 20],
    )
    report_share("our blunders that lose 10 or more", [loss >= 10 for _, loss in blunders])
    report_share("our blunders with a named cause", [bool(move["motifs"]) for move, _ in blunders])
    report_share(
        "the same, not counting a bare loss or gain of material",
        [any("material" not in motif for motif in move["motifs"]) for move, _ in blunders],
    )
    print(dict(Counter(move["motifs"][0] for move, _ in blunders if move["motifs"])))
    report_scale(reviews, reference)
    print(f"CPU time: {ours:.0f} s against {theirs:.0f} s, ratio {ours / theirs:.2f}")


def report_scale(reviews: list[dict[str, Any]], reference: list[dict[str, Any]]) -> None:
    """The factor on our scores that brings our winning chances closest to Stockfish's."""
    pairs = [
        (move["score"] * (1 if move["ply"] % 2 else -1), winning_chances(score))
        for review, entry in zip(reviews, reference)
        for move, score in zip(review["moves"], entry["scores"][1:], strict=True)
    ]

    def error(factor: float) -> float:
        squares = [(winning_chances(ours * factor) - theirs) ** 2 for ours, theirs in pairs]
        return math.sqrt(sum(squares) / len(squares))

    best = min((percent / 100 for percent in range(30, 300)), key=error)
    print(f"multiply the factor by {best:.2f}: error {error(best):.1f} points, now {error(1):.1f}")


def compare_times(args: argparse.Namespace, games: list[Game]) -> None:
    start = time.monotonic()
    for game in games:
        stockfish_scores(args.peer, game)
    middle = time.monotonic()
    run_review(args.engine, games)
    theirs, ours = middle - start, time.monotonic() - middle
    print(f"{len(games)} games: {ours:.1f} s against {theirs:.1f} s, ratio {ours / theirs:.2f}")


def main() -> None:
    commands = {"verdicts": compare_verdicts, "time": compare_times}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=commands)
    parser.add_argument("table", type=Path, help="games.tsv, with columns id and moves")
    parser.add_argument("--set", choices=SETS, default="held-out")
    parser.add_argument("--games", type=int, help="use only the first so many of the set")
    parser.add_argument("--seconds", type=float, default=math.inf, help="work in pieces this long")
    parser.add_argument("--cache", type=Path, default=Path("build/review-reference"))
    parser.add_argument("--engine", default="build/ferz-engine")
    parser.add_argument("--stockfish", dest="peer", default="/usr/games/stockfish")
    args = parser.parse_args()
    commands[args.command](args, choose_games(args.table, args.set)[: args.games])


if __name__ == "__main__":
    main()
