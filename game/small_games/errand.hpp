#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "small_games/bout.hpp"

namespace ferz {

/// One white piece has squares to visit, while the black pawns stand still.
class Errand : public Bout {
public:
    /// With `stars` it collects them in as few moves as it can, and keeps off the pawns and the
    /// squares that they guard. With none it takes every pawn, one with each move.
    explicit Errand(std::string_view ranks, Bitboard stars = 0);

    BoardScene scene() const override;
    std::string standing(const Language& language) const override;
    std::optional<int> stars() const override;
    const char* third_star_rule(const Language& language) const override;
    Tried play(MoveAttempt attempt, const Language& language) override;
    Thought thought() const override;

private:
    /// Where the piece stands, and what it has left to visit.
    using Stage = std::pair<Square, Bitboard>;

    Bitboard steps_from(Stage stage) const;
    /// Empty if there is none.
    std::vector<Square> shortest_way() const;

    Placement pieces_;
    bool hunts_stars_;
    /// Those that stay on the board.
    Bitboard guards_;
    Square place_;
    Bitboard left_;
    Move last_move_{};
    int moves_ = 0;
    int fewest_moves_ = 0;
};

}  // namespace ferz
