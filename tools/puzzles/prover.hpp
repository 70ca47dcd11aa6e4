#pragma once

#include <optional>

#include "puzzles/puzzle.hpp"
#include "search/searcher.hpp"

namespace ferz {

/// Finds the solution of a position, and proves that there is no other.
class Prover {
public:
    /// Making the tables of endings would take most of the time.
    Prover() { searcher_.never_wait_for_tables(); }

    /// A line that mates or wins material, by a quick search, cut where its point is made.
    std::optional<PuzzleLine> winning_line(const Position& before, Move lead_in,
                                           std::uint64_t nodes);
    /// The same for a move that keeps the game level, or checks that draw it.
    std::optional<PuzzleLine> holding_line(const Position& before, Move lead_in);

    /// Whether each of the solver's moves is the only one that does the job.
    bool is_proven(const PuzzleLine& puzzle, bool is_defence);
    /// The same by a short search, which most candidates fail.
    bool is_likely(const PuzzleLine& puzzle, bool is_defence);

    std::vector<SearchLine> best_lines(const Position& position, int lines, std::uint64_t nodes);

private:
    bool are_only_moves(const Line& line, bool is_defence, std::uint64_t nodes);
    bool is_only_move(const Line& line, int ply, bool is_defence, std::uint64_t nodes);

    Searcher searcher_{1};
};

}  // namespace ferz
