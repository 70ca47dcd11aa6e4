#include "analysis/causes.hpp"
#include "analysis/positional.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"

namespace ferz {

std::vector<Tactic> purposes_of(const Judgement& judgement, const ThreatAccount& threats) {
    constexpr int longest_tactic = 5;
    const Line line = judgement.played_line();
    const Move move = judgement.move();
    std::vector<Tactic> purposes;
    const std::vector<Tactic> tactics = convincing_tactics(line, judgement.played.score);
    const bool takes_back =
        judgement.previous.captured != NoPieceType && judgement.previous.move.to() == move.to() &&
        exchange_value(judgement.position, move) > 0 &&
        exchange_value(judgement.position, move) < worth(judgement.previous.captured) + piece_loss;
    if (!tactics.empty() && is_mating(tactics.front().motif)) {
        return {tactics.front()};
    }
    if (takes_back) {
        purposes.push_back({Motif::Recapture, 0, 1, piece_at(line.after(0), move.to()),
                            piece_at(line.before(0), move.to())});
    } else if (!tactics.empty() && tactics.front().ply == 0 &&
               tactics.front().length <= longest_tactic &&
               tactics.front().motif != Motif::Material && tactics.front().motif != Motif::Attack) {
        purposes.push_back(tactics.front());
    } else if (const std::optional<Tactic> capture = opening_capture(line)) {
        purposes.push_back(*capture);
    }
    for (const Tactic& aim : aims_of(line, threats)) {
        const bool adds_nothing =
            !purposes.empty() && (aim.motif == Motif::Trade || aim.motif == Motif::TakesAttacker ||
                                  aim.motif == purposes.front().motif);
        if (aim.ply == 0 && !adds_nothing) {
            purposes.push_back(aim);
        }
    }
    return purposes;
}

}  // namespace ferz
