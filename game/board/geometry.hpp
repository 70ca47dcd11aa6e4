#pragma once

#include <cmath>

#include "board/rect.hpp"
#include "rules/types.hpp"

namespace ferz {

/// Maps squares to pixels and back.
struct BoardGeometry {
    Rect area;
    Color bottom = White;

    float square_size() const { return area.width / 8; }

    Rect rect_of(Square square) const {
        const Square seen = as_seen(square);
        return {area.x + static_cast<float>(file_of(seen)) * square_size(),
                area.y + static_cast<float>(7 - rank_of(seen)) * square_size(), square_size(),
                square_size()};
    }

    Point centre_of(Square square) const { return rect_of(square).centre(); }

    /// NoSquare off the board.
    Square square_at(Point point) const {
        if (!area.contains(point)) {
            return NoSquare;
        }
        const auto index = [this](float distance) {
            return static_cast<int>(std::fmin(distance / square_size(), 7));
        };
        return as_seen(make_square(index(point.x - area.x), 7 - index(point.y - area.y)));
    }

    /// Turns a square with the board, so that a1 stands for the bottom left. Its own inverse.
    Square as_seen(Square square) const {
        return bottom == White ? square : static_cast<Square>(H8 - square);
    }
};

}  // namespace ferz
