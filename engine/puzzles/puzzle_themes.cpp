#include "puzzles/puzzle_themes.hpp"

#include "analysis/board_facts.hpp"
#include "analysis/combinations.hpp"
#include "analysis/patterns.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

/// A piece is given up on a square, and the king, queen or rook that takes it is then attacked
/// there.
bool is_decoy(const Line& line, int ply) {
    const Square bait = line.move(ply).to();
    if (ply + 2 >= line.size() || !line.captures_on(ply + 1, bait) ||
        exchange_at_least(line.before(ply), line.move(ply), 0)) {
        return false;
    }
    const PieceType lured = piece_at(line.after(ply + 1), bait).type;
    if (lured == King) {
        return line.after(ply + 2).in_check();
    }
    return lured >= Rook && line.captures_on(ply + 4, bait) &&
           contains(victims_of(line.after(ply + 2), line.move(ply + 2).destination()), bait);
}

/// The reply takes a piece away from guarding the square on which the next move mates.
bool draws_guard_from_mate(const Line& line, int ply) {
    if (ply + 3 != line.size() || !line.attacker_mates() ||
        !line.captures_on(ply + 1, line.move(ply).to())) {
        return false;
    }
    const Square guard = line.move(ply + 1).from();
    const Square mating_square = line.move(ply + 2).to();
    return piece_at(line.before(ply), guard).type != King && mating_square != line.move(ply).to() &&
           contains(line.before(ply).attackers(~line.attacker(), mating_square), guard);
}

/// The solver could take back at once, but first checks or captures elsewhere.
bool is_in_between_move(const PuzzleLine& puzzle, const Line& line) {
    const Square waiting = puzzle.lead_in.to();
    return puzzle.before.is_capture(puzzle.lead_in) && line.move(0).to() != waiting &&
           line.captures_on(2, waiting) && line.follow(waiting, 0, 2) == waiting &&
           contains(line.before(0).attackers(line.attacker(), waiting), line.move(2).from());
}

/// A guard that is drawn off by a capture had two pieces to look after.
PuzzleTheme deflection_at(const Line& line, int ply) {
    const bool had_two_jobs = line.captures(ply) && line.recaptures(ply + 1);
    return had_two_jobs ? PuzzleTheme::Overload : PuzzleTheme::Deflection;
}

std::optional<PuzzleTheme> theme_shown_by(const Line& line, const Tactic& tactic) {
    if (tactic.motif == Motif::Deflection) {
        return deflection_at(line, tactic.ply);
    }
    // Taking a pawn on the way is not what a puzzle is about.
    if (tactic.motif == Motif::HangingPawn || theme_of(tactic.motif) >= Theme::MateThreat) {
        return std::nullopt;
    }
    return puzzles_for(theme_of(tactic.motif));
}

/// Those that play on the lines between pieces.
PuzzleThemes line_themes(const Line& line) {
    PuzzleThemes themes;
    for (const Tactic& tactic : combinations_in(line)) {
        if (tactic.motif == Motif::Interference) {
            themes.add(PuzzleTheme::Interference);
        } else if (tactic.motif == Motif::XRay) {
            themes.add(PuzzleTheme::XRay);
        } else if (tactic.motif == Motif::Clearance && tactic.ply == 0) {
            themes.add(PuzzleTheme::Clearance);
        }
    }
    return themes;
}

/// The last move makes a knight with check, or wins with a rook or a bishop.
bool ends_in_under_promotion(const Line& line, bool is_defence) {
    const PieceType made = line.move(line.size() - 1).promotion();
    return made == Knight ? line.end().in_check() : !is_defence && (made == Rook || made == Bishop);
}

bool can_take_into_stalemate(const Position& position) {
    return std::ranges::any_of(noisy_moves(position), [&](Move move) {
        return position.is_capture(move) && count_legal_moves(position.after(move)) == 0 &&
               !position.after(move).in_check();
    });
}

/// The side to move is lost, and would not be if it could pass.
bool is_lost_to_zugzwang(const EndingProbe& probe, const Position& position) {
    const std::optional<Position> passed = after_pass(position);
    const std::optional<ExactResult> result = passed ? probe.result(*passed) : std::nullopt;
    return result && result->outcome != ExactOutcome::Win;
}

}  // namespace

