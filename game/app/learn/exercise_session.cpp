#include "app/learn/exercise_session.hpp"

#include "analysis/tactic.hpp"

namespace ferz {

void ExerciseSession::open(ExerciseSet set) {
    if (!set.problems.empty()) {
        set_ = std::move(set);
        start(0);
        services.navigator.show(*this);
    }
}

std::string ExerciseSession::prompt() const {
    return services.language().format(
        "You played {}. Find a better move.",
        services.coach_words().moves(problem().position, std::array{problem().mistake}));
}

std::string ExerciseSession::conclusion() const {
    const std::string solution =
        services.coach_words().moves(problem().position, problem().solution);
    return runner().found_another_way()
               ? services.language().format("Your move is as good as {}.", solution)
               : solution;
}

void ExerciseSession::advance() {
    is_last() ? services.navigator.back() : start(index_ + 1);
}

void ExerciseSession::start(std::size_t index) {
    index_ = index;
    begin(task_of(problem()));
    services.voice.speak(prompt());
}

}  // namespace ferz
