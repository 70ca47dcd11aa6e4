"""Checks each English sentence of a review against the board and the lines that it shows.

It reads only what a player reads. A sentence that it does not know counts as false.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import board_facts as facts
import chess
from board_facts import after, passed, value_on
from phrases import NAME, describes, kind_of, pattern, squares_of
from purposes import Stroke, check_purpose
from reference import Stockfish

Claims = Iterator[tuple[str, bool]]


@dataclass
class Scene:
    board: chess.Board
    move: chess.Move
    reply: list[chess.Move]
    better: list[chess.Move]
    stockfish: Stockfish
    # The line of the last sentence, from the board before the move.
    topic: list[chess.Move]

    @property
    def you(self) -> bool:
        return bool(self.board.turn)

    @property
    def next(self) -> chess.Board:
        return after(self.board, self.move)

    @property
    def prize(self) -> int:
        return int(self.reply[0].to_square)

    def names(self, phrase: str, square: int, board: chess.Board | None = None) -> bool:
        return square in squares_of(board or self.next, phrase, self.you)

    def moved(self, phrase: str) -> bool:
        return self.names(phrase, self.move.to_square)

    def takes(self, taker: str, victim: str) -> bool:
        """Whether the reply is that capture, and it wins material."""
        taken = after(self.next, self.reply[0])
        gain = facts.lead(self.board, self.you) - facts.lead(taken, self.you)
        return (self.names(taker, self.reply[0].from_square) and self.names(victim, self.prize)
                and gain > facts.capture_gain(taken, self.prize))

    def took(self, name: str) -> bool:
        taken = self.board.piece_type_at(self.move.to_square) or chess.PAWN
        return bool(self.board.is_capture(self.move) and taken == kind_of(name))

    def was_attacked(self) -> bool:
        return self.prize in self.board.attacks(self.reply[0].from_square)

    def sleeps(self, phrase: str) -> bool:
        return any(self.names(phrase, square) for square in facts.undeveloped(self.next, self.you))

    def trades(self) -> bool:
        return bool(self.prize == self.move.to_square and value_on(self.next, self.prize)
                    == value_on(self.board, self.prize))

    def faces_queen(self) -> bool:
        return bool(self.next.pieces(chess.QUEEN, not self.you))

    def score(self, move: chess.Move) -> int:
        return self.stockfish.score_of(self.board, move)


def wins(s: Scene, side: str, won: str, given: str | None) -> bool:
    winner = {"you": s.you, "white": chess.WHITE, "black": chess.BLACK}[side.lower()]
    end = after(s.board, *s.topic)
    taken_back = (facts.dropped_by(after(s.board, *s.topic[:-1]), s.topic[-1])
                  if end.turn != winner else 0)
    if facts.lead(end, winner) - taken_back <= facts.lead(s.board, winner):
        return False
    said = dict.fromkeys(chess.PIECE_TYPES, 0)
    for sign, words in ((1, won), (-1, given or "")):
        for number, name in re.findall(rf"(a|two) ({NAME})", words):
            said[kind_of(name)] += sign * (1 if number == "a" else 2)

    def edge(board: chess.Board, kind: int) -> int:
        return len(board.pieces(kind, winner)) - len(board.pieces(kind, not winner))

    return won == "material" or all(
        edge(end, kind) - edge(s.board, kind) == number for kind, number in said.items())


def had_just_taken(s: Scene, name: str) -> bool:
    earlier = s.board.copy()
    last = earlier.pop()
    return bool(last.to_square == s.better[0].to_square and earlier.is_capture(last)
                and (earlier.piece_type_at(last.to_square) or chess.PAWN) == kind_of(name))


def shut_in_on_back_rank(s: Scene, _: str) -> bool:
    mate = after(s.board, *s.topic)
    king = mate.king(mate.turn)
    exits = [square for square in mate.attacks(king) if facts.rank_for(mate.turn, square) == 1]
    return bool(mate.is_checkmate() and facts.rank_for(mate.turn, king) == 0
                and all(mate.color_at(square) == mate.turn for square in exits))


def went_back(s: Scene, piece: str) -> bool:
    undone = chess.Move(s.move.to_square, s.move.from_square)
    return s.moved(piece) and (facts.rank_for(s.you, s.move.to_square) == 0
                               or s.board.move_stack[-2:-1] == [undone])


def is_only_move(s: Scene) -> bool:
    others = [move for move in s.board.legal_moves if move != s.move]
    rival = s.stockfish.best_of(s.board, others)
    return s.score(s.move) - s.score(rival) >= 100


def saved(s: Scene, piece: str) -> bool:
    return facts.dropped_by(s.board, s.move) < 2 and any(
        facts.capture_gain(passed(s.board), square) >= 2
        for square in squares_of(s.board, piece, s.you))


def is_offered(s: Scene, piece: str) -> bool:
    return s.moved(piece) and (facts.capture_gain(s.next, s.move.to_square)
                               > value_on(s.board, s.move.to_square))


def repeats(s: Scene) -> bool:
    board = s.board.copy()
    for move in [s.move, *s.reply]:
        board.push(move)
    return bool(board.is_repetition(3))


SENTENCES: dict[str, Callable[..., object]] = {
    "You put @ under attack, and @ will take it": lambda s, victim, taker: (
        s.takes(taker, victim) and s.prize == s.move.to_square),
    r"You took a (\w+), but @ will take @ in return": lambda s, name, taker, victim: (
        s.took(name) and s.takes(taker, victim) and s.prize == s.move.to_square),
    "@ attacks @, so it had to move": lambda s, taker, victim: (
        s.takes(taker, victim) and s.was_attacked() and s.better[0].from_square == s.prize),
    "You left @ under attack, and @ will take it": lambda s, victim, taker: (
        s.takes(taker, victim) and s.was_attacked()),
    "You moved @ away from guarding @, and @ will take it": lambda s, guard, victim, taker: (
        s.takes(taker, victim) and s.names(guard, s.move.from_square, s.board)
        and s.prize in s.board.attacks(s.move.from_square)
        and s.prize not in s.next.attacks(s.move.to_square)),
    "You cut @ off from a defender, and @ will take it": lambda s, victim, taker: (
        s.takes(taker, victim)
        and s.board.attackers(s.you, s.prize) - s.next.attackers(s.you, s.prize)),
    "This lets the win slip": lambda s: s.score(s.better[0]) > 200 > s.score(s.move),
    "Until this move the game could be held": lambda s: (
        s.score(s.better[0]) > -200 > s.score(s.move)),
    "You opened a line, and @ will take @": lambda s, taker, victim: (
        s.takes(taker, victim) and not s.was_attacked()),
    "@ will take @(?: for nothing)?": Scene.takes,
    r"The better move loses it too, but gets a (\w+) in return": lambda s, name: (
        after(s.board, *s.better[:2]).piece_type_at(s.better[2].to_square) == kind_of(name)
        and s.better[1].to_square in (s.prize, s.better[0].to_square)),
    r"(you|White|Black) (?:wins?|would win) (material|.*?)(?: for (.*))?": wins,
    "This allows mate in one": lambda s: (
        facts.mates_in_one(s.next) and not facts.mates_in_one(after(s.board, s.better[0]))),
    "This allows mate in one, which could at least be put off": lambda s: (
        facts.mates_in_one(s.next) and not facts.mates_in_one(after(s.board, s.better[0]))),
    "You did not stop the threat of mate in one": lambda s: (
        facts.mates_in_one(s.next) and facts.mates_in_one(passed(s.board))),
    "You did not stop the threat": lambda s: (
        facts.lead(after(passed(s.board), *s.reply[:3]), s.you) < facts.lead(s.board, s.you)),
    "@ is shut in on the back rank by its own pieces": shut_in_on_back_rank,
    r"\w+ had just taken a (\w+)": had_just_taken,
    "Nothing defends it": lambda s: (
        not after(s.board, s.topic[0]).is_attacked_by(not s.you, s.topic[0].to_square)),
    "This is stalemate: no legal move and no check, so the game is drawn": lambda s: (
        s.next.is_stalemate()),
    "This leads to stalemate, and so to a draw": lambda s: after(s.next, *s.reply).is_stalemate(),
    "The position comes for the third time, so a draw can be claimed": repeats,
    "The last pieces are traded, and the pawn ending is lost": lambda s: (
        (end := after(s.next, *s.reply)).occupied == end.pawns | end.kings
        and s.score(s.move) < -150),
    "You moved @ back, and lost time": went_back,
    "You moved @ again, while @ has not come out yet": lambda s, piece, sleeper: (
        s.moved(piece) and s.sleeps(sleeper)
        and any(move.to_square == s.move.from_square for move in s.board.move_stack)),
    "You brought @ out early, before the knights and bishops": lambda s, piece: (
        s.moved(piece) and len(facts.undeveloped(s.next, s.you)) > 1),
    "You spent a move on a pawn at the side, while @ has not come out yet": lambda s, sleeper: (
        s.moved("your pawn") and chess.square_file(s.move.to_square) in (0, 1, 6, 7)
        and s.sleeps(sleeper)),
    "You moved @ and can no longer castle": lambda s, piece: (
        s.moved(piece) and s.board.has_castling_rights(s.you)
        and not s.next.has_castling_rights(s.you)),
    "You moved a pawn that sheltered the king, with the enemy queen still on the board": lambda s: (
        s.move.from_square in facts.shelter(s.board, s.you) and s.faces_queen()),
    "You brought @ into the open, with the enemy queen still on the board": lambda s, king: (
        s.moved(king) and facts.rank_for(s.you, s.move.to_square) > 1 and s.faces_queen()),
    "You traded pieces while behind in material, which makes the win easier for the other side":
        lambda s: s.trades() and facts.lead(s.board, s.you) < 0,
    "You traded a bishop for a knight, and gave up the pair of bishops": lambda s: (
        s.trades() and s.took("knight") and s.moved("your bishop")
        and len(s.board.pieces(chess.BISHOP, s.you)) == 2),
    "You started a trade that brings @ into play": lambda s, piece: (
        s.trades() and s.names(piece, s.reply[0].from_square)
        and s.reply[0].from_square in facts.undeveloped(s.board, not s.you)),
    "You shut in @, which has almost nowhere to go": lambda s, piece: any(
        facts.reach(s.next, square) <= 2 < facts.reach(s.board, square)
        for square in squares_of(s.board, piece, s.you) - {s.move.from_square}),
    "You put @ on the edge of the board, where it reaches few squares": lambda s, piece: (
        s.moved(piece) and len(s.next.attacks(s.move.to_square)) <= 4),
    "You moved @ to a square where it does far less": lambda s, piece: s.moved(piece) and (
        2 * facts.reach(s.next, s.move.to_square) <= facts.reach(s.board, s.move.from_square)),
    "You sacrificed @, and rightly: it is the strongest move": lambda s, piece: (
        is_offered(s, piece) and s.score(s.move) >= s.stockfish.opinion(s.board).score - 100),
    r"You sacrificed @ to force mate in (\d+) moves": lambda s, piece, moves: (
        is_offered(s, piece) and s.stockfish.is_mated_within(s.next, int(moves) - 1)),
    "You gave mate with @": lambda s, piece: s.next.is_checkmate() and any(
        s.names(piece, square) for square in s.next.checkers()),
    "You found the only good move: any other is much worse": is_only_move,
    r"You took the undefended (\w+)": lambda s, name: (
        s.took(name) and not s.next.is_attacked_by(not s.you, s.move.to_square)),
    "You took @ with @, a capture that pays": lambda s, piece, taker: (
        s.names(piece, s.move.to_square, s.board) and s.moved(taker)
        and value_on(s.board, s.move.to_square) > facts.capture_gain(s.next, s.move.to_square)),
    "You stopped the threat of mate in one": lambda s: (
        facts.mates_in_one(passed(s.board)) and not facts.mates_in_one(s.next)),
    "You saw the attack on @, and saved it": saved,
}

BETTER = pattern("(?:It was better|It was time|You missed a chance) to (.*)")
REPLY = pattern(r"(?:Now \w+ can|The strongest answer is to) (.*)")
PLAN = pattern("%(?:, (then|and later) %)?(?: and (?:later )?(.*))?")


def check_plan(words: str, board: chess.Board, line: list[chess.Move], s: Scene) -> Claims:
    found = PLAN.fullmatch(words)
    yield "a move in words", bool(found and describes(found[1], board, line[0], s.you))
    if found:
        ply = {None: 0, "then": 2, "and later": 4}[found[2]]
        stroke = Stroke(after(board, *line[:ply]), line[ply:], s.stockfish)
        if ply:
            yield "a later move in words", describes(found[3], stroke.before, line[ply], s.you)
        if found[4]:
            yield check_purpose(found[4], stroke, s.you)


def check_sentence(sentence: str, s: Scene) -> Claims:
    if found := BETTER.fullmatch(sentence):
        s.topic = s.better
        yield from check_plan(found[1], s.board, s.better, s)
    elif found := REPLY.fullmatch(sentence):
        yield from check_plan(found[1], s.next, s.reply, s)
    elif found := pattern("You found a way to (.*)").fullmatch(sentence):
        yield check_purpose(found[1], Stroke(s.board, s.topic, s.stockfish), s.you)
    else:
        for template, test in SENTENCES.items():
            if found := pattern(template).fullmatch(sentence):
                yield template, bool(test(s, *found.groups()))
                return
        yield f"unknown: {sentence}", False


def check_text(board: chess.Board, entry: dict[str, Any], stockfish: Stockfish) -> Claims:
    """Each claim in a move's text, with whether it holds. Names of openings are left out."""
    if entry["text"].startswith("A book move: "):
        return
    move = chess.Move.from_uci(entry["move"])
    reply, better, praised = ([chess.Move.from_uci(uci) for uci in entry.get(key, [])]
                              for key in ("reply", "better", "line"))
    scene = Scene(board, move, reply, better, stockfish, praised or [move, *reply])
    for sentence in filter(None, re.split(r"\.(?: |$)", entry["text"])):
        try:
            yield from check_sentence(sentence, scene)
        except (IndexError, ValueError):
            yield f"not shown by the lines: {sentence}", False
