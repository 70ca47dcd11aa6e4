#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace ferz {

/// Names a node of one GameTree for as long as the node is in it.
using NodeId = std::uint32_t;

/// What is recorded about a move besides the move.
struct Annotation {
    std::string comment;
    std::vector<int> nags;
    /// The mover's time left after the move.
    std::optional<std::chrono::milliseconds> clock;
    /// Words that introduce the move, as at the start of a variation.
    std::string comment_before;

    bool operator==(const Annotation&) const = default;
};

/// The one record of a game: a start position and a tree of moves. The first child of a node
/// continues its line, and the others are variations.
class GameTree {
public:
    static constexpr NodeId root = 0;

    explicit GameTree(const Position& start = Position::start());

    const Position& position(NodeId node) const { return nodes_[node].position; }
    /// The move that led to the node; no move for the root.
    Move move(NodeId node) const { return nodes_[node].move; }
    /// The root is its own parent.
    NodeId parent(NodeId node) const { return nodes_[node].parent; }
    const std::vector<NodeId>& children(NodeId node) const { return nodes_[node].children; }
    const Annotation& annotation(NodeId node) const { return nodes_[node].annotation; }
    Annotation& annotation(NodeId node) { return nodes_[node].annotation; }

    /// Adds a legal or null move as the last child of `parent`.
    NodeId add(NodeId parent, Move move);
    /// Makes room for this many moves.
    void reserve(std::size_t moves) { nodes_.reserve(moves + 1); }
    /// Removes a node other than the root, with all that follows it.
    void remove(NodeId node);
    /// Makes the line through `node` the main line.
    void promote(NodeId node);

    /// The nodes from the first move up to and including `node`.
    std::vector<NodeId> path_to(NodeId node) const;
    /// The node so many plies ahead along its line, or back if negative, or the nearest to that.
    NodeId step(NodeId node, int plies) const;
    /// The last node of the line that continues from `node`.
    NodeId line_end(NodeId node = root) const;
    /// The keys of the positions before `node`, oldest first, for the repetition rules.
    std::vector<Key> keys_before(NodeId node) const;

private:
    struct Node {
        Node(const Position& from, Move by, NodeId under)
            : position(from), move(by), parent(under) {}

        Position position;
        Move move;
        NodeId parent;
        std::vector<NodeId> children;
        Annotation annotation;
    };

    std::vector<Node> nodes_;
};

}  // namespace ferz
