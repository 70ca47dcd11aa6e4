#pragma once

#include <functional>
#include <string>
#include <vector>

#include "widgets/widgets.hpp"

namespace ferz {

/// A stop on the road, as it is drawn.
struct Waypoint {
    enum class State { Ahead, Here, Skipped, Done };

    std::string title;
    std::string detail;
    State state = State::Ahead;
    /// Draws what stands for it, in a square.
    std::function<void(Rect)> picture;
    std::function<void()> open;
};

/// A winding road down the page, with each stop on it a row that opens when pressed.
void draw_road(Widgets& ui, const std::vector<Waypoint>& stops);

}  // namespace ferz
