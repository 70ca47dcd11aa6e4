#include "analysis/interruptions.hpp"

#include <algorithm>
#include <utility>

#include "analysis/verdicts.hpp"

namespace ferz {

bool Interruptions::interrupts(const Judgement& judgement) {
    constexpr std::size_t most_stops_when_lost = 2;
    constexpr int plies_between_stops = 10;
    constexpr int kept_until_left_alone = 2;
    const int ply = judgement.position.ply();
    if (std::exchange(awaits_answer_, false)) {
        kept_in_a_row_ = ply > last_stop_ ? kept_in_a_row_ + 1 : 0;
    }
    const bool is_lost = judgement.best.score <= -decided_score;
    if (judgement.best.score > -decided_score / 2) {
        stops_when_lost_.clear();
    }
    const bool allows_mate =
        judgement.played.score <= mated_in(4) && !is_mate(judgement.best.score);
    const bool is_plain =
        judgement.verdict >= Verdict::Mistake && (drops_piece(judgement) || allows_mate);
    const Key reached = judgement.position.after(judgement.move()).key();
    if (!(is_plain || (judgement.verdict == Verdict::Blunder && !is_lost)) ||
        std::ranges::find(stopped_, reached) != stopped_.end()) {
        return false;
    }
    if (!is_lost && !allows_mate && kept_in_a_row_ >= kept_until_left_alone &&
        ply < last_stop_ + plies_between_stops) {
        return false;
    }
    if (is_lost) {
        if (stops_when_lost_.size() >= most_stops_when_lost ||
            (!stops_when_lost_.empty() && ply < stops_when_lost_.back() + plies_between_stops)) {
            return false;
        }
        stops_when_lost_.push_back(ply);
    }
    stopped_.push_back(reached);
    last_stop_ = ply;
    awaits_answer_ = true;
    return true;
}

}  // namespace ferz
