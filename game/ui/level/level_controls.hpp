#pragma once

#include "ui/app.hpp"
#include "ui/level/rating_page.hpp"

namespace ferz {

/// The opponent's settings, wherever a page has a slot for them.
class LevelControls : public Feature {
public:
    LevelControls(App& app, RatingPage& rating_page) : app_(app), rating_page_(rating_page) {}

    void draw_slot(Slot slot) override;

private:
    void draw_level();
    void draw_odds();
    void draw_manners();
    void draw_advanced();

    App& app_;
    RatingPage& rating_page_;
    bool advanced_is_open_ = false;
};

}  // namespace ferz
