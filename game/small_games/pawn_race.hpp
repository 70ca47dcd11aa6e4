#pragma once

#include <cstdint>
#include <string_view>

#include "small_games/bout.hpp"
#include "small_games/race_board.hpp"

namespace ferz {

/// A pawn war, or a queen against pawns. The player is White.
class PawnRace : public Bout {
public:
    PawnRace(std::string_view ranks, RaceSkill host, std::uint64_t seed);

    BoardScene scene() const override;
    std::string standing(const Language& language) const override;
    std::optional<int> stars() const override;
    Tried play(MoveAttempt attempt, const Language& language) override;
    Thought thought() const override;
    bool is_hosts_turn() const override { return board_.to_move == Black; }
    void answer(Move move) override;

private:
    RaceBoard board_;
    RaceSkill host_;
    std::uint64_t seed_;
    Move last_move_{};
};

}  // namespace ferz
