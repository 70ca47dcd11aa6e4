#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/forecast.hpp"
#include "analysis/plan.hpp"

/// Reads what a move is a step towards. For the planner alone.
namespace ferz {

/// A sound move, with what the search expects to follow it.
struct Venture {
    Position before;
    Move move{};
    /// The other side's answer, if one is known.
    Move reply{};
    /// The mover's next moves.
    std::vector<Move> later{};
    /// Null where only the board is read.
    const Forecast* forecast = nullptr;

    Position after = before.after(move);
    Color us = before.side_to_move();
    Color them = ~us;
    BoardPiece piece = piece_at(before, move.from());
    Square to = move.destination();
    /// The whole line, where the move starts one of the forecast's.
    const Line* line = forecast != nullptr ? forecast->line_after(before, move) : nullptr;

    Manoeuvre step(PlanKind kind, int weight, BoardPiece target = {}, Square key = NoSquare,
                   BoardPiece other = {}) const {
        return {kind, {move}, piece, target, other, key, weight};
    }
    /// Whether the other side would like to play this.
    bool is_wished(Move wish) const {
        return forecast != nullptr && forecast->is_wished(them, wish);
    }
    BoardPiece on(Square square) const { return piece_at(before, square); }
    /// What the piece attacks or guards from its new square, and did not from its old one.
    Bitboard newly_reached() const;
    /// Whether the line takes the pawn on that square within three moves, and keeps what it wins.
    bool wins_pawn(Square pawn, int from_ply = 0) const;
};

using Manoeuvres = std::vector<Manoeuvre>;

/// The board after `moves`, with their side to move again. Nothing if one of them is illegal,
/// gives check or loses material on its square.
std::optional<Position> after_free_moves(Position position, std::span<const Move> moves);

// Each adds every reading of the move that is true on the board.
void read_development(const Venture& venture, Manoeuvres& steps);
void read_pawn_play(const Venture& venture, Manoeuvres& steps);
void read_trades(const Venture& venture, Manoeuvres& steps);
void read_piece_play(const Venture& venture, Manoeuvres& steps);
void read_pressure(const Venture& venture, Manoeuvres& steps);
void read_defence(const Venture& venture, Manoeuvres& steps);
void read_ending_play(const Venture& venture, Manoeuvres& steps);

/// The plans that go with the pawn structure, for the side to move.
Manoeuvres structure_plans(const Position& position);

/// The method of a standard ending, which starts with the venture's move.
std::optional<Manoeuvre> ending_method(const Venture& venture);

}  // namespace ferz
