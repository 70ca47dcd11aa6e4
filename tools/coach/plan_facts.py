"""Checks what `ferz-engine explain` says of a position, in English, on the board itself."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import board_facts as facts
import chess
from board_facts import after, passed, pawns_on_files, rank_for

Entry = dict[str, Any]
MAN = r"(?:(the|your|White's|Black's) )(pawn|knight|bishop|rook|queen|king)(?: on ([a-h][1-8]))?"
AIM = r"(?:plan is|aim is|it is good) to (.*?)\.(?: |$)"
SQUARE = r"[a-h][1-8]"


def with_turn(board: chess.Board, colour: bool) -> chess.Board:
    return board if board.turn == colour else passed(board)


def is_isolated(board: chess.Board, pawn: int) -> bool:
    return not pawns_on_files(board, board.color_at(pawn), pawn, -1, 1)


def is_pawn_proof(board: chess.Board, colour: bool, square: int) -> bool:
    return not facts.enemy_pawns_ahead(board, colour, square, -1, 1)


def has_pawn_guard(board: chess.Board, colour: bool, square: int) -> bool:
    return bool(board.attackers(colour, square) & board.pieces(chess.PAWN, colour))


def is_open(board: chess.Board, square: int) -> bool:
    return not board.pawns & chess.BB_FILES[chess.square_file(square)]


def is_passer(board: chess.Board, square: int) -> bool:
    return square in facts.passed_pawns(board, board.color_at(square))


def is_pinned(board: chess.Board, square: int) -> bool:
    behind = chess.SquareSet(board.occupied_co[board.color_at(square)])
    return any(facts.shields(board, square, back) for back in behind
               if facts.value_on(board, back) > facts.value_on(board, square))


def bears_on_king(board: chess.Board, square: int) -> bool:
    king = board.king(not board.color_at(square))
    return bool(board.attacks(square) & chess.BB_KING_ATTACKS[king])


def can_castle_short(board: chess.Board) -> bool:
    return any(board.is_kingside_castling(move) for move in board.legal_moves)


def distance_to_centre(square: int) -> float:
    return float(abs(chess.square_file(square) - 3.5) + abs(chess.square_rank(square) - 3.5))


def total_reach(board: chess.Board, colour: bool) -> int:
    officers = board.occupied_co[colour] & ~board.pawns & ~board.kings
    return sum(facts.reach(board, square) for square in chess.SquareSet(officers))


FactorCheck = Callable[[chess.Board, bool, list[int]], bool]
FACTORS: dict[str, FactorCheck] = {
    "tactic": lambda b, _, on: all(facts.capture_gain(b, square) > 0 for square in on),
    "material": lambda b, us, _: facts.lead(b, us) > 0,
    "king-in-centre": lambda b, us, on: (
        on == [b.king(not us)] and chess.square_file(on[0]) in (3, 4)),
    "exposed-king": lambda b, us, on: (
        bool(b.pieces(chess.QUEEN, us))
        and (rank_for(not us, on[0]) > 1 or len(facts.shelter(b, not us)) < 3)),
    "king-attack": lambda b, us, on: all(b.color_at(s) == us and bears_on_king(b, s) for s in on),
    "development": lambda b, us, on: (
        set(on) == set(facts.undeveloped(b, not us)) and len(on) > len(facts.undeveloped(b, us))),
    "passed-pawn": lambda b, us, on: set(on) <= set(facts.passed_pawns(b, us)),
    "isolated-pawn": lambda b, us, on: all(b.color_at(s) != us and is_isolated(b, s) for s in on),
    "backward-pawn": lambda b, us, on: all(
        rank_for(not us, other) > rank_for(not us, on[0])
        for other in pawns_on_files(b, not us, on[0], -1, 1)),
    "doubled-pawns": lambda b, us, on: set(on) <= set(facts.doubled_pawns(b, not us)),
    "pawn-majority": lambda b, us, on: len(on) > int(sum(
        chess.square_file(pawn) // 4 == chess.square_file(on[0]) // 4
        for pawn in b.pieces(chess.PAWN, not us))),
    "outpost": lambda b, us, on: b.color_at(on[0]) == us and is_pawn_proof(b, us, on[0]),
    "weak-square": lambda b, us, on: (
        is_pawn_proof(b, us, on[0]) and bool(b.pieces(chess.KNIGHT, us))),
    "open-file": lambda b, us, on: on[0] in b.pieces(chess.ROOK, us) and is_open(b, on[0]),
    "seventh-rank": lambda b, us, on: rank_for(us, on[0]) == 6,
    "bishop-pair": lambda b, us, _: (
        len(b.pieces(chess.BISHOP, us)) > 1 >= len(b.pieces(chess.BISHOP, not us))),
    "bad-bishop": lambda b, us, on: bool(sum(
        (chess.BB_SQUARES[pawn] & chess.BB_DARK_SQUARES > 0)
        == (chess.BB_SQUARES[on[0]] & chess.BB_DARK_SQUARES > 0)
        for pawn in b.pieces(chess.PAWN, not us)) > 1),
    "passive-piece": lambda b, us, on: b.color_at(on[0]) != us and sum(
        not b.is_attacked_by(us, s) for s in b.attacks(on[0]) - b.occupied_co[not us]) < 3,
    "pin": lambda b, us, on: b.color_at(on[0]) != us and is_pinned(b, on[0]),
    "centre": lambda b, us, _: (
        len(b.pieces(chess.PAWN, us) & facts.CENTRE)
        > len(b.pieces(chess.PAWN, not us) & facts.CENTRE)),
    "space": lambda b, us, on: all(
        s in b.pieces(chess.PAWN, us) and rank_for(us, s) > (2 if on[1:] else 3) for s in on),
    "activity": lambda b, us, _: total_reach(b, us) > total_reach(b, not us),
    "active-king": lambda b, us, _: (
        distance_to_centre(b.king(us)) < distance_to_centre(b.king(not us))),
    "rook-ending": lambda b, us, _: facts.lead(b, us) == -1 and chess.popcount(b.rooks) == 2,
    "opposite-bishops": lambda b, _us, _on: bool(
        chess.popcount(b.bishops & chess.BB_DARK_SQUARES) == 1 == chess.popcount(b.bishops) - 1),
}


@dataclass(frozen=True)
class Step:
    """One sentence of a plan: the boards before it and after its first piece has arrived."""

    before: chess.Board
    end: chess.Board
    start: int
    goal: int
    # The square of the last man that the sentence names.
    target: int
    # The board on which the whole plan starts.
    origin: chess.Board

    @property
    def us(self) -> bool:
        return bool(self.before.turn)

    def hits(self) -> bool:
        return self.target in self.end.attacks(self.goal)

    def adds_to(self) -> bool:
        return (len(self.end.attackers(self.us, self.target))
                > len(self.before.attackers(self.us, self.target)))

    def frees(self) -> bool:
        return facts.reach(self.end, self.target) > facts.reach(self.before, self.target)

    def shares_file(self) -> bool:
        return bool(chess.square_file(self.goal) == chess.square_file(self.target))

    def is_retaken(self, holds: Callable[[chess.Board], bool]) -> bool:
        board = with_turn(self.end, not self.us)
        return any(holds(after(board, move)) for move in board.legal_moves
                   if move.to_square == self.goal)


CLAIMS: dict[str, Callable[[Step], bool]] = {
    r"with an attack on|where it aims at|where it presses on|^attack |strike at"
    r"|attack .* again|add one more attacker"
    r"|against the pawn on ..,|offer a trade|and challenge"
    r"|^drive |either take or|attack both": Step.hits,
    r"also guards|firm support|a pawn guards the|another defender|^protect": Step.adds_to,
    r"opens the way for|out of the way of": Step.frees,
    r"half-open file": lambda s: s.shares_file() and not pawns_on_files(s.end, s.us, s.goal, 0),
    r", opposite|, behind|right in front of": Step.shares_file,
    r"has no defender": lambda s: s.hits() and not s.end.attackers(not s.us, s.target),
    r"which no pawn defends": lambda s: s.hits() and not has_pawn_guard(s.end, not s.us, s.target),
    r"no enemy pawn can drive": lambda s: (
        is_pawn_proof(s.end, s.us, s.goal) and has_pawn_guard(s.end, s.us, s.goal)),
    r"the open .-file|the open file": lambda s: is_open(s.end, s.goal),
    r"double the rooks": lambda s: bool(s.end.attacks(s.goal) & s.end.pieces(chess.ROOK, s.us)),
    r"break in with": lambda s: rank_for(s.us, s.goal) == 6,
    r"the central square|in the centre, from|take the centre": lambda s: (
        s.goal in facts.CENTRE or bool(s.end.attacks(s.goal) & facts.CENTRE)),
    r"finish development": lambda s: not facts.undeveloped(s.end, s.us),
    r"bring .* out ": lambda s: s.start in facts.undeveloped(s.before, s.us),
    r" and pin ": lambda s: any(is_pinned(s.end, man) for man in
                                s.end.attacks(s.goal) & s.end.occupied_co[not s.us]),
    r"extra material": lambda s: facts.lead(s.before, s.us) > 0,
    r"leaves doubled pawns": lambda s: s.is_retaken(
        lambda board: s.goal in facts.doubled_pawns(board, not s.us)),
    r"leaves an isolated pawn": lambda s: s.is_retaken(
        lambda board: any(is_isolated(board, p) for p in board.pieces(chess.PAWN, not s.us))),
    r"breaks up the pair": lambda s: len(s.before.pieces(chess.BISHOP, not s.us)) == 2,
    r"may no longer castle": lambda s: bool(s.before.has_castling_rights(not s.us)),
    r"opens the .-file for a rook": lambda s: not pawns_on_files(s.end, s.us, s.start, 0),
    r"threaten mate": lambda s: bool(facts.mates_in_one(with_turn(s.end, s.us))),
    r"join the attack": lambda s: bears_on_king(s.end, s.goal),
    r"controls more squares": lambda s: facts.reach(s.end, s.goal) > facts.reach(s.before, s.start),
    r"it is a passed pawn": lambda s: is_passer(s.before, s.start),
    r"that passed pawn|, a passed pawn|which is a passed": lambda s: is_passer(s.before, s.target),
    r"towards the centre": lambda s: distance_to_centre(s.goal) < distance_to_centre(s.start),
    r"take the opposition": lambda s: bool(
        chess.square_distance(s.goal, s.end.king(not s.us)) == 2),
    r"is isolated": lambda s: is_isolated(s.before, s.target),
    r"out of the (attack|reach) of": lambda s: s.start in s.before.attacks(s.target),
    r"cannot castle short": lambda s: (
        can_castle_short(with_turn(s.before, not s.us))
        and not can_castle_short(with_turn(s.end, not s.us))),
    r"^go after|^win back": lambda s: s.adds_to() or bool(
        s.end.attacks(s.goal) & s.before.attackers(not s.us, s.target)),
    r"prepare a blow at": lambda s: s.target in s.before.pieces(chess.PAWN, not s.us),
    r"the nearer the draw": lambda s: facts.lead(s.before, s.us) < 0,
    r"^win back ": lambda s: facts.lead(s.origin, s.us) == -1,
    r"^trade queens": lambda s: bool(
        s.before.piece_type_at(s.start) == s.before.piece_type_at(s.goal) == chess.QUEEN),
    r"with the threat of winning": lambda s: (
        facts.capture_gain(with_turn(s.end, s.us), s.target) > 0),
    r"removes a defender of": lambda s: s.target in s.before.attacks(s.goal),
    r"the pawn that takes back|breaks up the pawns on": lambda s: has_pawn_guard(
        s.end, not s.us, s.goal),
    r"is taken for less": lambda s: facts.capture_gain(passed(s.before), s.start) > 0,
    r"and castle long": lambda s: any(
        map(s.end.is_queenside_castling, with_turn(s.end, s.us).legal_moves)),
    r"^give check from": lambda s: bool(s.end.attackers(s.us, s.end.king(not s.us))),
}


def named_men(board: chess.Board, listener: bool, text: str) -> Iterator[tuple[str, list[int]]]:
    """Each man that the text names, with the squares on which it may stand."""
    for found in re.finditer(MAN, text, re.IGNORECASE):
        owners = {"the": chess.COLORS, "your": [listener], "white's": [chess.WHITE],
                  "black's": [chess.BLACK]}[found[1].lower()]
        kind = chess.PIECE_NAMES.index(found[2])
        squares = [square for owner in owners for square in board.pieces(kind, owner)
                   if found[3] in (None, chess.square_name(square))]
        if found[3] or found[1] != "the":
            yield found[0], squares


def boards_along(board: chess.Board, moves: list[chess.Move]) -> list[chess.Board]:
    """With the same side to move throughout. Raises ValueError where a move cannot be made."""
    boards = [board]
    for move in moves:
        boards.append(passed(after(boards[-1], move)))
    return boards


def step_of(board: chess.Board, moves: list[chess.Move], sentence: str) -> Step | None:
    """Finds the moves that the sentence is about by the men that it names."""
    men = [square for _, squares in named_men(board, board.turn, sentence) for square in squares]
    boards = boards_along(board, moves)
    for index, move in enumerate(moves):
        kind = board.piece_type_at(move.from_square) or chess.PAWN
        is_royal = kind >= chess.QUEEN and re.search(
            rf"(the|trade) {chess.piece_name(kind)}", sentence)
        if is_royal or move.from_square in men:
            last = index
            while moves[last + 1:] and moves[last + 1].from_square == moves[last].to_square:
                last += 1
            others = [man for man in men if man != move.from_square] or [move.to_square]
            target = others[-1] if re.search("out of the|a defender of", sentence) else others[0]
            return Step(boards[index], boards[last + 1], move.from_square, moves[last].to_square,
                        target, board)
    return None


def claims_of(board: chess.Board, answer: Entry) -> Iterator[tuple[str, bool, str]]:
    """Each claim's kind, whether it is true, and where it was made."""
    for factor in answer["standing"]["factors"]:
        if check := FACTORS.get(factor["kind"]):
            squares = [chess.parse_square(name) for name in factor["squares"]]
            yield factor["kind"], check(board, factor["side"] == "white", squares), str(factor)
    for text in [answer["standing"]["text"], *answer["hints"][:1]]:
        for words, squares in named_men(board, board.turn, text):
            yield "a man's place", bool(squares), f"{words}: {text}"
    for plan in answer["plans"]:
        own = with_turn(board, plan["side"] == "white")
        moves = [chess.Move.from_uci(move) for move in plan["moves"]]
        try:
            boards_along(own, moves)
        except ValueError:
            yield "arrows", False, str(plan)
            continue
        yield "arrows", True, str(plan)
        # "with the bishop on b5" is where the check is given, and not where the bishop stands.
        text = re.sub(rf"give check with (the \w+) on ({SQUARE})", r"give check from \2 with \1",
                      plan["text"])
        for sentence in re.findall(AIM, text):
            for words, squares in named_men(own, own.turn, sentence):
                yield "a man's place", bool(squares), f"{words}: {sentence}"
            step = step_of(own, moves, sentence) if plan["kind"] != "method" else None
            for pattern, holds in CLAIMS.items():
                if step and re.search(pattern, sentence):
                    yield pattern.split("|")[0], holds(step), sentence
