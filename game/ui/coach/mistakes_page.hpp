#pragma once

#include "coach/practice_store.hpp"
#include "ui/coach/exercise_page.hpp"

namespace ferz {

class LearnPage;

/// The player's mistakes across games: those that are due again, and which kind costs most.
class MistakesPage : public Page {
public:
    MistakesPage(App& app, PracticeStore& store, ExercisePage& exercises, LearnPage& lessons)
        : app_(app), store_(store), exercises_(exercises), lessons_(lessons) {}

    /// Counts the game in the summary, and schedules its mistakes.
    void remember(const GameReview& review, Color side);
    /// Remembers the game, and asks about its mistakes now.
    void try_again(const GameReview& review, Color side, std::function<void()> leave);

    void draw_slot(Slot slot) override;
    void draw() override;

private:
    void practise(const std::vector<MistakeCard>& cards, Tab tab, std::function<void()> leave);
    void draw_schedule();
    void draw_summary();
    void draw_cost(const ThemeCost& cost, double highest_loss);

    App& app_;
    PracticeStore& store_;
    ExercisePage& exercises_;
    LearnPage& lessons_;
};

}  // namespace ferz
