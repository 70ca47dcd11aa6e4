#pragma once

#include <optional>
#include <string>

#include "notation/pgn_game.hpp"
#include "play/commands.hpp"

namespace ferz {

/// The version in the FerzVersion tag of the games that this release stores.
inline constexpr int saved_game_version = 1;

/// The player's name in PGN for Ferz's own opponent.
inline constexpr std::string_view computer_name = "Ferz";

/// A game with all that is stored about it.
struct SavedGame {
    GameRecord record;
    GameMode mode = GameMode::Play;
};

/// Gives a game that begins now its time, date and site.
void date_new_game(GameRecord& record, std::string started);

/// Standard PGN that any program reads.
PgnGame to_plain_pgn(const SavedGame& game);

/// The same with Ferz's own tags, from which the game resumes exactly.
PgnGame to_stored_pgn(const SavedGame& game);

/// 0 for a game that Ferz did not store.
int stored_version(const Tags& tags);

/// Nothing if Ferz's own tags are damaged or of a later version.
std::optional<SavedGame> from_stored_pgn(PgnGame game);

/// Any game, to be looked through and analysed.
SavedGame from_plain_pgn(PgnGame game, std::string now);

/// The computer's level, if it played this side of a stored game.
std::optional<int> computer_rating(const Tags& tags, Color side);

}  // namespace ferz
