#include "coach/day_plan.hpp"

#include <algorithm>

#include "puzzles/puzzle_themes.hpp"

namespace ferz {
namespace {

constexpr int daily_mistakes = 5;
constexpr int daily_puzzles = 6;
constexpr int daily_tasks = 5;
// The rules' tasks take seconds each, and a newcomer can do nothing else before they are through.
constexpr int daily_rule_tasks = 14;
constexpr int newcomers_daily_tasks = 22;
constexpr int newcomers_rating = 500;

LessonSection first_stage_for(int rating) {
    return rating < 1000   ? LessonSection::Rules
           : rating < 1300 ? LessonSection::Safety
           : rating < 1600 ? LessonSection::Mates
                           : LessonSection::Tactics;
}

/// In the course's order, from the stage that suits the rating. Once the rules and the reading of
/// moves are behind, the lesson on the learner's weakness comes out of turn.
const Lesson* next_lesson(const Learner& learner, std::optional<Theme> weakness) {
    const Lesson* next = nullptr;
    for (const Lesson& lesson : learner.lessons) {
        if (learner.has_finished(lesson)) {
            continue;
        }
        const bool has_basics = next == nullptr || next->section >= LessonSection::Safety;
        if (weakness && has_basics && lesson.id == lesson_for(*weakness)) {
            return &lesson;
        }
        if (next == nullptr && lesson.section >= first_stage_for(learner.rating)) {
            next = &lesson;
        }
    }
    return next;
}

/// Another each day, of the lessons beyond the basics.
const Lesson* lesson_to_revise(const Learner& learner) {
    const auto first = std::ranges::find(learner.lessons, LessonSection::Mates, &Lesson::section);
    const auto day = static_cast<std::size_t>(
        std::chrono::floor<std::chrono::days>(learner.now).time_since_epoch().count());
    const std::span later(first, learner.lessons.end());
    return later.empty() ? nullptr : &later[day % later.size()];
}

Character opponent_for(const Learner& learner) {
    const Character even = character_for(learner.rating);
    if (learner.ladder.games().empty()) {
        return even;
    }
    // Games with the coach's help are not rated, so a learner's rating lags behind the ladder.
    const LadderGame& last = learner.ladder.games().back();
    const Character played = character_with_id(last.character).value_or(even);
    const Character next = learner.ladder.advice_after(played, last.result).value_or(played);
    constexpr int widest_gap = 500;
    return std::abs(next.rating - learner.rating) <= widest_gap ? next : even;
}

}  // namespace

const PlanStep* DayPlan::next() const {
    const auto found =
        std::ranges::find_if(steps, [](const PlanStep& step) { return step.left > 0; });
    return found == steps.end() ? nullptr : &*found;
}

DayPlan plan_for(const Learner& learner) {
    DayPlan plan{.opponent = opponent_for(learner)};
    if (!learner.weaknesses.empty()) {
        plan.weakness = learner.weaknesses.front();
    }
    plan.lesson = next_lesson(learner, plan.weakness);
    if (plan.lesson == nullptr) {
        plan.lesson = lesson_to_revise(learner);
        plan.is_revision = true;
    }
    const auto offer = [&](Chore chore, int amount) {
        if (amount > 0) {
            plan.steps.push_back({chore, std::max(amount - learner.work.of(chore), 0)});
        }
    };
    const bool learns_rules =
        plan.lesson != nullptr && plan.lesson->section == LessonSection::Rules;
    if (learns_rules && learner.rating < newcomers_rating) {
        offer(Chore::Lesson, newcomers_daily_tasks);
        return plan;
    }
    const int due = static_cast<int>(learner.practice.due_cards(learner.now).size());
    // Today's game brings new mistakes, and those wait for tomorrow.
    const int waiting = learner.work.of(Chore::Game) > 0 ? 0 : due;
    offer(Chore::Mistakes, std::min(learner.work.of(Chore::Mistakes) + waiting, daily_mistakes));
    if (plan.lesson != nullptr) {
        offer(Chore::Lesson,
              plan.is_revision ? 1 : (learns_rules ? daily_rule_tasks : daily_tasks));
    }
    offer(Chore::Puzzles, daily_puzzles);
    offer(Chore::Game, 1);
    return plan;
}

}  // namespace ferz
