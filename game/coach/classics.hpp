#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coach/guessing.hpp"
#include "text/language.hpp"

namespace ferz {

/// A famous game with notes, from assets/classics.
struct Classic {
    /// Its file's name without the number. Scores are stored under it.
    std::string id;
    /// The rating from which a player can follow it.
    int rating = 0;
    /// The id of the lesson whose idea it shows.
    std::string lesson;
    /// In English.
    PgnGame game;
};

/// The easiest first. They are read at the first call.
const std::vector<Classic>& all_classics();

std::string classic_title(const Language& language, const Classic& classic);
/// "Morphy – Paulsen, 1857".
std::string classic_players(const Language& language, const Classic& classic);

/// From the winner's side, with its notes in this language.
GameToGuess game_to_guess(const Language& language, const Classic& classic);

}  // namespace ferz
