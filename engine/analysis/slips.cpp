#include "analysis/causes.hpp"
#include "analysis/claims.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// Whether the reply would have worked in the same way had the mover passed.
bool stood_before(const Judgement& judgement, const Tactic& tactic, const Evidence& evidence) {
    const std::optional<Position> passed = after_pass(judgement.position);
    const Line reply = judgement.reply_line();
    // The move must not have brought the blow about by landing on a square.
    const Square moved = judgement.move().destination();
    if (!passed || is_positional(tactic.motif) || tactic.target.square == moved ||
        tactic.other.square == moved || !is_legal(*passed, reply.move(0))) {
        return false;
    }
    const std::optional<Threat>& threat = evidence.played.before.threat;
    if (threat && threat->line.move(0) == reply.move(0) && !is_mating(tactic.motif)) {
        return true;
    }
    // While a rook or more hung, nobody was threatening anything subtle.
    if (threat && !is_mating(tactic.motif) && best_grab(*passed).gain >= worth(Rook)) {
        return false;
    }
    if (const std::optional<Score>& score = evidence.reply_after_pass) {
        return is_mating(tactic.motif)
                   ? *score <= -lowest_mate_score
                   : chances_between(*score, judgement.played.score) < judgement.loss / 3 &&
                         still_works({reply, tactic}, *passed);
    }
    return still_works({reply, tactic}, *passed);
}

bool takes_on_same_square(const Judgement& judgement) {
    return judgement.position.is_capture(judgement.move()) &&
           judgement.best.moves.front().to() == judgement.move().to();
}

// The best line loses that piece too, and more than a trade gives back.
std::optional<Slip> slip_of_doomed_piece(const Judgement& judgement, Square square) {
    const Line best = judgement.best_line();
    const Line reply = judgement.reply_line();
    const bool falls = best.follow(square, 0, 2) == NoSquare;
    // A piece that is traded for its equal was not lost.
    const bool is_traded =
        best.move(0).from() == square && best.gain_by_exchange(best.captures(0) ? 0 : 1) >= 0;
    if (!falls || is_traded || reply.gain_by_exchange(0) < piece_loss) {
        return std::nullopt;
    }
    const int kept = best.gain_before(best.captures(2) ? 3 : 2);
    if (kept > -reply.gain_by_exchange(0)) {
        return best.captures(0) || best.captures(2) ? std::optional(Slip::NothingInReturn)
                                                    : std::nullopt;
    }
    return Slip::LostAnyway;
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
    if (const std::optional<Slip> doomed = slip_of_doomed_piece(judgement, square);
        doomed && tactic.target.type != Pawn) {
        return *doomed;
    }
    if (!contains(victims_of(position, blow.from()), square)) {
        return contains(between(blow.from(), square), move.from()) ? Slip::OpenedLine : Slip::None;
    }
    if (worth(tactic.actor.type) < worth(tactic.target.type)) {
        const bool moves_away = judgement.best.moves.front().from() == square;
        // If the better move gives it up too, the fault is that nothing takes back any more.
        const bool left_guard =
            judgement.best_line().move(1) == blow &&
            contains(position.attackers(judgement.mover(), square), move.from());
        return moves_away ? Slip::HadToMove
                          : (left_guard ? Slip::LeftItsPost : Slip::LeftUnderAttack);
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

// The piece that moved kept the reply off its square, or was in the reply's way.
Slip slip_by_leaving(const Judgement& judgement, bool mates) {
    const Line reply = judgement.reply_line();
    const Move move = judgement.move();
    const Move blow = reply.move(0);
    if (contains(between(blow.from(), blow.to()), move.from())) {
        return Slip::OpenedLine;
    }
    const Color mover = judgement.mover();
    const std::optional<Position> passed = after_pass(judgement.position);
    const bool let_go =
        passed && is_legal(*passed, blow) && blow.to() != move.destination() &&
        contains(passed->attackers(mover, blow.to()), move.from()) &&
        !contains(reply.before(0).attackers(mover, blow.to()), move.destination()) &&
        (mates || exchange_value(*passed, blow) < exchange_value(reply.before(0), blow));
    if (!let_go) {
        return Slip::None;
    }
    return reply.captures(0) ? Slip::LeftItsPost : Slip::GaveUpSquare;
}

}  // namespace

Slip slip_behind(const Judgement& judgement, const Tactic& tactic, const Evidence& evidence) {
    const Position& position = judgement.position;
    const Move move = judgement.move();
    if (judgement.played.moves.size() < 2) {
        return Slip::None;
    }
    if (is_plain_capture(tactic.motif)) {
        const Slip slip = slip_behind_capture(judgement, tactic);
        const bool strikes_back = evidence.played.after.threat && !position.is_capture(move) &&
                                  evidence.played.after.threat->tactic.target.type != Pawn &&
                                  !position.in_check() && judgement.reply_line().captures(1) &&
                                  !judgement.reply_line().recaptures(1);
        return was_threatened(slip) && strikes_back ? Slip::CounterAttack : slip;
    }
    const bool grabs = position.is_capture(move) && exchange_at_least(position, move, 1) &&
                       judgement.previous.captured == NoPieceType && !is_positional(tactic.motif) &&
                       !position.in_check() && !comes_too_soon(judgement);
    // The piece that the blow wins in the end was under attack all along.
    const std::optional<Threat>& threat = evidence.played.before.threat;
    if (threat && is_plain_capture(threat->tactic.motif) && wins_material(tactic.motif)) {
        const BoardPiece hanging = threat->tactic.target;
        if (hanging.type != Pawn && hanging.square != move.from() &&
            (!tactic.target || tactic.target.type == King || tactic.target == hanging) &&
            best_capture_gain(position.after(move), hanging.square) > 0 &&
            judgement.best_line().follow(hanging.square, 0, 4) != NoSquare &&
            judgement.reply_line().follow(hanging.square, 0, tactic.length + 2) == NoSquare) {
            return Slip::LeftUnderAttack;
        }
    }
    if (stood_before(judgement, tactic, evidence)) {
        return grabs ? Slip::GrabbedInstead : Slip::IgnoredThreat;
    }
    if (const Slip slip = slip_by_leaving(judgement, is_mating(tactic.motif)); slip != Slip::None) {
        return slip;
    }
    if (takes_on_same_square(judgement)) {
        return Slip::WrongCapture;
    }
    if (position.in_check()) {
        return Slip::WrongEscape;
    }
    if (grabs) {
        return Slip::Bait;
    }
    if (threat && threat->line.captures_on(0, move.from()) && !position.is_capture(move) &&
        judgement.best.moves.front().from() == move.from()) {
        return Slip::WrongDefence;
    }
    return Slip::None;
}

}  // namespace ferz
