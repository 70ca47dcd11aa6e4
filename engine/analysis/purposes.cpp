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
    // A gambit's pawn is taken, and not won: it comes back, or the play is worth as much.
    if (judgement.book && !takes_back && judgement.played.score < worth(Pawn) / 2) {
        purposes.clear();
    }
    for (const Tactic& aim : aims_of(line, threats)) {
        const bool adds_nothing =
            !purposes.empty() && (aim.motif == Motif::Trade || aim.motif == Motif::TakesAttacker ||
                                  aim.motif == purposes.front().motif);
        // Beside a piece that goes, a tempo or a weak pawn is not worth a word.
        const bool is_petty =
            (aim.motif == Motif::Chase || theme_of(aim.motif) == Theme::PawnStructure) &&
            line.gain_after(0) <= -piece_loss;
        if (aim.ply == 0 && !adds_nothing && !is_petty) {
            purposes.push_back(aim);
        }
    }
    // A pawn that pushes past another is seldom fleeing from it.
    if (purposes.size() > 1 && purposes[0].motif == Motif::Rescue &&
        purposes[0].actor.type == Pawn && purposes[0].target.type == Pawn) {
        purposes.erase(purposes.begin());
    }
    return purposes;
}

}  // namespace ferz
