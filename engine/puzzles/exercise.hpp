#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/analyst.hpp"
#include "notation/orientation.hpp"
#include "notation/pgn_game.hpp"
#include "puzzles/puzzle.hpp"

namespace ferz {

/// A position to solve or to print: from a file, a puzzle, a player's mistake or the board.
struct Exercise {
    std::string caption{};
    /// The answer follows `start`, with the author's variations and words. It may be missing.
    GameTree tree = GameTree();
    /// The root, or the opponent's move that leads to the position.
    NodeId start = GameTree::root;
    /// What the player chose here in a game.
    Move mistake{};

    const Position& position() const { return tree.position(start); }
    Color solver() const { return position().side_to_move(); }
    Move lead_in() const { return tree.move(start); }
    /// What the author wrote before the answer.
    std::string question() const;
};

/// One for each diagram that the author has marked, or else the game from its start.
std::vector<Exercise> exercises_in(const PgnGame& game);

/// The position at `node` with the move before it, and all that follows it.
Exercise exercise_at(const GameTree& tree, NodeId node, std::string caption);
/// The same with `answer` in place of what follows.
Exercise exercise_of(const Position& before, Move lead_in, std::span<const Move> answer,
                     std::string caption = {});

/// `exercise_from` reads this back.
PgnGame game_of(const Exercise& exercise);
Exercise exercise_from(const PgnGame& game);

/// Whether the author has marked the move as bad or doubtful.
bool is_marked_as_fault(const Annotation& annotation);

/// The moves at `node` that the author gives as right, the main one first.
std::vector<NodeId> answers_at(const GameTree& tree, NodeId node);

/// From `node` along the main answers and the main replies, up to the solver's last move.
std::vector<NodeId> answer_line(const GameTree& tree, NodeId node, Color solver);

/// Whether `with_answers` has any work to do.
bool needs_engine(const Exercise& exercise);

/// Gives the engine's answer to an exercise that has none. Studies hold wrong tries as variations
/// with no mark, so it marks those that the engine refutes.
Exercise with_answers(Analyst& analyst, Exercise exercise);

}  // namespace ferz
