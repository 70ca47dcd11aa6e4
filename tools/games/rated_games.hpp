#pragma once

#include <array>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "rules/move.hpp"

namespace ferz {

/// People's first moves come from memory, so measurements leave them out.
inline constexpr std::size_t opening_plies = 10;

enum class Split { Training, Tuning, Test };

struct HumanGame {
    Split split = Split::Training;
    std::array<int, 2> ratings{};
    int white_half_points = 1;
    std::vector<Move> moves;
    /// The mover's whole seconds left after each ply, where they are known.
    std::vector<int> clocks = {};
    /// In seconds. Read only where there are clocks.
    int increment = 0;
};

/// Reads a tab-separated table whose first row names id, white_elo, black_elo, result and moves.
/// A row that has clocks needs a time_control such as 180+2.
tl::expected<std::vector<HumanGame>, std::string> read_rated_games(const std::string& path);

}  // namespace ferz
