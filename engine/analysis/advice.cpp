#include "analysis/advice.hpp"

#include "analysis/assessment.hpp"
#include "analysis/causes.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// A free move is worth something by itself. A threat is worth more than that.
constexpr Score least_threat = 70;
// Whether a search finds a longer mate depends on what it searched before.
constexpr int longest_threatened_mate = 5;

// The best capture on the board, unless the search shows it to be a trap.
std::optional<Threat> plain_threat(Analyst& analyst, const PositionInGame& passed, Score score) {
    const Move grab = best_grab(passed.position).move;
    if (!grab) {
        return std::nullopt;
    }
    const SearchLine taken = line_after(analyst, passed, grab, Effort::Look);
    const Line line(passed.position, taken.moves);
    const std::optional<Tactic> capture = opening_capture(line);
    const bool is_trap = chances_between(-score, taken.score) >= inaccuracy_loss ||
                         (line.gain_after(0) <= 0 && !line.attacker_mates());
    return capture && !is_trap ? std::optional(Threat{line, *capture}) : std::nullopt;
}

std::optional<Threat> searched_threat(Analyst& analyst, const PositionInGame& passed, Score score) {
    Assessment free_move(analyst, passed, Effort::Study);
    free_move.lengthen(analyst);
    const Line line(passed.position, free_move.line().moves);
    const std::vector<Tactic> tactics = proven_tactics(line, free_move.line().score);
    if (tactics.empty()) {
        return std::nullopt;
    }
    const Tactic& tactic = tactics.front();
    const bool counts = is_mating(tactic.motif)
                            ? tactic.length <= longest_threatened_mate
                            : (tactic.ply == 0 && tactic.motif != Motif::Material) ||
                                  free_move.line().score + score >= least_threat;
    return counts ? std::optional(Threat{line, tactic}) : std::nullopt;
}

// What a learner has to see first: a mate in one, then a piece under attack, then the rest.
int urgency_of(const std::optional<Threat>& threat) {
    if (!threat) {
        return 0;
    }
    const Tactic& tactic = threat->tactic;
    if (is_mating(tactic.motif)) {
        return tactic.length == 1 ? mate_score : worth(Rook) - 1;
    }
    return is_plain_capture(tactic.motif)
               ? exchange_value(threat->line.before(0), threat->line.move(0))
               : threat->line.gain_after(tactic.length - 1) / 2;
}

}  // namespace

std::optional<Threat> find_threat(Analyst& analyst, const PositionInGame& situation) {
    if (situation.position.in_check()) {
        return std::nullopt;
    }
    const Score score = analyst.glance(situation).score;
    const PositionInGame passed = situation.after(Move::null());
    std::optional<Threat> plain = plain_threat(analyst, passed, score);
    std::optional<Threat> searched = searched_threat(analyst, passed, score);
    return urgency_of(searched) > urgency_of(plain) || !plain ? searched : plain;
}

}  // namespace ferz
