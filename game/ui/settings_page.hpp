#pragma once

#include "ui/app.hpp"

namespace ferz {

class SettingsPage : public Page {
public:
    explicit SettingsPage(App& app) : app_(app) {}

    void draw() override;

private:
    void draw_language();
    void draw_look();
    void draw_board_themes();
    void draw_moves();
    void draw_sound();

    App& app_;
};

}  // namespace ferz
