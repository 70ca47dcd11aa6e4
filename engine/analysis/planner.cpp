#include "analysis/planner.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "analysis/features.hpp"
#include "analysis/plan_reading.hpp"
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

int recurrences(std::span<const PlanLead> leads, Move move) {
    return static_cast<int>(std::ranges::count_if(leads, [&](const PlanLead& lead) {
        return std::ranges::count(every_second(lead.moves, 0), move) > 0;
    }));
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

// What is still worth aiming at after the other side has moved a few times.
bool is_lasting(PlanKind kind) {
    using enum PlanKind;
    constexpr std::array lasting{
        CastleShort,     CastleLong,   CastleInTime,  DevelopToCastle,   DevelopBeforeFileOpens,
        DevelopToCentre, DevelopLast,  Fianchetto,    FreeBishop,        TakeCentre,
        BreakInCentre,   Undermine,    BreakOnWing,   BreakAtCentreKing, BreakAtShelter,
        PawnStorm,       Outpost,      CentralKnight, OpenFile,          HalfOpenFile,
        DoubleRooks,     Invade,       PressWeakPawn, AttackKing,        PushPasser,
        MakePasser,      KingToCentre, KingToPawn,    RookBehindPasser,  Develop};
    return std::ranges::count(lasting, kind) > 0;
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
                                   std::span<const PlanLead> leads) {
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
    std::optional<Manoeuvre> best;
    for (const Manoeuvre& known : structure_plans(*board)) {
        const bool is_seen = recurrences(leads, known.moves.back()) > 0;
        if (is_new(known) && (is_seen || after_free_moves(*board, known.moves))) {
            keep_best(best, known, is_seen ? 10 : -10);
        }
    }
    for (const PlanLead& lead : leads) {
        const std::vector<Move> own = every_second(lead.moves, 0);
        const bool is_followed = own.front() == first.moves.front();
        for (std::size_t index = 0; index < own.size(); ++index) {
            const Move move = own[index];
            const int seen = recurrences(leads, move);
            if ((!is_followed && seen < 2) || !after_free_moves(*board, {&move, 1}) ||
                board->is_capture(move)) {
                continue;
            }
            const std::vector<Move> later(own.begin() + static_cast<int>(index) + 1, own.end());
            for (const Manoeuvre& step : readings_of({*board, move, {}, later})) {
                if (is_lasting(step.kind) && is_new(step)) {
                    keep_best(best, step,
                              5 * seen + (is_followed ? 8 : 0) - 4 * static_cast<int>(index));
                }
            }
        }
    }
    constexpr int least_weight = 64;
    return best && best->weight >= least_weight ? best : std::nullopt;
}

}  // namespace

std::vector<Move> Plan::moves() const {
    std::vector<Move> all;
    for (const Manoeuvre& step : steps) {
        all.insert(all.end(), step.moves.begin(), step.moves.end());
    }
    return all;
}

Bitboard Venture::newly_reached() const {
    const Piece mover = after.piece_on(to);
    return attacks(mover, to, after.occupied()) & ~bit(piece.square) &
           ~attacks(before.piece_on(piece.square), piece.square, before.occupied());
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
            leads.push_back({line.moves, (leads.empty() ? 9 : 0) -
                                             36 * (best - line.score) / std::max(allowance, 1)});
        }
    }
    return leads;
}

std::optional<Manoeuvre> first_step(const Position& position, std::span<const PlanLead> leads,
                                    std::span<const Move> wishes, PlanHorizon horizon) {
    std::optional<Manoeuvre> best;
    for (const PlanLead& lead : leads) {
        const Move move = lead.moves.front();
        const Move reply = lead.moves.size() > 1 ? lead.moves[1] : Move{};
        const Venture venture{position, move,
                              is_legal(position.after(move), reply) ? reply : Move{},
                              every_second(lead.moves, 2), wishes};
        if (std::optional<Manoeuvre> method = ending_method(venture)) {
            return method;
        }
        const bool is_early_sortie = venture.piece.type == Queen && is_opening_phase(position) &&
                                     several(sleeping_pieces(position, venture.us));
        for (const Manoeuvre& step : readings_of(venture)) {
            const bool is_fleeting = horizon == PlanHorizon::Later && !is_lasting(step.kind);
            keep_best(best, step,
                      lead.bonus + 3 * recurrences(leads, move) - (is_fleeting ? 14 : 0) -
                          (is_early_sortie ? 15 : 0));
        }
    }
    return best;
}

Plan plan_from(const Position& position, Manoeuvre first, std::span<const PlanLead> leads) {
    std::optional<Manoeuvre> next = next_step(position, first, leads);
    Plan plan{position, {std::move(first)}};
    if (next) {
        plan.steps.push_back(std::move(*next));
    }
    return plan;
}

}  // namespace ferz
