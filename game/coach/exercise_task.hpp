#pragma once

#include <vector>

#include "coach/task_spot.hpp"
#include "puzzles/exercise.hpp"

namespace ferz {

/// The author's main answer from `node`, where the solver is to move, with each other answer as an
/// alternative.
Task task_from(const Exercise& exercise, NodeId node);

/// The position and the listed moves of a task, to keep.
Exercise exercise_of(const Task& task, std::string caption);

/// How a solver who was asked at some node has gone through the author's tree.
struct WayThrough {
    /// The last node of the tree that the moves came to.
    NodeId reached = GameTree::root;
    /// From there the solver made a move that the author does not give.
    bool has_left_tree = false;
};

WayThrough way_through(const GameTree& tree, NodeId asked, const TaskSpot& spot);

/// The main reply to the solver's move `answer`, if the author goes on from there.
std::optional<NodeId> question_after(const Exercise& exercise, NodeId answer);

/// The opponent's other replies on the way from `asked` to `reached`, to which there is an answer.
std::vector<NodeId> other_defences(const Exercise& exercise, NodeId asked, NodeId reached);

}  // namespace ferz
