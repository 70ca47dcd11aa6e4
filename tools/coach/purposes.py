"""Checks the point that the coach gives a move, such as "fork your king and your rook"."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass

import board_facts as facts
import chess
from board_facts import after, value_on
from phrases import pattern, squares_of
from reference import Stockfish


@dataclass(frozen=True)
class Stroke:
    """The move that the words speak of, and as much as the coach shows of what follows."""

    before: chess.Board
    moves: list[chess.Move]
    stockfish: Stockfish

    def __getitem__(self, plies: int) -> chess.Board:
        return after(self.before, *self.moves[:plies])

    @property
    def us(self) -> bool:
        return bool(self.before.turn)

    @property
    def start(self) -> int:
        return int(self.moves[0].from_square)

    @property
    def end(self) -> int:
        return int(self.moves[0].to_square)

    @property
    def their_king(self) -> int:
        return int(self.before.king(not self.us))

    def moves_a(self, kind: int) -> bool:
        return bool(self.before.piece_type_at(self.start) == kind)

    def hits(self, square: int) -> bool:
        return square in self[1].attacks(self.end)

    def uncovers(self, slider: int, square: int) -> bool:
        return (slider != self.end and square in self[1].attacks(slider)
                and self.start in chess.SquareSet.between(slider, square))

    def exchange(self) -> chess.Board:
        """The board once the captures on the move's square are over."""
        return self[len(list(itertools.takewhile(lambda m: m.to_square == self.end, self.moves)))]


def forces_mate(s: Stroke, moves: str) -> bool:
    return s.stockfish.is_mated_within(s[1], int(moves) - 1)


def traps(s: Stroke, prey: int) -> bool:
    escapes = [move for move in s[1].legal_moves if move.from_square == prey]
    return s.hits(prey) and all(
        facts.capture_gain(after(s[1], move), move.to_square) > value_on(s[1], move.to_square)
        for move in escapes)


def loses_guard(s: Stroke, guard: int, prize: int) -> bool:
    return (guard in s.before.attackers(not s.us, prize)
            and facts.capture_gain(s[2], prize) == value_on(s[1], prize))


def pins(s: Stroke, front: int, back: int) -> list[int]:
    is_worth_more = value_on(s[1], back) > value_on(s[1], front)
    return facts.shields(s[1], front, back) if is_worth_more else []


def nears_king(board: chess.Board, square: int, king: int) -> bool:
    return bool(board.attacks(square) & board.attacks(king))


def joins_attack(s: Stroke, king: int) -> bool:
    attackers = [square for square in chess.SquareSet(s[1].occupied_co[s.us])
                 if nears_king(s[1], square, king)]
    return s.end in attackers and len(attackers) > 1 and not nears_king(s.before, s.start, king)


def holds_back(s: Stroke, pawn: int) -> bool:
    return pawn in facts.passed_pawns(s[1], not s.us) and any(
        chess.square_file(square) == chess.square_file(pawn)
        and facts.rank_for(s.us, square) < facts.rank_for(s.us, pawn)
        for square in [s.end, *s[1].attacks(s.end)])


def off_centre(square: int) -> int:
    return min(int(chess.square_manhattan_distance(square, centre)) for centre in facts.CENTRE)


def gains(s: Stroke, pawns: Callable[[chess.Board, bool], list[int]], colour: bool) -> bool:
    return len(pawns(s.exchange(), colour)) > len(pawns(s.before, colour))


