#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "coach/lesson_progress.hpp"
#include "coach/lesson_reader.hpp"
#include "ui/app.hpp"

namespace ferz {

class LessonPage;

/// The Learn tab: the list of lessons, with what other features offer to practise. It also puts the
/// line that offers the lessons on the Play page of a first start.
class LearnPage : public Page {
public:
    explicit LearnPage(App& app);

    void open_lesson(std::string_view id);
    /// In the window's language; empty for an unknown id.
    std::string lesson_title(std::string_view id);

    void draw() override;
    void on_shown() override;
    void draw_slot(Slot slot) override;
    void on_game_event(const GameEvent& event) override;

private:
    // Both are read when first needed, to keep them out of the start.
    const Course& course();
    LessonProgress& progress();

    const Lesson* find_lesson(std::string_view id);
    const Lesson* first_unfinished();
    void open(const Lesson& lesson);
    void record(const Lesson& lesson, std::size_t solved_tasks);
    void draw_next_step();
    void draw_section(LessonSection section, const char* title);

    App& app_;
    LessonPage& lesson_page_;
    std::optional<Course> course_;
    std::optional<LessonProgress> progress_;
};

}  // namespace ferz
