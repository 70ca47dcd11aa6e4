#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/learn/diagnosis.hpp"
#include "app/learn/exercise_session.hpp"
#include "store/day_book.hpp"
#include "store/practice_store.hpp"

namespace ferz {

/// The player's mistakes, in games and in exercises, and their return on a schedule.
class MistakePractice : public Screen {
public:
    MistakePractice(const Services& services, PracticeStore& store, DayBook& days,
                    ExerciseSession& exercises, const Diagnosis& diagnosis)
        : services_(services),
          store_(store),
          days_(days),
          exercises_(exercises),
          diagnosis_(diagnosis) {}

    const PracticeBook& book() const { return store_.book(); }
    const Diagnosis& diagnosis() const { return diagnosis_; }
    std::vector<MistakeCard> due() const { return book().due_cards(services_.pulse.wall()); }
    std::optional<long> days_until_next() const;
    /// Those that have been got right least often, and of them the latest.
    std::vector<Exercise> least_known(std::size_t count) const;

    /// Counts the game in the summary, and schedules its mistakes.
    void remember(const GameReview& review, Color side, const std::string& played);
    void record_answer(const Position& position, bool was_right);

    /// Each of these has the positions tried again. One that is skipped comes back the next day.
    void practise(const std::vector<MistakeCard>& cards);
    void practise(const GameReview& review, Color side);
    void practise(std::vector<Exercise> mistakes);

    /// Has exercises solved, from `first` on. One that is missed joins the schedule.
    void solve(std::string title, std::vector<Exercise> exercises, std::size_t first = 0);

private:
    /// With its game and the move before, where the library has them.
    Exercise exercise_for(const MistakeCard& card) const;
    void schedule(const Exercise& missed);

    const Services& services_;
    PracticeStore& store_;
    DayBook& days_;
    ExerciseSession& exercises_;
    const Diagnosis& diagnosis_;
};

}  // namespace ferz
