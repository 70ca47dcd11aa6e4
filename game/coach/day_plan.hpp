#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "coach/attainments.hpp"
#include "coach/practice_book.hpp"
#include "play/ladder.hpp"
#include "puzzles/puzzle.hpp"

namespace ferz {

/// The kinds of work in a day's plan.
enum class Chore { Mistakes, Lesson, Puzzles, Game, Review, SmallGame, Check, Repertoire };
inline constexpr std::size_t chore_count = 8;

/// How much of each chore was done on one day. A finished lesson counts by its tasks.
struct DayWork {
    /// As "2026-03-01", in the player's time zone.
    std::string day;
    std::array<int, chore_count> amounts{};

    int of(Chore chore) const { return amounts[static_cast<std::size_t>(chore)]; }
};

/// What is known of the learner.
struct Learner {
    std::span<const Lesson> lessons;
    Attainments attained;
    const PracticeBook& practice;
    const Ladder& ladder;
    int rating = 0;
    /// The rating if the player gave it or earned it, and otherwise 0.
    int level = 0;
    DayWork work;
    WallTime now;
    /// As the report on their games has them, the one to work on first.
    std::vector<Theme> weaknesses = {};
    /// Of their repertoire.
    int lines_due = 0;
};

struct PlanStep {
    Chore chore = Chore::Lesson;
    /// How many positions, tasks, puzzles or games are left to do; 0 when it is done.
    int left = 0;
};

/// About fifteen minutes of work.
struct DayPlan {
    std::vector<PlanStep> steps;
    /// All that are neither finished nor skipped, in the course's order.
    std::vector<const Lesson*> ahead;
    const Lesson* lesson = nullptr;
    /// With it and after it, today.
    int lessons_left = 1;
    const SmallGame* small_game = nullptr;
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
