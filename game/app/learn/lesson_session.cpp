#include "app/learn/lesson_session.hpp"

#include <algorithm>
#include <array>

#include "coach/lesson_show.hpp"

namespace ferz {
namespace {

constexpr Millis pause_before_show{1500};
constexpr Millis pause_within_show{1100};

}  // namespace

void LessonSession::open(std::string_view id) {
    const Lesson* found = school_.find(id);
    if (found == nullptr) {
        return;
    }
    const std::vector<Lesson>& all = school_.course().lessons;
    const LessonProgress& progress = school_.progress();
    start(std::span(all).subspan(static_cast<std::size_t>(found - all.data())),
          progress.is_finished(*found) ? 0 : progress.solved(*found));
    if (task_ == 0) {
        show_idea();
    }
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

void LessonSession::show_idea() {
    if (lesson().show) {
        shown_ = 0;
        next_move_due_ = services.pulse.now() + pause_before_show;
        services.pulse.wake_at(next_move_due_);
    }
}

const SmallGame* LessonSession::small_game() const {
    const auto found =
        std::ranges::find(all_small_games(), std::string_view(lesson().id), &SmallGame::lesson);
    return found == all_small_games().end() ? nullptr : &*found;
}

void LessonSession::advance() {
    if (!is_last_task()) {
        start(lessons_, task_ + 1);
    } else if (!is_last_lesson() && !is_alone_) {
        start(lessons_.subspan(1), 0);
        show_idea();
    } else {
        services.navigator.show(Tab::Learn);
    }
}

std::string LessonSession::feedback() const {
    if (const std::optional<TaskFeedback>& said = runner().feedback(); said && !names_squares()) {
        if (said->kind == TaskFeedback::Kind::WrongSquare) {
            return services.language().tr("Not that one. Have another look.");
        }
        if (said->kind == TaskFeedback::Kind::WrongTarget) {
            return services.language().tr("The task asks for another move. Try again.");
        }
    }
    return TaskBoard::feedback();
}

const char* LessonSession::cheer() const {
    constexpr std::array cheers{mark_tr("That's right!"), mark_tr("Very good!"),
                                mark_tr("You have it!"), mark_tr("Exactly!"), mark_tr("Bravo!")};
    return services.language().tr(cheers.at((lessons_.size() + task_) % cheers.size()));
}

void LessonSession::on_update() {
    TaskBoard::on_update();
    if (!shown_ || *shown_ == lesson().show->moves.size()) {
        return;
    }
    if (services.pulse.now() >= next_move_due_) {
        services.voice.announce(lesson().show->positions[*shown_], lesson().show->moves[*shown_]);
        ++*shown_;
        next_move_due_ = services.pulse.now() + pause_within_show;
    }
    services.pulse.wake_at(next_move_due_);
}

bool LessonSession::on_key(std::string_view key) {
    if (is_showing() && (key == "Enter" || key == "Ctrl+H")) {
        stop_showing();
    }
    return TaskBoard::on_key(key);
}

std::optional<BoardScene> LessonSession::scene() const {
    return shown_ ? scene_of(*lesson().show, *shown_) : TaskBoard::scene();
}

void LessonSession::on_move(MoveAttempt attempt) {
    stop_showing();
    TaskBoard::on_move(attempt);
}

void LessonSession::on_square(Square square) {
    is_showing() ? stop_showing() : TaskBoard::on_square(square);
}

void LessonSession::on_browse(int plies) {
    if (plies > 0 && is_showing()) {
        stop_showing();
    } else if (plies < 0 && task_ == 0) {
        start(lessons_, 0);
        show_idea();
    } else if (plies > 0 && is_solved()) {
        advance();
    } else if (plies < 0) {
        start(lessons_, task_ - 1);
    }
}

void LessonSession::start(std::span<const Lesson> lessons, std::size_t task) {
    lessons_ = lessons;
    task_ = task;
    shown_.reset();
    school_.set_stage(lesson().section);
    services.notices.drop_passing();
    begin(this->task(), rater_.strength());
}

void LessonSession::on_solved() {
    const auto knows_rules = [this] {
        return school_.finished_count(LessonSection::Rules) ==
               school_.lessons_of(LessonSection::Rules).size();
    };
    const bool knew_rules = knows_rules();
    school_.progress().record(lesson(), task_ + 1);
    completes_rules_ = !knew_rules && knows_rules();
    // Any task makes it a day of play, though a lesson counts only when it is finished.
    days_.note(Chore::Lesson, is_last_task() ? static_cast<int>(lesson().tasks.size()) : 0,
               services.pulse.wall());
    if (is_last_task()) {
        services.celebration.start(Feat::Lesson);
    }
}

}  // namespace ferz
