#include "analysis/causes.hpp"

#include <algorithm>

#include "analysis/claims.hpp"
#include "analysis/combinations.hpp"
#include "analysis/means.hpp"
#include "analysis/positional.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// A longer mate is not one that a player can be told to have overlooked.
constexpr int obvious_mate_plies = 3;

bool is_obvious_mate(const Tactic& tactic) {
    return is_mating(tactic.motif) && tactic.length <= obvious_mate_plies;
}

bool promotes_within(const Line& line, int first_ply) {
    for (int ply = first_ply; ply < line.size(); ply += 2) {
        if (line.move(ply).promotion() != NoPieceType) {
            return true;
        }
    }
    return false;
}

// The two lines of a fault, and the tests that a candidate cause has to pass.
struct Inquiry {
    const Judgement& judgement;
    const Evidence& evidence;
    Line reply = judgement.reply_line();
    Line best = judgement.best_line();
    /// How much more material the best line ends with.
    int stake = best.gain() + reply.gain();
    bool costs_material = stake > 0 || best.attacker_mates();
    /// The same for the reply. What the best line gives up only later may be given for play.
    bool reply_costs =
        costs_material || (reply.gain() > 0 && score_drop(judgement) >= reply.gain() &&
                           best.gain_by_exchange(1) > -reply.gain());

    int gain_of(const Cause& cause) const {
        const Line& line = cause.missed ? best : reply;
        const int gain = line.gain_after(cause.tactic.length - 1);
        return gain > 0 ? gain : stake;
    }

    // Given the material back, would the mover have most of the loss back?
    bool is_big_enough(const Cause& cause) const {
        if (!wins_material(cause.tactic.motif) || cause.tactic.motif == Motif::Promotion) {
            return true;
        }
        const int gain = std::max(gain_of(cause), stake);
        const Score played = judgement.played.score;
        return gain >= piece_loss ||
               (chances_between(played + 2 * gain, played) >= judgement.loss / 2 &&
                judgement.best.score - played < decided_score);
    }

    // Whether the best line suffers the capture that starts the reply just as badly.
    bool is_lost_anyway() const {
        const Move blow = reply.move(0);
        return reply.captures(0) && best.move(1) == blow &&
               blow.to() != best.move(0).destination() &&
               blow.to() != judgement.move().destination() &&
               exchange_value(best.before(1), blow) >= exchange_value(reply.before(0), blow);
    }

    // Whether the same blow, with the same point, meets the better move too.
    bool strikes_anyway(const Tactic& tactic) const {
        if (tactic.ply > 0 || reply.captures(0) || best.move(1) != reply.move(0)) {
            return false;
        }
        return std::ranges::any_of(find_tactics(best.from(1)), [&](const Tactic& other) {
            return other.motif == tactic.motif && other.ply == 0 && other.target == tactic.target;
        });
    }

    bool stands_as_allowed(const Tactic& tactic) const {
        // A piece that has only just arrived was no defender to be removed.
        const bool is_newcomer = tactic.motif == Motif::RemovedDefender &&
                                 tactic.target.type == Pawn &&
                                 tactic.other.square == judgement.move().destination();
        if (is_newcomer || strikes_anyway(tactic) || !is_credible(judgement, reply, tactic) ||
            (is_plain_capture(tactic.motif) && is_lost_anyway() &&
             slip_behind(judgement, tactic, evidence) != Slip::NothingInReturn)) {
            return false;
        }
        if (reply.attacker_mates()) {
            return hastens_mate(judgement);
        }
        return reply_costs || (tactic.motif == Motif::Promotion && !promotes_within(best, 1));
    }

    bool played_does_the_same(const Tactic& tactic) const {
        const auto is_same = [&](const Tactic& own) {
            return own.motif == tactic.motif && own.target == tactic.target;
        };
        const Line played = judgement.played_line();
        return std::ranges::any_of(aims_of(played, evidence.played), is_same) ||
               (!is_plain_capture(tactic.motif) && tactic.target &&
                std::ranges::any_of(find_tactics(played), is_same));
    }

