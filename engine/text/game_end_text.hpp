#pragma once

#include <optional>
#include <string>

#include "rules/game_end.hpp"
#include "text/language.hpp"

namespace ferz {

/// Who won: "White wins", "Draw".
const char* game_end_headline(const Language& language, const GameEnd& game_end);

/// Why, in a sentence or two. `last` is the position in which the game ended.
const char* game_end_text(const Language& language, const GameEnd& game_end, const Position& last);

/// Why a draw may be claimed; empty if it may not.
const char* claim_text(const Language& language, Claims claims);

/// A line for a legal move that a beginner would take for a fault: en passant.
std::optional<std::string> move_remark(const Language& language, const Position& before, Move move);

}  // namespace ferz
