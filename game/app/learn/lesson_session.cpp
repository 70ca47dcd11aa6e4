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
    is_alone_ = false;
    school_.stop_inviting();
    services.navigator.show(*this);
}

void LessonSession::open_alone(std::string_view id) {
    open(id);
    is_alone_ = true;
}

std::string LessonSession::title_of(std::string_view id) const {
    const Lesson* found = school_.find(id);
    return found == nullptr ? "" : found->title.in(services.language());
}

bool LessonSession::ends_section() const {
    return is_last_task() && !is_alone_ &&
           (is_last_lesson() || lessons_[1].section != lesson().section);
}

std::optional<int> LessonSession::move_number() const {
    if (task().goal != TaskGoal::Hold && task().goal != TaskGoal::Opening) {
        return std::nullopt;
    }
    return task().length - runner().spot().moves_left() + 1;
}

void LessonSession::advance() {
    if (!is_last_task()) {
        start(lessons_, task_ + 1);
    } else if (!is_last_lesson() && !is_alone_) {
        start(lessons_.subspan(1), 0);
    } else {
        services.navigator.show(Tab::Learn);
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
    school_.set_stage(lesson().section);
    services.notices.drop_passing();
    begin(this->task(), shown_rating(rater_.rating().current()));
}

void LessonSession::on_solved() {
    school_.progress().record(lesson(), task_ + 1);
    if (is_last_task()) {
        days_.note(Chore::Lesson, static_cast<int>(lesson().tasks.size()), services.pulse.wall());
    }
}

}  // namespace ferz
