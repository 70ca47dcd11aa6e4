#pragma once

#include "coach/exercise.hpp"
#include "ui/app.hpp"

namespace ferz {

/// Problems to solve one after another.
struct ExerciseSet {
    Tab tab = Tab::Learn;
    /// In English, from mark_tr.
    const char* title = "";
    std::vector<Problem> problems;
    std::function<void(std::size_t index, bool flawless)> on_solved;
    /// Shows the page to go back to.
    std::function<void()> leave;
};

/// The board and panel for puzzles and for trying mistakes again.
class ExercisePage : public Page {
public:
    explicit ExercisePage(App& app) : app_(app) {}

    /// Does nothing for an empty set.
    void open(ExerciseSet set, std::size_t first = 0);

    void update() override;
    void draw() override;
    std::optional<BoardScene> scene() override;
    void on_move(MoveAttempt attempt) override;
    void on_square(Square square) override;
    bool on_shortcut(Shortcut shortcut) override;

private:
    void start(std::size_t index);
    void advance();
    void on_new_stage();
    std::string prompt();
    void draw_feedback();
    void draw_solved();
    void draw_buttons();

    App& app_;
    ExerciseSet set_;
    std::size_t index_ = 0;
    std::unique_ptr<Exercise> exercise_;
    Instant reply_at_;
};

}  // namespace ferz
