#pragma once

#include <vector>

#include "small_games/bout.hpp"

namespace ferz {

enum class Quarry { Checks, Captures, Threats, All };

/// Whether a legal move is of that kind. A threat is no check and no capture, gives nothing away,
/// and would win material or mate at the next move.
bool is_quarry(const Position& position, Move move, Quarry quarry);

/// The player shows every move of one kind. Each is marked, and the piece goes back.
class MoveHunt : public Bout {
public:
    MoveHunt(const Position& position, Quarry quarry);

    BoardScene scene() const override;
    std::string standing(const Language& language) const override;
    std::optional<int> stars() const override;
    const char* third_star_rule(const Language& language) const override;
    Tried play(MoveAttempt attempt, const Language& language) override;
    Thought thought() const override;

private:
    std::string miss_text(const Language& language, Move move) const;

    Position position_;
    Quarry quarry_;
    std::vector<Move> left_;
    std::vector<Move> found_;
    int misses_ = 0;
};

}  // namespace ferz
