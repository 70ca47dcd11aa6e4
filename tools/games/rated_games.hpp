#pragma once

#include <array>
#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "rules/move.hpp"

namespace ferz {

/// People's first moves come from memory, so measurements leave them out.
inline constexpr std::size_t opening_plies = 10;

enum class Split { Training, Tuning, Test };

/// In seconds.
struct RatedTimeControl {
    int base = 0;
    int increment = 0;
};

struct HumanGame {
    Split split = Split::Training;
    std::array<int, 2> ratings{};
    int white_half_points = 1;
    std::vector<Move> moves;
    /// The mover's whole seconds left after each ply, where they are known.
    std::vector<int> clocks = {};
    /// Nothing where the table does not say.
    std::optional<RatedTimeControl> time_control = {};
};

/// Reads a tab-separated table whose first row names id, white_elo, black_elo, result and moves.
/// A row that has clocks needs a time_control such as 180+2. A word such as "rapid" stands for the
/// commonest time control of that speed.
tl::expected<std::vector<HumanGame>, std::string> read_rated_games(const std::string& path);

}  // namespace ferz
