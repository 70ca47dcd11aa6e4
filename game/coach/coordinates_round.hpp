#pragma once

#include <cstdint>

#include "opponent/dice.hpp"
#include "play/game_record.hpp"

namespace ferz {

/// One round of the coordinates game: click each square that is named, as many as time allows.
class CoordinatesRound {
public:
    static constexpr std::chrono::seconds duration{30};

    CoordinatesRound(std::uint64_t seed, Instant now);

    /// A wrong square is remembered, and the same one is asked for until it is found. Returns
    /// whether it was right.
    bool click(Square square, Instant now);

    Square wanted() const { return wanted_; }
    /// The last click, if it was wrong.
    Square missed() const { return missed_; }
    /// The last square that was found.
    Square found() const { return found_; }
    /// The squares that were found at the first try, so that clicking at random scores nothing.
    int score() const { return score_; }
    Millis time_left(Instant now) const;
    bool is_over(Instant now) const { return now >= end_; }

private:
    void ask_for_another();

    Dice dice_;
    Instant end_;
    Square wanted_ = NoSquare;
    Square missed_ = NoSquare;
    Square found_ = NoSquare;
    int score_ = 0;
};

}  // namespace ferz
