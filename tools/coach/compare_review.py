#!/usr/bin/env python3
"""Measures `ferz-engine review` on human games, with Stockfish as the judge.

verdicts  compares verdicts, reasons, better moves and accuracy
lopsided  counts the plain faults that are marked where one side is six pawns up
facts     checks every point, arrow and English sentence on the board
read      prints explanations beside their boards
time      runs both programs afresh, and compares their CPU time; then times the first key moment,
          hints and plans beside a review
"""

import argparse
import math
import statistics
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import chess
from board_facts import dropped_by, lead, mates_in_one
from facts import check_move
from reference import SETS, Game, Stockfish, children_cpu_seconds, choose_games
from reviews import Entry, Judged, cached_reviews, judged_moves, review_of

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "games"))
from chances import winning_chances  # noqa: E402

DECIDED_CENTIPAWNS = 600
MISTAKES = ("mistake", "blunder")


def report_share(label: str, hits: list[bool]) -> None:
    print(f"{label}: {sum(hits)} of {len(hits)} ({100 * sum(hits) / max(len(hits), 1):.1f}%)")


def loss_of(stockfish: Stockfish, board: chess.Board, move: chess.Move) -> float:
    best = stockfish.opinion(board)
    if best.line[:1] == [move]:
        return 0
    return winning_chances(best.score) - winning_chances(stockfish.score_of(board, move))


