#pragma once

#include <cstdint>

#include "opponent/characters.hpp"
#include "opponent/game_so_far.hpp"
#include "small_games/bout.hpp"

namespace ferz {

/// Real chess against a stronger host, for ten moves. The player has the side to move, and must
/// neither be mated nor fall a piece behind.
class HoldOut : public Bout {
public:
    static constexpr int length = 10;

    HoldOut(const Position& start, const Character& host, int rating, std::uint64_t seed)
        : game_(start), host_(host), rating_(rating), seed_(seed) {}

    BoardScene scene() const override;
    std::string standing(const Language& language) const override;
    std::optional<int> stars() const override;
    const char* third_star_rule(const Language& language) const override;
    Tried play(MoveAttempt attempt, const Language& language) override;
    Thought thought() const override;
    bool is_hosts_turn() const override { return game_.position().side_to_move() != player(); }
    void answer(Move move) override { game_.play(move); }

private:
    Color player() const { return game_.start().side_to_move(); }
    int moves_made() const { return (game_.position().ply() - game_.start().ply()) / 2; }
    /// In pawns, on the player's turn. What can be taken back at once is not lost.
    int deficit() const;

    GameSoFar game_;
    Character host_;
    int rating_;
    std::uint64_t seed_;
};

}  // namespace ferz