PuzzleThemes winning_themes(const PuzzleLine& puzzle) {
    const Line line = puzzle.answering();
    PuzzleThemes themes = line_themes(line);
    for (const Tactic& tactic : find_tactics(line)) {
        if (const std::optional<PuzzleTheme> theme = theme_shown_by(line, tactic)) {
            themes.add(*theme);
        }
    }
    if (line.attacker_mates()) {
        themes.add(PuzzleTheme::Mate);
        themes.add(line.size() == 1   ? PuzzleTheme::MateInOne
                   : line.size() == 3 ? PuzzleTheme::MateInTwo
                                      : PuzzleTheme::LongerMate);
    }
    for (int ply = 0; ply < line.size(); ply += 2) {
        if (several(line.after(ply).checkers())) {
            themes.add(PuzzleTheme::DoubleCheck);
        }
        if (line.move(ply).promotion() == Knight && line.after(ply).in_check()) {
            themes.add(PuzzleTheme::UnderPromotion);
        }
        if (is_decoy(line, ply)) {
            themes.add(PuzzleTheme::Decoy);
        }
        if (draws_guard_from_mate(line, ply)) {
            themes.add(deflection_at(line, ply));
        }
    }
    if (is_in_between_move(puzzle, line)) {
        themes.add(PuzzleTheme::InBetweenMove);
    }
    return themes;
}

PuzzleThemes defending_themes(const PuzzleLine& puzzle) {
    const Line line = puzzle.answering();
    const std::optional<Position> unanswered = after_pass(puzzle.start());
    bool only_checks = line.size() > 1;
    for (int ply = 0; ply < line.size(); ply += 2) {
        only_checks = only_checks && line.after(ply).in_check();
    }
    PuzzleThemes themes;
    if (only_checks) {
        themes.add(PuzzleTheme::PerpetualCheck);
    } else if (unanswered && mating_move(*unanswered)) {
        themes.add(PuzzleTheme::StoppingMate);
    } else if (unanswered && best_grab(*unanswered).gain >= 2 * worth(Pawn)) {
        themes.add(PuzzleTheme::SavingPiece);
    }
    if (!themes.empty()) {
        themes.add(PuzzleTheme::Defence);
    }
    return themes;
}

PuzzleThemes ending_themes(const EndingProbe& probe, const PuzzleLine& puzzle, bool is_defence) {
    const Line line = puzzle.answering();
    const bool has_only_pawns =
        (officers_of(line.before(0), White) | officers_of(line.before(0), Black)) == 0;
    PuzzleThemes themes;
    themes.add(has_only_pawns ? PuzzleTheme::PawnEnding : PuzzleTheme::PieceEnding);
    if (ends_in_under_promotion(line, is_defence)) {
        themes.add(PuzzleTheme::UnderPromotion);
    } else if (is_defence && can_take_into_stalemate(line.end())) {
        themes.add(PuzzleTheme::Stalemate);
    } else if (!is_defence && is_lost_to_zugzwang(probe, line.end())) {
        themes.add(PuzzleTheme::Zugzwang);
    }
    if (is_defence) {
        themes.add(PuzzleTheme::Defence);
    }
    return themes;
}

std::optional<PuzzleTheme> puzzles_for(Theme mistake) {
    switch (mistake) {
        case Theme::Mate:
            return PuzzleTheme::Mate;
        case Theme::BackRank:
            return PuzzleTheme::BackRank;
        case Theme::HangingPiece:
            return PuzzleTheme::HangingPiece;
        case Theme::Exchange:
            return PuzzleTheme::Exchange;
        case Theme::Fork:
            return PuzzleTheme::Fork;
        case Theme::Pin:
            return PuzzleTheme::Pin;
        case Theme::Skewer:
            return PuzzleTheme::Skewer;
        case Theme::DiscoveredAttack:
            return PuzzleTheme::DiscoveredAttack;
        case Theme::TrappedPiece:
            return PuzzleTheme::TrappedPiece;
        case Theme::RemovedDefender:
            return PuzzleTheme::RemovedDefender;
        case Theme::DoubleAttack:
            return PuzzleTheme::DoubleAttack;
        case Theme::Promotion:
            return PuzzleTheme::Promotion;
        case Theme::MateThreat:
            return PuzzleTheme::StoppingMate;
        case Theme::Attack:
            return PuzzleTheme::SavingPiece;
        case Theme::Repetition:
            return PuzzleTheme::PerpetualCheck;
        case Theme::Stalemate:
            return PuzzleTheme::Stalemate;
        case Theme::PawnEnding:
        case Theme::ActiveKing:
            return PuzzleTheme::PawnEnding;
        case Theme::PassedPawn:
            return PuzzleTheme::Promotion;
        default:
            return std::nullopt;
    }
}

}  // namespace ferz
