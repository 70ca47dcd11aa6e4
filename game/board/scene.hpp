#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "play/live_game.hpp"

namespace ferz {

/// By meaning: good, bad, a suggestion, attention. A board theme may show other hues.
enum class MarkColor { Green, Red, Blue, Yellow };

struct Mark {
    enum class Shape { Arrow, Circle, Fill, Cross, Star };

    Shape shape = Shape::Arrow;
    Square from = NoSquare;
    /// The same as `from` but for an arrow.
    Square to = NoSquare;
    MarkColor color = MarkColor::Green;
    /// Drawn lighter, as for a second-best move.
    bool faint = false;

    bool operator==(const Mark&) const = default;
};

inline Mark arrow_mark(Square from, Square to, MarkColor color) {
    return {Mark::Shape::Arrow, from, to, color};
}

inline Mark move_arrow(Move move, MarkColor color, bool faint = false) {
    // A castling king may stay where it is in Chess960.
    const Square to = move.destination() == move.from() ? move.to() : move.destination();
    return {Mark::Shape::Arrow, move.from(), to, color, faint};
}

inline Mark square_mark(Mark::Shape shape, Square square, MarkColor color) {
    return {shape, square, square, color};
}

/// What the player's hand can do on the board.
enum class Handling {
    /// No piece moves. Presses on squares are still reported.
    Locked,
    /// The side to move moves.
    Move,
    /// The waiting side sets a premove.
    Premove,
    /// Any piece can be dragged anywhere, or off the board.
    Free,
};

/// The strip above or below the board.
struct Nameplate {
    std::string name;
    std::string detail;
    /// Shown where `detail` does not fit.
    std::string short_detail;
    std::optional<Millis> clock;
    /// What is left of this move's delay.
    Millis delay{0};
    bool clock_is_low = false;
    bool clock_runs = false;
    bool to_move = false;
    /// The pieces that this side has taken, and its lead in pawns.
    std::vector<PieceType> captured;
    int lead = 0;
    /// The path of a picture among the assets; empty for none.
    std::string portrait;
};

struct EvaluationBar {
    /// White's share of the bar, from 0 to 1.
    float white_share = 0.5F;
    /// Such as "+1.3"; shown above the board.
    std::string text;
};

/// All that the board shows. Pages make one afresh for every frame; selection, dragging, gliding
/// and the player's own arrows are added by the board.
struct BoardScene {
    Placement pieces = empty_placement;
    /// Needed for Premove and for showing check, and for Move unless there are `kingless_moves`.
    std::optional<Position> position;
    Handling handling = Handling::Locked;
    Color bottom = White;
    Move last_move{};
    std::optional<MoveAttempt> premove;
    std::vector<Mark> marks;
    /// Opens the picker even for a player who always takes a queen.
    bool asks_promotion = false;
    /// The player's arrows are handed over as gestures, and come back in `marks`.
    bool keeps_drawings = false;
    bool shows_coordinates = true;
    /// By Color. A plate with no name shows nothing but its clock.
    std::array<Nameplate, 2> plates;
    std::optional<EvaluationBar> evaluation;
    /// The far side's pieces and strip are upside down, for someone across a flat screen.
    bool faces_both_ways = false;
    /// What the side at the bottom may play in a small game, which has no Position.
    std::vector<Move> kingless_moves = {};
};

BoardScene scene_of(const Position& position, Handling handling, Color bottom, Move last_move = {});

/// Everything but the players' names, which take a language.
BoardScene scene_of(const LiveGame& game, Instant now);

/// The cause of a refusal, drawn.
std::vector<Mark> marks_for(const Refusal& refusal);

}  // namespace ferz
