#pragma once

#include <array>
#include <optional>
#include <string>

#include "analysis/judgement.hpp"

namespace ferz {

/// A game whose moves the player guesses, for the side that is to move at `start`.
struct GameToGuess {
    std::string title{};
    std::array<std::string, 2> names{};
    GameTree tree = GameTree();
    NodeId start = GameTree::root;
    /// The id of a classic game; empty for any other.
    std::string classic{};

    Color side() const { return tree.position(start).side_to_move(); }
};

/// Where the guessing starts: after the first four moves of a whole game, which are a matter of
/// taste. Nothing if the side has no move to guess.
std::optional<NodeId> first_to_guess(const GameTree& tree, Color side);

inline constexpr int full_guess_points = 3;

/// What the coach thinks of a guess, and of the move of the game.
struct JudgedGuess {
    Judgement guess;
    Judgement played;

    bool is_match() const { return guess.move() == played.move(); }
    /// Full points for a sound move that is as good as the game's, and none for a mistake.
    int points() const;
};

JudgedGuess judge_guess(Analyst& analyst, const Decision& decision, Move guess, Move played);

}  // namespace ferz
