#pragma once

#include <span>

#include "store/game_filter.hpp"
#include "ui/app.hpp"

namespace ferz {

/// Two buttons that show the filter by result and by opponent, and each open a list to change it.
class FilterMenu {
public:
    /// True while a list is open, and fills the page.
    bool draw(App& app, GameFilter& filter, std::span<const LevelTally> played);

private:
    enum class List { None, Outcomes, Opponents };

    void draw_outcomes(App& app, GameFilter& filter);
    void draw_opponents(App& app, GameFilter& filter, std::span<const LevelTally> played);
    bool picks(App& app, std::string_view label, bool chosen);

    List open_ = List::None;
};

}  // namespace ferz
