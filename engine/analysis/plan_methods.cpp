#include <algorithm>
#include <array>
#include <string>

#include "analysis/plan_reading.hpp"
#include "endings/ending_tables.hpp"
#include "eval/board_patterns.hpp"

namespace ferz {
namespace {

// "RP" for a rook and a pawn.
std::string men_of(const Position& position, Color side) {
    std::string men;
    for (const PieceType type : {Queen, Rook, Bishop, Knight, Pawn}) {
        men.append(count(position.pieces(side, type)), "PNBRQ"[type]);
    }
    return men;
}

bool is_on_edge(Square square) {
    return file_of(square) % 7 == 0 || rank_of(square) % 7 == 0;
}

std::optional<PlanKind> mating_method(const Position& position, const std::string& men) {
    const Color us = position.side_to_move();
    const Bitboard bishops = position.pieces(Bishop);
    const bool is_cornered = is_on_edge(position.king_square(~us));
    if (several(position.pieces(us) & position.straight_sliders())) {
        return PlanKind::Ladder;
    }
    if (men.starts_with('Q')) {
        return is_cornered ? PlanKind::BringKingToMate : PlanKind::QueenBox;
    }
    if (men == "R") {
        return is_cornered ? PlanKind::RookMateOnEdge : PlanKind::RookBox;
    }
    if (men == "BB" && count(bishops & dark_squares) == 1) {
        return PlanKind::TwoBishops;
    }
    return men == "BN" ? std::optional(PlanKind::BishopAndKnight) : std::nullopt;
}

// The one pawn on the board, and what matters about it.
struct LastPawn {
    const Position& position;
    Square square = first_square(position.pieces(Pawn));
    Color owner = color_of(position.piece_on(square));
    int rank = relative_rank(owner, square);
    bool is_on_rook_file = file_of(square) % 7 == 0;

    Square on_rank(int wanted) const {
        return relative_square(owner, make_square(file_of(square), wanted));
    }
    bool has_king_in_front(Color side) const {
        const Bitboard path = path_ahead(owner, square);
        return contains(path | squares_beside(path), position.king_square(side));
    }
};

std::optional<Manoeuvre> pawn_method(const Venture& v, const LastPawn& pawn) {
    const BoardPiece target = v.on(pawn.square);
    if (pawn.owner != v.us) {
        if (pawn.is_on_rook_file) {
            const bool goes_for_pawn =
                square_distance(v.to, pawn.on_rank(7)) > 1 &&
                relative_rank(v.us, v.to) > relative_rank(v.us, v.piece.square);
            return goes_for_pawn ? std::nullopt
                                 : std::optional(v.step(PlanKind::HoldTheCorner, 100, target,
                                                        pawn.on_rank(7)));
        }
        return v.step(pawn.has_king_in_front(v.us) ? PlanKind::HoldInFront : PlanKind::CatchPawn,
                      100, target, pawn.on_rank(7));
    }
    if (const auto exact = exact_result(v.before); exact && exact->outcome == ExactOutcome::Draw) {
        return v.step(PlanKind::TestTheDefence, 100, target);
    }
    if (v.piece.type == Pawn && outruns_the_king(v.before, v.us, pawn.square)) {
        return v.step(PlanKind::PawnRuns, 100, target, pawn.on_rank(7));
    }
    const Square key = pawn.on_rank(std::min(pawn.rank + (pawn.rank < 4 ? 2 : 1), 7));
    const Bitboard keys = bit(key) | squares_beside(bit(key));
    const bool is_there = contains(keys | squares_ahead(v.us, keys), v.before.king_square(v.us));
    return is_there || pawn.is_on_rook_file || pawn.rank > 5
               ? v.step(PlanKind::KingBeforePawn, 100, target, pawn.on_rank(7))
               : v.step(PlanKind::KeySquares, 100, target, key);
}

Manoeuvre rook_ending_method(const Venture& v, const LastPawn& pawn) {
    const BoardPiece target = v.on(pawn.square);
    const bool is_held =
        contains(path_ahead(pawn.owner, pawn.square), v.before.king_square(~pawn.owner)) ||
        (pawn.rank < 5 && pawn.has_king_in_front(~pawn.owner));
    if (pawn.owner == v.us) {
        const bool is_lucena =
            pawn.rank == 6 && !pawn.is_on_rook_file && !is_held &&
            square_distance(v.before.king_square(v.us), pawn.square) <= 2 &&
            !contains(path_ahead(v.us, pawn.square), first_square(v.before.pieces(v.us, Rook)));
        return v.step(is_lucena ? PlanKind::Lucena : PlanKind::CutOffAndEscort, 100, target,
                      pawn.on_rank(3));
    }
    if (!is_held) {
        return v.step(PlanKind::CheckFromAfar, 100, target);
    }
    return v.step(pawn.rank < 5 ? PlanKind::Philidor : PlanKind::CheckFromBehind, 100, target,
                  pawn.on_rank(5));
}

}  // namespace

std::optional<Manoeuvre> ending_method(const Venture& v) {
    const std::string ours = men_of(v.before, v.us);
    const std::string theirs = men_of(v.before, v.them);
    const std::string both = ours + '-' + theirs;
    if (both == "P-" || both == "-P") {
        return pawn_method(v, {v.before});
    }
    if (both == "RP-R" || both == "R-RP") {
        return rook_ending_method(v, {v.before});
    }
    if (both == "Q-P" || both == "R-P") {
        return v.step(ours == "Q" ? PlanKind::QueenAgainstPawn : PlanKind::RookAgainstPawn, 100,
                      v.on(first_square(v.before.pieces(Pawn))));
    }
    if (both == "Q-R" || both == "R-Q") {
        return v.step(ours == "Q" ? PlanKind::QueenAgainstRook : PlanKind::KeepRookClose, 100);
    }
    if (ours.empty() && v.before.pieces(Pawn) == 0) {
        return v.step(PlanKind::KeepKingCentral, 100);
    }
    const bool is_the_way = theirs.empty() && v.piece.type != Pawn;
    const std::optional<PlanKind> mate = is_the_way ? mating_method(v.before, ours) : std::nullopt;
    return mate ? std::optional(v.step(*mate, 100)) : std::nullopt;
}

}  // namespace ferz
