#pragma once

#include <vector>

#include "games/rated_games.hpp"

// The opponent beside the people of the test games who are rated within 100 points of it.
// It has the game's time control, where that is known, and all of its time left.
namespace ferz {

/// How often its likeliest move is the person's, in about that many positions.
void print_foretelling(const std::vector<HumanGame>& games, int rating, int positions);

/// How often each loses material to a short tactic, in about that many positions of each speed.
/// Beside the slowest games the opponent has no clock.
void print_short_blunders(const std::vector<HumanGame>& games, int rating, int positions);

}  // namespace ferz
