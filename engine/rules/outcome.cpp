#include "rules/outcome.hpp"

#include <algorithm>

#include "rules/move_generation.hpp"

namespace ferz {

Status status_of(const Position& position, KeyHistory earlier) {
    if (count_legal_moves(position) == 0) {
        return position.in_check() ? Status::Checkmate : Status::Stalemate;
    }
    if (is_insufficient_material(position)) {
        return Status::InsufficientMaterial;
    }
    if (position.halfmove_clock() >= 150) {
        return Status::SeventyFiveMoves;
    }
    return occurrences(position, earlier) >= 5 ? Status::FivefoldRepetition : Status::Ongoing;
}

Claims claims_in(const Position& position, KeyHistory earlier) {
    return {.threefold_repetition = occurrences(position, earlier) >= 3,
            .fifty_moves = position.halfmove_clock() >= 100 && count_legal_moves(position) > 0};
}

int occurrences(const Position& position, KeyHistory earlier) {
    // Nothing before the last capture or pawn move can come again.
    const KeyHistory recent =
        earlier.last(std::min<std::size_t>(earlier.size(), position.halfmove_clock()));
    return 1 + static_cast<int>(std::count(recent.begin(), recent.end(), position.key()));
}

bool is_checkmate(const Position& position) {
    return position.in_check() && count_legal_moves(position) == 0;
}

bool has_mating_material(const Position& position, Color color) {
    const Bitboard army = position.pieces(color) & ~position.pieces(King);
    if ((army & (position.pieces(Pawn) | position.straight_sliders())) != 0) {
        return true;
    }
    if ((army & position.pieces(Knight)) != 0) {
        // A lone knight needs an enemy piece to block the last escape; a queen would take it.
        const Bitboard blockers =
            position.pieces(~color) & ~position.pieces(King) & ~position.pieces(Queen);
        return several(army) || blockers != 0;
    }
    const Bitboard bishops = position.pieces(Bishop);
    const bool on_both_colours = (bishops & dark_squares) != 0 && (bishops & ~dark_squares) != 0;
    return army != 0 && (on_both_colours || (position.pieces(Pawn) | position.pieces(Knight)) != 0);
}

}  // namespace ferz
