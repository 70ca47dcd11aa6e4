#pragma once

#include <optional>

#include "ui/app.hpp"

namespace ferz {

/// A game's moves in two columns, with marks, comments and variations.
class MoveListView {
public:
    /// Fills the height that is left, and keeps `current` in sight.
    /// Returns the move that was pressed.
    std::optional<NodeId> draw(App& app, const GameTree& tree, NodeId current);

private:
    std::optional<NodeId> followed_;
    float followed_height_ = 0;
};

}  // namespace ferz
