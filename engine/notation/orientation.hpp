#pragma once

#include <optional>

#include "notation/code_points.hpp"
#include "notation/pgn_game.hpp"

namespace ferz {

/// The side at the bottom of a study's chapter, by its tag.
inline std::optional<Color> orientation_in(const Tags& tags) {
    const std::string side = lower_case(tags.get("Orientation"));
    if (side != "white" && side != "black") {
        return std::nullopt;
    }
    return side == "white" ? White : Black;
}

inline void set_orientation(Tags& tags, Color side) {
    tags.set("Orientation", side == White ? "white" : "black");
}

}  // namespace ferz
