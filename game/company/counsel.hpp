#pragma once

#include <cstddef>
#include <string>

#include "analysis/judgement.hpp"
#include "text/language.hpp"

/// What the coach says during a game, beyond its verdicts on moves.
namespace ferz {

/// "Sophia the Owl".
const char* coach_name(const Language& language);

/// Whether a player of this rating can be expected to see the tactic through.
bool is_within_sight(const Tactic& tactic, int rating);
/// Whether the player who made the faulty move could have seen what is wrong with it.
bool could_have_seen(const Judgement& judgement);

/// Stops a blunder, and names neither the piece nor the better move. Its words change with the
/// number of earlier stops in the game.
std::string blunder_warning(const Language& language, const Judgement& blunder, std::size_t stops);

// These give English, to be translated with tr.

/// Makes the player look for a danger of this kind. Null when all its wordings have been used.
const char* question_about(Theme danger, std::size_t times_asked);
/// How to go on, if the side to move is far ahead and has made no progress for some moves; else
/// null.
const char* method_for(const Position& position);

}  // namespace ferz
