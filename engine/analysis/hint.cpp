#include "analysis/hint.hpp"

#include <algorithm>

#include "analysis/features.hpp"
#include "analysis/openings.hpp"
#include "analysis/plan_reading.hpp"
#include "analysis/recommendation.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

constexpr int lines_for_a_plan = 3;
constexpr std::uint64_t nodes_for_a_plan = 110'000;
constexpr std::uint64_t nodes_for_the_best_line = 170'000;
constexpr int free_lines_for_a_plan = 3;
constexpr std::uint64_t free_nodes_for_a_plan = 25'000;
// In a standard ending the method says more than the length of a longer mate.
constexpr int plies_of_a_short_mate = 3;
constexpr int rating_that_castles_unasked = 1700;
constexpr int men_in_a_small_ending = 6;

// With no last move to go by, a capture that just restores the balance counts as taking back.
bool takes_back(const Decision& decision, Move move) {
    const Position& position = decision.position();
    const PastMove last = decision.recent().plies_ago(1);
    if (last.move || !position.is_capture(move)) {
        return last.captured != NoPieceType && last.move.to() == move.to();
    }
    return position.halfmove_clock() == 0 &&
           material_lead(position, position.side_to_move()) + exchange_value(position, move) == 0 &&
           exchange_value(position, move) > 0;
}

// Whether the threat's first move no longer works as it did.
bool takes_the_sting(const Venture& v, const Threat& threat) {
    const Move blow = threat.line.move(0);
    return !is_legal(v.after, blow) ||
           exchange_value(v.after, blow) < exchange_value(threat.line.before(0), blow);
}

std::optional<Manoeuvre> answer_to(const Threat& threat, const Venture& v) {
    const Move blow = threat.line.move(0);
    const BoardPiece attacker = v.on(blow.from());
    const BoardPiece victim = threat.line.captures(0) ? v.on(blow.to()) : BoardPiece{};
    const bool is_plain = victim && exchange_value(threat.line.before(0), blow) > 0;
    const bool is_capture = v.before.is_capture(v.move);
    if (is_mating(threat.tactic.motif)) {
        return v.step(PlanKind::StopMate, 100, {}, blow.destination());
    }
    if (is_plain && victim == v.piece && !is_capture) {
        return v.step(PlanKind::SavePiece, 100, {}, NoSquare, attacker);
    }
    if (is_capture && (v.to == attacker.square || victim == v.piece)) {
        return std::nullopt;
    }
    if (!v.after.in_check() && takes_the_sting(v, threat)) {
        const bool guards = is_plain && !is_capture && !v.move.is_castling() &&
                            count(v.after.attackers(v.us, victim.square)) >
                                count(v.before.attackers(v.us, victim.square));
        return v.step(guards ? PlanKind::Guard : PlanKind::MeetThreat, 100, victim,
                      blow.destination(), attacker);
    }
    const bool hits_back = is_capture || v.after.in_check() || new_threat(v.before, v.move);
    if (is_plain && hits_back) {
        return v.step(PlanKind::CounterAttack, 100, victim);
    }
    // The blow can still be played, but it would win a piece no more, or the best line would show
    // it.
    const bool is_met =
        !is_capture && !v.after.in_check() && v.reply != blow && threat.line.gain() >= piece_loss;
    return is_met ? std::optional(
                        v.step(PlanKind::MeetThreat, 100, victim, blow.destination(), attacker))
                  : std::nullopt;
}

// A pawn that other moves do as well without is not what the position is about.
bool stands_out(const Soundings& soundings) {
    return soundings.lines.size() < 2 ||
           soundings.lines[0].score - soundings.lines[1].score >= worth(Pawn) / 3;
}

// The dearest man that the next two moves take and keep, by the square where it stands now. A pawn
// counts only if the very next move takes it.
BoardPiece prize_in(const Line& line, const Manoeuvre& step) {
    const Position& position = line.before(0);
    const int last_ply = line.gain() >= piece_loss ? 4 : 2;
    BoardPiece prize;
    for (const Square square : Squares(position.pieces(~line.attacker()))) {
        const BoardPiece man = piece_at(position, square);
        const bool is_taken = line.follow(square, 0, last_ply + 1) == NoSquare;
        if (is_taken && worth(man.type) > worth(prize.type)) {
            prize = man;
        }
    }
    // A man that is only traded is no prize.
    const bool is_won =
        prize && !line.captures(0) && line.gain() > 0 &&
        line.gain_after(last_ply) >= worth(prize.type) - (prize.type == Pawn ? 0 : worth(Pawn));
    // Nor is one whose guard walks away of its own accord.
    const Square guard = line.move(1).from();
    const bool is_given = is_won &&
                          contains(position.attackers(~line.attacker(), prize.square), guard) &&
                          !line.after(0).in_check() &&
                          !contains(victims_of(line.after(0), line.move(0).destination()), guard);
    return is_won && !is_given && prize != step.target ? prize : BoardPiece{};
}

