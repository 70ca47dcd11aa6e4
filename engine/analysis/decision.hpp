#pragma once

#include "analysis/analyst.hpp"
#include "opponent/game_so_far.hpp"

namespace ferz {

/// The rating that the coach assumes where it knows none.
inline constexpr int assumed_rating = 1200;

/// A position as a player meets it: with the moves that led to it, and with that player's rating.
class Decision {
public:
    /// Keeps only the last moves, so it costs the same at any length of game.
    Decision(const GameTree& tree, NodeId node, int rating = assumed_rating);
    explicit Decision(PositionInGame situation, int rating = assumed_rating);

    /// The next position, for a player of the same rating.
    Decision after(Move move) const;

    const Position& position() const { return situation_.position; }
    const PositionInGame& situation() const { return situation_; }
    const GameSoFar& recent() const { return recent_; }
    int rating() const { return rating_; }

private:
    void play(Move move);

    PositionInGame situation_;
    GameSoFar recent_;
    int rating_;
};

}  // namespace ferz
