#pragma once

#include <chrono>
#include <istream>
#include <optional>
#include <string>
#include <tl/expected.hpp>

#include "opponent/game_so_far.hpp"
#include "search/limits.hpp"

// The arguments of UCI's commands. Errors are sentences for an "info string" line.
namespace ferz {

struct GoArguments {
    SearchLimits limits;
    /// What the side that is not to move has left.
    std::optional<std::chrono::milliseconds> other_time;
    bool infinite = false;
    bool ponder = false;
    std::optional<int> perft_depth;
    /// What was not understood. The search starts all the same, since a client waits for a move.
    std::vector<std::string> complaints;
};

/// A whole decimal number.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// Text from a client, shortened and made safe to echo, in quotation marks.
std::string quoted_input(std::string_view text);

/// What follows "position".
tl::expected<GameSoFar, std::string> parse_position_arguments(std::istream& words, Variant variant);

/// What follows "go".
GoArguments parse_go_arguments(std::istream& words, const Position& position);

}  // namespace ferz
