"""What each motif claims, checked on the board with python-chess and none of the coach's code."""

from collections.abc import Callable
from dataclasses import dataclass

import chess
from board_facts import (CENTRE, after, capture_gain, doubled_pawns, enemy_pawns_ahead, lead,
                         mates_in_one, passed, passed_pawns, pawns_on_files, rank_for, reach,
                         shelter, shields, undeveloped, value_on)

NOWHERE = -1


@dataclass(frozen=True)
class Claim:
    """One of a move's `points`. Its roles stand where they are once `moves[0]` is made."""

    before: chess.Board
    moves: list[chess.Move]
    actor: int = NOWHERE
    target: int = NOWHERE
    other: int = NOWHERE
    about: chess.Move = chess.Move.null()

    @property
    def move(self) -> chess.Move:
        return self.moves[0]

    @property
    def us(self) -> bool:
        return bool(self.before.turn)

    @property
    def now(self) -> chess.Board:
        return self.later(1)

    @property
    def end(self) -> chess.Board:
        return self.later(len(self.moves))

    def later(self, plies: int) -> chess.Board:
        return after(self.before, *self.moves[:plies])

    def attacks(self, square: int, victim: int) -> bool:
        return victim in self.now.attacks(square)

    def guarded(self, guard: int) -> bool:
        return guard in self.before.attackers(not self.us, self.target)

    def in_danger(self, square: int) -> bool:
        return bool(self.now.attackers(self.us, square))

    def answer_is_from(self, square: int) -> bool:
        return len(self.moves) < 2 or self.moves[1].from_square == square

    def king_distance_falls(self, square: int) -> bool:
        return bool(chess.square_distance(self.actor, square)
                    < chess.square_distance(self.move.from_square, square))

    def is_own_option(self) -> bool:
        return bool(passed(self.now).is_legal(self.about))

    def was_their_option(self) -> bool:
        return bool(passed(self.before).is_legal(self.about))


def is_free(claim: Claim) -> bool:
    takers = claim.now.generate_legal_captures(to_mask=chess.BB_SQUARES[claim.target])
    return bool(claim.before.is_capture(claim.move) and not any(takers))


def trades_queens(claim: Claim) -> bool:
    return chess.popcount(claim.before.queens) > 1 and not claim.end.queens


def is_pin(claim: Claim) -> bool:
    return claim.actor in shields(claim.now, claim.target, claim.other)


def is_trapped(claim: Claim) -> bool:
    flights = claim.now.generate_legal_moves(from_mask=chess.BB_SQUARES[claim.target])
    return all(capture_gain(after(claim.now, flight), flight.to_square)
               > value_on(claim.now, flight.to_square) for flight in flights)


def is_discovery(claim: Claim) -> bool:
    return (claim.attacks(claim.actor, claim.target)
            and claim.target not in claim.before.attacks(claim.actor))


def is_double_attack(claim: Claim) -> bool:
    return claim.in_danger(claim.target) and claim.in_danger(claim.other)


def is_hunt(claim: Claim) -> bool:
    """A check whose piece is taken at once is a trade, and no hunt."""
    return bool(claim.now.is_check() and len(claim.moves) > 1
                and claim.moves[1].to_square != claim.move.to_square)


def is_drawn_guard(claim: Claim) -> bool:
    guards_a_pawn = chess.square_rank(claim.target) in (0, 7)
    return (claim.guarded(claim.other) or guards_a_pawn) and claim.answer_is_from(claim.other)


def is_won(claim: Claim) -> bool:
    """No piece may be lost by a quiet move onto an attacked square, with little threatened."""
    for ply in range(1, len(claim.moves) - 1, 2):
        board, move = claim.later(ply), claim.moves[ply]
        if (claim.moves[ply + 1].to_square == move.to_square and not board.is_capture(move)
                and not board.is_check() and capture_gain(after(board, move), move.to_square) > 1
                and not mates_in_one(passed(board))
                and all(capture_gain(passed(board), square) <= 1 for square in chess.SQUARES)):
            return False
    return lead(claim.end, claim.us) > lead(claim.before, claim.us)


def is_threat_of_mate(claim: Claim) -> bool:
    return bool(mates_in_one(passed(claim.now))) or claim.is_own_option()


def is_open(claim: Claim, *colours: bool) -> bool:
    return not any(pawns_on_files(claim.now, colour, claim.actor, 0) for colour in colours)


def is_defence(claim: Claim) -> bool:
    return (bool(passed(claim.before).attackers(not claim.us, claim.other))
            and capture_gain(claim.now, claim.other) < value_on(claim.now, claim.other))


