#include "analysis/outlook.hpp"

#include <algorithm>
#include <cstdlib>

#include "analysis/features.hpp"
#include "analysis/opening_book.hpp"
#include "analysis/plan_reading.hpp"
#include "analysis/terrain.hpp"
#include "endings/ending_tables.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// Below this a player is shown one idea at a time.
constexpr int rating_for_two_steps = 700;

std::optional<Opening> opening_in_book(const Position& position) {
    const BookPosition* entry = built_in_book().find(position.key());
    while (entry != nullptr && !entry->opening && entry->reached_from != 0) {
        entry = built_in_book().find(entry->reached_from);
    }
    return entry != nullptr ? entry->opening : std::nullopt;
}

// What the waiting side does in the main lines, and would do with a free move unless that is
// simply to carry out its threat. `board` has that side to move.
std::vector<PlanLead> leads_of_waiting_side(const Position& board, const Soundings& soundings,
                                            const Hint& hint) {
    std::vector<PlanLead> leads;
    const auto add = [&](std::span<const Move> moves, int bonus) {
        const Move move = moves.front();
        const bool is_stopped =
            !is_legal(hint.line.after(0), move) && !hint.line.after(0).in_check();
        if (!is_stopped && !board.is_capture(move) && after_free_moves(board, {&move, 1})) {
            leads.push_back({{moves.begin(), moves.end()}, bonus});
        }
    };
    for (const PlanLead& lead : sound_leads(soundings.free_lines)) {
        if (!soundings.threat) {
            add(lead.moves, lead.bonus);
        }
    }
    for (const PlanLead& lead : sound_leads(soundings.lines)) {
        const Line line(hint.line.before(0), lead.moves);
        for (int ply = 1; ply < std::min(line.size(), 6); ply += 2) {
            // A move that only flees from an attack, or answers a check, is no plan.
            const bool is_forced =
                line.before(ply).in_check() ||
                contains(victims_of(line.before(ply), line.move(ply - 1).destination()),
                         line.move(ply).from());
            if (!is_forced) {
                add(line.moves().subspan(ply), lead.bonus / 2 - 5 * ply);
            }
        }
    }
    return leads;
}

bool has_step(const Plan& plan, std::initializer_list<PlanKind> kinds) {
    return std::ranges::any_of(plan.steps, [&](const Manoeuvre& step) {
        return std::ranges::count(kinds, step.kind) > 0;
    });
}

bool is_race_at_the_kings(const Position& board, Color us) {
    const Square ours = board.king_square(us);
    const Square theirs = board.king_square(~us);
    return std::abs(file_of(ours) - file_of(theirs)) > 3 && is_on_wing(ours) &&
           is_on_wing(theirs) && board.pieces(us, Queen) != 0 && count(officers_of(board, us)) > 3;
}

// `score` is the planning side's. What a step says already is not said again.
Guideline guideline_for(const Plan& plan, Score score, const Forecast& forecast) {
    using enum PlanKind;
    constexpr Score clear_edge = 120;
    const Position& board = plan.position;
    const Color us = plan.side();
    const int lead = material_lead(board, us);
    const std::vector<Move> moves = plan.moves();
    if (is_mate(score) || is_method(plan.steps.front().kind) ||
        has_step(plan, {TradeWhenAhead, OfferTradeWhenAhead, PushPasser, EscortPasser,
                        RookBehindPasser})) {
        return Guideline::None;
    }
    if (score >= clear_edge && board.pieces(Queen) == 0 &&
        count(passed_pawns(board, us)) > (is_ending_phase(board) ? 0 : 1)) {
        return Guideline::RunWithPasser;
    }
    if (lead > 0 && score >= clear_edge && several(officers_of(board, ~us)) &&
        board.pieces(us, Pawn) != 0) {
        return Guideline::TradePieces;
    }
    if (is_race_at_the_kings(board, us) && forecast.storms(us)) {
        return Guideline::StormTheKing;
    }
    const bool develops = contains(sleeping_pieces(board, us), moves.front().from()) ||
                          plan.steps.front().kind == FreeBishop;
    if (develops && forecast.castles_in_the_end(us) &&
        std::ranges::none_of(moves, &Move::is_castling)) {
        return Guideline::Castle;
    }
    const bool trades = board.is_capture(moves.front()) || has_step(plan, {OfferTrade});
    return lead < -worth(Pawn) && score <= -clear_edge && several(officers_of(board, us)) && !trades
               ? Guideline::KeepPieces
               : Guideline::None;
}