// A gain that needs two quiet moves is a plan, and there is time to meet it.
bool is_direct(const Threat& threat) {
    const Tactic& tactic = threat.tactic;
    const bool is_named = tactic.motif != Motif::Material || threat.line.gain() >= piece_loss;
    if (tactic.motif == Motif::Material && threat.line.gain() <= 0) {
        return false;
    }
    return is_mating(tactic.motif) || threat.line.captures(0) ||
           (threat.line.after(0).in_check() && is_named) ||
           (tactic.ply == 0 && tactic.motif != Motif::Material);
}

// Anyone finds the retreat, so a counter-attack that is as good has more to teach.
std::optional<Hint> counter_attack_in(const Position& position, const Soundings& soundings) {
    for (const PlanLead& lead : sound_leads(soundings.lines)) {
        const Line line(position, lead.moves);
        const std::optional<Manoeuvre> step =
            answer_to(*soundings.threat, {position, line.move(0), line.move(1)});
        const Move grab = new_threat(position, line.move(0));
        if (step && step->kind == PlanKind::CounterAttack && grab &&
            worth(piece_at(position, grab.to()).type) >= worth(step->target.type)) {
            return Hint{line, *step};
        }
    }
    return std::nullopt;
}

// A gain with no name may still start with a fork or a skewer, which is what a player looks for.
Tactic by_first_blow(const Line& line, const Tactic& tactic) {
    if (tactic.motif != Motif::Material) {
        return tactic;
    }
    const Position& after = line.after(0);
    const Square post = line.move(0).destination();
    std::vector<BoardPiece> prey;
    for (const Square square : Squares(victims_of(after, post) & ~after.pieces(Pawn))) {
        if (endangers(after, post, square)) {
            prey.push_back(piece_at(after, square));
        }
    }
    std::ranges::sort(prey, std::greater{}, &BoardPiece::type);
    if (prey.size() == 1 && prey[0].type == King) {
        const BoardPiece behind = piece_behind(after, post, prey[0].square);
        if (worth(behind.type) > worth(piece_at(after, post).type)) {
            return {Motif::Skewer, 0, tactic.length, piece_at(after, post), behind, prey[0]};
        }
    }
    return prey.size() > 1
               ? Tactic{Motif::Fork, 0, tactic.length, piece_at(after, post), prey[1], prey[0]}
               : tactic;
}

// What leaves no time for a plan.
std::optional<Manoeuvre> urgent_step(const Decision& decision, const Line& line,
                                     const Tactic& tactic, const Soundings& soundings) {
    const std::optional<Threat>& threat = soundings.threat;
    const Venture v{decision.position(), line.move(0), line.move(1)};
    const bool is_tactic = tactic.length > 0;
    const bool is_capture = line.captures(0) && v.move.kind() != MoveKind::EnPassant;
    if (is_tactic && is_mating(tactic.motif) && tactic.length <= plies_of_a_short_mate) {
        return v.step(PlanKind::Mate, 100);
    }
    if (v.move.promotion() != NoPieceType) {
        return v.step(PlanKind::Promote, 100);
    }
    if (std::optional<Manoeuvre> method = ending_method(v); method && !is_capture) {
        return method;
    }
    if (is_tactic && is_mating(tactic.motif)) {
        return v.step(PlanKind::Mate, 100);
    }
    if (takes_back(decision, v.move)) {
        return v.step(PlanKind::TakeBack, 100);
    }
    const bool is_plain = is_capture && exchange_value(v.before, v.move) > 0;
    if (is_plain && (!is_tactic || is_plain_capture(tactic.motif) || v.before.in_check() ||
                     exchange_value(v.before, v.move) >= line.gain())) {
        return v.step(PlanKind::Take, 100, v.on(v.to));
    }
    if (v.before.in_check()) {
        return v.step(PlanKind::AnswerCheck, 100, {}, NoSquare,
                      v.on(first_square(v.before.checkers())));
    }
    const std::optional<Manoeuvre> answer = threat ? answer_to(*threat, v) : std::nullopt;
    const bool is_forcing = line.captures(0) || v.after.in_check() || tactic.ply == 0;
    // A pawn that falls to no pattern is the fruit of a plan, and not of a combination.
    const bool is_pattern = tactic.ply == 0 && tactic.motif != Motif::Material &&
                            (tactic.motif != Motif::Attack || tactic.target.type != Pawn);
    const bool is_worth_it =
        line.gain() >= piece_loss || (is_pattern && !answer && stands_out(soundings));
    if (is_tactic && is_forcing && is_worth_it && tactic.motif != Motif::Promotion) {
        return v.step(PlanKind::Combination, 100);
    }
    return answer;
}

