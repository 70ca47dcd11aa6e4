#pragma once

#include <string_view>
#include <vector>

#include "opponent/request.hpp"

namespace ferz {

/// The moves with which a character's favourite openings go on from here, by whatever order of
/// moves the position arose. A move stands once for each opening that has it.
std::vector<Move> favourite_moves(std::string_view character_id, const Position& position);

/// One of those for the request's character; or no move, where it has none and now and then
/// besides.
Move favourite_move(const OpponentRequest& request);

}  // namespace ferz
