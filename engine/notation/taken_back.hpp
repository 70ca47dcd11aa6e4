#pragma once

#include <vector>

#include "rules/game_tree.hpp"

/// A move that the player made and then took back stays in the record, as [%takenback g1g6] in the
/// comment on the position from which it was played.
namespace ferz {

struct TakenBackMove {
    NodeId from = GameTree::root;
    Move move{};

    bool operator==(const TakenBackMove&) const = default;
};

void note_taken_back(GameTree& tree, TakenBackMove taken);

/// Those of the main line, in its order, but for any that was then played after all.
std::vector<TakenBackMove> taken_back_moves(const GameTree& tree);

}  // namespace ferz
