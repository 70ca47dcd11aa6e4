#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "notation/pgn_game.hpp"
#include "opponent/characters.hpp"
#include "rules/game_end.hpp"
#include "rules/game_tree.hpp"

namespace ferz {

using Millis = std::chrono::milliseconds;
using Instant = std::chrono::steady_clock::time_point;

struct TimeControl {
    Millis base{0};
    Millis increment{0};
    /// At each move the clock waits this long before it runs. What is not used is not kept.
    Millis delay{0};

    /// At 0+2 the first move has the two seconds that each later one earns.
    Millis at_start() const { return base > Millis(0) ? base : increment; }

    bool operator==(const TimeControl&) const = default;
};

/// Who makes a side's moves.
enum class Seat { Person, Ferz, Guest };

struct Player {
    /// Empty for someone unnamed: the window then says "You", "White" or the computer's level.
    /// A computer has a name only if it is a guest engine.
    std::string name;
    Seat seat = Seat::Person;
    /// The computer's level.
    int rating = 0;
    /// Both players have one or neither has. They differ in a game at time odds.
    std::optional<TimeControl> time;
    /// The engines that made this side's earlier moves, in order. Ferz's name is empty here too.
    std::vector<std::string> predecessors;
    /// The face and style of Ferz in this seat; none at a plain level.
    std::optional<Character> character;

    bool is_computer() const { return seat != Seat::Person; }
    bool operator==(const Player&) const = default;
};

/// All that it takes to resume a game exactly. Arrays go by Color.
struct GameRecord {
    /// The game stands at the end of the main line.
    GameTree tree = GameTree();
    std::array<Player, 2> players;
    /// What the clocks show, in a timed game.
    std::array<Millis, 2> time_left{};
    std::optional<GameEnd> game_end;
    /// A takeback, a hint or a change of level: the game says little about the player's strength.
    bool assisted = false;
    /// The side at the bottom of the screen.
    Color bottom = White;
    /// For the computer's choices.
    std::uint64_t seed = 0;
    /// When it was begun or first opened, in local time: "2026-03-01 18:05:09".
    std::string started;
    /// What has no field above: the event, the date, and any tags that came with the game.
    Tags tags;

    bool is_timed() const { return players[White].time && players[Black].time; }
    std::optional<Color> computer_side() const;
    /// Two people played it here, and both gave a name.
    bool is_of_named_friends() const;
};

/// A game about to start, with full clocks and a person at the bottom.
GameRecord fresh_game(const Position& start, std::array<Player, 2> players, std::uint64_t seed);

/// The moves that lead to `node`, with no notes or variations.
GameTree line_up_to(const GameTree& tree, NodeId node);

}  // namespace ferz
