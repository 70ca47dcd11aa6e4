#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/services.hpp"
#include "coach/lesson_reader.hpp"
#include "play/live_game.hpp"
#include "store/lesson_progress.hpp"

namespace ferz {

/// The course, and how far the player has come in it.
class School : public Screen {
public:
    School(const Services& services, LessonProgress& progress)
        : services_(services), progress_(progress) {}

    /// Read when first needed, to keep it out of the start.
    const Course& course();
    LessonProgress& progress() { return progress_; }
    /// Null if there is none.
    const Lesson* find(std::string_view id);
    std::size_t finished_count();
    std::size_t finished_count(LessonSection stage);
    std::vector<const Lesson*> lessons_of(LessonSection stage);

    /// The one whose lessons are listed.
    LessonSection stage() const { return stage_; }
    void set_stage(LessonSection stage) { stage_ = stage; }
    void show_stage(LessonSection stage);

    /// Whether the Play page of a first start offers the lessons.
    bool invites() const { return !services_.settings().lessons_offered; }
    void stop_inviting();
    void on_event(const GameEvent& event, const LiveGame& game);

private:
    const Services& services_;
    LessonProgress& progress_;
    std::optional<Course> course_;
    LessonSection stage_ = LessonSection::Rules;
};

}  // namespace ferz
