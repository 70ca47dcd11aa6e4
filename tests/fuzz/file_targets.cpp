#include "coach/lesson_reader.hpp"
#include "coach/lesson_run.hpp"
#include "coach/lesson_text.hpp"
#include "rules/move_generation.hpp"
#include "store/settings_text.hpp"
#include "targets.hpp"

namespace ferz::fuzz {
namespace {

void follow_hints(const LessonTask& task) {
    TaskRun run(task, [](const Position& position, KeyHistory /*earlier*/) {
        promise(count_legal_moves(position) > 0, "a lesson asks only for a move that exists");
        return legal_moves(position)[0];
    });
    for (int step = 0; step < 8 && run.state() != TaskRun::State::Solved; ++step) {
        if (run.state() != TaskRun::State::PlayersTurn) {
            run.go_on();
        } else if (task.goal == TaskGoal::Click) {
            run.click(run.hint().to);
        } else {
            run.play(run.hint());
        }
    }
}

}  // namespace

void settings(const std::string& bytes) {
    if (!parse_settings(bytes)) {
        return;
    }
    const Settings read = read_settings(bytes);
    promise(read_settings(to_settings_text(read, std::nullopt)) == read,
            "written settings read as the same");
    Settings changed = read;
    changed.explain_moves = !changed.explain_moves;
    promise(read_settings(to_settings_text(changed, bytes)) == changed,
            "a change leaves the other settings alone");
}

void lesson(const std::string& bytes) {
    const auto read = read_lesson("lessons/010-fuzz.toml", bytes);
    if (!read) {
        promise(!describe(read.error(), Language()).empty(), "an error has words");
        return;
    }
    for (const LessonTask& task : read->tasks) {
        follow_hints(task);
    }
}

}  // namespace ferz::fuzz