    bool stands_as_missed(const Tactic& tactic) const {
        if (best.attacker_mates()) {
            return judgement.played.score < lowest_mate_score;
        }
        if (!is_credible(judgement, best, tactic) || played_does_the_same(tactic)) {
            return false;
        }
        if (tactic.motif == Motif::Promotion) {
            return costs_material || !promotes_within(judgement.played_line(), 0);
        }
        // Nothing was missed if the move took the same piece in another way, or as much elsewhere.
        const bool took_as_much = exchange_value(judgement.position, best.move(0)) <=
                                  exchange_value(judgement.position, judgement.move());
        return costs_material && !(is_plain_capture(tactic.motif) &&
                                   (took_as_much || best.move(0).to() == judgement.move().to()));
    }
};

std::vector<Tactic> allowed_tactics(const Inquiry& inquiry) {
    const Judgement& judgement = inquiry.judgement;
    const Line& reply = inquiry.reply;
    const Score score = score_after_move(judgement.played.score);
    std::vector<Tactic> tactics = convincing_tactics(reply, score);
    if (tactics.empty() && !reply.recaptures(0)) {
        // What only wins back some of what the move took is still its cause.
        tactics = convincing_tactics(reply.from(0), score);
        std::erase_if(tactics, [&](const Tactic& tactic) {
            return tactic.motif == Motif::Material ||
                   (is_plain_capture(tactic.motif) && !inquiry.best.captures(0));
        });
    }
    // An in-between move may win nothing, and only keep what seemed to be lost.
    for (const Tactic& combination : combinations_in(reply)) {
        if (combination.motif == Motif::InBetweenMove && combination.ply == 0 && tactics.empty()) {
            tactics.push_back(combination);
        }
    }
    std::erase_if(tactics, [&](const Tactic& one) { return !inquiry.stands_as_allowed(one); });
    const std::optional<Tactic> capture = opening_capture(reply);
    if (!capture) {
        // The move took a pawn and left one: that comes before the next pawn to fall.
        const std::optional<Tactic> in_return = opening_capture(reply.from(0));
        if (in_return && !reply.recaptures(0) && !tactics.empty() &&
            tactics.front().motif == Motif::Attack && tactics.front().target.type == Pawn) {
            tactics.insert(tactics.begin(), *in_return);
        }
        return tactics;
    }
    constexpr int short_mate_plies = 5;
    if (!tactics.empty() && is_mating(tactics.front().motif) &&
        tactics.front().length <= short_mate_plies) {
        if (capture->motif == Motif::HangingPiece) {
            tactics.push_back(*capture);
        }
        return tactics;
    }
    // Both lines may end with the same material while only this one loses that piece.
    const Square origin = judgement.played_line().origin_of(capture->target.square, 1);
    const bool only_here = inquiry.best.follow(origin, 0, 6) != NoSquare && reply.gain_after(0) > 0;
    // A piece that is simply taken is the first thing that a player sees, whatever follows.
    const int taken = reply.gain_before(0) + exchange_value(reply.before(0), reply.move(0));
    const bool is_plain = taken >= piece_loss && reply.gain_after(0) >= 0;
    const int lost = reply.gain_by_exchange(0);
    const bool is_avoidable = lost > 0 && inquiry.best.gain_by_exchange(1) > -lost;
    const bool is_countered = reply.gain_before(2) <= 0 && !reply.recaptures(1);
    // No pattern is needed to take the piece that has just moved, if that is all that is won.
    const bool is_simply_lost = is_plain && !reply.attacker_mates() && !reply.recaptures(1) &&
                                capture->target.square == judgement.move().destination() &&
                                reply.gain() < taken + piece_loss;
    const bool is_won_back =
        taken >= piece_loss && reply.gain() <= 0 && score_drop(judgement) < taken;
    const bool stands_alone =
        tactics.empty() && (only_here || (!is_countered && (is_plain || is_avoidable)));
    if (drops_piece(judgement) || (!is_won_back && (is_simply_lost || stands_alone))) {
        tactics.insert(tactics.begin(), *capture);
    }
    return tactics;
}

