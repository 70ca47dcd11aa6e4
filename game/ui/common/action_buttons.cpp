#include "ui/common/action_buttons.hpp"

namespace ferz {

void draw_actions(Widgets& ui, const Actions& actions, const std::vector<ActionButton>& row) {
    std::vector<Button> buttons;
    buttons.reserve(row.size());
    for (const ActionButton& button : row) {
        const Action& action = actions[button.id];
        const char* label = button.label != nullptr ? button.label : action.label;
        buttons.push_back({label, button.kind, actions.applies(button.id), action.icon,
                           button.is_icon_only ? label : "", button.is_icon_only});
    }
    if (const std::optional<int> pressed = ui.buttons(buttons)) {
        actions.run(row.at(static_cast<std::size_t>(*pressed)).id);
    }
}

}  // namespace ferz
