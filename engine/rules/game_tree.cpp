#include "rules/game_tree.hpp"

#include <algorithm>

namespace ferz {

GameTree::GameTree(const Position& start) : nodes_{Node(start, Move{}, root)} {}

NodeId GameTree::add(NodeId parent, Move move) {
    const auto node = static_cast<NodeId>(nodes_.size());
    nodes_.emplace_back(position(parent), move, parent).position.play(move);
    nodes_[parent].children.push_back(node);
    return node;
}

void GameTree::remove(NodeId node) {
    std::erase(nodes_[parent(node)].children, node);
}

void GameTree::promote(NodeId node) {
    for (; node != root; node = parent(node)) {
        std::vector<NodeId>& siblings = nodes_[parent(node)].children;
        const auto place = std::find(siblings.begin(), siblings.end(), node);
        std::rotate(siblings.begin(), place, place + 1);
    }
}

std::vector<NodeId> GameTree::path_to(NodeId node) const {
    std::vector<NodeId> path;
    for (; node != root; node = parent(node)) {
        path.push_back(node);
    }
    std::reverse(path.begin(), path.end());
    return path;
}

NodeId GameTree::step(NodeId node, int plies) const {
    for (; plies < 0 && node != root; ++plies) {
        node = parent(node);
    }
    for (; plies > 0 && !children(node).empty(); --plies) {
        node = children(node).front();
    }
    return node;
}

NodeId GameTree::line_end(NodeId node) const {
    while (!children(node).empty()) {
        node = children(node).front();
    }
    return node;
}

std::vector<Key> GameTree::keys_before(NodeId node) const {
    std::vector<Key> keys;
    for (const NodeId step : path_to(node)) {
        keys.push_back(position(parent(step)).key());
    }
    return keys;
}

}  // namespace ferz
