#pragma once

#include <cstdint>
#include <optional>

#include "analysis/analyst.hpp"
#include "coach/task.hpp"
#include "coach/task_feedback.hpp"

namespace ferz {

/// What a run of a task takes from outside.
struct TaskSetting {
    /// Picks the variation of an ending and the replies in an opening.
    std::uint64_t seed = 0;
    /// The player's, so that an opening gets the replies of such players.
    int rating = 800;
    /// How deep the engine looks at each move of an ending.
    std::uint64_t ending_nodes = 100'000;
};

/// A task, and how far the player has come in it.
struct TaskSpot {
    explicit TaskSpot(Task asked, TaskSetting given = {})
        : task(std::move(asked)),
          setting(given),
          game(task.opening),
          node(game.line_end()),
          squares_left(task.squares),
          visitor(task.piece) {}

    Task task;
    TaskSetting setting;
    GameTree game;
    NodeId node;
    /// Played since the start, by both sides.
    std::size_t plies = 0;
    /// Whether they all were the first of the listed moves.
    bool is_on_script = true;
    Bitboard squares_left;
    Square visitor;

    const Position& position() const { return game.position(node); }
    PositionInGame situation() const { return PositionInGame::at(game, node); }
    /// The player's, the coming one included.
    int moves_left() const { return task.length - static_cast<int>(plies / 2); }

    /// The move that the task lists first for this ply; no move if there is none.
    Move scripted() const {
        return is_on_script && plies < task.moves.size()
                   ? try_move(position(), task.moves[plies].front()).value_or(Move{})
                   : Move{};
    }

    /// Takes a legal move or a pass.
    void play(Move move) {
        is_on_script = move == scripted();
        if (plies % 2 == 0) {
            visitor = move.to();
            squares_left &= ~bit(move.to());
        }
        node = game.add(node, move);
        ++plies;
    }
};

/// What follows from a legal try.
struct Ruling {
    std::optional<TaskFeedback> feedback{};
    /// The answer to a right move: a move, a pass or nothing.
    Move reply{};
    /// Whether the task is done once the reply is played.
    bool solves = false;

    bool is_wrong() const { return feedback && feedback->is_wrong(); }

    static Ruling solved() { return {.solves = true}; }
    static Ruling saying(TaskFeedback::Kind kind, const TaskSpot& spot, Move tried,
                         std::vector<Move> answer = {}) {
        return {TaskFeedback{kind, spot.position(), tried, std::move(answer)}};
    }
};

}  // namespace ferz
