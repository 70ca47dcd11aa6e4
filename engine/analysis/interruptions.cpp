#include "analysis/interruptions.hpp"

#include <algorithm>

#include "analysis/verdicts.hpp"

namespace ferz {

bool Interruptions::interrupts(const Judgement& judgement) {
    constexpr std::size_t most_stops_when_lost = 2;
    constexpr int plies_between_stops = 10;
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
    if (is_lost) {
        const int ply = judgement.position.ply();
        if (stops_when_lost_.size() >= most_stops_when_lost ||
            (!stops_when_lost_.empty() && ply < stops_when_lost_.back() + plies_between_stops)) {
            return false;
        }
        stops_when_lost_.push_back(ply);
    }
    stopped_.push_back(reached);
    return true;
}

}  // namespace ferz
