#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "opponent/levels.hpp"
#include "opponent/odds.hpp"
#include "play/game_record.hpp"

namespace ferz {

enum class Versus { Computer, Human };
enum class SideChoice { White, Black, Random };

/// What is agreed before a game.
struct GameTerms {
    Versus versus = Versus::Computer;
    /// The person's, against the computer.
    SideChoice side = SideChoice::White;
    std::optional<TimeControl> time;
    /// Of two friends, by Color.
    std::array<std::string, 2> names;
    int rating = default_rating;
    /// The name of a guest engine that plays in place of Ferz.
    std::string guest;
    /// What the computer gives.
    Odds odds = Odds::None;
    /// It plays at `rating`, and is never a guest.
    std::optional<Character> character;
    /// What one of two friends gives the other.
    Odds friend_odds = Odds::None;
    Color odds_giver = White;
};

/// A game from the end of this tree's main line.
GameRecord new_game(const GameTerms& terms, GameTree start, std::uint64_t seed);

/// The same players, clocks and odds, with colours swapped.
GameRecord rematch_of(const GameRecord& game, std::uint64_t seed);

/// The same players, from an earlier position of their game and with the clocks of that moment.
GameRecord game_on_from(const GameRecord& game, NodeId node);

}  // namespace ferz
