#include "ui/analysis/study_heading.hpp"

#include "ui/common/action_buttons.hpp"

namespace ferz {

void draw_study_heading(Widgets& ui, const StudyTitle& title, const Actions& actions) {
    ui.spaced(4, [&] {
        if (!title.study.empty()) {
            ui.caption(title.study);
        }
        ui.heading(title.chapter);
    });
    using enum ActionId;
    if (actions.applies(PreviousChapter) || actions.applies(NextChapter)) {
        draw_actions(ui, actions, {{.id = PreviousChapter, .is_icon_only = true}, {NextChapter}});
    }
    if (actions.applies(Solve)) {
        draw_actions(ui, actions, {{Solve}});
    }
}

}  // namespace ferz
