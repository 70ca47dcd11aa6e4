#pragma once

#include <functional>
#include <optional>

#include "coach/lesson.hpp"
#include "rules/outcome.hpp"

namespace ferz {

/// The engine's move in a position that has one.
using LessonEngine = std::function<Move(const Position&, KeyHistory)>;

/// Searches briefly enough to be called between two frames.
LessonEngine make_lesson_engine();

/// A lawful try that does not do what the task asks.
struct TaskSlip {
    enum class Kind {
        WrongSquare,
        WrongPiece,
        OtherMove,
        NoCheck,
        NotMate,
        Stalemate,
        PieceLost,
        FiftyMoves
    };

    Kind kind;
    /// The square that was clicked.
    Square square = NoSquare;
    /// How the other side would escape, or take the piece.
    Move answer{};
};

/// One play-through of a task. It has no clock: after a move that needs a reply or has to be taken
/// back it waits for `go_on`, so that the player can see the move first.
class TaskRun {
public:
    enum class State { PlayersTurn, Replying, TakingBack, Solved };

    /// The task must outlive the run.
    TaskRun(const LessonTask& task, LessonEngine engine);

    void click(Square square);
    void play(MoveAttempt attempt);
    /// Returns the reply, if one was played.
    std::optional<Move> go_on();
    /// The next step to the goal. For a click, both squares are the one to click.
    MoveAttempt hint() const;

    const LessonTask& task() const { return *task_; }
    State state() const { return state_; }
    Color player() const { return game_.position(start_).side_to_move(); }
    const Position& position() const { return game_.position(node_); }
    /// The last move that is not a pass.
    Move last_move() const;
    bool has_moved() const { return node_ != start_; }
    Bitboard squares_left() const { return squares_left_; }
    /// What was wrong with the last try.
    const std::optional<Refusal>& refusal() const { return refusal_; }
    const std::optional<TaskSlip>& slip() const { return slip_; }

private:
    std::size_t plies_played() const;
    bool is_listed(Move move) const;
    std::optional<TaskSlip> slip_in(Move move) const;
    bool is_goal_reached() const;
    Move reply() const;

    const LessonTask* task_;
    LessonEngine engine_;
    GameTree game_;
    NodeId start_;
    NodeId node_;
    Bitboard squares_left_;
    Square visitor_;
    State state_ = State::PlayersTurn;
    std::optional<Refusal> refusal_;
    std::optional<TaskSlip> slip_;
};

}  // namespace ferz
