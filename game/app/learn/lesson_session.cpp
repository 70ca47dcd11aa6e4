#include "app/learn/lesson_session.hpp"

namespace ferz {

void LessonSession::open(std::string_view id) {
    const Lesson* found = school_.find(id);
    if (found == nullptr) {
        return;
    }
    const std::vector<Lesson>& all = school_.course().lessons;
    const LessonProgress& progress = school_.progress();
    start(std::span(all).subspan(static_cast<std::size_t>(found - all.data())),
          progress.is_finished(*found) ? 0 : progress.solved(*found));
    school_.stop_inviting();
    services.navigator.show(Screen::Learn, Screen::Lesson);
}

std::string LessonSession::title_of(std::string_view id) const {
    const Lesson* found = school_.find(id);
    return found == nullptr ? "" : found->title.in(services.language());
}

bool LessonSession::ends_section() const {
    return is_last_task() && (is_last_lesson() || lessons_[1].section != lesson().section);
}

void LessonSession::advance() {
    if (!is_last_task()) {
        start(lessons_, task_ + 1);
    } else if (!is_last_lesson()) {
        start(lessons_.subspan(1), 0);
    } else {
        services.navigator.show(Screen::Learn);
    }
}

void LessonSession::on_browse(int plies) {
    if (plies > 0 && is_solved()) {
        advance();
    } else if (plies < 0 && task_ > 0) {
        start(lessons_, task_ - 1);
    }
}

void LessonSession::start(std::span<const Lesson> lessons, std::size_t task) {
    lessons_ = lessons;
    task_ = task;
    begin(this->task());
}

void LessonSession::on_solved() {
    school_.progress().record(lesson(), task_ + 1);
}

}  // namespace ferz
