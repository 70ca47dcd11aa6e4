#pragma once

#include <span>
#include <vector>

#include "analysis/line.hpp"
#include "search/searcher.hpp"

namespace ferz {

/// What keeps coming back in the best lines of a position. Squares are those of that position.
class Forecast {
public:
    Forecast() = default;
    /// `free_lines` follow a pass by the side to move. Lines that are clearly worse are left out.
    Forecast(const Position& position, std::span<const SearchLine> lines,
             std::span<const SearchLine> free_lines = {});

    /// Whether there is more than one line to go by.
    bool has_several() const { return lines_.size() > 1; }

    /// In how many lines the side makes the move. The best line after a pass counts for the side
    /// that it lets move.
    int times_played(Color side, Move move) const;
    /// In how many lines the side takes the man, or brings one more attacker to bear on it.
    int times_pressed(Color side, Square man) const;
    /// In how many lines the side wins the pawn, and keeps what it has won.
    int times_won(Color side, Square pawn) const;
    /// In how many lines the side gives check, takes something by the enemy king, or brings a third
    /// piece to bear on it.
    int times_besieged(Color side) const;
    /// Whether the side plays the move at once after a pass, or early in any line.
    bool is_wished(Color side, Move move) const;
    /// Whether the side castles in the first two moves of several lines.
    bool castles(Color side) const;
    bool castles_in_the_end(Color side) const;
    /// Whether the side throws a pawn forward on the files around the enemy king.
    bool storms(Color side) const;
    /// The line that starts with this move in this position, if there is one.
    const Line* line_after(const Position& position, Move move) const;

private:
    template <typename Test>
    int lines_where(Color side, Test test) const;

    std::vector<Line> lines_;
    std::vector<Line> free_lines_;
};

}  // namespace ferz
