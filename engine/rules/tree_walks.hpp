#pragma once

#include <optional>

#include "rules/game_tree.hpp"

namespace ferz {

/// The first of the moves at `node` that is this one.
inline std::optional<NodeId> child_by_move(const GameTree& tree, NodeId node, Move move) {
    for (const NodeId child : tree.children(node)) {
        if (tree.move(child) == move) {
            return child;
        }
    }
    return std::nullopt;
}

/// Where the lines first part, or else the end of the only one.
inline NodeId first_fork(const GameTree& tree) {
    NodeId node = GameTree::root;
    while (tree.children(node).size() == 1) {
        node = tree.children(node).front();
    }
    return node;
}

}  // namespace ferz
