#pragma once

#include <map>
#include <vector>

#include "puzzles/puzzle.hpp"

namespace ferz {

/// A chance that both sides miss comes up move after move. This knows such puzzles again: they
/// start with the same move, and seven in ten of their men stand alike, on either wing and for
/// either colour.
class TwinFinder {
public:
    void add(const PuzzleLine& puzzle);
    bool has_twin_of(const PuzzleLine& puzzle) const;

private:
    /// By the first move of the solution.
    std::map<unsigned, std::vector<Placement>> starts_;
};

}  // namespace ferz
