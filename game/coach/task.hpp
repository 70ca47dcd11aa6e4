#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "rules/refusal.hpp"

namespace ferz {

enum class TaskGoal {
    /// Click each of `squares`.
    Click,
    /// Take `piece` to each of `squares` in any order, while the other side waits.
    Visit,
    /// Play `moves`, as the prompt says.
    Moves,
    /// Try the illegal move in `moves`, and read why it is refused.
    Refused,
    Check,
    /// Mate within `length` moves, in any way.
    Mate,
    /// Win an ending that the engine defends.
    Win,
    /// Find `moves`, or any move that is as good.
    Find,
    /// Hold an ending against the engine, to a draw or for `length` moves.
    Hold,
    /// Play `length` moves of an opening against the replies that people choose.
    Opening,
};

/// Something to do on the board: a step of a lesson, a puzzle, a drill or a mistake to try again.
struct Task {
    TaskGoal goal = TaskGoal::Moves;
    /// The task starts where this ends. The moves before count for en passant and castling.
    GameTree opening;
    /// For each ply, the moves that are accepted; every second ply is the reply. The line goes on
    /// from the first of them, and any other ends the task.
    std::vector<std::vector<MoveAttempt>> moves;
    /// In the player's moves.
    int length = 1;
    Bitboard squares = 0;
    Square piece = NoSquare;
    /// Shown until the first try.
    std::vector<MoveAttempt> arrows;
    /// The move that led to a start with no moves before it.
    Move lead_in{};
    /// What the player chose here in a game.
    Move mistake{};
    /// The move to learn in each position of an opening.
    std::map<Key, Move> repertoire;
    /// The prompt spells the moves out, so there is no idea for a try to fall short of.
    bool is_dictated = false;
    /// Whether the board may be mirrored and the colours swapped.
    bool varies = false;

    const Position& start() const { return opening.position(opening.line_end()); }
};

/// A position in which the side to move has something to find.
struct Problem {
    Position position;
    /// The solver's moves with the replies between them.
    std::vector<Move> solution;
    /// The opponent's move that led here, if it is known.
    Move lead_in{};
    /// What the player chose in the game.
    Move mistake{};
};

/// A puzzle that ends in mate accepts any mate that is as quick.
Task task_of(const Problem& problem);

inline constexpr std::uint64_t task_variations = 4;

/// The same ending on the other wing, for the other colour, or both. Number 0 is the task itself.
Task variation_of(Task task, std::uint64_t number);

/// As a player would make the move. In Chess960 a king castles by stepping onto its rook.
inline MoveAttempt attempt_of(Move move, Variant variant = Variant::Standard) {
    return {move.from(), variant == Variant::Chess960 ? move.to() : move.destination(),
            move.promotion()};
}

}  // namespace ferz