std::vector<Tactic> missed_tactics(const Inquiry& inquiry) {
    std::vector<Tactic> tactics = convincing_tactics(inquiry.best, inquiry.judgement.best.score);
    std::erase_if(tactics, [&](const Tactic& one) { return !inquiry.stands_as_missed(one); });
    if (const std::optional<Tactic> both = two_in_danger(inquiry.best);
        both && tactics.empty() && inquiry.costs_material) {
        tactics.push_back(*both);
    }
    // A free piece comes before anything that follows from taking it.
    const std::optional<Tactic> capture = opening_capture(inquiry.best);
    const Position& position = inquiry.judgement.position;
    const int taken_instead =
        comes_too_soon(inquiry.judgement) ? 0 : exchange_value(position, inquiry.judgement.move());
    const int more = exchange_value(position, inquiry.best.move(0)) - std::max(0, taken_instead);
    const bool is_overshadowed =
        inquiry.best.attacker_mates() && !is_remote_mate(inquiry.judgement.best.score);
    // A piece that a tactic wins back at once is traded, and not won.
    const bool is_won_back = inquiry.best.after(1).in_check() && inquiry.best.captures(3) &&
                             inquiry.best.gain_before(4) <= 0 && !inquiry.best.recaptures(4);
    if (capture && !is_overshadowed && !is_won_back && more >= (tactics.empty() ? 1 : piece_loss)) {
        tactics.insert(tactics.begin(), *capture);
    }
    return tactics;
}

// A pawn, or a bare count of material, needs the threat that comes with it.
Tactic aside_to(const Inquiry& inquiry, const Tactic& tactic, bool missed) {
    const bool is_small = is_plain_capture(tactic.motif) && tactic.target.type == Pawn &&
                          score_drop(inquiry.judgement) >= piece_loss;
    if (!is_small && tactic.motif != Motif::Material) {
        return {};
    }
    const Line& line = missed ? inquiry.best : inquiry.reply;
    std::vector<Tactic> aims =
        aims_of(line, missed ? inquiry.evidence.best : inquiry.evidence.reply);
    std::ranges::copy(prospects_of(inquiry.judgement, missed), std::back_inserter(aims));
    // A threat that needs no move to name it comes first.
    sort_by_weight(aims);
    std::ranges::stable_sort(aims, {},
                             [](const Tactic& aim) { return aim.motif == Motif::ThreatensBlow; });
    const bool wins_pawn = inquiry.gain_of({missed, tactic}) <= worth(Pawn);
    const auto found = std::ranges::find_if(aims, [&](const Tactic& aim) {
        const bool threatens = wins_material(aim.motif) || aim.motif == Motif::Bind ||
                               traits_of(aim.motif).purpose == "threatens";
        if (!is_small) {
            return aim.ply == 0 && threatens && (aim.target.type != Pawn || wins_pawn);
        }
        const bool is_slight =
            aim.target.type == Pawn || (aim.motif == Motif::Chase && aim.actor.type == Pawn);
        return aim.ply == 0 && !is_slight && (threatens || aim.motif == Motif::LastingAttack);
    });
    return found != aims.end() ? *found : Tactic{};
}

