#include <algorithm>

#include "analysis/causes.hpp"
#include "analysis/positional.hpp"

namespace ferz {
namespace {

// A threat that can simply be met is a good purpose, but explains little of a loss.
int explaining_weight(const Tactic& tactic) {
    constexpr int small_threat = 44;
    const bool is_met = tactic.motif == Motif::ThreatensCapture || tactic.motif == Motif::Chase;
    return is_met ? small_threat : traits_of(tactic.motif).weight;
}

// A small matter does not explain a large loss, however well it fits.
bool is_weighty_enough(const Judgement& judgement, const Tactic& tactic) {
    constexpr double beyond_small_matters = 25;
    constexpr int least_weight = 20;
    return explaining_weight(tactic) >=
           (judgement.loss < beyond_small_matters ? least_weight : decisive_weight);
}

// The line's weightiest aim that the other line does not achieve as well.
std::optional<Tactic> distinct_aim(const Judgement& judgement, const Line& line,
                                   const ThreatAccount& threats, const std::vector<Tactic>& anyway,
                                   bool is_allowed) {
    std::vector<Tactic> aims = aims_of(line, threats);
    // A small gain a move later is an accident of the line, and no reason.
    if (const std::optional<Tactic> later = later_aim(line);
        later && later->ply == 2 && explaining_weight(*later) >= decisive_weight &&
        traits_of(later->motif).purpose != "trades" && later->motif != Motif::TwoTargets) {
        const bool has_better = !aims.empty() && traits_of(aims.front().motif).weight >= 40 &&
                                traits_of(aims.front().motif).kind != MotifKind::OwnAim;
        aims.insert(has_better || !is_allowed ? aims.end() : aims.begin(), *later);
    }
    const auto found = std::ranges::find_if(aims, [&](const Tactic& aim) {
        const bool is_shared = std::ranges::any_of(anyway, [&](const Tactic& other) {
            return other.motif == aim.motif && other.target.type == aim.target.type;
        });
        return !is_shared && is_weighty_enough(judgement, aim) &&
               !(is_allowed && traits_of(aim.motif).kind == MotifKind::OwnAim);
    });
    return found != aims.end() ? std::optional(*found) : std::nullopt;
}

// The share of the loss that goes if the move is undone and the mover simply passes.
double harm_of(const Judgement& judgement, const Evidence& evidence) {
    const std::optional<Score>& passed = evidence.played.before.score;
    if (!passed || evidence.played.before.threat) {
        return 1;
    }
    return (winning_chances(*passed) - winning_chances(judgement.played.score)) /
           std::max(judgement.loss, 1.0);
}

}  // namespace

std::optional<Tactic> later_aim(const Line& line) {
    constexpr int last_ply = 4;
    constexpr int least_weight = 44;
    std::vector<Tactic> found;
    for (int ply = 2; ply <= last_ply && ply < line.size(); ply += 2) {
        const bool takes_offer = line.captures_on(ply - 1, line.move(ply - 2).destination());
        if (!takes_offer && !line.before(ply - 1).in_check()) {
            break;
        }
        for (Tactic aim : aims_of(line.from(ply))) {
            const MotifTraits& traits = traits_of(aim.motif);
            if (traits.kind != MotifKind::OwnAim && traits.weight >= least_weight) {
                aim.ply += ply;
                aim.length += ply;
                found.push_back(aim);
            }
        }
    }
    sort_by_weight(found);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Cause> quiet_causes(const Decision& decision, const Judgement& judgement,
                                const Evidence& evidence) {
    const std::vector<Move>& best = judgement.best.moves;
    const Line after_best =
        Line::answering(judgement.position, best.front(), std::span(best).subspan(1));
    // Each cause with how well it accounts for the loss.
    std::vector<std::pair<int, Cause>> found;
    constexpr int bonus = 10;
    const bool did_harm = harm_of(judgement, evidence) >= 0.2;
    for (const Tactic& flaw : flaws_of(decision, judgement)) {
        // Time that is lost is lost by a pass too, so that test says nothing of it.
        const bool passes = did_harm || theme_of(flaw.motif) == Theme::Development;
        if (passes && is_weighty_enough(judgement, flaw)) {
            found.emplace_back(traits_of(flaw.motif).weight + 5 * bonus / 2, Cause{false, flaw});
            break;
        }
    }
    if (const std::optional<Tactic> aim = distinct_aim(judgement, judgement.reply_line(),
                                                       evidence.reply, aims_of(after_best), true)) {
        const bool is_slight = traits_of(aim->motif).weight <= traits_of(Motif::OpensFile).weight;
        found.emplace_back(
            explaining_weight(*aim) + (is_slight ? -2 * bonus : (did_harm ? bonus : 0)),
            Cause{false, *aim, slip_behind(judgement, *aim, evidence)});
    }
    if (const std::optional<Tactic> aim =
            distinct_aim(judgement, judgement.best_line(), evidence.best,
                         aims_of(judgement.played_line(), evidence.played), false)) {
        // A defence makes sense only after what it defends against.
        const bool defends = traits_of(aim->motif).purpose == "defends";
        found.emplace_back(defends ? 2 * bonus : explaining_weight(*aim), Cause{true, *aim});
    }
    std::ranges::stable_sort(found, std::greater{}, &std::pair<int, Cause>::first);
    std::vector<Cause> causes;
    causes.reserve(found.size());
    for (const auto& [fit, cause] : found) {
        causes.push_back(cause);
    }
    return causes;
}

}  // namespace ferz
