#pragma once

#include <string>
#include <string_view>

#include "notation/pgn_game.hpp"

namespace ferz {

/// "09:44:33" for a tag such as "9:44:33 GMT+0000" or "9:44:33 AM", so that times sort as texts.
/// What is no time is returned as it is.
std::string time_of_day(std::string_view tag);

/// The time that every copy of a game has, and that tells two games of one day apart. Chess.com's
/// site gives only the end, where its archives give the start too. Empty if the tags have none.
std::string moment_in_day(const Tags& tags);

}  // namespace ferz