std::vector<Cause> tactical_causes(const Inquiry& inquiry, bool missed) {
    const Evidence& evidence = inquiry.evidence;
    std::vector<Tactic> tactics = missed ? missed_tactics(inquiry) : allowed_tactics(inquiry);
    // A clearance only serves a blow, and with that blow in doubt explains nothing.
    if (!tactics.empty() && tactics.front().motif == Motif::Clearance) {
        tactics.erase(tactics.begin());
    }
    const std::optional<Temptation>& temptation =
        missed ? inquiry.judgement.better_temptation : inquiry.judgement.temptation;
    // A piece that can step away for the price of a pawn is not lost.
    std::erase_if(tactics, [&](const Tactic& tactic) {
        return tactic.motif == Motif::Attack && tactic.ply == 0 && tactic.target.type != Pawn &&
               temptation && !temptation->is_grave &&
               temptation->answer().from() == tactic.target.square;
    });
    name_the_means(tactics, missed ? inquiry.best : inquiry.reply,
                   missed ? evidence.best : evidence.reply,
                   missed || inquiry.best.move(1) != inquiry.reply.move(0));
    add_safe_capture(tactics, missed ? inquiry.best : inquiry.reply, temptation);
    if (const std::optional<Tactic>& zugzwang =
            missed ? evidence.best_zugzwang : evidence.reply_zugzwang) {
        const bool follows = !tactics.empty() && (tactics.front().length <= zugzwang->ply + 1 ||
                                                  is_obvious_mate(tactics.front()));
        tactics.insert(tactics.begin() + (follows ? 1 : 0), *zugzwang);
    }
    std::vector<Cause> causes;
    causes.reserve(tactics.size());
    for (const Tactic& tactic : tactics) {
        causes.push_back({missed, tactic,
                          missed ? Slip::None : slip_behind(inquiry.judgement, tactic, evidence)});
    }
    if (!causes.empty()) {
        causes.front().aside = aside_to(inquiry, tactics.front(), missed);
    }
    return causes;
}

bool misses_obvious_mate(const Judgement& judgement) {
    // A mate that is only one move slower is still the same idea, except against a mate in one.
    const int slack = judgement.best.score == mate_in(1) ? 0 : 2;
    return judgement.best.score >= mate_in(obvious_mate_plies) &&
           judgement.played.score < judgement.best.score - slack &&
           judgement.best_line().attacker_mates();
}

// Whether what was missed matters more than what was allowed.
bool misses_more(const Inquiry& inquiry, const Cause& missed, const Cause& allowed) {
    const Judgement& judgement = inquiry.judgement;
    if (misses_obvious_mate(judgement)) {
        return !is_obvious_mate(allowed.tactic) || missed.tactic.length <= allowed.tactic.length;
    }
    if (is_mating(allowed.tactic.motif) || drops_piece(judgement)) {
        return false;
    }
    if (is_mating(missed.tactic.motif)) {
        return true;
    }
    const int missed_gain = inquiry.gain_of(missed);
    const bool loses_piece =
        inquiry.gain_of(allowed) >= piece_loss ||
        (is_plain_capture(allowed.tactic.motif) && allowed.tactic.target.type != Pawn);
    const bool misses_pawns = missed_gain <= worth(Pawn) || (missed.tactic.target.type == Pawn &&
                                                             missed.tactic.other.type == Pawn);
    if (misses_pawns && loses_piece) {
        return false;
    }
    // A queen that could simply be taken is the point, whatever else went wrong.
    if (is_plain_capture(missed.tactic.motif) &&
        missed_gain >= inquiry.gain_of(allowed) + piece_loss) {
        return true;
    }
    if (allowed.tactic.motif == Motif::InBetweenMove && inquiry.reply.gain() <= 0) {
        return true;
    }
    // A move that is much worse than a pass did the harm itself.
    const std::optional<Score>& passed = inquiry.evidence.played.before.score;
    if (passed && chances_between(*passed, judgement.played.score) >= judgement.loss / 2) {
        return false;
    }
    const auto is_obscure = [](const Tactic& tactic) {
        return tactic.motif == Motif::Material && tactic.length > 3;
    };
    if (is_obscure(allowed.tactic) && !is_obscure(missed.tactic)) {
        return true;
    }
    const auto size = [&](const Cause& cause) {
        return inquiry.gain_of(cause) / (cause.tactic.length > 3 ? 2 : 1);
    };
    return size(missed) > size(allowed);
}

