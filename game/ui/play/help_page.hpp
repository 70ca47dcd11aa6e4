#pragma once

#include "ui/app.hpp"

namespace ferz {

/// The sheet of keys and mouse gestures, on F1.
class HelpPage : public Page {
public:
    explicit HelpPage(App& app) : app_(app) {}

    void draw() override;
    bool on_shortcut(Shortcut shortcut) override;

private:
    App& app_;
};

}  // namespace ferz
