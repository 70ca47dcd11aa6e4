#!/usr/bin/env python3
"""Measures whether the coach finds the point of a move.

threats     on games.tsv: threats that are told, real and ignored, and sound moves with a purpose
alone       on games.tsv: mistakes that keep their cause without the rest of their game
puzzles     on Lichess's puzzles: losing moves that are marked, and have the puzzle's theme
annotators  on a folder of PGN with comments: prints the coach's words beside the annotator's
"""

import argparse
import csv
import itertools
import random
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.pgn
from board_facts import after, capture_gain, mates_in_one, passed
from compare_review import loss_of, report_share
from make_packet import diagram
from reference import MATE, SETS, Game, Stockfish, choose_games
from reviews import Judged, cached_reviews, judged_moves, review_each

# Lichess's themes, and the words of `motifs` that name each.
THEMES = {
    "fork": "fork double-attack", "pin": "pin", "skewer": "skewer",
    "discoveredAttack": "discovered-attack", "hangingPiece": "hangs-piece",
    "trappedPiece": "trapped-piece", "capturingDefender": "removed-defender",
    "deflection": "deflection overload", "attraction": "decoy", "intermezzo": "in-between-move",
    "clearance": "clearance", "interference": "interference", "xRayAttack": "x-ray",
    "zugzwang": "zugzwang", "backRankMate": "back-rank-mate",
}
REAL_THREAT = 50
# The numbers of ! and !!, and of ?, ?? and ?!.
GOOD_MARKS = {1, 3}
BAD_MARKS = {2, 4, 6}


def games_of(args: argparse.Namespace) -> list[Judged]:
    games = choose_games(args.file, args.set, args.count)
    return list(judged_moves(games, cached_reviews(args.engine, games, args.cache, "en")))


def plain_blows(board: chess.Board) -> list[chess.Move]:
    """Mates in one, or else the captures that win two pawns' worth."""
    return mates_in_one(board) or [move for move in board.generate_legal_captures()
                                   if capture_gain(board, move.to_square) >= 2]


def is_real(stockfish: Stockfish, board: chess.Board, threat: chess.Move) -> bool:
    """Whether the side to move is worse off if it passes and meets the threat."""
    struck = after(passed(board), threat)
    return (struck.is_checkmate()
            or stockfish.opinion(board).score - stockfish.opinion(struck).score >= REAL_THREAT)


def measure_threats(args: argparse.Namespace) -> None:
    stockfish = Stockfish(args.stockfish, args.depth, args.cache)
    told, real, named = [], [], []
    moves = games_of(args)
    for move in moves:
        board, played = move.board, after(move.board, move.move)
        if not played.is_check() and not played.is_game_over():
            old = {blow.to_square for blow in plain_blows(board)}
            new = [blow for blow in plain_blows(passed(played)) if blow.to_square not in old]
            if any(is_real(stockfish, played, blow) for blow in new[:2]):
                told.append("threatens" in move.entry)
            if "threatens" in move.entry:
                threat = chess.Move.from_uci(move.entry["threatens"])
                real.append(is_real(stockfish, played, threat))
        if move.is_fault and not board.is_check():
            reply = stockfish.opinion(played).line[:1]
            if reply and reply[0] in plain_blows(played) and reply[0] in plain_blows(passed(board)):
                named.append("ignores" in move.entry)
    stockfish.close()
    report_share("plain threats that are told", told)
    report_share("threats told that are real", real)
    report_share("ignored threats that are named", named)
    report_share("sound moves with a purpose", [bool(move.entry["purposes"]) for move in moves
                                                if not move.is_fault and not move.entry["motifs"]])


def measure_alone(args: argparse.Namespace) -> None:
    mistakes = [move for move in games_of(args) if move.is_mistake]
    singles = [Game("", move.game.ratings, [move.move], move.board.fen()) for move in mistakes]
    report_share("mistakes that keep their cause",
                 [alone.entry["motifs"][:1] == move.entry["motifs"][:1] for move, alone in
                  zip(mistakes, judged_moves(singles, review_each(args.engine, singles)))])


