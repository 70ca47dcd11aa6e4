#pragma once

#include <optional>

#include "eval/centipawns.hpp"
#include "rules/position.hpp"

namespace ferz {

inline bool has_bare_king(const Position& position) {
    return !several(position.pieces(White)) || !several(position.pieces(Black));
}

/// For a position with a bare king: a draw, or a win that grows as the mate comes nearer.
/// Training games end before these mates, so the network does not know the way. Empty where
/// there is no simple rule. With four men or fewer, the search asks the tables first.
std::optional<Score> evaluate_against_bare_king(const Position& position);

}  // namespace ferz
