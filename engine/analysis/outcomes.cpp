#include "analysis/causes.hpp"

namespace ferz {
namespace {

constexpr Score winning_score = 200;
constexpr int perpetual_check_plies = 5;

// Only for a line whose score is a draw. It may stop before a position comes again.
bool checks_for_ever(const Line& line) {
    constexpr int enough_checks = 4;
    int ply = 0;
    for (; ply < line.size() && line.after(ply).in_check(); ply += 2) {
        if (ply >= 4 && line.after(ply).key() == line.after(ply - 4).key()) {
            return true;
        }
    }
    return ply >= line.size() && ply >= 2 * enough_checks;
}

bool is_pawn_ending(const Position& position) {
    return position.occupied() == (position.pieces(Pawn) | position.pieces(King));
}

std::optional<Tactic> draw_in(const Line& line) {
    const Position& end = line.end();
    if (status_of(end) == Status::Stalemate) {
        return Tactic{.motif = Motif::Stalemate,
                      .length = line.size(),
                      .target = {King, end.king_square(end.side_to_move())}};
    }
    // A capture may come before the checks.
    if (const int ply = line.captures(0) && !line.after(0).in_check() ? 2 : 0;
        checks_for_ever(line.from(ply))) {
        return Tactic{.motif = Motif::PerpetualCheck, .length = ply + perpetual_check_plies};
    }
    return std::nullopt;
}

std::optional<Tactic> draw_allowed(const Judgement& judgement, PositionInGame situation) {
    // The evaluation fades as the count of moves runs out, so the scores are small by then.
    constexpr int nearly_fifty_moves = 90;
    const std::vector<Move>& moves = judgement.played.moves;
    const bool is_drawn = std::abs(judgement.played.score) < worth(Pawn) / 2;
    if (is_drawn && judgement.position.after(moves[0]).halfmove_clock() >= nearly_fifty_moves) {
        return Tactic{.motif = Motif::FiftyMoves};
    }
    if (judgement.played.score != 0 || judgement.best.score < worth(Pawn)) {
        return std::nullopt;
    }
    for (int replies = 0; replies < std::min(3, static_cast<int>(moves.size())); ++replies) {
        situation = situation.after(moves[replies]);
        if (claims_in(situation.position, situation.earlier).threefold_repetition) {
            return Tactic{.motif = Motif::Repetition, .length = replies};
        }
    }
    return draw_in(judgement.reply_line());
}

std::optional<Tactic> pawn_ending_in(const Line& line, const Line& other) {
    for (int plies = 0; plies <= 3; ++plies) {
        if (is_pawn_ending(line.before(plies)) && line.gain_after(0) <= 0 &&
            !is_pawn_ending(other.before(4))) {
            return Tactic{.motif = Motif::PawnEnding, .length = plies};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Tactic> outcome_allowed(const Judgement& judgement, PositionInGame situation) {
    const std::optional<Tactic> draw = draw_allowed(judgement, std::move(situation));
    return draw || judgement.played.score > -winning_score
               ? draw
               : pawn_ending_in(judgement.reply_line(), judgement.best_line());
}

std::optional<Tactic> outcome_missed(const Judgement& judgement) {
    if (judgement.best.score >= winning_score && judgement.played.score < winning_score) {
        return pawn_ending_in(judgement.best_line(), judgement.played_line());
    }
    return judgement.best.score == 0 ? draw_in(judgement.best_line()) : std::nullopt;
}

}  // namespace ferz
