#pragma once

#include "app/coach/review_session.hpp"
#include "app/learn/lesson_session.hpp"
#include "app/learn/mistake_practice.hpp"
#include "app/learn/puzzle_session.hpp"
#include "app/play/rivals.hpp"
#include "coach/day_plan.hpp"

namespace ferz {

/// The day's plan, and the one button that leads through it.
class Today : public Screen {
public:
    struct With {
        DayBook& days;
        const CurrentGame& game;
        const Rater& rater;
        School& school;
        LessonSession& lesson;
        MistakePractice& mistakes;
        PuzzleSession& puzzles;
        Rivals& rivals;
        ReviewSession& review;
    };

    Today(const Services& services, const With& with) : services_(services), with_(with) {}

    DayPlan plan() const;
    bool has_begun() const;
    /// A game that is under way is gone back to, and not replaced.
    bool has_game_in_progress() const;

    void begin(Chore chore);
    void on_enter() override { with_.school.stop_inviting(); }
    void on_event(const GameEvent& event);
    void update();

private:
    DayWork work() const { return with_.days.work_on(services_.pulse.wall()); }

    const Services& services_;
    With with_;
    /// The game on the board has ended in this sitting, and has not been reviewed.
    bool awaits_review_ = false;
};

}  // namespace ferz
