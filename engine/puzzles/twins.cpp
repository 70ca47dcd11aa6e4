#include "puzzles/twins.hpp"

#include <algorithm>

namespace ferz {
namespace {

bool stand_alike(const Position& one, const Position& other) {
    int alike = 0;
    for (const Square square : Squares(one.occupied() & other.occupied())) {
        alike += one.piece_on(square) == other.piece_on(square) ? 1 : 0;
    }
    return 10 * alike >= 7 * std::max(count(one.occupied()), count(other.occupied()));
}

}  // namespace

void TwinFinder::add(const PuzzleLine& puzzle) {
    starts_[puzzle.solution.front().bits()].push_back(puzzle.start());
}

bool TwinFinder::has_twin_of(const PuzzleLine& puzzle) const {
    const auto known = starts_.find(puzzle.solution.front().bits());
    const Position start = puzzle.start();
    return known != starts_.end() && std::ranges::any_of(known->second, [&](const Position& other) {
               return stand_alike(start, other);
           });
}

}  // namespace ferz
