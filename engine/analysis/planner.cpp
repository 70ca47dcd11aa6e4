#include "analysis/planner.hpp"

#include <algorithm>
#include <cstdlib>

#include "analysis/features.hpp"
#include "analysis/plan_reading.hpp"
#include "analysis/standing.hpp"
#include "analysis/terrain.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// Beyond this a line is too uncertain to say what a side is playing for.
constexpr std::size_t plies_that_count = 10;

// The moves of one side, from the ply `first` on.
std::vector<Move> every_second(std::span<const Move> line, std::size_t first) {
    std::vector<Move> moves;
    for (std::size_t ply = first; ply < std::min(line.size(), plies_that_count); ply += 2) {
        moves.push_back(line[ply]);
    }
    return moves;
}

Manoeuvres readings_of(const Venture& venture) {
    Manoeuvres steps;
    read_trades(venture, steps);
    if (venture.before.is_capture(venture.move)) {
        return steps;
    }
    // Nobody gives check for a quiet reason.
    if (venture.after.in_check()) {
        read_pressure(venture, steps);
        return steps;
    }
    for (const auto read : {read_development, read_pawn_play, read_piece_play, read_pressure,
                            read_defence, read_ending_play}) {
        read(venture, steps);
    }
    for (const Manoeuvre& known : structure_plans(venture.before)) {
        if (known.moves.front() == venture.move) {
            steps.push_back(known);
        }
    }
    return steps;
}

bool is_borne_out(const Manoeuvre& step, const Venture& v) {
    const Forecast& forecast = *v.forecast;
    const int enough = forecast.has_several() ? 2 : 1;
    const Square target = step.target.square;
    switch (traits_of(step.kind).proof) {
        case PlanProof::Pressure:
            return forecast.times_pressed(v.us, target) >= enough;
        case PlanProof::Danger:
            return forecast.times_pressed(v.them, target) >= enough ||
                   (!v.before.in_check() &&
                    best_capture_gain(with_turn(v.before, v.them), target) > 0);
        case PlanProof::Wish:
            return v.is_wished(Move(target, step.key));
        case PlanProof::Tempo:
            return forecast.times_played(v.us, v.move) >= enough;
        case PlanProof::KingStays:
            return !forecast.castles(v.them);
        case PlanProof::Siege:
            return forecast.times_besieged(v.us) >= enough;
        case PlanProof::None:
            break;
    }
    return true;
}

// The squares that the standing speaks of, for either side. A plan should be about them too.
Bitboard squares_at_issue(const Position& position) {
    constexpr int telling_weight = 21;
    Bitboard squares = 0;
    for (const Color side : colors) {
        for (const Factor& factor : factors_for(position, side)) {
            const bool is_about_a_spot =
                factor.kind == FactorKind::PassedPawn || factor.kind == FactorKind::IsolatedPawn ||
                factor.kind == FactorKind::BackwardPawn || factor.kind == FactorKind::WeakSquare ||
                factor.kind == FactorKind::Pin;
            squares |= is_about_a_spot && factor.weight >= telling_weight ? factor.squares : 0;
        }
    }
    return squares;
}

// What the lines and the standing add to the weight of a reading, or take from it.
int credit_for(const Manoeuvre& step, const Venture& venture, Bitboard at_issue) {
    const auto is_at_issue = [&](Square square) {
        return square != NoSquare && contains(at_issue, square);
    };
    return 6 * venture.forecast->times_played(venture.us, venture.move) +
           (is_at_issue(step.target.square) || is_at_issue(step.key) ? 7 : 0) -
           (is_borne_out(step, venture) ? 0 : 22);
}

void keep_best(std::optional<Manoeuvre>& best, Manoeuvre step, int bonus) {
    step.weight += bonus;
    if (!best || step.weight > best->weight) {
        best = std::move(step);
    }
}

// A trade is over only once the other side has taken back.
std::optional<Position> board_after(const Position& position, const Manoeuvre& step,
                                    std::span<const PlanLead> leads) {
    const Move move = step.moves.front();
    if (!position.is_capture(move)) {
        return after_free_moves(position, step.moves);
    }
    const Position next = position.after(move);
    for (const PlanLead& lead : leads) {
        if (lead.moves.size() > 1 && lead.moves[0] == move && lead.moves[1].to() == move.to() &&
            !next.in_check()) {
            return next.after(lead.moves[1]);
        }
    }
    return std::nullopt;
}

