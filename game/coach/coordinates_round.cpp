#include "coach/coordinates_round.hpp"

#include <algorithm>

namespace ferz {

CoordinatesRound::CoordinatesRound(std::uint64_t seed, Instant now)
    : dice_(seed), end_(now + duration) {
    ask_for_another();
}

bool CoordinatesRound::click(Square square, Instant now) {
    if (is_over(now)) {
        return false;
    }
    if (square != wanted_) {
        missed_ = square;
        return false;
    }
    score_ += missed_ == NoSquare ? 1 : 0;
    missed_ = NoSquare;
    found_ = square;
    ask_for_another();
    return true;
}

Millis CoordinatesRound::time_left(Instant now) const {
    return std::max(Millis{0}, std::chrono::ceil<Millis>(end_ - now));
}

// On another file and rank, so that both the letter and the number have to be read.
void CoordinatesRound::ask_for_another() {
    const Square last = wanted_;
    do {
        wanted_ = static_cast<Square>(dice_.next() % 64);
    } while (last != NoSquare &&
             (file_of(wanted_) == file_of(last) || rank_of(wanted_) == rank_of(last)));
}

}  // namespace ferz