void append_new(std::vector<Cause>& causes, const std::vector<Cause>& more) {
    for (const Cause& cause : more) {
        if (std::ranges::none_of(causes, [&](const Cause& known) {
                return cause_name(known) == cause_name(cause);
            })) {
            causes.push_back(cause);
        }
    }
}

Move threat_ignored(const Judgement& judgement, const Evidence& evidence) {
    const Cause* allowed = judgement.first_cause(false);
    if (allowed != nullptr && was_threatened(allowed->slip) &&
        (allowed->slip != Slip::LeftUnderAttack || is_plain_capture(allowed->tactic.motif))) {
        return judgement.played.moves[1];
    }
    const std::optional<Threat>& threat = evidence.played.before.threat;
    const Position next = judgement.position.after(judgement.move());
    return threat && is_legal(next, threat->line.move(0)) && still_works(*threat, next)
               ? threat->line.move(0)
               : Move{};
}

}  // namespace

std::vector<Cause> causes_of(const Decision& decision, const Judgement& judgement,
                             const Evidence& evidence) {
    std::vector<Cause> causes;
    if (judgement.verdict < Verdict::Inaccuracy) {
        if (misses_obvious_mate(judgement)) {
            for (const Tactic& mate : proven_tactics(judgement.best_line(), judgement.best.score)) {
                causes.push_back({true, mate});
            }
        }
        return causes;
    }
    if (const std::optional<Tactic> outcome = outcome_allowed(judgement, decision.situation())) {
        causes.push_back({false, *outcome});
    }
    const Inquiry inquiry{judgement, evidence};
    std::vector<Cause> first = tactical_causes(inquiry, false);
    std::vector<Cause> second = tactical_causes(inquiry, true);
    if (const std::optional<Tactic> outcome = outcome_missed(judgement);
        outcome && second.empty()) {
        second.push_back({true, *outcome});
    }
    if (first.empty() || (!second.empty() && misses_more(inquiry, second[0], first[0]))) {
        std::swap(first, second);
    }
    // A pawn does not explain a lost game, and a bare count of material explains little.
    const bool is_told = !first.empty() && inquiry.is_big_enough(first.front()) &&
                         first.front().tactic.motif != Motif::Material &&
                         !(first.front().missed && inquiry.gain_of(first.front()) <= worth(Pawn));
    const std::vector<Cause> quiet = is_told || !causes.empty()
                                         ? std::vector<Cause>{}
                                         : quiet_causes(decision, judgement, evidence);
    const bool is_weak =
        !first.empty() && !is_plain_capture(first.front().tactic.motif) &&
        (!inquiry.is_big_enough(first.front()) ||
         (first.front().tactic.motif == Motif::Material && first.front().tactic.length > 5));
    if (is_weak && !quiet.empty() && (first.front().missed || !quiet.front().missed) &&
        traits_of(quiet.front().tactic.motif).weight >
            (score_drop(judgement) >= decided_score ? decisive_weight
                                                    : traits_of(Motif::PushesPasser).weight)) {
        causes.push_back(quiet.front());
    }
    // What the move allows matters more than the details of what it missed.
    if (!first.empty() && first.front().missed) {
        append_new(causes, {first.front()});
        append_new(causes, second);
    }
    append_new(causes, first);
    append_new(causes, second);
    append_new(causes, quiet);
    return causes;
}

void explain_fault(const Decision& decision, const Evidence& evidence, Judgement& judgement) {
    judgement.causes = causes_of(decision, judgement, evidence);
    if (judgement.is_fault()) {
        judgement.ignores = threat_ignored(judgement, evidence);
        const std::optional<Threat>& threat = evidence.played.before.threat;
        judgement.hanging =
            threat && is_plain_capture(threat->tactic.motif) ? threat->tactic.target : BoardPiece{};
        judgement.better_point = point_of_better(judgement, evidence);
    }
}

}  // namespace ferz
