#pragma once

#include <optional>

#include "notation/san.hpp"
#include "rules/game_tree.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

struct MovePress {
    NodeId node = GameTree::root;
    /// With the right button.
    bool is_right = false;
};

/// A game's moves in two columns, with marks, comments and variations. Fills the height that is
/// left, and keeps `current` in sight. Returns the move that was pressed. `revision` must change
/// whenever the tree does.
std::optional<MovePress> draw_move_list(Widgets& ui, const GameTree& tree, NodeId current,
                                        PieceLetters letters, std::uint64_t revision);

}  // namespace ferz
