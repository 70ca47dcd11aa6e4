#include "analysis/causes.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// Whether the reply would have worked in the same way had the mover passed.
bool was_threatened(const Judgement& judgement, const Tactic& tactic) {
    const std::optional<Position> passed = after_pass(judgement.position);
    if (!passed || tactic.length > 3) {
        return false;
    }
    const Line reply = judgement.reply_line();
    std::vector<Move> moves;
    for (Position position = *passed; std::ssize(moves) < tactic.length;) {
        const Move move = reply.move(static_cast<int>(moves.size()));
        if (!is_legal(position, move)) {
            return false;
        }
        position.play(moves.emplace_back(move));
    }
    const Line threat(*passed, moves);
    if (is_mating(tactic.motif)) {
        return tactic.length == 1 && threat.attacker_mates();
    }
    // The move must not have brought the blow about, by leaving a square or by landing on one.
    const Square moved = judgement.move().destination();
    return tactic.ply == 0 && tactic.target.square != moved && tactic.other.square != moved &&
           threat.gain_after(tactic.length - 1) > 0 &&
           exchange_at_least(*passed, moves.front(), 0) && judgement.best.moves.size() > 1 &&
           judgement.best.moves[1] != moves.front();
}

// Whether the best line gives up the piece on `square` at once as well, and takes as much back.
bool is_sold_in_best_line(const Judgement& judgement, Square square) {
    const Line best = judgement.best_line();
    return best.captures_on(1, best.follow(square, 0, 1)) && !best.captures(0) &&
           best.captures(2) && !judgement.reply_line().captures(1) &&
           best.gain_after(2) > best.gain_before(2);
}

Slip slip_behind_capture(const Judgement& judgement, const Tactic& tactic) {
    const Position& position = judgement.position;
    const Move move = judgement.move();
    const Move blow = judgement.played.moves[1];
    const Square square = blow.to();
    if (square == move.destination()) {
        return position.is_capture(move) ? Slip::BadCapture : Slip::MovedIntoAttack;
    }
    if (move.is_castling() && square == move.rook_destination()) {
        return Slip::None;
    }
    if (tactic.target.type != Pawn && is_sold_in_best_line(judgement, square)) {
        return Slip::NothingInReturn;
    }
    if (!contains(victims_of(position, blow.from()), square)) {
        return contains(between(blow.from(), square), move.from()) ? Slip::OpenedLine : Slip::None;
    }
    if (worth(tactic.actor.type) < worth(tactic.target.type)) {
        const bool moves_away = judgement.best.moves.front().from() == square;
        return moves_away ? Slip::HadToMove : Slip::LeftUnderAttack;
    }
    const Color mover = judgement.mover();
    const Position next = position.after(move);
    const std::optional<Position> passed = after_pass(position);
    const bool was_in_danger = passed ? best_capture_gain(*passed, square) > 0
                                      : !is_guarded(position, square, blow.from());
    if (was_in_danger) {
        return Slip::LeftUnderAttack;
    }
    const Bitboard guards = position.attackers(mover, square);
    if (count(next.attackers(mover, square)) >= count(guards)) {
        return Slip::None;
    }
    return contains(guards, move.from()) ? Slip::LeftItsPost : Slip::CutOffDefender;
}

}  // namespace

Slip slip_behind(const Judgement& judgement, const Tactic& tactic) {
    if (is_plain_capture(tactic.motif)) {
        return slip_behind_capture(judgement, tactic);
    }
    const bool has_pattern = tactic.motif < Motif::Attack && tactic.length > 0;
    return has_pattern && was_threatened(judgement, tactic) ? Slip::IgnoredThreat : Slip::None;
}

}  // namespace ferz
