#include "coach/exercise_task.hpp"

#include <algorithm>
#include "rules/tree_walks.hpp"

namespace ferz {

Task task_from(const Exercise& exercise, NodeId node) {
    const GameTree& tree = exercise.tree;
    Task task;
    task.goal = TaskGoal::Find;
    task.opening = GameTree(tree.position(node));
    for (const NodeId step : answer_line(tree, node, exercise.solver())) {
        const bool is_solvers = task.moves.size() % 2 == 0;
        std::vector<MoveAttempt>& accepted = task.moves.emplace_back();
        for (const NodeId move :
             is_solvers ? answers_at(tree, tree.parent(step)) : std::vector{step}) {
            accepted.push_back(attempt_of(tree.move(move), exercise.position().variant()));
        }
    }
    task.length = static_cast<int>(task.moves.size() + 1) / 2;
    task.lead_in = tree.move(node);
    task.mistake = node == exercise.start ? exercise.mistake : Move{};
    return task;
}

Exercise exercise_of(const Task& task, std::string caption) {
    std::vector<Move> answer;
    if (task.goal == TaskGoal::Find || task.goal == TaskGoal::Mate) {
        for (TaskSpot spot(task); spot.scripted();) {
            spot.play(answer.emplace_back(spot.scripted()));
        }
    }
    Exercise exercise = exercise_of(task.start(), Move{}, answer, std::move(caption));
    exercise.mistake = task.mistake;
    return exercise;
}

WayThrough way_through(const GameTree& tree, NodeId asked, const TaskSpot& spot) {
    WayThrough way{asked};
    for (const NodeId played : spot.game.path_to(spot.node)) {
        const std::optional<NodeId> same = child_by_move(tree, way.reached, spot.game.move(played));
        if (!same) {
            way.has_left_tree = true;
            break;
        }
        way.reached = *same;
    }
    return way;
}

std::optional<NodeId> question_after(const Exercise& exercise, NodeId answer) {
    const std::vector<NodeId> line = answer_line(exercise.tree, answer, exercise.solver());
    return line.empty() ? std::nullopt : std::optional(line.front());
}

std::vector<NodeId> other_defences(const Exercise& exercise, NodeId asked, NodeId reached) {
    const GameTree& tree = exercise.tree;
    std::vector<NodeId> defences;
    for (NodeId node = reached; node != asked; node = tree.parent(node)) {
        if (tree.position(node).side_to_move() != exercise.solver()) {
            continue;
        }
        for (const NodeId other : tree.children(tree.parent(node))) {
            if (other != node && !tree.move(other).is_null() && !answers_at(tree, other).empty()) {
                defences.push_back(other);
            }
        }
    }
    return defences;
}

}  // namespace ferz
