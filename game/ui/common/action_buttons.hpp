#pragma once

#include <vector>

#include "app/actions.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// A button that stands for a row of the table of actions. It is greyed while that does not apply.
struct ActionButton {
    ActionId id;
    ButtonKind kind = ButtonKind::Normal;
    bool is_icon_only = false;
    /// In place of the action's own.
    const char* label = nullptr;
};

void draw_actions(Widgets& ui, const Actions& actions, const std::vector<ActionButton>& row);

}  // namespace ferz
