#!/usr/bin/env python3
"""Measures the coach's plans and hints in quiet positions of human games.

  figures  how often a plan's first move is sound, how varied first hints are, and false claims
  packet   the positions with Stockfish's lines and the coach's words, for a blind reading
"""

import argparse
import json
import random
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import board_facts as facts
import chess
import chess.engine
from make_packet import LABELS
from plan_facts import MAN, SQUARE, Entry, claims_of
from reference import MATE, Stockfish, choose_games

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "games"))
from chances import winning_chances  # noqa: E402

SOUND_LOSS = 5
OPEN_GAME_SCORE = 400
LARGEST_GAP = 150
INSTRUCTIONS = f"""# A blind reading

Each item has a quiet position, the rating of the player to move, Stockfish's best three lines, and
a coach's first hint, standing and plans. First write down the point for yourself, and only then
read the coach and give the item one label.

{LABELS}
An arrow is the two squares of a move.

Write labels.tsv with the columns id, label, the point, and for a B or a C what is wrong.
"""


@dataclass(frozen=True)
class Quiet:
    board: chess.Board
    rating: int
    # Stockfish's best three, each as a score and moves.
    lines: list[tuple[int, list[str]]]


def has_loose_man(board: chess.Board) -> bool:
    return any(facts.capture_gain(board, move.to_square) > 0
               for move in board.generate_legal_captures())


def top_lines(stockfish: Stockfish, board: chess.Board) -> list[tuple[int, list[str]]]:
    key = f"three lines {board.fen()}"
    if key not in stockfish.known:
        limit = chess.engine.Limit(depth=stockfish.depth)
        infos = stockfish.engine.analyse(board, limit, multipv=3)
        stockfish.remember({"fen": key, "lines": [
            (info["score"].relative.score(mate_score=MATE), [move.uci() for move in info["pv"]])
            for info in infos]})
    return [(score, moves) for score, moves in stockfish.known[key]["lines"]]


def quiet_positions(arguments: argparse.Namespace, stockfish: Stockfish) -> Iterator[Quiet]:
    """One from each game: nothing can be won at once, no move is forced, and the game is open."""
    games = choose_games(arguments.games, arguments.set, arguments.skip + 4 * arguments.count)
    for game in games[arguments.skip:]:
        calm = [board for board in game.boards()[10:-1]
                if not board.is_check() and not has_loose_man(board)
                and not has_loose_man(facts.passed(board)) and abs(facts.lead(board, True)) < 4]
        if not calm:
            continue
        board = chess.Board(random.Random(game.name).choice(calm).fen())
        lines = top_lines(stockfish, board)
        if (len(lines) == 3 and abs(lines[0][0]) < OPEN_GAME_SCORE
                and lines[0][0] - lines[1][0] < LARGEST_GAP):
            yield Quiet(board, game.ratings[not board.turn], lines)


def explained(engine: str, quiet: Quiet, language: str) -> Entry:
    return dict(json.loads(subprocess.check_output(
        [engine, "explain", quiet.board.fen(), "--elo", str(quiet.rating), "--json", "--lang",
         language], text=True)))


def loss_of(stockfish: Stockfish, quiet: Quiet, move: str) -> float:
    known = {moves[0]: score for score, moves in quiet.lines}
    score = known[move] if move in known else stockfish.score_of(quiet.board,
                                                                 chess.Move.from_uci(move))
    return winning_chances(quiet.lines[0][0]) - winning_chances(score)


def wording_of(hint: str) -> str:
    """The hint with its men, squares and wings left out, so that one wording counts as one hint."""
    hint = re.sub(MAN, "X", hint, flags=re.IGNORECASE)
    squares = rf"{SQUARE}(, {SQUARE})*( and {SQUARE})?"
    return re.sub(rf"{squares}|\b[a-h]-file|(king|queen)side", "x", hint)


def print_figures(engine: str, positions: list[Quiet], stockfish: Stockfish) -> bool:
    answers = [explained(engine, quiet, "en") for quiet in positions]
    firsts = [answer["plans"][0]["moves"][0] for answer in answers]
    sound = sum(loss_of(stockfish, quiet, move) < SOUND_LOSS
                for quiet, move in zip(positions, firsts))
    among = sum(move in [moves[0] for _, moves in quiet.lines]
                for quiet, move in zip(positions, firsts))
    print(f"Of {len(positions)} plans, {sound} start with a move that loses under {SOUND_LOSS} "
          f"points, and {among} with one of Stockfish's best three.")
    wordings = Counter(wording_of(answer["hints"][0]) for answer in answers)
    print(f"First hints have {len(wordings)} wordings. The commonest:")
    for wording, number in wordings.most_common(5):
        print(f"  {number / len(positions):5.1%} {wording}")
    claims = [(kind, is_true, f"[{quiet.board.fen()}] {where}")
              for quiet, answer in zip(positions, answers)
              for kind, is_true, where in claims_of(quiet.board, answer)]
    false = [f"  {kind}: {where}" for kind, is_true, where in claims if not is_true]
    print(f"{len(false)} of {len(claims)} claims of {len({claim[0] for claim in claims})} kinds "
          "are false.", *false, sep="\n")
    return not false


def print_packet(engine: str, positions: list[Quiet]) -> None:
    print(INSTRUCTIONS)
    for number, quiet in enumerate(positions, 1):
        board = quiet.board
        answer = explained(engine, quiet, "en" if number % 2 else "ru")
        print(f"## {number}\n\n`{board.fen()}`, {chess.COLOR_NAMES[board.turn]} to move, rated "
              f"{quiet.rating}\n\n```\n{board}\n```\n\nStockfish, for the side to move:")
        for score, moves in quiet.lines:
            line = board.variation_san(map(chess.Move.from_uci, moves[:8]))
            print(f"- {score / 100:+.2f} {line}")
        print(f"\nFirst hint: {answer['hints'][0]}\n\nStanding: {answer['standing']['text']}")
        for threat in answer["threats"]:
            print(f"\nThreat: {threat['text']} (arrow {threat['move']})")
        for plan in answer["plans"]:
            print(f"\nPlan for {plan['side']}: {plan['text']} (arrows {' '.join(plan['moves'])})")
        print()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=["figures", "packet"])
    parser.add_argument("games", type=Path, help="a table of games, as for compare_review.py")
    parser.add_argument("--count", type=int, default=200, help="positions")
    parser.add_argument("--set", choices=["test", "tuning"], default="test")
    parser.add_argument("--skip", type=int, default=0, help="games to pass over")
    parser.add_argument("--engine", default="build/ferz-engine")
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    parser.add_argument("--depth", type=int, default=15)
    parser.add_argument("--cache", type=Path, default=Path("build/coach-cache"))
    arguments = parser.parse_args()
    stockfish = Stockfish(arguments.stockfish, arguments.depth, arguments.cache)
    try:
        found = zip(range(arguments.count), quiet_positions(arguments, stockfish))
        positions = [quiet for _, quiet in found]
        if arguments.command == "figures":
            return 0 if print_figures(arguments.engine, positions, stockfish) else 1
        print_packet(arguments.engine, positions)
        return 0
    finally:
        stockfish.close()


if __name__ == "__main__":
    sys.exit(main())
