#include "coach/shortfall.hpp"

#include <algorithm>

#include "analysis/features.hpp"
#include "analysis/tactic.hpp"
#include "analysis/terrain.hpp"

namespace ferz {
namespace {

using Lack = Shortfall::Kind;

std::optional<Shortfall> lacking_if(bool holds, Lack kind, Square subject = NoSquare) {
    return holds ? std::optional(Shortfall{kind, subject}) : std::nullopt;
}

// Whether the piece on `square` attacks a man that hides another.
bool sees_through(const Position& position, Square square) {
    for (const Square front : Squares(victims_of(position, square))) {
        const BoardPiece behind = piece_behind(position, square, front);
        if (behind && behind.type != Pawn) {
            return true;
        }
    }
    return false;
}

bool uncovers_attack(const Position& before, const Position& after, Move move) {
    for (const Square piece : Squares(officers_of(before, before.side_to_move()) &
                                      ~bit(move.from()) & ~bit(move.to()))) {
        if ((victims_of(after, piece) & ~victims_of(before, piece)) != 0) {
            return true;
        }
    }
    return false;
}

std::optional<Shortfall> short_of_tactic(const Line& solution, const Tactic& tactic, Move tried) {
    const Position& before = solution.before(0);
    const Position after = before.after(tried);
    const Square landing = tried.destination();
    const Bitboard victims = victims_of(after, landing);
    const Square target = tactic.target.square;
    const auto stays = [&](BoardPiece man) { return man && piece_at(after, man.square) == man; };
    if (is_plain_capture(tactic.motif)) {
        return lacking_if(!before.is_capture(tried), Lack::TakesNothing);
    }
    switch (theme_of(tactic.motif)) {
        case Theme::Fork:
            return victims == 0
                       ? Shortfall{Lack::AttacksNothing}
                       : lacking_if(!several(victims), Lack::AttacksOnlyOne, first_square(victims));
        case Theme::Pin:
            if (stays(tactic.target) && pin_on(before, target)) {
                return lacking_if(!contains(victims, target) && !solution.captures(0),
                                  Lack::SparesPinnedMan, target);
            }
            return lacking_if(!sees_through(after, landing), Lack::PinsNothing);
        case Theme::Skewer:
            return lacking_if(!sees_through(after, landing), Lack::SkewersNothing);
        case Theme::DiscoveredAttack:
            return lacking_if(!uncovers_attack(before, after, tried), Lack::UncoversNothing);
        case Theme::TrappedPiece:
            return lacking_if(stays(tactic.target) && has_safe_move(after, target),
                              Lack::LeavesWayOut, target);
        case Theme::RemovedDefender:
            return lacking_if(stays(tactic.other) && !contains(victims, tactic.other.square) &&
                                  !after.in_check() && !before.is_capture(tried),
                              Lack::LeavesDefender, tactic.other.square);
        default:
            return std::nullopt;
    }
}

// The two moves are quiet ones, by pieces of one kind.
std::optional<Shortfall> short_of_post(const Position& before, Move wanted, Move tried) {
    const Color us = before.side_to_move();
    const Position right = before.after(wanted);
    const Position wrong = before.after(tried);
    const PieceType type = piece_at(before, tried.from()).type;
    const Bitboard missed = victims_of(right, wanted.to()) & ~victims_of(before, wanted.from()) &
                            ~victims_of(wrong, tried.to());
    const Bitboard posts = outpost_squares(before, us);
    const auto only_wanted_is_in = [&](Bitboard squares) {
        return contains(squares, wanted.to()) && !contains(squares, tried.to());
    };
    const Bitboard edge = file_squares(0) | file_squares(7);
    for (const std::optional<Shortfall>& found :
         {lacking_if(type == Pawn && only_wanted_is_in(centre_squares), Lack::OffCentre),
          lacking_if(type == Knight && only_wanted_is_in(posts), Lack::NoOutpost),
          lacking_if(type == Knight && only_wanted_is_in(~edge), Lack::OnTheEdge),
          lacking_if(type == Rook && is_open_file(before, file_of(wanted.to())) &&
                         !is_open_file(before, file_of(tried.to())),
                     Lack::ClosedFile),
          lacking_if(type == King && is_ending_phase(before) &&
                         distance_to_centre(wanted.to()) < distance_to_centre(wanted.from()) &&
                         distance_to_centre(tried.to()) >= distance_to_centre(tried.from()),
                     Lack::KingStaysAway),
          lacking_if(worth(type) == worth(Knight) &&
                         reach_of(wrong, tried.to()) < reach_of(right, wanted.to()) - 1,
                     Lack::LessScope)}) {
        if (found) {
            return found;
        }
    }
    return missed != 0 ? std::optional(Shortfall{Lack::MissesTarget, first_square(missed)})
                       : std::nullopt;
}

}  // namespace

std::optional<Shortfall> shortfall_of(const Line& solution, Move tried) {
    const Position& before = solution.before(0);
    const Move wanted = solution.move(0);
    if (!wanted || wanted.is_castling() || tried.is_castling() || before.in_check()) {
        return std::nullopt;
    }
    if (const std::vector<Tactic> tactics = find_tactics(solution); !tactics.empty()) {
        return tactics.front().ply == 0 && !is_mating(tactics.front().motif)
                   ? short_of_tactic(solution, tactics.front(), tried)
                   : std::nullopt;
    }
    const bool are_alike = before.piece_on(wanted.from()) == before.piece_on(tried.from()) &&
                           !before.is_capture(wanted) && !before.is_capture(tried);
    return are_alike ? short_of_post(before, wanted, tried) : std::nullopt;
}

}  // namespace ferz
