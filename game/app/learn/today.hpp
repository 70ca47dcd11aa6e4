#pragma once

#include "app/coach/review_session.hpp"
#include "app/learn/lesson_session.hpp"
#include "app/learn/level_check.hpp"
#include "app/learn/mistake_practice.hpp"
#include "app/learn/puzzle_session.hpp"
#include "app/learn/small_game_session.hpp"
#include "app/play/rivals.hpp"
#include "coach/day_plan.hpp"
#include "store/calendar_file.hpp"

namespace ferz {

class RepertoireShelf;

/// The day's plan, and the one button that leads through it.
class Today : public Screen {
public:
    struct With {
        DayBook& days;
        CalendarFile& calendar;
        const CurrentGame& game;
        Rater& rater;
        School& school;
        LessonSession& lesson;
        SmallGameSession& small_game;
        LevelCheck& check;
        MistakePractice& mistakes;
        PuzzleSession& puzzles;
        Rivals& rivals;
        NewGameForm& form;
        ReviewSession& review;
        RepertoireShelf& repertoire;
    };

    Today(const Services& services, const With& with) : services_(services), with_(with) {}

    DayPlan plan() const;
    bool has_begun() const;
    /// A game that is under way is gone back to, and not replaced.
    bool has_game_in_progress() const;

    /// Whether the Play page offers the plan: to someone who comes back with no game waiting.
    bool invites() const;
    /// Someone who is still learning the rules has the plan as their next step, and not a game.
    bool leads() const;
    /// The plan begins with the rules only because nothing is known of the player.
    bool may_know_the_moves(const DayPlan& plan) const;
    std::chrono::sys_days date() const {
        return day_from(work().day).value_or(std::chrono::sys_days());
    }
    const PlayedDays& days_played() const { return with_.calendar.value(); }

    void begin(Chore chore);
    void claim_the_moves();
    /// Opens the form for a learner's game: with no clock and no odds, whatever the last game had.
    void offer_game(const Character& opponent);
    void on_enter() override { with_.school.stop_inviting(); }
    void on_update() override;
    void on_event(const GameEvent& event);
    void update();

private:
    bool finds_board_idle() const;
    DayWork work() const { return with_.days.work_on(services_.pulse.wall()); }
    int rating() const { return with_.rater.strength(); }
    int level() const { return with_.rater.knows_player() ? rating() : 0; }

    const Services& services_;
    With with_;
    /// The game on the board has ended in this sitting, and has not been reviewed.
    bool awaits_review_ = false;
    bool has_come_back_ = !with_.school.invites();
    /// The day whose plan was last seen unfinished. Its end is celebrated once.
    std::string unfinished_day_;
};

}  // namespace ferz
