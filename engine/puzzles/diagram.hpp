#pragma once

#include <string>

#include "rules/position.hpp"

namespace ferz {

/// A board in SVG for a black-and-white printer, with the side to move at the bottom. One diagram
/// of a page must hold the drawings of the pieces, which the others use.
std::string diagram_svg(const Position& position, Move last_move, bool holds_drawings);

}  // namespace ferz
