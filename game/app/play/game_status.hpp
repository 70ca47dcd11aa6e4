#pragma once

#include "play/live_game.hpp"
#include "text/language.hpp"

namespace ferz {

/// What is happening now.
struct GameStatus {
    std::string headline;
    std::string detail;
};

GameStatus status_of(const LiveGame& game, const Language& language, bool coach_asks);

/// The pending offer, as a question to the person who must answer.
std::string offer_question(const LiveGame& game, const Offer& offer, const Language& language);

}  // namespace ferz
