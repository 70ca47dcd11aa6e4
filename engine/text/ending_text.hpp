#pragma once

#include <optional>
#include <string>

#include "rules/ending.hpp"
#include "text/language.hpp"

namespace ferz {

/// Who won: "White wins", "Draw".
const char* ending_headline(const Language& language, const Ending& ending);

/// Why, in a sentence or two. `last` is the position in which the game ended.
const char* ending_text(const Language& language, const Ending& ending, const Position& last);

/// Why a draw may be claimed; empty if it may not.
const char* claim_text(const Language& language, Claims claims);

/// A line for a legal move that a beginner would take for a fault: en passant.
std::optional<std::string> move_remark(const Language& language, const Position& before, Move move);

}  // namespace ferz
