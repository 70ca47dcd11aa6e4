#!/usr/bin/env python3
"""Prints a packet for a blind reading of the coach's words, as Markdown.

It holds mistakes in a row, half of them from 1400 up, sound moves at random, and stories. Every
second game is told in Russian. Give each reading a new --skip, so that its games are fresh.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

import chess
from reference import MATE, Game, Stockfish, choose_games
from reviews import Entry, Judged, cached_reviews, judged_moves

CLUB_RATING = 1400
LABELS = """| Label | The words are |
|---|---|
| A | The point. A human coach would say this |
| B | True, but beside the point, a slogan, too long to follow, or no reason |
| C | False or misleading, the arrows included |
"""
INSTRUCTIONS = f"""# A blind reading

Each item has a board, a move, the player's rating, Stockfish's view and a coach's words. First
write down the point for yourself, and only then read the coach and give a label.

{LABELS}
Scores are in pawns for the player who moves, and in a story for White. The words are read with the
board after the move. An arrow is its colour and its squares, and one square is a ring. Green is the
better move, red the opponent's answer, and yellow what that move attacks or aims at.

Write labels.tsv with the columns id, label, the point, and for a B or a C what is wrong.
"""


def score_text(score: int) -> str:
    if abs(score) > MATE // 2:
        return f"{'mates' if score > 0 else 'is mated'} in {MATE - abs(score)}"
    return f"{score / 100:+.1f}"


def diagram(board: chess.Board) -> str:
    rows = [f"{8 - index} {row}" for index, row in enumerate(str(board).splitlines())]
    return "```\n" + "\n".join(rows) + "\n  a b c d e f g h\n```"


def move_item(name: str, move: Judged, stockfish: Stockfish) -> str:
    board, after = move.board, move.board.copy()
    after.push(move.move)
    best, answer = stockfish.opinion(board), stockfish.opinion(after)
    earlier = board.copy()
    previous = earlier.variation_san([earlier.pop()]) if board.move_stack else "none"
    return "\n".join([
        f"## {name}", f"`{board.fen()}`", diagram(board),
        f"Rating {move.rating}. The move before: {previous}. "
        f"The move: **{board.variation_san([move.move])}**",
        f"- Stockfish's best ({score_text(best.score)}): {board.variation_san(best.line[:7])}",
        f"- After the move ({score_text(-answer.score)}): "
        f"{board.variation_san([move.move, *answer.line[:7]])}",
        f"- Coach: {move.entry['text'] or '(says nothing)'}",
        f"- Arrows: {' '.join(move.entry['arrows']) or 'none'}", ""])


def story_item(name: str, game: Game, review: Entry, side: int, stockfish: Stockfish) -> str:
    boards = game.boards()
    moves = []
    for before, move, after in zip(boards, game.moves, boards[1:]):
        pawns = stockfish.opinion(after).score / (100 if after.turn else -100)
        text = before.variation_san([move]) if before.turn else before.san(move)
        moves.append(f"{text} ({max(-99, min(99, pawns)):+.1f})")
    colour = ("white", "black")[side]
    return "\n".join([
        f"## {name}", f"Told to {colour.title()}, rated {game.ratings[side]}. "
        f"Result {game.result}. The last position: `{boards[-1].fen()}`", "", " ".join(moves), "",
        f"- Coach: {review['summary'][colour]}", ""])


def reviewed_games(args: argparse.Namespace, is_club: bool) -> Iterator[tuple[Game, Entry]]:
    games = [game for game in choose_games(args.table, "test", args.skip + 400)[args.skip:]
             if all((rating >= CLUB_RATING) == is_club for rating in game.ratings)]
    for index, game in enumerate(games):
        yield game, cached_reviews(args.engine, [game], args.cache, ("en", "ru")[index % 2])[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path, help="games.tsv, as for compare_review.py")
    parser.add_argument("--skip", type=int, required=True, help="a packet uses 400 at the most")
    parser.add_argument("--mistakes", type=int, default=100)
    parser.add_argument("--sound", type=int, default=50)
    parser.add_argument("--stories", type=int, default=20)
    parser.add_argument("--depth", type=int, default=15, help="Stockfish's, for a move")
    parser.add_argument("--story-depth", type=int, default=10)
    parser.add_argument("--cache", type=Path, default=Path("build/review-reference"))
    parser.add_argument("--engine", default="build/ferz-engine")
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    args = parser.parse_args()

    mistakes: list[Judged] = []
    sound: list[Judged] = []
    stories: list[tuple[Game, Entry]] = []
    chance = random.Random(args.skip)
    for is_club in (False, True):
        moves: list[Judged] = []
        games: list[tuple[Game, Entry]] = []
        for game, review in reviewed_games(args, is_club):
            moves += judged_moves([game], [review])
            games.append((game, review))
            if (sum(move.is_mistake for move in moves) >= args.mistakes // 2
                    and len(games) >= args.stories // 2):
                break
        mistakes += [move for move in moves if move.is_mistake][:args.mistakes // 2]
        sound += chance.sample([move for move in moves if not move.is_fault], args.sound // 2)
        stories += games[:args.stories // 2]

    print(INSTRUCTIONS)
    deep = Stockfish(args.stockfish, args.depth, args.cache)
    for letter, items in (("M", mistakes), ("S", sound)):
        for number, move in enumerate(items, 1):
            print(move_item(f"{letter}{number}", move, deep))
    deep.close()
    quick = Stockfish(args.stockfish, args.story_depth, args.cache)
    for number, (game, review) in enumerate(stories, 1):
        print(story_item(f"T{number}", game, review, chance.randrange(2), quick))
    quick.close()


if __name__ == "__main__":
    main()
