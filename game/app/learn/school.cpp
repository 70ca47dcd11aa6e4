#include "app/learn/school.hpp"

#include <algorithm>

namespace ferz {

const Course& School::course() {
    if (!course_) {
        course_ = read_course();
    }
    return *course_;
}

const Lesson* School::find(std::string_view id) {
    const auto found = std::ranges::find(course().lessons, id, &Lesson::id);
    return found == course().lessons.end() ? nullptr : &*found;
}

std::size_t School::finished_count() {
    return static_cast<std::size_t>(std::ranges::count_if(
        course().lessons, [this](const Lesson& lesson) { return progress_.is_finished(lesson); }));
}

std::size_t School::finished_count(LessonSection stage) {
    return static_cast<std::size_t>(std::ranges::count_if(
        lessons_of(stage),
        [this](const Lesson* lesson) { return progress_.is_finished(*lesson); }));
}

std::vector<const Lesson*> School::lessons_of(LessonSection stage) {
    std::vector<const Lesson*> lessons;
    for (const Lesson& lesson : course().lessons) {
        if (lesson.section == stage) {
            lessons.push_back(&lesson);
        }
    }
    return lessons;
}

void School::show_stage(LessonSection stage) {
    stage_ = stage;
    services_.navigator.show(Tab::Learn, *this);
}

void School::stop_inviting() {
    services_.preferences.change([](Settings& settings) { settings.lessons_offered = true; });
}

void School::on_event(const GameEvent& event, const LiveGame& game) {
    // Someone who is a few moves into a game needs no invitation.
    constexpr int plies_of_a_player = 6;
    if (event.kind == GameEvent::Kind::Moved && game.position().ply() >= plies_of_a_player) {
        stop_inviting();
    }
}

}  // namespace ferz
