#pragma once

#include <optional>
#include <vector>

#include "app/learn/exercise_session.hpp"
#include "store/day_book.hpp"
#include "store/practice_store.hpp"

namespace ferz {

/// The player's mistakes across games, and their return on a schedule.
class MistakePractice : public Screen {
public:
    MistakePractice(const Services& services, PracticeStore& store, DayBook& days,
                    ExerciseSession& exercises)
        : services_(services), store_(store), days_(days), exercises_(exercises) {}

    const PracticeBook& book() const { return store_.book(); }
    std::vector<MistakeCard> due() const { return book().due_cards(services_.pulse.wall()); }
    std::optional<long> days_until_next() const;

    /// Counts the game in the summary, and schedules its mistakes.
    void remember(const GameReview& review, Color side, const std::string& played);
    void record_answer(const Position& position, bool was_right);
    void practise(const std::vector<MistakeCard>& cards);

private:
    const Services& services_;
    PracticeStore& store_;
    DayBook& days_;
    ExerciseSession& exercises_;
};

}  // namespace ferz
