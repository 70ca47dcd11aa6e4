#include "coach/day_plan.hpp"

#include <algorithm>

#include "coach/starting_point.hpp"
#include "puzzles/puzzle_themes.hpp"

namespace ferz {
namespace {

constexpr int daily_mistakes = 5;
constexpr int daily_lines = 5;
constexpr int daily_puzzles = 6;
constexpr int daily_tasks = 5;
// The rules' tasks take seconds each.
constexpr int daily_rule_tasks = 14;

/// Once the rules and the reading of moves are behind, the lesson on the learner's weakness comes
/// out of turn, even if it was skipped.
const Lesson* next_lesson(const Learner& learner, const DayPlan& plan) {
    const Lesson* next = plan.ahead.empty() ? nullptr : plan.ahead.front();
    if (plan.weakness && (next == nullptr || next->section >= LessonSection::Safety)) {
        for (const Lesson& lesson : learner.lessons) {
            if (lesson.id == lesson_for(*plan.weakness) &&
                lesson.section >= LessonSection::Safety && !learner.attained.is_finished(lesson)) {
                return &lesson;
            }
        }
    }
    return next;
}

bool leads_to_small_game(const Lesson& lesson) {
    return std::ranges::count(all_small_games(), std::string_view(lesson.id), &SmallGame::lesson) >
           0;
}

/// A day of rules goes as far as the road's next small game.
int rule_lessons_left(const Learner& learner, std::span<const Lesson* const> ahead) {
    const Lesson* next = ahead.front();
    int tasks = learner.work.of(Chore::Lesson);
    const bool is_at_game = next != &learner.lessons.front() && leads_to_small_game(*(next - 1)) &&
                            learner.attained.solved(*next) == 0;
    const bool has_played = learner.work.of(Chore::SmallGame) > 0 && 2 * tasks >= daily_rule_tasks;
    if ((tasks > 0 && is_at_game) || has_played) {
        return 0;
    }
    int lessons = 0;
    for (const Lesson* lesson : ahead) {
        if (tasks >= daily_rule_tasks || lesson->section != LessonSection::Rules) {
            break;
        }
        ++lessons;
        tasks += static_cast<int>(lesson->tasks.size() - learner.attained.solved(*lesson));
        if (leads_to_small_game(*lesson)) {
            break;
        }
    }
    return lessons;
}

/// What is still ahead after `tasks` more tasks.
std::span<const Lesson* const> lessons_after(std::span<const Lesson* const> ahead, int tasks) {
    for (; tasks > 0 && !ahead.empty(); ahead = ahead.subspan(1)) {
        tasks -= static_cast<int>(ahead.front()->tasks.size());
    }
    return ahead;
}

/// Of the games that need none of these lessons, the first of those with the fewest rounds won.
const SmallGame* small_game_for(const Learner& learner, std::span<const Lesson* const> ahead) {
    const SmallGame* chosen = &all_small_games().front();
    for (const SmallGame& game : all_small_games()) {
        const bool is_ready = std::ranges::count(ahead, game.lesson, &Lesson::id) == 0;
        if (is_ready && learner.attained.rounds_won(game) < learner.attained.rounds_won(*chosen)) {
            chosen = &game;
        }
    }
    return chosen;
}

/// Drawn anew each day, of the lessons beyond the basics.
const Lesson* lesson_to_revise(const Learner& learner) {
    const auto first = std::ranges::find(learner.lessons, LessonSection::Mates, &Lesson::section);
    // By the player's own date, so that it does not change in the middle of their day.
    const std::size_t day = std::hash<std::string>{}(learner.work.day);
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
    plan.ahead = lessons_ahead(learner.lessons, learner.attained, learner.level);
    plan.lesson = next_lesson(learner, plan);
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
    if (learns_rules && learner.level < level_with_the_moves) {
        plan.lessons_left = rule_lessons_left(learner, plan.ahead);
        plan.small_game = small_game_for(
            learner, std::span(plan.ahead).subspan(static_cast<std::size_t>(plan.lessons_left)));
        plan.steps.push_back({Chore::Lesson, plan.lessons_left});
        offer(Chore::SmallGame, 1);
        return plan;
    }
    const int tasks = plan.is_revision ? 1 : (learns_rules ? daily_rule_tasks : daily_tasks);
    plan.small_game =
        small_game_for(learner, lessons_after(plan.ahead, tasks - learner.work.of(Chore::Lesson)));
    if (learner.work.of(Chore::Check) > 0 ||
        !probes_due(learner.lessons, learner.attained, learner.level).empty()) {
        offer(Chore::Check, 1);
    }
    const int due = static_cast<int>(learner.practice.due_cards(learner.now).size());
    // Today's game brings new mistakes, and those wait for tomorrow.
    const int waiting = learner.work.of(Chore::Game) > 0 ? 0 : due;
    offer(Chore::Mistakes, std::min(learner.work.of(Chore::Mistakes) + waiting, daily_mistakes));
    offer(Chore::Repertoire,
          std::min(learner.work.of(Chore::Repertoire) + learner.lines_due, daily_lines));
    if (plan.lesson != nullptr) {
        offer(Chore::Lesson, tasks);
    }
    const bool has_new_game =
        learner.level < level_with_the_rules && learner.attained.rounds_won(*plan.small_game) == 0;
    if (has_new_game || learner.work.of(Chore::SmallGame) > 0) {
        offer(Chore::SmallGame, 1);
    }
    offer(Chore::Puzzles, daily_puzzles);
    offer(Chore::Game, 1);
    return plan;
}

}  // namespace ferz
