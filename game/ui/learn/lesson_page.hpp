#pragma once

#include <functional>
#include <optional>
#include <span>

#include "coach/lesson_run.hpp"
#include "ui/app.hpp"

namespace ferz {

/// A lesson in the side panel, with its task on the board.
class LessonPage : public Page {
public:
    using OnSolved = std::function<void(const Lesson&, std::size_t solved_tasks)>;

    LessonPage(App& app, OnSolved on_solved);

    /// Opens the first of `lessons` at a task. The others follow it.
    void start(std::span<const Lesson> lessons, std::size_t task);

    void update() override;
    void draw() override;
    std::optional<BoardScene> scene() override;
    void on_move(MoveAttempt attempt) override;
    void on_square(Square square) override;
    void on_browse(int plies) override;

private:
    const Lesson& lesson() const { return lessons_.front(); }
    bool is_last_task() const { return task_ + 1 == lesson().tasks.size(); }
    bool ends_section() const;
    void advance();
    void after_step(const TaskRun& run);
    void draw_body(const TaskRun& run);
    void draw_open_task(const TaskRun& run);
    void draw_solved_task(const TaskRun& run);
    void draw_help_buttons(const TaskRun& run);
    void draw_onward_buttons();

    App& app_;
    OnSolved on_solved_;
    LessonEngine engine_;
    std::span<const Lesson> lessons_;
    std::size_t task_ = 0;
    std::optional<TaskRun> run_;
    std::optional<MoveAttempt> hint_;
    /// When the reply is played, or the wrong move taken back.
    std::optional<Instant> go_on_at_;
};

}  // namespace ferz