std::optional<Manoeuvre> next_step(const Position& position, const Manoeuvre& first,
                                   std::span<const PlanLead> leads, const Forecast& forecast) {
    const std::optional<Position> board = board_after(position, first, leads);
    if (!board) {
        return std::nullopt;
    }
    // The arrows show no move of the other side's, so they must do without its recapture.
    const auto can_follow = [&](const Manoeuvre& step) {
        const Move move = first.moves.front();
        return !position.is_capture(move) ||
               after_free_moves(position.after(move).after(Move::null()), step.moves);
    };
    // The words name each piece by the square on which it stands now.
    const auto is_new = [&](const Manoeuvre& step) {
        const auto has_stayed = [&](BoardPiece piece) {
            return !piece || piece_at(position, piece.square) == piece;
        };
        return step.kind != first.kind && has_stayed(step.piece) && has_stayed(step.target) &&
               has_stayed(step.other) && can_follow(step) &&
               std::ranges::count(first.moves, step.moves.front().to(), &Move::to) == 0;
    };
    const Color us = position.side_to_move();
    const Bitboard at_issue = squares_at_issue(position);
    std::optional<Manoeuvre> best;
    for (const Manoeuvre& known : structure_plans(*board)) {
        if (is_new(known) &&
            forecast.times_played(us, known.moves.back()) > (forecast.has_several() ? 1 : 0)) {
            keep_best(best, known, 6 * forecast.times_played(us, known.moves.back()));
        }
    }
    for (const PlanLead& lead : leads) {
        const std::vector<Move> own = every_second(lead.moves, 0);
        const bool is_followed = own.front() == first.moves.front();
        for (std::size_t index = 0; index < own.size(); ++index) {
            const Move move = own[index];
            const bool is_next = is_followed && index <= first.moves.size();
            if ((!is_next && forecast.times_played(us, move) < 2) ||
                !after_free_moves(*board, {&move, 1}) || board->is_capture(move) ||
                material_dropped(*board, move) > 0) {
                continue;
            }
            const std::vector<Move> later(own.begin() + static_cast<int>(index) + 1, own.end());
            const Venture venture{*board, move, {}, later, &forecast};
            for (const Manoeuvre& step : readings_of(venture)) {
                if (traits_of(step.kind).span == PlanSpan::Lasting && is_new(step) &&
                    (!step.target || step.target != first.target)) {
                    keep_best(best, step,
                              credit_for(step, venture, at_issue) + (is_followed ? 8 : 0) -
                                  3 * static_cast<int>(index));
                }
            }
        }
    }
    constexpr int least_weight = 66;
    return best && best->weight >= least_weight ? best : std::nullopt;
}

}  // namespace

Bitboard Venture::newly_reached() const {
    const Piece mover = after.piece_on(to);
    return attacks(mover, to, after.occupied()) & ~bit(piece.square) &
           ~attacks(before.piece_on(piece.square), piece.square, before.occupied());
}

bool Venture::wins_pawn(Square pawn, int from_ply) const {
    constexpr int last_ply = 6;
    for (int ply = 2; line != nullptr && ply <= last_ply; ply += 2) {
        if (line->captures_on(ply, pawn) && line->follow(pawn, from_ply, ply) == pawn) {
            return line->gain_after(ply) > 0 && line->gain_after(line->size() - 1) > 0;
        }
    }
    return false;
}

std::optional<Position> after_free_moves(Position position, std::span<const Move> moves) {
    for (const Move move : moves) {
        if (!is_legal(position, move) || !exchange_at_least(position, move, 0) ||
            position.after(move).in_check()) {
            return std::nullopt;
        }
        position = position.after(move).after(Move::null());
    }
    return position;
}

std::vector<PlanLead> sound_leads(std::span<const SearchLine> lines) {
    std::vector<PlanLead> leads;
    for (const SearchLine& line : lines) {
        const Score best = lines.front().score;
        const int allowance = is_mate(best) ? 0 : 18 + std::abs(best) / 20;
        if (best - line.score <= allowance) {
            leads.push_back({line.moves, (leads.empty() ? 14 : 0) -
                                             30 * (best - line.score) / std::max(allowance, 1)});
        }
    }
    return leads;
}

std::optional<Manoeuvre> first_step(const Position& position, std::span<const PlanLead> leads,
                                    const Forecast& forecast, PlanHorizon horizon) {
    const Bitboard at_issue = squares_at_issue(position);
    std::optional<Manoeuvre> best;
    for (const PlanLead& lead : leads) {
        const Move move = lead.moves.front();
        const Move reply = lead.moves.size() > 1 ? lead.moves[1] : Move{};
        const Venture venture{position, move,
                              is_legal(position.after(move), reply) ? reply : Move{},
                              every_second(lead.moves, 2), &forecast};
        if (std::optional<Manoeuvre> method = ending_method(venture)) {
            return method;
        }
        const bool is_early_sortie = venture.piece.type == Queen && is_opening_phase(position) &&
                                     several(sleeping_pieces(position, venture.us));
        for (const Manoeuvre& step : readings_of(venture)) {
            const PlanTraits& traits = traits_of(step.kind);
            // What the waiting side does in answer to a move is no plan of its own.
            const int fleeting = traits.proof == PlanProof::Tempo ? 36 : 26;
            const bool is_fleeting =
                horizon == PlanHorizon::Later && traits.span == PlanSpan::Passing;
            keep_best(best, step,
                      lead.bonus + credit_for(step, venture, at_issue) -
                          (is_fleeting ? fleeting : 0) - (is_early_sortie ? 15 : 0));
        }
    }
    return best;
}

Plan plan_from(const Position& position, Manoeuvre first, std::span<const PlanLead> leads,
               const Forecast& forecast) {
    std::optional<Manoeuvre> next = next_step(position, first, leads, forecast);
    Plan plan{position, {std::move(first)}};
    if (next) {
        plan.steps.push_back(std::move(*next));
    }
    return plan;
}

}  // namespace ferz