// One line is searched much deeper than three at the same cost. The others keep their distance from
// the best, since the scores of the two searches do not compare.
void put_first(SearchLine deeper, std::vector<SearchLine>& lines) {
    constexpr Score doubt = 8;
    const Score earlier = lines.front().score;
    const bool is_new = lines.front().moves.front() != deeper.moves.front();
    std::erase_if(
        lines, [&](const SearchLine& line) { return line.moves.front() == deeper.moves.front(); });
    for (SearchLine& line : lines) {
        if (!is_mate(earlier) && !is_mate(line.score) && !is_mate(deeper.score)) {
            line.score += deeper.score - earlier - (is_new ? doubt : 0);
        }
    }
    lines.insert(lines.begin(), std::move(deeper));
}

}  // namespace

Soundings take_soundings(Analyst& analyst, const Decision& decision) {
    const PositionInGame& situation = decision.situation();
    Soundings soundings{analyst.best_lines(situation, lines_for_a_plan, nodes_for_a_plan).lines};
    if (soundings.lines.empty()) {
        return soundings;
    }
    if (!is_mate(soundings.lines.front().score)) {
        for (SearchLine& deeper : analyst.best_lines(situation, 1, nodes_for_the_best_line).lines) {
            put_first(std::move(deeper), soundings.lines);
        }
    }
    SearchLine& best = soundings.lines.front();
    constexpr std::size_t long_enough = 8;
    if (best.moves.size() < long_enough || is_mate(best.score)) {
        const SearchLine longer = line_after(analyst, situation, best.moves.front(), Effort::Look);
        best.moves = longer.moves.size() > best.moves.size() ? longer.moves : best.moves;
    }
    best = material_kept(analyst, decision, best, best);
    if (!situation.position.in_check()) {
        soundings.threat = find_threat(analyst, situation);
        if (soundings.threat && !is_direct(*soundings.threat)) {
            soundings.threat.reset();
        }
        soundings.free_lines = analyst
                                   .best_lines(situation.after(Move::null()), free_lines_for_a_plan,
                                               free_nodes_for_a_plan)
                                   .lines;
    }
    return soundings;
}

std::vector<PlanLead> leads_for(const Decision& decision, const Soundings& soundings) {
    const Position& position = decision.position();
    const Instincts instincts(decision);
    const std::vector<Move> book = sound_book_moves(position);
    std::vector<PlanLead> leads = sound_leads(soundings.lines);
    // In a decided game the engine is careless of material, and a pupil should not be.
    const int dropped = leads.empty() ? 0 : material_dropped(position, leads[0].moves.front());
    std::erase_if(leads, [&](const PlanLead& lead) {
        return material_dropped(position, lead.moves.front()) > std::max(dropped, 0);
    });
    for (PlanLead& lead : leads) {
        const Move move = lead.moves.front();
        lead.bonus +=
            static_cast<int>(28 * instincts.share_of(move)) +
            (std::ranges::count(book, move) > 0 ? 15 : 0) -
            (move.is_castling() && decision.rating() >= rating_that_castles_unasked ? 20 : 0);
    }
    return leads;
}

std::optional<Hint> hint_from(const Decision& decision, const Soundings& soundings) {
    if (soundings.lines.empty()) {
        return std::nullopt;
    }
    const SearchLine& best = soundings.lines.front();
    const Line line(decision.position(), best.moves);
    const std::vector<Tactic> tactics = is_mate(best.score) ? proven_tactics(line, best.score)
                                                            : convincing_tactics(line, best.score);
    // In a small ending a mate is in sight from afar, and the way to it is an ordinary plan.
    const bool is_far_off = !tactics.empty() && is_mating(tactics.front().motif) &&
                            tactics.front().length > 3 * plies_of_a_short_mate &&
                            count(decision.position().occupied()) <= men_in_a_small_ending;
    const Tactic tactic =
        tactics.empty() || is_far_off ? Tactic{} : by_first_blow(line, tactics.front());
    if (std::optional<Manoeuvre> step = urgent_step(decision, line, tactic, soundings)) {
        if (std::optional<Hint> counter = step->kind == PlanKind::SavePiece
                                              ? counter_attack_in(decision.position(), soundings)
                                              : std::nullopt) {
            return counter;
        }
        const bool is_blow = step->kind == PlanKind::Mate || step->kind == PlanKind::Combination;
        const bool is_unnamed = is_blow && !tactic.target;
        return Hint{line, *step, is_blow ? tactic : Tactic{},
                    is_unnamed ? prize_in(line, *step) : BoardPiece{}};
    }
    const Forecast forecast(decision.position(), soundings.lines, soundings.free_lines);
    const std::vector<PlanLead> leads = leads_for(decision, soundings);
    const Manoeuvre step =
        first_step(decision.position(), leads, forecast, PlanHorizon::Now).value();
    const auto chosen = std::ranges::find(leads, step.moves.front(),
                                          [](const PlanLead& lead) { return lead.moves.front(); });
    const Line followed(decision.position(), chosen->moves);
    return Hint{
        followed,
        step,
        {},
        chosen == leads.begin() && stands_out(soundings) ? prize_in(followed, step) : BoardPiece{}};
}

std::optional<Hint> find_hint(Analyst& analyst, const Decision& decision) {
    return hint_from(decision, take_soundings(analyst, decision));
}

}  // namespace ferz
