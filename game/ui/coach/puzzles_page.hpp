#pragma once

#include "coach/practice_store.hpp"
#include "coach/puzzles.hpp"
#include "ui/coach/exercise_page.hpp"

namespace ferz {

/// The puzzles, by grade and by theme.
class PuzzlesPage : public Page {
public:
    PuzzlesPage(App& app, PracticeStore& store, ExercisePage& exercises)
        : app_(app), store_(store), exercises_(exercises) {}

    void draw_slot(Slot slot) override;
    void draw() override;

private:
    using Group = std::vector<const Puzzle*>;

    /// Read when first needed, to keep them out of the start.
    const std::vector<Puzzle>& puzzles();
    Group group_of(const std::function<bool(const Puzzle&)>& belongs);
    bool is_solved(const Puzzle& puzzle);
    /// A row with the group's progress; true when it is pressed.
    bool draw_group(const char* title, const Group& group);
    void solve(const Group& group);

    App& app_;
    PracticeStore& store_;
    ExercisePage& exercises_;
    std::vector<Puzzle> puzzles_;
};

}  // namespace ferz