def lichess_accuracy(chances: list[float], side: int) -> float:
    """From White's chances before the game and after each move. White is side 0."""
    size = min(max((len(chances) - 1) // 10, 2), 8)
    accuracies, weights = [], []
    for after in range(1 + side, len(chances), 2):
        loss = (chances[after - 1] - chances[after]) * (-1 if side else 1)
        accuracies.append(min(max(103.1668 * math.exp(-0.04354 * loss) - 2.1669, 0), 100))
        start = max(after + 1 - size, 0)
        weights.append(min(max(statistics.pstdev(chances[start:start + size]), 0.5), 12))
    harmonic = statistics.harmonic_mean([max(accuracy, 1) for accuracy in accuracies])
    return (statistics.fmean(accuracies, weights) + harmonic) / 2


def report_accuracy(stockfish: Stockfish, games: list[Game], reviews: list[Entry]) -> None:
    gaps = []
    for game, review in zip(games, reviews):
        chances = [winning_chances(stockfish.opinion(board).score * (1 if board.turn else -1))
                   for board in game.boards()]
        gaps += [review["accuracy"][name] - lichess_accuracy(chances, side)
                 for side, name in enumerate(("white", "black"))]
    print(f"accuracy less Lichess's on Stockfish's scores: mean {statistics.mean(gaps):+.1f}, "
          f"mean size {statistics.mean(abs(gap) for gap in gaps):.1f}")


def report_scale(stockfish: Stockfish, moves: list[Judged]) -> None:
    """The factor on our scores that brings our winning chances closest to Stockfish's."""
    pairs = [(move.entry["score"], winning_chances(stockfish.score_of(move.board, move.move)))
             for move in moves]

    def error(factor: float) -> float:
        squares = [(winning_chances(ours * factor) - theirs) ** 2 for ours, theirs in pairs]
        return math.sqrt(sum(squares) / len(squares))

    best = min((percent / 100 for percent in range(30, 300)), key=error)
    print(f"multiply the factor by {best:.2f}: error {error(best):.1f} points, now {error(1):.1f}")


def compare_verdicts(args: argparse.Namespace, stockfish: Stockfish, games: list[Game]) -> None:
    reviews = cached_reviews(args.engine, games, args.cache, "en")
    moves = list(judged_moves(games, reviews))
    losses = [(move, loss_of(stockfish, move.board, move.move)) for move in moves]
    faults = [move for move in moves if move.is_fault]
    seconds = sum(review["cpu_seconds"] for review in reviews)
    print(f"{len(games)} games, {len(moves)} moves, {1000 * seconds / len(moves):.0f} ms a move")
    report_share("moves losing 20 or more that we mark mistake or blunder",
                 [move.entry["verdict"] in MISTAKES for move, loss in losses if loss >= 20])
    report_share("our blunders outside decided games that lose 10 or more",
                 [loss >= 10 for move, loss in losses if move.entry["verdict"] == "blunder"
                  and abs(stockfish.opinion(move.board).score) < DECIDED_CENTIPAWNS])
    for verdicts in (MISTAKES, ("inaccuracy",)):
        report_share(f"{' or '.join(verdicts)} with a reason",
                     [bool(move.entry["motifs"]) for move in faults
                      if move.entry["verdict"] in verdicts])
    report_share("faults with a better line, and a reply unless the game is over",
                 [move.entry["better"][:1] == [move.entry["best"]]
                  and (bool(move.entry["reply"]) or move.entry["motifs"][:1] == ["stalemate"])
                  for move in faults])
    report_share("recommended moves within 5 points of the best",
                 [loss_of(stockfish, move.board, chess.Move.from_uci(move.entry["best"])) <= 5
                  for move in faults])
    report_share("praised moves that lose less than 5",
                 [loss < 5 for move, loss in losses if "praise" in move.entry])
    print(dict(Counter(move.entry["motifs"][0] for move in faults
                       if move.entry["motifs"]).most_common()))
    report_accuracy(stockfish, games, reviews)
    report_scale(stockfish, moves)


def plain_faults(stockfish: Stockfish, game: Game) -> Iterator[tuple[Game, bool]]:
    """Each as a game of one move, and whether it allows mate. A drop must cost 1.5 pawns."""
    boards = game.boards()
    for ply, (board, move, after) in enumerate(zip(boards, game.moves, boards[1:])):
        if abs(lead(board, board.turn)) < 6 or board.is_capture(move) or move.promotion:
            continue
        allows_mate = bool(mates_in_one(after))
        if not allows_mate and dropped_by(board, move) < 3:
            continue
        best = stockfish.opinion(board)
        played = stockfish.score_of(board, move)
        if allows_mate:
            is_fault = best.score > played
        else:
            is_fault = (best.score - played >= 150 and played < 10_000
                        and dropped_by(board, best.line[0]) <= dropped_by(board, move) - 3)
        if is_fault:
            yield Game(f"{game.name}-{ply}", game.ratings, [move], board.fen()), allows_mate


def compare_lopsided(args: argparse.Namespace, stockfish: Stockfish, games: list[Game]) -> None:
    faults = [fault for game in games for fault in plain_faults(stockfish, game)]
    singles = [single for single, _ in faults]
    hits = []
    for move, (_, allows_mate) in zip(
            judged_moves(singles, cached_reviews(args.engine, singles, args.cache, "en")), faults):
        causes = {"allows-mate", "allows-back-rank-mate"}
        if not allows_mate:
            causes |= {"hangs-piece", "losing-exchange"}
        hits.append(move.is_fault and not causes.isdisjoint(move.entry["motifs"]))
        if not hits[-1]:
            print("not marked:", move, move.entry["verdict"], move.entry["motifs"])
    report_share("pieces dropped and mates allowed that are marked with their cause", hits)


def check_facts(args: argparse.Namespace, stockfish: Stockfish, games: list[Game]) -> None:
    moves = list(judged_moves(games, cached_reviews(args.engine, games, args.cache, "en")))
    kinds: Counter[str] = Counter()
    failures = 0
    for move in moves:
        for kind, holds in check_move(move.board, move.entry, stockfish):
            kinds[kind] += 1
            if not holds:
                failures += 1
                print(f"FALSE {kind}: {move} {move.entry}")
    print(dict(kinds.most_common()))
    print(f"{len(moves)} moves, {kinds.total()} claims of {len(kinds)} kinds, {failures} false")
    if failures:
        sys.exit(1)


def print_explanations(args: argparse.Namespace, stockfish: Stockfish, games: list[Game]) -> None:
    for move in judged_moves(games, cached_reviews(args.engine, games, args.cache, args.lang)):
        if move.entry["motifs"] or move.is_fault or "praise" in move.entry:
            entry, board = move.entry, move.board
            played, better = ([chess.Move.from_uci(uci) for uci in line]
                              for line in ([entry["move"], *entry["reply"]], entry["better"]))
            print(f"{board}\n{move}: {entry['verdict']}, loss {entry['loss']}\n{entry['text']}")
            print(f"  {board.variation_san(played)}; better {board.variation_san(better)}")
            opinion = stockfish.opinion(board)
            print(f"  Stockfish: {opinion.score} {board.variation_san(opinion.line[:5])}; "
                  f"{stockfish.score_of(board, move.move)} after the move\n")


def compare_times(args: argparse.Namespace, _: Stockfish, games: list[Game]) -> None:
    start = children_cpu_seconds()
    fresh = Stockfish(args.peer, args.depth, None)
    for game in games:
        for board in game.boards():
            fresh.opinion(board)
    fresh.close()
    theirs = children_cpu_seconds() - start
    ours = sum(review_of(args.engine, game)["cpu_seconds"] for game in games)
    plies = sum(len(game.moves) for game in games)
    print(f"{plies} moves: {ours:.1f} s against {theirs:.1f} s, ratio {ours / theirs:.2f}; "
          f"{80 * ours / plies:.1f} s for a game of 40 moves", flush=True)
    subprocess.run([Path(args.engine).resolve().with_name("time_coach")], check=True, text=True,
                   input="".join(" ".join(map(str, game.moves)) + "\n" for game in games))


def main() -> None:
    commands = {"verdicts": compare_verdicts, "lopsided": compare_lopsided, "facts": check_facts,
                "read": print_explanations, "time": compare_times}
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=commands)
    parser.add_argument("table", type=Path, help="games.tsv: id, white_elo, black_elo and moves")
    parser.add_argument("--set", choices=SETS, default="test")
    parser.add_argument("--games", type=int, default=44, help="how many of the set")
    parser.add_argument("--skip", type=int, default=0, help="leave out so many at the start")
    parser.add_argument("--depth", type=int, default=15, help="Stockfish's")
    parser.add_argument("--lang", default="en", help="for read")
    parser.add_argument("--cache", type=Path, default=Path("build/review-reference"))
    parser.add_argument("--engine", default="build/ferz-engine")
    parser.add_argument("--stockfish", dest="peer", default="/usr/games/stockfish")
    args = parser.parse_args()
    stockfish = Stockfish(args.peer, args.depth, args.cache)
    try:
        games = choose_games(args.table, args.set, args.skip + args.games)[args.skip:]
        commands[args.command](args, stockfish, games)
    finally:
        stockfish.close()


if __name__ == "__main__":
    main()
