#pragma once

#include <array>
#include <map>

#include "puzzles/puzzle.hpp"
#include "puzzles/twins.hpp"

namespace ferz {

/// The puzzles found so far, and the kinds that are still wanted.
class PuzzleStock {
public:
    /// `quota` is how many are wanted of a theme in a band of 200 rating points, and a third
    /// of that from 1200 up.
    explicit PuzzleStock(int quota) : quota_(quota) {}

    /// Rated, and with an id that follows from the position. Nothing if it shows no theme.
    static std::optional<Puzzle> describe(const PuzzleLine& line, bool is_defence);

    bool wants_only_scarce() const { return quota_ == 0; }
    bool wants(const Puzzle& puzzle) const;
    /// The same as far as the themes tell, which is much quicker.
    bool may_want(const PuzzleLine& line, bool is_defence) const;
    /// Those of which it has so few that any is welcome, whatever the quota.
    PuzzleThemes scarce_themes() const;
    /// Whether it has this one, or much the same.
    bool has_seen(const PuzzleLine& line) const;
    void add(const Puzzle& puzzle);

private:
    using Shelf = std::pair<PuzzleTheme, int>;

    int count_on(Shelf shelf) const;

    int quota_;
    std::array<int, puzzle_theme_count> by_theme_{};
    std::map<Shelf, int> counts_;
    TwinFinder seen_;
};

}  // namespace ferz
