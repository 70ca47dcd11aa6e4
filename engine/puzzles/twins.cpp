#include "puzzles/twins.hpp"

#include <algorithm>

namespace ferz {
namespace {

/// A puzzle turned so that White solves it, and starts on the queen's wing.
struct TurnedPuzzle {
    unsigned first_move = 0;
    Placement start = empty_placement;

    explicit TurnedPuzzle(const PuzzleLine& puzzle) {
        const Position position = puzzle.start();
        const Color solver = position.side_to_move();
        const Move first = puzzle.solution.front();
        const auto turned = [&, mirrors = file_of(first.from()) > 3](Square square) {
            return make_square(mirrors ? 7 - file_of(square) : file_of(square),
                               relative_rank(solver, square));
        };
        first_move = Move(turned(first.from()), turned(first.to())).bits();
        for (const Square square : Squares(position.occupied())) {
            const Piece piece = position.piece_on(square);
            start[turned(square)] =
                make_piece(color_of(piece) == solver ? White : Black, type_of(piece));
        }
    }
};

bool stand_alike(const Placement& one, const Placement& other) {
    std::ptrdiff_t alike = 0;
    for (std::size_t square = 0; square < one.size(); ++square) {
        alike += one[square] != NoPiece && one[square] == other[square] ? 1 : 0;
    }
    const auto men = [](const Placement& placement) {
        return std::ssize(placement) - std::ranges::count(placement, NoPiece);
    };
    return 10 * alike >= 7 * std::max(men(one), men(other));
}

}  // namespace

void TwinFinder::add(const PuzzleLine& puzzle) {
    const TurnedPuzzle turned(puzzle);
    starts_[turned.first_move].push_back(turned.start);
}

bool TwinFinder::has_twin_of(const PuzzleLine& puzzle) const {
    const TurnedPuzzle turned(puzzle);
    const auto known = starts_.find(turned.first_move);
    return known != starts_.end() &&
           std::ranges::any_of(known->second, [&](const Placement& other) {
               return stand_alike(turned.start, other);
           });
}

}  // namespace ferz