# Each piece that a phrase names is passed as its square, once the move is made.
PURPOSES: dict[str, Callable[..., object]] = {
    "give mate": lambda s: s[1].is_checkmate(),
    r"force mate in (\d+) moves": forces_mate,
    "fork @ and @": lambda s, a, b: a != b and s.hits(a) and s.hits(b),
    "make a skewer: @ steps aside, and \\w+ takes? @ behind it": lambda s, front, back: (
        s.end in facts.shields(s[1], front, back)
        and all(move.from_square == front for move in s.moves[1:2])
        and all(move.to_square == back for move in s.moves[2:3])),
    "uncover a check from @": lambda s, slider: s.uncovers(slider, s.their_king),
    "uncover an attack by @ on @": lambda s, slider, prey: s.uncovers(slider, prey),
    "pin @ to @": lambda s, front, back: s.end in pins(s, front, back),
    "attack @, which @ pins to @": lambda s, front, pinner, back: (
        s.hits(front) and pinner in pins(s, front, back)),
    "use a pin: @ cannot take, because @ stands behind it": lambda s, front, back: (
        s.end in s[1].attacks(front) and pins(s, front, back)),
    "trap @, which has no safe square": traps,
    "leave @ without its defender": lambda s, prize: (
        s.end in s.before.attackers(not s.us, prize)
        and (len(s.moves) < 2 or loses_guard(s, s.end, prize))),
    "draw @ away from guarding @": lambda s, guard, prize: (
        guard in s.before.attackers(not s.us, prize) if len(s.moves) < 2
        else s.moves[1].from_square == guard and loses_guard(s, guard, prize)),
    "make a double attack on @ and @": lambda s, a, b: (
        a != b and s[1].is_attacked_by(s.us, a) and s[1].is_attacked_by(s.us, b)),
    "promote a pawn": lambda s: any(move.promotion for move in s.moves[::2]),
    "threaten mate": lambda s: facts.mates_in_one(facts.passed(s[1])),
    "attack @": lambda s, prey: s.hits(prey),
    "draw by checking for ever": lambda s: (
        s[1].is_check() and abs(s.stockfish.score_of(s.before, s.moves[0])) < 50),
    "chase @ with more checks": lambda s, _: s[1].is_check() and s[3].is_check(),
    "break up the pawns that shelter @": lambda s, _: (
        facts.shelter(s.before, not s.us) - set(s.exchange().pieces(chess.PAWN, not s.us))),
    "make @ move, so that it cannot castle": lambda s, king: (
        s[1].has_castling_rights(not s.us) and s.moves[1].from_square == king),
    "bring one more piece against @": joins_attack,
    "get a passed pawn": lambda s: gains(s, facts.passed_pawns, s.us),
    "bring the passed pawn nearer to promotion": lambda s: (
        s.start in facts.passed_pawns(s.before, s.us)),
    "hold back @, a passed pawn": holds_back,
    "take the opposition: the kings face each other, and @ cannot come closer": lambda s, king: (
        s.moves_a(chess.KING) and abs(king - s.end) in (2, 16)
        and chess.square_distance(king, s.end) == 2),
    "go after @": lambda s, pawn: (
        chess.square_distance(s.end, pawn) < chess.square_distance(s.start, pawn)),
    "come to the help of @": lambda s, pawn: (
        chess.square_distance(s.end, pawn) < chess.square_distance(s.start, pawn)),
    "bring it nearer to the centre": lambda s: off_centre(s.end) < off_centre(s.start),
    "escape the attack of @": lambda s, enemy: (
        s.start in s.before.attacks(enemy) and not facts.capture_gain(s[1], s.end)),
    "protect @, which is under attack": lambda s, ward: (
        s.before.is_attacked_by(not s.us, ward) and s.hits(ward)
        and not facts.capture_gain(s[1], ward)),
    "gain time by attacking @": lambda s, prey: (
        s.hits(prey) and facts.capture_gain(facts.passed(s[1]), prey) > 0),
    "trade pieces, which suits the side that has more": lambda s: (
        s.before.is_capture(s.moves[0]) and s.moves[1].to_square == s.end
        and facts.lead(s[2], s.us) == facts.lead(s.before, s.us) > 0),
    r"give \w+ doubled pawns": lambda s: gains(s, facts.doubled_pawns, not s.us),
    r"give \w+ an isolated pawn, which no other can protect": lambda s: gains(
        s, lambda board, colour: [pawn for pawn in board.pieces(chess.PAWN, colour)
                                  if not facts.pawns_on_files(board, colour, pawn, -1, 1)],
        not s.us),
    "break in among the enemy pawns": lambda s: facts.rank_for(s.us, s.end) == 6 and any(
        facts.rank_for(s.us, pawn) == 6 for pawn in s[1].pieces(chess.PAWN, not s.us)),
    "shelter the king behind its pawns": lambda s: len(facts.shelter(s[1], s.us)) > 1,
    "fight for the centre": lambda s: s.end in facts.CENTRE or s[1].attacks(s.end) & facts.CENTRE,
    "bring a new piece into play": lambda s: (
        s.start in facts.undeveloped(s.before, s.us) and facts.rank_for(s.us, s.end) > 0),
    "take the open file": lambda s: s.moves_a(chess.ROOK) and not any(
        facts.pawns_on_files(s[1], colour, s.end, 0) for colour in chess.COLORS),
    "settle where no pawn can drive it off": lambda s: (
        not facts.enemy_pawns_ahead(s[1], s.us, s.end, -1, 1)),
    "give it more squares to work on": lambda s: (
        facts.reach(s[1], s.end) > facts.reach(s.before, s.start)),
}


def check_purpose(words: str, stroke: Stroke, you: bool) -> tuple[str, bool]:
    """The kind of claim, and whether it holds. Words that are not known do not hold."""
    for template, test in PURPOSES.items():
        if found := pattern(template).fullmatch(words):
            choices = [[group] if group.isdigit() else squares_of(stroke[1], group, you)
                       for group in found.groups()]
            return template, any(test(stroke, *choice) for choice in itertools.product(*choices))
    return f"unknown: {words}", False
