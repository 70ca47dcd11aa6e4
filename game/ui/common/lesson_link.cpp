#include "ui/common/lesson_link.hpp"

namespace ferz {

void draw_lesson_link(Widgets& ui, LessonSession& lesson, std::string_view id) {
    const std::string title = lesson.title_of(id);
    if (!title.empty() && ui.link(ui.language().format("Lesson: {}", title))) {
        lesson.open(id);
    }
}

}  // namespace ferz
