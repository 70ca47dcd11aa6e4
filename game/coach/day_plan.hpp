#pragma once

#include <optional>
#include <span>
#include <vector>

#include "coach/day_book.hpp"
#include "coach/lesson_progress.hpp"
#include "coach/practice_book.hpp"
#include "play/ladder.hpp"
#include "puzzles/puzzle.hpp"

namespace ferz {

/// What is known of the learner.
struct Learner {
    std::span<const Lesson> lessons;
    const LessonProgress& progress;
    const PracticeBook& practice;
    const Ladder& ladder;
    int rating = 0;
    DayWork work;
    WallTime now;
};

struct PlanStep {
    Chore chore = Chore::Lesson;
    /// How many positions, tasks, puzzles or games are left to do; 0 when it is done.
    int left = 0;
};

/// About fifteen minutes of work.
struct DayPlan {
    std::vector<PlanStep> steps;
    const Lesson* lesson = nullptr;
    /// The course is finished, and the lesson is one to go through again.
    bool is_revision = false;
    /// The kind of mistake that costs most in the latest games, of those that puzzles can train.
    std::optional<Theme> weakness;
    Character opponent;

    /// Null when all is done.
    const PlanStep* next() const;
};

DayPlan plan_for(const Learner& learner);

}  // namespace ferz