def is_prevented(claim: Claim) -> bool:
    return claim.was_their_option() and (
        not claim.now.is_legal(claim.about)
        or claim.about.to_square in claim.now.attacks(claim.actor)
        or bool(claim.now.attackers(claim.us, claim.about.to_square)))


def is_trade(claim: Claim) -> bool:
    return bool(claim.before.is_capture(claim.move)
                or claim.now.attackers(not claim.us, claim.actor))


def by_king(claim: Claim, square: int) -> bool:
    return bool(claim.now.attacks(square) & claim.now.attacks(claim.now.king(not claim.us)))


def centre_distance(square: int) -> int:
    return min(int(chess.square_manhattan_distance(square, centre)) for centre in CENTRE)


def is_outpost(claim: Claim) -> bool:
    return not enemy_pawns_ahead(claim.now, claim.us, claim.actor, -1, 1)


Check = Callable[[Claim], object]
CHECKS: dict[str, Check] = {
    "free-piece": is_free,
    "free-pawn": is_free,
    "winning-exchange": lambda c: c.move.to_square == c.target and c.before.is_capture(c.move),
    "fork": lambda c: c.attacks(c.actor, c.target) and c.attacks(c.actor, c.other),
    "two-targets": lambda c: c.attacks(c.actor, c.target) and c.attacks(c.actor, c.other),
    "double-attack": is_double_attack,
    "skewer": lambda c: c.actor in shields(c.now, c.other, c.target),
    "discovered-attack": is_discovery,
    "pin": is_pin,
    "lasting-pin": is_pin,
    "trapped-piece": is_trapped,
    "removed-defender": lambda c: c.move.to_square == c.other and c.guarded(c.other),
    "deflection": is_drawn_guard,
    "overload": is_drawn_guard,
    "decoy": lambda c: c.answer_is_from(c.target) and c.moves[1].to_square == c.actor,
    "in-between-move": lambda c: c.moves[2].to_square == c.target and c.before.is_legal(c.moves[2]),
    "clearance": lambda c: c.moves[2].from_square == c.other and not c.before.is_legal(c.moves[2]),
    "interference": lambda c: c.guarded(c.other) and c.target not in c.later(2).attacks(c.other),
    "x-ray": lambda c: c.target in chess.SquareSet.between(c.other, c.actor),
    "zugzwang": lambda c: not c.now.is_check(),
    "promotion": lambda c: bool(c.move.promotion),
    "mate-threat": is_threat_of_mate,
    "piece-attack": lambda c: c.attacks(c.actor, c.target),
    "material": is_won,
    "stalemate": lambda c: c.end.is_stalemate(),
    "pawn-ending": lambda c: not c.end.occupied & ~c.end.pawns & ~c.end.kings,
    "threat": Claim.is_own_option,
    "tempo": lambda c: c.attacks(c.actor, c.target),
    "pressure": lambda c: c.attacks(c.actor, c.target),
    "weak-target": lambda c: (c.now.color_at(c.target) != c.us
                              and c.target in [move.to_square for move in c.moves[2::2]]),
    "lasting-attack": lambda c: any(c.later(plies).is_check()
                                    for plies in range(1, len(c.moves) + 1, 2)),
    "mate-defence": lambda c: c.was_their_option() and not mates_in_one(c.now),
    "parry": lambda c: c.move.to_square == c.target or c.was_their_option(),
    "escape": lambda c: (c.move.from_square in c.before.attacks(c.target)
                         and not capture_gain(c.now, c.actor)),
    "defence": is_defence,
    "unpin": lambda c: any(shields(c.before, c.other, back) for back in chess.SQUARES
                           if c.before.color_at(back) == c.us and back != c.other),
    "support": lambda c: c.attacks(c.actor, c.other),
    "check-answer": lambda c: c.before.is_check(),
    "recapture": lambda c: c.before.is_capture(c.move),
    "escape-square": lambda c: c.attacks(c.now.king(c.us), c.move.from_square),
    "prevention": is_prevented,
    "restriction": lambda c: c.now.color_at(c.target) != c.us,
    "preparation": Claim.is_own_option,
    "manoeuvre": lambda c: c.attacks(c.actor, c.other),
    "king-hunt": is_hunt,
    "open-king": lambda c: (c.now.is_check()
                            or bool(shelter(c.before, not c.us) - shelter(c.end, not c.us))
                            or len(c.moves) < 2),
    "stopped-castling": lambda c: c.now.is_check() and c.now.has_castling_rights(not c.us),
    "king-attack": lambda c: by_king(c, c.actor) or c.move.to_square == c.other,
    "pawn-storm": lambda c: abs(chess.square_file(c.actor) - chess.square_file(c.target)) <= 1,
    "castling": lambda c: c.before.is_castling(c.move),
    "safe-king": lambda c: bool(shelter(c.now, c.us)),
    "passed-pawn": lambda c: any(c.other in passed_pawns(c.later(plies), c.us)
                                 for plies in range(1, len(c.moves) + 1)),
    "passed-pawn-push": lambda c: c.actor in passed_pawns(c.now, c.us),
    "blockade": lambda c: c.target in passed_pawns(c.now, not c.us),
    "rook-behind-pawn": lambda c: c.attacks(c.actor, c.other),
    "opposition": lambda c: chess.square_manhattan_distance(c.actor, c.target) == 2,
    "king-raid": lambda c: c.king_distance_falls(c.target),
    "pawn-escort": lambda c: c.king_distance_falls(c.other),
    "active-king": lambda c: centre_distance(c.actor) < centre_distance(c.move.from_square),
    "centralisation": lambda c: centre_distance(c.actor) < centre_distance(c.move.from_square),
    "trade-when-ahead": lambda c: is_trade(c) and lead(c.before, c.us) > 0,
    "queen-trade": lambda c: is_trade(c) and c.before.piece_type_at(c.target) == chess.QUEEN,
    "good-trade": is_trade,
    "bishop-pair": lambda c: is_trade(c) and len(c.now.pieces(chess.BISHOP, c.us)) > 1,
    "trade": is_trade,
    "doubled-pawns": lambda c: c.target in doubled_pawns(c.later(2), not c.us),
    "isolated-pawn": lambda c: not pawns_on_files(c.later(2), not c.us, c.target, -1, 1),
    "opened-file": lambda c: not pawns_on_files(c.end, c.us, c.other, 0),
    "centre": lambda c: c.actor in CENTRE,
    "pawn-break": lambda c: c.attacks(c.actor, c.target),
    "space": lambda c: rank_for(c.us, c.actor) >= 3,
    "freed-bishop": lambda c: reach(c.now, c.other) > reach(c.before, c.other),
    "development": lambda c: c.move.from_square in undeveloped(c.before, c.us),
    "rook-invasion": lambda c: rank_for(c.us, c.actor) == 6,
    "doubled-rooks": lambda c: bool(c.now.attacks(c.actor) & c.now.pieces(chess.ROOK, c.us)),
    "connected-rooks": lambda c: any(c.now.attacks(rook) & c.now.pieces(chess.ROOK, c.us)
                                     for rook in c.now.pieces(chess.ROOK, c.us)),
    "open-file": lambda c: is_open(c, chess.WHITE, chess.BLACK),
    "half-open-file": lambda c: is_open(c, c.us),
    "central-rook": lambda c: chess.square_file(c.actor) in (3, 4),
    "diagonal": lambda c: chess.square_file(c.actor) in (chess.square_rank(c.actor),
                                                         7 - chess.square_rank(c.actor)),
    "outpost": is_outpost,
    "active-piece": lambda c: reach(c.now, c.actor) > reach(c.before, c.move.from_square),
    "lost-time": lambda c: not c.before.is_capture(c.move),
    "same-piece-again": lambda c: c.other in undeveloped(c.now, c.us),
    "slow-pawn-move": lambda c: c.other in undeveloped(c.now, c.us),
    "early-queen": lambda c: len(undeveloped(c.now, c.us)) > 1,
    "empty-check": lambda c: c.now.is_check(),
    "loses-castling": lambda c: (c.before.has_castling_rights(c.us)
                                 and not c.now.has_castling_rights(c.us)),
    "weakens-king": lambda c: c.move.from_square in shelter(c.before, c.us),
    "exposes-king": lambda c: bool(c.now.pieces(chess.QUEEN, not c.us)),
    "king-walks-away": lambda c: c.now.king(c.us) == c.actor,
    "weakens-square": lambda c: not enemy_pawns_ahead(c.now, not c.us, c.target, -1, 1),
    "weakens-pawns": lambda c: c.other in doubled_pawns(c.now, c.us),
    "trade-when-behind": lambda c: is_trade(c) and lead(c.before, c.us) < 0,
    "trade-ends-attack": trades_queens,
    "trade-into-worse-ending": trades_queens,
    "gives-bishop-pair": lambda c: len(c.before.pieces(chess.BISHOP, c.us)) > 1,
    "helpful-trade": lambda c: c.target in undeveloped(c.now, not c.us),
    "lets-piece-be-traded": lambda c: bool(c.now.attackers(not c.us, c.other)),
    "shuts-in-piece": lambda c: reach(c.now, c.other) < reach(c.before, c.other),
    "knight-on-rim": lambda c: chess.square_file(c.actor) in (0, 7),
    "passive-piece": lambda c: reach(c.now, c.actor) < reach(c.before, c.move.from_square),
}
