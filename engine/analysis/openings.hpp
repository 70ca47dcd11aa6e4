#pragma once

#include <optional>
#include <string_view>

#include "rules/game_tree.hpp"

namespace ferz {

/// The texts live as long as the program.
struct Opening {
    std::string_view eco;
    /// In English: "Family: Variation, Subvariation".
    std::string_view name;
};

/// The name of exactly this position, by whatever moves it was reached.
std::optional<Opening> opening_of(const Position& position);

/// The name of the last named position on the way to `node`.
std::optional<Opening> opening_at(const GameTree& game, NodeId node);

}  // namespace ferz