def puzzles_of(args: argparse.Namespace) -> Iterator[tuple[str, list[Game]]]:
    with args.file.open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if int(row["Rating"]) < 2000]
    random.Random(13).shuffle(rows)
    for theme in THEMES:
        own = [row for row in rows if THEMES.keys() & row["Themes"].split() == {theme}]
        yield theme, [Game(row["PuzzleId"], (1500, 1500),
                           [chess.Move.from_uci(row["Moves"].split()[0])], row["FEN"])
                      for row in own[SETS[args.set]::len(SETS)][:args.count]]


def is_as_good_as_any(stockfish: Stockfish, move: Judged) -> bool:
    """Some puzzles start with a move in a position that is mate whatever is played."""
    best = stockfish.opinion(move.board).score
    return best < -MATE // 2 and stockfish.score_of(move.board, move.move) >= best


def measure_puzzles(args: argparse.Namespace) -> None:
    stockfish = Stockfish(args.stockfish, args.depth, args.cache)
    marked, named, blameless = [], [], []
    for theme, games in puzzles_of(args):
        hits = []
        for move in judged_moves(games, review_each(args.engine, games)):
            causes = {motif.removeprefix("allows-") for motif in move.entry["motifs"][:2]}
            marked.append(move.is_fault)
            if not move.is_fault:
                blameless.append(is_as_good_as_any(stockfish, move))
            hits.append(not causes.isdisjoint(THEMES[theme].split()))
            if args.verbose and not hits[-1]:
                print(" ", move, move.entry["verdict"], move.entry["motifs"], move.entry["reply"])
        report_share(theme, hits)
        named += hits
    stockfish.close()
    report_share("losing moves that are marked", marked)
    report_share("of the others, mated as soon after any move", blameless)
    report_share("with the theme among the first two causes", named)


def commented_moves(folder: Path, set_name: str) -> list[chess.pgn.ChildNode]:
    """Moves with a comment of a few sentences, and with ! or ? for the annotator's verdict."""
    found = []
    for path in sorted(folder.glob("*.pgn")):
        with path.open(encoding="latin-1") as file:
            while record := chess.pgn.read_game(file):
                found += [node for node in record.mainline()
                          if 40 < len(node.comment) < 400 and node.nags & (GOOD_MARKS | BAD_MARKS)]
    return random.Random(13).sample(found, len(found))[SETS[set_name]::len(SETS)]


def print_beside_annotators(args: argparse.Namespace) -> None:
    """Stockfish must agree: a fault loses 10 points, and a good move less than 5."""
    stockfish = Stockfish(args.stockfish, args.depth, args.cache)
    nodes = commented_moves(args.file, args.set)
    for letter, marks, least, most in (("F", BAD_MARKS, 10, 100), ("G", GOOD_MARKS, -100, 5)):
        agreed = (node for node in nodes if node.nags & marks
                  and least <= loss_of(stockfish, node.parent.board(), node.move) < most)
        chosen = list(itertools.islice(agreed, args.count))
        games = [Game("", (1800, 1800), [node.move], node.parent.board().fen()) for node in chosen]
        moves = judged_moves(games, review_each(args.engine, games))
        for number, (node, move) in enumerate(zip(chosen, moves), 1):
            print(f"## {letter}{number}", f"`{move.board.fen()}`", diagram(move.board),
                  f"The move: **{move.board.variation_san([move.move])}**",
                  f"- Annotator: {' '.join(node.comment.split())}",
                  f"- Coach: {move.entry['text'] or '(says nothing)'}", "", sep="\n")
    stockfish.close()


def main() -> None:
    commands = {"threats": measure_threats, "alone": measure_alone, "puzzles": measure_puzzles,
                "annotators": print_beside_annotators}
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=commands)
    parser.add_argument("file", type=Path)
    parser.add_argument("--set", choices=SETS, default="test")
    parser.add_argument("--count", type=int, default=20, help="games, puzzles a theme, or moves")
    parser.add_argument("--verbose", action="store_true", help="list the puzzles that are missed")
    parser.add_argument("--depth", type=int, default=15, help="Stockfish's")
    parser.add_argument("--cache", type=Path, default=Path("build/review-reference"))
    parser.add_argument("--engine", default="build/ferz-engine")
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    args = parser.parse_args()
    commands[args.command](args)


if __name__ == "__main__":
    main()