// The waiting side's plan is kept short, and repeats nothing of the other.
void add_guidelines(std::vector<Plan>& plans, Score score, const Forecast& forecast) {
    plans.front().guideline = guideline_for(plans.front(), score, forecast);
    if (plans.size() == 1) {
        return;
    }
    const Guideline theirs = guideline_for(plans.back(), -score, forecast);
    if (theirs != Guideline::KeepPieces && theirs != Guideline::Castle &&
        theirs != plans.front().guideline) {
        plans.back().guideline = theirs;
    }
}

std::optional<Plan> plan_of_waiting_side(const Soundings& soundings, const Hint& hint,
                                         const Forecast& forecast) {
    const Position& position = hint.line.before(0);
    if (soundings.free_lines.empty() || hint.step.kind == PlanKind::Mate) {
        return std::nullopt;
    }
    const Position board = with_turn(position, ~position.side_to_move());
    std::vector<PlanLead> leads = leads_of_waiting_side(board, soundings, hint);
    if (leads.empty()) {
        leads = sound_leads(soundings.free_lines);
    }
    Manoeuvre step = first_step(board, leads, forecast, PlanHorizon::Later).value();
    if (traits_of(step.kind).span == PlanSpan::Passing) {
        // The lines only shuffle or answer, so a safe move of a piece with a lasting aim may say
        // more.
        std::vector<PlanLead> safe = leads;
        for (const Move move : quiet_moves(board)) {
            if (piece_at(board, move.from()).type != Pawn &&
                (!move.is_castling() || forecast.is_wished(board.side_to_move(), move)) &&
                is_legal(hint.line.after(0), move) && after_free_moves(board, {&move, 1}) &&
                material_dropped(board, move) <= 0) {
                safe.push_back({{move}, -28});
            }
        }
        step = first_step(board, safe, forecast, PlanHorizon::Later).value();
    }
    return plan_from(board, std::move(step), leads, forecast);
}

}  // namespace

Outlook find_outlook(Analyst& analyst, const Decision& decision) {
    const Position& position = decision.position();
    const Status status = status_of(position, decision.situation().earlier);
    const Soundings soundings =
        status == Status::Ongoing ? take_soundings(analyst, decision) : Soundings{};
    const std::optional<Hint> hint = hint_from(decision, soundings);
    if (!hint) {
        const Score mated = position.side_to_move() == White ? mated_in(0) : mate_in(0);
        return {{position, status == Status::Checkmate ? mated : 0}};
    }
    const SearchLine& best = soundings.lines.front();
    Outlook outlook{standing_of(Line(position, best.moves), best.score), soundings.threat, hint};
    outlook.opening = opening_in_book(position);
    // The search has waited for the table already.
    if (const std::optional<ExactResult> exact =
            analyst.stopped() ? std::nullopt : exact_result(position)) {
        outlook.standing.exact = exact->outcome;
    }
    const Forecast forecast(position, soundings.lines, soundings.free_lines);
    const bool is_whole_plan = hint->tactic.length > 0 || hint->prize || is_method(hint->step.kind);
    outlook.plans.push_back(
        is_whole_plan ? Plan{position, {hint->step}}
                      : plan_from(position, hint->step, leads_for(decision, soundings), forecast));
    if (std::optional<Plan> theirs = plan_of_waiting_side(soundings, *hint, forecast)) {
        outlook.plans.push_back(std::move(*theirs));
    }
    for (Plan& plan : outlook.plans) {
        if (decision.rating() < rating_for_two_steps || is_method(plan.steps.front().kind)) {
            plan.steps.resize(1);
        }
    }
    if (hint->tactic.length == 0) {
        add_guidelines(outlook.plans, best.score, forecast);
    }
    return outlook;
}

std::vector<CommentMark> arrows_for(const Plan& plan, CommentMark::Colour colour) {
    std::vector<CommentMark> marks;
    for (const Move move : plan.moves()) {
        // A castling king may stay where it is in Chess960.
        marks.push_back({colour, move.from(),
                         move.destination() == move.from() ? move.to() : move.destination()});
    }
    for (const Manoeuvre& step : plan.steps) {
        const Square target = step.target.square;
        if (step.target && !contains(plan.position.pieces(plan.side()), target) &&
            target != step.moves.front().to()) {
            marks.push_back({CommentMark::Colour::Yellow, target, target});
        }
    }
    return marks;
}

}  // namespace ferz
