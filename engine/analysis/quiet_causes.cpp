#include <algorithm>

#include "analysis/causes.hpp"
#include "analysis/claims.hpp"
#include "analysis/positional.hpp"

namespace ferz {
namespace {

bool is_simple_threat(const Tactic& aim) {
    return aim.motif == Motif::ThreatensCapture || aim.motif == Motif::Chase ||
           aim.motif == Motif::DiscoveredAttack;
}

// A threat that can simply be met is a good purpose, but explains little of a loss, unless the
// natural way to meet it fails.
int explaining_weight(const Judgement& judgement, const Tactic& aim, bool missed) {
    constexpr int threat_to_pawn = 39;
    constexpr int small_threat = 44;
    constexpr int hard_to_tell = 21;
    constexpr int club_rating = 1200;
    constexpr int subtle_threat = 54;
    constexpr int hard_to_meet = 30;
    const MotifTraits& traits = traits_of(aim.motif);
    int weight = traits.weight;
    if (is_simple_threat(aim)) {
        weight = aim.target.type == Pawn ? threat_to_pawn : small_threat;
    } else if (aim.motif == Motif::ThreatensBlow && aim.threatened != Motif::Fork &&
               aim.threatened != Motif::Promotion) {
        weight = subtle_threat;
    } else if (traits.purpose == "defends" && aim.other.type == Pawn) {
        weight = std::min(weight, small_threat - 1);
    } else if (is_about_another_move(aim) && judgement.rating < club_rating) {
        weight = hard_to_tell;
    }
    const std::optional<Temptation>& natural =
        missed ? judgement.better_temptation : judgement.temptation;
    const bool forces = traits.purpose == "threatens" || aim.motif == Motif::DiscoveredAttack ||
                        aim.motif == Motif::DrivesKing || aim.motif == Motif::Bind;
    const bool is_hard_to_meet =
        forces && natural && natural->is_grave && aim.ply == 0 && aim.target.type != Pawn;
    return weight + (is_hard_to_meet ? hard_to_meet : 0);
}

// A small matter does not explain a large loss, however well it fits.
bool is_weighty_enough(const Judgement& judgement, int weight) {
    constexpr double beyond_small_matters = 25;
    constexpr int least_weight = 20;
    const bool is_small =
        judgement.loss < beyond_small_matters && score_drop(judgement) < 2 * piece_loss;
    return weight >= (is_small ? least_weight : decisive_weight);
}

// The aim after the main one, if it is about something else.
Tactic second_aim(const Judgement& judgement, const std::vector<Tactic>& aims, bool missed) {
    constexpr int least_weight = 44;
    const Tactic& main = aims.front();
    const auto found = std::ranges::find_if(aims, [&](const Tactic& aim) {
        const MotifTraits& traits = traits_of(aim.motif);
        const bool looks_ahead =
            missed && (aim.motif == Motif::FreesBishop ||
                       (aim.motif == Motif::Prepares && !aim.about.is_castling()));
        const bool is_weighty = explaining_weight(judgement, aim, missed) >= least_weight &&
                                traits.theme != Theme::Trading && traits.purpose != "opens" &&
                                traits.theme != Theme::PawnStructure &&
                                aim.motif != Motif::TakesAttacker &&
                                aim.motif != Motif::LastingAttack && aim.motif != Motif::HardToHold;
        return aim.ply == 0 && (looks_ahead || is_weighty) &&
               traits.purpose != traits_of(main.motif).purpose &&
               (!aim.target || (aim.target != main.target && aim.target != main.other));
    });
    return found != aims.end() && main.ply == 0 && main.motif != Motif::LastingAttack ? *found
                                                                                      : Tactic{};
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
        const bool goes_on =
            ply == 2 && !line.captures(ply) && line.move(ply).from() == line.move(0).destination();
        if (!takes_offer && !goes_on && !line.before(ply - 1).in_check()) {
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

std::vector<Tactic> telling_aims(const Judgement& judgement, const Evidence& evidence,
                                 bool missed) {
    const std::vector<Move>& best = judgement.best.moves;
    const Line line = missed ? judgement.best_line() : judgement.reply_line();
    const std::vector<Tactic> anyway =
        missed ? aims_of(judgement.played_line(), evidence.played)
               : aims_of(
                     Line::answering(judgement.position, best.front(), std::span(best).subspan(1)));
    std::vector<Tactic> aims = aims_of(line, missed ? evidence.best : evidence.reply);
    const auto weight_of = [&](const Tactic& aim) {
        return explaining_weight(judgement, aim, missed);
    };
    if (const std::optional<Tactic> later = later_aim(line)) {
        // A small gain a move later is an accident of the line, and no reason.
        const std::string_view purpose = traits_of(later->motif).purpose;
        const bool is_weighty = later->ply == 2 && weight_of(*later) >= decisive_weight &&
                                purpose != "trades" && purpose != "threatens" &&
                                later->motif != Motif::Bind && later->motif != Motif::KingToCentre;
        const bool draws_queen_out = later->motif == Motif::Chase && later->target.type == Queen &&
                                     line.recaptures(1) &&
                                     later->target.square == line.move(1).to();
        if (is_weighty || draws_queen_out) {
            aims.push_back(*later);
        }
    }
    std::erase_if(aims, [&](const Tactic& aim) {
        const bool is_shared = std::ranges::any_of(anyway, [&](const Tactic& other) {
            return other.motif == aim.motif && other.target.type == aim.target.type;
        });
        // The same piece can be attacked in more than one way.
        const bool hits_the_same = missed && is_simple_threat(aim) &&
                                   evidence.played.after.threat &&
                                   evidence.played.after.threat->tactic.target == aim.target;
        const bool takes_the_same = missed && aim.motif == Motif::TakesAttacker &&
                                    best.front().to() == judgement.move().to();
        const bool pawn_flees = aim.motif == Motif::Rescue && aim.actor.type == Pawn;
        // An answer that is forced is not played for what other pieces threaten.
        const bool is_by_another = aim.motif == Motif::DiscoveredAttack ||
                                   (traits_of(aim.motif).purpose == "threatens" && aim.about &&
                                    aim.about.from() != line.move(0).destination() &&
                                    theme_of(aim.motif) != Theme::MateThreat);
        const bool is_by_chance =
            !missed && is_by_another && (line.recaptures(0) || line.before(0).in_check());
        return is_shared || hits_the_same || takes_the_same || pawn_flees || is_by_chance ||
               (!missed && traits_of(aim.motif).kind == MotifKind::OwnAim);
    });
    std::ranges::copy(prospects_of(judgement, missed), std::back_inserter(aims));
    std::erase_if(aims, [&](const Tactic& aim) { return is_beneath(judgement, aim); });
    std::ranges::stable_sort(aims, std::greater{}, weight_of);
    // A pawn that strikes at pawns and at a piece is played for the lines that it opens.
    if (aims.size() > 1 && aims[0].motif == Motif::Chase && aims[1].motif == Motif::PawnBreak &&
        weight_of(aims[0]) < decisive_weight) {
        std::swap(aims[0], aims[1]);
    }
    return aims;
}

std::vector<Cause> quiet_causes(const Decision& decision, const Judgement& judgement,
                                const Evidence& evidence) {
    // Each cause with how well it accounts for the loss.
    std::vector<std::pair<int, Cause>> found;
    constexpr int bonus = 10;
    const bool did_harm = harm_of(judgement, evidence) >= 0.2;
    for (const Tactic& flaw : flaws_of(decision, judgement)) {
        // Time that is lost is lost by a pass too, so that test says nothing of it.
        const bool passes = did_harm || theme_of(flaw.motif) == Theme::Development;
        if (passes && is_weighty_enough(judgement, traits_of(flaw.motif).weight)) {
            found.emplace_back(traits_of(flaw.motif).weight + 5 * bonus / 2, Cause{false, flaw});
            break;
        }
    }
    for (const bool missed : {false, true}) {
        const std::vector<Tactic> aims = telling_aims(judgement, evidence, missed);
        const int weight = aims.empty() ? 0 : explaining_weight(judgement, aims.front(), missed);
        if (!is_weighty_enough(judgement, weight)) {
            continue;
        }
        const Tactic& aim = aims.front();
        // Where both lines do the same for their sides, the player's own chance is the lesson.
        if (missed) {
            std::erase_if(
                found, [&](const auto& known) { return known.second.tactic.motif == aim.motif; });
        }
        const bool is_slight = traits_of(aim.motif).weight <= traits_of(Motif::OpensFile).weight;
        // A defence makes sense only after what it defends against.
        const int fit = missed ? (traits_of(aim.motif).purpose == "defends" ? 2 * bonus : weight)
                               : weight + (is_slight ? -2 * bonus : (did_harm ? bonus : 0));
        found.emplace_back(
            fit, Cause{missed, aim, missed ? Slip::None : slip_behind(judgement, aim, evidence),
                       second_aim(judgement, aims, missed)});
    }
    // With nothing weightier to say, a piece that the reply attacks is where the trouble starts.
    if (const std::optional<Threat>& threat = evidence.reply.after.threat;
        found.empty() && threat && is_plain_capture(threat->tactic.motif) &&
        threat->tactic.target.type != Pawn && !judgement.reply_line().captures(1)) {
        const Tactic aim{
            Motif::ThreatensCapture, 0, 1, threat->tactic.actor, threat->tactic.target, {},
            threat->line.move(0)};
        found.emplace_back(0, Cause{false, aim});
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
