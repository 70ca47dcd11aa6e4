#pragma once

#include <thread>

#include "coach/task_runner.hpp"
#include "coach/task_words.hpp"
#include "notation/attempt.hpp"
#include "support/executor.hpp"

namespace ferz::test {

/// A player at a task, with a clock that jumps to whatever the runner waits for.
struct TaskTable {
    explicit TaskTable(Task task, TaskSetting setting = {})
        : runner(test::executor(), std::move(task), setting) {}

    TaskRunner runner;
    Instant now;

    /// False if the runner waits for the player.
    bool step() {
        const std::optional<Instant> next = runner.next_update(now);
        if (!next) {
            return false;
        }
        if (runner.is_thinking()) {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        } else {
            now = *next;
        }
        runner.update(now);
        return true;
    }

    void settle() {
        while (step()) {
        }
    }

    TaskRunner::State play(MoveAttempt attempt) {
        runner.play(attempt, now);
        settle();
        return runner.state();
    }

    TaskRunner::State play(std::string_view uci) { return play(parse_attempt(uci)); }

    void follow_hint() {
        runner.ask_for_hint();
        settle();
        const MoveAttempt hint = runner.hint().value();
        if (runner.task().goal == TaskGoal::Click) {
            runner.click(hint.to);
        } else {
            play(hint);
        }
    }

    std::string words(LanguageId language = LanguageId::English) const {
        return runner.feedback() ? feedback_text(CoachWords(Language(language)), *runner.feedback())
                                 : "";
    }
};

}  // namespace ferz::test
